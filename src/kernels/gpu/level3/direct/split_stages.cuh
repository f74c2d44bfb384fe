// The stages of a split tile, and how the loading warps fill them: with A as it is, and with B in its two parts.
#pragma once

#include "kernels/gpu/level3/direct/quad_loader.cuh"
#include "kernels/gpu/level3/direct/split_entry.cuh"
#include "kernels/gpu/level3/stage_ring.cuh"

namespace myblas::gpu::direct {

template <Tile kTile>
struct SplitStages {
  static constexpr TileShape kShape = shape_of<float>(kTile);
  static constexpr int kTerms = kStepDepth<float>;
  static constexpr int kPlaneWords = kShape.cols * kTerms;
  static constexpr int kLoadingWarps = kLoadingThreads / kWarpSize;
  using Ring = StageRing<kShape.stages>;
  template <bool kOfRows>
  using ALoader = QuadLoader<kShape.rows, kOfRows>;
  template <bool kOfRows>
  using BLoader = QuadLoader<kShape.cols, kOfRows>;

  struct alignas(1024) Stage {
    unsigned planes[2][kPlaneWords];  // B's high and low parts, column by column under the 128-byte swizzle.
    float a[kShape.rows * ALoader<true>::kPitch];
  };
  Stage stages[kShape.stages];
  uint4 census_of_b[kShape.stages];  // A word a warp.

  static __device__ SplitStages& of_block() {
    extern __shared__ __align__(1024) char split_memory[];
    return *reinterpret_cast<SplitStages*>(split_memory);
  }

  // Where a high part lies, in bytes.
  static __device__ int start_of(int stage, unsigned col, unsigned k) {
    return stage * sizeof(Stage) + (col * kTerms + (k ^ col % 8 * 4)) * sizeof(unsigned);
  }
  // The one so many eights of columns and so many terms further on, where `k` shares no bit with the start's.
  __device__ unsigned& high_part(int start, int col, int k) {
    return *reinterpret_cast<unsigned*>(reinterpret_cast<char*>(stages) + (start ^ k * sizeof(unsigned)) +
                                        col * kTerms * sizeof(unsigned));
  }

  // `b` is transposed. The terms number less than 2^31.
  __device__ __forceinline__ void fill(Ring& ring, const MatrixView<const float>& a, const MatrixView<const float>& b) {
    const auto constant = [](bool value, auto use) { value ? use(std::true_type{}) : use(std::false_type{}); };
    constant(lines_are_rows(a), [&](auto a_of_rows) {
      constant(lines_are_rows(b), [&](auto b_of_rows) {
        constant(comes_in_quads(a) && (!b_of_rows || comes_in_quads(b)),
                 [&](auto in_quads) { fill<a_of_rows, b_of_rows, in_quads>(ring, a, b); });
      });
    });
  }

 private:
  // These warps set the tile's pace, so their loop has no choices left to make.
  template <bool kAOfRows, bool kBOfRows, bool kInQuads>
  __device__ __forceinline__ void fill(Ring& ring, const MatrixView<const float>& a, const MatrixView<const float>& b) {
    ALoader<kAOfRows> a_loader(a);
    BLoader<kBOfRows> b_loader(b);
    typename BLoader<kBOfRows>::Quads quads = {};
    await_earlier_kernels();
#pragma unroll 1
    for (int left = a.cols; left > 0; left -= kTerms, ring.advance()) {
      const int terms = min(left, kTerms);
      b_loader.template fetch<kInQuads>(terms, quads);
      ring.await_emptied();
      a_loader.template copy<kInQuads>(terms, stages[ring.stage()].a);
      ring.mark_filled_by_copies(false);
      const unsigned census = store_b<kBOfRows>(ring.stage(), quads);
      if (threadIdx.x % kWarpSize == 0)
        (&census_of_b[ring.stage()].x)[threadIdx.x / kWarpSize % kLoadingWarps] = census;
      ring.mark_filled();
    }
  }

  // Four terms of a column at a time. Returns the census.
  template <bool kOfRows>
  __device__ __forceinline__ unsigned store_b(int stage, const typename BLoader<kOfRows>::Quads& quads) {
    using Loader = BLoader<kOfRows>;
    const int start = kOfRows ? start_of(stage, Loader::first_line(), 4 * Loader::place_in_line())
                              : start_of(stage, Loader::place_in_line(), Loader::first_line());
    Census census;
#pragma unroll
    for (int chunk = 0; chunk < Loader::kPasses; chunk++) {
      uint4 high;
      uint4 low;
      const auto entry = [&](int e) { return kOfRows ? quads[chunk][e] : quads[chunk / 4 * 4 + e][chunk % 4]; };
      census.split({entry(0), entry(1), entry(2), entry(3)}, high, low);
      unsigned& to = kOfRows ? high_part(start, chunk * Loader::kLinesAPass, 0)
                             : high_part(start, chunk % 4 * Loader::kLanes, chunk / 4 * 4);
      reinterpret_cast<uint4&>(to) = high;
      reinterpret_cast<uint4&>((&to)[kPlaneWords]) = low;
    }
    return census.result(quads);
  }
};

}  // namespace myblas::gpu::direct
