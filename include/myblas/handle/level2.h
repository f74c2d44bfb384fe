/* Matrices and vectors. Include myblas/myblas.h, which gives the rules that all routines share. */
#ifndef MYBLAS_HANDLE_LEVEL2_H
#define MYBLAS_HANDLE_LEVEL2_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

/* ==== Level 2 ==== */

/* Increments are as in level 1, but must not be 0. A band matrix holds entry (i, j) at A[ku + i - j + j lda], where ku
 * counts the diagonals above the main one. A packed matrix AP holds one triangle, column after column. Of a symmetric,
 * Hermitian or triangular matrix only the `uplo` triangle is touched. A Hermitian diagonal is read and written as real,
 * and a unit diagonal is not read. */

/* gemv: y = alpha op(A) x + beta y, where A is m x n. With m = 0 or n = 0, y stays as it is. */
myblasStatus_t myblasSgemv(myblasHandle_t handle, myblasOperation_t trans, int m, int n, const float* alpha,
                           const float* A, int lda, const float* x, int incx, const float* beta, float* y, int incy);
myblasStatus_t myblasDgemv(myblasHandle_t handle, myblasOperation_t trans, int m, int n, const double* alpha,
                           const double* A, int lda, const double* x, int incx, const double* beta, double* y,
                           int incy);
myblasStatus_t myblasCgemv(myblasHandle_t handle, myblasOperation_t trans, int m, int n, const myblasComplex* alpha,
                           const myblasComplex* A, int lda, const myblasComplex* x, int incx, const myblasComplex* beta,
                           myblasComplex* y, int incy);
myblasStatus_t myblasZgemv(myblasHandle_t handle, myblasOperation_t trans, int m, int n,
                           const myblasDoubleComplex* alpha, const myblasDoubleComplex* A, int lda,
                           const myblasDoubleComplex* x, int incx, const myblasDoubleComplex* beta,
                           myblasDoubleComplex* y, int incy);
myblasStatus_t myblasSgemv_64(myblasHandle_t handle, myblasOperation_t trans, int64_t m, int64_t n, const float* alpha,
                              const float* A, int64_t lda, const float* x, int64_t incx, const float* beta, float* y,
                              int64_t incy);
myblasStatus_t myblasDgemv_64(myblasHandle_t handle, myblasOperation_t trans, int64_t m, int64_t n, const double* alpha,
                              const double* A, int64_t lda, const double* x, int64_t incx, const double* beta,
                              double* y, int64_t incy);
myblasStatus_t myblasCgemv_64(myblasHandle_t handle, myblasOperation_t trans, int64_t m, int64_t n,
                              const myblasComplex* alpha, const myblasComplex* A, int64_t lda, const myblasComplex* x,
                              int64_t incx, const myblasComplex* beta, myblasComplex* y, int64_t incy);
myblasStatus_t myblasZgemv_64(myblasHandle_t handle, myblasOperation_t trans, int64_t m, int64_t n,
                              const myblasDoubleComplex* alpha, const myblasDoubleComplex* A, int64_t lda,
                              const myblasDoubleComplex* x, int64_t incx, const myblasDoubleComplex* beta,
                              myblasDoubleComplex* y, int64_t incy);

/* gbmv: gemv on a band with kl diagonals below the main one and ku above. */
myblasStatus_t myblasSgbmv(myblasHandle_t handle, myblasOperation_t trans, int m, int n, int kl, int ku,
                           const float* alpha, const float* A, int lda, const float* x, int incx, const float* beta,
                           float* y, int incy);
myblasStatus_t myblasDgbmv(myblasHandle_t handle, myblasOperation_t trans, int m, int n, int kl, int ku,
                           const double* alpha, const double* A, int lda, const double* x, int incx, const double* beta,
                           double* y, int incy);
myblasStatus_t myblasCgbmv(myblasHandle_t handle, myblasOperation_t trans, int m, int n, int kl, int ku,
                           const myblasComplex* alpha, const myblasComplex* A, int lda, const myblasComplex* x,
                           int incx, const myblasComplex* beta, myblasComplex* y, int incy);
myblasStatus_t myblasZgbmv(myblasHandle_t handle, myblasOperation_t trans, int m, int n, int kl, int ku,
                           const myblasDoubleComplex* alpha, const myblasDoubleComplex* A, int lda,
                           const myblasDoubleComplex* x, int incx, const myblasDoubleComplex* beta,
                           myblasDoubleComplex* y, int incy);
