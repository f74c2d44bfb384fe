// Written by scripts/generate_exports.py from include/myblas/cblas.h. Do not edit.
#include "level2/level2.hpp"
#include "api/cblas/serve.hpp"

using namespace myblas;

void cblas_sgemv(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, CBLAS_INT m, CBLAS_INT n, float alpha, const float* A,
                 CBLAS_INT lda, const float* x, CBLAS_INT incx, float beta, float* y, CBLAS_INT incy) {
  cblas::serve(__func__, gemv<float>, layout, trans, m, n, alpha, A, lda, x, incx, beta, y, incy);
}

void cblas_dgemv(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, CBLAS_INT m, CBLAS_INT n, double alpha, const double* A,
                 CBLAS_INT lda, const double* x, CBLAS_INT incx, double beta, double* y, CBLAS_INT incy) {
  cblas::serve(__func__, gemv<double>, layout, trans, m, n, alpha, A, lda, x, incx, beta, y, incy);
}

void cblas_cgemv(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, CBLAS_INT m, CBLAS_INT n, const void* alpha, const void* A,
                 CBLAS_INT lda, const void* x, CBLAS_INT incx, const void* beta, void* y, CBLAS_INT incy) {
  cblas::serve(__func__, gemv<ComplexFloat>, layout, trans, m, n, alpha, A, lda, x, incx, beta, y, incy);
}

void cblas_zgemv(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, CBLAS_INT m, CBLAS_INT n, const void* alpha, const void* A,
                 CBLAS_INT lda, const void* x, CBLAS_INT incx, const void* beta, void* y, CBLAS_INT incy) {
  cblas::serve(__func__, gemv<ComplexDouble>, layout, trans, m, n, alpha, A, lda, x, incx, beta, y, incy);
}

void cblas_sgbmv(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, CBLAS_INT m, CBLAS_INT n, CBLAS_INT kl, CBLAS_INT ku,
                 float alpha, const float* A, CBLAS_INT lda, const float* x, CBLAS_INT incx, float beta, float* y,
                 CBLAS_INT incy) {
  cblas::serve(__func__, gbmv<float>, layout, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, incy);
}

void cblas_dgbmv(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, CBLAS_INT m, CBLAS_INT n, CBLAS_INT kl, CBLAS_INT ku,
                 double alpha, const double* A, CBLAS_INT lda, const double* x, CBLAS_INT incx, double beta, double* y,
                 CBLAS_INT incy) {
  cblas::serve(__func__, gbmv<double>, layout, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, incy);
}

void cblas_cgbmv(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, CBLAS_INT m, CBLAS_INT n, CBLAS_INT kl, CBLAS_INT ku,
                 const void* alpha, const void* A, CBLAS_INT lda, const void* x, CBLAS_INT incx, const void* beta,
                 void* y, CBLAS_INT incy) {
  cblas::serve(__func__, gbmv<ComplexFloat>, layout, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, incy);
}

void cblas_zgbmv(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, CBLAS_INT m, CBLAS_INT n, CBLAS_INT kl, CBLAS_INT ku,
                 const void* alpha, const void* A, CBLAS_INT lda, const void* x, CBLAS_INT incx, const void* beta,
                 void* y, CBLAS_INT incy) {
  cblas::serve(__func__, gbmv<ComplexDouble>, layout, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, incy);
}

void cblas_ssymv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, float alpha, const float* A, CBLAS_INT lda,
                 const float* x, CBLAS_INT incx, float beta, float* y, CBLAS_INT incy) {
  cblas::serve(__func__, symv<float>, layout, uplo, n, alpha, A, lda, x, incx, beta, y, incy);
}

void cblas_dsymv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, double alpha, const double* A, CBLAS_INT lda,
                 const double* x, CBLAS_INT incx, double beta, double* y, CBLAS_INT incy) {
  cblas::serve(__func__, symv<double>, layout, uplo, n, alpha, A, lda, x, incx, beta, y, incy);
}

void cblas_chemv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, const void* alpha, const void* A, CBLAS_INT lda,
                 const void* x, CBLAS_INT incx, const void* beta, void* y, CBLAS_INT incy) {
  cblas::serve(__func__, hemv<ComplexFloat>, layout, uplo, n, alpha, A, lda, x, incx, beta, y, incy);
}

void cblas_zhemv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, const void* alpha, const void* A, CBLAS_INT lda,
                 const void* x, CBLAS_INT incx, const void* beta, void* y, CBLAS_INT incy) {
  cblas::serve(__func__, hemv<ComplexDouble>, layout, uplo, n, alpha, A, lda, x, incx, beta, y, incy);
}

void cblas_ssbmv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, CBLAS_INT k, float alpha, const float* A,
                 CBLAS_INT lda, const float* x, CBLAS_INT incx, float beta, float* y, CBLAS_INT incy) {
  cblas::serve(__func__, sbmv<float>, layout, uplo, n, k, alpha, A, lda, x, incx, beta, y, incy);
}

