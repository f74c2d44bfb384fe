// One warp's part of a tile: its sums, and the two ways of adding a step's terms to them.
#pragma once

#include "kernels/gpu/launch.cuh"
#include "kernels/gpu/level3/direct/tiles.hpp"
#include "kernels/gpu/level3/ptx.cuh"
#include "kernels/gpu/level3/tile_output.cuh"

namespace myblas::gpu::direct {

// Hopper's FP64 tensor cores are as fast as its FP32 units and far easier to keep busy, so there single precision is
// summed in double too. Most other GPUs have little FP64 hardware.
#if __CUDA_ARCH__ >= 900
inline constexpr bool kTensorCores = true;
#else
inline constexpr bool kTensorCores = false;
#endif

#ifndef VARIANT
#define VARIANT 0
#endif
template <class T>
using Sum = std::conditional_t<kTensorCores, Doubled<T>, T>;

// By its sign bit: an FP64 addition would hold up the tensor cores, which share its pipeline.
__device__ __forceinline__ double negated_if(bool wanted, double x) {
  return __hiloint2double(__double2hiint(x) ^ static_cast<int>(unsigned{wanted} << 31), __double2loint(x));
}
__device__ __forceinline__ float negated_if(bool wanted, float x) { return wanted ? -x : x; }

// One step of one operand in shared memory, from the warp's first row on.
template <class T>
struct Panel {
  const T* start;
  bool conjugated;

  __device__ Sum<T> operator[](int offset) const {
    struct alignas(sizeof(T)) Aligned {
      T value;
    };
    const Aligned loaded = reinterpret_cast<const Aligned*>(start)[offset];
    Sum<T> value = with_precision<Sum<T>>(loaded.value);
    if constexpr (kIsComplex<T>) value.im = negated_if(conjugated, value.im);
    return value;
  }
};

// A thread holds rows lane / 4 + 8 i and columns 2 (lane % 4) + {0, 1} + 8 j, as the tensor cores lay them out.
template <class T, int kRows, int kCols>
class WarpSums {
 public:
  __device__ void add_step(Panel<T> a, Panel<T> b) {
    if constexpr (kTensorCores) {
      a.start += row_start<T>(group()) + member();
      b.start += row_start<T>(group()) + member();
#pragma unroll kUnrolled
      for (int k = 0; k < kStepDepth<T>; k += kTermsAtOnce) add_on_tensor_cores(a, b, k);
    } else {
      a.start += row_start<T>(group());
      b.start += row_start<T>(2 * member());
#pragma unroll 4
      for (int k = 0; k < kStepDepth<T>; k++) add_one_term(a, b, k);
    }
  }

  __device__ bool any_nan() const {
    bool found = false;
    for_each([&](int i, int j) { found |= get(i, j) != get(i, j); });
    return found;
  }

  __device__ void store(Sum<T>* corner, int pitch) const {
    for_each([&](int i, int j) { corner[col(j) * pitch + row(i)] = get(i, j); });
  }

 private:
  using Part = Real<Sum<T>>;
  static constexpr int kParts = kIsComplex<T> ? 2 : 1;
  // Fewer terms an instruction need fewer registers for the operands.
  static constexpr int kTermsAtOnce = kIsComplex<T> || VARIANT ? 4 : 8;
  // Unrolled, the large tile's loop would load more operands ahead than there are registers for.
  static constexpr int kUnrolled = kRows * kCols * kParts > 32 * 32 && !VARIANT ? 1 : kStepDepth<T>;

  static __device__ int group() { return threadIdx.x % kWarpSize / 4; }
  static __device__ int member() { return threadIdx.x % 4; }
  static __device__ int row(int i) { return group() + 8 * i; }
  static __device__ int col(int j) { return 2 * member() + j / 2 * 8 + j % 2; }

  template <class Visit>
  static __device__ __forceinline__ void for_each(Visit visit) {
#pragma unroll
    for (int i = 0; i < kRows / 8; i++) {
#pragma unroll
      for (int j = 0; j < kCols / 4; j++) visit(i, j);
    }
  }

  __device__ Sum<T> get(int i, int j) const {
    const auto& parts = sums_[i / 2][j / 2];
    if constexpr (kIsComplex<T>) {
      return {parts[0][i % 2 * 2 + j % 2], parts[1][i % 2 * 2 + j % 2]};
    } else {
      return parts[0][i % 2 * 2 + j % 2];
    }
  }
  __device__ void set(int i, int j, Sum<T> value) { scatter(value, sums_[i / 2][j / 2], i % 2 * 2 + j % 2); }

  template <int kCount>
  static __device__ void scatter(Sum<T> value, Part (&parts)[kParts][kCount], int index) {
    parts[0][index] = real_part(value);
    if constexpr (kIsComplex<T>) parts[1][index] = value.im;
  }

  __device__ void add_one_term(Panel<T> a, Panel<T> b, int k) {
    for_each([&](int i, int j) {
      set(i, j, multiply_add(a[row_start<T>(8 * i) + k], b[row_start<T>(j / 2 * 8 + j % 2) + k], get(i, j)));
    });
  }

  __device__ void add_on_tensor_cores(Panel<T> a, Panel<T> b, int k) {
    constexpr int kQuads = kTermsAtOnce / 4;
    Part y[kCols / 8][kParts][kQuads];
#pragma unroll
    for (int e = 0; e < kCols / 8 * kQuads; e++) {
      scatter(b[row_start<T>(e / kQuads * 8) + k + e % kQuads * 4], y[e / kQuads], e % kQuads);
    }
#pragma unroll
    for (int i = 0; i < kRows / 16; i++) {
      Part x[kParts][2 * kQuads];
#pragma unroll
      for (int e = 0; e < 2 * kQuads; e++) scatter(a[row_start<T>(16 * i + e % 2 * 8) + k + e / 2 * 4], x, e);
      const auto add = [&](int to_part, int x_part, int y_part) {
#pragma unroll
        for (int j = 0; j < kCols / 8; j++) ptx::multiply_f64(sums_[i][j][to_part], x[x_part], y[j][y_part]);
      };
      add(0, 0, 0);
      if constexpr (kIsComplex<T>) {
        add(1, 0, 1);
        add(1, 1, 0);
        for (Part& part : x[1]) part = negated_if(true, part);
        add(0, 1, 1);
      }
    }
  }

  Part sums_[kRows / 16][kCols / 8][kParts][4] = {};
};

}  // namespace myblas::gpu::direct
