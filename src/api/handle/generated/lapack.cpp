// Written by scripts/generate_exports.py from include/myblas/myblas.h. Do not edit.
#include "lapack/lapack.hpp"
#include "api/handle/serve.hpp"

using namespace myblas;

myblasStatus_t myblasSgetrfBatched(myblasHandle_t handle, int n, float* const A[], int lda, int* pivots, int* info,
                                   int batchCount) {
  return api::serve(__func__, getrf_batched<float>, handle, n, A, lda, pivots, info, batchCount);
}

myblasStatus_t myblasDgetrfBatched(myblasHandle_t handle, int n, double* const A[], int lda, int* pivots, int* info,
                                   int batchCount) {
  return api::serve(__func__, getrf_batched<double>, handle, n, A, lda, pivots, info, batchCount);
}

myblasStatus_t myblasCgetrfBatched(myblasHandle_t handle, int n, myblasComplex* const A[], int lda, int* pivots,
                                   int* info, int batchCount) {
  return api::serve(__func__, getrf_batched<ComplexFloat>, handle, n, A, lda, pivots, info, batchCount);
}

myblasStatus_t myblasZgetrfBatched(myblasHandle_t handle, int n, myblasDoubleComplex* const A[], int lda, int* pivots,
                                   int* info, int batchCount) {
  return api::serve(__func__, getrf_batched<ComplexDouble>, handle, n, A, lda, pivots, info, batchCount);
}

myblasStatus_t myblasSgetrsBatched(myblasHandle_t handle, myblasOperation_t trans, int n, int nrhs,
                                   const float* const A[], int lda, const int* pivots, float* const B[], int ldb,
                                   int* info, int batchCount) {
  return api::serve(__func__, getrs_batched<float>, handle, trans, n, nrhs, A, lda, pivots, B, ldb, info, batchCount);
}

myblasStatus_t myblasDgetrsBatched(myblasHandle_t handle, myblasOperation_t trans, int n, int nrhs,
                                   const double* const A[], int lda, const int* pivots, double* const B[], int ldb,
                                   int* info, int batchCount) {
  return api::serve(__func__, getrs_batched<double>, handle, trans, n, nrhs, A, lda, pivots, B, ldb, info, batchCount);
}

myblasStatus_t myblasCgetrsBatched(myblasHandle_t handle, myblasOperation_t trans, int n, int nrhs,
                                   const myblasComplex* const A[], int lda, const int* pivots, myblasComplex* const B[],
                                   int ldb, int* info, int batchCount) {
  return api::serve(__func__, getrs_batched<ComplexFloat>, handle, trans, n, nrhs, A, lda, pivots, B, ldb, info,
                    batchCount);
}

myblasStatus_t myblasZgetrsBatched(myblasHandle_t handle, myblasOperation_t trans, int n, int nrhs,
                                   const myblasDoubleComplex* const A[], int lda, const int* pivots,
                                   myblasDoubleComplex* const B[], int ldb, int* info, int batchCount) {
  return api::serve(__func__, getrs_batched<ComplexDouble>, handle, trans, n, nrhs, A, lda, pivots, B, ldb, info,
                    batchCount);
}

myblasStatus_t myblasSgetriBatched(myblasHandle_t handle, int n, const float* const A[], int lda, const int* pivots,
                                   float* const C[], int ldc, int* info, int batchCount) {
  return api::serve(__func__, getri_batched<float>, handle, n, A, lda, pivots, C, ldc, info, batchCount);
}

myblasStatus_t myblasDgetriBatched(myblasHandle_t handle, int n, const double* const A[], int lda, const int* pivots,
                                   double* const C[], int ldc, int* info, int batchCount) {
  return api::serve(__func__, getri_batched<double>, handle, n, A, lda, pivots, C, ldc, info, batchCount);
}

myblasStatus_t myblasCgetriBatched(myblasHandle_t handle, int n, const myblasComplex* const A[], int lda,
                                   const int* pivots, myblasComplex* const C[], int ldc, int* info, int batchCount) {
  return api::serve(__func__, getri_batched<ComplexFloat>, handle, n, A, lda, pivots, C, ldc, info, batchCount);
}

myblasStatus_t myblasZgetriBatched(myblasHandle_t handle, int n, const myblasDoubleComplex* const A[], int lda,
                                   const int* pivots, myblasDoubleComplex* const C[], int ldc, int* info,
                                   int batchCount) {
  return api::serve(__func__, getri_batched<ComplexDouble>, handle, n, A, lda, pivots, C, ldc, info, batchCount);
}

myblasStatus_t myblasSmatinvBatched(myblasHandle_t handle, int n, const float* const A[], int lda, float* const C[],
                                    int ldc, int* info, int batchCount) {
  return api::serve(__func__, matinv_batched<float>, handle, n, A, lda, C, ldc, info, batchCount);
}

myblasStatus_t myblasDmatinvBatched(myblasHandle_t handle, int n, const double* const A[], int lda, double* const C[],
                                    int ldc, int* info, int batchCount) {
  return api::serve(__func__, matinv_batched<double>, handle, n, A, lda, C, ldc, info, batchCount);
}

myblasStatus_t myblasCmatinvBatched(myblasHandle_t handle, int n, const myblasComplex* const A[], int lda,
                                    myblasComplex* const C[], int ldc, int* info, int batchCount) {
  return api::serve(__func__, matinv_batched<ComplexFloat>, handle, n, A, lda, C, ldc, info, batchCount);
}

