// Vectors and matrices as pointer, extents and strides. Transposing, reversing and slicing move no data.
#pragma once

#include <cstdlib>

#include "core/config.hpp"
#include "core/options.hpp"
#include "core/scalar.hpp"

namespace myblas {

// T is const for an input. `data` is element 0, so a negative stride walks down from it.
template <class T>
struct VectorView {
  using Value = std::remove_const_t<T>;

  T* data = nullptr;
  Index size = 0;
  Index stride = 1;
  bool conjugated = false;

  MYBLAS_HD T& at(Index i) const { return data[i * stride]; }
  MYBLAS_HD Value operator()(Index i) const { return conjugate_if<Value>(conjugated, at(i)); }
  MYBLAS_HD VectorView part(Range range) const {
    return {data + range.begin * stride, range.size(), stride, conjugated};
  }
  MYBLAS_HD VectorView reversed() const { return {data + (size - 1) * stride, size, -stride, conjugated}; }
  MYBLAS_HD VectorView conjugate() const { return {data, size, stride, !conjugated}; }
  MYBLAS_HD VectorView<const T> as_const() const { return {data, size, stride, conjugated}; }
};

// A BLAS vector argument: with a negative increment, the pointer names the last element.
template <class T>
MYBLAS_HD VectorView<T> vector_view(T* x, Index size, Index increment) {
  return {increment < 0 && size > 0 ? x - (size - 1) * increment : x, size, increment};
}

template <class T>
struct MatrixView {
  using Value = std::remove_const_t<T>;

  T* data = nullptr;
  Index rows = 0;
  Index cols = 0;
  Index row_stride = 1;  // From (i, j) to (i + 1, j).
  Index col_stride = 1;
  bool conjugated = false;

  // The stored element, and the value that the view stands for.
  MYBLAS_HD T& at(Index i, Index j) const { return data[i * row_stride + j * col_stride]; }
  MYBLAS_HD Value operator()(Index i, Index j) const { return conjugate_if<Value>(conjugated, at(i, j)); }

  MYBLAS_HD bool empty() const { return rows == 0 || cols == 0; }
  // Whether the shorter stride runs down its columns.
  MYBLAS_HD bool by_columns() const { return std::abs(row_stride) <= std::abs(col_stride); }
  MYBLAS_HD MatrixView transposed() const { return {data, cols, rows, col_stride, row_stride, conjugated}; }
  MYBLAS_HD MatrixView conjugate() const { return {data, rows, cols, row_stride, col_stride, !conjugated}; }
  MYBLAS_HD MatrixView after(Op op) const {
    return op == Op::kNone ? *this : op == Op::kTranspose ? transposed() : transposed().conjugate();
  }
  MYBLAS_HD MatrixView block(Range i, Range j) const {
    return {data + i.begin * row_stride + j.begin * col_stride, i.size(), j.size(), row_stride, col_stride, conjugated};
  }
  MYBLAS_HD MatrixView with_rows_reversed() const {
    return {data + (rows - 1) * row_stride, rows, cols, -row_stride, col_stride, conjugated};
  }
  MYBLAS_HD MatrixView with_cols_reversed() const { return transposed().with_rows_reversed().transposed(); }
  MYBLAS_HD MatrixView<const T> as_const() const { return {data, rows, cols, row_stride, col_stride, conjugated}; }
};

template <class T>
MYBLAS_HD MatrixView<T> matrix_view(Layout layout, T* a, Index rows, Index cols, Index leading_dimension) {
  if (layout == Layout::kRowMajor) return {a, rows, cols, leading_dimension, 1};
  return {a, rows, cols, 1, leading_dimension};
}

}  // namespace myblas
