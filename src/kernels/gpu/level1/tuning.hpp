// The tuned sizes of level 1 and of tensors on the GPU.
#pragma once

namespace myblas::gpu {

// A map's block takes one tile and ends: the hardware's scheduler then keeps the accesses in address order.
inline constexpr int kMapThreads = 256;

// A reduction's blocks stay, since each ends with a sum to hand over. Each thread keeps four 16-byte loads in flight.
inline constexpr int kReduceThreads = 512;
inline constexpr int kReduceBlocksPerSm = 2;
inline constexpr int kReduceLoads = 4;

// A transposed tensor passes through shared memory in square tiles whose rows are 256 or 512 bytes where they can be.
inline constexpr int kTileThreads = 256;
template <class T>
inline constexpr int kTileSide = sizeof(T) <= 4 ? 64 : 32;
// With fewer elements along the output's rows, or the input's, a tile is too empty to beat direct accesses.
inline constexpr int kMinTileLength = 8;
inline constexpr int kMinTileWidth = 4;

}  // namespace myblas::gpu