void cblas_dsbmv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, CBLAS_INT k, double alpha, const double* A,
                 CBLAS_INT lda, const double* x, CBLAS_INT incx, double beta, double* y, CBLAS_INT incy) {
  cblas::serve(__func__, sbmv<double>, layout, uplo, n, k, alpha, A, lda, x, incx, beta, y, incy);
}

void cblas_chbmv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, CBLAS_INT k, const void* alpha, const void* A,
                 CBLAS_INT lda, const void* x, CBLAS_INT incx, const void* beta, void* y, CBLAS_INT incy) {
  cblas::serve(__func__, hbmv<ComplexFloat>, layout, uplo, n, k, alpha, A, lda, x, incx, beta, y, incy);
}

void cblas_zhbmv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, CBLAS_INT k, const void* alpha, const void* A,
                 CBLAS_INT lda, const void* x, CBLAS_INT incx, const void* beta, void* y, CBLAS_INT incy) {
  cblas::serve(__func__, hbmv<ComplexDouble>, layout, uplo, n, k, alpha, A, lda, x, incx, beta, y, incy);
}

void cblas_sspmv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, float alpha, const float* AP, const float* x,
                 CBLAS_INT incx, float beta, float* y, CBLAS_INT incy) {
  cblas::serve(__func__, spmv<float>, layout, uplo, n, alpha, AP, x, incx, beta, y, incy);
}

void cblas_dspmv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, double alpha, const double* AP, const double* x,
                 CBLAS_INT incx, double beta, double* y, CBLAS_INT incy) {
  cblas::serve(__func__, spmv<double>, layout, uplo, n, alpha, AP, x, incx, beta, y, incy);
}

void cblas_chpmv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, const void* alpha, const void* AP, const void* x,
                 CBLAS_INT incx, const void* beta, void* y, CBLAS_INT incy) {
  cblas::serve(__func__, hpmv<ComplexFloat>, layout, uplo, n, alpha, AP, x, incx, beta, y, incy);
}

void cblas_zhpmv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, const void* alpha, const void* AP, const void* x,
                 CBLAS_INT incx, const void* beta, void* y, CBLAS_INT incy) {
  cblas::serve(__func__, hpmv<ComplexDouble>, layout, uplo, n, alpha, AP, x, incx, beta, y, incy);
}

void cblas_strmv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, CBLAS_INT n,
                 const float* A, CBLAS_INT lda, float* x, CBLAS_INT incx) {
  cblas::serve(__func__, trmv<float>, layout, uplo, trans, diag, n, A, lda, x, incx);
}

void cblas_dtrmv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, CBLAS_INT n,
                 const double* A, CBLAS_INT lda, double* x, CBLAS_INT incx) {
  cblas::serve(__func__, trmv<double>, layout, uplo, trans, diag, n, A, lda, x, incx);
}

void cblas_ctrmv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, CBLAS_INT n,
                 const void* A, CBLAS_INT lda, void* x, CBLAS_INT incx) {
  cblas::serve(__func__, trmv<ComplexFloat>, layout, uplo, trans, diag, n, A, lda, x, incx);
}

void cblas_ztrmv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, CBLAS_INT n,
                 const void* A, CBLAS_INT lda, void* x, CBLAS_INT incx) {
  cblas::serve(__func__, trmv<ComplexDouble>, layout, uplo, trans, diag, n, A, lda, x, incx);
}

void cblas_stbmv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, CBLAS_INT n, CBLAS_INT k,
                 const float* A, CBLAS_INT lda, float* x, CBLAS_INT incx) {
  cblas::serve(__func__, tbmv<float>, layout, uplo, trans, diag, n, k, A, lda, x, incx);
}

void cblas_dtbmv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, CBLAS_INT n, CBLAS_INT k,
                 const double* A, CBLAS_INT lda, double* x, CBLAS_INT incx) {
  cblas::serve(__func__, tbmv<double>, layout, uplo, trans, diag, n, k, A, lda, x, incx);
}

void cblas_ctbmv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, CBLAS_INT n, CBLAS_INT k,
                 const void* A, CBLAS_INT lda, void* x, CBLAS_INT incx) {
  cblas::serve(__func__, tbmv<ComplexFloat>, layout, uplo, trans, diag, n, k, A, lda, x, incx);
}

void cblas_ztbmv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, CBLAS_INT n, CBLAS_INT k,
                 const void* A, CBLAS_INT lda, void* x, CBLAS_INT incx) {
  cblas::serve(__func__, tbmv<ComplexDouble>, layout, uplo, trans, diag, n, k, A, lda, x, incx);
}

void cblas_stpmv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, CBLAS_INT n,
                 const float* AP, float* x, CBLAS_INT incx) {
  cblas::serve(__func__, tpmv<float>, layout, uplo, trans, diag, n, AP, x, incx);
}

void cblas_dtpmv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, CBLAS_INT n,
                 const double* AP, double* x, CBLAS_INT incx) {
  cblas::serve(__func__, tpmv<double>, layout, uplo, trans, diag, n, AP, x, incx);
}

void cblas_ctpmv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, CBLAS_INT n,
                 const void* AP, void* x, CBLAS_INT incx) {
  cblas::serve(__func__, tpmv<ComplexFloat>, layout, uplo, trans, diag, n, AP, x, incx);
}

