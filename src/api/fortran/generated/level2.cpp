// Written by scripts/generate_exports.py from src/api/fortran/fortran.hpp. Do not edit.
#include "level2/level2.hpp"
#include "api/fortran/serve.hpp"

using namespace myblas;

void sgemv_(const char* trans, const int* m, const int* n, const float* alpha, const float* A, const int* lda,
            const float* x, const int* incx, const float* beta, float* y, const int* incy) {
  fortran::serve(__func__, gemv<float>, trans, m, n, alpha, A, lda, x, incx, beta, y, incy);
}

void dgemv_(const char* trans, const int* m, const int* n, const double* alpha, const double* A, const int* lda,
            const double* x, const int* incx, const double* beta, double* y, const int* incy) {
  fortran::serve(__func__, gemv<double>, trans, m, n, alpha, A, lda, x, incx, beta, y, incy);
}

void cgemv_(const char* trans, const int* m, const int* n, const ComplexFloat* alpha, const ComplexFloat* A,
            const int* lda, const ComplexFloat* x, const int* incx, const ComplexFloat* beta, ComplexFloat* y,
            const int* incy) {
  fortran::serve(__func__, gemv<ComplexFloat>, trans, m, n, alpha, A, lda, x, incx, beta, y, incy);
}

void zgemv_(const char* trans, const int* m, const int* n, const ComplexDouble* alpha, const ComplexDouble* A,
            const int* lda, const ComplexDouble* x, const int* incx, const ComplexDouble* beta, ComplexDouble* y,
            const int* incy) {
  fortran::serve(__func__, gemv<ComplexDouble>, trans, m, n, alpha, A, lda, x, incx, beta, y, incy);
}

void sgbmv_(const char* trans, const int* m, const int* n, const int* kl, const int* ku, const float* alpha,
            const float* A, const int* lda, const float* x, const int* incx, const float* beta, float* y,
            const int* incy) {
  fortran::serve(__func__, gbmv<float>, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, incy);
}

void dgbmv_(const char* trans, const int* m, const int* n, const int* kl, const int* ku, const double* alpha,
            const double* A, const int* lda, const double* x, const int* incx, const double* beta, double* y,
            const int* incy) {
  fortran::serve(__func__, gbmv<double>, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, incy);
}

void cgbmv_(const char* trans, const int* m, const int* n, const int* kl, const int* ku, const ComplexFloat* alpha,
            const ComplexFloat* A, const int* lda, const ComplexFloat* x, const int* incx, const ComplexFloat* beta,
            ComplexFloat* y, const int* incy) {
  fortran::serve(__func__, gbmv<ComplexFloat>, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, incy);
}

void zgbmv_(const char* trans, const int* m, const int* n, const int* kl, const int* ku, const ComplexDouble* alpha,
            const ComplexDouble* A, const int* lda, const ComplexDouble* x, const int* incx, const ComplexDouble* beta,
            ComplexDouble* y, const int* incy) {
  fortran::serve(__func__, gbmv<ComplexDouble>, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, incy);
}

void ssymv_(const char* uplo, const int* n, const float* alpha, const float* A, const int* lda, const float* x,
            const int* incx, const float* beta, float* y, const int* incy) {
  fortran::serve(__func__, symv<float>, uplo, n, alpha, A, lda, x, incx, beta, y, incy);
}

void dsymv_(const char* uplo, const int* n, const double* alpha, const double* A, const int* lda, const double* x,
            const int* incx, const double* beta, double* y, const int* incy) {
  fortran::serve(__func__, symv<double>, uplo, n, alpha, A, lda, x, incx, beta, y, incy);
}

void chemv_(const char* uplo, const int* n, const ComplexFloat* alpha, const ComplexFloat* A, const int* lda,
            const ComplexFloat* x, const int* incx, const ComplexFloat* beta, ComplexFloat* y, const int* incy) {
  fortran::serve(__func__, hemv<ComplexFloat>, uplo, n, alpha, A, lda, x, incx, beta, y, incy);
}

void zhemv_(const char* uplo, const int* n, const ComplexDouble* alpha, const ComplexDouble* A, const int* lda,
            const ComplexDouble* x, const int* incx, const ComplexDouble* beta, ComplexDouble* y, const int* incy) {
  fortran::serve(__func__, hemv<ComplexDouble>, uplo, n, alpha, A, lda, x, incx, beta, y, incy);
}

void ssbmv_(const char* uplo, const int* n, const int* k, const float* alpha, const float* A, const int* lda,
            const float* x, const int* incx, const float* beta, float* y, const int* incy) {
  fortran::serve(__func__, sbmv<float>, uplo, n, k, alpha, A, lda, x, incx, beta, y, incy);
}

void dsbmv_(const char* uplo, const int* n, const int* k, const double* alpha, const double* A, const int* lda,
            const double* x, const int* incx, const double* beta, double* y, const int* incy) {
  fortran::serve(__func__, sbmv<double>, uplo, n, k, alpha, A, lda, x, incx, beta, y, incy);
}

void chbmv_(const char* uplo, const int* n, const int* k, const ComplexFloat* alpha, const ComplexFloat* A,
            const int* lda, const ComplexFloat* x, const int* incx, const ComplexFloat* beta, ComplexFloat* y,
            const int* incy) {
  fortran::serve(__func__, hbmv<ComplexFloat>, uplo, n, k, alpha, A, lda, x, incx, beta, y, incy);
}

