// One warp solves a lower triangle of a few groups of 32 unknowns. This is the serial part of a solve, so its latency
// is what counts.
#pragma once

#include "kernels/gpu/lanes.cuh"

namespace myblas::gpu {

template <class T>
__device__ __forceinline__ bool all_finite(T of_lane) {
  return __all_sync(kWholeWarp, of_lane - of_lane == T(0));
}

// 32 by 32 entries in shared memory, laid out so that each lane reads 16 bytes of its row at once.
template <class T>
struct alignas(16) SharedTile {
  static constexpr int kRun = 16 / sizeof(T);
  struct alignas(16) Run {
    T entries[kRun];
  };
  Run runs[kWarpSize / kRun][kWarpSize];

  __device__ T& operator()(int row, int column) { return runs[column / kRun][row].entries[column % kRun]; }

  // The entries of a row from column `part` * kCount on.
  template <int kCount>
  __device__ __forceinline__ void read(int row, int part, T (&entries)[kCount]) const {
#pragma unroll
    for (int k = 0; k < kCount / kRun; ++k) {
      const Run run = runs[part * (kCount / kRun) + k][row];
#pragma unroll
      for (int e = 0; e < kRun; ++e) entries[k * kRun + e] = run.entries[e];
    }
  }
};

// A reciprocal in two parts. A product with it is as good as a division, at a fraction of the latency.
template <class T>
struct alignas(sizeof(T) == 4 ? 8 : 16) Reciprocal {
  T high;
  T low;

  static __device__ Reciprocal of(T value) {
    const T high = T(1) / value;
    return {high, multiply_add(-high, value, T(1)) * high};
  }
  __device__ __forceinline__ T times(T value) const { return multiply_add(value, high, value * low); }
};

// It lies in shared memory. A lane stands for one row of each group.
template <class T, int kGroups>
class SharedTriangle {
 public:
  // What remains of the right sides: of the group that is being solved, then of those after it.
  struct Rests {
    T of[kGroups];

    __device__ __forceinline__ void advance() {
#pragma unroll
      for (int later = 1; later < kGroups; ++later) of[later - 1] = of[later];
    }
  };

  // It must hold 0 on and above the diagonal, and outside the band.
  __device__ SharedTile<T>& tile(int row, int column) { return tiles_[row * (row + 1) / 2 + column]; }

  __device__ void set_diagonal(int group, T entry) {
    diagonal_[group][threadIdx.x % kWarpSize] = entry;
    reciprocals_[group][threadIdx.x % kWarpSize] = Reciprocal<T>::of(entry);
  }

  // Returns this lane's unknown of the group, and moves `rests` on to the next. `reach` is the band's width, and
  // `left` counts the unknowns from this group on.
  __device__ __forceinline__ T solve(int group, Rests& rests, Index reach, bool unit, Index left) {
    if (left <= kFewUnknowns) return solve_any(group, rests, reach, unit, left);
    const Rests before = rests;
    T solved = unit ? solve_finite<true>(group, rests) : solve_finite<false>(group, rests);
    if (!all_finite(solved)) solved = solve_any(group, rests = before, reach, unit, kWarpSize);
    rests.advance();
    return solved;
  }

 private:
  // An exchange between lanes takes as long as six multiplications, so every lane works out this many unknowns itself.
  static constexpr int kAtOnce = 4;
  static constexpr int kFewUnknowns = 10;  // One by one, these take less time than a whole group.

  // Past the last group it repeats a tile, for rests that nobody uses: that is faster than a branch.
  __device__ SharedTile<T>& tile_below(int group, int later) { return tile(min(group + later, kGroups - 1), group); }

  // Right if all that it returns is finite.
  template <bool kUnit>
  __device__ __forceinline__ T solve_finite(int group, Rests& rests) {
    const int lane = threadIdx.x % kWarpSize;
    T solved = 0;
#pragma unroll(kIsComplex <T> ? 4 : kWarpSize / kAtOnce)
    for (int part = 0; part < kWarpSize / kAtOnce; ++part) {
      const int first = part * kAtOnce;
      T x[kAtOnce];
      T corner[kAtOnce][kAtOnce];
      T own[kGroups][kAtOnce];
#pragma unroll
      for (int k = 0; k < kAtOnce; ++k) {
        x[k] = from_lane(rests.of[0], first + k);
        tile(group, group).read(first + k, part, corner[k]);
      }
#pragma unroll
      for (int later = 0; later < kGroups; ++later) tile_below(group, later).read(lane, part, own[later]);
#pragma unroll
      for (int k = 0; k < kAtOnce; ++k) {
        if constexpr (!kUnit) x[k] = Reciprocal<T>(reciprocals_[group][first + k]).times(x[k]);
#pragma unroll
        for (int next = k + 1; next < kAtOnce; ++next) x[next] = multiply_add(-corner[next][k], x[k], x[next]);
#pragma unroll
        for (int later = 0; later < kGroups; ++later)
          rests.of[later] = multiply_add(-own[later][k], x[k], rests.of[later]);
        if (lane == first + k) solved = x[k];
      }
    }
    return solved;
  }

  __device__ __forceinline__ T solve_any(int group, Rests& rests, Index reach, bool unit, int unknowns) {
    const int lane = threadIdx.x % kWarpSize;
#pragma unroll 1
    for (int column = 0; column < unknowns; ++column) {
      if (lane == column && !unit) rests.of[0] = rests.of[0] / diagonal_[group][column];
      const T x = from_lane(rests.of[0], column);
#pragma unroll
      for (int later = 0; later < kGroups; ++later) {
        const int depth = later * kWarpSize + lane - column;
        if (depth > 0 && depth <= reach)
          rests.of[later] = multiply_add(-tile_below(group, later)(lane, column), x, rests.of[later]);
      }
    }
    return rests.of[0];
  }

  SharedTile<T> tiles_[kGroups * (kGroups + 1) / 2];
  Reciprocal<T> reciprocals_[kGroups][kWarpSize];
  T diagonal_[kGroups][kWarpSize];
};

}  // namespace myblas::gpu