void cblas_ztpmv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, CBLAS_INT n,
                 const void* AP, void* x, CBLAS_INT incx) {
  cblas::serve(__func__, tpmv<ComplexDouble>, layout, uplo, trans, diag, n, AP, x, incx);
}

void cblas_strsv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, CBLAS_INT n,
                 const float* A, CBLAS_INT lda, float* x, CBLAS_INT incx) {
  cblas::serve(__func__, trsv<float>, layout, uplo, trans, diag, n, A, lda, x, incx);
}

void cblas_dtrsv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, CBLAS_INT n,
                 const double* A, CBLAS_INT lda, double* x, CBLAS_INT incx) {
  cblas::serve(__func__, trsv<double>, layout, uplo, trans, diag, n, A, lda, x, incx);
}

void cblas_ctrsv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, CBLAS_INT n,
                 const void* A, CBLAS_INT lda, void* x, CBLAS_INT incx) {
  cblas::serve(__func__, trsv<ComplexFloat>, layout, uplo, trans, diag, n, A, lda, x, incx);
}

void cblas_ztrsv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, CBLAS_INT n,
                 const void* A, CBLAS_INT lda, void* x, CBLAS_INT incx) {
  cblas::serve(__func__, trsv<ComplexDouble>, layout, uplo, trans, diag, n, A, lda, x, incx);
}

void cblas_stbsv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, CBLAS_INT n, CBLAS_INT k,
                 const float* A, CBLAS_INT lda, float* x, CBLAS_INT incx) {
  cblas::serve(__func__, tbsv<float>, layout, uplo, trans, diag, n, k, A, lda, x, incx);
}

void cblas_dtbsv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, CBLAS_INT n, CBLAS_INT k,
                 const double* A, CBLAS_INT lda, double* x, CBLAS_INT incx) {
  cblas::serve(__func__, tbsv<double>, layout, uplo, trans, diag, n, k, A, lda, x, incx);
}

void cblas_ctbsv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, CBLAS_INT n, CBLAS_INT k,
                 const void* A, CBLAS_INT lda, void* x, CBLAS_INT incx) {
  cblas::serve(__func__, tbsv<ComplexFloat>, layout, uplo, trans, diag, n, k, A, lda, x, incx);
}

void cblas_ztbsv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, CBLAS_INT n, CBLAS_INT k,
                 const void* A, CBLAS_INT lda, void* x, CBLAS_INT incx) {
  cblas::serve(__func__, tbsv<ComplexDouble>, layout, uplo, trans, diag, n, k, A, lda, x, incx);
}

void cblas_stpsv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, CBLAS_INT n,
                 const float* AP, float* x, CBLAS_INT incx) {
  cblas::serve(__func__, tpsv<float>, layout, uplo, trans, diag, n, AP, x, incx);
}

void cblas_dtpsv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, CBLAS_INT n,
                 const double* AP, double* x, CBLAS_INT incx) {
  cblas::serve(__func__, tpsv<double>, layout, uplo, trans, diag, n, AP, x, incx);
}

void cblas_ctpsv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, CBLAS_INT n,
                 const void* AP, void* x, CBLAS_INT incx) {
  cblas::serve(__func__, tpsv<ComplexFloat>, layout, uplo, trans, diag, n, AP, x, incx);
}

void cblas_ztpsv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, CBLAS_INT n,
                 const void* AP, void* x, CBLAS_INT incx) {
  cblas::serve(__func__, tpsv<ComplexDouble>, layout, uplo, trans, diag, n, AP, x, incx);
}

void cblas_sger(CBLAS_LAYOUT layout, CBLAS_INT m, CBLAS_INT n, float alpha, const float* x, CBLAS_INT incx,
                const float* y, CBLAS_INT incy, float* A, CBLAS_INT lda) {
  cblas::serve(__func__, geru<float>, layout, m, n, alpha, x, incx, y, incy, A, lda);
}

void cblas_dger(CBLAS_LAYOUT layout, CBLAS_INT m, CBLAS_INT n, double alpha, const double* x, CBLAS_INT incx,
                const double* y, CBLAS_INT incy, double* A, CBLAS_INT lda) {
  cblas::serve(__func__, geru<double>, layout, m, n, alpha, x, incx, y, incy, A, lda);
}

void cblas_cgeru(CBLAS_LAYOUT layout, CBLAS_INT m, CBLAS_INT n, const void* alpha, const void* x, CBLAS_INT incx,
                 const void* y, CBLAS_INT incy, void* A, CBLAS_INT lda) {
  cblas::serve(__func__, geru<ComplexFloat>, layout, m, n, alpha, x, incx, y, incy, A, lda);
}

void cblas_zgeru(CBLAS_LAYOUT layout, CBLAS_INT m, CBLAS_INT n, const void* alpha, const void* x, CBLAS_INT incx,
                 const void* y, CBLAS_INT incy, void* A, CBLAS_INT lda) {
  cblas::serve(__func__, geru<ComplexDouble>, layout, m, n, alpha, x, incx, y, incy, A, lda);
}

