// How the consumer warps of a 3xTF32 tile add a k-tile: as three products on the TF32 tensor cores, or else exactly.
#pragma once

#include "kernels/gpu/arch/barriers.cuh"
#include "kernels/gpu/arch/mma_sync.cuh"
#include "kernels/gpu/arch/wgmma.cuh"
#include "kernels/gpu/level3/tiled/fragments.cuh"
#include "kernels/gpu/level3/tiled/tf32x3/producer.cuh"

namespace myblas::gpu {

// A warp has 16 rows of the tile and all of its columns. It splits its rows of A in registers.
template <Tile kTile>
class Tf32x3Consumer {
 public:
  using Stages = Tf32x3Stages<kTile>;
  static constexpr int kCols = Stages::kShape.cols;
  using Accumulators = float[kCols / 8][4];

  // `a` is the tile's part of A, and `cols` its count of columns.
  __device__ Tf32x3Consumer(const MatrixView<const float>& a, int cols)
      : of_rows_(lines_are_rows(a)),
        rows_(uniform(min(static_cast<int>(a.rows) - first_row(), kWarpRows))),
        cols_(uniform(cols)) {}

  // The two warpgroups drift apart, so that the tensor cores work for one while the other adds and splits.
  __device__ __forceinline__ void add(typename Stages::Pipe& pipe, int k_tiles, Accumulators& acc) const {
    Entries entries;
    if (k_tiles > 0) pipe.consumer_wait(), read_a(pipe.stage(), entries);
#pragma unroll 1
    for (; k_tiles > 0; k_tiles--) {
      const auto current = pipe;
      pipe.advance();
      Parts high;
      Parts low;
      Products products;
      const bool exactly = split(current.stage(), entries, high, low);
      start_products(current.stage(), high, low, products);
      if (k_tiles > 1) pipe.consumer_wait(), read_a(pipe.stage(), entries);
      ptx::wgmma_wait<0>();
      ptx::pin(products);
      if (exactly) {
        add_exactly(current.stage(), acc);
        // A's entries are read again, so that they hold no registers during add_exactly().
        read_a(k_tiles > 1 ? pipe.stage() : current.stage(), entries);
      } else {
#pragma unroll
        for (int e = 0; e < kCols / 2; e++) acc[e / 4][e % 4] += products[e];
      }
      current.consumer_release();
    }
  }

 private:
  static constexpr int kWarpRows = 16;
  static constexpr int kEighths = Stages::kK / 8;  // An instruction has k = 8.

  using Entries = float[kEighths][4];
  using Parts = uint4[kEighths];
  using Products = float[kCols / 2];

  static __device__ int first_row() { return threadIdx.x / kWarpSize * kWarpRows; }

  // Reads A's entries in the layout that the TF32 and the FP64 tensor cores share.
  __device__ __forceinline__ void read_a(int stage, Entries& entries) const {
    constexpr int kRowPitch = Stages::template ALoader<true>::kPitch;
    constexpr int kKPitch = Stages::template ALoader<false>::kPitch;
    const float* panel = Stages::of_block().stages[stage].a;
    if (of_rows_) {
      const int lane = threadIdx.x % kWarpSize;
      const float* first = panel + (first_row() + lane % kWarpRows) * kRowPitch + lane / kWarpRows * 4;
#pragma unroll
      for (int eighth = 0; eighth < kEighths; eighth++) {
        std::uint32_t four[4];
        ptx::ldmatrix(four, first + 8 * eighth);
        memcpy(entries[eighth], four, sizeof(four));
      }
    } else {
      const float* first = panel + first_row() + lane_group() + lane_in_group() * kKPitch;
#pragma unroll
      for (int e = 0; e < 4 * kEighths; e++) entries[e / 4][e % 4] = first[e % 2 * 8 + e / 2 * 4 * kKPitch];
    }
  }

  // Returns whether the k-tile needs exact products instead.
  __device__ __forceinline__ bool split(int stage, const Entries& entries, Parts& high, Parts& low) const {
    ptx::fence_proxy_async();
    const uint4 of_b = Stages::of_block().verdict_of_b[stage];
    Splitter splitter;
#pragma unroll
    for (int eighth = 0; eighth < kEighths; eighth++) splitter.split(entries[eighth], high[eighth], low[eighth]);
    return Splitter::demands_exactness(of_b.x + of_b.y + of_b.z + of_b.w, cols_) |
           Splitter::demands_exactness(splitter.result(entries), rows_);
  }

  // wgmma needs the whole warpgroup, even a warp that adds exactly. The tensor cores truncate their sums, so the
  // small products go first.
  static __device__ __forceinline__ void start_products(int stage, Parts& high, Parts& low, Products& products) {
    const std::uint32_t planes = ptx::descriptor_start(Stages::of_block().stages + stage);
    const auto add_products = [&](const Parts& a, int plane, bool first) {
#pragma unroll
      for (int eighth = 0; eighth < kEighths; eighth++) {
        const std::uint64_t b = ptx::swizzled_descriptor(planes + (plane * Stages::kPlaneWords + 8 * eighth) / 4);
        ptx::wgmma_tf32(products, a[eighth], b, !first || eighth > 0);
      }
    };
#pragma unroll
    for (int eighth = 0; eighth < kEighths; eighth++) ptx::pin(high[eighth]), ptx::pin(low[eighth]);
    ptx::wgmma_fence();
    add_products(low, 0, true);
    add_products(high, 1, false);
    add_products(high, 0, false);
    ptx::wgmma_commit();
  }

  // Adds a k-tile's exact products, on the FP64 tensor cores.
  __device__ __forceinline__ void add_exactly(int stage, Accumulators& acc) const {
    const int start = Stages::start_of(stage, lane_group(), lane_in_group());
    Entries a;
    read_a(stage, a);
#pragma unroll
    for (int j = 0; j < kCols / 8; j++) {
      if (j % 2 == 0) __syncwarp();  // Keeps the loads from all going first, for which there are no registers.
      const auto b = [&](int k) { return entry_with_high_part(Stages::of_block().high_part(start, 8 * j, k)); };
      double products[4] = {};
#pragma unroll
      for (int e = 0; e < kEighths; e++)
        ptx::mma_f64(products, {a[e][0], a[e][1], a[e][2], a[e][3]}, {b(8 * e), b(8 * e + 4)});
#pragma unroll
      for (int e = 0; e < 4; e++) acc[j][e] += static_cast<float>(products[e]);
    }
  }

  const bool of_rows_;
  const int rows_;  // How many of the warp's rows exist.
  const int cols_;
};

}  // namespace myblas::gpu
