#include "kernels/gpu/level3/direct/substitute.hpp"

#include <limits>

#include "kernels/gpu/launch.cuh"
#include "kernels/gpu/level3/direct/direct.hpp"
#include "kernels/gpu/level3/direct/panel_loader.cuh"
#include "kernels/gpu/level3/tile_grid.hpp"

namespace myblas::gpu::direct {
namespace {

constexpr int kOrder = kLargestSubstitution;
constexpr int kThreads = 256;
constexpr int kStages = 3;
constexpr int kRowsALane = kOrder / kWarpSize;

template <class T>
__device__ T broadcast(T value, int lane) {
  if constexpr (kIsComplex<T>) {
    return {broadcast(value.re, lane), broadcast(value.im, lane)};
  } else {
    return __shfl_sync(kWholeWarp, value, lane);
  }
}

// Whether a number's reciprocal is free of overflow and underflow.
template <class T>
__device__ bool is_moderate(T x) {
  constexpr Real<T> kLeast = 8 * std::numeric_limits<Real<T>>::min();
  Real<T> size = std::fabs(real_part(x));
  if constexpr (kIsComplex<T>) size += std::fabs(x.im);
  return size > kLeast && size < 1 / kLeast;
}

// A warp's columns of B. Each lane holds rows lane + 32 r.
template <class T>
class Columns {
 public:
  static constexpr int kCols = kStepDepth<T> * kWarpSize / kThreads;

  template <class Visit>
  __device__ void for_each(T* panel, Visit visit) {
#pragma unroll
    for (int e = 0; e < kRowsALane * kCols; e++) {
      visit(x_[e / kCols][e % kCols], panel[row_of(e / kCols) + threadIdx.x / kWarpSize * kCols + e % kCols]);
    }
  }

  // Finds `count` unknowns, held in x_[block] from `first_lane` on, and takes each out of the rows below it. Division
  // would be the slowest link of that chain, so it uses reciprocals, and the unknowns themselves are divided
  // afterwards.
  __device__ __forceinline__ void eliminate(int block, const T* a, bool conjugated, int first_lane, int count) {
    const bool on_diagonal = lane() >= first_lane && lane() < first_lane + count;
    const T pivot = on_diagonal ? conjugate_if(conjugated, a[row_of(block) + lane() - first_lane]) : T(1);
    if (__all_sync(kWholeWarp, is_moderate(pivot))) {
      const T reciprocal = T(1) / pivot;
#pragma unroll 8
      for (int k = 0; k < count; k++) {
        const T factor = broadcast(reciprocal, first_lane + k);
        eliminate_one(block, a + k, conjugated, first_lane + k, [&](T x) { return factor * x; });
      }
    } else {
#pragma unroll 1
      for (int k = 0; k < count; k++) {
        const T divisor = broadcast(pivot, first_lane + k);
        eliminate_one(block, a + k, conjugated, first_lane + k, [&](T x) { return x / divisor; });
      }
    }
    if (on_diagonal) pivots_[block] = pivot;
  }

  __device__ void divide_by_pivots() {
#pragma unroll
    for (int e = 0; e < kRowsALane * kCols; e++) {
      if (pivots_[e / kCols] != T(1)) x_[e / kCols][e % kCols] = x_[e / kCols][e % kCols] / pivots_[e / kCols];
    }
  }

 private:
  static __device__ int lane() { return threadIdx.x % kWarpSize; }
  static __device__ int row_of(int r) { return row_start<T>(lane()) + row_start<T>(r * kWarpSize); }

  template <class Divide>
  __device__ __forceinline__ void eliminate_one(int block, const T* column, bool conjugated, int owner, Divide divide) {
#pragma unroll
    for (int c = 0; c < kCols; c++) {
      const T unknown = divide(broadcast(x_[block][c], owner));
#pragma unroll
      for (int r = block; r < kRowsALane; r++) {
        const T rest = multiply_add(-conjugate_if(conjugated, column[row_of(r)]), unknown, x_[r][c]);
        if (r > block || lane() > owner) x_[r][c] = rest;
      }
    }
  }

