// One thread's product when C has so few rows or columns that the usual tiles would waste their work.
#pragma once

#include "kernels/cpu/level3/blocked.hpp"
#include "kernels/cpu/level3/entries.hpp"
#include "kernels/cpu/level3/plan.hpp"

namespace myblas::cpu::level3 {

template <class T>
bool has_few_rows(const Kernels<T>& kernels, const Product<T>& p) {
  return p.c.rows() <= std::min(tuning::kThinRows<T>, kernels.width() * 3 / 4);
}

// Dot products have a cost for each entry. What they save for each term is the lanes that the tiles leave empty.
template <class T>
bool suits_dots_by_rows(const Kernels<T>& kernels, const Product<T>& p) {
  const Index empty_lanes = kernels.width() - p.c.rows();
  return has_few_rows(kernels, p) && p.b.view.row_stride == 1 &&
         p.k_size() >= tuning::kHalfFullKVectors * kernels.width() * p.c.rows() / empty_lanes;
}

// With few columns the tiles are full, and what dot products save is transposing the large operand.
template <class T>
bool suits_dots_by_columns(const Kernels<T>& kernels, const Product<T>& p) {
  return p.c.cols() <= std::min(tuning::kThinRows<T>, p.c.rows()) && p.a.view.col_stride == 1 &&
         p.k_size() >= tuning::kThinKVectors * kernels.width() * (p.c.cols() - 1);
}

template <class T>
bool suits_transposing(const Kernels<T>& kernels, const Product<T>& p) {
  return has_few_rows(kernels, p) && p.c.cols() > kernels.width() && p.b.view.col_stride == 1 &&
         p.c.structure.general();
}

// For contiguous columns of B. Its sums go in another order than the tiles', which depends on k alone.
template <class T>
void multiply_by_dots(const Kernels<T>& kernels, const Product<T>& p) {
  constexpr Index kTileK = tuning::kDotBytes / sizeof(T);
  alignas(kMaxVectorBytes) T packed[tuning::kThinRows<T> * kTileK];
  const T alpha = p.alpha_value();
  // A conj(B) is the conjugate of conj(A) B.
  const bool conjugated = p.b.view.conjugated;
  const MatrixView<const T> a = conjugated ? p.a.view.conjugate() : p.a.view;
  const Index rows_at_once = even_piece(a.rows, kernels.max_dot_rows);
  for_each_piece(p.k_size(), std::min(kTileK, kernels.padded(even_piece(p.k_size(), kTileK))), [&](Range k) {
    const Index row_stride = kernels.padded(k.size());
    kernels.pack({a.block({0, a.rows}, k).transposed()}, packed, row_stride);
    const T beta = k.begin == 0 ? p.beta.value : T(1);
    for_each_piece(p.c.cols(), tuning::kDotStrip, [&](Range strip) {
      T sums[tuning::kThinRows<T> * tuning::kDotStrip];
      for_each_piece(strip.size(), kDotCols, [&](Range j) {
        for_each_piece(a.rows, rows_at_once, [&](Range i) {
          kernels.dots[i.size() - 1](packed + i.begin * row_stride, row_stride,
                                     &p.b.view.at(k.begin, strip.begin + j.begin), p.b.view.col_stride, j.size(),
                                     k.size(), sums + j.begin * a.rows + i.begin * kDotCols);
        });
      });
      replace_entries(p.c.block({0, a.rows}, strip).transposed(), [=, &sums](size_t j, Index i, T entry) {
        const T sum = sums[(j - j % kDotCols) * a.rows + i * kDotCols + j % kDotCols];
        return times_factor(alpha, conjugate_if(conjugated, sum)) + times_factor(beta, entry);
      });
    });
  });
}

template <class T>
void multiply_by_dots_transposed(const Kernels<T>& kernels, const Product<T>& p) {
  multiply_by_dots(kernels, p.transposed());
}

// For a general C: kMultiply computes its transpose, in a buffer.
template <class T, auto kMultiply>
void multiply_transposed(const Kernels<T>& kernels, const Product<T>& problem) {
  constexpr Index kElements = tuning::kTransposedBytes / sizeof(T);
  alignas(kMaxVectorBytes) T buffer[kElements];
  const Product<T> p = problem.transposed();
  const Index max_rows = kElements / p.c.cols() / kernels.max_rows() * kernels.max_rows();
  for_each_piece(p.c.rows(), max_rows, [&](Range i) {
    Product<T> part = p.block(i, {0, p.c.cols()}, {0, p.k_size()});
    const MatrixView<T> c = part.c.view;
    part.c.view = {buffer, c.rows, c.cols, 1, kernels.padded(c.rows)};
    if (!(p.beta.value == T(0))) kernels.pack({c.as_const()}, buffer, part.c.view.col_stride);
    kMultiply(kernels, part);
    kernels.unpack(buffer, part.c.view.col_stride, c);
  });
}

}  // namespace myblas::cpu::level3
