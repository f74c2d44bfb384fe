// Adds up the sums of the fragment kernel's warps, and blocks, that share a tile's terms, in a fixed order.
#pragma once

#include "kernels/gpu/last_block.cuh"
#include "kernels/gpu/launch.cuh"

namespace myblas::gpu {

// blockIdx.x is the tile, and blockIdx.y the slice of its terms.
struct SharedTerms {
  double* partials = nullptr;
  unsigned* arrivals = nullptr;

  // For every thread of the block. True in the one warp whose sums become those of the whole tile.
  template <int kCount>
  __device__ __forceinline__ bool merge(double (&acc)[kCount], int warp, int warps) const {
    constexpr int kSize = kCount * kWarpSize;
    add_warps(acc, warp, warps);
    if (gridDim.y == 1) return warp == 0;
    double* const own = partials + Index{blockIdx.x} * gridDim.y * kSize + threadIdx.x % kWarpSize;
#pragma unroll
    for (int e = 0; e < kCount; e++) {
      if (warp == 0) own[blockIdx.y * kSize + e * kWarpSize] = acc[e];
      acc[e] = 0;
    }
    if (!last_to_arrive(arrivals + blockIdx.x, gridDim.y)) return false;
#pragma unroll 2
    for (int split = warp; split < gridDim.y; split += warps) {
#pragma unroll
      for (int e = 0; e < kCount; e++) acc[e] += __ldcg(own + split * kSize + e * kWarpSize);
    }
    add_warps(acc, warp, warps);
    return warp == 0;
  }

 private:
  template <int kCount>
  static __device__ __forceinline__ void add_warps(double (&acc)[kCount], int warp, int warps) {
    extern __shared__ double later_warps[];
    const auto place = [](int owner, int e) -> double& {
      return later_warps[((owner - 1) * kCount + e) * kWarpSize + threadIdx.x % kWarpSize];
    };
#pragma unroll
    for (int e = 0; e < kCount; e++) {
      if (warp > 0) place(warp, e) = acc[e];
    }
    __syncthreads();
#pragma unroll 1
    for (int other = 1; warp == 0 && other < warps; other++) {
#pragma unroll
      for (int e = 0; e < kCount; e++) acc[e] += place(other, e);
    }
  }
};

}  // namespace myblas::gpu
