// A += alpha x y' on the GPU. A thread changes a small patch of entries, all of which it loads before it stores one.
#pragma once

#include <algorithm>
#include <bit>

#include "core/level2_problems.hpp"
#include "kernels/gpu/launch.cuh"
#include "kernels/gpu/level2/entries.cuh"

namespace myblas::gpu {

inline constexpr int kLogUpdateThreads = 8;

// The patch has kRows rows, `spacing` apart, of kColumns neighbouring columns.
template <class T, bool kRankTwo, int kRows, int kColumns, bool kAligned>
__device__ __forceinline__ void update_patch(const RankUpdate<T>& problem, T alpha, Index first_row, int spacing,
                                             Index first_column) {
  const Band band = problem.changed_band();
  T x[kRows];
  T mirror[kRows];
#pragma unroll
  for (int r = 0; r < kRows; ++r) {
    const Index i = min(first_row + r * spacing, band.rows - 1);
    x[r] = problem.x(i);
    if constexpr (kRankTwo) mirror[r] = problem.mirror_vector()(i);
  }
  // Entry (r, c) is stored if it lies in the matrix and r * spacing - c lies in [lowest, highest].
  const auto near = [](Index value) { return static_cast<int>(min(max(value, Index{-(1 << 30)}), Index{1 << 30})); };
  const int rows_left = near(band.rows - first_row);
  const int columns_left = near(band.cols - first_column);
  const int lowest = near(first_column - first_row - band.above);
  const int highest = near(first_column - first_row + band.below);
  const int diagonal = near(first_column - first_row);
  const auto stored = [&](int r, int c) {
    return r * spacing < rows_left && c < columns_left && r * spacing - c >= lowest && r * spacing - c <= highest;
  };

  T entries[kColumns][kRows];
  T weights[kColumns];
  T mirror_weights[kColumns];
  auto loading = Walk<T>::along_row(problem.a.columns, first_row, first_column, 1);
  auto storing = loading;
#pragma unroll
  for (int c = 0; c < kColumns; ++c) {
    const T* const start = loading.next();
#pragma unroll
    for (int r = 0; r < kRows; ++r) entries[c][r] = stored(r, c) ? load_entry<kAligned>(start + r * spacing) : T(0);
  }
#pragma unroll
  for (int c = 0; c < kColumns; ++c) {
    const Index j = min(first_column + c, band.cols - 1);
    weights[c] = problem.weight(j, alpha);
    if constexpr (kRankTwo) mirror_weights[c] = problem.mirror_weight(j, alpha);
  }
#pragma unroll
  for (int c = 0; c < kColumns; ++c) {
    T* const start = storing.next();
#pragma unroll
    for (int r = 0; r < kRows; ++r) {
      T sum = multiply_add(weights[c], x[r], entries[c][r]);
      if constexpr (kRankTwo) sum = multiply_add(mirror_weights[c], mirror[r], sum);
      if (problem.a.shape == Shape::kHermitian && r * spacing - c == diagonal) sum = real_part(sum);
      if (stored(r, c)) store_entry<kAligned>(start + r * spacing, sum);
    }
  }
}

// 2^log_height threads lie along a column, and the rest of the block beside them.
template <class T, bool kRankTwo, int kRows, int kColumns, bool kAligned>
__global__ void __launch_bounds__(1 << kLogUpdateThreads)
    update_kernel(const RankUpdate<T> problem, int log_height, unsigned blocks_down) {
  const int height = 1 << log_height;
  const Index first_row = Index{blockIdx.x % blocks_down} * kRows * height + (threadIdx.x & (height - 1));
  const Index first_column =
      ((Index{blockIdx.x / blocks_down} << (kLogUpdateThreads - log_height)) + (threadIdx.x >> log_height)) * kColumns;
  const Range rows = problem.a.band.rows_of({first_column, first_column + kColumns});
  await_earlier_kernels();
  if (first_column >= problem.a.band.cols || first_row >= rows.end || first_row + (kRows - 1) * height < rows.begin)
    return;
  const T alpha = problem.alpha_value();
  if (alpha == T(0)) return;
  update_patch<T, kRankTwo, kRows, kColumns, kAligned>(problem, alpha, first_row, height, first_column);
}

template <class T, bool kRankTwo, int kRows, int kColumns>
void update_in_patches(const Queue& queue, const RankUpdate<T>& problem, int most_log_height = kLogUpdateThreads) {
  const Band& band = problem.a.band;
  const int log_height =
      std::min<int>(most_log_height, std::bit_width(static_cast<std::uint64_t>((band.rows - 1) / kRows)));
  const Index down = ceil_div(band.rows, Index{kRows} << log_height);
  const Index across = ceil_div(band.cols, Index{kColumns} << (kLogUpdateThreads - log_height));
  launch(queue,
         is_aligned(problem.a.columns.origin) ? update_kernel<T, kRankTwo, kRows, kColumns, true>
                                              : update_kernel<T, kRankTwo, kRows, kColumns, !kIsComplex<T>>,
         {dim3(down * across), dim3(1 << kLogUpdateThreads)}, problem, log_height, static_cast<unsigned>(down));
}

}  // namespace myblas::gpu
