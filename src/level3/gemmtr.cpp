#include "kernels/dispatch.hpp"
#include "kernels/level3.hpp"
#include "level3/level3.hpp"
#include "level3/operands.hpp"

namespace myblas {

using namespace level3;

template <class T>
void gemmtr(const Call& call, Uplo uplo, Op transa, Op transb, Index n, Index k, const T* alpha, const T* a, Index lda,
            const T* b, Index ldb, const T* beta, T* c, Index ldc) {
  check::option({1, "uplo"}, uplo);
  check::option({2, "transa"}, transa);
  check::option({3, "transb"}, transb);
  check::size({4, "n"}, n);
  check::size({5, "k"}, k);
  Matrix<const T> left = checked_matrix(call, {8, "lda"}, a, lda, {"n", n}, {"k", k}, transa);
  Matrix<const T> right = checked_matrix(call, {10, "ldb"}, b, ldb, {"k", k}, {"n", n}, transb);
  Matrix<T> output = checked_square(call, {13, "ldc"}, c, ldc, Side::kRight, n, n, triangle(uplo));
  if (n == 0) return;

  Scalar<T> alpha_given = checked_scalar<T>(call, {6, "alpha"}, alpha);
  Scalar<T> beta_given = checked_scalar<T>(call, {11, "beta"}, beta);
  Product<T> product{alpha_given, left, right, beta_given, output};
  if (!has_work(product, {7, 9, 12})) return;

  if (log::enabled()) {
    log_call<T>(call, "gemmtr", Logged<T>{alpha_given, beta_given, lda, ldb, ldc},
                {{"uplo", uplo}, {"transa", transa}, {"transb", transb}, {"n", n}, {"k", k}});
  }
  dispatch(call, product);
}

template decltype(gemmtr<float>) gemmtr<float>;
template decltype(gemmtr<double>) gemmtr<double>;
template decltype(gemmtr<ComplexFloat>) gemmtr<ComplexFloat>;
template decltype(gemmtr<ComplexDouble>) gemmtr<ComplexDouble>;

}  // namespace myblas