void zhbmv_(const char* uplo, const int* n, const int* k, const ComplexDouble* alpha, const ComplexDouble* A,
            const int* lda, const ComplexDouble* x, const int* incx, const ComplexDouble* beta, ComplexDouble* y,
            const int* incy) {
  fortran::serve(__func__, hbmv<ComplexDouble>, uplo, n, k, alpha, A, lda, x, incx, beta, y, incy);
}

void sspmv_(const char* uplo, const int* n, const float* alpha, const float* AP, const float* x, const int* incx,
            const float* beta, float* y, const int* incy) {
  fortran::serve(__func__, spmv<float>, uplo, n, alpha, AP, x, incx, beta, y, incy);
}

void dspmv_(const char* uplo, const int* n, const double* alpha, const double* AP, const double* x, const int* incx,
            const double* beta, double* y, const int* incy) {
  fortran::serve(__func__, spmv<double>, uplo, n, alpha, AP, x, incx, beta, y, incy);
}

void chpmv_(const char* uplo, const int* n, const ComplexFloat* alpha, const ComplexFloat* AP, const ComplexFloat* x,
            const int* incx, const ComplexFloat* beta, ComplexFloat* y, const int* incy) {
  fortran::serve(__func__, hpmv<ComplexFloat>, uplo, n, alpha, AP, x, incx, beta, y, incy);
}

void zhpmv_(const char* uplo, const int* n, const ComplexDouble* alpha, const ComplexDouble* AP, const ComplexDouble* x,
            const int* incx, const ComplexDouble* beta, ComplexDouble* y, const int* incy) {
  fortran::serve(__func__, hpmv<ComplexDouble>, uplo, n, alpha, AP, x, incx, beta, y, incy);
}

void strmv_(const char* uplo, const char* trans, const char* diag, const int* n, const float* A, const int* lda,
            float* x, const int* incx) {
  fortran::serve(__func__, trmv<float>, uplo, trans, diag, n, A, lda, x, incx);
}

void dtrmv_(const char* uplo, const char* trans, const char* diag, const int* n, const double* A, const int* lda,
            double* x, const int* incx) {
  fortran::serve(__func__, trmv<double>, uplo, trans, diag, n, A, lda, x, incx);
}

void ctrmv_(const char* uplo, const char* trans, const char* diag, const int* n, const ComplexFloat* A, const int* lda,
            ComplexFloat* x, const int* incx) {
  fortran::serve(__func__, trmv<ComplexFloat>, uplo, trans, diag, n, A, lda, x, incx);
}

void ztrmv_(const char* uplo, const char* trans, const char* diag, const int* n, const ComplexDouble* A, const int* lda,
            ComplexDouble* x, const int* incx) {
  fortran::serve(__func__, trmv<ComplexDouble>, uplo, trans, diag, n, A, lda, x, incx);
}

void stbmv_(const char* uplo, const char* trans, const char* diag, const int* n, const int* k, const float* A,
            const int* lda, float* x, const int* incx) {
  fortran::serve(__func__, tbmv<float>, uplo, trans, diag, n, k, A, lda, x, incx);
}

void dtbmv_(const char* uplo, const char* trans, const char* diag, const int* n, const int* k, const double* A,
            const int* lda, double* x, const int* incx) {
  fortran::serve(__func__, tbmv<double>, uplo, trans, diag, n, k, A, lda, x, incx);
}

void ctbmv_(const char* uplo, const char* trans, const char* diag, const int* n, const int* k, const ComplexFloat* A,
            const int* lda, ComplexFloat* x, const int* incx) {
  fortran::serve(__func__, tbmv<ComplexFloat>, uplo, trans, diag, n, k, A, lda, x, incx);
}

void ztbmv_(const char* uplo, const char* trans, const char* diag, const int* n, const int* k, const ComplexDouble* A,
            const int* lda, ComplexDouble* x, const int* incx) {
  fortran::serve(__func__, tbmv<ComplexDouble>, uplo, trans, diag, n, k, A, lda, x, incx);
}

void stpmv_(const char* uplo, const char* trans, const char* diag, const int* n, const float* AP, float* x,
            const int* incx) {
  fortran::serve(__func__, tpmv<float>, uplo, trans, diag, n, AP, x, incx);
}

void dtpmv_(const char* uplo, const char* trans, const char* diag, const int* n, const double* AP, double* x,
            const int* incx) {
  fortran::serve(__func__, tpmv<double>, uplo, trans, diag, n, AP, x, incx);
}

void ctpmv_(const char* uplo, const char* trans, const char* diag, const int* n, const ComplexFloat* AP,
            ComplexFloat* x, const int* incx) {
  fortran::serve(__func__, tpmv<ComplexFloat>, uplo, trans, diag, n, AP, x, incx);
}

void ztpmv_(const char* uplo, const char* trans, const char* diag, const int* n, const ComplexDouble* AP,
            ComplexDouble* x, const int* incx) {
  fortran::serve(__func__, tpmv<ComplexDouble>, uplo, trans, diag, n, AP, x, incx);
}

void strsv_(const char* uplo, const char* trans, const char* diag, const int* n, const float* A, const int* lda,
            float* x, const int* incx) {
  fortran::serve(__func__, trsv<float>, uplo, trans, diag, n, A, lda, x, incx);
}

void dtrsv_(const char* uplo, const char* trans, const char* diag, const int* n, const double* A, const int* lda,
            double* x, const int* incx) {
  fortran::serve(__func__, trsv<double>, uplo, trans, diag, n, A, lda, x, incx);
}

void ctrsv_(const char* uplo, const char* trans, const char* diag, const int* n, const ComplexFloat* A, const int* lda,
            ComplexFloat* x, const int* incx) {
  fortran::serve(__func__, trsv<ComplexFloat>, uplo, trans, diag, n, A, lda, x, incx);
}