myblasStatus_t myblasSgbmv_64(myblasHandle_t handle, myblasOperation_t trans, int64_t m, int64_t n, int64_t kl,
                              int64_t ku, const float* alpha, const float* A, int64_t lda, const float* x, int64_t incx,
                              const float* beta, float* y, int64_t incy);
myblasStatus_t myblasDgbmv_64(myblasHandle_t handle, myblasOperation_t trans, int64_t m, int64_t n, int64_t kl,
                              int64_t ku, const double* alpha, const double* A, int64_t lda, const double* x,
                              int64_t incx, const double* beta, double* y, int64_t incy);
myblasStatus_t myblasCgbmv_64(myblasHandle_t handle, myblasOperation_t trans, int64_t m, int64_t n, int64_t kl,
                              int64_t ku, const myblasComplex* alpha, const myblasComplex* A, int64_t lda,
                              const myblasComplex* x, int64_t incx, const myblasComplex* beta, myblasComplex* y,
                              int64_t incy);
myblasStatus_t myblasZgbmv_64(myblasHandle_t handle, myblasOperation_t trans, int64_t m, int64_t n, int64_t kl,
                              int64_t ku, const myblasDoubleComplex* alpha, const myblasDoubleComplex* A, int64_t lda,
                              const myblasDoubleComplex* x, int64_t incx, const myblasDoubleComplex* beta,
                              myblasDoubleComplex* y, int64_t incy);

/* symv, hemv: y = alpha A x + beta y, where A is symmetric or Hermitian. */
myblasStatus_t myblasSsymv(myblasHandle_t handle, myblasFillMode_t uplo, int n, const float* alpha, const float* A,
                           int lda, const float* x, int incx, const float* beta, float* y, int incy);
myblasStatus_t myblasDsymv(myblasHandle_t handle, myblasFillMode_t uplo, int n, const double* alpha, const double* A,
                           int lda, const double* x, int incx, const double* beta, double* y, int incy);
myblasStatus_t myblasCsymv(myblasHandle_t handle, myblasFillMode_t uplo, int n, const myblasComplex* alpha,
                           const myblasComplex* A, int lda, const myblasComplex* x, int incx, const myblasComplex* beta,
                           myblasComplex* y, int incy);
myblasStatus_t myblasZsymv(myblasHandle_t handle, myblasFillMode_t uplo, int n, const myblasDoubleComplex* alpha,
                           const myblasDoubleComplex* A, int lda, const myblasDoubleComplex* x, int incx,
                           const myblasDoubleComplex* beta, myblasDoubleComplex* y, int incy);
myblasStatus_t myblasChemv(myblasHandle_t handle, myblasFillMode_t uplo, int n, const myblasComplex* alpha,
                           const myblasComplex* A, int lda, const myblasComplex* x, int incx, const myblasComplex* beta,
                           myblasComplex* y, int incy);
myblasStatus_t myblasZhemv(myblasHandle_t handle, myblasFillMode_t uplo, int n, const myblasDoubleComplex* alpha,
                           const myblasDoubleComplex* A, int lda, const myblasDoubleComplex* x, int incx,
                           const myblasDoubleComplex* beta, myblasDoubleComplex* y, int incy);
myblasStatus_t myblasSsymv_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const float* alpha,
                              const float* A, int64_t lda, const float* x, int64_t incx, const float* beta, float* y,
                              int64_t incy);
myblasStatus_t myblasDsymv_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const double* alpha,
                              const double* A, int64_t lda, const double* x, int64_t incx, const double* beta,
                              double* y, int64_t incy);
myblasStatus_t myblasCsymv_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const myblasComplex* alpha,
                              const myblasComplex* A, int64_t lda, const myblasComplex* x, int64_t incx,
                              const myblasComplex* beta, myblasComplex* y, int64_t incy);
myblasStatus_t myblasZsymv_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const myblasDoubleComplex* alpha,
                              const myblasDoubleComplex* A, int64_t lda, const myblasDoubleComplex* x, int64_t incx,
                              const myblasDoubleComplex* beta, myblasDoubleComplex* y, int64_t incy);
myblasStatus_t myblasChemv_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const myblasComplex* alpha,
                              const myblasComplex* A, int64_t lda, const myblasComplex* x, int64_t incx,
                              const myblasComplex* beta, myblasComplex* y, int64_t incy);
