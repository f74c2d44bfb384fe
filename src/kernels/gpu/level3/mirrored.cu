// syr2k and her2k, with two ways around passing over the triangle twice.
#include "kernels/gpu/launch.cuh"
#include "kernels/gpu/level3/plan.hpp"
#include "kernels/gpu/level3/tile_output.cuh"
#include "kernels/gpu/level3/write_out.hpp"
#include "kernels/level3.hpp"
#include "runtime/log.hpp"

namespace myblas::gpu {
namespace {

// In microseconds.
constexpr double kLeastCost = 12;  // What the host takes for two launches and the workspace.
constexpr double kLaunchCost = 3;
// The engine's guard may refuse rows that join an A and a B of very different sizes, so a small gain is not worth it.
constexpr double kMostTimeSideBySide = 0.85;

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

// Each way returns false, with nothing done, where two passes take less time or workspace is lacking.

// For a triangle with too few tiles to fill the GPU.
template <class T>
bool try_whole_square(const Queue& queue, const MirroredProduct<T>& problem, double two_passes) {
  // Larger squares leave the cache, and fill the GPU as triangles.
  constexpr Index kLargestOrder = 1024;
  const Index order = problem.product.c.rows();
  if (order > kLargestOrder) return false;
  if (kLaunchCost + fastest_microseconds(problem.whole_into(nullptr), resources_of(queue)) >= two_passes) return false;
  const Workspace workspace(queue, sizeof(T) * order * order);
  auto* const square = static_cast<T*>(workspace.data());
  if (!square) return false;
  if (log::enabled()) log::path("through a whole square");
  run(workspace.rest(), problem.whole_into(square));
  const auto blocks = static_cast<unsigned>(ceil_div<Index>(order, kSide));
  launch(queue, add_halves_kernel<T>, {dim3(blocks, blocks), dim3(kSide, kSide)}, problem, square);
  return true;
}

// For few terms, where passing over C is most of the time: A B' + B A' is [A B] [B A]', read from a copy [A B A].
template <class T>
bool try_side_by_side(const Queue& queue, const MirroredProduct<T>& problem, double two_passes) {
  constexpr double kCostAByte = 0.9e-6;
  const Product<T>& first = problem.product;
  const bool one_alpha = !problem.hermitian() || first.alpha.known_to_be(conjugate(first.alpha.value));
  if (!one_alpha) return false;
  const Index order = first.c.rows();
  const Index depth = first.depth();
  const auto columns = [&](T* copy, Index from, Index parts) {
    return Matrix<T>{{copy ? copy + from * depth * order : nullptr, order, parts * depth, 1, order}};
  };
  const auto joined = [&](T* copy) {
    Product<T> product = first;
    product.a = columns(copy, 0, 2).as_const();
    product.b = columns(copy, 1, 2).as_const().after(problem.mirror());
    return product;
  };
  const std::size_t bytes = 3 * sizeof(T) * order * depth;
  const double copying = 3 * kLaunchCost + bytes * kCostAByte;
  if (copying + fastest_microseconds(joined(nullptr), resources_of(queue)) >= kMostTimeSideBySide * two_passes)
    return false;
  const Workspace workspace(queue, bytes);
  auto* const copy = static_cast<T*>(workspace.data());
  if (!copy) return false;
  if (log::enabled()) log::path("in one pass, through a copy of A and B");
  for (Index part = 0; part < 3; part++)
    write_out(queue, part == 1 ? problem.mirror_image().a : first.a, columns(copy, part, 1));
  run(workspace.rest(), joined(copy));
  return true;
}

}  // namespace

template <class T>
void run(const Queue& queue, const MirroredProduct<T>& problem) {
  const Resources resources = resources_of(queue);
  if (queue.pedantic || problem.adds_nothing() || plan_entries(problem.product, resources))
    return run_in_two_passes(queue, problem);
  const double two_passes =
      fastest_microseconds(problem.product, resources) + fastest_microseconds(problem.mirror_image(), resources);
  if (two_passes > kLeastCost &&
      (try_whole_square(queue, problem, two_passes) || try_side_by_side(queue, problem, two_passes)))
    return;
  run_in_two_passes(queue, problem);
}

template void run(const Queue&, const MirroredProduct<float>&);
template void run(const Queue&, const MirroredProduct<double>&);
template void run(const Queue&, const MirroredProduct<ComplexFloat>&);
template void run(const Queue&, const MirroredProduct<ComplexDouble>&);

}  // namespace myblas::gpu
