// Adds up the sums of the fragment kernel's warps, and blocks, that share a tile's terms, in a fixed order.
#pragma once

#include "kernels/gpu/last_block.cuh"
#include "kernels/gpu/launch.cuh"

namespace myblas::gpu::direct {

// blockIdx.x is the tile, and blockIdx.y the slice of its terms.
struct SharedTerms {
  double* partials = nullptr;
  unsigned* arrivals = nullptr;

  // For every thread of the block. True in the one warp whose sums become those of the whole tile.
  template <int kCount>
  __device__ __forceinline__ bool merge(double (&sums)[kCount], int warp, int warps) const {
    constexpr int kSize = kCount * kWarpSize;
    add_warps(sums, warp, warps);
    if (gridDim.y == 1) return warp == 0;
    double* const own = partials + Index{blockIdx.x} * gridDim.y * kSize + threadIdx.x % kWarpSize;
#pragma unroll
    for (int e = 0; e < kCount; e++) {
      if (warp == 0) own[blockIdx.y * kSize + e * kWarpSize] = sums[e];
      sums[e] = 0;
    }
    if (!last_to_arrive(arrivals + blockIdx.x, gridDim.y)) return false;
#pragma unroll 2
    for (int slice = warp; slice < gridDim.y; slice += warps) {
#pragma unroll
      for (int e = 0; e < kCount; e++) sums[e] += __ldcg(own + slice * kSize + e * kWarpSize);
    }
    add_warps(sums, warp, warps);
    return warp == 0;
  }

 private:
  template <int kCount>
  static __device__ __forceinline__ void add_warps(double (&sums)[kCount], int warp, int warps) {
    extern __shared__ double later_warps[];
    const auto place = [](int owner, int e) -> double& {
      return later_warps[((owner - 1) * kCount + e) * kWarpSize + threadIdx.x % kWarpSize];
    };
#pragma unroll
    for (int e = 0; e < kCount; e++) {
      if (warp > 0) place(warp, e) = sums[e];
    }
    __syncthreads();
#pragma unroll 1
    for (int other = 1; warp == 0 && other < warps; other++) {
#pragma unroll
      for (int e = 0; e < kCount; e++) sums[e] += place(other, e);
    }
  }
};

}  // namespace myblas::gpu::direct