myblasStatus_t myblasZhemv_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const myblasDoubleComplex* alpha,
                              const myblasDoubleComplex* A, int64_t lda, const myblasDoubleComplex* x, int64_t incx,
                              const myblasDoubleComplex* beta, myblasDoubleComplex* y, int64_t incy);

/* sbmv, hbmv: the same on a band with k diagonals on each side. */
myblasStatus_t myblasSsbmv(myblasHandle_t handle, myblasFillMode_t uplo, int n, int k, const float* alpha,
                           const float* A, int lda, const float* x, int incx, const float* beta, float* y, int incy);
myblasStatus_t myblasDsbmv(myblasHandle_t handle, myblasFillMode_t uplo, int n, int k, const double* alpha,
                           const double* A, int lda, const double* x, int incx, const double* beta, double* y,
                           int incy);
myblasStatus_t myblasChbmv(myblasHandle_t handle, myblasFillMode_t uplo, int n, int k, const myblasComplex* alpha,
                           const myblasComplex* A, int lda, const myblasComplex* x, int incx, const myblasComplex* beta,
                           myblasComplex* y, int incy);
myblasStatus_t myblasZhbmv(myblasHandle_t handle, myblasFillMode_t uplo, int n, int k, const myblasDoubleComplex* alpha,
                           const myblasDoubleComplex* A, int lda, const myblasDoubleComplex* x, int incx,
                           const myblasDoubleComplex* beta, myblasDoubleComplex* y, int incy);
myblasStatus_t myblasSsbmv_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, int64_t k, const float* alpha,
                              const float* A, int64_t lda, const float* x, int64_t incx, const float* beta, float* y,
                              int64_t incy);
myblasStatus_t myblasDsbmv_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, int64_t k, const double* alpha,
                              const double* A, int64_t lda, const double* x, int64_t incx, const double* beta,
                              double* y, int64_t incy);
myblasStatus_t myblasChbmv_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, int64_t k,
                              const myblasComplex* alpha, const myblasComplex* A, int64_t lda, const myblasComplex* x,
                              int64_t incx, const myblasComplex* beta, myblasComplex* y, int64_t incy);
myblasStatus_t myblasZhbmv_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, int64_t k,
                              const myblasDoubleComplex* alpha, const myblasDoubleComplex* A, int64_t lda,
                              const myblasDoubleComplex* x, int64_t incx, const myblasDoubleComplex* beta,
                              myblasDoubleComplex* y, int64_t incy);

/* spmv, hpmv: the same on a packed matrix. */
myblasStatus_t myblasSspmv(myblasHandle_t handle, myblasFillMode_t uplo, int n, const float* alpha, const float* AP,
                           const float* x, int incx, const float* beta, float* y, int incy);
myblasStatus_t myblasDspmv(myblasHandle_t handle, myblasFillMode_t uplo, int n, const double* alpha, const double* AP,
                           const double* x, int incx, const double* beta, double* y, int incy);
myblasStatus_t myblasChpmv(myblasHandle_t handle, myblasFillMode_t uplo, int n, const myblasComplex* alpha,
                           const myblasComplex* AP, const myblasComplex* x, int incx, const myblasComplex* beta,
                           myblasComplex* y, int incy);
myblasStatus_t myblasZhpmv(myblasHandle_t handle, myblasFillMode_t uplo, int n, const myblasDoubleComplex* alpha,
                           const myblasDoubleComplex* AP, const myblasDoubleComplex* x, int incx,
                           const myblasDoubleComplex* beta, myblasDoubleComplex* y, int incy);
myblasStatus_t myblasSspmv_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const float* alpha,
                              const float* AP, const float* x, int64_t incx, const float* beta, float* y, int64_t incy);
myblasStatus_t myblasDspmv_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const double* alpha,
                              const double* AP, const double* x, int64_t incx, const double* beta, double* y,
                              int64_t incy);
myblasStatus_t myblasChpmv_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const myblasComplex* alpha,
                              const myblasComplex* AP, const myblasComplex* x, int64_t incx, const myblasComplex* beta,
                              myblasComplex* y, int64_t incy);