void cblas_cgerc(CBLAS_LAYOUT layout, CBLAS_INT m, CBLAS_INT n, const void* alpha, const void* x, CBLAS_INT incx,
                 const void* y, CBLAS_INT incy, void* A, CBLAS_INT lda) {
  cblas::serve(__func__, gerc<ComplexFloat>, layout, m, n, alpha, x, incx, y, incy, A, lda);
}

void cblas_zgerc(CBLAS_LAYOUT layout, CBLAS_INT m, CBLAS_INT n, const void* alpha, const void* x, CBLAS_INT incx,
                 const void* y, CBLAS_INT incy, void* A, CBLAS_INT lda) {
  cblas::serve(__func__, gerc<ComplexDouble>, layout, m, n, alpha, x, incx, y, incy, A, lda);
}

void cblas_ssyr(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, float alpha, const float* x, CBLAS_INT incx,
                float* A, CBLAS_INT lda) {
  cblas::serve(__func__, syr<float>, layout, uplo, n, alpha, x, incx, A, lda);
}

void cblas_dsyr(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, double alpha, const double* x, CBLAS_INT incx,
                double* A, CBLAS_INT lda) {
  cblas::serve(__func__, syr<double>, layout, uplo, n, alpha, x, incx, A, lda);
}

void cblas_cher(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, float alpha, const void* x, CBLAS_INT incx, void* A,
                CBLAS_INT lda) {
  cblas::serve(__func__, her<ComplexFloat>, layout, uplo, n, alpha, x, incx, A, lda);
}

void cblas_zher(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, double alpha, const void* x, CBLAS_INT incx, void* A,
                CBLAS_INT lda) {
  cblas::serve(__func__, her<ComplexDouble>, layout, uplo, n, alpha, x, incx, A, lda);
}

void cblas_sspr(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, float alpha, const float* x, CBLAS_INT incx,
                float* AP) {
  cblas::serve(__func__, spr<float>, layout, uplo, n, alpha, x, incx, AP);
}

void cblas_dspr(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, double alpha, const double* x, CBLAS_INT incx,
                double* AP) {
  cblas::serve(__func__, spr<double>, layout, uplo, n, alpha, x, incx, AP);
}

void cblas_chpr(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, float alpha, const void* x, CBLAS_INT incx,
                void* AP) {
  cblas::serve(__func__, hpr<ComplexFloat>, layout, uplo, n, alpha, x, incx, AP);
}

void cblas_zhpr(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, double alpha, const void* x, CBLAS_INT incx,
                void* AP) {
  cblas::serve(__func__, hpr<ComplexDouble>, layout, uplo, n, alpha, x, incx, AP);
}

void cblas_ssyr2(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, float alpha, const float* x, CBLAS_INT incx,
                 const float* y, CBLAS_INT incy, float* A, CBLAS_INT lda) {
  cblas::serve(__func__, syr2<float>, layout, uplo, n, alpha, x, incx, y, incy, A, lda);
}

void cblas_dsyr2(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, double alpha, const double* x, CBLAS_INT incx,
                 const double* y, CBLAS_INT incy, double* A, CBLAS_INT lda) {
  cblas::serve(__func__, syr2<double>, layout, uplo, n, alpha, x, incx, y, incy, A, lda);
}

void cblas_cher2(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, const void* alpha, const void* x, CBLAS_INT incx,
                 const void* y, CBLAS_INT incy, void* A, CBLAS_INT lda) {
  cblas::serve(__func__, her2<ComplexFloat>, layout, uplo, n, alpha, x, incx, y, incy, A, lda);
}

void cblas_zher2(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, const void* alpha, const void* x, CBLAS_INT incx,
                 const void* y, CBLAS_INT incy, void* A, CBLAS_INT lda) {
  cblas::serve(__func__, her2<ComplexDouble>, layout, uplo, n, alpha, x, incx, y, incy, A, lda);
}

void cblas_sspr2(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, float alpha, const float* x, CBLAS_INT incx,
                 const float* y, CBLAS_INT incy, float* AP) {
  cblas::serve(__func__, spr2<float>, layout, uplo, n, alpha, x, incx, y, incy, AP);
}

void cblas_dspr2(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, double alpha, const double* x, CBLAS_INT incx,
                 const double* y, CBLAS_INT incy, double* AP) {
  cblas::serve(__func__, spr2<double>, layout, uplo, n, alpha, x, incx, y, incy, AP);
}

void cblas_chpr2(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, const void* alpha, const void* x, CBLAS_INT incx,
                 const void* y, CBLAS_INT incy, void* AP) {
  cblas::serve(__func__, hpr2<ComplexFloat>, layout, uplo, n, alpha, x, incx, y, incy, AP);
}

void cblas_zhpr2(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, const void* alpha, const void* x, CBLAS_INT incx,
                 const void* y, CBLAS_INT incy, void* AP) {
  cblas::serve(__func__, hpr2<ComplexDouble>, layout, uplo, n, alpha, x, incx, y, incy, AP);
}

