// trmm and trsm on one thread, for a triangle of at most tuning::kLeafOrder. They use the stack alone.
#pragma once

#include "kernels/cpu/level3/block.hpp"
#include "kernels/cpu/level3/tuning.hpp"

namespace myblas::cpu::level3 {

// C = alpha A B, for contiguous columns of C.
template <class T>
MYBLAS_HD void multiply_down_columns(const Kernels<T>& kernels, T alpha, Matrix<const T> a, MatrixView<const T> b,
                                     MatrixView<T> c) {
  alignas(kMaxVectorBytes) T packed[tuning::kLeafOrder<T> * tuning::kLeafOrder<T>];
  if (a.view.row_stride != 1 || c.cols > tuning::kLeafOrder<T>) {
    kernels.pack({a.view}, packed, kernels.padded(c.rows));
    a.view = {packed, c.rows, c.rows, 1, kernels.padded(c.rows)};
  }
  TileSetup<T> setup = setup_for(alpha, a.view, b, T(0), c);
  Structure structure = a.structure;
  // From the last, because loads wait for a partial store to the columns just before them.
  for (Index end = c.cols, j = 0; end > 0; end = j) {
    j = end - next_piece(end, kernels.tiles[0].max_cols);
    kernels.triangle_times[end - j - 1](setup, a.view.data, &b.at(0, j), &c.at(0, j), c.rows, c.rows, structure);
  }
}

// C = alpha X U, for contiguous columns of X and C. A lower triangle is an upper one, reversed.
template <class T>
MYBLAS_HD void multiply_across_columns(const Kernels<T>& kernels, T alpha, MatrixView<const T> x, Matrix<const T> u,
                                       MatrixView<T> c) {
  if (u.structure.stored == Uplo::kLower) {
    x = x.with_cols_reversed();
    u.view = u.view.with_rows_reversed().with_cols_reversed();
    c = c.with_cols_reversed();
  }
  TileSetup<T> setup = setup_for(alpha, x, u.view, T(0), c);
  Structure structure = u.structure;
  for (Index i = 0, rows = 0; i < c.rows; i += rows) {
    rows = std::min(kernels.max_rows(), c.rows - i);
    const TileFamily<T>& tiles = kernels.tiles_for(rows);
    for (Index end = c.cols, j = 0; end > 0; end = j) {
      j = std::max<Index>(0, end - tiles.max_cols);
      tiles.times_triangle[end - j - 1](setup, x.data + i, &u.view.at(0, j), &c.at(i, j), rows, end, structure);
    }
  }
}

// For layouts that no BLAS call has: column by column, through a contiguous copy.
template <class T>
[[gnu::noinline]] void multiply_through_copy(const Kernels<T>& kernels, T alpha, Matrix<const T> a,
                                             MatrixView<const T> b, MatrixView<T> c) {
  T column[tuning::kLeafOrder<T>];
  for (Index j = 0; j < c.cols; ++j) {
    multiply_down_columns(kernels, alpha, a, b.block({0, c.rows}, {j, j + 1}), {column, c.rows, 1, 1, c.rows});
    kernels.unpack(column, c.rows, c.block({0, c.rows}, {j, j + 1}));
  }
}

// C = alpha A B with the triangle A, where B may be C.
template <class T>
MYBLAS_HD void multiply_leaf(const Kernels<T>& kernels, T alpha, Matrix<const T> a, MatrixView<const T> b,
                             MatrixView<T> c) {
  if (c.row_stride == 1 && (c.rows > 1 || c.col_stride != 1 || b.col_stride != 1))
    return multiply_down_columns(kernels, alpha, a, b, c);
  if (c.col_stride != 1 || b.col_stride != 1) return multiply_through_copy(kernels, alpha, a, b, c);
  multiply_across_columns(kernels, alpha, b.transposed(), a.transposed(), c.transposed());
}

// X = alpha X inverse(U) for an upper U and packed rows of X, one tile of columns after another.
template <class T>
MYBLAS_HD void solve_packed(const Kernels<T>& kernels, T alpha, MatrixView<const T> u, bool unit, T* x, Index rows,
                            Index x_col_stride) {
  const TileFamily<T>& tiles = kernels.tiles_for(rows);
  TileSetup<T> setup{T(-1), alpha, x_col_stride, u.row_stride, u.col_stride, x_col_stride, false, u.conjugated};
  // The width shows in the bits, so it does not follow the number of rows.
  const Index tile_cols = kernels.tiles[kernels.max_vectors - 1].max_cols;
  for (Index j = 0; j < u.cols; j += tile_cols) {
    const Index cols = std::min(tile_cols, u.cols - j);
    T* const tile = x + j * x_col_stride;
    if (j > 0 || !(alpha == T(1))) tiles.multiply[cols - 1](setup, x, &u.at(0, j), tile, rows, j);
    tiles.substitute(setup, &u.at(j, j), cols, unit, tile);
  }
}

// Vectors run across the right-hand sides, which do not depend on each other. An upper A is a lower one, reversed.
template <class T>
[[gnu::noinline]] void solve_leaf(const Kernels<T>& kernels, T alpha, const Matrix<const T>& a,
                                  const MatrixView<T>& b) {
  alignas(kMaxVectorBytes) T packed[tuning::kLeafOrder<T> * kMaxTileVectors * kMaxVectorBytes / sizeof(T)];
  const bool reversed = a.structure.stored == Uplo::kUpper;
  const bool unit = a.structure.shape == Shape::kUnitTriangular;
  MatrixView<const T> u = a.view.transposed();
  if (reversed) u = u.with_rows_reversed().with_cols_reversed();
  const Index strip = even_piece(kernels.vectors_for(b.cols), kernels.max_vectors) << kernels.width_log2;
  for (Index j = 0; j < b.cols; j += strip) {
    MatrixView<T> x = b.block({0, b.rows}, {j, std::min(j + strip, b.cols)}).transposed();
    const Index rows = kernels.padded(x.rows);
    const bool in_place = x.row_stride == 1 && x.rows == rows && x.cols <= tuning::kInPlaceACols;
    MatrixView<T> work{in_place ? x.data : packed, rows, x.cols, 1, in_place ? x.col_stride : rows};
    if (reversed) work = work.with_cols_reversed();
    if (!in_place) kernels.pack({x.as_const()}, packed, rows);
    solve_packed(kernels, alpha, u, unit, work.data, rows, work.col_stride);
    if (!in_place) kernels.unpack(packed, rows, x);
  }
}

}  // namespace myblas::cpu::level3
