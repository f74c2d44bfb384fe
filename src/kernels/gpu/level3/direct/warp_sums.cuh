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

template <class T>
using Sum = std::conditional_t<kTensorCores, Doubled<T>, T>;

// By its sign bit: an FP64 addition would hold up the tensor cores, which share its pipeline. The zero is one that the
// compiler cannot see, so the result is a value of its own: one that shared a register with x would be copied for each
// use.
__device__ __forceinline__ double negated_if(bool wanted, double x) {
  const int zero = static_cast<int>(blockDim.y - 1);
  return __hiloint2double(__double2hiint(x) ^ (wanted ? INT_MIN : zero), __double2loint(x) ^ zero);
}

// One step of one operand in shared memory, from the warp's first row on.
template <class T>
struct Panel {
  const T* start;
  bool conjugated;

  // As stored.
  __device__ Sum<T> operator()(int row, int k) const {
    struct alignas(sizeof(T)) Aligned {
      T value;
    };
    const Aligned loaded = reinterpret_cast<const Aligned*>(start)[row_start<T>(row) + k];
    return with_precision<Sum<T>>(loaded.value);
  }

  // Later row numbers share no bit with this one.
  __device__ Panel from(int row, int k) const { return {start + row_start<T>(row) + k, conjugated}; }
};

// A thread holds rows lane / 4 + 8 i and columns 2 (lane % 4) + {0, 1} + 8 j, as the tensor cores lay them out. To
// them, 8 complex rows are 16 real ones, and 4 complex terms are 8.
template <class T, int kRows, int kCols>
class WarpSums {
 public:
  __device__ void add_step(Panel<T> a, Panel<T> b) {
    if constexpr (kTensorCores) {
#pragma unroll kUnrolled
      for (int k = 0; k < kStepDepth<T>; k += 8 / kParts) {
        add_on_tensor_cores(a.from(group(), k + member()), b.from(group(), k + member()));
      }
    } else {
#pragma unroll 4
      for (int k = 0; k < kStepDepth<T>; k++) add_one_term(a.from(group(), k), b.from(2 * member(), k));
    }
  }

  __device__ bool any_nan() const {
    bool found = false;
    for_each([&](int i, int j) { found |= get(i, j) != get(i, j); });
    return found;
  }

  __device__ void store(Sum<T>* corner, int row_pitch, int col_pitch) const {
    // Hidden, or every address would be worked out before the sums, and spilled.
    asm volatile("" : "+r"(row_pitch), "+r"(col_pitch));
    Sum<T>* first = corner + group() * row_pitch + 2 * member() * col_pitch;
    for_each([&](int i, int j) { first[8 * i * row_pitch + col(j) * col_pitch] = get(i, j); });
  }

 private:
  static constexpr int kParts = kIsComplex<T> ? 2 : 1;
  static constexpr int kRowsAtOnce = 16 / kParts;
  // Unrolled, the large tile's loop would load more operands ahead than there are registers for.
  static constexpr int kUnrolled = kRows * kCols * kParts > 32 * 32 ? 1 : kStepDepth<T>;

  static __device__ int group() { return threadIdx.x % kWarpSize / 4; }
  static __device__ int member() { return threadIdx.x % 4; }
  static __device__ int col(int j) { return j / 2 * 8 + j % 2; }

  template <class Visit>
  static __device__ __forceinline__ void for_each(Visit visit) {
#pragma unroll
    for (int e = 0; e < kRows / 8 * kCols / 4; e++) visit(e / (kCols / 4), e % (kCols / 4));
  }

  template <class Sums>
  static __device__ auto& part(Sums& sums, int real_row, int j) {
    return sums[real_row / 2][j / 2][real_row % 2 * 2 + j % 2];
  }
  __device__ Sum<T> get(int i, int j) const {
    if constexpr (kIsComplex<T>) {
      return {part(sums_, 2 * i, j), part(sums_, 2 * i + 1, j)};
    } else {
      return part(sums_, i, j);
    }
  }

  __device__ void add_one_term(Panel<T> a, Panel<T> b) {
    for_each([&](int i, int j) {
      const Sum<T> sum =
          multiply_add(conjugate_if(a.conjugated, a(8 * i, 0)), conjugate_if(b.conjugated, b(col(j), 0)), get(i, j));
      part(sums_, kParts * i, j) = real_part(sum);
      if constexpr (kIsComplex<T>) part(sums_, 2 * i + 1, j) = sum.im;
    });
  }

  __device__ void add_on_tensor_cores(Panel<T> a, Panel<T> b) {
    double y[kCols / 8][2];
#pragma unroll
    for (int j = 0; j < kCols / 8; j++) {
      if constexpr (kIsComplex<T>) {
        const ComplexDouble entry = b(8 * j, 0);
        y[j][0] = entry.re, y[j][1] = entry.im;
      } else {
        y[j][0] = b(8 * j, 0), y[j][1] = b(8 * j, 4);
      }
    }
#pragma unroll
    for (int i = 0; i < kRows / kRowsAtOnce; i++) {
      double x[4];
      if constexpr (kIsComplex<T>) {
        // The matrix [re -im; im re], with both conjugations folded in.
        const ComplexDouble entry = a(8 * i, 0);
        x[0] = negated_if(false, entry.re), x[1] = negated_if(a.conjugated, entry.im);
        x[2] = negated_if(a.conjugated == b.conjugated, entry.im), x[3] = negated_if(b.conjugated, entry.re);
      } else {
        x[0] = a(16 * i, 0), x[1] = a(16 * i + 8, 0), x[2] = a(16 * i, 4), x[3] = a(16 * i + 8, 4);
      }
#pragma unroll
      for (int j = 0; j < kCols / 8; j++) ptx::multiply_f64(sums_[i][j], x, y[j]);
    }
  }

  Real<Sum<T>> sums_[kRows / kRowsAtOnce][kCols / 8][4] = {};
};

}  // namespace myblas::gpu::direct