void ztrsv_(const char* uplo, const char* trans, const char* diag, const int* n, const ComplexDouble* A, const int* lda,
            ComplexDouble* x, const int* incx) {
  fortran::serve(__func__, trsv<ComplexDouble>, uplo, trans, diag, n, A, lda, x, incx);
}

void stbsv_(const char* uplo, const char* trans, const char* diag, const int* n, const int* k, const float* A,
            const int* lda, float* x, const int* incx) {
  fortran::serve(__func__, tbsv<float>, uplo, trans, diag, n, k, A, lda, x, incx);
}

void dtbsv_(const char* uplo, const char* trans, const char* diag, const int* n, const int* k, const double* A,
            const int* lda, double* x, const int* incx) {
  fortran::serve(__func__, tbsv<double>, uplo, trans, diag, n, k, A, lda, x, incx);
}

void ctbsv_(const char* uplo, const char* trans, const char* diag, const int* n, const int* k, const ComplexFloat* A,
            const int* lda, ComplexFloat* x, const int* incx) {
  fortran::serve(__func__, tbsv<ComplexFloat>, uplo, trans, diag, n, k, A, lda, x, incx);
}

void ztbsv_(const char* uplo, const char* trans, const char* diag, const int* n, const int* k, const ComplexDouble* A,
            const int* lda, ComplexDouble* x, const int* incx) {
  fortran::serve(__func__, tbsv<ComplexDouble>, uplo, trans, diag, n, k, A, lda, x, incx);
}

void stpsv_(const char* uplo, const char* trans, const char* diag, const int* n, const float* AP, float* x,
            const int* incx) {
  fortran::serve(__func__, tpsv<float>, uplo, trans, diag, n, AP, x, incx);
}

void dtpsv_(const char* uplo, const char* trans, const char* diag, const int* n, const double* AP, double* x,
            const int* incx) {
  fortran::serve(__func__, tpsv<double>, uplo, trans, diag, n, AP, x, incx);
}

void ctpsv_(const char* uplo, const char* trans, const char* diag, const int* n, const ComplexFloat* AP,
            ComplexFloat* x, const int* incx) {
  fortran::serve(__func__, tpsv<ComplexFloat>, uplo, trans, diag, n, AP, x, incx);
}

void ztpsv_(const char* uplo, const char* trans, const char* diag, const int* n, const ComplexDouble* AP,
            ComplexDouble* x, const int* incx) {
  fortran::serve(__func__, tpsv<ComplexDouble>, uplo, trans, diag, n, AP, x, incx);
}

void sger_(const int* m, const int* n, const float* alpha, const float* x, const int* incx, const float* y,
           const int* incy, float* A, const int* lda) {
  fortran::serve(__func__, geru<float>, m, n, alpha, x, incx, y, incy, A, lda);
}

void dger_(const int* m, const int* n, const double* alpha, const double* x, const int* incx, const double* y,
           const int* incy, double* A, const int* lda) {
  fortran::serve(__func__, geru<double>, m, n, alpha, x, incx, y, incy, A, lda);
}

void cgeru_(const int* m, const int* n, const ComplexFloat* alpha, const ComplexFloat* x, const int* incx,
            const ComplexFloat* y, const int* incy, ComplexFloat* A, const int* lda) {
  fortran::serve(__func__, geru<ComplexFloat>, m, n, alpha, x, incx, y, incy, A, lda);
}

void zgeru_(const int* m, const int* n, const ComplexDouble* alpha, const ComplexDouble* x, const int* incx,
            const ComplexDouble* y, const int* incy, ComplexDouble* A, const int* lda) {
  fortran::serve(__func__, geru<ComplexDouble>, m, n, alpha, x, incx, y, incy, A, lda);
}

void cgerc_(const int* m, const int* n, const ComplexFloat* alpha, const ComplexFloat* x, const int* incx,
            const ComplexFloat* y, const int* incy, ComplexFloat* A, const int* lda) {
  fortran::serve(__func__, gerc<ComplexFloat>, m, n, alpha, x, incx, y, incy, A, lda);
}

void zgerc_(const int* m, const int* n, const ComplexDouble* alpha, const ComplexDouble* x, const int* incx,
            const ComplexDouble* y, const int* incy, ComplexDouble* A, const int* lda) {
  fortran::serve(__func__, gerc<ComplexDouble>, m, n, alpha, x, incx, y, incy, A, lda);
}

void ssyr_(const char* uplo, const int* n, const float* alpha, const float* x, const int* incx, float* A,
           const int* lda) {
  fortran::serve(__func__, syr<float>, uplo, n, alpha, x, incx, A, lda);
}

void dsyr_(const char* uplo, const int* n, const double* alpha, const double* x, const int* incx, double* A,
           const int* lda) {
  fortran::serve(__func__, syr<double>, uplo, n, alpha, x, incx, A, lda);
}

void cher_(const char* uplo, const int* n, const float* alpha, const ComplexFloat* x, const int* incx, ComplexFloat* A,
           const int* lda) {
  fortran::serve(__func__, her<ComplexFloat>, uplo, n, alpha, x, incx, A, lda);
}

void zher_(const char* uplo, const int* n, const double* alpha, const ComplexDouble* x, const int* incx,
           ComplexDouble* A, const int* lda) {
  fortran::serve(__func__, her<ComplexDouble>, uplo, n, alpha, x, incx, A, lda);
}

