// The product with a large symmetric matrix, which reads each entry once. A block takes a square tile and leaves the
// sums of its rows and of its columns in workspace; a second kernel adds those up.
#pragma once

#include "core/level2_problems.hpp"
#include "kernels/gpu/lanes.cuh"
#include "kernels/gpu/level2/entries.cuh"
#include "kernels/gpu/level2/plan.hpp"
#include "runtime/gpu/workspace.hpp"

namespace myblas::gpu {

// A lane holds kRows rows of a tile, and loads kColumns columns of them at a time.
template <int kRowsOfLane, int kColumnsAtOnce, int kWarpsInBlock, int kBlocksAtOnce>
struct Tiling {
  static constexpr int kRows = kRowsOfLane;
  static constexpr int kColumns = kColumnsAtOnce;
  static constexpr int kWarps = kWarpsInBlock;
  static constexpr int kBlocks = kBlocksAtOnce;
  static constexpr int kSize = kRows * kWarpSize;
  static constexpr int kThreads = kWarps * kWarpSize;
  static constexpr int kColumnsOfWarp = kSize / kWarps;
  static_assert(kColumnsOfWarp <= kWarpSize);
};

// What the tile that joins stretches `own` and `other` of the vector adds to the outputs of `own`.
template <class T>
struct TileSums {
  T* data;
  int size;
  TileOrder order;

  MYBLAS_HD Range partners(int own) const {
    return Range{own - order.reach, own + order.reach + 1}.clipped_to({0, order.stretches});
  }
  MYBLAS_HD Index slots() const { return 2 * order.reach < order.stretches ? 2 * order.reach + 1 : order.stretches; }
  MYBLAS_HD Index count() const { return order.stretches * slots() * size; }
  MYBLAS_HD T* of(int own, Index other) const { return data + (own * slots() + other - partners(own).begin) * size; }
};

// One warp's share of a tile. A conjugated reading is done on x and on the sums, not on each entry.
template <class T, class Shape>
struct TileShare {
  const MatrixVectorProduct<T>& problem;
  Index first_row;     // This lane's.
  Index first_column;  // This warp's.
  T column_x;          // Of the column that has this lane's number.
  T row_x[Shape::kRows];
  T row_sums[Shape::kRows];

  template <bool kWhole>
  __device__ __forceinline__ void sweep(T* column_sums) {
    const int lane = threadIdx.x % kWarpSize;
    constexpr int kLanesPerColumn = kWarpSize / Shape::kColumns;
    auto walk = Walk<const T>::along_row(problem.a.columns, first_row, first_column, 1);
#pragma unroll 1
    for (int column = 0; column < Shape::kColumnsOfWarp; column += Shape::kColumns) {
      const T sum = batch<kWhole>(walk, column);
      if (lane % kLanesPerColumn == 0) column_sums[column + lane / kLanesPerColumn] = sum;
    }
  }

 private:
  // Bit r says whether this lane's row r has an entry in the column.
  __device__ __forceinline__ unsigned present_in(Index j) const {
    const Band band = problem.a.plain_band();
    const Range rows = j < band.cols ? band.rows_of(j) : Range{};
    const auto rows_before = [&](Index i) {
      const int distance = static_cast<int>(min(max(i - first_row, Index{0}), Index{Shape::kSize}));
      return (1U << (distance + kWarpSize - 1) / kWarpSize) - 1;
    };
    return rows_before(rows.end) & ~rows_before(rows.begin);
  }

