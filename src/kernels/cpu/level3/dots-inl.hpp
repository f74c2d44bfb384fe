// Tiles whose vectors run along k, for outputs too thin to fill a vector.
#if defined(MYBLAS_KERNELS_CPU_LEVEL3_DOTS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef MYBLAS_KERNELS_CPU_LEVEL3_DOTS_INL
#undef MYBLAS_KERNELS_CPU_LEVEL3_DOTS_INL
#else
#define MYBLAS_KERNELS_CPU_LEVEL3_DOTS_INL
#endif

#include "kernels/cpu/level3/pack-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace myblas::cpu::level3::HWY_NAMESPACE {

using namespace cpu::HWY_NAMESPACE;

template <class T>
inline constexpr int kDotRows = kVectorRegisters * 3 / 4 / kDotCols / kParts<T>;

// to[j] is the sum of the elements of vectors[j].
template <class T>
HWY_INLINE void store_sums(const Vector<T> (&vectors)[kDotCols], T* to) {
  constexpr int kSide = kSquareSide<T>;
#pragma GCC unroll 4
  for (int j = 0; j < kDotCols; j += kSide) {
    Vector<T> square[kSide];
    for (int i = 0; i < kSide; ++i) square[i] = vectors[j + i];
    hn::StoreU(sums_of_elements(square), hn::Full128<Real<T>>(), lanes_of(to + j));
  }
}

template <class T, int kRows>
HWY_FLATTEN void multiply_dots(const T* a, Index a_row_stride, const T* b, Index b_col_stride, Index cols, Index k_size,
                               T* sums) {
  // Spare columns repeat the last.
  const T* columns[kDotCols];
  for (int j = 0; j < kDotCols; ++j) columns[j] = b + std::min<Index>(j, cols - 1) * b_col_stride;
  // Complex terms go to two sums, x y and swap_parts(x) y, which treat x and y alike: so X X' is exactly symmetric.
  Vector<T> lanes[kRows][kParts<T>][kDotCols];
#pragma GCC unroll 8
  for (int i = 0; i < kRows * kParts<T>; ++i) {
    for (int j = 0; j < kDotCols; ++j) lanes[i / kParts<T>][i % kParts<T>][j] = zeros<T>();
  }
  const auto add_terms = [&](Index k, const auto& load_from) HWY_ATTR {
    Vector<T> x[kRows];
    for (int i = 0; i < kRows; ++i) x[i] = in_register(load_from(a + i * a_row_stride + k));
#pragma GCC unroll 4
    for (int j = 0; j < kDotCols; ++j) {
      const Vector<T> y = in_register(load_from(columns[j] + k));
#pragma GCC unroll 8
      for (int i = 0; i < kRows; ++i) {
        lanes[i][0][j] = hn::MulAdd(x[i], y, lanes[i][0][j]);
        if constexpr (kIsComplex<T>) lanes[i][1][j] = hn::MulAdd(swap_parts(x[i]), y, lanes[i][1][j]);
      }
    }
  };
  Index k = 0;
  for (; k + kWidth<T> < k_size; k += kWidth<T>) add_terms(k, [](const T* p) HWY_ATTR { return load(p); });
  Head<T> rest(k_size - k);
  add_terms(k, [&](const T* p) HWY_ATTR { return rest.load(p); });
#pragma GCC unroll 8
  for (int i = 0; i < kRows; ++i) {
    if constexpr (kIsComplex<T>) {
#pragma GCC unroll 4
      for (int j = 0; j < kDotCols; ++j)
        lanes[i][0][j] = join_products(conjugate_elements<T>(lanes[i][0][j]), lanes[i][1][j]);
    }
    store_sums(lanes[i][0], sums + i * kDotCols);
  }
}

}  // namespace myblas::cpu::level3::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