void sspr_(const char* uplo, const int* n, const float* alpha, const float* x, const int* incx, float* AP) {
  fortran::serve(__func__, spr<float>, uplo, n, alpha, x, incx, AP);
}

void dspr_(const char* uplo, const int* n, const double* alpha, const double* x, const int* incx, double* AP) {
  fortran::serve(__func__, spr<double>, uplo, n, alpha, x, incx, AP);
}

void chpr_(const char* uplo, const int* n, const float* alpha, const ComplexFloat* x, const int* incx,
           ComplexFloat* AP) {
  fortran::serve(__func__, hpr<ComplexFloat>, uplo, n, alpha, x, incx, AP);
}

void zhpr_(const char* uplo, const int* n, const double* alpha, const ComplexDouble* x, const int* incx,
           ComplexDouble* AP) {
  fortran::serve(__func__, hpr<ComplexDouble>, uplo, n, alpha, x, incx, AP);
}

void ssyr2_(const char* uplo, const int* n, const float* alpha, const float* x, const int* incx, const float* y,
            const int* incy, float* A, const int* lda) {
  fortran::serve(__func__, syr2<float>, uplo, n, alpha, x, incx, y, incy, A, lda);
}

void dsyr2_(const char* uplo, const int* n, const double* alpha, const double* x, const int* incx, const double* y,
            const int* incy, double* A, const int* lda) {
  fortran::serve(__func__, syr2<double>, uplo, n, alpha, x, incx, y, incy, A, lda);
}

void cher2_(const char* uplo, const int* n, const ComplexFloat* alpha, const ComplexFloat* x, const int* incx,
            const ComplexFloat* y, const int* incy, ComplexFloat* A, const int* lda) {
  fortran::serve(__func__, her2<ComplexFloat>, uplo, n, alpha, x, incx, y, incy, A, lda);
}

void zher2_(const char* uplo, const int* n, const ComplexDouble* alpha, const ComplexDouble* x, const int* incx,
            const ComplexDouble* y, const int* incy, ComplexDouble* A, const int* lda) {
  fortran::serve(__func__, her2<ComplexDouble>, uplo, n, alpha, x, incx, y, incy, A, lda);
}

void sspr2_(const char* uplo, const int* n, const float* alpha, const float* x, const int* incx, const float* y,
            const int* incy, float* AP) {
  fortran::serve(__func__, spr2<float>, uplo, n, alpha, x, incx, y, incy, AP);
}

void dspr2_(const char* uplo, const int* n, const double* alpha, const double* x, const int* incx, const double* y,
            const int* incy, double* AP) {
  fortran::serve(__func__, spr2<double>, uplo, n, alpha, x, incx, y, incy, AP);
}

void chpr2_(const char* uplo, const int* n, const ComplexFloat* alpha, const ComplexFloat* x, const int* incx,
            const ComplexFloat* y, const int* incy, ComplexFloat* AP) {
  fortran::serve(__func__, hpr2<ComplexFloat>, uplo, n, alpha, x, incx, y, incy, AP);
}

void zhpr2_(const char* uplo, const int* n, const ComplexDouble* alpha, const ComplexDouble* x, const int* incx,
            const ComplexDouble* y, const int* incy, ComplexDouble* AP) {
  fortran::serve(__func__, hpr2<ComplexDouble>, uplo, n, alpha, x, incx, y, incy, AP);
}

void sskewsymv_(const char* uplo, const int* n, const float* alpha, const float* A, const int* lda, const float* x,
                const int* incx, const float* beta, float* y, const int* incy) {
  fortran::serve(__func__, skewsymv<float>, uplo, n, alpha, A, lda, x, incx, beta, y, incy);
}

void dskewsymv_(const char* uplo, const int* n, const double* alpha, const double* A, const int* lda, const double* x,
                const int* incx, const double* beta, double* y, const int* incy) {
  fortran::serve(__func__, skewsymv<double>, uplo, n, alpha, A, lda, x, incx, beta, y, incy);
}

void sskewsyr2_(const char* uplo, const int* n, const float* alpha, const float* x, const int* incx, const float* y,
                const int* incy, float* A, const int* lda) {
  fortran::serve(__func__, skewsyr2<float>, uplo, n, alpha, x, incx, y, incy, A, lda);
}

void dskewsyr2_(const char* uplo, const int* n, const double* alpha, const double* x, const int* incx, const double* y,
                const int* incy, double* A, const int* lda) {
  fortran::serve(__func__, skewsyr2<double>, uplo, n, alpha, x, incx, y, incy, A, lda);
}

void sgemv_64_(const char* trans, const int64_t* m, const int64_t* n, const float* alpha, const float* A,
               const int64_t* lda, const float* x, const int64_t* incx, const float* beta, float* y,
               const int64_t* incy) {
  fortran::serve(__func__, gemv<float>, trans, m, n, alpha, A, lda, x, incx, beta, y, incy);
}

void dgemv_64_(const char* trans, const int64_t* m, const int64_t* n, const double* alpha, const double* A,
               const int64_t* lda, const double* x, const int64_t* incx, const double* beta, double* y,
               const int64_t* incy) {
  fortran::serve(__func__, gemv<double>, trans, m, n, alpha, A, lda, x, incx, beta, y, incy);
}

void cgemv_64_(const char* trans, const int64_t* m, const int64_t* n, const ComplexFloat* alpha, const ComplexFloat* A,
               const int64_t* lda, const ComplexFloat* x, const int64_t* incx, const ComplexFloat* beta,
               ComplexFloat* y, const int64_t* incy) {
  fortran::serve(__func__, gemv<ComplexFloat>, trans, m, n, alpha, A, lda, x, incx, beta, y, incy);
}

