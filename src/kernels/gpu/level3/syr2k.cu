// syr2k and her2k, with several ways around passing over the triangle twice.
#include "kernels/gpu/launch.cuh"
#include "kernels/gpu/level3/common/epilogue.cuh"
#include "kernels/gpu/level3/common/general_copy.hpp"
#include "kernels/gpu/level3/product.hpp"
#include "kernels/level3.hpp"
#include "runtime/log.hpp"

namespace myblas::gpu {
namespace {

// In microseconds.
constexpr double kMinTwoLaunches = 9;  // What the host takes.
constexpr double kLaunchCost = 3;

constexpr int kSide = 16;

template <class T>
__global__ void __launch_bounds__(kSide* kSide)
    add_halves_kernel(const __grid_constant__ MirroredProduct<T> problem, const T* square) {
  const Matrix<T>& c = problem.product.c;
  const Index i = blockIdx.x * kSide + threadIdx.x;
  const Index j = blockIdx.y * kSide + threadIdx.y;
  pdl_wait();
  if (i >= c.rows() || j >= c.cols() || !c.structure.stores(i, j)) return;
  Product<T> adding = problem.product;
  adding.alpha = {T(1)};
  const TileEpilogue<T> output(adding, {i, i + 1}, {j, j + 1});
  output.store(0, 0, problem.both_halves(square, i, j), output.previous(0, 0));
}

// For a triangle with too few tiles to fill the GPU.
template <class T>
double microseconds_as_square(const MirroredProduct<T>& problem, const Resources& resources) {
  // Larger squares leave the cache, and fill the GPU as triangles.
  constexpr Index kLargestOrder = 1024;
  if (problem.product.c.rows() > kLargestOrder) return kNever;
  return kLaunchCost + fastest_microseconds(problem.whole_into(nullptr), resources);
}

// False, with nothing done, where workspace is lacking.
template <class T>
bool try_whole_square(const Queue& queue, const MirroredProduct<T>& problem) {
  const Index order = problem.product.c.rows();
  const Workspace workspace(queue, sizeof(T) * order * order);
  auto* const square = static_cast<T*>(workspace.data());
  if (!square) return false;
  if (log::enabled()) log::path("through a whole square");
  run(workspace.rest(), problem.whole_into(square));
  const auto blocks = static_cast<unsigned>(ceil_div<Index>(order, kSide));
  launch(queue, add_halves_kernel<T>, {dim3(blocks, blocks), dim3(kSide, kSide)}, problem, square);
  return true;
}

// For few terms, where passing over C is most of the time.
template <class T>
double microseconds_joined(const MirroredProduct<T>& problem, const Resources& resources) {
  constexpr double kCostPerByte = 0.9e-6;
  // The engine's guard may refuse rows that join an A and a B of very different sizes, so a small gain is not worth it.
  constexpr double kMinGain = 1.18;
  if (!problem.has_one_alpha()) return kNever;
  const double copying = 3 * kLaunchCost + sizeof(T) * problem.copied_entries() * kCostPerByte;
  return kMinGain * (copying + fastest_microseconds(problem.joined(nullptr), resources));
}

// False, with nothing done, where workspace is lacking.
template <class T>
bool try_joined(const Queue& queue, const MirroredProduct<T>& problem) {
  const Workspace workspace(queue, sizeof(T) * problem.copied_entries());
  auto* const copy = static_cast<T*>(workspace.data());
  if (!copy) return false;
  if (log::enabled()) log::path("in one pass, through a copy of A and B");
  problem.for_each_copied_part(copy,
                               [&](const auto& operand, const auto& place) { copy_as_general(queue, operand, place); });
  run(workspace.rest(), problem.joined(copy));
  return true;
}

// False, with nothing done, where each way takes longer than the other kernel.
template <class T>
bool try_in_several_launches(const Queue& queue, const MirroredProduct<T>& problem, double other_microseconds) {
  const Resources resources = resources_of(queue);
  const double two_passes =
      plan_entries(problem.product, resources)
          ? kMinTwoLaunches
          : fastest_microseconds(problem.product, resources) + fastest_microseconds(problem.mirror_image(), resources);
  if (const double least = std::min(two_passes, other_microseconds); least > kMinTwoLaunches) {
    const double as_square = microseconds_as_square(problem, resources);
    if (microseconds_joined(problem, resources) < std::min(least, as_square) && try_joined(queue, problem)) return true;
    if (as_square < least && try_whole_square(queue, problem)) return true;
  }
  if (other_microseconds < two_passes) return false;
  run_in_two_passes(queue, problem);
  return true;
}

}  // namespace

template <class T>
void run(const Queue& queue, const MirroredProduct<T>& problem) {
  if (queue.pedantic || problem.adds_nothing()) return run_in_two_passes(queue, problem);
  const Resources resources = resources_of(queue);
  const Product<T>& first = problem.product;
  const bool one_launch = problem.has_one_alpha();
  const WarpLevelPlan fragments =
      one_launch ? plan_fragments(first, resources, ProductUse::kMirrored) : WarpLevelPlan{.microseconds = kNever};
  const double outer = one_launch ? microseconds_in_outer_products(first, resources, ProductUse::kMirrored) : kNever;
  const double at_once = std::min(fragments.microseconds, outer);
  if (at_once > kMinTwoLaunches && try_in_several_launches(queue, problem, at_once)) return;
  outer == at_once ? multiply_in_outer_products(queue, first, problem.mirror())
                   : multiply_in_fragments(queue, first, fragments, problem.mirror());
}

template void run(const Queue&, const MirroredProduct<float>&);
template void run(const Queue&, const MirroredProduct<double>&);
template void run(const Queue&, const MirroredProduct<ComplexFloat>&);
template void run(const Queue&, const MirroredProduct<ComplexDouble>&);

}  // namespace myblas::gpu
