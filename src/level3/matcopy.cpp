// Scaled copies and sums of matrices.
#include "kernels/cpu/buffer.hpp"
#include "kernels/cpu/level3/in_place.hpp"
#include "kernels/dispatch.hpp"
#include "kernels/tensor.hpp"
#include "level3/extensions.hpp"
#include "level3/operands.hpp"

namespace myblas {
namespace {

using namespace level3;

// C = alpha A + beta C. C may be exactly A.
template <class T>
void add_scaled(const Call& call, T alpha, MatrixView<const T> a, T beta, MatrixView<T> c) {
  if (log::enabled()) log::command<T>("geam", {{"m", c.rows}, {"n", c.cols}});
  const WeightedSum<T> sum{{}, {alpha}, {beta}, a.conjugated, false};
  dispatch(call, TensorMap<WeightedSum<T>>{
                     sum, {2, {c.rows, c.cols}}, tensor_view(a), tensor_view(c.as_const()), tensor_view(c)});
}

template <class T>
struct CopyOperands {
  MatrixView<const T> source;  // op(A)
  MatrixView<T> target;
  bool transposed;
};

template <class T>
CopyOperands<T> checked_copy(const Call& call, CopyOp trans, Index rows, Index cols, const T* alpha, const T* a,
                             Index lda, T* b, Index ldb, int ldb_position) {
  check::option({1, "trans"}, trans);
  check::size({2, "rows"}, rows);
  check::size({3, "cols"}, cols);
  const bool transposed = trans == CopyOp::kTranspose || trans == CopyOp::kConjugateTranspose;
  const check::Extent height{"rows", rows};
  const check::Extent width{"cols", cols};
  MatrixView<const T> source = checked_matrix(call, {6, "lda"}, a, lda, height, width).view;
  source.conjugated = trans == CopyOp::kConjugate || trans == CopyOp::kConjugateTranspose;
  const MatrixView<T> target =
      checked_matrix(call, {ldb_position, "ldb"}, b, ldb, transposed ? width : height, transposed ? height : width)
          .view;
  if (!target.empty()) check::pointer({4, "alpha"}, alpha);
  return {transposed ? source.transposed() : source, target, transposed};
}

}  // namespace

template <class T>
void omatcopy(const Call& call, CopyOp trans, Index rows, Index cols, const T* alpha, const T* a, Index lda, T* b,
              Index ldb) {
  const auto [source, target, transposed] = checked_copy(call, trans, rows, cols, alpha, a, lda, b, ldb, 8);
  if (target.empty()) return;
  if (!(*alpha == T(0))) check::pointer({5, "A"}, a);
  check::pointer({7, "B"}, b);
  add_scaled(call, *alpha, source, T(0), target);
}

template <class T>
void imatcopy(const Call& call, CopyOp trans, Index rows, Index cols, const T* alpha, T* a, Index lda, Index ldb) {
  const auto [source, target, transposed] = checked_copy<T>(call, trans, rows, cols, alpha, a, lda, a, ldb, 7);
  if (target.empty()) return;
  check::pointer({5, "A"}, a);
  const T factor = *alpha;
  const bool by_rows = call.layout == Layout::kRowMajor;
  const cpu::InPlaceMove<T> move{a, by_rows ? cols : rows, by_rows ? rows : cols, lda, ldb, transposed};
  if (!(factor == T(0))) {
    const cpu::Buffer<T> copy(move.is_quick() ? 0 : rows * cols);
    if (copy && !move.is_quick()) {
      const MatrixView<T> packed =
          matrix_view(call.layout, copy.data(), target.rows, target.cols, by_rows ? target.cols : target.rows);
      add_scaled(call, T(1), source, T(0), packed);
      return add_scaled(call, factor, packed.as_const(), T(0), target);
    }
    move.run();
  }
  const MatrixView<const T> moved = source.conjugated ? target.as_const().conjugate() : target.as_const();
  if (!(factor == T(1)) || (kIsComplex<T> && moved.conjugated)) add_scaled(call, factor, moved, T(0), target);
}

template <class T>
void geadd(const Call& call, Index m, Index n, const T* alpha, const T* a, Index lda, const T* beta, T* c, Index ldc) {
  check::size({1, "m"}, m);
  check::size({2, "n"}, n);
  const MatrixView<const T> addend = checked_matrix(call, {5, "lda"}, a, lda, {"m", m}, {"n", n}).view;
  const MatrixView<T> output = checked_matrix(call, {8, "ldc"}, c, ldc, {"m", m}, {"n", n}).view;
  if (output.empty()) return;
  check::pointer({3, "alpha"}, alpha);
  if (!(*alpha == T(0))) check::pointer({4, "A"}, a);
  check::pointer({6, "beta"}, beta);
  check::pointer({7, "C"}, c);
  add_scaled(call, *alpha, addend, *beta, output);
}

template decltype(omatcopy<float>) omatcopy<float>;
template decltype(omatcopy<double>) omatcopy<double>;
template decltype(omatcopy<ComplexFloat>) omatcopy<ComplexFloat>;
template decltype(omatcopy<ComplexDouble>) omatcopy<ComplexDouble>;
template decltype(imatcopy<float>) imatcopy<float>;
template decltype(imatcopy<double>) imatcopy<double>;
template decltype(imatcopy<ComplexFloat>) imatcopy<ComplexFloat>;
template decltype(imatcopy<ComplexDouble>) imatcopy<ComplexDouble>;
template decltype(geadd<float>) geadd<float>;
template decltype(geadd<double>) geadd<double>;
template decltype(geadd<ComplexFloat>) geadd<ComplexFloat>;
template decltype(geadd<ComplexDouble>) geadd<ComplexDouble>;

}  // namespace myblas
