// Written by scripts/generate_exports.py from include/myblas/myblas.h. Do not edit.
#include "level2/level2.hpp"
#include "api/handle/serve.hpp"

using namespace myblas;

myblasStatus_t myblasSgemv(myblasHandle_t handle, myblasOperation_t trans, int m, int n, const float* alpha,
                           const float* A, int lda, const float* x, int incx, const float* beta, float* y, int incy) {
  return api::serve(__func__, gemv<float>, handle, trans, m, n, alpha, A, lda, x, incx, beta, y, incy);
}

myblasStatus_t myblasDgemv(myblasHandle_t handle, myblasOperation_t trans, int m, int n, const double* alpha,
                           const double* A, int lda, const double* x, int incx, const double* beta, double* y,
                           int incy) {
  return api::serve(__func__, gemv<double>, handle, trans, m, n, alpha, A, lda, x, incx, beta, y, incy);
}

myblasStatus_t myblasCgemv(myblasHandle_t handle, myblasOperation_t trans, int m, int n, const myblasComplex* alpha,
                           const myblasComplex* A, int lda, const myblasComplex* x, int incx, const myblasComplex* beta,
                           myblasComplex* y, int incy) {
  return api::serve(__func__, gemv<ComplexFloat>, handle, trans, m, n, alpha, A, lda, x, incx, beta, y, incy);
}

myblasStatus_t myblasZgemv(myblasHandle_t handle, myblasOperation_t trans, int m, int n,
                           const myblasDoubleComplex* alpha, const myblasDoubleComplex* A, int lda,
                           const myblasDoubleComplex* x, int incx, const myblasDoubleComplex* beta,
                           myblasDoubleComplex* y, int incy) {
  return api::serve(__func__, gemv<ComplexDouble>, handle, trans, m, n, alpha, A, lda, x, incx, beta, y, incy);
}

myblasStatus_t myblasSgemv_64(myblasHandle_t handle, myblasOperation_t trans, int64_t m, int64_t n, const float* alpha,
                              const float* A, int64_t lda, const float* x, int64_t incx, const float* beta, float* y,
                              int64_t incy) {
  return api::serve(__func__, gemv<float>, handle, trans, m, n, alpha, A, lda, x, incx, beta, y, incy);
}

myblasStatus_t myblasDgemv_64(myblasHandle_t handle, myblasOperation_t trans, int64_t m, int64_t n, const double* alpha,
                              const double* A, int64_t lda, const double* x, int64_t incx, const double* beta,
                              double* y, int64_t incy) {
  return api::serve(__func__, gemv<double>, handle, trans, m, n, alpha, A, lda, x, incx, beta, y, incy);
}

myblasStatus_t myblasCgemv_64(myblasHandle_t handle, myblasOperation_t trans, int64_t m, int64_t n,
                              const myblasComplex* alpha, const myblasComplex* A, int64_t lda, const myblasComplex* x,
                              int64_t incx, const myblasComplex* beta, myblasComplex* y, int64_t incy) {
  return api::serve(__func__, gemv<ComplexFloat>, handle, trans, m, n, alpha, A, lda, x, incx, beta, y, incy);
}

myblasStatus_t myblasZgemv_64(myblasHandle_t handle, myblasOperation_t trans, int64_t m, int64_t n,
                              const myblasDoubleComplex* alpha, const myblasDoubleComplex* A, int64_t lda,
                              const myblasDoubleComplex* x, int64_t incx, const myblasDoubleComplex* beta,
                              myblasDoubleComplex* y, int64_t incy) {
  return api::serve(__func__, gemv<ComplexDouble>, handle, trans, m, n, alpha, A, lda, x, incx, beta, y, incy);
}

myblasStatus_t myblasSgbmv(myblasHandle_t handle, myblasOperation_t trans, int m, int n, int kl, int ku,
                           const float* alpha, const float* A, int lda, const float* x, int incx, const float* beta,
                           float* y, int incy) {
  return api::serve(__func__, gbmv<float>, handle, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, incy);
}

myblasStatus_t myblasDgbmv(myblasHandle_t handle, myblasOperation_t trans, int m, int n, int kl, int ku,
                           const double* alpha, const double* A, int lda, const double* x, int incx, const double* beta,
                           double* y, int incy) {
  return api::serve(__func__, gbmv<double>, handle, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, incy);
}

myblasStatus_t myblasCgbmv(myblasHandle_t handle, myblasOperation_t trans, int m, int n, int kl, int ku,
                           const myblasComplex* alpha, const myblasComplex* A, int lda, const myblasComplex* x,
                           int incx, const myblasComplex* beta, myblasComplex* y, int incy) {
  return api::serve(__func__, gbmv<ComplexFloat>, handle, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, incy);
}

myblasStatus_t myblasZgbmv(myblasHandle_t handle, myblasOperation_t trans, int m, int n, int kl, int ku,
                           const myblasDoubleComplex* alpha, const myblasDoubleComplex* A, int lda,
                           const myblasDoubleComplex* x, int incx, const myblasDoubleComplex* beta,
                           myblasDoubleComplex* y, int incy) {
  return api::serve(__func__, gbmv<ComplexDouble>, handle, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, incy);
}

myblasStatus_t myblasSgbmv_64(myblasHandle_t handle, myblasOperation_t trans, int64_t m, int64_t n, int64_t kl,
                              int64_t ku, const float* alpha, const float* A, int64_t lda, const float* x, int64_t incx,
                              const float* beta, float* y, int64_t incy) {
  return api::serve(__func__, gbmv<float>, handle, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, incy);
}

myblasStatus_t myblasDgbmv_64(myblasHandle_t handle, myblasOperation_t trans, int64_t m, int64_t n, int64_t kl,
                              int64_t ku, const double* alpha, const double* A, int64_t lda, const double* x,
                              int64_t incx, const double* beta, double* y, int64_t incy) {
  return api::serve(__func__, gbmv<double>, handle, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, incy);
}

