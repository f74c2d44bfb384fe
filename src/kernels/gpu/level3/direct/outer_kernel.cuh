// A large C with few terms, whose speed is the memory's. Tensor cores would sum a whole step of mostly zeros, and store
// in pieces of cache lines. Here lanes lie down C's columns, and each term is an outer product in ordinary arithmetic.
#pragma once

#include "kernels/gpu/level3/await_description.cuh"
#include "kernels/gpu/level3/direct/direct.hpp"
#include "kernels/gpu/level3/direct/entry_copy.cuh"
#include "kernels/gpu/level3/direct/stored_grid.hpp"
#include "kernels/gpu/level3/store_row.cuh"

namespace myblas::gpu::direct {

inline constexpr int kOuterThreads = kOuterWarps * kWarpSize;

// One step of A or of the transpose of B. Past the operand's edges it holds anything, which only reaches sums that are
// not stored.
template <class T, int kRows>
struct alignas(16) TermPanel {
  // The padding spreads eight terms of a row over the banks.
  T entries[kStepDepth<T>][kRows + 4];

  // Neighbouring threads take neighbouring addresses, whichever way the operand is stored.
  __device__ __forceinline__ void start_copies(const MatrixView<const T>& operand) {
    const int rows = operand.rows;
    const int terms = operand.cols;
    if (operand.by_columns()) {
      constexpr int kTermsAPass = kOuterThreads / kRows;
      const int i = threadIdx.x % kRows;
      const T* from = &operand.at(i, threadIdx.x / kRows);
#pragma unroll 4
      for (int k = threadIdx.x / kRows; k < (i < rows ? terms : 0); k += kTermsAPass) {
        start_entry_copy(ptx::shared_address(&entries[k][i]), from);
        advance(from, kTermsAPass * operand.col_stride);
      }
    } else {
      constexpr int kTermsAPass = 8;
      constexpr int kRowsAPass = kOuterThreads / kTermsAPass;
      const int i = threadIdx.x / kTermsAPass;
#pragma unroll 1
      for (int k = threadIdx.x % kTermsAPass; k < terms; k += kTermsAPass) {
        const T* from = &operand.at(i, k);
#pragma unroll
        for (int down = 0; down < kRows; down += kRowsAPass, advance(from, kRowsAPass * operand.row_stride)) {
          if (i + down < rows) start_entry_copy(ptx::shared_address(&entries[k][i + down]), from);
        }
      }
    }
  }
};

// A lane's sums: every 32nd row of the block's tile, in the warp's columns.
template <class T>
class OuterSums {
 public:
  static constexpr int kDown = kOuterRows<T> / kWarpSize;
  static constexpr int kAcross = kOuterCols<T> / kOuterWarps;

  static __device__ int row() { return threadIdx.x % kWarpSize; }
  static __device__ int col() { return threadIdx.x / kWarpSize * kAcross; }

  __device__ __forceinline__ void add(const TermPanel<T, kOuterRows<T>>& a, bool a_conjugated,
                                      const TermPanel<T, kOuterCols<T>>& b, bool b_conjugated, int terms) {
    struct alignas(16) Line {
      T entries[kAcross];
    };
#pragma unroll 2
    for (int k = 0; k < terms; k++) {
      T x[kDown];
#pragma unroll
      for (int i = 0; i < kDown; i++)
        x[i] = conjugate_if(a_conjugated, load_entry<true>(&a.entries[k][row() + i * kWarpSize]));
      const Line y = reinterpret_cast<const Line&>(b.entries[k][col()]);
#pragma unroll
      for (int e = 0; e < kAcross * kDown; e++) {
        T& sum = sums_[e / kDown][e % kDown];
        sum = multiply_add(x[e % kDown], conjugate_if(b_conjugated, y.entries[e / kDown]), sum);
      }
    }
  }

  __device__ __forceinline__ void finish(const TileOutput<T>& tile) const {
    if (tile.is_whole(kOuterRows<T>, kOuterCols<T>) && is_aligned(&tile.at(0, 0))) {
      tile.reads_previous() ? finish<true, true>(tile) : finish<true, false>(tile);
    } else {
      tile.reads_previous() ? finish<false, true>(tile) : finish<false, false>(tile);
    }
  }

