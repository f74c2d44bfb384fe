// From a warp's sums of 16-bit products to C.
#pragma once

#include <array>
#include <bit>

#include "core/half.hpp"
#include "kernels/gpu/level3/staged_columns.cuh"
#include "kernels/gpu/level3/store_row.cuh"

namespace myblas::gpu::half {

// A warp's kRows rows by 16 columns of one member's C.
template <class In, class Out, int kRows>
class Epilogue {
 public:
  static constexpr int kCols = 2 * StagedColumns::kCols;

  // `terms` are those that the tensor cores summed.
  __device__ Epilogue(const HalfProduct<In, Out>& problem, Range rows, Range cols, Range terms)
      : problem_(problem), rows_(rows), cols_(cols), terms_(terms), output_(problem, rows, cols) {}

  __device__ __forceinline__ void store(const float (&sums)[kRows * kCols / kWarpSize], StagedColumns& staged) const {
    if constexpr (kIsHalf<Out>) {
      if (comes_in_runs(kOctet) && !output_.reads_previous() && !problem_.has_triangle())
        return store_rounded(sums, staged);
    }
    const bool in_quads = comes_in_runs(4);
#pragma unroll 1
    for (int part = 0; part < 2 * kPartsDown; part++) {
      const int row = part % kPartsDown * StagedColumns::kRows;
      const int half = part / kPartsDown;
      const int col = half * StagedColumns::kCols;
      row == 0 ? staged.take(sums, half) : staged.take<kRows - StagedColumns::kRows>(sums, half);
      if (problem_.has_triangle()) mend_nans(staged, row, col);
      if (in_quads) {
        output_.is_whole(kRows, kCols) ? store_quads<true>(staged, row, col) : store_quads<false>(staged, row, col);
      } else {
        store_singly(staged, row, col);
      }
    }
  }

 private:
  static constexpr int kPartsDown = kRows / StagedColumns::kRows;
  static_assert(kPartsDown <= 2);

  static constexpr int kOctet = 8;
  using Quad = std::array<Out, 4>;
  using Word = std::conditional_t<sizeof(Quad) == sizeof(uint2), uint2, uint4>;  // What moves a Quad in one access.

  static __device__ int lane() { return threadIdx.x % kWarpSize; }

  // Whether the columns are made of aligned runs of so many entries.
  __device__ bool comes_in_runs(unsigned entries) const {
    return rows_.size() % entries == 0 && problem_.c.view.row_stride == 1 &&
           problem_.c.view.col_stride % entries == 0 &&
           reinterpret_cast<std::uintptr_t>(&output_.at(0, 0)) % (entries * sizeof(Out)) == 0;
  }

  // The tensor cores idle meanwhile, and rounding the sums before they are staged takes a quarter of the instructions.
  __device__ __forceinline__ void store_rounded(const float (&sums)[kRows * kCols / kWarpSize],
                                                StagedColumns& staged) const {
    constexpr int kOctets = kRows / kOctet;
    const auto octet = [&](int index, int col) {
      return reinterpret_cast<uint4*>(&staged) + col * kOctets + (index ^ col);
    };
    const auto output = output_.template from<false>(lane() % kOctets * kOctet, lane() / kOctets);
#pragma unroll
    for (int half = 0; half < 2; half++) {
      __syncwarp();
#pragma unroll
      for (int index = 0; index < kOctets; index++) {
        const float2 pair{output.updated(sums[4 * index + 2 * half], 0),
                          output.updated(sums[4 * index + 2 * half + 1], 0)};
        reinterpret_cast<std::uint32_t*>(octet(index, lane() / 4))[lane() % 4] = rounded(pair);
      }
      __syncwarp();
#pragma unroll
      for (int c = 0; c < StagedColumns::kCols; c += kWarpSize / kOctets) {
        const int col = half * StagedColumns::kCols + c;
        const uint4 entries = *octet(lane() % kOctets, c + lane() / kOctets);
        if (output.holds(0, col)) reinterpret_cast<uint4&>(output.at(0, col)) = entries;
      }
    }
  }

  static __device__ std::uint32_t rounded(float2 pair) {
    const auto bits = [](auto both) { return reinterpret_cast<const std::uint32_t&>(both); };
    return std::is_same_v<Out, Half> ? bits(__float22half2_rn(pair)) : bits(__float22bfloat162_rn(pair));
  }

  template <bool kWhole>
  __device__ __forceinline__ void store_quads(StagedColumns& staged, int row, int col) const {
    const auto output = output_.template from<kWhole>(row + 4 * lane(), col);
    Quad quads[StagedColumns::kCols] = {};
    if (output.reads_previous()) {
#pragma unroll
      for (int c = 0; c < StagedColumns::kCols; c++) {
        if (output.holds(0, c)) quads[c] = std::bit_cast<Quad>(reinterpret_cast<const Word&>(output.at(0, c)));
      }
    }
#pragma unroll
    for (int c = 0; c < StagedColumns::kCols; c++) {
      const float4 four = reinterpret_cast<const float4&>(staged.at(4 * lane(), c));
      const auto updated = [&](float sum, int e) { return Out(output.updated(sum, float(quads[c][e]))); };
      if (!output.holds(0, c)) continue;
      reinterpret_cast<Word&>(output.at(0, c)) =
          std::bit_cast<Word>(Quad{updated(four.x, 0), updated(four.y, 1), updated(four.z, 2), updated(four.w, 3)});
    }
  }

  __device__ __forceinline__ void store_singly(StagedColumns& staged, int row, int col) const {
#pragma unroll 1
    for (int i = lane(); i < StagedColumns::kRows; i += kWarpSize) {
      store_row<StagedColumns::kCols>(output_.template from<false>(row + i, col).first_columns(StagedColumns::kCols), 1,
                                      [&](int c, bool /*held*/) { return staged.at(i, c); });
    }
  }

  // A NaN may come from an Inf that met a zero filled in beside the diagonal. Such a sum is taken again.
  __device__ __forceinline__ void mend_nans(StagedColumns& staged, int row, int col) const {
    bool any = false;
#pragma unroll
    for (int c = 0; c < StagedColumns::kCols; c++) {
      const float4 four = reinterpret_cast<const float4&>(staged.at(4 * lane(), c));
      any |= isnan(four.x + four.y + four.z + four.w);
    }
#pragma unroll 1
    for (int e = 0; any && e < 4 * StagedColumns::kCols; e++) {
      float& sum = staged.at(4 * lane() + e % 4, e / 4);
      const Index i = rows_.begin + row + 4 * lane() + e % 4;
      const Index j = cols_.begin + col + e / 4;
      if (!isnan(sum) || i >= rows_.end || j >= cols_.end) continue;
      const Range own = problem_.terms({i, i + 1}, {j, j + 1});
      const Range filled_in = own.begin > terms_.begin ? Range{terms_.begin, own.begin} : Range{own.end, terms_.end};
      if (isnan(sum_until_nan(i, j, filled_in))) sum = sum_until_nan(i, j, own);
    }
    __syncwarp();
  }

  __device__ float sum_until_nan(Index i, Index j, Range terms) const {
    float sum = 0;
#pragma unroll 1
    for (Index k = terms.begin; k < terms.end && !isnan(sum); k++) {
      sum = fmaf(float(problem_.a.view.at(i, k)), float(problem_.b.view.at(k, j)), sum);
    }
    return sum;
  }

  const HalfProduct<In, Out> problem_;
  const Range rows_;
  const Range cols_;
  const Range terms_;
  const TileOutput<float, Index, Out> output_;
};

}  // namespace myblas::gpu::half
