// syr2k and her2k. Where a triangle has too few tiles to fill the GPU, one whole square takes less time than two of
// them.
#include "kernels/gpu/launch.cuh"
#include "kernels/gpu/level3/plan.hpp"
#include "kernels/gpu/level3/tile_output.cuh"
#include "kernels/level3.hpp"
#include "runtime/log.hpp"

namespace myblas::gpu {
namespace {

constexpr int kSide = 16;

template <class T>
__global__ void __launch_bounds__(kSide* kSide)
    add_halves_kernel(const __grid_constant__ MirroredProduct<T> problem, const T* square) {
  const Matrix<T>& c = problem.product.c;
  const Index i = blockIdx.x * kSide + threadIdx.x;
  const Index j = blockIdx.y * kSide + threadIdx.y;
  await_earlier_kernels();
  if (i >= c.rows() || j >= c.cols() || !c.structure.stores(i, j)) return;
  Product<T> adding = problem.product;
  adding.alpha = {T(1)};
  const TileOutput<T> output(adding, {i, i + 1}, {j, j + 1});
  output.store(0, 0, problem.both_halves(square, i, j), output.previous(0, 0));
}

template <class T>
bool square_pays(const Queue& queue, const MirroredProduct<T>& problem) {
  // Larger squares leave the cache, and fill the GPU as triangles.
  constexpr Index kLargestOrder = 1024;
  constexpr double kLeastCost = 12;  // What the host takes for two launches and the workspace.
  constexpr double kAddingCost = 3;
  const Resources resources = resources_of(queue);
  if (queue.pedantic || problem.adds_nothing() || problem.product.c.rows() > kLargestOrder ||
      plan_entries(problem.product, resources))
    return false;
  const double two_passes = 2 * fastest_microseconds(problem.product, resources);
  return two_passes > kLeastCost &&
         kAddingCost + fastest_microseconds(problem.whole_into(nullptr), resources) < two_passes;
}

}  // namespace

template <class T>
void run(const Queue& queue, const MirroredProduct<T>& problem) {
  const Index order = problem.product.c.rows();
  if (!square_pays(queue, problem)) return run_in_two_passes(queue, problem);
  const Workspace workspace(queue, sizeof(T) * order * order);
  auto* const square = static_cast<T*>(workspace.data());
  if (!square) return run_in_two_passes(queue, problem);
  if (log::enabled()) log::path("through a whole square");
  run(workspace.rest(), problem.whole_into(square));
  const auto blocks = static_cast<unsigned>(ceil_div<Index>(order, kSide));
  launch(queue, add_halves_kernel<T>, {dim3(blocks, blocks), dim3(kSide, kSide)}, problem, square);
}

template void run(const Queue&, const MirroredProduct<float>&);
template void run(const Queue&, const MirroredProduct<double>&);
template void run(const Queue&, const MirroredProduct<ComplexFloat>&);
template void run(const Queue&, const MirroredProduct<ComplexDouble>&);

}  // namespace myblas::gpu