myblasStatus_t myblasCgbmv_64(myblasHandle_t handle, myblasOperation_t trans, int64_t m, int64_t n, int64_t kl,
                              int64_t ku, const myblasComplex* alpha, const myblasComplex* A, int64_t lda,
                              const myblasComplex* x, int64_t incx, const myblasComplex* beta, myblasComplex* y,
                              int64_t incy) {
  return api::serve(__func__, gbmv<ComplexFloat>, handle, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, incy);
}

myblasStatus_t myblasZgbmv_64(myblasHandle_t handle, myblasOperation_t trans, int64_t m, int64_t n, int64_t kl,
                              int64_t ku, const myblasDoubleComplex* alpha, const myblasDoubleComplex* A, int64_t lda,
                              const myblasDoubleComplex* x, int64_t incx, const myblasDoubleComplex* beta,
                              myblasDoubleComplex* y, int64_t incy) {
  return api::serve(__func__, gbmv<ComplexDouble>, handle, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, incy);
}

myblasStatus_t myblasSsymv(myblasHandle_t handle, myblasFillMode_t uplo, int n, const float* alpha, const float* A,
                           int lda, const float* x, int incx, const float* beta, float* y, int incy) {
  return api::serve(__func__, symv<float>, handle, uplo, n, alpha, A, lda, x, incx, beta, y, incy);
}

myblasStatus_t myblasDsymv(myblasHandle_t handle, myblasFillMode_t uplo, int n, const double* alpha, const double* A,
                           int lda, const double* x, int incx, const double* beta, double* y, int incy) {
  return api::serve(__func__, symv<double>, handle, uplo, n, alpha, A, lda, x, incx, beta, y, incy);
}

myblasStatus_t myblasCsymv(myblasHandle_t handle, myblasFillMode_t uplo, int n, const myblasComplex* alpha,
                           const myblasComplex* A, int lda, const myblasComplex* x, int incx, const myblasComplex* beta,
                           myblasComplex* y, int incy) {
  return api::serve(__func__, symv<ComplexFloat>, handle, uplo, n, alpha, A, lda, x, incx, beta, y, incy);
}

myblasStatus_t myblasZsymv(myblasHandle_t handle, myblasFillMode_t uplo, int n, const myblasDoubleComplex* alpha,
                           const myblasDoubleComplex* A, int lda, const myblasDoubleComplex* x, int incx,
                           const myblasDoubleComplex* beta, myblasDoubleComplex* y, int incy) {
  return api::serve(__func__, symv<ComplexDouble>, handle, uplo, n, alpha, A, lda, x, incx, beta, y, incy);
}

myblasStatus_t myblasChemv(myblasHandle_t handle, myblasFillMode_t uplo, int n, const myblasComplex* alpha,
                           const myblasComplex* A, int lda, const myblasComplex* x, int incx, const myblasComplex* beta,
                           myblasComplex* y, int incy) {
  return api::serve(__func__, hemv<ComplexFloat>, handle, uplo, n, alpha, A, lda, x, incx, beta, y, incy);
}

myblasStatus_t myblasZhemv(myblasHandle_t handle, myblasFillMode_t uplo, int n, const myblasDoubleComplex* alpha,
                           const myblasDoubleComplex* A, int lda, const myblasDoubleComplex* x, int incx,
                           const myblasDoubleComplex* beta, myblasDoubleComplex* y, int incy) {
  return api::serve(__func__, hemv<ComplexDouble>, handle, uplo, n, alpha, A, lda, x, incx, beta, y, incy);
}

myblasStatus_t myblasSsymv_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const float* alpha,
                              const float* A, int64_t lda, const float* x, int64_t incx, const float* beta, float* y,
                              int64_t incy) {
  return api::serve(__func__, symv<float>, handle, uplo, n, alpha, A, lda, x, incx, beta, y, incy);
}

myblasStatus_t myblasDsymv_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const double* alpha,
                              const double* A, int64_t lda, const double* x, int64_t incx, const double* beta,
                              double* y, int64_t incy) {
  return api::serve(__func__, symv<double>, handle, uplo, n, alpha, A, lda, x, incx, beta, y, incy);
}

myblasStatus_t myblasCsymv_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const myblasComplex* alpha,
                              const myblasComplex* A, int64_t lda, const myblasComplex* x, int64_t incx,
                              const myblasComplex* beta, myblasComplex* y, int64_t incy) {
  return api::serve(__func__, symv<ComplexFloat>, handle, uplo, n, alpha, A, lda, x, incx, beta, y, incy);
}

myblasStatus_t myblasZsymv_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const myblasDoubleComplex* alpha,
                              const myblasDoubleComplex* A, int64_t lda, const myblasDoubleComplex* x, int64_t incx,
                              const myblasDoubleComplex* beta, myblasDoubleComplex* y, int64_t incy) {
  return api::serve(__func__, symv<ComplexDouble>, handle, uplo, n, alpha, A, lda, x, incx, beta, y, incy);
}

myblasStatus_t myblasChemv_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const myblasComplex* alpha,
                              const myblasComplex* A, int64_t lda, const myblasComplex* x, int64_t incx,
                              const myblasComplex* beta, myblasComplex* y, int64_t incy) {
  return api::serve(__func__, hemv<ComplexFloat>, handle, uplo, n, alpha, A, lda, x, incx, beta, y, incy);
}

myblasStatus_t myblasZhemv_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const myblasDoubleComplex* alpha,
                              const myblasDoubleComplex* A, int64_t lda, const myblasDoubleComplex* x, int64_t incx,
                              const myblasDoubleComplex* beta, myblasDoubleComplex* y, int64_t incy) {
  return api::serve(__func__, hemv<ComplexDouble>, handle, uplo, n, alpha, A, lda, x, incx, beta, y, incy);
}