void zgemv_64_(const char* trans, const int64_t* m, const int64_t* n, const ComplexDouble* alpha,
               const ComplexDouble* A, const int64_t* lda, const ComplexDouble* x, const int64_t* incx,
               const ComplexDouble* beta, ComplexDouble* y, const int64_t* incy) {
  fortran::serve(__func__, gemv<ComplexDouble>, trans, m, n, alpha, A, lda, x, incx, beta, y, incy);
}

void sgbmv_64_(const char* trans, const int64_t* m, const int64_t* n, const int64_t* kl, const int64_t* ku,
               const float* alpha, const float* A, const int64_t* lda, const float* x, const int64_t* incx,
               const float* beta, float* y, const int64_t* incy) {
  fortran::serve(__func__, gbmv<float>, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, incy);
}

void dgbmv_64_(const char* trans, const int64_t* m, const int64_t* n, const int64_t* kl, const int64_t* ku,
               const double* alpha, const double* A, const int64_t* lda, const double* x, const int64_t* incx,
               const double* beta, double* y, const int64_t* incy) {
  fortran::serve(__func__, gbmv<double>, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, incy);
}

void cgbmv_64_(const char* trans, const int64_t* m, const int64_t* n, const int64_t* kl, const int64_t* ku,
               const ComplexFloat* alpha, const ComplexFloat* A, const int64_t* lda, const ComplexFloat* x,
               const int64_t* incx, const ComplexFloat* beta, ComplexFloat* y, const int64_t* incy) {
  fortran::serve(__func__, gbmv<ComplexFloat>, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, incy);
}

void zgbmv_64_(const char* trans, const int64_t* m, const int64_t* n, const int64_t* kl, const int64_t* ku,
               const ComplexDouble* alpha, const ComplexDouble* A, const int64_t* lda, const ComplexDouble* x,
               const int64_t* incx, const ComplexDouble* beta, ComplexDouble* y, const int64_t* incy) {
  fortran::serve(__func__, gbmv<ComplexDouble>, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, incy);
}

void ssymv_64_(const char* uplo, const int64_t* n, const float* alpha, const float* A, const int64_t* lda,
               const float* x, const int64_t* incx, const float* beta, float* y, const int64_t* incy) {
  fortran::serve(__func__, symv<float>, uplo, n, alpha, A, lda, x, incx, beta, y, incy);
}

void dsymv_64_(const char* uplo, const int64_t* n, const double* alpha, const double* A, const int64_t* lda,
               const double* x, const int64_t* incx, const double* beta, double* y, const int64_t* incy) {
  fortran::serve(__func__, symv<double>, uplo, n, alpha, A, lda, x, incx, beta, y, incy);
}

void chemv_64_(const char* uplo, const int64_t* n, const ComplexFloat* alpha, const ComplexFloat* A, const int64_t* lda,
               const ComplexFloat* x, const int64_t* incx, const ComplexFloat* beta, ComplexFloat* y,
               const int64_t* incy) {
  fortran::serve(__func__, hemv<ComplexFloat>, uplo, n, alpha, A, lda, x, incx, beta, y, incy);
}

void zhemv_64_(const char* uplo, const int64_t* n, const ComplexDouble* alpha, const ComplexDouble* A,
               const int64_t* lda, const ComplexDouble* x, const int64_t* incx, const ComplexDouble* beta,
               ComplexDouble* y, const int64_t* incy) {
  fortran::serve(__func__, hemv<ComplexDouble>, uplo, n, alpha, A, lda, x, incx, beta, y, incy);
}

void ssbmv_64_(const char* uplo, const int64_t* n, const int64_t* k, const float* alpha, const float* A,
               const int64_t* lda, const float* x, const int64_t* incx, const float* beta, float* y,
               const int64_t* incy) {
  fortran::serve(__func__, sbmv<float>, uplo, n, k, alpha, A, lda, x, incx, beta, y, incy);
}

void dsbmv_64_(const char* uplo, const int64_t* n, const int64_t* k, const double* alpha, const double* A,
               const int64_t* lda, const double* x, const int64_t* incx, const double* beta, double* y,
               const int64_t* incy) {
  fortran::serve(__func__, sbmv<double>, uplo, n, k, alpha, A, lda, x, incx, beta, y, incy);
}

void chbmv_64_(const char* uplo, const int64_t* n, const int64_t* k, const ComplexFloat* alpha, const ComplexFloat* A,
               const int64_t* lda, const ComplexFloat* x, const int64_t* incx, const ComplexFloat* beta,
               ComplexFloat* y, const int64_t* incy) {
  fortran::serve(__func__, hbmv<ComplexFloat>, uplo, n, k, alpha, A, lda, x, incx, beta, y, incy);
}

void zhbmv_64_(const char* uplo, const int64_t* n, const int64_t* k, const ComplexDouble* alpha, const ComplexDouble* A,
               const int64_t* lda, const ComplexDouble* x, const int64_t* incx, const ComplexDouble* beta,
               ComplexDouble* y, const int64_t* incy) {
  fortran::serve(__func__, hbmv<ComplexDouble>, uplo, n, k, alpha, A, lda, x, incx, beta, y, incy);
}

void sspmv_64_(const char* uplo, const int64_t* n, const float* alpha, const float* AP, const float* x,
               const int64_t* incx, const float* beta, float* y, const int64_t* incy) {
  fortran::serve(__func__, spmv<float>, uplo, n, alpha, AP, x, incx, beta, y, incy);
}