void cblas_sskewsymv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, float alpha, const float* A, CBLAS_INT lda,
                     const float* x, CBLAS_INT incx, float beta, float* y, CBLAS_INT incy) {
  cblas::serve(__func__, skewsymv<float>, layout, uplo, n, alpha, A, lda, x, incx, beta, y, incy);
}

void cblas_dskewsymv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, double alpha, const double* A, CBLAS_INT lda,
                     const double* x, CBLAS_INT incx, double beta, double* y, CBLAS_INT incy) {
  cblas::serve(__func__, skewsymv<double>, layout, uplo, n, alpha, A, lda, x, incx, beta, y, incy);
}

void cblas_sskewsyr2(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, float alpha, const float* x, CBLAS_INT incx,
                     const float* y, CBLAS_INT incy, float* A, CBLAS_INT lda) {
  cblas::serve(__func__, skewsyr2<float>, layout, uplo, n, alpha, x, incx, y, incy, A, lda);
}

void cblas_dskewsyr2(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, double alpha, const double* x, CBLAS_INT incx,
                     const double* y, CBLAS_INT incy, double* A, CBLAS_INT lda) {
  cblas::serve(__func__, skewsyr2<double>, layout, uplo, n, alpha, x, incx, y, incy, A, lda);
}

void cblas_sgemv_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, int64_t m, int64_t n, float alpha, const float* A,
                    int64_t lda, const float* x, int64_t incx, float beta, float* y, int64_t incy) {
  cblas::serve(__func__, gemv<float>, layout, trans, m, n, alpha, A, lda, x, incx, beta, y, incy);
}

void cblas_dgemv_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, int64_t m, int64_t n, double alpha, const double* A,
                    int64_t lda, const double* x, int64_t incx, double beta, double* y, int64_t incy) {
  cblas::serve(__func__, gemv<double>, layout, trans, m, n, alpha, A, lda, x, incx, beta, y, incy);
}

void cblas_cgemv_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, int64_t m, int64_t n, const void* alpha, const void* A,
                    int64_t lda, const void* x, int64_t incx, const void* beta, void* y, int64_t incy) {
  cblas::serve(__func__, gemv<ComplexFloat>, layout, trans, m, n, alpha, A, lda, x, incx, beta, y, incy);
}

void cblas_zgemv_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, int64_t m, int64_t n, const void* alpha, const void* A,
                    int64_t lda, const void* x, int64_t incx, const void* beta, void* y, int64_t incy) {
  cblas::serve(__func__, gemv<ComplexDouble>, layout, trans, m, n, alpha, A, lda, x, incx, beta, y, incy);
}

void cblas_sgbmv_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, int64_t m, int64_t n, int64_t kl, int64_t ku,
                    float alpha, const float* A, int64_t lda, const float* x, int64_t incx, float beta, float* y,
                    int64_t incy) {
  cblas::serve(__func__, gbmv<float>, layout, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, incy);
}

void cblas_dgbmv_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, int64_t m, int64_t n, int64_t kl, int64_t ku,
                    double alpha, const double* A, int64_t lda, const double* x, int64_t incx, double beta, double* y,
                    int64_t incy) {
  cblas::serve(__func__, gbmv<double>, layout, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, incy);
}

void cblas_cgbmv_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, int64_t m, int64_t n, int64_t kl, int64_t ku,
                    const void* alpha, const void* A, int64_t lda, const void* x, int64_t incx, const void* beta,
                    void* y, int64_t incy) {
  cblas::serve(__func__, gbmv<ComplexFloat>, layout, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, incy);
}

void cblas_zgbmv_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, int64_t m, int64_t n, int64_t kl, int64_t ku,
                    const void* alpha, const void* A, int64_t lda, const void* x, int64_t incx, const void* beta,
                    void* y, int64_t incy) {
  cblas::serve(__func__, gbmv<ComplexDouble>, layout, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, incy);
}

void cblas_ssymv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, float alpha, const float* A, int64_t lda,
                    const float* x, int64_t incx, float beta, float* y, int64_t incy) {
  cblas::serve(__func__, symv<float>, layout, uplo, n, alpha, A, lda, x, incx, beta, y, incy);
}

void cblas_dsymv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, double alpha, const double* A, int64_t lda,
                    const double* x, int64_t incx, double beta, double* y, int64_t incy) {
  cblas::serve(__func__, symv<double>, layout, uplo, n, alpha, A, lda, x, incx, beta, y, incy);
}

void cblas_chemv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, const void* alpha, const void* A, int64_t lda,
                    const void* x, int64_t incx, const void* beta, void* y, int64_t incy) {
  cblas::serve(__func__, hemv<ComplexFloat>, layout, uplo, n, alpha, A, lda, x, incx, beta, y, incy);
}

void cblas_zhemv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, const void* alpha, const void* A, int64_t lda,
                    const void* x, int64_t incx, const void* beta, void* y, int64_t incy) {
  cblas::serve(__func__, hemv<ComplexDouble>, layout, uplo, n, alpha, A, lda, x, incx, beta, y, incy);
}

