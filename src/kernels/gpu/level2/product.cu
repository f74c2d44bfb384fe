// y = alpha A x + beta y on the GPU: the choice of kernel, and the copy of x that a product in place needs.
#include <algorithm>

#include "kernels/gpu/level2/needed_workspace.hpp"
#include "kernels/gpu/level2/short_sums.cuh"
#include "kernels/gpu/level2/strips.cuh"
#include "kernels/gpu/level2/tiles.cuh"
#include "kernels/level2.hpp"
#include "runtime/log.hpp"

namespace myblas::gpu {
namespace {

// Small tiles fill the GPU sooner, and large ones leave fewer sums to add. These were the fastest on Hopper.
template <class T>
using TilingOf = std::conditional_t<sizeof(T) == 4, Tiling<2, 8, 4, 8>,
                                    std::conditional_t<sizeof(T) == 8, Tiling<4, 4, 4, 4>, Tiling<2, 4, 4, 5>>>;

constexpr int kCopyThreads = 256;

template <class T>
__global__ void copy_kernel(VectorView<const T> from, T* to) {
  const Index i = Index{blockIdx.x} * kCopyThreads + threadIdx.x;
  pdl_wait();
  if (i < from.size) to[i] = from(i);
}

// Outputs go in stretches, to bound the copy. Each stretch reads only elements that the earlier ones left alone.
template <class T>
void multiply_in_place(const Queue& queue, const MatrixVectorProduct<T>& problem, const StripPlan& plan) {
  const Index order = problem.y.size;
  const Index reach = problem.a.band.height() - 1;
  const Index capacity =
      std::min<Index>(order, std::max<Index>(workspace_limit(queue) / sizeof(T), 2 * reach + (1 << 16)));
  const Index stretch = capacity == order ? order : capacity - reach;
  const NeededWorkspace workspace(queue, capacity * sizeof(T));
  T* const copy = static_cast<T*>(workspace.data());
  for (Index done = 0; done < order; done += stretch) {
    const Index begin = problem.a.lower() ? order - done - stretch : done;
    const Range outputs = Range{begin, begin + stretch}.clipped_to({0, order});
    const Range terms = (problem.a.transposed ? problem.a.band : problem.a.band.transposed()).rows_of(outputs);
    launch(queue, copy_kernel<T>, {dim3(ceil_div<Index>(terms.size(), kCopyThreads)), dim3(kCopyThreads)},
           problem.x.part(terms), copy);
    MatrixVectorProduct<T> from_copy = problem;
    from_copy.x = {copy - terms.begin, order};
    multiply_in_strips(workspace.rest(), from_copy, outputs, plan, false);
  }
}

}  // namespace

template <class T>
void run(const Queue& queue, const MatrixVectorProduct<T>& problem) {
  const ProductShape shape = ProductShape::of(problem.a);
  if (const auto plan = plan_short_sums(shape, problem.in_place())) {
    if (log::enabled()) log::path("a team of lanes an output");
    return multiply_in_short_sums(queue, problem, *plan);
  }
  if (prefers_tiles(shape) && multiply_in_tiles<T, TilingOf<T>>(queue, problem)) {
    if (log::enabled()) log::path("symmetric tiles");
    return;
  }
  const StripPlan plan = plan_strips(shape, queue.device.sms, problem.in_place());
  if (log::enabled()) log::path(plan.describe());
  // A lone block has read all of x when it stores.
  const bool overwrites_x = problem.in_place() && (plan.splits > 1 || problem.y.size > Index{1} << plan.log_outputs);
  if (overwrites_x && !can_defer_outputs(problem, plan)) return multiply_in_place(queue, problem, plan);
  multiply_in_strips(queue, problem, {0, problem.y.size}, plan, overwrites_x);
}

template void run(const Queue&, const MatrixVectorProduct<float>&);
template void run(const Queue&, const MatrixVectorProduct<double>&);
template void run(const Queue&, const MatrixVectorProduct<ComplexFloat>&);
template void run(const Queue&, const MatrixVectorProduct<ComplexDouble>&);

}  // namespace myblas::gpu
