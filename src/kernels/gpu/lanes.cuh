// Exchanges among the lanes of a warp, and their sums in a fixed order.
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

}  // namespace myblas::gpu
