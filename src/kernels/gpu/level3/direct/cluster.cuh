// Hopper's thread block clusters. Elsewhere a block is a cluster of one.
#pragma once

#include <cooperative_groups.h>

namespace myblas::gpu::direct {

struct Cluster {
#if __CUDA_ARCH__ >= 900
  static __device__ int size() { return cooperative_groups::cluster_group::num_blocks(); }
  static __device__ int rank() { return cooperative_groups::cluster_group::block_rank(); }
  static __device__ unsigned index() { return __clusterIdx().x; }
  static __device__ void sync() { size() > 1 ? cooperative_groups::cluster_group::sync() : __syncthreads(); }
  template <class V>
  static __device__ V* of_peer(V* own, int rank) {
    return cooperative_groups::cluster_group::map_shared_rank(own, rank);
  }
#else
  static __device__ int size() { return 1; }
  static __device__ int rank() { return 0; }
  static __device__ unsigned index() { return blockIdx.x; }
  static __device__ void sync() { __syncthreads(); }
  template <class V>
  static __device__ V* of_peer(V* own, int /*rank*/) {
    return own;
  }
#endif
};

}  // namespace myblas::gpu::direct
