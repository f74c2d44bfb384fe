#include "kernels/cpu/level3/product.hpp"

#include "kernels/cpu/level3/blocked.hpp"
#include "kernels/cpu/level3/plan.hpp"
#include "kernels/cpu/level3/sharing.hpp"
#include "kernels/level3.hpp"

namespace myblas::cpu {
namespace level3 {
namespace {

// Small general matrices whose columns are contiguous go straight to the tiles.
template <class T>
MYBLAS_HD bool is_small_and_plain(const Product<T>& p) {
  return p.a.structure.general() && p.b.structure.general() && p.c.structure.general() && p.a.view.row_stride == 1 &&
         p.c.view.row_stride == 1 && (p.c.rows() | p.c.cols() | p.depth()) < tuning::kSmallOrder;
}

template <class T>
MYBLAS_HD void multiply_small_and_plain(const Kernels<T>& kernels, const Product<T>& p) {
  const TileSetup<T> setup{p.alpha_value(),     p.beta.value,        p.a.view.col_stride,
                           p.b.view.row_stride, p.b.view.col_stride, p.c.view.col_stride,
                           p.a.view.conjugated, p.b.view.conjugated, false};
  multiply_plain_block(kernels, {setup, p.a.view.data, p.b.view.data, p.c.view.data, p.c.rows(), p.c.cols(), p.depth(),
                                 tile_rows_for(kernels, p), 1});
}

template <class T>
[[gnu::noinline]] void multiply_shared(const Kernels<T>& kernels, const Product<T>& p, int threads) {
  parallel_for(threads, threads, [&](Index part, int /*thread*/) {
    const Region region = region_of(p.c.structure, p.c.rows(), p.c.cols(), kernels.width(), part, threads);
    if (region.rows.empty() || region.cols.empty()) return;
    multiply_blocked(kernels, p.block(region.rows, region.cols, {0, p.depth()}));
  });
}

template <class T>
MYBLAS_HD void multiply_by_columns(const Kernels<T>& kernels, const Queue& /*queue*/, const Product<T>& p) {
  if (is_small_and_plain(p)) return multiply_small_and_plain(kernels, p);
  if ((p.c.rows() | p.c.cols() | p.depth()) < tuning::kSmallOrder) return multiply_blocked(kernels, p);
  const int threads =
      threads_for(nanoseconds_for(kernels, p.c.rows(), p.c.cols(), p.depth(), p.c.structure.general() ? 1 : 0.5));
  threads == 1 ? multiply_blocked(kernels, p) : multiply_shared(kernels, p, threads);
}

template <class T>
[[gnu::noinline]] void multiply_batch(const Kernels<T>& kernels, const Queue& queue, const Product<T>& p) {
  for_each_member(p.batch.count, nanoseconds_for(kernels, p.c.rows(), p.c.cols(), p.depth()),
                  [&](Index index) { multiply(kernels, queue, p.member(index)); });
}

template <class T>
void scale_matrix(T beta, const Matrix<T>& matrix) {
  const Matrix<T> c = matrix.view.row_stride == 1 ? matrix : matrix.transposed();
  const bool real = beta == conjugate(beta);
  for (Index j = 0; j < c.cols(); ++j) {
    const Range rows = c.structure.transposed().stored_columns({j, j + 1}, c.rows());
    const Index diagonal = j - c.structure.diagonal;
    T* const real_entry = c.structure.shape == Shape::kHermitian && diagonal >= rows.begin && diagonal < rows.end
                              ? &c.view.at(diagonal, j)
                              : nullptr;
    if (real_entry) *real_entry = real_part(*real_entry);
    for (Index i = rows.begin; i < rows.end; ++i) {
      T& entry = c.view.at(i, j);
      entry = beta == T(0) ? T(0) : real ? real_part(beta) * entry : beta * entry;
    }
    if (real_entry) *real_entry = real_part(*real_entry);
  }
}

}  // namespace

// Vectors run down C's columns, so a C stored by rows is computed as its transpose.
template <class T>
void multiply(const Kernels<T>& kernels, const Queue& queue, const Product<T>& p) {
  if (p.c.view.row_stride != 1 && p.c.view.col_stride == 1) return multiply(kernels, queue, p.transposed());
  multiply_by_columns(kernels, queue, p);
}

template <class T>
void scale(T beta, const Matrix<T>& c, const BatchStep& step, Index count) {
  if (beta == T(1) && c.structure.shape != Shape::kHermitian) return;
  for (Index index = 0; index < count; ++index) scale_matrix(beta, step.member(c, index));
}

template decltype(multiply<float>) multiply<float>;
template decltype(multiply<double>) multiply<double>;
template decltype(multiply<ComplexFloat>) multiply<ComplexFloat>;
template decltype(multiply<ComplexDouble>) multiply<ComplexDouble>;
template decltype(scale<float>) scale<float>;
template decltype(scale<double>) scale<double>;
template decltype(scale<ComplexFloat>) scale<ComplexFloat>;
template decltype(scale<ComplexDouble>) scale<ComplexDouble>;

}  // namespace level3

template <class T>
void run(const Queue& queue, const Product<T>& problem) {
  if (problem.alpha.value == T(0) || problem.depth() == 0) {
    return level3::scale(problem.beta.value, problem.c, problem.batch.c, problem.batch.count);
  }
  const level3::Kernels<T>& kernels = level3::kernels_for_this_cpu<T>();
  level3::is_single(problem.batch) ? level3::multiply(kernels, queue, problem)
                                   : level3::multiply_batch(kernels, queue, problem);
}

template void run(const Queue&, const Product<float>&);
template void run(const Queue&, const Product<double>&);
template void run(const Queue&, const Product<ComplexFloat>&);
template void run(const Queue&, const Product<ComplexDouble>&);

}  // namespace myblas::cpu
