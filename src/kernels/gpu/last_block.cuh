// Lets one block finish what several have prepared, within one launch.
#pragma once

namespace myblas::gpu {

// True in the last of `count` blocks to get here, which then sees what the others wrote before.
__device__ __forceinline__ bool last_to_arrive(unsigned* arrivals, unsigned count) {
  __syncthreads();
  bool last = false;
  if (threadIdx.x == 0) {
    __threadfence();
    last = atomicInc(arrivals, count - 1) == count - 1;
    if (last) __threadfence();
  }
  return __syncthreads_or(last);
}

}  // namespace myblas::gpu