myblasStatus_t myblasSsbmv(myblasHandle_t handle, myblasFillMode_t uplo, int n, int k, const float* alpha,
                           const float* A, int lda, const float* x, int incx, const float* beta, float* y, int incy) {
  return api::serve(__func__, sbmv<float>, handle, uplo, n, k, alpha, A, lda, x, incx, beta, y, incy);
}

myblasStatus_t myblasDsbmv(myblasHandle_t handle, myblasFillMode_t uplo, int n, int k, const double* alpha,
                           const double* A, int lda, const double* x, int incx, const double* beta, double* y,
                           int incy) {
  return api::serve(__func__, sbmv<double>, handle, uplo, n, k, alpha, A, lda, x, incx, beta, y, incy);
}

myblasStatus_t myblasChbmv(myblasHandle_t handle, myblasFillMode_t uplo, int n, int k, const myblasComplex* alpha,
                           const myblasComplex* A, int lda, const myblasComplex* x, int incx, const myblasComplex* beta,
                           myblasComplex* y, int incy) {
  return api::serve(__func__, hbmv<ComplexFloat>, handle, uplo, n, k, alpha, A, lda, x, incx, beta, y, incy);
}

myblasStatus_t myblasZhbmv(myblasHandle_t handle, myblasFillMode_t uplo, int n, int k, const myblasDoubleComplex* alpha,
                           const myblasDoubleComplex* A, int lda, const myblasDoubleComplex* x, int incx,
                           const myblasDoubleComplex* beta, myblasDoubleComplex* y, int incy) {
  return api::serve(__func__, hbmv<ComplexDouble>, handle, uplo, n, k, alpha, A, lda, x, incx, beta, y, incy);
}

myblasStatus_t myblasSsbmv_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, int64_t k, const float* alpha,
                              const float* A, int64_t lda, const float* x, int64_t incx, const float* beta, float* y,
                              int64_t incy) {
  return api::serve(__func__, sbmv<float>, handle, uplo, n, k, alpha, A, lda, x, incx, beta, y, incy);
}

myblasStatus_t myblasDsbmv_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, int64_t k, const double* alpha,
                              const double* A, int64_t lda, const double* x, int64_t incx, const double* beta,
                              double* y, int64_t incy) {
  return api::serve(__func__, sbmv<double>, handle, uplo, n, k, alpha, A, lda, x, incx, beta, y, incy);
}

myblasStatus_t myblasChbmv_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, int64_t k,
                              const myblasComplex* alpha, const myblasComplex* A, int64_t lda, const myblasComplex* x,
                              int64_t incx, const myblasComplex* beta, myblasComplex* y, int64_t incy) {
  return api::serve(__func__, hbmv<ComplexFloat>, handle, uplo, n, k, alpha, A, lda, x, incx, beta, y, incy);
}

myblasStatus_t myblasZhbmv_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, int64_t k,
                              const myblasDoubleComplex* alpha, const myblasDoubleComplex* A, int64_t lda,
                              const myblasDoubleComplex* x, int64_t incx, const myblasDoubleComplex* beta,
                              myblasDoubleComplex* y, int64_t incy) {
  return api::serve(__func__, hbmv<ComplexDouble>, handle, uplo, n, k, alpha, A, lda, x, incx, beta, y, incy);
}

myblasStatus_t myblasSspmv(myblasHandle_t handle, myblasFillMode_t uplo, int n, const float* alpha, const float* AP,
                           const float* x, int incx, const float* beta, float* y, int incy) {
  return api::serve(__func__, spmv<float>, handle, uplo, n, alpha, AP, x, incx, beta, y, incy);
}

myblasStatus_t myblasDspmv(myblasHandle_t handle, myblasFillMode_t uplo, int n, const double* alpha, const double* AP,
                           const double* x, int incx, const double* beta, double* y, int incy) {
  return api::serve(__func__, spmv<double>, handle, uplo, n, alpha, AP, x, incx, beta, y, incy);
}

myblasStatus_t myblasChpmv(myblasHandle_t handle, myblasFillMode_t uplo, int n, const myblasComplex* alpha,
                           const myblasComplex* AP, const myblasComplex* x, int incx, const myblasComplex* beta,
                           myblasComplex* y, int incy) {
  return api::serve(__func__, hpmv<ComplexFloat>, handle, uplo, n, alpha, AP, x, incx, beta, y, incy);
}

myblasStatus_t myblasZhpmv(myblasHandle_t handle, myblasFillMode_t uplo, int n, const myblasDoubleComplex* alpha,
                           const myblasDoubleComplex* AP, const myblasDoubleComplex* x, int incx,
                           const myblasDoubleComplex* beta, myblasDoubleComplex* y, int incy) {
  return api::serve(__func__, hpmv<ComplexDouble>, handle, uplo, n, alpha, AP, x, incx, beta, y, incy);
}

myblasStatus_t myblasSspmv_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const float* alpha,
                              const float* AP, const float* x, int64_t incx, const float* beta, float* y,
                              int64_t incy) {
  return api::serve(__func__, spmv<float>, handle, uplo, n, alpha, AP, x, incx, beta, y, incy);
}

myblasStatus_t myblasDspmv_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const double* alpha,
                              const double* AP, const double* x, int64_t incx, const double* beta, double* y,
                              int64_t incy) {
  return api::serve(__func__, spmv<double>, handle, uplo, n, alpha, AP, x, incx, beta, y, incy);
}

myblasStatus_t myblasChpmv_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const myblasComplex* alpha,
                              const myblasComplex* AP, const myblasComplex* x, int64_t incx, const myblasComplex* beta,
                              myblasComplex* y, int64_t incy) {
  return api::serve(__func__, hpmv<ComplexFloat>, handle, uplo, n, alpha, AP, x, incx, beta, y, incy);
}

