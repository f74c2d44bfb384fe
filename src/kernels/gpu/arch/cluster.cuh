// Hopper's thread block clusters. Elsewhere a block is a cluster of one.
#pragma once

#include <cooperative_groups.h>

#include "kernels/gpu/arch/barriers.cuh"

namespace myblas::gpu {

struct Cluster {
#if __CUDA_ARCH__ == 900
  static __device__ int size() { return cooperative_groups::cluster_group::num_blocks(); }
  static __device__ int rank() { return cooperative_groups::cluster_group::block_rank(); }
  static __device__ unsigned index() { return __clusterIdx().x; }

  template <class V>
  static __device__ const V* of_peer(const V* own, int rank) {
    return cooperative_groups::cluster_group::map_shared_rank(own, rank);
  }

  // Lets the peers read what this block wrote to its own shared memory. An ordinary cluster barrier would also wait for
  // every store to global memory.
  static __device__ void arrive() {
    ptx::fence_release_shared();
    ptx::cluster_arrive_relaxed();
  }
  static __device__ void wait() { ptx::cluster_wait(); }
#else
  static __device__ int size() { return 1; }
  static __device__ int rank() { return 0; }
  static __device__ unsigned index() { return blockIdx.x; }

  template <class V>
  static __device__ const V* of_peer(const V* own, int /*rank*/) {
    return own;
  }

  static __device__ void arrive() {}
  static __device__ void wait() { __syncthreads(); }
#endif

  static __device__ void sync() {
    __syncthreads();
    if (size() == 1) return;
    arrive();
    wait();
  }
};

}  // namespace myblas::gpu
