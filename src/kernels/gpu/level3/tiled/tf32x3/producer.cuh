// The stages of a 3xTF32 tile, and how the producer warps fill them: with A as it is, and with B in its two parts.
#pragma once

#include "kernels/gpu/arch/pipeline.cuh"
#include "kernels/gpu/level3/tiled/tf32x3/quad_loader.cuh"
#include "kernels/gpu/level3/tiled/tf32x3/split.cuh"

namespace myblas::gpu {

template <Tile kTile>
struct Tf32x3Stages {
  static constexpr TileShape kShape = shape_of<float>(kTile);
  static constexpr int kK = kTileK<float>;
  static constexpr int kPlaneWords = kShape.cols * kK;
  static constexpr int kProducerWarps = kProducerThreads / kWarpSize;
  using Pipe = Pipeline<kShape.stages>;
  template <bool kOfRows>
  using ALoader = QuadLoader<kShape.rows, kOfRows>;
  template <bool kOfRows>
  using BLoader = QuadLoader<kShape.cols, kOfRows>;

  struct alignas(1024) Stage {
    unsigned planes[2][kPlaneWords];  // B's high and low parts, column by column under the 128-byte swizzle.
    float a[kShape.rows * ALoader<true>::kPitch];
  };
  Stage stages[kShape.stages];
  uint4 verdict_of_b[kShape.stages];  // A word a warp.

  static __device__ Tf32x3Stages& of_block() {
    extern __shared__ __align__(1024) char tf32x3_memory[];
    return *reinterpret_cast<Tf32x3Stages*>(tf32x3_memory);
  }

  // Where a high part lies, in bytes.
  static __device__ int start_of(int stage, unsigned col, unsigned k) {
    return stage * sizeof(Stage) + (col * kK + (k ^ col % 8 * 4)) * sizeof(unsigned);
  }
  // The high part `col` columns (a multiple of 8) and `k` further on than `start`, with whose k it shares no bit.
  __device__ unsigned& high_part(int start, int col, int k) {
    return *reinterpret_cast<unsigned*>(reinterpret_cast<char*>(stages) + (start ^ k * sizeof(unsigned)) +
                                        col * kK * sizeof(unsigned));
  }

  // `b` is transposed. k is less than 2^31.
  __device__ __forceinline__ void fill(Pipe& pipe, const MatrixView<const float>& a, const MatrixView<const float>& b) {
    const auto constant = [](bool value, auto use) { value ? use(std::true_type{}) : use(std::false_type{}); };
    constant(lines_are_rows(a), [&](auto a_of_rows) {
      constant(lines_are_rows(b), [&](auto b_of_rows) {
        constant(comes_in_quads(a) && (!b_of_rows || comes_in_quads(b)),
                 [&](auto in_quads) { fill<a_of_rows, b_of_rows, in_quads>(pipe, a, b); });
      });
    });
  }

 private:
  // These warps set the tile's pace, so their loop has no choices left to make.
  template <bool kAOfRows, bool kBOfRows, bool kInQuads>
  __device__ __forceinline__ void fill(Pipe& pipe, const MatrixView<const float>& a, const MatrixView<const float>& b) {
    ALoader<kAOfRows> a_loader(a);
    BLoader<kBOfRows> b_loader(b);
    typename BLoader<kBOfRows>::Quads quads = {};
    pdl_wait();
#pragma unroll 1
    for (int left = a.cols; left > 0; left -= kK, pipe.advance()) {
      const int k_count = min(left, kK);
      b_loader.template fetch<kInQuads>(k_count, quads);
      pipe.producer_acquire();
      a_loader.template copy<kInQuads>(k_count, stages[pipe.stage()].a);
      pipe.producer_commit_copies(false);
      const unsigned splitter = store_b<kBOfRows>(pipe.stage(), quads);
      if (threadIdx.x % kWarpSize == 0)
        (&verdict_of_b[pipe.stage()].x)[threadIdx.x / kWarpSize % kProducerWarps] = splitter;
      pipe.producer_commit();
    }
  }

  // Splits four entries along k at a time.
  template <bool kOfRows>
  __device__ __forceinline__ unsigned store_b(int stage, const typename BLoader<kOfRows>::Quads& quads) {
    using Loader = BLoader<kOfRows>;
    const int start = kOfRows ? start_of(stage, Loader::first_line(), 4 * Loader::place_in_line())
                              : start_of(stage, Loader::place_in_line(), Loader::first_line());
    Splitter splitter;
#pragma unroll
    for (int chunk = 0; chunk < Loader::kPasses; chunk++) {
      uint4 high;
      uint4 low;
      const auto entry = [&](int e) { return kOfRows ? quads[chunk][e] : quads[chunk / 4 * 4 + e][chunk % 4]; };
      splitter.split({entry(0), entry(1), entry(2), entry(3)}, high, low);
      unsigned& to = kOfRows ? high_part(start, chunk * Loader::kLinesPerPass, 0)
                             : high_part(start, chunk % 4 * Loader::kLanes, chunk / 4 * 4);
      reinterpret_cast<uint4&>(to) = high;
      reinterpret_cast<uint4&>((&to)[kPlaneWords]) = low;
    }
    return splitter.result(quads);
  }
};

}  // namespace myblas::gpu