myblasStatus_t myblasZhpmv_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const myblasDoubleComplex* alpha,
                              const myblasDoubleComplex* AP, const myblasDoubleComplex* x, int64_t incx,
                              const myblasDoubleComplex* beta, myblasDoubleComplex* y, int64_t incy) {
  return api::serve(__func__, hpmv<ComplexDouble>, handle, uplo, n, alpha, AP, x, incx, beta, y, incy);
}

myblasStatus_t myblasStrmv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, const float* A, int lda, float* x, int incx) {
  return api::serve(__func__, trmv<float>, handle, uplo, trans, diag, n, A, lda, x, incx);
}

myblasStatus_t myblasDtrmv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, const double* A, int lda, double* x, int incx) {
  return api::serve(__func__, trmv<double>, handle, uplo, trans, diag, n, A, lda, x, incx);
}

myblasStatus_t myblasCtrmv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, const myblasComplex* A, int lda, myblasComplex* x, int incx) {
  return api::serve(__func__, trmv<ComplexFloat>, handle, uplo, trans, diag, n, A, lda, x, incx);
}

myblasStatus_t myblasZtrmv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, const myblasDoubleComplex* A, int lda, myblasDoubleComplex* x, int incx) {
  return api::serve(__func__, trmv<ComplexDouble>, handle, uplo, trans, diag, n, A, lda, x, incx);
}

myblasStatus_t myblasStbmv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, int k, const float* A, int lda, float* x, int incx) {
  return api::serve(__func__, tbmv<float>, handle, uplo, trans, diag, n, k, A, lda, x, incx);
}

myblasStatus_t myblasDtbmv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, int k, const double* A, int lda, double* x, int incx) {
  return api::serve(__func__, tbmv<double>, handle, uplo, trans, diag, n, k, A, lda, x, incx);
}

myblasStatus_t myblasCtbmv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, int k, const myblasComplex* A, int lda, myblasComplex* x, int incx) {
  return api::serve(__func__, tbmv<ComplexFloat>, handle, uplo, trans, diag, n, k, A, lda, x, incx);
}

myblasStatus_t myblasZtbmv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, int k, const myblasDoubleComplex* A, int lda, myblasDoubleComplex* x, int incx) {
  return api::serve(__func__, tbmv<ComplexDouble>, handle, uplo, trans, diag, n, k, A, lda, x, incx);
}

myblasStatus_t myblasStpmv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, const float* AP, float* x, int incx) {
  return api::serve(__func__, tpmv<float>, handle, uplo, trans, diag, n, AP, x, incx);
}

myblasStatus_t myblasDtpmv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, const double* AP, double* x, int incx) {
  return api::serve(__func__, tpmv<double>, handle, uplo, trans, diag, n, AP, x, incx);
}

myblasStatus_t myblasCtpmv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, const myblasComplex* AP, myblasComplex* x, int incx) {
  return api::serve(__func__, tpmv<ComplexFloat>, handle, uplo, trans, diag, n, AP, x, incx);
}

myblasStatus_t myblasZtpmv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, const myblasDoubleComplex* AP, myblasDoubleComplex* x, int incx) {
  return api::serve(__func__, tpmv<ComplexDouble>, handle, uplo, trans, diag, n, AP, x, incx);
}

myblasStatus_t myblasStrmv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, const float* A, int64_t lda, float* x, int64_t incx) {
  return api::serve(__func__, trmv<float>, handle, uplo, trans, diag, n, A, lda, x, incx);
}

myblasStatus_t myblasDtrmv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, const double* A, int64_t lda, double* x, int64_t incx) {
  return api::serve(__func__, trmv<double>, handle, uplo, trans, diag, n, A, lda, x, incx);
}

myblasStatus_t myblasCtrmv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, const myblasComplex* A, int64_t lda, myblasComplex* x,
                              int64_t incx) {
  return api::serve(__func__, trmv<ComplexFloat>, handle, uplo, trans, diag, n, A, lda, x, incx);
}

myblasStatus_t myblasZtrmv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, const myblasDoubleComplex* A, int64_t lda,
                              myblasDoubleComplex* x, int64_t incx) {
  return api::serve(__func__, trmv<ComplexDouble>, handle, uplo, trans, diag, n, A, lda, x, incx);
}

myblasStatus_t myblasStbmv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, int64_t k, const float* A, int64_t lda, float* x,
                              int64_t incx) {
  return api::serve(__func__, tbmv<float>, handle, uplo, trans, diag, n, k, A, lda, x, incx);
}

myblasStatus_t myblasDtbmv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, int64_t k, const double* A, int64_t lda, double* x,
                              int64_t incx) {
  return api::serve(__func__, tbmv<double>, handle, uplo, trans, diag, n, k, A, lda, x, incx);
}

myblasStatus_t myblasCtbmv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, int64_t k, const myblasComplex* A, int64_t lda,
                              myblasComplex* x, int64_t incx) {
  return api::serve(__func__, tbmv<ComplexFloat>, handle, uplo, trans, diag, n, k, A, lda, x, incx);
}

myblasStatus_t myblasZtbmv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, int64_t k, const myblasDoubleComplex* A, int64_t lda,
                              myblasDoubleComplex* x, int64_t incx) {
  return api::serve(__func__, tbmv<ComplexDouble>, handle, uplo, trans, diag, n, k, A, lda, x, incx);
}

myblasStatus_t myblasStpmv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, const float* AP, float* x, int64_t incx) {
  return api::serve(__func__, tpmv<float>, handle, uplo, trans, diag, n, AP, x, incx);
}

myblasStatus_t myblasDtpmv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, const double* AP, double* x, int64_t incx) {
  return api::serve(__func__, tpmv<double>, handle, uplo, trans, diag, n, AP, x, incx);
}

myblasStatus_t myblasCtpmv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, const myblasComplex* AP, myblasComplex* x,
                              int64_t incx) {
  return api::serve(__func__, tpmv<ComplexFloat>, handle, uplo, trans, diag, n, AP, x, incx);
}