void cblas_ssbmv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, int64_t k, float alpha, const float* A,
                    int64_t lda, const float* x, int64_t incx, float beta, float* y, int64_t incy) {
  cblas::serve(__func__, sbmv<float>, layout, uplo, n, k, alpha, A, lda, x, incx, beta, y, incy);
}

void cblas_dsbmv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, int64_t k, double alpha, const double* A,
                    int64_t lda, const double* x, int64_t incx, double beta, double* y, int64_t incy) {
  cblas::serve(__func__, sbmv<double>, layout, uplo, n, k, alpha, A, lda, x, incx, beta, y, incy);
}

void cblas_chbmv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, int64_t k, const void* alpha, const void* A,
                    int64_t lda, const void* x, int64_t incx, const void* beta, void* y, int64_t incy) {
  cblas::serve(__func__, hbmv<ComplexFloat>, layout, uplo, n, k, alpha, A, lda, x, incx, beta, y, incy);
}

void cblas_zhbmv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, int64_t k, const void* alpha, const void* A,
                    int64_t lda, const void* x, int64_t incx, const void* beta, void* y, int64_t incy) {
  cblas::serve(__func__, hbmv<ComplexDouble>, layout, uplo, n, k, alpha, A, lda, x, incx, beta, y, incy);
}

void cblas_sspmv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, float alpha, const float* AP, const float* x,
                    int64_t incx, float beta, float* y, int64_t incy) {
  cblas::serve(__func__, spmv<float>, layout, uplo, n, alpha, AP, x, incx, beta, y, incy);
}

void cblas_dspmv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, double alpha, const double* AP, const double* x,
                    int64_t incx, double beta, double* y, int64_t incy) {
  cblas::serve(__func__, spmv<double>, layout, uplo, n, alpha, AP, x, incx, beta, y, incy);
}

void cblas_chpmv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, const void* alpha, const void* AP, const void* x,
                    int64_t incx, const void* beta, void* y, int64_t incy) {
  cblas::serve(__func__, hpmv<ComplexFloat>, layout, uplo, n, alpha, AP, x, incx, beta, y, incy);
}

void cblas_zhpmv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, const void* alpha, const void* AP, const void* x,
                    int64_t incx, const void* beta, void* y, int64_t incy) {
  cblas::serve(__func__, hpmv<ComplexDouble>, layout, uplo, n, alpha, AP, x, incx, beta, y, incy);
}

void cblas_strmv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, int64_t n,
                    const float* A, int64_t lda, float* x, int64_t incx) {
  cblas::serve(__func__, trmv<float>, layout, uplo, trans, diag, n, A, lda, x, incx);
}

void cblas_dtrmv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, int64_t n,
                    const double* A, int64_t lda, double* x, int64_t incx) {
  cblas::serve(__func__, trmv<double>, layout, uplo, trans, diag, n, A, lda, x, incx);
}

void cblas_ctrmv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, int64_t n,
                    const void* A, int64_t lda, void* x, int64_t incx) {
  cblas::serve(__func__, trmv<ComplexFloat>, layout, uplo, trans, diag, n, A, lda, x, incx);
}

void cblas_ztrmv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, int64_t n,
                    const void* A, int64_t lda, void* x, int64_t incx) {
  cblas::serve(__func__, trmv<ComplexDouble>, layout, uplo, trans, diag, n, A, lda, x, incx);
}

void cblas_stbmv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, int64_t n, int64_t k,
                    const float* A, int64_t lda, float* x, int64_t incx) {
  cblas::serve(__func__, tbmv<float>, layout, uplo, trans, diag, n, k, A, lda, x, incx);
}

void cblas_dtbmv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, int64_t n, int64_t k,
                    const double* A, int64_t lda, double* x, int64_t incx) {
  cblas::serve(__func__, tbmv<double>, layout, uplo, trans, diag, n, k, A, lda, x, incx);
}

void cblas_ctbmv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, int64_t n, int64_t k,
                    const void* A, int64_t lda, void* x, int64_t incx) {
  cblas::serve(__func__, tbmv<ComplexFloat>, layout, uplo, trans, diag, n, k, A, lda, x, incx);
}

void cblas_ztbmv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, int64_t n, int64_t k,
                    const void* A, int64_t lda, void* x, int64_t incx) {
  cblas::serve(__func__, tbmv<ComplexDouble>, layout, uplo, trans, diag, n, k, A, lda, x, incx);
}

void cblas_stpmv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, int64_t n,
                    const float* AP, float* x, int64_t incx) {
  cblas::serve(__func__, tpmv<float>, layout, uplo, trans, diag, n, AP, x, incx);
}

void cblas_dtpmv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, int64_t n,
                    const double* AP, double* x, int64_t incx) {
  cblas::serve(__func__, tpmv<double>, layout, uplo, trans, diag, n, AP, x, incx);
}

void cblas_ctpmv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, int64_t n,
                    const void* AP, void* x, int64_t incx) {
  cblas::serve(__func__, tpmv<ComplexFloat>, layout, uplo, trans, diag, n, AP, x, incx);
}

