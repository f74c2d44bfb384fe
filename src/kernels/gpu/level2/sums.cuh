// Sums over the threads of a warp or a block, in a fixed order.
#pragma once

#include "core/scalar.hpp"
#include "kernels/gpu/launch.cuh"

namespace myblas::gpu {

template <class T>
__device__ __forceinline__ T from_lane(T value, int lane) {
  if constexpr (kIsComplex<T>) {
    return {from_lane(value.re, lane), from_lane(value.im, lane)};
  } else {
    return __shfl_sync(kWholeWarp, value, lane);
  }
}

template <class T>
__device__ __forceinline__ T from_partner(T value, int lane_bit) {
  if constexpr (kIsComplex<T>) {
    return {from_partner(value.re, lane_bit), from_partner(value.im, lane_bit)};
  } else {
    return __shfl_xor_sync(kWholeWarp, value, lane_bit);
  }
}

// Adds up the lanes whose numbers differ only in the bits from `lowest` up to, but not including, `limit`.
template <class T>
__device__ __forceinline__ T sum_over_lanes(T value, int lowest, int limit) {
  for (int bit = lowest; bit < limit; bit *= 2) value += from_partner(value, bit);
  return value;
}

// Adds up each of kCount values over the warp, with about one exchange a value. Lane l gets the sum of value
// l / (32 / kCount). The values are spoiled.
template <int kCount, int kBit = kWarpSize / 2, class T>
__device__ __forceinline__ T sum_each_over_lanes(T* values) {
  if constexpr (kCount == 1) {
    return sum_over_lanes(values[0], 1, 2 * kBit);
  } else {
    const bool upper = (threadIdx.x & kBit) != 0;
#pragma unroll
    for (int k = 0; k < kCount / 2; ++k) {
      const T low = values[k];
      const T high = values[k + kCount / 2];
      values[k] = (upper ? high : low) + from_partner(upper ? low : high, kBit);
    }
    return sum_each_over_lanes<kCount / 2, kBit / 2>(values);
  }
}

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