myblasStatus_t myblasZhpmv_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const myblasDoubleComplex* alpha,
                              const myblasDoubleComplex* AP, const myblasDoubleComplex* x, int64_t incx,
                              const myblasDoubleComplex* beta, myblasDoubleComplex* y, int64_t incy);

/* trmv, tbmv, tpmv: x = op(A) x, where A is a full, band or packed triangle. */
myblasStatus_t myblasStrmv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, const float* A, int lda, float* x, int incx);
myblasStatus_t myblasDtrmv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, const double* A, int lda, double* x, int incx);
myblasStatus_t myblasCtrmv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, const myblasComplex* A, int lda, myblasComplex* x, int incx);
myblasStatus_t myblasZtrmv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, const myblasDoubleComplex* A, int lda, myblasDoubleComplex* x, int incx);
myblasStatus_t myblasStbmv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, int k, const float* A, int lda, float* x, int incx);
myblasStatus_t myblasDtbmv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, int k, const double* A, int lda, double* x, int incx);
myblasStatus_t myblasCtbmv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, int k, const myblasComplex* A, int lda, myblasComplex* x, int incx);
myblasStatus_t myblasZtbmv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, int k, const myblasDoubleComplex* A, int lda, myblasDoubleComplex* x, int incx);
myblasStatus_t myblasStpmv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, const float* AP, float* x, int incx);
myblasStatus_t myblasDtpmv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, const double* AP, double* x, int incx);
myblasStatus_t myblasCtpmv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, const myblasComplex* AP, myblasComplex* x, int incx);
myblasStatus_t myblasZtpmv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, const myblasDoubleComplex* AP, myblasDoubleComplex* x, int incx);
myblasStatus_t myblasStrmv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, const float* A, int64_t lda, float* x, int64_t incx);
myblasStatus_t myblasDtrmv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, const double* A, int64_t lda, double* x, int64_t incx);
myblasStatus_t myblasCtrmv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, const myblasComplex* A, int64_t lda, myblasComplex* x,
                              int64_t incx);
myblasStatus_t myblasZtrmv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, const myblasDoubleComplex* A, int64_t lda,
                              myblasDoubleComplex* x, int64_t incx);
myblasStatus_t myblasStbmv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, int64_t k, const float* A, int64_t lda, float* x,
                              int64_t incx);
myblasStatus_t myblasDtbmv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, int64_t k, const double* A, int64_t lda, double* x,
                              int64_t incx);
myblasStatus_t myblasCtbmv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, int64_t k, const myblasComplex* A, int64_t lda,
                              myblasComplex* x, int64_t incx);
myblasStatus_t myblasZtbmv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, int64_t k, const myblasDoubleComplex* A, int64_t lda,
                              myblasDoubleComplex* x, int64_t incx);
myblasStatus_t myblasStpmv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, const float* AP, float* x, int64_t incx);
myblasStatus_t myblasDtpmv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, const double* AP, double* x, int64_t incx);
myblasStatus_t myblasCtpmv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, const myblasComplex* AP, myblasComplex* x,
                              int64_t incx);
myblasStatus_t myblasZtpmv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, const myblasDoubleComplex* AP, myblasDoubleComplex* x,
                              int64_t incx);

/* trsv, tbsv, tpsv: x = inverse(op(A)) x, on the same triangles. A singular A is not detected. */
myblasStatus_t myblasStrsv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, const float* A, int lda, float* x, int incx);
myblasStatus_t myblasDtrsv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, const double* A, int lda, double* x, int incx);
myblasStatus_t myblasCtrsv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, const myblasComplex* A, int lda, myblasComplex* x, int incx);
myblasStatus_t myblasZtrsv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, const myblasDoubleComplex* A, int lda, myblasDoubleComplex* x, int incx);
myblasStatus_t myblasStbsv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, int k, const float* A, int lda, float* x, int incx);
myblasStatus_t myblasDtbsv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, int k, const double* A, int lda, double* x, int incx);
myblasStatus_t myblasCtbsv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, int k, const myblasComplex* A, int lda, myblasComplex* x, int incx);
myblasStatus_t myblasZtbsv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, int k, const myblasDoubleComplex* A, int lda, myblasDoubleComplex* x, int incx);
myblasStatus_t myblasStpsv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, const float* AP, float* x, int incx);
myblasStatus_t myblasDtpsv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, const double* AP, double* x, int incx);
myblasStatus_t myblasCtpsv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, const myblasComplex* AP, myblasComplex* x, int incx);
myblasStatus_t myblasZtpsv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, const myblasDoubleComplex* AP, myblasDoubleComplex* x, int incx);
myblasStatus_t myblasStrsv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, const float* A, int64_t lda, float* x, int64_t incx);
myblasStatus_t myblasDtrsv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, const double* A, int64_t lda, double* x, int64_t incx);
myblasStatus_t myblasCtrsv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, const myblasComplex* A, int64_t lda, myblasComplex* x,
                              int64_t incx);
