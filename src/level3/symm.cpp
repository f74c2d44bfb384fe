#include "kernels/dispatch.hpp"
#include "kernels/level3.hpp"
#include "level3/level3.hpp"
#include "level3/operands.hpp"

namespace myblas {
namespace {

using namespace level3;

template <class T>
void multiply(const Call& call, Shape shape, Side side, Uplo uplo, Index m, Index n, const T* alpha, const T* a,
              Index lda, const T* b, Index ldb, const T* beta, T* c, Index ldc) {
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
    log::command<T>(shape == Shape::kHermitian ? "hemm" : "symm", {{"side", side}, {"uplo", uplo}, {"m", m}, {"n", n}});
  }
  dispatch(call, product);
}

}  // namespace

template <class T>
void symm(const Call& call, Side side, Uplo uplo, Index m, Index n, const T* alpha, const T* a, Index lda, const T* b,
          Index ldb, const T* beta, T* c, Index ldc) {
  multiply(call, Shape::kSymmetric, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

template <class T>
void hemm(const Call& call, Side side, Uplo uplo, Index m, Index n, const T* alpha, const T* a, Index lda, const T* b,
          Index ldb, const T* beta, T* c, Index ldc) {
  multiply(call, Shape::kHermitian, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

template decltype(symm<float>) symm<float>;
template decltype(symm<double>) symm<double>;
template decltype(symm<ComplexFloat>) symm<ComplexFloat>;
template decltype(symm<ComplexDouble>) symm<ComplexDouble>;
template decltype(hemm<ComplexFloat>) hemm<ComplexFloat>;
template decltype(hemm<ComplexDouble>) hemm<ComplexDouble>;

}  // namespace myblas
