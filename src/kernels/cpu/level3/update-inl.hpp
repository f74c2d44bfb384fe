// How sums reach C: the one rounding of alpha and beta, and the outputs that a tile cannot store from registers.
#if defined(MYBLAS_KERNELS_CPU_LEVEL3_UPDATE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef MYBLAS_KERNELS_CPU_LEVEL3_UPDATE_INL
#undef MYBLAS_KERNELS_CPU_LEVEL3_UPDATE_INL
#else
#define MYBLAS_KERNELS_CPU_LEVEL3_UPDATE_INL
#endif

#include <algorithm>
#include <limits>

#include "kernels/cpu/level3/kernels.hpp"
#include "kernels/cpu/vectors-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace myblas::cpu::level3::HWY_NAMESPACE {

using namespace cpu::HWY_NAMESPACE;

// Spare lanes hold quiet NaNs, the only value on which no arithmetic raises a flag.
template <class T>
HWY_INLINE Vector<T> load_padded(const T* p, Index count) {
  const Vector<T> nan = hn::Set(Tag<T>(), std::numeric_limits<Real<T>>::quiet_NaN());
  return hn::Or(load_first(p, count), hn::IfThenZeroElse(first_elements<T>(count), nan));
}

// A real factor scales the parts separately, so that an infinite part does not spoil the other.
template <class T>
HWY_INLINE Vector<T> add_imaginary_share(T factor, Vector<T> x, Vector<T> sum) {
  if constexpr (kIsComplex<T>) {
    if (factor.im != 0) return hn::MulAdd(broadcast(factor.im), times_i<T>(x), sum);
  }
  return sum;
}

template <class T>
HWY_INLINE Vector<T> times(T factor, Vector<T> x) {
  return add_imaginary_share(factor, x, hn::Mul(broadcast(real_part(factor)), x));
}

template <class T>
HWY_INLINE Vector<T> updated(T alpha, Vector<T> sum, T beta, Vector<T> c) {
  return add_imaginary_share(alpha, sum, hn::MulAdd(broadcast(real_part(alpha)), sum, times(beta, c)));
}

template <class T>
HWY_INLINE void merge_run(T alpha, const T* sums, T beta, T* c, Index size) {
  const bool overwrite = beta == T(0);
  for (; size > kWidth<T>; size -= kWidth<T>, sums += kWidth<T>, c += kWidth<T>) {
    store(overwrite ? times(alpha, load(sums)) : updated(alpha, load(sums), beta, load(c)), c);
  }
  const Vector<T> sum = load_padded(sums, size);
  store_first(overwrite ? times(alpha, sum) : updated(alpha, sum, beta, load_padded(c, size)), c, size);
}

template <class T>
HWY_NOINLINE void merge_strided(T alpha, const T* sums, T beta, const VectorView<T>& c) {
  T run[kMostTileVectors * kWidth<T>];
  if (!(beta == T(0))) {
    for (Index i = 0; i < c.size; ++i) run[i] = c.at(i);
  }
  merge_run(alpha, sums, beta, run, c.size);
  for (Index i = 0; i < c.size; ++i) c.at(i) = run[i];
}

// C is at most a tile tall.
template <class T>
void merge(T alpha, const T* sums, Index sums_col_stride, T beta, const Matrix<T>& c) {
  const Structure by_columns = c.structure.transposed();
  const MatrixView<T> view = c.view;
  for (Index j = 0; j < view.cols; ++j, sums += sums_col_stride) {
    const Range rows = by_columns.stored_columns({j, j + 1}, view.rows);
    if (rows.empty()) continue;
    const Index diagonal = j + by_columns.diagonal;
    T* real_entry = nullptr;
    if (kIsComplex<T> && by_columns.shape == Shape::kHermitian && diagonal >= 0 && diagonal < view.rows) {
      real_entry = &view.at(diagonal, j);
      if (!(beta == conjugate(beta))) lanes_of(real_entry)[1] = 0;
    }
    if (view.row_stride == 1) {
      merge_run(alpha, sums + rows.begin, beta, &view.at(rows.begin, j), rows.size());
    } else {
      merge_strided(alpha, sums + rows.begin, beta, {&view.at(rows.begin, j), rows.size(), view.row_stride});
    }
    if (real_entry) lanes_of(real_entry)[1] = 0;
  }
}

}  // namespace myblas::cpu::level3::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