myblasStatus_t myblasZtrsv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, const myblasDoubleComplex* A, int64_t lda,
                              myblasDoubleComplex* x, int64_t incx);
myblasStatus_t myblasStbsv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, int64_t k, const float* A, int64_t lda, float* x,
                              int64_t incx);
myblasStatus_t myblasDtbsv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, int64_t k, const double* A, int64_t lda, double* x,
                              int64_t incx);
myblasStatus_t myblasCtbsv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, int64_t k, const myblasComplex* A, int64_t lda,
                              myblasComplex* x, int64_t incx);
myblasStatus_t myblasZtbsv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, int64_t k, const myblasDoubleComplex* A, int64_t lda,
                              myblasDoubleComplex* x, int64_t incx);
myblasStatus_t myblasStpsv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, const float* AP, float* x, int64_t incx);
myblasStatus_t myblasDtpsv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, const double* AP, double* x, int64_t incx);
myblasStatus_t myblasCtpsv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, const myblasComplex* AP, myblasComplex* x,
                              int64_t incx);
myblasStatus_t myblasZtpsv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, const myblasDoubleComplex* AP, myblasDoubleComplex* x,
                              int64_t incx);

/* ger, geru: A = alpha x y^T + A, where A is m x n. gerc: A = alpha x y^H + A. */
myblasStatus_t myblasSger(myblasHandle_t handle, int m, int n, const float* alpha, const float* x, int incx,
                          const float* y, int incy, float* A, int lda);
myblasStatus_t myblasDger(myblasHandle_t handle, int m, int n, const double* alpha, const double* x, int incx,
                          const double* y, int incy, double* A, int lda);
myblasStatus_t myblasCgeru(myblasHandle_t handle, int m, int n, const myblasComplex* alpha, const myblasComplex* x,
                           int incx, const myblasComplex* y, int incy, myblasComplex* A, int lda);
myblasStatus_t myblasZgeru(myblasHandle_t handle, int m, int n, const myblasDoubleComplex* alpha,
                           const myblasDoubleComplex* x, int incx, const myblasDoubleComplex* y, int incy,
                           myblasDoubleComplex* A, int lda);
myblasStatus_t myblasCgerc(myblasHandle_t handle, int m, int n, const myblasComplex* alpha, const myblasComplex* x,
                           int incx, const myblasComplex* y, int incy, myblasComplex* A, int lda);
myblasStatus_t myblasZgerc(myblasHandle_t handle, int m, int n, const myblasDoubleComplex* alpha,
                           const myblasDoubleComplex* x, int incx, const myblasDoubleComplex* y, int incy,
                           myblasDoubleComplex* A, int lda);
myblasStatus_t myblasSger_64(myblasHandle_t handle, int64_t m, int64_t n, const float* alpha, const float* x,
                             int64_t incx, const float* y, int64_t incy, float* A, int64_t lda);
myblasStatus_t myblasDger_64(myblasHandle_t handle, int64_t m, int64_t n, const double* alpha, const double* x,
                             int64_t incx, const double* y, int64_t incy, double* A, int64_t lda);
myblasStatus_t myblasCgeru_64(myblasHandle_t handle, int64_t m, int64_t n, const myblasComplex* alpha,
                              const myblasComplex* x, int64_t incx, const myblasComplex* y, int64_t incy,
                              myblasComplex* A, int64_t lda);
myblasStatus_t myblasZgeru_64(myblasHandle_t handle, int64_t m, int64_t n, const myblasDoubleComplex* alpha,
                              const myblasDoubleComplex* x, int64_t incx, const myblasDoubleComplex* y, int64_t incy,
                              myblasDoubleComplex* A, int64_t lda);
myblasStatus_t myblasCgerc_64(myblasHandle_t handle, int64_t m, int64_t n, const myblasComplex* alpha,
                              const myblasComplex* x, int64_t incx, const myblasComplex* y, int64_t incy,
                              myblasComplex* A, int64_t lda);