void cblas_ztpmv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, int64_t n,
                    const void* AP, void* x, int64_t incx) {
  cblas::serve(__func__, tpmv<ComplexDouble>, layout, uplo, trans, diag, n, AP, x, incx);
}

void cblas_strsv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, int64_t n,
                    const float* A, int64_t lda, float* x, int64_t incx) {
  cblas::serve(__func__, trsv<float>, layout, uplo, trans, diag, n, A, lda, x, incx);
}

void cblas_dtrsv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, int64_t n,
                    const double* A, int64_t lda, double* x, int64_t incx) {
  cblas::serve(__func__, trsv<double>, layout, uplo, trans, diag, n, A, lda, x, incx);
}

void cblas_ctrsv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, int64_t n,
                    const void* A, int64_t lda, void* x, int64_t incx) {
  cblas::serve(__func__, trsv<ComplexFloat>, layout, uplo, trans, diag, n, A, lda, x, incx);
}

void cblas_ztrsv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, int64_t n,
                    const void* A, int64_t lda, void* x, int64_t incx) {
  cblas::serve(__func__, trsv<ComplexDouble>, layout, uplo, trans, diag, n, A, lda, x, incx);
}

void cblas_stbsv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, int64_t n, int64_t k,
                    const float* A, int64_t lda, float* x, int64_t incx) {
  cblas::serve(__func__, tbsv<float>, layout, uplo, trans, diag, n, k, A, lda, x, incx);
}

void cblas_dtbsv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, int64_t n, int64_t k,
                    const double* A, int64_t lda, double* x, int64_t incx) {
  cblas::serve(__func__, tbsv<double>, layout, uplo, trans, diag, n, k, A, lda, x, incx);
}

void cblas_ctbsv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, int64_t n, int64_t k,
                    const void* A, int64_t lda, void* x, int64_t incx) {
  cblas::serve(__func__, tbsv<ComplexFloat>, layout, uplo, trans, diag, n, k, A, lda, x, incx);
}

void cblas_ztbsv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, int64_t n, int64_t k,
                    const void* A, int64_t lda, void* x, int64_t incx) {
  cblas::serve(__func__, tbsv<ComplexDouble>, layout, uplo, trans, diag, n, k, A, lda, x, incx);
}

void cblas_stpsv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, int64_t n,
                    const float* AP, float* x, int64_t incx) {
  cblas::serve(__func__, tpsv<float>, layout, uplo, trans, diag, n, AP, x, incx);
}

void cblas_dtpsv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, int64_t n,
                    const double* AP, double* x, int64_t incx) {
  cblas::serve(__func__, tpsv<double>, layout, uplo, trans, diag, n, AP, x, incx);
}

void cblas_ctpsv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, int64_t n,
                    const void* AP, void* x, int64_t incx) {
  cblas::serve(__func__, tpsv<ComplexFloat>, layout, uplo, trans, diag, n, AP, x, incx);
}

void cblas_ztpsv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, int64_t n,
                    const void* AP, void* x, int64_t incx) {
  cblas::serve(__func__, tpsv<ComplexDouble>, layout, uplo, trans, diag, n, AP, x, incx);
}

void cblas_sger_64(CBLAS_LAYOUT layout, int64_t m, int64_t n, float alpha, const float* x, int64_t incx, const float* y,
                   int64_t incy, float* A, int64_t lda) {
  cblas::serve(__func__, geru<float>, layout, m, n, alpha, x, incx, y, incy, A, lda);
}

void cblas_dger_64(CBLAS_LAYOUT layout, int64_t m, int64_t n, double alpha, const double* x, int64_t incx,
                   const double* y, int64_t incy, double* A, int64_t lda) {
  cblas::serve(__func__, geru<double>, layout, m, n, alpha, x, incx, y, incy, A, lda);
}

void cblas_cgeru_64(CBLAS_LAYOUT layout, int64_t m, int64_t n, const void* alpha, const void* x, int64_t incx,
                    const void* y, int64_t incy, void* A, int64_t lda) {
  cblas::serve(__func__, geru<ComplexFloat>, layout, m, n, alpha, x, incx, y, incy, A, lda);
}

void cblas_zgeru_64(CBLAS_LAYOUT layout, int64_t m, int64_t n, const void* alpha, const void* x, int64_t incx,
                    const void* y, int64_t incy, void* A, int64_t lda) {
  cblas::serve(__func__, geru<ComplexDouble>, layout, m, n, alpha, x, incx, y, incy, A, lda);
}

void cblas_cgerc_64(CBLAS_LAYOUT layout, int64_t m, int64_t n, const void* alpha, const void* x, int64_t incx,
                    const void* y, int64_t incy, void* A, int64_t lda) {
  cblas::serve(__func__, gerc<ComplexFloat>, layout, m, n, alpha, x, incx, y, incy, A, lda);
}

void cblas_zgerc_64(CBLAS_LAYOUT layout, int64_t m, int64_t n, const void* alpha, const void* x, int64_t incx,
                    const void* y, int64_t incy, void* A, int64_t lda) {
  cblas::serve(__func__, gerc<ComplexDouble>, layout, m, n, alpha, x, incx, y, incy, A, lda);
}