myblasStatus_t myblasZtpmv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, const myblasDoubleComplex* AP, myblasDoubleComplex* x,
                              int64_t incx) {
  return api::serve(__func__, tpmv<ComplexDouble>, handle, uplo, trans, diag, n, AP, x, incx);
}

myblasStatus_t myblasStrsv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, const float* A, int lda, float* x, int incx) {
  return api::serve(__func__, trsv<float>, handle, uplo, trans, diag, n, A, lda, x, incx);
}

myblasStatus_t myblasDtrsv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, const double* A, int lda, double* x, int incx) {
  return api::serve(__func__, trsv<double>, handle, uplo, trans, diag, n, A, lda, x, incx);
}

myblasStatus_t myblasCtrsv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, const myblasComplex* A, int lda, myblasComplex* x, int incx) {
  return api::serve(__func__, trsv<ComplexFloat>, handle, uplo, trans, diag, n, A, lda, x, incx);
}

myblasStatus_t myblasZtrsv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, const myblasDoubleComplex* A, int lda, myblasDoubleComplex* x, int incx) {
  return api::serve(__func__, trsv<ComplexDouble>, handle, uplo, trans, diag, n, A, lda, x, incx);
}

myblasStatus_t myblasStbsv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, int k, const float* A, int lda, float* x, int incx) {
  return api::serve(__func__, tbsv<float>, handle, uplo, trans, diag, n, k, A, lda, x, incx);
}

myblasStatus_t myblasDtbsv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, int k, const double* A, int lda, double* x, int incx) {
  return api::serve(__func__, tbsv<double>, handle, uplo, trans, diag, n, k, A, lda, x, incx);
}

myblasStatus_t myblasCtbsv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, int k, const myblasComplex* A, int lda, myblasComplex* x, int incx) {
  return api::serve(__func__, tbsv<ComplexFloat>, handle, uplo, trans, diag, n, k, A, lda, x, incx);
}

myblasStatus_t myblasZtbsv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, int k, const myblasDoubleComplex* A, int lda, myblasDoubleComplex* x, int incx) {
  return api::serve(__func__, tbsv<ComplexDouble>, handle, uplo, trans, diag, n, k, A, lda, x, incx);
}

myblasStatus_t myblasStpsv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, const float* AP, float* x, int incx) {
  return api::serve(__func__, tpsv<float>, handle, uplo, trans, diag, n, AP, x, incx);
}

myblasStatus_t myblasDtpsv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, const double* AP, double* x, int incx) {
  return api::serve(__func__, tpsv<double>, handle, uplo, trans, diag, n, AP, x, incx);
}

myblasStatus_t myblasCtpsv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, const myblasComplex* AP, myblasComplex* x, int incx) {
  return api::serve(__func__, tpsv<ComplexFloat>, handle, uplo, trans, diag, n, AP, x, incx);
}

myblasStatus_t myblasZtpsv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, const myblasDoubleComplex* AP, myblasDoubleComplex* x, int incx) {
  return api::serve(__func__, tpsv<ComplexDouble>, handle, uplo, trans, diag, n, AP, x, incx);
}

myblasStatus_t myblasStrsv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, const float* A, int64_t lda, float* x, int64_t incx) {
  return api::serve(__func__, trsv<float>, handle, uplo, trans, diag, n, A, lda, x, incx);
}

myblasStatus_t myblasDtrsv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, const double* A, int64_t lda, double* x, int64_t incx) {
  return api::serve(__func__, trsv<double>, handle, uplo, trans, diag, n, A, lda, x, incx);
}

myblasStatus_t myblasCtrsv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, const myblasComplex* A, int64_t lda, myblasComplex* x,
                              int64_t incx) {
  return api::serve(__func__, trsv<ComplexFloat>, handle, uplo, trans, diag, n, A, lda, x, incx);
}

myblasStatus_t myblasZtrsv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, const myblasDoubleComplex* A, int64_t lda,
                              myblasDoubleComplex* x, int64_t incx) {
  return api::serve(__func__, trsv<ComplexDouble>, handle, uplo, trans, diag, n, A, lda, x, incx);
}

myblasStatus_t myblasStbsv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, int64_t k, const float* A, int64_t lda, float* x,
                              int64_t incx) {
  return api::serve(__func__, tbsv<float>, handle, uplo, trans, diag, n, k, A, lda, x, incx);
}

myblasStatus_t myblasDtbsv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, int64_t k, const double* A, int64_t lda, double* x,
                              int64_t incx) {
  return api::serve(__func__, tbsv<double>, handle, uplo, trans, diag, n, k, A, lda, x, incx);
}

myblasStatus_t myblasCtbsv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, int64_t k, const myblasComplex* A, int64_t lda,
                              myblasComplex* x, int64_t incx) {
  return api::serve(__func__, tbsv<ComplexFloat>, handle, uplo, trans, diag, n, k, A, lda, x, incx);
}

myblasStatus_t myblasZtbsv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, int64_t k, const myblasDoubleComplex* A, int64_t lda,
                              myblasDoubleComplex* x, int64_t incx) {
  return api::serve(__func__, tbsv<ComplexDouble>, handle, uplo, trans, diag, n, k, A, lda, x, incx);
}

myblasStatus_t myblasStpsv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, const float* AP, float* x, int64_t incx) {
  return api::serve(__func__, tpsv<float>, handle, uplo, trans, diag, n, AP, x, incx);
}

myblasStatus_t myblasDtpsv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, const double* AP, double* x, int64_t incx) {
  return api::serve(__func__, tpsv<double>, handle, uplo, trans, diag, n, AP, x, incx);
}

myblasStatus_t myblasCtpsv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, const myblasComplex* AP, myblasComplex* x,
                              int64_t incx) {
  return api::serve(__func__, tpsv<ComplexFloat>, handle, uplo, trans, diag, n, AP, x, incx);
}