myblasStatus_t myblasZgerc_64(myblasHandle_t handle, int64_t m, int64_t n, const myblasDoubleComplex* alpha,
                              const myblasDoubleComplex* x, int64_t incx, const myblasDoubleComplex* y, int64_t incy,
                              myblasDoubleComplex* A, int64_t lda);

/* syr, spr: A = alpha x x^T + A, full or packed. her, hpr: A = alpha x x^H + A. */
myblasStatus_t myblasSsyr(myblasHandle_t handle, myblasFillMode_t uplo, int n, const float* alpha, const float* x,
                          int incx, float* A, int lda);
myblasStatus_t myblasDsyr(myblasHandle_t handle, myblasFillMode_t uplo, int n, const double* alpha, const double* x,
                          int incx, double* A, int lda);
myblasStatus_t myblasCsyr(myblasHandle_t handle, myblasFillMode_t uplo, int n, const myblasComplex* alpha,
                          const myblasComplex* x, int incx, myblasComplex* A, int lda);
myblasStatus_t myblasZsyr(myblasHandle_t handle, myblasFillMode_t uplo, int n, const myblasDoubleComplex* alpha,
                          const myblasDoubleComplex* x, int incx, myblasDoubleComplex* A, int lda);
myblasStatus_t myblasCher(myblasHandle_t handle, myblasFillMode_t uplo, int n, const float* alpha,
                          const myblasComplex* x, int incx, myblasComplex* A, int lda);
myblasStatus_t myblasZher(myblasHandle_t handle, myblasFillMode_t uplo, int n, const double* alpha,
                          const myblasDoubleComplex* x, int incx, myblasDoubleComplex* A, int lda);
myblasStatus_t myblasSspr(myblasHandle_t handle, myblasFillMode_t uplo, int n, const float* alpha, const float* x,
                          int incx, float* AP);
myblasStatus_t myblasDspr(myblasHandle_t handle, myblasFillMode_t uplo, int n, const double* alpha, const double* x,
                          int incx, double* AP);
myblasStatus_t myblasChpr(myblasHandle_t handle, myblasFillMode_t uplo, int n, const float* alpha,
                          const myblasComplex* x, int incx, myblasComplex* AP);
myblasStatus_t myblasZhpr(myblasHandle_t handle, myblasFillMode_t uplo, int n, const double* alpha,
                          const myblasDoubleComplex* x, int incx, myblasDoubleComplex* AP);
myblasStatus_t myblasSsyr_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const float* alpha,
                             const float* x, int64_t incx, float* A, int64_t lda);
myblasStatus_t myblasDsyr_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const double* alpha,
                             const double* x, int64_t incx, double* A, int64_t lda);
myblasStatus_t myblasCsyr_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const myblasComplex* alpha,
                             const myblasComplex* x, int64_t incx, myblasComplex* A, int64_t lda);
myblasStatus_t myblasZsyr_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const myblasDoubleComplex* alpha,
                             const myblasDoubleComplex* x, int64_t incx, myblasDoubleComplex* A, int64_t lda);
myblasStatus_t myblasCher_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const float* alpha,
                             const myblasComplex* x, int64_t incx, myblasComplex* A, int64_t lda);
myblasStatus_t myblasZher_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const double* alpha,
                             const myblasDoubleComplex* x, int64_t incx, myblasDoubleComplex* A, int64_t lda);
myblasStatus_t myblasSspr_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const float* alpha,
                             const float* x, int64_t incx, float* AP);
myblasStatus_t myblasDspr_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const double* alpha,
                             const double* x, int64_t incx, double* AP);
myblasStatus_t myblasChpr_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const float* alpha,
                             const myblasComplex* x, int64_t incx, myblasComplex* AP);
myblasStatus_t myblasZhpr_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const double* alpha,
                             const myblasDoubleComplex* x, int64_t incx, myblasDoubleComplex* AP);

/* syr2, spr2: A = alpha x y^T + alpha y x^T + A, full or packed. her2, hpr2: A = alpha x y^H + conj(alpha) y x^H + A.
 */
myblasStatus_t myblasSsyr2(myblasHandle_t handle, myblasFillMode_t uplo, int n, const float* alpha, const float* x,
                           int incx, const float* y, int incy, float* A, int lda);
