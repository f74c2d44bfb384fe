// Reads kRows rows of a general operand that is contiguous one way, a k-tile at a time. Other instructions run
// at half speed beside the TF32 tensor cores, so it takes a third of TileLoader's: an address serves four entries.
#pragma once

#include "core/view.hpp"
#include "kernels/gpu/arch/cp_async.cuh"
#include "kernels/gpu/level3/tiled/tiles.hpp"

namespace myblas::gpu {

// The operand is A or the transpose of B. Its lines are what is contiguous: rows, or else columns.
__device__ __forceinline__ bool lines_are_rows(const MatrixView<const float>& operand) {
  return operand.col_stride == 1;
}

// Whether its lines are made of aligned runs of four entries.
__device__ __forceinline__ bool comes_in_quads(const MatrixView<const float>& operand) {
  const MatrixView<const float> lines = lines_are_rows(operand) ? operand : operand.transposed();
  return (reinterpret_cast<std::uintptr_t>(lines.data) / sizeof(float) | lines.row_stride | lines.cols) % 4 == 0;
}

// In each pass, a producer thread takes four entries of a line. Those outside the operand are not read, and become 0.
template <int kRows, bool kOfRows>
class QuadLoader {
 public:
  static constexpr int kK = kTileK<float>;
  static constexpr int kPasses = kRows * kK / 4 / kProducerThreads;
  static constexpr int kLinesPerPass = kOfRows ? kRows / kPasses : 1;
  static constexpr int kLanes = (kOfRows ? kK : kRows) / 4;  // Of a line.
  // Of lines in shared memory. The padding spreads 8 rows by 4 columns over the banks.
  static constexpr int kPitch = kOfRows ? kK + 4 : kRows + 8;
  using Quads = float[kPasses][4];

  static __device__ int first_line() { return threadIdx.x % kProducerThreads / kLanes * (kOfRows ? 1 : kPasses); }
  static __device__ int place_in_line() { return threadIdx.x % kLanes; }

  __device__ explicit QuadLoader(const MatrixView<const float>& operand)
      : rows_(operand.rows),
        line_stride_(kOfRows ? operand.row_stride : operand.col_stride),
        next_(operand.data + first_line() * line_stride_) {}

  // Starts copying the next k-tile, of `k_count` columns, line by line.
  template <bool kInQuads>
  __device__ __forceinline__ void copy(int k_count, float* panel) {
    constexpr int kRun = kInQuads ? 4 : 1;
    const int first = place_in_line() * kRun;
    const std::uint32_t start = ptx::shared_address(panel + first_line() * kPitch + first);
    const auto copy_run = [&](int pass, int e, const float* from, bool exists) {
      const int offset = pass * kLinesPerPass * kPitch + e * kLanes;
      ptx::cp_async_or_zero<kRun * sizeof(float), kInQuads>(start + offset * sizeof(float), from, exists);
    };
    for_each_run<4 / kRun, kLanes>(
        k_count, first, [] {}, copy_run);
  }

  // Reads the next k-tile into registers, which hold zeros before the first. Of a row, a thread gets four neighbours;
  // of a column, rows that are kLanes apart.
  template <bool kInQuads>
  __device__ __forceinline__ void fetch(int k_count, Quads& quads) {
    using Run = std::conditional_t<kOfRows && kInQuads, float4, float>;
    const auto fetch_run = [&](int pass, int e, const float* from, bool exists) {
      if (!exists) return;
      const Run run = *reinterpret_cast<const Run*>(from);
      memcpy(quads[pass] + e, &run, sizeof(run));
    };
    for_each_run<sizeof(float4) / sizeof(Run), kOfRows ? 1 : kLanes>(
        k_count, place_in_line() * (kOfRows ? 4 : 1), [&] { memset(quads, 0, sizeof(quads)); }, fetch_run);
  }

 private:
  // Calls visit(pass, e, address, whether it exists) for kCount places in each line: from `first` on, kApart apart. A
  // partial k-tile first calls clear().
  template <int kCount, int kApart, class Clear, class Visit>
  __device__ __forceinline__ void for_each_run(int k_count, int first, Clear clear, Visit visit) {
    const auto walk = [&](int lines, int length) {
      const float* from = next_ + first;
      __builtin_assume(__isGlobal(from));
#pragma unroll
      for (int pass = 0; pass < kPasses; pass++, from += kLinesPerPass * line_stride_) {
#pragma unroll
        for (int e = 0; e < kCount; e++)
          visit(pass, e, from + e * kApart, pass * kLinesPerPass < lines && e * kApart < length);
      }
    };
    // In a whole k-tile only rows can be missing, which takes a test a line or a test an entry, and not both.
    if (k_count == kK) {
      kOfRows ? walk(rows_ - first_line(), kK) : walk(kK, rows_ - first);
    } else {
      clear();
      kOfRows ? walk(rows_ - first_line(), k_count - first) : walk(k_count - first_line(), rows_ - first);
    }
    next_ += kOfRows ? kK : kK * line_stride_;
  }

  const int rows_;
  const Index line_stride_;
  const float* next_;
};

}  // namespace myblas::gpu