  T pivots_[kRowsALane] = {T(1), T(1), T(1), T(1)};
  T x_[kRowsALane][kCols];
};

template <class T>
__device__ void store_panel(const T* panel, MatrixView<T> b, bool zeros) {
  constexpr int kCols = kStepDepth<T>;
  const bool down = abs(b.row_stride) <= abs(b.col_stride);
#pragma unroll 4
  for (unsigned entry = threadIdx.x; entry < kOrder * kCols; entry += kThreads) {
    const int i = down ? entry % kOrder : entry / kCols;
    const int j = down ? entry / kOrder : entry % kCols;
    if (i < b.rows && j < b.cols) b.at(i, j) = zeros ? T(0) : panel[row_start<T>(i) + j];
  }
}

// A is lower triangular. A block takes up to as many columns of B as a step has terms, and streams A past them.
template <class T>
__global__ void __launch_bounds__(kThreads, 2)
    substitute_kernel(const __grid_constant__ TriangularSolve<T> batch, Scalar<T> outer_alpha, Index first_member,
                      int cols_a_block) {
  constexpr int kDepth = kStepDepth<T>;
  extern __shared__ __align__(16) char substitute_memory[];
  const auto panel = [](int index) { return reinterpret_cast<T*>(substitute_memory) + index * panel_size<T>(kOrder); };
  await_earlier_kernels();
  const Matrix<const T> a = batch.batch.a.member(batch.a, first_member + blockIdx.y);
  const Matrix<T> b = batch.batch.b.member(batch.b, first_member + blockIdx.y);
  const Range rows{0, b.rows()};
  const Range cols = tile_span(blockIdx.x, cols_a_block, b.cols());
  if (outer_alpha.get() == T(0)) return store_panel<T>(nullptr, b.view.block(rows, cols), true);

  const int order = rows.end;
  const int steps = ceil_div(order, kDepth);
  PanelLoader<T, kOrder, kThreads, Index>(b.as_const(), rows, cols).load(0, true, panel(kStages));
  PanelLoader<T, kOrder, kThreads, Index> loader(a, rows, rows);
  const auto load = [&](int step) {
    if (step < steps) loader.load(step, step + 1 == steps, panel(step % kStages));
    ptx::commit_copies();
  };
#pragma unroll 1
  for (int step = 0; step < kStages - 1; step++) load(step);

  Columns<T> columns;
  const bool has_columns = threadIdx.x / kWarpSize * Columns<T>::kCols < cols.size();
  const T alpha = batch.alpha.get();
#pragma unroll
  for (int block = 0; block < kRowsALane; block++) {
#pragma unroll 1
    for (int step = block * kWarpSize / kDepth; step < min(steps, (block + 1) * kWarpSize / kDepth); step++) {
      ptx::await_copies<kStages - 2>();
      loader.mend_diagonal(step, step + 1 == steps, panel(step % kStages));
      __syncthreads();
      load(step + kStages - 1);
      if (!has_columns) continue;
      if (block == 0 && step == 0) columns.for_each(panel(kStages), [&](T& x, T entry) { x = scaled(alpha, entry); });
      columns.eliminate(block, panel(step % kStages), a.view.conjugated, step * kDepth % kWarpSize,
                        min(kDepth, order - step * kDepth));
    }
  }
  if (has_columns) {
    columns.divide_by_pivots();
    columns.for_each(panel(kStages), [](T x, T& entry) { entry = x; });
  }
  __syncthreads();
  store_panel(panel(kStages), b.view.block(rows, cols), false);
}

}  // namespace

template <class T>
void substitute(const Queue& queue, const TriangularSolve<T>& problem, Scalar<T> outer_alpha) {
  // An upper triangle is a lower one with its rows and columns reversed.
  TriangularSolve<T> lower = problem;
  if (problem.a.structure.stored == Uplo::kUpper) {
    lower.a = {problem.a.view.with_rows_reversed().with_cols_reversed(), problem.a.structure.transposed()};
    lower.b.view = problem.b.view.with_rows_reversed();
  }
  // The warps of a block compete for shuffles, so columns are spread as thinly as the multiprocessors allow.
  const Index share = ceil_div<Index>(problem.b.cols() * problem.batch.count, queue.device.multiprocessors());
  const int cols_a_block = std::min<Index>(round_up<Index>(share, Columns<T>::kCols), kStepDepth<T>);
  for (Index first = 0; first < problem.batch.count; first += kMostMembers) {
    const dim3 blocks(ceil_div<Index>(problem.b.cols(), cols_a_block),
                      std::min(kMostMembers, problem.batch.count - first));
    launch(queue, substitute_kernel<T>, {blocks, dim3(kThreads), sizeof(T) * (kStages + 1) * panel_size<T>(kOrder)},
           lower, outer_alpha, first, cols_a_block);
  }
}

template decltype(substitute<float>) substitute<float>;
template decltype(substitute<double>) substitute<double>;
template decltype(substitute<ComplexFloat>) substitute<ComplexFloat>;
template decltype(substitute<ComplexDouble>) substitute<ComplexDouble>;

}  // namespace myblas::gpu::direct
