// Named barriers, arrival at another block's mbarrier, and the movement of registers between warpgroups.
#pragma once

#include "kernels/gpu/arch/operands.cuh"

namespace myblas::gpu::ptx {

// Numbered barriers, which warps may reach through different instructions. Number 0 is __syncthreads()'s.
template <int kBarrier>
__device__ __forceinline__ void sync_at(int threads) {
  asm volatile("barrier.sync %0, %1;" ::"n"(kBarrier), "r"(threads) : "memory");
}

template <int kBarrier>
__device__ __forceinline__ void arrive_at(int threads) {
  asm volatile("barrier.arrive %0, %1;" ::"n"(kBarrier), "r"(threads) : "memory");
}

template <int kRegisters>
__device__ __forceinline__ void setmaxnreg_dec() {
  asm volatile("setmaxnreg.dec.sync.aligned.u32 %0;" ::"n"(kRegisters));
}

template <int kRegisters>
__device__ __forceinline__ void setmaxnreg_inc() {
  asm volatile("setmaxnreg.inc.sync.aligned.u32 %0;" ::"n"(kRegisters));
}

// Arrives at the same barrier of another block of the cluster. Unlike cuda::ptx's, it waits for no earlier store.
__device__ __forceinline__ void arrive_in_block(std::uint64_t* barrier, int rank) {
  asm volatile(
      "{ .reg .b32 remote; mapa.shared::cluster.u32 remote, %0, %1; mbarrier.arrive.shared::cluster.b64 _, [remote]; "
      "}" ::"r"(shared_address(barrier)),
      "r"(rank)
      : "memory");
}

}  // namespace myblas::gpu::ptx
