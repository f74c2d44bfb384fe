// Sums over teams of a block's threads, in a fixed order.
#pragma once

#include "kernels/gpu/lanes.cuh"

namespace myblas::gpu {

// A block's threads as equal teams, one for each output. Whichever of the two lies along a column of the matrix,
// outputs or members, varies fastest over the threads.
struct Teams {
  int log_outputs;
  int log_size;
  bool outputs_adjacent;

  __device__ int outputs() const { return 1 << log_outputs; }
  __device__ int size() const { return 1 << log_size; }
  __device__ int output() const { return outputs_adjacent ? threadIdx.x & (outputs() - 1) : threadIdx.x >> log_size; }
  __device__ int member() const { return outputs_adjacent ? threadIdx.x >> log_outputs : threadIdx.x & (size() - 1); }

  // Every thread brings its share, and thread t below outputs() gets the sum of team t. `shared` holds a T a thread.
  template <class T>
  __device__ T sum(T share, T* shared) const {
    if (log_size == 0) return share;
    constexpr int kLogWarp = 5;
    const int log_in_warp = outputs_adjacent ? max(kLogWarp - log_outputs, 0) : min(log_size, kLogWarp);
    const int lowest = outputs_adjacent ? outputs() : 1;
    share = sum_over_lanes(share, lowest, lowest << log_in_warp);
    if ((member() & ((1 << log_in_warp) - 1)) == 0) shared[(member() >> log_in_warp << log_outputs) + output()] = share;
    __syncthreads();
    T total = 0;
    if (threadIdx.x < outputs()) {
#pragma unroll 4
      for (int warp = 0; warp < size() >> log_in_warp; ++warp) total += shared[(warp << log_outputs) + threadIdx.x];
    }
    __syncthreads();
    return total;
  }
};

}  // namespace myblas::gpu
