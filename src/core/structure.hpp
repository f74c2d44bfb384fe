// Triangular, symmetric and Hermitian matrices as a description laid over a view.
#pragma once

#include "core/view.hpp"

namespace myblas {

enum class Shape : unsigned char { kGeneral, kTriangular, kUnitTriangular, kSymmetric, kHermitian };

// Which entries of a matrix are stored, and what the others are. An output is read and written in its stored entries
// alone.
struct Structure {
  Shape shape = Shape::kGeneral;
  Uplo stored = Uplo::kLower;
  Index diagonal = 0;  // The diagonal is where j - i equals this: it is not 0 in a block cut from a matrix.

  MYBLAS_HD constexpr bool general() const { return shape == Shape::kGeneral; }
  MYBLAS_HD constexpr bool triangular() const { return shape == Shape::kTriangular || shape == Shape::kUnitTriangular; }

  // How far (i, j) lies inside the stored triangle: 0 on the diagonal, negative in the other triangle.
  MYBLAS_HD constexpr Index inset(Index i, Index j) const {
    return stored == Uplo::kLower ? diagonal - (j - i) : (j - i) - diagonal;
  }
  MYBLAS_HD constexpr bool stores(Index i, Index j) const { return general() || inset(i, j) >= 0; }
  // Whether (i, j) is a term of the sums that it takes part in. The zeros of a triangle are not: 0 * Inf is NaN.
  MYBLAS_HD constexpr bool is_term(Index i, Index j) const { return !triangular() || inset(i, j) >= 0; }

  // Whether the whole block is stored and off the diagonal, so that it reads as a general matrix.
  MYBLAS_HD constexpr bool plain_in(Range i, Range j) const {
    return general() || (inset(i.begin, j.end - 1) > 0 && inset(i.end - 1, j.begin) > 0);
  }
  // The columns, out of `cols`, in which any of these rows has a stored entry.
  MYBLAS_HD constexpr Range stored_columns(Range i, Index cols) const {
    if (general()) return {0, cols};
    return Range{0, cols}.clipped_to(stored == Uplo::kLower ? Range{0, i.end + diagonal}
                                                            : Range{i.begin + diagonal, cols});
  }

  MYBLAS_HD constexpr Structure transposed() const { return {shape, opposite(stored), -diagonal}; }
  MYBLAS_HD constexpr Structure as_triangle() const { return {Shape::kTriangular, stored, diagonal}; }
  MYBLAS_HD constexpr Structure from(Index i, Index j) const { return {shape, stored, diagonal + i - j}; }
};

MYBLAS_HD constexpr Structure triangle(Uplo uplo, Diag diag = Diag::kNonUnit) {
  return {diag == Diag::kUnit ? Shape::kUnitTriangular : Shape::kTriangular, uplo};
}

// A view with its structure. A block of a symmetric matrix reads its mirror image from outside the block.
template <class T>
struct Matrix {
  using Value = std::remove_const_t<T>;

  MatrixView<T> view;
  Structure structure{};

  MYBLAS_HD Index rows() const { return view.rows; }
  MYBLAS_HD Index cols() const { return view.cols; }

  // Without branches, so that a GPU thread's loads of several entries overlap.
  MYBLAS_HD Value operator()(Index i, Index j) const {
    const Index inset = structure.general() ? 1 : structure.inset(i, j);
    const bool mirrored = inset < 0;
    const bool implied = structure.shape == Shape::kUnitTriangular ? inset <= 0 : structure.triangular() && mirrored;
    const bool hermitian = structure.shape == Shape::kHermitian;
    const Value entry = implied ? Value(inset == 0 ? 1 : 0)
                                : view(mirrored ? j - structure.diagonal : i, mirrored ? i + structure.diagonal : j);
    return hermitian && inset == 0 ? Value(real_part(entry)) : conjugate_if(hermitian && mirrored, entry);
  }

  // Of a symmetric or Hermitian matrix, the entries that are not stored: a triangle read from their mirror images.
  // A general matrix stays as it is.
  MYBLAS_HD Matrix other_triangle() const {
    if (structure.general()) return *this;
    const MatrixView<T> mirror{view.data + structure.diagonal * (view.col_stride - view.row_stride),
                               view.rows,
                               view.cols,
                               view.col_stride,
                               view.row_stride,
                               view.conjugated != (structure.shape == Shape::kHermitian)};
    const Index diagonal = structure.diagonal + (structure.stored == Uplo::kLower ? 1 : -1);
    return {mirror, {Shape::kTriangular, opposite(structure.stored), diagonal}};
  }

  // The columns in which any of these rows can be non-zero.
  MYBLAS_HD Range nonzero_columns(Range i) const {
    return structure.triangular() ? structure.stored_columns(i, cols()) : Range{0, cols()};
  }

  MYBLAS_HD bool stores_any(Range i, Range j) const {
    return !structure.stored_columns(i, cols()).clipped_to(j).empty();
  }

  MYBLAS_HD Matrix transposed() const { return {view.transposed(), structure.transposed()}; }
  MYBLAS_HD Matrix after(Op op) const { return {view.after(op), op == Op::kNone ? structure : structure.transposed()}; }
  MYBLAS_HD Matrix block(Range i, Range j) const { return {view.block(i, j), structure.from(i.begin, j.begin)}; }
  MYBLAS_HD Matrix<const T> as_const() const { return {view.as_const(), structure}; }
};

}  // namespace myblas