myblasStatus_t myblasZtpsv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, const myblasDoubleComplex* AP, myblasDoubleComplex* x,
                              int64_t incx) {
  return api::serve(__func__, tpsv<ComplexDouble>, handle, uplo, trans, diag, n, AP, x, incx);
}

myblasStatus_t myblasSger(myblasHandle_t handle, int m, int n, const float* alpha, const float* x, int incx,
                          const float* y, int incy, float* A, int lda) {
  return api::serve(__func__, geru<float>, handle, m, n, alpha, x, incx, y, incy, A, lda);
}

myblasStatus_t myblasDger(myblasHandle_t handle, int m, int n, const double* alpha, const double* x, int incx,
                          const double* y, int incy, double* A, int lda) {
  return api::serve(__func__, geru<double>, handle, m, n, alpha, x, incx, y, incy, A, lda);
}

myblasStatus_t myblasCgeru(myblasHandle_t handle, int m, int n, const myblasComplex* alpha, const myblasComplex* x,
                           int incx, const myblasComplex* y, int incy, myblasComplex* A, int lda) {
  return api::serve(__func__, geru<ComplexFloat>, handle, m, n, alpha, x, incx, y, incy, A, lda);
}

myblasStatus_t myblasZgeru(myblasHandle_t handle, int m, int n, const myblasDoubleComplex* alpha,
                           const myblasDoubleComplex* x, int incx, const myblasDoubleComplex* y, int incy,
                           myblasDoubleComplex* A, int lda) {
  return api::serve(__func__, geru<ComplexDouble>, handle, m, n, alpha, x, incx, y, incy, A, lda);
}

myblasStatus_t myblasCgerc(myblasHandle_t handle, int m, int n, const myblasComplex* alpha, const myblasComplex* x,
                           int incx, const myblasComplex* y, int incy, myblasComplex* A, int lda) {
  return api::serve(__func__, gerc<ComplexFloat>, handle, m, n, alpha, x, incx, y, incy, A, lda);
}

myblasStatus_t myblasZgerc(myblasHandle_t handle, int m, int n, const myblasDoubleComplex* alpha,
                           const myblasDoubleComplex* x, int incx, const myblasDoubleComplex* y, int incy,
                           myblasDoubleComplex* A, int lda) {
  return api::serve(__func__, gerc<ComplexDouble>, handle, m, n, alpha, x, incx, y, incy, A, lda);
}

myblasStatus_t myblasSger_64(myblasHandle_t handle, int64_t m, int64_t n, const float* alpha, const float* x,
                             int64_t incx, const float* y, int64_t incy, float* A, int64_t lda) {
  return api::serve(__func__, geru<float>, handle, m, n, alpha, x, incx, y, incy, A, lda);
}

myblasStatus_t myblasDger_64(myblasHandle_t handle, int64_t m, int64_t n, const double* alpha, const double* x,
                             int64_t incx, const double* y, int64_t incy, double* A, int64_t lda) {
  return api::serve(__func__, geru<double>, handle, m, n, alpha, x, incx, y, incy, A, lda);
}

myblasStatus_t myblasCgeru_64(myblasHandle_t handle, int64_t m, int64_t n, const myblasComplex* alpha,
                              const myblasComplex* x, int64_t incx, const myblasComplex* y, int64_t incy,
                              myblasComplex* A, int64_t lda) {
  return api::serve(__func__, geru<ComplexFloat>, handle, m, n, alpha, x, incx, y, incy, A, lda);
}

myblasStatus_t myblasZgeru_64(myblasHandle_t handle, int64_t m, int64_t n, const myblasDoubleComplex* alpha,
                              const myblasDoubleComplex* x, int64_t incx, const myblasDoubleComplex* y, int64_t incy,
                              myblasDoubleComplex* A, int64_t lda) {
  return api::serve(__func__, geru<ComplexDouble>, handle, m, n, alpha, x, incx, y, incy, A, lda);
}

myblasStatus_t myblasCgerc_64(myblasHandle_t handle, int64_t m, int64_t n, const myblasComplex* alpha,
                              const myblasComplex* x, int64_t incx, const myblasComplex* y, int64_t incy,
                              myblasComplex* A, int64_t lda) {
  return api::serve(__func__, gerc<ComplexFloat>, handle, m, n, alpha, x, incx, y, incy, A, lda);
}

myblasStatus_t myblasZgerc_64(myblasHandle_t handle, int64_t m, int64_t n, const myblasDoubleComplex* alpha,
                              const myblasDoubleComplex* x, int64_t incx, const myblasDoubleComplex* y, int64_t incy,
                              myblasDoubleComplex* A, int64_t lda) {
  return api::serve(__func__, gerc<ComplexDouble>, handle, m, n, alpha, x, incx, y, incy, A, lda);
}

myblasStatus_t myblasSsyr(myblasHandle_t handle, myblasFillMode_t uplo, int n, const float* alpha, const float* x,
                          int incx, float* A, int lda) {
  return api::serve(__func__, syr<float>, handle, uplo, n, alpha, x, incx, A, lda);
}

myblasStatus_t myblasDsyr(myblasHandle_t handle, myblasFillMode_t uplo, int n, const double* alpha, const double* x,
                          int incx, double* A, int lda) {
  return api::serve(__func__, syr<double>, handle, uplo, n, alpha, x, incx, A, lda);
}

myblasStatus_t myblasCsyr(myblasHandle_t handle, myblasFillMode_t uplo, int n, const myblasComplex* alpha,
                          const myblasComplex* x, int incx, myblasComplex* A, int lda) {
  return api::serve(__func__, syr<ComplexFloat>, handle, uplo, n, alpha, x, incx, A, lda);
}

