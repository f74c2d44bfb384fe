// A block takes up to as many columns of B as a step has terms. Its first warps stream B and then A through a ring of
// stages, and the others solve.
#include "kernels/gpu/level3/direct/panel_loader.cuh"
#include "kernels/gpu/level3/direct/solves.hpp"
#include "kernels/gpu/level3/direct/unknown_columns.cuh"
#include "kernels/gpu/level3/plan.hpp"
#include "kernels/gpu/level3/stage_ring.cuh"
#include "kernels/gpu/level3/tile_grid.hpp"

namespace myblas::gpu::direct {
namespace {

// For a lower triangle of at most this order.
template <class T, int kOrder, int kCols>
struct Substitution {
  static constexpr int kLoaders = kOrder;
  static constexpr int kStages = kOrder == 128 ? 3 : 2;
  static constexpr int kDepth = kStepDepth<T>;
  using Ring = StageRing<kStages>;
  // What lies past the edges or above the diagonal never reaches a result.
  using Loader = PanelLoader<T, kOrder, kLoaders, Index, false>;

  static __device__ T* panel(int stage) {
    extern __shared__ __align__(16) char substitute_memory[];
    return reinterpret_cast<T*>(substitute_memory) + stage * panel_size<T>(kOrder);
  }

  static __device__ __forceinline__ void stream(Ring& ring, const Matrix<const T>& operand) {
    Loader loader(operand, {0, operand.rows()}, {0, operand.cols()});
    const int steps = ceil_div<int>(operand.cols(), kDepth);
#pragma unroll 1
    for (int step = 0; step < steps; step++, ring.advance()) {
      ring.await_emptied();
      loader.load_with_edges(step, step + 1 == steps, panel(ring.stage()));
      ring.mark_filled_by_copies(loader.mend_diagonal(step, step + 1 == steps, panel(ring.stage())));
    }
  }

  // Leaves the solution in the first stage.
  static __device__ __forceinline__ void solve(Ring& ring, T alpha, int order, bool conjugated) {
    const int first_col = (threadIdx.x - kLoaders) / kWarpSize * kCols;
    UnknownColumns<T, kOrder, kCols> columns;
    ring.await_filled();
    columns.for_each(panel(0) + first_col, [&](T& x, T entry) { x = scaled(alpha, entry); });
    ring.mark_emptied();
    ring.advance();
#pragma unroll
    for (int block = 0; block < kOrder / kWarpSize; block++) {
#pragma unroll 1
      for (int k = block * kWarpSize; k < min(order, (block + 1) * kWarpSize); k += kDepth, ring.advance()) {
        ring.await_filled();
        columns.eliminate(block, panel(ring.stage()), conjugated, k % kWarpSize, min(kDepth, order - k));
        ring.mark_emptied();
      }
    }
    columns.divide_by_pivots();
    ptx::sync_at<kStagesRead>(blockDim.x);
    columns.for_each(panel(0) + first_col, [](T x, T& entry) { entry = x; });
  }

  static __device__ void store(MatrixView<T> b, bool zeros) {
    const bool down = b.by_columns();
    const unsigned entries = down ? kOrder * b.cols : b.rows * kDepth;
#pragma unroll 4
    for (unsigned entry = threadIdx.x; entry < entries; entry += blockDim.x) {
      const int i = down ? entry % kOrder : entry / kDepth;
      const int j = down ? entry / kOrder : entry % kDepth;
      if (i < b.rows && j < b.cols) b.at(i, j) = zeros ? T(0) : panel(0)[row_start<T>(i) + j];
    }
  }
};

template <class T, int kOrder, int kCols>
__global__ void __launch_bounds__(Substitution<T, kOrder, kCols>::kLoaders + kMostSolvingWarps * kWarpSize)
    substitute_kernel(const __grid_constant__ TriangularSolve<T> batch, Scalar<T> outer_alpha, Index first_member) {
  using Steps = Substitution<T, kOrder, kCols>;
  __shared__ StageBarriers<Steps::kStages> barriers;
  const int solving_warps = (blockDim.x - Steps::kLoaders) / kWarpSize;
  barriers.initialize(Steps::kLoaders, solving_warps * kWarpSize);
  __syncthreads();
  await_earlier_kernels();

  const Matrix<const T> a = batch.batch.a.member(batch.a, first_member + blockIdx.y);
  const Range cols = tile_span(blockIdx.x, solving_warps * kCols, batch.b.cols());
  const Matrix<T> b{batch.batch.b.member(batch.b, first_member + blockIdx.y).view.block({0, a.rows()}, cols)};
  if (outer_alpha.get() == T(0)) return Steps::store(b.view, true);

  typename Steps::Ring ring(barriers);
  if (threadIdx.x < Steps::kLoaders) {
    Steps::stream(ring, b.as_const());
    Steps::stream(ring, a);
    ptx::sync_at<kStagesRead>(blockDim.x);
  } else {
    Steps::solve(ring, batch.alpha.get(), a.rows(), a.view.conjugated);
  }
  __syncthreads();
  Steps::store(b.view, false);
}

template <class T, int kOrder, int kCols = kColumnsAWarp<T>>
void launch_substitution(const Queue& queue, const TriangularSolve<T>& lower, Scalar<T> outer_alpha) {
  using Steps = Substitution<T, kOrder, kCols>;
  // The warps of a block compete for shuffles, so columns are spread as thinly as the multiprocessors allow.
  const Index warps_a_member = ceil_div<Index>(lower.b.cols(), kCols);
  const Index share = ceil_div<Index>(warps_a_member * lower.batch.count, queue.device.sms);
  if constexpr (kCols > 1) {
    if (share <= kCols) return launch_substitution<T, kOrder, kCols / 2>(queue, lower, outer_alpha);
  }
  const Index warps = std::min<Index>({share, warps_a_member, kMostSolvingWarps});
  for (Index first = 0; first < lower.batch.count; first += kMostMembers) {
    const dim3 blocks(ceil_div(warps_a_member, warps), std::min(kMostMembers, lower.batch.count - first));
    launch(queue, substitute_kernel<T, kOrder, kCols>,
           {blocks, dim3(Steps::kLoaders + warps * kWarpSize), sizeof(T) * Steps::kStages * panel_size<T>(kOrder)},
           lower, outer_alpha, first);
  }
}

}  // namespace

template <class T>
void substitute(const Queue& queue, const TriangularSolve<T>& lower, Scalar<T> outer_alpha) {
  if (lower.a.rows() <= 128) return launch_substitution<T, 128>(queue, lower, outer_alpha);
  launch_substitution<T, kLargestSubstitution<T>>(queue, lower, outer_alpha);
}

template decltype(substitute<float>) substitute<float>;
template decltype(substitute<double>) substitute<double>;
template decltype(substitute<ComplexFloat>) substitute<ComplexFloat>;

}  // namespace myblas::gpu::direct
