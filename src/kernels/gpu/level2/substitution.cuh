// One warp solves a lower triangle of order 32. This is the serial part of a solve, so its latency is what counts.
#pragma once

#include "kernels/gpu/level2/sums.cuh"

namespace myblas::gpu {

// It lies in shared memory. A lane stands for a row.
template <class T>
struct SmallTriangle {
  T columns[kWarpSize][kWarpSize + 1];  // 0 on and above the diagonal, and outside the band.
  T diagonal[kWarpSize];
  T reciprocal[kWarpSize];

  // `reach` is the number of diagonals below the main one.
  __device__ __forceinline__ T solve(T right_side, Index reach, bool unit) const {
    const T quick = solve_finite(right_side);
    return __all_sync(kWholeWarp, quick - quick == T(0)) ? quick : solve_any(right_side, reach, unit);
  }

 private:
  // An exchange between lanes takes as long as six multiplications, so every lane works out this many unknowns at once.
  static constexpr int kAtOnce = 4;

  // One Newton step makes a product with the reciprocal as good as a division, at a fraction of its latency.
  __device__ __forceinline__ T divide(T value, int row) const {
    const T estimate = value * reciprocal[row];
    return multiply_add(multiply_add(-estimate, diagonal[row], value), reciprocal[row], estimate);
  }

  // Right if all that it returns is finite.
  __device__ __forceinline__ T solve_finite(T rest) const {
    const int lane = threadIdx.x % kWarpSize;
    T result = 0;
#pragma unroll(kIsComplex <T> ? 2 : kWarpSize / kAtOnce)
    for (int first = 0; first < kWarpSize; first += kAtOnce) {
      T x[kAtOnce];
#pragma unroll
      for (int k = 0; k < kAtOnce; ++k) x[k] = from_lane(rest, first + k);
#pragma unroll
      for (int k = 0; k < kAtOnce; ++k) {
        x[k] = divide(x[k], first + k);
#pragma unroll
        for (int later = k + 1; later < kAtOnce; ++later)
          x[later] = multiply_add(-columns[first + k][first + later], x[k], x[later]);
        rest = multiply_add(-columns[first + k][lane], x[k], rest);
        if (lane == first + k) result = x[k];
      }
    }
    return result;
  }

  __device__ __noinline__ T solve_any(T rest, Index reach, bool unit) const {
    const int lane = threadIdx.x % kWarpSize;
#pragma unroll 1
    for (int row = 0; row < kWarpSize; ++row) {
      if (lane == row && !unit) rest = rest / diagonal[row];
      const T x = from_lane(rest, row);
      if (lane > row && lane - row <= reach) rest = multiply_add(-columns[row][lane], x, rest);
    }
    return rest;
  }
};

}  // namespace myblas::gpu
