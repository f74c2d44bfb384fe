// A tensor function on a block of two loops, column by column.
#if defined(MYBLAS_KERNELS_CPU_TENSOR_COLUMNS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef MYBLAS_KERNELS_CPU_TENSOR_COLUMNS_INL
#undef MYBLAS_KERNELS_CPU_TENSOR_COLUMNS_INL
#else
#define MYBLAS_KERNELS_CPU_TENSOR_COLUMNS_INL
#endif

#include <algorithm>

#include "core/tensor_problems.hpp"
#include "kernels/cpu/gather-inl.hpp"
#include "kernels/cpu/vectors-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace myblas::cpu::HWY_NAMESPACE {

// The functions that the compiler vectorizes badly, on whole vectors.
template <class T>
requires kIsHalf<T> HWY_INLINE Vector<T> on_vectors(const Add<T>& /*add*/, Vector<float> a, Vector<float> b) {
  return hn::Add(a, b);
}
template <class T>
requires(!std::is_integral_v<T>) HWY_INLINE Vector<T> on_vectors(const Maximum<T>& /*maximum*/, Vector<T> a,
                                                                 Vector<T> b) {
  return hn::IfThenElse(hn::Or(hn::IsNaN(a), hn::Ge(a, b)), a, b);
}

template <class Function, class Lane>
concept TakesVectorsOf = requires(Function function, Vector<Lane> v) {
  on_vectors(function, v, v);
};

// Into a contiguous c. An input's step is 1 or 0.
template <int kStepA, int kStepB, class Function, class T>
HWY_INLINE void map_column(const Function& function, const T* a, const T* b, T* c, Index count) {
  if constexpr (TakesVectorsOf<Function, float> || TakesVectorsOf<Function, double>) {
    const Vector<T> fixed = kStepA && kStepB ? zeros<T>() : broadcast(kStepA ? *b : *a);
    if (count < kWidth<T>) {
      return store_first(
          on_vectors(function, kStepA ? load_first(a, count) : fixed, kStepB ? load_first(b, count) : fixed), c, count);
    }
    const auto results_at = [&](Index i) HWY_ATTR {
      return on_vectors(function, kStepA ? load(a + i) : fixed, kStepB ? load(b + i) : fixed);
    };
    // The last vector overlaps the one before. It is read first, since c may be an input.
    const Vector<T> last = results_at(count - kWidth<T>);
#pragma GCC unroll 2
    for (Index i = 0; i < count - kWidth<T>; i += kWidth<T>) store(results_at(i), c + i);
    store(last, c + count - kWidth<T>);
  } else {
    const T fixed = kStepA ? *b : *a;
    // c is an input exactly or not at all, so the steps are independent.
#pragma omp simd
    for (Index i = 0; i < count; ++i) c[i] = function(kStepA ? a[i] : fixed, kStepB ? b[i] : fixed);
  }
}

template <class Function, class T>
HWY_INLINE void map_strided(const Function& function, VectorView<const T> a, VectorView<const T> b, VectorView<T> c) {
  if constexpr (kIsHalf<T>) {
    HWY_ALIGN T room[2][kGathered<T>];
    for (Index first = 0; first < c.size; first += kGathered<T>) {
      const Range run{first, std::min(first + kGathered<T>, c.size)};
      T* const results = c.stride == 1 ? &c.at(first) : room[0];
      map_column<1, 1>(function, side_by_side(a.part(run), room[0]), side_by_side(b.part(run), room[1]), results,
                       run.size());
      put_back(results, c.part(run));
    }
  } else {
#pragma GCC unroll 4
    for (Index i = 0; i < c.size; ++i) c.at(i) = function(a.at(i), b.at(i));
  }
}

// `function` is a copy, which no store to c can change.
template <class Function, class T>
HWY_INLINE void map_columns(Function function, MatrixView<const T> a, MatrixView<const T> b, MatrixView<T> c) {
  const auto has_steps = [&](Index in_a, Index in_b) {
    return a.row_stride == in_a && b.row_stride == in_b && c.row_stride == 1;
  };
  for (Index j = 0; j < c.cols; ++j, a.data += a.col_stride, b.data += b.col_stride, c.data += c.col_stride) {
    if (has_steps(1, 1)) {
      map_column<1, 1>(function, a.data, b.data, c.data, c.rows);
    } else if (has_steps(1, 0)) {
      map_column<1, 0>(function, a.data, b.data, c.data, c.rows);
    } else if (has_steps(0, 1)) {
      map_column<0, 1>(function, a.data, b.data, c.data, c.rows);
    } else {
      map_strided<Function, T>(function, {a.data, c.rows, a.row_stride}, {b.data, c.rows, b.row_stride},
                               {c.data, c.rows, c.row_stride});
    }
  }
}

}  // namespace myblas::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