myblasStatus_t myblasZsyr(myblasHandle_t handle, myblasFillMode_t uplo, int n, const myblasDoubleComplex* alpha,
                          const myblasDoubleComplex* x, int incx, myblasDoubleComplex* A, int lda) {
  return api::serve(__func__, syr<ComplexDouble>, handle, uplo, n, alpha, x, incx, A, lda);
}

myblasStatus_t myblasCher(myblasHandle_t handle, myblasFillMode_t uplo, int n, const float* alpha,
                          const myblasComplex* x, int incx, myblasComplex* A, int lda) {
  return api::serve(__func__, her<ComplexFloat>, handle, uplo, n, alpha, x, incx, A, lda);
}

myblasStatus_t myblasZher(myblasHandle_t handle, myblasFillMode_t uplo, int n, const double* alpha,
                          const myblasDoubleComplex* x, int incx, myblasDoubleComplex* A, int lda) {
  return api::serve(__func__, her<ComplexDouble>, handle, uplo, n, alpha, x, incx, A, lda);
}

myblasStatus_t myblasSspr(myblasHandle_t handle, myblasFillMode_t uplo, int n, const float* alpha, const float* x,
                          int incx, float* AP) {
  return api::serve(__func__, spr<float>, handle, uplo, n, alpha, x, incx, AP);
}

myblasStatus_t myblasDspr(myblasHandle_t handle, myblasFillMode_t uplo, int n, const double* alpha, const double* x,
                          int incx, double* AP) {
  return api::serve(__func__, spr<double>, handle, uplo, n, alpha, x, incx, AP);
}

myblasStatus_t myblasChpr(myblasHandle_t handle, myblasFillMode_t uplo, int n, const float* alpha,
                          const myblasComplex* x, int incx, myblasComplex* AP) {
  return api::serve(__func__, hpr<ComplexFloat>, handle, uplo, n, alpha, x, incx, AP);
}

myblasStatus_t myblasZhpr(myblasHandle_t handle, myblasFillMode_t uplo, int n, const double* alpha,
                          const myblasDoubleComplex* x, int incx, myblasDoubleComplex* AP) {
  return api::serve(__func__, hpr<ComplexDouble>, handle, uplo, n, alpha, x, incx, AP);
}

myblasStatus_t myblasSsyr_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const float* alpha,
                             const float* x, int64_t incx, float* A, int64_t lda) {
  return api::serve(__func__, syr<float>, handle, uplo, n, alpha, x, incx, A, lda);
}

myblasStatus_t myblasDsyr_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const double* alpha,
                             const double* x, int64_t incx, double* A, int64_t lda) {
  return api::serve(__func__, syr<double>, handle, uplo, n, alpha, x, incx, A, lda);
}

myblasStatus_t myblasCsyr_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const myblasComplex* alpha,
                             const myblasComplex* x, int64_t incx, myblasComplex* A, int64_t lda) {
  return api::serve(__func__, syr<ComplexFloat>, handle, uplo, n, alpha, x, incx, A, lda);
}

myblasStatus_t myblasZsyr_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const myblasDoubleComplex* alpha,
                             const myblasDoubleComplex* x, int64_t incx, myblasDoubleComplex* A, int64_t lda) {
  return api::serve(__func__, syr<ComplexDouble>, handle, uplo, n, alpha, x, incx, A, lda);
}

myblasStatus_t myblasCher_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const float* alpha,
                             const myblasComplex* x, int64_t incx, myblasComplex* A, int64_t lda) {
  return api::serve(__func__, her<ComplexFloat>, handle, uplo, n, alpha, x, incx, A, lda);
}

myblasStatus_t myblasZher_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const double* alpha,
                             const myblasDoubleComplex* x, int64_t incx, myblasDoubleComplex* A, int64_t lda) {
  return api::serve(__func__, her<ComplexDouble>, handle, uplo, n, alpha, x, incx, A, lda);
}

myblasStatus_t myblasSspr_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const float* alpha,
                             const float* x, int64_t incx, float* AP) {
  return api::serve(__func__, spr<float>, handle, uplo, n, alpha, x, incx, AP);
}

myblasStatus_t myblasDspr_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const double* alpha,
                             const double* x, int64_t incx, double* AP) {
  return api::serve(__func__, spr<double>, handle, uplo, n, alpha, x, incx, AP);
}

myblasStatus_t myblasChpr_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const float* alpha,
                             const myblasComplex* x, int64_t incx, myblasComplex* AP) {
  return api::serve(__func__, hpr<ComplexFloat>, handle, uplo, n, alpha, x, incx, AP);
}

myblasStatus_t myblasZhpr_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const double* alpha,
                             const myblasDoubleComplex* x, int64_t incx, myblasDoubleComplex* AP) {
  return api::serve(__func__, hpr<ComplexDouble>, handle, uplo, n, alpha, x, incx, AP);
}

myblasStatus_t myblasSsyr2(myblasHandle_t handle, myblasFillMode_t uplo, int n, const float* alpha, const float* x,
                           int incx, const float* y, int incy, float* A, int lda) {
  return api::serve(__func__, syr2<float>, handle, uplo, n, alpha, x, incx, y, incy, A, lda);
}

myblasStatus_t myblasDsyr2(myblasHandle_t handle, myblasFillMode_t uplo, int n, const double* alpha, const double* x,
                           int incx, const double* y, int incy, double* A, int lda) {
  return api::serve(__func__, syr2<double>, handle, uplo, n, alpha, x, incx, y, incy, A, lda);
}

myblasStatus_t myblasCsyr2(myblasHandle_t handle, myblasFillMode_t uplo, int n, const myblasComplex* alpha,
                           const myblasComplex* x, int incx, const myblasComplex* y, int incy, myblasComplex* A,
                           int lda) {
  return api::serve(__func__, syr2<ComplexFloat>, handle, uplo, n, alpha, x, incx, y, incy, A, lda);
}

