#include "core/storage.hpp"
#include "kernels/dispatch.hpp"
#include "kernels/level3.hpp"
#include "level3/level3.hpp"
#include "level3/operands.hpp"

namespace myblas {
namespace {

using namespace level3;

// A skew-symmetric A is T - T', where T is its stored triangle without the diagonal.
template <class T>
void multiply_by_triangles(const Call& call, Product<T> product) {
  const Uplo uplo = product.a.structure.stored;
  const Index order = product.k_size();
  const Range all{0, product.c.cols()};
  const auto [rows, cols] = off_diagonal(uplo, order);
  product.a.structure = {};
  const Index row_without_terms = uplo == Uplo::kLower ? 0 : order - 1;
  dispatch(call, product.block({row_without_terms, row_without_terms + 1}, all, {}));
  if (order == 1) return;
  Product<T> stored = product.block(rows, all, cols);
  stored.a.structure = triangle(uplo);
  Product<T> mirrored = product.block(cols, all, rows, false);
  mirrored.a = stored.a.transposed();
  mirrored.alpha.value = -product.alpha.value;
  dispatch(call, stored);
  dispatch(call, mirrored);
}

template <class T>
void multiply(const Call& call, const char* name, Shape shape, Side side, Uplo uplo, Index m, Index n, const T* alpha,
              const T* a, Index lda, const T* b, Index ldb, const T* beta, T* c, Index ldc) {
  check::option({1, "side"}, side);
  check::option({2, "uplo"}, uplo);
  check::size({3, "m"}, m);
  check::size({4, "n"}, n);
  Matrix<const T> mirrored = checked_square(call, {7, "lda"}, a, lda, side, m, n, {shape, uplo});
  Matrix<const T> general = checked_matrix(call, {9, "ldb"}, b, ldb, {"m", m}, {"n", n});
  Matrix<T> output = checked_matrix(call, {12, "ldc"}, c, ldc, {"m", m}, {"n", n});
  if (m == 0 || n == 0) return;

  Scalar<T> alpha_given = checked_scalar<T>(call, {5, "alpha"}, alpha);
  Scalar<T> beta_given = checked_scalar<T>(call, {10, "beta"}, beta);
  Product<T> product{alpha_given, mirrored, general, beta_given, output};
  if (!has_work(product, {6, 8, 11})) return;
  if (side == Side::kRight) std::swap(product.a, product.b);

  if (log::enabled()) {
    log_call<T>(call, name, Logged<T>{alpha_given, beta_given, lda, ldb, ldc},
                {{"side", side}, {"uplo", uplo}, {"m", m}, {"n", n}});
  }
  if (shape != kSkewSymmetric) return dispatch(call, product);
  multiply_by_triangles(call, side == Side::kLeft ? product : product.transposed());
}

}  // namespace

template <class T>
void symm(const Call& call, Side side, Uplo uplo, Index m, Index n, const T* alpha, const T* a, Index lda, const T* b,
          Index ldb, const T* beta, T* c, Index ldc) {
  multiply(call, "symm", Shape::kSymmetric, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

template <class T>
void hemm(const Call& call, Side side, Uplo uplo, Index m, Index n, const T* alpha, const T* a, Index lda, const T* b,
          Index ldb, const T* beta, T* c, Index ldc) {
  multiply(call, "hemm", Shape::kHermitian, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

template <class T>
void skewsymm(const Call& call, Side side, Uplo uplo, Index m, Index n, const T* alpha, const T* a, Index lda,
              const T* b, Index ldb, const T* beta, T* c, Index ldc) {
  multiply(call, "skewsymm", kSkewSymmetric, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

template decltype(symm<float>) symm<float>;
template decltype(symm<double>) symm<double>;
template decltype(symm<ComplexFloat>) symm<ComplexFloat>;
template decltype(symm<ComplexDouble>) symm<ComplexDouble>;
template decltype(hemm<ComplexFloat>) hemm<ComplexFloat>;
template decltype(hemm<ComplexDouble>) hemm<ComplexDouble>;
template decltype(skewsymm<float>) skewsymm<float>;
template decltype(skewsymm<double>) skewsymm<double>;

}  // namespace myblas
