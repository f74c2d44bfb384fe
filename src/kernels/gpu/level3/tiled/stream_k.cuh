// A last round of tiles would leave some of the stream kernel's blocks idle. Its steps are instead laid end to end and
// cut evenly, so that a block has pieces of a few tiles. Whoever finishes a tile last adds up its pieces.
#pragma once

#include <array>
#include <bit>
#include <cuda/atomic>

#include "kernels/gpu/launch.cuh"

namespace myblas::gpu {

inline constexpr unsigned kMaxPieces = 3;  // For a block.

struct SharedTiles {
  unsigned first;        // Their place among all tiles, a multiple of the number of blocks.
  unsigned k_tiles = 1;  // Of a tile.
  unsigned quota = 0;    // Steps for each block. 0 where no tile is shared.
  uint4* pieces = nullptr;
  unsigned* arrivals = nullptr;  // For each summing warp of each shared tile.

  // The number among the shared tiles of the one that holds this block's piece.
  __device__ unsigned tile_of(unsigned piece) const { return blockIdx.x * quota / k_tiles + piece; }
  __device__ Range k_tiles_of(unsigned tile) const {
    const Index begin = Index{blockIdx.x} * quota - Index{tile} * k_tiles;
    return Range{begin, begin + quota}.clipped_to({0, k_tiles});
  }

  // For a summing warp. True in one block, where the sums become those of the whole tile, added in the terms' order.
  template <int kWarps, class Value, int kCount>
  __device__ __forceinline__ bool merge(unsigned tile, Value (&acc)[kCount]) const {
    using Values = std::array<Value, sizeof(uint4) / sizeof(Value)>;
    constexpr int kEach = Values{}.size();
    const unsigned lane = threadIdx.x % kWarpSize;
    const unsigned warp = threadIdx.x / kWarpSize;
    const unsigned last_block = (tile * k_tiles + k_tiles - 1) / quota;
    unsigned block = tile * k_tiles / quota;
    const unsigned others = last_block - block;
    if (others == 0) return true;
    const auto piece_of = [&](unsigned owner) {
      return pieces + ((owner + tile) * kWarps + warp) * (kCount / kEach * kWarpSize) + lane;
    };
    unsigned& arrived = arrivals[tile * kWarps + warp];
    const cuda::atomic_ref<unsigned, cuda::thread_scope_device> counter(arrived);

    // A tile's first piece is its block's last, so it is usually the last to finish, and need not be stored.
    if (blockIdx.x == block && __all_sync(kWholeWarp, counter.load(cuda::memory_order_acquire) == others)) {
      if (lane == 0) counter.store(0, cuda::memory_order_relaxed);
      block++;
    } else {
#pragma unroll
      for (int e = 0; e < kCount; e += kEach) {
        Values values;
#pragma unroll
        for (int i = 0; i < kEach; i++) values[i] = acc[e + i], acc[e + i] = Value(-0.0);
        __stcg(piece_of(blockIdx.x) + e / kEach * kWarpSize, std::bit_cast<uint4>(values));
      }
      __threadfence();
      __syncwarp();
      if (!__any_sync(kWholeWarp, lane == 0 && atomicInc(&arrived, others) == others)) return false;
      __threadfence();
    }
#pragma unroll 1
    for (; block <= last_block; block++) {
#pragma unroll
      for (int e = 0; e < kCount; e += kEach) {
        const auto values = std::bit_cast<Values>(__ldcg(piece_of(block) + e / kEach * kWarpSize));
#pragma unroll
        for (int i = 0; i < kEach; i++) acc[e + i] += values[i];
      }
    }
    return true;
  }
};

}  // namespace myblas::gpu