myblasStatus_t myblasZsyr2(myblasHandle_t handle, myblasFillMode_t uplo, int n, const myblasDoubleComplex* alpha,
                           const myblasDoubleComplex* x, int incx, const myblasDoubleComplex* y, int incy,
                           myblasDoubleComplex* A, int lda) {
  return api::serve(__func__, syr2<ComplexDouble>, handle, uplo, n, alpha, x, incx, y, incy, A, lda);
}

myblasStatus_t myblasCher2(myblasHandle_t handle, myblasFillMode_t uplo, int n, const myblasComplex* alpha,
                           const myblasComplex* x, int incx, const myblasComplex* y, int incy, myblasComplex* A,
                           int lda) {
  return api::serve(__func__, her2<ComplexFloat>, handle, uplo, n, alpha, x, incx, y, incy, A, lda);
}

myblasStatus_t myblasZher2(myblasHandle_t handle, myblasFillMode_t uplo, int n, const myblasDoubleComplex* alpha,
                           const myblasDoubleComplex* x, int incx, const myblasDoubleComplex* y, int incy,
                           myblasDoubleComplex* A, int lda) {
  return api::serve(__func__, her2<ComplexDouble>, handle, uplo, n, alpha, x, incx, y, incy, A, lda);
}

myblasStatus_t myblasSspr2(myblasHandle_t handle, myblasFillMode_t uplo, int n, const float* alpha, const float* x,
                           int incx, const float* y, int incy, float* AP) {
  return api::serve(__func__, spr2<float>, handle, uplo, n, alpha, x, incx, y, incy, AP);
}

myblasStatus_t myblasDspr2(myblasHandle_t handle, myblasFillMode_t uplo, int n, const double* alpha, const double* x,
                           int incx, const double* y, int incy, double* AP) {
  return api::serve(__func__, spr2<double>, handle, uplo, n, alpha, x, incx, y, incy, AP);
}

myblasStatus_t myblasChpr2(myblasHandle_t handle, myblasFillMode_t uplo, int n, const myblasComplex* alpha,
                           const myblasComplex* x, int incx, const myblasComplex* y, int incy, myblasComplex* AP) {
  return api::serve(__func__, hpr2<ComplexFloat>, handle, uplo, n, alpha, x, incx, y, incy, AP);
}

myblasStatus_t myblasZhpr2(myblasHandle_t handle, myblasFillMode_t uplo, int n, const myblasDoubleComplex* alpha,
                           const myblasDoubleComplex* x, int incx, const myblasDoubleComplex* y, int incy,
                           myblasDoubleComplex* AP) {
  return api::serve(__func__, hpr2<ComplexDouble>, handle, uplo, n, alpha, x, incx, y, incy, AP);
}

myblasStatus_t myblasSsyr2_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const float* alpha,
                              const float* x, int64_t incx, const float* y, int64_t incy, float* A, int64_t lda) {
  return api::serve(__func__, syr2<float>, handle, uplo, n, alpha, x, incx, y, incy, A, lda);
}

myblasStatus_t myblasDsyr2_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const double* alpha,
                              const double* x, int64_t incx, const double* y, int64_t incy, double* A, int64_t lda) {
  return api::serve(__func__, syr2<double>, handle, uplo, n, alpha, x, incx, y, incy, A, lda);
}

myblasStatus_t myblasCsyr2_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const myblasComplex* alpha,
                              const myblasComplex* x, int64_t incx, const myblasComplex* y, int64_t incy,
                              myblasComplex* A, int64_t lda) {
  return api::serve(__func__, syr2<ComplexFloat>, handle, uplo, n, alpha, x, incx, y, incy, A, lda);
}

myblasStatus_t myblasZsyr2_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const myblasDoubleComplex* alpha,
                              const myblasDoubleComplex* x, int64_t incx, const myblasDoubleComplex* y, int64_t incy,
                              myblasDoubleComplex* A, int64_t lda) {
  return api::serve(__func__, syr2<ComplexDouble>, handle, uplo, n, alpha, x, incx, y, incy, A, lda);
}

myblasStatus_t myblasCher2_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const myblasComplex* alpha,
                              const myblasComplex* x, int64_t incx, const myblasComplex* y, int64_t incy,
                              myblasComplex* A, int64_t lda) {
  return api::serve(__func__, her2<ComplexFloat>, handle, uplo, n, alpha, x, incx, y, incy, A, lda);
}

myblasStatus_t myblasZher2_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const myblasDoubleComplex* alpha,
                              const myblasDoubleComplex* x, int64_t incx, const myblasDoubleComplex* y, int64_t incy,
                              myblasDoubleComplex* A, int64_t lda) {
  return api::serve(__func__, her2<ComplexDouble>, handle, uplo, n, alpha, x, incx, y, incy, A, lda);
}

myblasStatus_t myblasSspr2_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const float* alpha,
                              const float* x, int64_t incx, const float* y, int64_t incy, float* AP) {
  return api::serve(__func__, spr2<float>, handle, uplo, n, alpha, x, incx, y, incy, AP);
}

myblasStatus_t myblasDspr2_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const double* alpha,
                              const double* x, int64_t incx, const double* y, int64_t incy, double* AP) {
  return api::serve(__func__, spr2<double>, handle, uplo, n, alpha, x, incx, y, incy, AP);
}

myblasStatus_t myblasChpr2_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const myblasComplex* alpha,
                              const myblasComplex* x, int64_t incx, const myblasComplex* y, int64_t incy,
                              myblasComplex* AP) {
  return api::serve(__func__, hpr2<ComplexFloat>, handle, uplo, n, alpha, x, incx, y, incy, AP);
}

myblasStatus_t myblasZhpr2_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const myblasDoubleComplex* alpha,
                              const myblasDoubleComplex* x, int64_t incx, const myblasDoubleComplex* y, int64_t incy,
                              myblasDoubleComplex* AP) {
  return api::serve(__func__, hpr2<ComplexDouble>, handle, uplo, n, alpha, x, incx, y, incy, AP);
}