myblasStatus_t myblasZmatinvBatched(myblasHandle_t handle, int n, const myblasDoubleComplex* const A[], int lda,
                                    myblasDoubleComplex* const C[], int ldc, int* info, int batchCount) {
  return api::serve(__func__, matinv_batched<ComplexDouble>, handle, n, A, lda, C, ldc, info, batchCount);
}

myblasStatus_t myblasSgeqrfBatched(myblasHandle_t handle, int m, int n, float* const A[], int lda, float* const tau[],
                                   int* info, int batchCount) {
  return api::serve(__func__, geqrf_batched<float>, handle, m, n, A, lda, tau, info, batchCount);
}

myblasStatus_t myblasDgeqrfBatched(myblasHandle_t handle, int m, int n, double* const A[], int lda, double* const tau[],
                                   int* info, int batchCount) {
  return api::serve(__func__, geqrf_batched<double>, handle, m, n, A, lda, tau, info, batchCount);
}

myblasStatus_t myblasCgeqrfBatched(myblasHandle_t handle, int m, int n, myblasComplex* const A[], int lda,
                                   myblasComplex* const tau[], int* info, int batchCount) {
  return api::serve(__func__, geqrf_batched<ComplexFloat>, handle, m, n, A, lda, tau, info, batchCount);
}

myblasStatus_t myblasZgeqrfBatched(myblasHandle_t handle, int m, int n, myblasDoubleComplex* const A[], int lda,
                                   myblasDoubleComplex* const tau[], int* info, int batchCount) {
  return api::serve(__func__, geqrf_batched<ComplexDouble>, handle, m, n, A, lda, tau, info, batchCount);
}

myblasStatus_t myblasSgelsBatched(myblasHandle_t handle, myblasOperation_t trans, int m, int n, int nrhs,
                                  float* const A[], int lda, float* const C[], int ldc, int* info, int* zeros,
                                  int batchCount) {
  return api::serve(__func__, gels_batched<float>, handle, trans, m, n, nrhs, A, lda, C, ldc, info, zeros, batchCount);
}

myblasStatus_t myblasDgelsBatched(myblasHandle_t handle, myblasOperation_t trans, int m, int n, int nrhs,
                                  double* const A[], int lda, double* const C[], int ldc, int* info, int* zeros,
                                  int batchCount) {
  return api::serve(__func__, gels_batched<double>, handle, trans, m, n, nrhs, A, lda, C, ldc, info, zeros, batchCount);
}

myblasStatus_t myblasCgelsBatched(myblasHandle_t handle, myblasOperation_t trans, int m, int n, int nrhs,
                                  myblasComplex* const A[], int lda, myblasComplex* const C[], int ldc, int* info,
                                  int* zeros, int batchCount) {
  return api::serve(__func__, gels_batched<ComplexFloat>, handle, trans, m, n, nrhs, A, lda, C, ldc, info, zeros,
                    batchCount);
}

myblasStatus_t myblasZgelsBatched(myblasHandle_t handle, myblasOperation_t trans, int m, int n, int nrhs,
                                  myblasDoubleComplex* const A[], int lda, myblasDoubleComplex* const C[], int ldc,
                                  int* info, int* zeros, int batchCount) {
  return api::serve(__func__, gels_batched<ComplexDouble>, handle, trans, m, n, nrhs, A, lda, C, ldc, info, zeros,
                    batchCount);
}

myblasStatus_t myblasStpttr(myblasHandle_t handle, myblasFillMode_t uplo, int n, const float* AP, float* A, int lda) {
  return api::serve(__func__, tpttr<float>, handle, uplo, n, AP, A, lda);
}

myblasStatus_t myblasDtpttr(myblasHandle_t handle, myblasFillMode_t uplo, int n, const double* AP, double* A, int lda) {
  return api::serve(__func__, tpttr<double>, handle, uplo, n, AP, A, lda);
}

myblasStatus_t myblasCtpttr(myblasHandle_t handle, myblasFillMode_t uplo, int n, const myblasComplex* AP,
                            myblasComplex* A, int lda) {
  return api::serve(__func__, tpttr<ComplexFloat>, handle, uplo, n, AP, A, lda);
}

myblasStatus_t myblasZtpttr(myblasHandle_t handle, myblasFillMode_t uplo, int n, const myblasDoubleComplex* AP,
                            myblasDoubleComplex* A, int lda) {
  return api::serve(__func__, tpttr<ComplexDouble>, handle, uplo, n, AP, A, lda);
}

myblasStatus_t myblasStrttp(myblasHandle_t handle, myblasFillMode_t uplo, int n, const float* A, int lda, float* AP) {
  return api::serve(__func__, trttp<float>, handle, uplo, n, A, lda, AP);
}

myblasStatus_t myblasDtrttp(myblasHandle_t handle, myblasFillMode_t uplo, int n, const double* A, int lda, double* AP) {
  return api::serve(__func__, trttp<double>, handle, uplo, n, A, lda, AP);
}

myblasStatus_t myblasCtrttp(myblasHandle_t handle, myblasFillMode_t uplo, int n, const myblasComplex* A, int lda,
                            myblasComplex* AP) {
  return api::serve(__func__, trttp<ComplexFloat>, handle, uplo, n, A, lda, AP);
}

myblasStatus_t myblasZtrttp(myblasHandle_t handle, myblasFillMode_t uplo, int n, const myblasDoubleComplex* A, int lda,
                            myblasDoubleComplex* AP) {
  return api::serve(__func__, trttp<ComplexDouble>, handle, uplo, n, A, lda, AP);
}