 private:
  template <bool kWhole, bool kReadsPrevious>
  __device__ __forceinline__ void finish(const TileOutput<T>& tile) const {
    constexpr int kAtOnce = kAcross / 4;
    const TileOutput<T> output = tile.template from<kWhole>(row(), col());
    const bool aligned = kWhole || is_aligned(&output.at(0, 0));
    T* first_column = &output.at(0, 0);
    const Index col_stride = &output.at(0, 1) - first_column;
#pragma unroll
    for (int first = 0; first < kAcross; first += kAtOnce, advance(first_column, kAtOnce * col_stride)) {
      const auto for_these = [&](auto visit) {
        T* column = first_column;
#pragma unroll
        for (int j = first; j < first + kAtOnce; j++, advance(column, col_stride)) {
          const int2 rows = output.transposed().template from<kWhole>(j, 0).held_columns();
          const unsigned count = max(rows.y - rows.x, 0);
#pragma unroll
          for (int i = 0; i < kDown; i++)
            visit(i, j, column[i * kWarpSize], kWhole || static_cast<unsigned>(i * kWarpSize - rows.x) < count);
        }
      };
      T previous[kAtOnce][kDown] = {};
      if constexpr (kReadsPrevious) {
        for_these([&](int i, int j, const T& entry, bool held) {
          if (held) previous[j - first][i] = load_entry<kWhole>(&entry);
        });
      }
      for_these([&](int i, int j, T& entry, bool held) {
        const T result = output.finished(i * kWarpSize, j, sums_[j][i], previous[j - first][i]);
        if (held) store_entry(&entry, result, aligned);
      });
    }
  }

  T sums_[kAcross][kDown] = {};
};

// A and B are general, and C's columns are contiguous.
template <class T>
__global__ void __launch_bounds__(kOuterThreads, kResidentOuterBlocks)
    outer_kernel(const __grid_constant__ Product<T> batch, const __grid_constant__ StoredGrid grid, Op mirror,
                 bool prefetches_c) {
  __shared__ TermPanel<T, kOuterRows<T>> a_panel;
  __shared__ TermPanel<T, kOuterCols<T>> b_panel;
  await_description(batch);
  const Product<T> problem = batch.member(blockIdx.x / grid.count());
  const TileIndex tile = grid.at(blockIdx.x % grid.count(), batch.c.structure);
  const Range rows = tile_span(tile.row, kOuterRows<T>, batch.c.rows());
  const Range cols = tile_span(tile.col, kOuterCols<T>, batch.c.cols());
  const int depth = effective_alpha(batch) == T(0) ? 0 : batch.depth();
  await_earlier_kernels();
  if (!batch.c.stores_any(rows, cols)) return;

  if (prefetches_c) TileOutput<T>(problem, rows, cols).template prefetch<kOuterRows<T>, kOuterCols<T>, kOuterThreads>();
  OuterSums<T> sums;
#pragma unroll 1
  for (Op op = Op::kNone;; op = mirror) {
    const MatrixView<const T> a = op == Op::kNone ? problem.a.view : problem.b.view.after(op);
    const MatrixView<const T> b = (op == Op::kNone ? problem.b.view : problem.a.view.after(op)).transposed();
#pragma unroll 1
    for (int first = 0; first < depth; first += kStepDepth<T>) {
      const Range terms{first, min(first + kStepDepth<T>, depth)};
      if (first > 0 || op != Op::kNone) __syncthreads();
      a_panel.start_copies(a.block(rows, terms));
      b_panel.start_copies(b.block(cols, terms));
      ptx::await_all_copies();
      __syncthreads();
      if (OuterSums<T>::col() < cols.size()) sums.add(a_panel, a.conjugated, b_panel, b.conjugated, terms.size());
    }
    if (op == mirror) break;
  }
  sums.finish(TileOutput<T>(problem, rows, cols));
}

template <class T>
void multiply_by_outer_products(const Queue& queue, const Product<T>& given, Op mirror) {
  const Product<T> problem = given.with_columns_contiguous();
  const StoredGrid grid = outer_grid(problem);
  launch(queue, outer_kernel<T>, {dim3(grid.count() * problem.batch.count), dim3(kOuterThreads)}, problem, grid, mirror,
         !problem.beta.known_to_be(T(0)) && !fits_cache(bytes_moved(problem)));
}

}  // namespace myblas::gpu::direct
