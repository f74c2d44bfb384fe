// Substitution in registers: what is left of a triangular solve after the products.
#if defined(MYBLAS_KERNELS_CPU_LEVEL3_SOLVE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef MYBLAS_KERNELS_CPU_LEVEL3_SOLVE_INL
#undef MYBLAS_KERNELS_CPU_LEVEL3_SOLVE_INL
#else
#define MYBLAS_KERNELS_CPU_LEVEL3_SOLVE_INL
#endif

#include "kernels/cpu/divisor-inl.hpp"
#include "kernels/cpu/level3/tile-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace myblas::cpu::level3::HWY_NAMESPACE {

using namespace cpu::HWY_NAMESPACE;

template <class T, int kVectors>
void substitute(const TileSetup<T>& setup, const T* triangle, Index order, bool unit, T* x) {
  constexpr int kCols = max_tile_cols<T>(kTileVectors);
  MatrixView<const T> u{triangle, order, order, setup.b_row_stride, setup.b_col_stride, setup.conjugate_b};
  const Index x_col_stride = setup.c_col_stride;
  Vector<T> solved[kCols][kVectors];
#pragma GCC unroll 8
  for (int j = 0; j < kCols; ++j, x += x_col_stride) {
    if (j == u.cols) return;
    auto& column = solved[j];
#pragma GCC unroll 4
    for (int v = 0; v < kVectors; ++v) column[v] = load(x + v * kWidth<T>);
#pragma GCC unroll 8
    for (int k = 0; k < j; ++k) {
      T factor = u(k, j);
#pragma GCC unroll 4
      for (int v = 0; v < kVectors; ++v) {
        column[v] = hn::NegMulAdd(broadcast(real_part(factor)), solved[k][v], column[v]);
        if constexpr (kIsComplex<T>)
          column[v] = hn::NegMulAdd(broadcast(factor.im), times_i<T>(solved[k][v]), column[v]);
      }
    }
    if (!unit) {
      Divisor<T> diagonal(u(j, j));
#pragma GCC unroll 4
      for (int v = 0; v < kVectors; ++v) column[v] = diagonal.divide(column[v]);
    }
#pragma GCC unroll 4
    for (int v = 0; v < kVectors; ++v) store(column[v], x + v * kWidth<T>);
  }
}

}  // namespace myblas::cpu::level3::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