void cblas_ssyr_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, float alpha, const float* x, int64_t incx, float* A,
                   int64_t lda) {
  cblas::serve(__func__, syr<float>, layout, uplo, n, alpha, x, incx, A, lda);
}

void cblas_dsyr_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, double alpha, const double* x, int64_t incx,
                   double* A, int64_t lda) {
  cblas::serve(__func__, syr<double>, layout, uplo, n, alpha, x, incx, A, lda);
}

void cblas_cher_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, float alpha, const void* x, int64_t incx, void* A,
                   int64_t lda) {
  cblas::serve(__func__, her<ComplexFloat>, layout, uplo, n, alpha, x, incx, A, lda);
}

void cblas_zher_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, double alpha, const void* x, int64_t incx, void* A,
                   int64_t lda) {
  cblas::serve(__func__, her<ComplexDouble>, layout, uplo, n, alpha, x, incx, A, lda);
}

void cblas_sspr_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, float alpha, const float* x, int64_t incx,
                   float* AP) {
  cblas::serve(__func__, spr<float>, layout, uplo, n, alpha, x, incx, AP);
}

void cblas_dspr_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, double alpha, const double* x, int64_t incx,
                   double* AP) {
  cblas::serve(__func__, spr<double>, layout, uplo, n, alpha, x, incx, AP);
}

void cblas_chpr_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, float alpha, const void* x, int64_t incx,
                   void* AP) {
  cblas::serve(__func__, hpr<ComplexFloat>, layout, uplo, n, alpha, x, incx, AP);
}

void cblas_zhpr_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, double alpha, const void* x, int64_t incx,
                   void* AP) {
  cblas::serve(__func__, hpr<ComplexDouble>, layout, uplo, n, alpha, x, incx, AP);
}

void cblas_ssyr2_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, float alpha, const float* x, int64_t incx,
                    const float* y, int64_t incy, float* A, int64_t lda) {
  cblas::serve(__func__, syr2<float>, layout, uplo, n, alpha, x, incx, y, incy, A, lda);
}

void cblas_dsyr2_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, double alpha, const double* x, int64_t incx,
                    const double* y, int64_t incy, double* A, int64_t lda) {
  cblas::serve(__func__, syr2<double>, layout, uplo, n, alpha, x, incx, y, incy, A, lda);
}

void cblas_cher2_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, const void* alpha, const void* x, int64_t incx,
                    const void* y, int64_t incy, void* A, int64_t lda) {
  cblas::serve(__func__, her2<ComplexFloat>, layout, uplo, n, alpha, x, incx, y, incy, A, lda);
}

void cblas_zher2_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, const void* alpha, const void* x, int64_t incx,
                    const void* y, int64_t incy, void* A, int64_t lda) {
  cblas::serve(__func__, her2<ComplexDouble>, layout, uplo, n, alpha, x, incx, y, incy, A, lda);
}

void cblas_sspr2_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, float alpha, const float* x, int64_t incx,
                    const float* y, int64_t incy, float* AP) {
  cblas::serve(__func__, spr2<float>, layout, uplo, n, alpha, x, incx, y, incy, AP);
}

void cblas_dspr2_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, double alpha, const double* x, int64_t incx,
                    const double* y, int64_t incy, double* AP) {
  cblas::serve(__func__, spr2<double>, layout, uplo, n, alpha, x, incx, y, incy, AP);
}

void cblas_chpr2_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, const void* alpha, const void* x, int64_t incx,
                    const void* y, int64_t incy, void* AP) {
  cblas::serve(__func__, hpr2<ComplexFloat>, layout, uplo, n, alpha, x, incx, y, incy, AP);
}

void cblas_zhpr2_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, const void* alpha, const void* x, int64_t incx,
                    const void* y, int64_t incy, void* AP) {
  cblas::serve(__func__, hpr2<ComplexDouble>, layout, uplo, n, alpha, x, incx, y, incy, AP);
}

void cblas_sskewsymv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, float alpha, const float* A, int64_t lda,
                        const float* x, int64_t incx, float beta, float* y, int64_t incy) {
  cblas::serve(__func__, skewsymv<float>, layout, uplo, n, alpha, A, lda, x, incx, beta, y, incy);
}

void cblas_dskewsymv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, double alpha, const double* A, int64_t lda,
                        const double* x, int64_t incx, double beta, double* y, int64_t incy) {
  cblas::serve(__func__, skewsymv<double>, layout, uplo, n, alpha, A, lda, x, incx, beta, y, incy);
}

void cblas_sskewsyr2_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, float alpha, const float* x, int64_t incx,
                        const float* y, int64_t incy, float* A, int64_t lda) {
  cblas::serve(__func__, skewsyr2<float>, layout, uplo, n, alpha, x, incx, y, incy, A, lda);
}

void cblas_dskewsyr2_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, double alpha, const double* x, int64_t incx,
                        const double* y, int64_t incy, double* A, int64_t lda) {
  cblas::serve(__func__, skewsyr2<double>, layout, uplo, n, alpha, x, incx, y, incy, A, lda);
}