void dspmv_64_(const char* uplo, const int64_t* n, const double* alpha, const double* AP, const double* x,
               const int64_t* incx, const double* beta, double* y, const int64_t* incy) {
  fortran::serve(__func__, spmv<double>, uplo, n, alpha, AP, x, incx, beta, y, incy);
}

void chpmv_64_(const char* uplo, const int64_t* n, const ComplexFloat* alpha, const ComplexFloat* AP,
               const ComplexFloat* x, const int64_t* incx, const ComplexFloat* beta, ComplexFloat* y,
               const int64_t* incy) {
  fortran::serve(__func__, hpmv<ComplexFloat>, uplo, n, alpha, AP, x, incx, beta, y, incy);
}

void zhpmv_64_(const char* uplo, const int64_t* n, const ComplexDouble* alpha, const ComplexDouble* AP,
               const ComplexDouble* x, const int64_t* incx, const ComplexDouble* beta, ComplexDouble* y,
               const int64_t* incy) {
  fortran::serve(__func__, hpmv<ComplexDouble>, uplo, n, alpha, AP, x, incx, beta, y, incy);
}

void strmv_64_(const char* uplo, const char* trans, const char* diag, const int64_t* n, const float* A,
               const int64_t* lda, float* x, const int64_t* incx) {
  fortran::serve(__func__, trmv<float>, uplo, trans, diag, n, A, lda, x, incx);
}

void dtrmv_64_(const char* uplo, const char* trans, const char* diag, const int64_t* n, const double* A,
               const int64_t* lda, double* x, const int64_t* incx) {
  fortran::serve(__func__, trmv<double>, uplo, trans, diag, n, A, lda, x, incx);
}

void ctrmv_64_(const char* uplo, const char* trans, const char* diag, const int64_t* n, const ComplexFloat* A,
               const int64_t* lda, ComplexFloat* x, const int64_t* incx) {
  fortran::serve(__func__, trmv<ComplexFloat>, uplo, trans, diag, n, A, lda, x, incx);
}

void ztrmv_64_(const char* uplo, const char* trans, const char* diag, const int64_t* n, const ComplexDouble* A,
               const int64_t* lda, ComplexDouble* x, const int64_t* incx) {
  fortran::serve(__func__, trmv<ComplexDouble>, uplo, trans, diag, n, A, lda, x, incx);
}

void stbmv_64_(const char* uplo, const char* trans, const char* diag, const int64_t* n, const int64_t* k,
               const float* A, const int64_t* lda, float* x, const int64_t* incx) {
  fortran::serve(__func__, tbmv<float>, uplo, trans, diag, n, k, A, lda, x, incx);
}

void dtbmv_64_(const char* uplo, const char* trans, const char* diag, const int64_t* n, const int64_t* k,
               const double* A, const int64_t* lda, double* x, const int64_t* incx) {
  fortran::serve(__func__, tbmv<double>, uplo, trans, diag, n, k, A, lda, x, incx);
}

void ctbmv_64_(const char* uplo, const char* trans, const char* diag, const int64_t* n, const int64_t* k,
               const ComplexFloat* A, const int64_t* lda, ComplexFloat* x, const int64_t* incx) {
  fortran::serve(__func__, tbmv<ComplexFloat>, uplo, trans, diag, n, k, A, lda, x, incx);
}

void ztbmv_64_(const char* uplo, const char* trans, const char* diag, const int64_t* n, const int64_t* k,
               const ComplexDouble* A, const int64_t* lda, ComplexDouble* x, const int64_t* incx) {
  fortran::serve(__func__, tbmv<ComplexDouble>, uplo, trans, diag, n, k, A, lda, x, incx);
}

void stpmv_64_(const char* uplo, const char* trans, const char* diag, const int64_t* n, const float* AP, float* x,
               const int64_t* incx) {
  fortran::serve(__func__, tpmv<float>, uplo, trans, diag, n, AP, x, incx);
}

void dtpmv_64_(const char* uplo, const char* trans, const char* diag, const int64_t* n, const double* AP, double* x,
               const int64_t* incx) {
  fortran::serve(__func__, tpmv<double>, uplo, trans, diag, n, AP, x, incx);
}

void ctpmv_64_(const char* uplo, const char* trans, const char* diag, const int64_t* n, const ComplexFloat* AP,
               ComplexFloat* x, const int64_t* incx) {
  fortran::serve(__func__, tpmv<ComplexFloat>, uplo, trans, diag, n, AP, x, incx);
}

void ztpmv_64_(const char* uplo, const char* trans, const char* diag, const int64_t* n, const ComplexDouble* AP,
               ComplexDouble* x, const int64_t* incx) {
  fortran::serve(__func__, tpmv<ComplexDouble>, uplo, trans, diag, n, AP, x, incx);
}

void strsv_64_(const char* uplo, const char* trans, const char* diag, const int64_t* n, const float* A,
               const int64_t* lda, float* x, const int64_t* incx) {
  fortran::serve(__func__, trsv<float>, uplo, trans, diag, n, A, lda, x, incx);
}

void dtrsv_64_(const char* uplo, const char* trans, const char* diag, const int64_t* n, const double* A,
               const int64_t* lda, double* x, const int64_t* incx) {
  fortran::serve(__func__, trsv<double>, uplo, trans, diag, n, A, lda, x, incx);
}

void ctrsv_64_(const char* uplo, const char* trans, const char* diag, const int64_t* n, const ComplexFloat* A,
               const int64_t* lda, ComplexFloat* x, const int64_t* incx) {
  fortran::serve(__func__, trsv<ComplexFloat>, uplo, trans, diag, n, A, lda, x, incx);
}

