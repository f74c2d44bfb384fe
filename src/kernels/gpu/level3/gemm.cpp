#include "kernels/gpu/level3/product.hpp"

#include "kernels/as_matrix_vector.hpp"
#include "kernels/gpu/level3/common/general_copy.hpp"
#include "kernels/gpu/level3/kernels.hpp"
#include "kernels/level2.hpp"
#include "kernels/level3.hpp"

namespace myblas::gpu {
namespace {

// What the host takes to plan the tiles and launch a kernel, in microseconds.
constexpr double kLaunchAndPlanning = 4.4;

// General operands have the faster kernels, which may repay writing out a symmetric one. False, with nothing done,
// where they do not.
template <class T>
bool try_written_out(const Queue& queue, const Product<T>& problem, double other_microseconds) {
  constexpr double kMinCost = 15;  // What the host takes for two launches and the workspace.
  constexpr double kLaunchCost = 4;
  constexpr double kCostPerByte = 0.9e-6;
  constexpr double kTimeOfGeneral = 0.93;  // Against that of two triangles in the same tiles.
  if (queue.pedantic || is_persistent(problem, {}) || problem.has_triangle() || problem.alpha.known_to_be(T(0)))
    return false;
  Product<T> general = problem;
  Matrix<const T>& operand = problem.a.structure.general() ? general.b : general.a;
  const Matrix<const T> mirrored = operand;
  const std::size_t bytes = sizeof(T) * operand.rows() * operand.cols();
  const double copying = kLaunchCost + bytes * kCostPerByte;
  if (std::max(kMinCost, copying) >= other_microseconds || problem.batch.count > 1) return false;

  Matrix<T> copy{matrix_view<T>(Layout::kColumnMajor, nullptr, operand.rows(), operand.cols(), operand.rows())};
  operand = copy.as_const();
  const Resources resources = resources_of(queue);
  const double multiplying =
      std::min({microseconds_in_tiny_tiles(general, resources), microseconds_in_outer_products(general, resources),
                plan_direct(general, resources).microseconds});
  if (copying + kTimeOfGeneral * multiplying >= other_microseconds) return false;
  const Workspace workspace(queue, bytes);
  if (!workspace.data()) return false;
  if (log::enabled()) log::path("through a general copy");
  operand.view.data = copy.view.data = static_cast<T*>(workspace.data());
  copy_as_general(queue, mirrored, copy);
  run(workspace.rest(), general);
  return true;
}

}  // namespace

template <class T>
void run(const Queue& queue, const Product<T>& problem) {
  if (try_entries(queue, problem)) return;
  const Resources resources = resources_of(queue);
  const double tiny = microseconds_in_tiny_tiles(problem, resources);
  if (tiny == 0) return multiply_in_tiny_tiles(queue, problem);
  if (const auto by_vector = as_matrix_vector(problem); by_vector && !queue.pedantic) {
    if (log::enabled()) log::path("matrix-vector kernel");
    return run(queue, *by_vector);
  }
  const WarpLevelPlan fragments = plan_fragments(problem, resources);
  if (fragments.microseconds < kLaunchAndPlanning) return multiply_in_fragments(queue, problem, fragments);
  const TiledPlan plan = plan_direct(problem, resources);
  const double outer = microseconds_in_outer_products(problem, resources);
  const double least = std::min({tiny, outer, plan.microseconds, fragments.microseconds});
  if (try_engine(queue, problem, least) || try_written_out(queue, problem, least)) return;
  if (fragments.microseconds == least) return multiply_in_fragments(queue, problem, fragments);
  if (outer == least) return multiply_in_outer_products(queue, problem);
  if (tiny == least) return multiply_in_tiny_tiles(queue, problem);
  if (log::enabled()) log::path(describe(plan));
  multiply(queue, problem, plan);
}

template void run(const Queue&, const Product<float>&);
template void run(const Queue&, const Product<double>&);
template void run(const Queue&, const Product<ComplexFloat>&);
template void run(const Queue&, const Product<ComplexDouble>&);

}  // namespace myblas::gpu
