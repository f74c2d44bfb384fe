// The tiles that a diagonal crosses. Where it crosses their rows they are one vector tall, so that little of them lies
// in the other triangle.
#if defined(MYBLAS_KERNELS_CPU_LEVEL3_DIAGONAL_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef MYBLAS_KERNELS_CPU_LEVEL3_DIAGONAL_INL
#undef MYBLAS_KERNELS_CPU_LEVEL3_DIAGONAL_INL
#else
#define MYBLAS_KERNELS_CPU_LEVEL3_DIAGONAL_INL
#endif

#include "kernels/cpu/level3/tile-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace myblas::cpu::level3::HWY_NAMESPACE {

using namespace cpu::HWY_NAMESPACE;

template <class T, int kCols>
HWY_FLATTEN void multiply_into_triangle(const TileSetup<T>& setup, const T* a, const T* b, T* c, Index rows,
                                        Index k_size, const Structure& structure) {
  Tile<T, 1, kCols> tile(rows);
  tile.add_terms(setup, a, b, k_size);
  tile.finish(setup);
  DiagonalWalk<T> walk(structure, rows);
  const auto real_if_hermitian = [&](Vector<T> v, int j) HWY_ATTR {
    return kIsComplex<T> && structure.shape == Shape::kHermitian ? walk.after(j).with_real_diagonal(v) : v;
  };
  const Index c_col_stride = setup.c_col_stride;
  tile.add_old(setup, c, [&](const T* from, int /*v*/, int j) HWY_ATTR {
    return real_if_hermitian(tile.last().load(from, walk.after(j).stored()), j);
  });
#pragma GCC unroll 8
  for (int j = 0; j < kCols; ++j)
    store_lanes(real_if_hermitian(tile.sum(0, j), j), walk.after(j).stored(), c + j * c_col_stride);
}

// Rows go in the order that reads each row of B before it is overwritten. A partial vector then has the fewest terms.
template <class T, int kCols>
HWY_FLATTEN void multiply_triangle_by(const TileSetup<T>& setup, const T* a, const T* b, T* c, Index order,
                                      Index /*k_size*/, const Structure& structure) {
  const bool lower = structure.stored == Uplo::kLower;
  const bool unit = structure.shape == Shape::kUnitTriangular;
  for (Index left = order; left > 0; left -= kWidth<T>) {
    const Index rows = std::min<Index>(kWidth<T>, left);
    const Index i = lower ? left - rows : order - left;
    Tile<T, 1, kCols> tile(rows);
    const Index first = lower ? 0 : i + rows;
    tile.add_terms(setup, a + i + first * setup.a_col_stride, b + first * setup.b_row_stride,
                   lower ? i : order - first);

    DiagonalWalk<T> walk({structure.shape, structure.stored}, rows);
    const T* a_column = a + i + i * setup.a_col_stride;
    const T* b_row = b + i * setup.b_row_stride;
    for (Index k = rows; k > 0; --k, a_column += setup.a_col_stride, b_row += setup.b_row_stride, walk.next_column()) {
      const auto stored = walk.stored();
      Vector<T> column[1] = {tile.last().load(a_column, stored)};
      if (unit) column[0] = hn::IfThenElse(walk.on_diagonal(), broadcast(T(1)), column[0]);
#pragma GCC unroll 8
      for (int j = 0; j < kCols; ++j) tile.add_term(column, j, b_row + j * setup.b_col_stride, stored);
    }
    tile.finish(setup);
    tile.store_to(c + i, setup.c_col_stride);
  }
}

template <class T, int kVectors, int kCols>
HWY_FLATTEN void multiply_by_triangle(const TileSetup<T>& setup, const T* a, const T* b, T* c, Index rows, Index k_size,
                                      const Structure& structure) {
  static constexpr T kOne = 1;
  const bool unit = structure.shape == Shape::kUnitTriangular;
  const Index above = k_size - kCols;
  Tile<T, kVectors, kCols> tile(rows);
  tile.add_terms(setup, a, b, above);
  const T* a_column = a + above * setup.a_col_stride;
  const T* diagonal = b + above * setup.b_row_stride;
#pragma GCC unroll 8
  for (int k = 0; k < kCols; ++k, a_column += setup.a_col_stride, diagonal += setup.b_row_stride + setup.b_col_stride) {
    diagonal = opaque(diagonal);
    a_column = opaque(a_column);
    Vector<T> column[kVectors];
#pragma GCC unroll 4
    for (int v = 0; v < kVectors; ++v) column[v] = tile.template load_vector<true>(a_column, v);
    tile.add_term(column, k, unit ? &kOne : diagonal);
#pragma GCC unroll 8
    for (int j = k + 1; j < kCols; ++j) tile.add_term(column, j, diagonal + (j - k) * setup.b_col_stride);
  }
  tile.finish(setup);
  tile.store_to(c, setup.c_col_stride);
}

}  // namespace myblas::cpu::level3::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