void ztrsv_64_(const char* uplo, const char* trans, const char* diag, const int64_t* n, const ComplexDouble* A,
               const int64_t* lda, ComplexDouble* x, const int64_t* incx) {
  fortran::serve(__func__, trsv<ComplexDouble>, uplo, trans, diag, n, A, lda, x, incx);
}

void stbsv_64_(const char* uplo, const char* trans, const char* diag, const int64_t* n, const int64_t* k,
               const float* A, const int64_t* lda, float* x, const int64_t* incx) {
  fortran::serve(__func__, tbsv<float>, uplo, trans, diag, n, k, A, lda, x, incx);
}

void dtbsv_64_(const char* uplo, const char* trans, const char* diag, const int64_t* n, const int64_t* k,
               const double* A, const int64_t* lda, double* x, const int64_t* incx) {
  fortran::serve(__func__, tbsv<double>, uplo, trans, diag, n, k, A, lda, x, incx);
}

void ctbsv_64_(const char* uplo, const char* trans, const char* diag, const int64_t* n, const int64_t* k,
               const ComplexFloat* A, const int64_t* lda, ComplexFloat* x, const int64_t* incx) {
  fortran::serve(__func__, tbsv<ComplexFloat>, uplo, trans, diag, n, k, A, lda, x, incx);
}

void ztbsv_64_(const char* uplo, const char* trans, const char* diag, const int64_t* n, const int64_t* k,
               const ComplexDouble* A, const int64_t* lda, ComplexDouble* x, const int64_t* incx) {
  fortran::serve(__func__, tbsv<ComplexDouble>, uplo, trans, diag, n, k, A, lda, x, incx);
}

void stpsv_64_(const char* uplo, const char* trans, const char* diag, const int64_t* n, const float* AP, float* x,
               const int64_t* incx) {
  fortran::serve(__func__, tpsv<float>, uplo, trans, diag, n, AP, x, incx);
}

void dtpsv_64_(const char* uplo, const char* trans, const char* diag, const int64_t* n, const double* AP, double* x,
               const int64_t* incx) {
  fortran::serve(__func__, tpsv<double>, uplo, trans, diag, n, AP, x, incx);
}

void ctpsv_64_(const char* uplo, const char* trans, const char* diag, const int64_t* n, const ComplexFloat* AP,
               ComplexFloat* x, const int64_t* incx) {
  fortran::serve(__func__, tpsv<ComplexFloat>, uplo, trans, diag, n, AP, x, incx);
}

void ztpsv_64_(const char* uplo, const char* trans, const char* diag, const int64_t* n, const ComplexDouble* AP,
               ComplexDouble* x, const int64_t* incx) {
  fortran::serve(__func__, tpsv<ComplexDouble>, uplo, trans, diag, n, AP, x, incx);
}

void sger_64_(const int64_t* m, const int64_t* n, const float* alpha, const float* x, const int64_t* incx,
              const float* y, const int64_t* incy, float* A, const int64_t* lda) {
  fortran::serve(__func__, geru<float>, m, n, alpha, x, incx, y, incy, A, lda);
}

void dger_64_(const int64_t* m, const int64_t* n, const double* alpha, const double* x, const int64_t* incx,
              const double* y, const int64_t* incy, double* A, const int64_t* lda) {
  fortran::serve(__func__, geru<double>, m, n, alpha, x, incx, y, incy, A, lda);
}

void cgeru_64_(const int64_t* m, const int64_t* n, const ComplexFloat* alpha, const ComplexFloat* x,
               const int64_t* incx, const ComplexFloat* y, const int64_t* incy, ComplexFloat* A, const int64_t* lda) {
  fortran::serve(__func__, geru<ComplexFloat>, m, n, alpha, x, incx, y, incy, A, lda);
}

void zgeru_64_(const int64_t* m, const int64_t* n, const ComplexDouble* alpha, const ComplexDouble* x,
               const int64_t* incx, const ComplexDouble* y, const int64_t* incy, ComplexDouble* A, const int64_t* lda) {
  fortran::serve(__func__, geru<ComplexDouble>, m, n, alpha, x, incx, y, incy, A, lda);
}

void cgerc_64_(const int64_t* m, const int64_t* n, const ComplexFloat* alpha, const ComplexFloat* x,
               const int64_t* incx, const ComplexFloat* y, const int64_t* incy, ComplexFloat* A, const int64_t* lda) {
  fortran::serve(__func__, gerc<ComplexFloat>, m, n, alpha, x, incx, y, incy, A, lda);
}

void zgerc_64_(const int64_t* m, const int64_t* n, const ComplexDouble* alpha, const ComplexDouble* x,
               const int64_t* incx, const ComplexDouble* y, const int64_t* incy, ComplexDouble* A, const int64_t* lda) {
  fortran::serve(__func__, gerc<ComplexDouble>, m, n, alpha, x, incx, y, incy, A, lda);
}

void ssyr_64_(const char* uplo, const int64_t* n, const float* alpha, const float* x, const int64_t* incx, float* A,
              const int64_t* lda) {
  fortran::serve(__func__, syr<float>, uplo, n, alpha, x, incx, A, lda);
}

void dsyr_64_(const char* uplo, const int64_t* n, const double* alpha, const double* x, const int64_t* incx, double* A,
              const int64_t* lda) {
  fortran::serve(__func__, syr<double>, uplo, n, alpha, x, incx, A, lda);
}

