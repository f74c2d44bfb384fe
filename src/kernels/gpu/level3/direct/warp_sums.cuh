// One warp's part of a tile: its sums, and the two ways of adding a step's terms to them.
#pragma once

#include "kernels/gpu/launch.cuh"
#include "kernels/gpu/level3/direct/tiles.hpp"
#include "kernels/gpu/level3/ptx.cuh"
#include "kernels/gpu/level3/store_row.cuh"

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

template <class T>
struct PanelPair {
  Panel<T> a;
  Panel<T> b;
};

// A thread holds rows lane / 4 + 8 i and columns 2 (lane % 4) + {0, 1} + 8 j, as the tensor cores lay them out. To
// them, 8 complex rows are 16 real ones, and 4 complex terms are 8.
template <class T, int kRows, int kCols>
class WarpSums {
 public:
  // Adds the next steps of the ring. panels(stage) gives the pair of A's and B's.
  template <class Ring, class Panels>
  __device__ __forceinline__ void add_steps(Ring& ring, int steps, Panels panels) {
    if constexpr (kTensorCores) {
      if (steps > 0) add_on_tensor_cores(ring, steps, panels);
    } else {
#pragma unroll 1
      for (; steps > 0; steps--, ring.advance()) {
        ring.await_filled();
        const auto [a, b] = panels(ring.stage());
#pragma unroll 4
        for (int k = 0; k < kStepDepth<T>; k++) add_one_term(a.from(group(), k), b.from(2 * member(), k));
        ring.mark_emptied();
      }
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

  // Straight to the warp's part of C. An access by the warp is eight entries down each of four columns.
  __device__ __forceinline__ void finish(const TileOutput<T>& output) const {
    if (output.is_whole(kRows, kCols)) {
      output.reads_previous() ? finish<true, true>(output) : finish<true, false>(output);
    } else {
      output.reads_previous() ? finish<false, true>(output) : finish<false, false>(output);
    }
  }

 private:
  static constexpr int kParts = kIsComplex<T> ? 2 : 1;
  static constexpr int kRowsAtOnce = 16 / kParts;
  static constexpr int kTermsAtOnce = 8 / kParts;

  // A thread's share of the operands for kTermsAtOnce terms.
  struct Fragments {
    double a[kRows / kRowsAtOnce][4 / kParts];
    double b[kCols / 8][2];
  };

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

  template <bool kWhole, bool kReadsPrevious>
  __device__ __forceinline__ void finish(const TileOutput<T>& part_of_c) const {
    constexpr int kDown = kRows / 8;
    constexpr int kAtOnce = std::min<int>(kCols / 4, 16 / kParts / kDown);
    const TileOutput<T> output = part_of_c.template from<kWhole>(group(), 2 * member());
#pragma unroll
    for (int first = 0; first < kCols / 4; first += kAtOnce) {
      const auto for_these = [&](auto visit) {
#pragma unroll
        for (int j = first; j < first + kAtOnce; j++) {
          const int2 rows = output.transposed().template from<kWhole>(col(j), 0).held_columns();
          const unsigned count = max(rows.y - rows.x, 0);
          T* entry = &output.at(0, col(j));
          __builtin_assume(__isGlobal(entry));
#pragma unroll
          for (int i = 0; i < kDown; i++) {
            visit(i, j, kWhole ? entry[8 * i] : *entry, kWhole || static_cast<unsigned>(8 * i - rows.x) < count);
            if constexpr (!kWhole) advance(entry, &output.at(8, 0) - &output.at(0, 0));
          }
        }
      };
      T previous[kAtOnce][kDown] = {};
      if constexpr (kReadsPrevious) {
        for_these([&](int i, int j, const T& entry, bool held) {
          if (held) previous[j - first][i] = entry;
        });
      }
      for_these([&](int i, int j, T& entry, bool held) {
        const T result = output.finished(8 * i, col(j), get(i, j), previous[j - first][i]);
        if (held) entry = result;
      });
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

  template <int kCount>
  static __device__ __forceinline__ void fetch(double (&fragment)[kCount], Panel<T> panel, int row) {
    if constexpr (kIsComplex<T>) {
      const ComplexDouble entry = panel(row, 0);
      fragment[0] = entry.re, fragment[1] = entry.im;
    } else {
#pragma unroll
      for (int e = 0; e < kCount; e++) fragment[e] = panel(row + e % (kCount / 2) * 8, e / (kCount / 2) * 4);
    }
  }

  // Each fragment gives way to that for the terms from `k` on as soon as its last product has been issued, so the
  // tensor cores never wait for shared memory, and no register is spent on that.
  template <bool kAdds, bool kFetches>
  __device__ __forceinline__ void add_and_fetch(Fragments& held, const PanelPair<T>& panels, int k) {
    const Panel<T> a = panels.a.from(group(), k + member());
    const Panel<T> b = panels.b.from(group(), k + member());
    constexpr int kDown = kRows / kRowsAtOnce;
#pragma unroll
    for (int i = 0; i < kDown; i++) {
      double x[4];
      if constexpr (kAdds && kIsComplex<T>) {
        // The matrix [re -im; im re], with both conjugations folded in.
        const auto [re, im] = held.a[i];
        x[0] = negated_if(false, re), x[1] = negated_if(a.conjugated, im);
        x[2] = negated_if(a.conjugated == b.conjugated, im), x[3] = negated_if(b.conjugated, re);
      } else if constexpr (kAdds) {
        memcpy(x, held.a[i], sizeof(x));
      }
#pragma unroll
      for (int j = 0; j < kCols / 8; j++) {
        if constexpr (kAdds) ptx::multiply_f64(sums_[i][j], x, held.b[j]);
        if (kFetches && i == kDown - 1) fetch(held.b[j], b, 8 * j);
      }
      if constexpr (kFetches) fetch(held.a[i], a, kRowsAtOnce * i);
    }
  }

  template <class Ring, class Panels>
  __device__ __forceinline__ void add_on_tensor_cores(Ring& ring, int steps, Panels panels) {
    Fragments held;
    ring.await_filled();
    PanelPair<T> step = panels(ring.stage());
    add_and_fetch<false, true>(held, step, 0);
#pragma unroll 1
    while (true) {
#pragma unroll
      for (int k = kTermsAtOnce; k < kStepDepth<T>; k += kTermsAtOnce) add_and_fetch<true, true>(held, step, k);
      ring.mark_emptied();
      ring.advance();
      if (--steps == 0) return add_and_fetch<true, false>(held, step, 0);
      ring.await_filled();
      step = panels(ring.stage());
      add_and_fetch<true, true>(held, step, 0);
    }
  }

  Real<Sum<T>> sums_[kRows / kRowsAtOnce][kCols / 8][4] = {};
};

}  // namespace myblas::gpu::direct
