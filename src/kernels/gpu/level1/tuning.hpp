// The tuned sizes of level 1 on the GPU.
#pragma once

namespace myblas::gpu {

// A map's block takes one tile and ends: the hardware's scheduler then keeps the accesses in address order.
inline constexpr int kMapThreads = 256;

// A reduction's blocks stay, since each ends with a sum to hand over. Each thread keeps four 16-byte loads in flight.
inline constexpr int kReduceThreads = 512;
inline constexpr int kReduceBlocksPerMultiprocessor = 2;
inline constexpr int kReduceLoads = 4;

}  // namespace myblas::gpu