myblasStatus_t myblasDsyr2(myblasHandle_t handle, myblasFillMode_t uplo, int n, const double* alpha, const double* x,
                           int incx, const double* y, int incy, double* A, int lda);
myblasStatus_t myblasCsyr2(myblasHandle_t handle, myblasFillMode_t uplo, int n, const myblasComplex* alpha,
                           const myblasComplex* x, int incx, const myblasComplex* y, int incy, myblasComplex* A,
                           int lda);
myblasStatus_t myblasZsyr2(myblasHandle_t handle, myblasFillMode_t uplo, int n, const myblasDoubleComplex* alpha,
                           const myblasDoubleComplex* x, int incx, const myblasDoubleComplex* y, int incy,
                           myblasDoubleComplex* A, int lda);
myblasStatus_t myblasCher2(myblasHandle_t handle, myblasFillMode_t uplo, int n, const myblasComplex* alpha,
                           const myblasComplex* x, int incx, const myblasComplex* y, int incy, myblasComplex* A,
                           int lda);
myblasStatus_t myblasZher2(myblasHandle_t handle, myblasFillMode_t uplo, int n, const myblasDoubleComplex* alpha,
                           const myblasDoubleComplex* x, int incx, const myblasDoubleComplex* y, int incy,
                           myblasDoubleComplex* A, int lda);
myblasStatus_t myblasSspr2(myblasHandle_t handle, myblasFillMode_t uplo, int n, const float* alpha, const float* x,
                           int incx, const float* y, int incy, float* AP);
myblasStatus_t myblasDspr2(myblasHandle_t handle, myblasFillMode_t uplo, int n, const double* alpha, const double* x,
                           int incx, const double* y, int incy, double* AP);
myblasStatus_t myblasChpr2(myblasHandle_t handle, myblasFillMode_t uplo, int n, const myblasComplex* alpha,
                           const myblasComplex* x, int incx, const myblasComplex* y, int incy, myblasComplex* AP);
myblasStatus_t myblasZhpr2(myblasHandle_t handle, myblasFillMode_t uplo, int n, const myblasDoubleComplex* alpha,
                           const myblasDoubleComplex* x, int incx, const myblasDoubleComplex* y, int incy,
                           myblasDoubleComplex* AP);
myblasStatus_t myblasSsyr2_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const float* alpha,
                              const float* x, int64_t incx, const float* y, int64_t incy, float* A, int64_t lda);
myblasStatus_t myblasDsyr2_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const double* alpha,
                              const double* x, int64_t incx, const double* y, int64_t incy, double* A, int64_t lda);
myblasStatus_t myblasCsyr2_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const myblasComplex* alpha,
                              const myblasComplex* x, int64_t incx, const myblasComplex* y, int64_t incy,
                              myblasComplex* A, int64_t lda);
myblasStatus_t myblasZsyr2_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const myblasDoubleComplex* alpha,
                              const myblasDoubleComplex* x, int64_t incx, const myblasDoubleComplex* y, int64_t incy,
                              myblasDoubleComplex* A, int64_t lda);
myblasStatus_t myblasCher2_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const myblasComplex* alpha,
                              const myblasComplex* x, int64_t incx, const myblasComplex* y, int64_t incy,
                              myblasComplex* A, int64_t lda);
myblasStatus_t myblasZher2_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const myblasDoubleComplex* alpha,
                              const myblasDoubleComplex* x, int64_t incx, const myblasDoubleComplex* y, int64_t incy,
                              myblasDoubleComplex* A, int64_t lda);
myblasStatus_t myblasSspr2_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const float* alpha,
                              const float* x, int64_t incx, const float* y, int64_t incy, float* AP);
myblasStatus_t myblasDspr2_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const double* alpha,
                              const double* x, int64_t incx, const double* y, int64_t incy, double* AP);
myblasStatus_t myblasChpr2_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const myblasComplex* alpha,
                              const myblasComplex* x, int64_t incx, const myblasComplex* y, int64_t incy,
                              myblasComplex* AP);
myblasStatus_t myblasZhpr2_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const myblasDoubleComplex* alpha,
                              const myblasDoubleComplex* x, int64_t incx, const myblasDoubleComplex* y, int64_t incy,
                              myblasDoubleComplex* AP);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif /* MYBLAS_HANDLE_LEVEL2_H */