  template <bool kWhole>
  __device__ __forceinline__ T batch(Walk<const T>& walk, int column) {
    T entries[Shape::kColumns][Shape::kRows];
    unsigned present[Shape::kColumns];
#pragma unroll
    for (int c = 0; c < Shape::kColumns; ++c) {
      const T* const start = walk.next();
      present[c] = kWhole ? ~0U : present_in(first_column + column + c);
#pragma unroll
      for (int r = 0; r < Shape::kRows; ++r)
        entries[c][r] = present[c] >> r & 1 ? load_once<kWhole>(start + r * kWarpSize) : T(0);
    }
    T dots[Shape::kColumns];
#pragma unroll
    for (int c = 0; c < Shape::kColumns; ++c) {
      const T x = from_lane(column_x, column + c);
      dots[c] = 0;
#pragma unroll
      for (int r = 0; r < Shape::kRows; ++r) {
        if (present[c] >> r & 1) {
          row_sums[r] = multiply_add(entries[c][r], x, row_sums[r]);
          dots[c] = multiply_add(entries[c][r], row_x[r], dots[c]);
        }
      }
    }
    return sum_each_over_lanes<Shape::kColumns>(dots);
  }
};

template <class T, class Shape>
__global__ void __launch_bounds__(Shape::kThreads, Shape::kBlocks)
    tiles_kernel(const __grid_constant__ MatrixVectorProduct<T> problem, TileSums<T> sums, bool aligned) {
  __shared__ T column_sums[Shape::kSize];
  __shared__ T row_sums[Shape::kWarps][Shape::kSize];
  const auto [column, distance] = sums.order[blockIdx.x];
  const bool lower = problem.a.band.above == 0;
  const int tile_column = lower ? column : sums.order.stretches - 1 - column;
  const int tile_row = lower ? tile_column + distance : tile_column - distance;
  const Range rows{Index{tile_row} * Shape::kSize, Index{tile_row + 1} * Shape::kSize};
  const Range cols{Index{tile_column} * Shape::kSize, Index{tile_column + 1} * Shape::kSize};
  pdl_wait();
  if (column + distance >= sums.order.stretches || problem.alpha.get() == T(0)) return;

  const Reading along_rows = problem.a.along_rows();
  const Reading along_columns = problem.a.along_columns();
  const auto x = [&](Index i, Reading reading) {
    return i < problem.x.size ? conjugate_if(reading.conjugated, problem.x(i)) : T(0);
  };
  const int lane = threadIdx.x % kWarpSize;
  const int warp = threadIdx.x / kWarpSize;
  const int warp_column = warp * Shape::kColumnsOfWarp;
  TileShare<T, Shape> share{problem, rows.begin + lane, cols.begin + warp_column,
                            x(cols.begin + warp_column + lane, along_rows)};
#pragma unroll
  for (int r = 0; r < Shape::kRows; ++r) share.row_x[r] = x(share.first_row + r * kWarpSize, along_columns);

  const bool whole =
      cols.end <= problem.x.size && problem.a.plain_band().common_rows(cols).clipped_to(rows).size() == Shape::kSize;
  if (whole && aligned) {
    share.template sweep<true>(column_sums + warp_column);
  } else {
    share.template sweep<false>(column_sums + warp_column);
  }
#pragma unroll
  for (int r = 0; r < Shape::kRows; ++r) row_sums[warp][r * kWarpSize + lane] = share.row_sums[r];
  __syncthreads();

  for (int k = threadIdx.x; k < Shape::kSize; k += Shape::kThreads) {
    T row_sum = 0;
    for (const auto& of_warp : row_sums) row_sum += of_warp[k];
    row_sum = along_rows.applied_to(row_sum);
    const T column_sum = along_columns.applied_to(column_sums[k]);
    sums.of(tile_row, tile_column)[k] = distance == 0 ? row_sum + column_sum : row_sum;
    if (distance > 0) sums.of(tile_column, tile_row)[k] = column_sum;
  }
}

inline constexpr int kLogGatherTeam = 4;
inline constexpr int kGatherThreads = kWarpSize << kLogGatherTeam;

template <class T>
__global__ void __launch_bounds__(kGatherThreads)
    gather_tiles_kernel(const MatrixVectorProduct<T> problem, TileSums<T> sums) {
  __shared__ T shared[kGatherThreads];
  const Teams teams{5, kLogGatherTeam, true};
  const Index i = Index{blockIdx.x} * kWarpSize + teams.output();
  const bool writes = teams.member() == 0 && i < problem.y.size;
  const int own = i / sums.size;
  const Range partners = sums.partners(own);
  pdl_wait();

  const T alpha = problem.alpha.get();
  const T beta = problem.beta.get();
  if (alpha == T(0)) {
    if (writes) problem.rescale(i, beta);
    return;
  }
  T share = writes ? problem.with_diagonal_term(i, T(0)) : T(0);
#pragma unroll 4
  for (Index other = partners.begin + teams.member(); other < partners.end; other += teams.size()) {
    share += sums.of(own, other)[i - Index{own} * sums.size];
  }
  const T sum = teams.sum(share, shared);
  if (writes) problem.store(i, sum, alpha, beta);
}

// False, with nothing done, where the workspace cannot be had.
template <class T, class Shape>
bool multiply_in_tiles(const Queue& queue, const MatrixVectorProduct<T>& problem) {
  const Band& band = problem.a.band;
  const int stretches = static_cast<int>(ceil_div<Index>(band.rows, Shape::kSize));
  const int reach = std::min(stretches - 1, static_cast<int>(ceil_div<Index>(band.below + band.above, Shape::kSize)));
  TileSums<T> sums{nullptr, Shape::kSize, {stretches, reach}};
  const Workspace workspace(queue, sums.count() * sizeof(T));
  sums.data = static_cast<T*>(workspace.data());
  if (!sums.data) return false;
  launch(queue, tiles_kernel<T, Shape>, {dim3(sums.order.count()), dim3(Shape::kThreads)}, problem, sums,
         is_aligned(problem.a.columns.origin));
  launch(queue, gather_tiles_kernel<T>, {dim3(ceil_div<Index>(band.rows, kWarpSize)), dim3(kGatherThreads)}, problem,
         sums);
  return true;
}

}  // namespace myblas::gpu