void cher_64_(const char* uplo, const int64_t* n, const float* alpha, const ComplexFloat* x, const int64_t* incx,
              ComplexFloat* A, const int64_t* lda) {
  fortran::serve(__func__, her<ComplexFloat>, uplo, n, alpha, x, incx, A, lda);
}

void zher_64_(const char* uplo, const int64_t* n, const double* alpha, const ComplexDouble* x, const int64_t* incx,
              ComplexDouble* A, const int64_t* lda) {
  fortran::serve(__func__, her<ComplexDouble>, uplo, n, alpha, x, incx, A, lda);
}

void sspr_64_(const char* uplo, const int64_t* n, const float* alpha, const float* x, const int64_t* incx, float* AP) {
  fortran::serve(__func__, spr<float>, uplo, n, alpha, x, incx, AP);
}

void dspr_64_(const char* uplo, const int64_t* n, const double* alpha, const double* x, const int64_t* incx,
              double* AP) {
  fortran::serve(__func__, spr<double>, uplo, n, alpha, x, incx, AP);
}

void chpr_64_(const char* uplo, const int64_t* n, const float* alpha, const ComplexFloat* x, const int64_t* incx,
              ComplexFloat* AP) {
  fortran::serve(__func__, hpr<ComplexFloat>, uplo, n, alpha, x, incx, AP);
}

void zhpr_64_(const char* uplo, const int64_t* n, const double* alpha, const ComplexDouble* x, const int64_t* incx,
              ComplexDouble* AP) {
  fortran::serve(__func__, hpr<ComplexDouble>, uplo, n, alpha, x, incx, AP);
}

void ssyr2_64_(const char* uplo, const int64_t* n, const float* alpha, const float* x, const int64_t* incx,
               const float* y, const int64_t* incy, float* A, const int64_t* lda) {
  fortran::serve(__func__, syr2<float>, uplo, n, alpha, x, incx, y, incy, A, lda);
}

void dsyr2_64_(const char* uplo, const int64_t* n, const double* alpha, const double* x, const int64_t* incx,
               const double* y, const int64_t* incy, double* A, const int64_t* lda) {
  fortran::serve(__func__, syr2<double>, uplo, n, alpha, x, incx, y, incy, A, lda);
}

void cher2_64_(const char* uplo, const int64_t* n, const ComplexFloat* alpha, const ComplexFloat* x,
               const int64_t* incx, const ComplexFloat* y, const int64_t* incy, ComplexFloat* A, const int64_t* lda) {
  fortran::serve(__func__, her2<ComplexFloat>, uplo, n, alpha, x, incx, y, incy, A, lda);
}

void zher2_64_(const char* uplo, const int64_t* n, const ComplexDouble* alpha, const ComplexDouble* x,
               const int64_t* incx, const ComplexDouble* y, const int64_t* incy, ComplexDouble* A, const int64_t* lda) {
  fortran::serve(__func__, her2<ComplexDouble>, uplo, n, alpha, x, incx, y, incy, A, lda);
}

void sspr2_64_(const char* uplo, const int64_t* n, const float* alpha, const float* x, const int64_t* incx,
               const float* y, const int64_t* incy, float* AP) {
  fortran::serve(__func__, spr2<float>, uplo, n, alpha, x, incx, y, incy, AP);
}

void dspr2_64_(const char* uplo, const int64_t* n, const double* alpha, const double* x, const int64_t* incx,
               const double* y, const int64_t* incy, double* AP) {
  fortran::serve(__func__, spr2<double>, uplo, n, alpha, x, incx, y, incy, AP);
}

void chpr2_64_(const char* uplo, const int64_t* n, const ComplexFloat* alpha, const ComplexFloat* x,
               const int64_t* incx, const ComplexFloat* y, const int64_t* incy, ComplexFloat* AP) {
  fortran::serve(__func__, hpr2<ComplexFloat>, uplo, n, alpha, x, incx, y, incy, AP);
}

void zhpr2_64_(const char* uplo, const int64_t* n, const ComplexDouble* alpha, const ComplexDouble* x,
               const int64_t* incx, const ComplexDouble* y, const int64_t* incy, ComplexDouble* AP) {
  fortran::serve(__func__, hpr2<ComplexDouble>, uplo, n, alpha, x, incx, y, incy, AP);
}

void sskewsymv_64_(const char* uplo, const int64_t* n, const float* alpha, const float* A, const int64_t* lda,
                   const float* x, const int64_t* incx, const float* beta, float* y, const int64_t* incy) {
  fortran::serve(__func__, skewsymv<float>, uplo, n, alpha, A, lda, x, incx, beta, y, incy);
}

void dskewsymv_64_(const char* uplo, const int64_t* n, const double* alpha, const double* A, const int64_t* lda,
                   const double* x, const int64_t* incx, const double* beta, double* y, const int64_t* incy) {
  fortran::serve(__func__, skewsymv<double>, uplo, n, alpha, A, lda, x, incx, beta, y, incy);
}

void sskewsyr2_64_(const char* uplo, const int64_t* n, const float* alpha, const float* x, const int64_t* incx,
                   const float* y, const int64_t* incy, float* A, const int64_t* lda) {
  fortran::serve(__func__, skewsyr2<float>, uplo, n, alpha, x, incx, y, incy, A, lda);
}

void dskewsyr2_64_(const char* uplo, const int64_t* n, const double* alpha, const double* x, const int64_t* incx,
                   const double* y, const int64_t* incy, double* A, const int64_t* lda) {
  fortran::serve(__func__, skewsyr2<double>, uplo, n, alpha, x, incx, y, incy, A, lda);
}
