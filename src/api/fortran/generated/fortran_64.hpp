/* The routines of fortran.hpp with 64-bit integers. Written by scripts/generate_exports.py. Do not edit. */
#pragma once

#include <cstdint>

#include "api/fortran/fortran.hpp"

extern "C" {
#pragma GCC visibility push(default)

void xerbla_64_(const char* routine, const int64_t* position, std::size_t routine_length);
void xerbla_array_64_(const char* routine, const int64_t* routine_length, const int64_t* position);
int64_t lsame_64_(const char* a, const char* b);
float scabs1_64_(const ComplexFloat* z);
void scabs1sub_64_(const ComplexFloat* z, float* result);
double dcabs1_64_(const ComplexDouble* z);
void dcabs1sub_64_(const ComplexDouble* z, double* result);
void saxpy_64_(const int64_t* n, const float* alpha, const float* x, const int64_t* incx, float* y,
               const int64_t* incy);
void daxpy_64_(const int64_t* n, const double* alpha, const double* x, const int64_t* incx, double* y,
               const int64_t* incy);
void caxpy_64_(const int64_t* n, const ComplexFloat* alpha, const ComplexFloat* x, const int64_t* incx, ComplexFloat* y,
               const int64_t* incy);
void zaxpy_64_(const int64_t* n, const ComplexDouble* alpha, const ComplexDouble* x, const int64_t* incx,
               ComplexDouble* y, const int64_t* incy);
void saxpby_64_(const int64_t* n, const float* alpha, const float* x, const int64_t* incx, const float* beta, float* y,
                const int64_t* incy);
void daxpby_64_(const int64_t* n, const double* alpha, const double* x, const int64_t* incx, const double* beta,
                double* y, const int64_t* incy);
void caxpby_64_(const int64_t* n, const ComplexFloat* alpha, const ComplexFloat* x, const int64_t* incx,
                const ComplexFloat* beta, ComplexFloat* y, const int64_t* incy);
void zaxpby_64_(const int64_t* n, const ComplexDouble* alpha, const ComplexDouble* x, const int64_t* incx,
                const ComplexDouble* beta, ComplexDouble* y, const int64_t* incy);
void sscal_64_(const int64_t* n, const float* alpha, float* x, const int64_t* incx);
void dscal_64_(const int64_t* n, const double* alpha, double* x, const int64_t* incx);
void cscal_64_(const int64_t* n, const ComplexFloat* alpha, ComplexFloat* x, const int64_t* incx);
void zscal_64_(const int64_t* n, const ComplexDouble* alpha, ComplexDouble* x, const int64_t* incx);
void csscal_64_(const int64_t* n, const float* alpha, ComplexFloat* x, const int64_t* incx);
void zdscal_64_(const int64_t* n, const double* alpha, ComplexDouble* x, const int64_t* incx);
void scopy_64_(const int64_t* n, const float* x, const int64_t* incx, float* y, const int64_t* incy);
void dcopy_64_(const int64_t* n, const double* x, const int64_t* incx, double* y, const int64_t* incy);
void ccopy_64_(const int64_t* n, const ComplexFloat* x, const int64_t* incx, ComplexFloat* y, const int64_t* incy);
void zcopy_64_(const int64_t* n, const ComplexDouble* x, const int64_t* incx, ComplexDouble* y, const int64_t* incy);
void sswap_64_(const int64_t* n, float* x, const int64_t* incx, float* y, const int64_t* incy);
void dswap_64_(const int64_t* n, double* x, const int64_t* incx, double* y, const int64_t* incy);
void cswap_64_(const int64_t* n, ComplexFloat* x, const int64_t* incx, ComplexFloat* y, const int64_t* incy);
void zswap_64_(const int64_t* n, ComplexDouble* x, const int64_t* incx, ComplexDouble* y, const int64_t* incy);
float sdot_64_(const int64_t* n, const float* x, const int64_t* incx, const float* y, const int64_t* incy);
void sdotsub_64_(const int64_t* n, const float* x, const int64_t* incx, const float* y, const int64_t* incy,
                 float* result);
double ddot_64_(const int64_t* n, const double* x, const int64_t* incx, const double* y, const int64_t* incy);
void ddotsub_64_(const int64_t* n, const double* x, const int64_t* incx, const double* y, const int64_t* incy,
                 double* result);
FortranComplex cdotu_64_(const int64_t* n, const ComplexFloat* x, const int64_t* incx, const ComplexFloat* y,
                         const int64_t* incy);
void cdotusub_64_(const int64_t* n, const ComplexFloat* x, const int64_t* incx, const ComplexFloat* y,
                  const int64_t* incy, ComplexFloat* result);
FortranDoubleComplex zdotu_64_(const int64_t* n, const ComplexDouble* x, const int64_t* incx, const ComplexDouble* y,
                               const int64_t* incy);
void zdotusub_64_(const int64_t* n, const ComplexDouble* x, const int64_t* incx, const ComplexDouble* y,
                  const int64_t* incy, ComplexDouble* result);
FortranComplex cdotc_64_(const int64_t* n, const ComplexFloat* x, const int64_t* incx, const ComplexFloat* y,
                         const int64_t* incy);
void cdotcsub_64_(const int64_t* n, const ComplexFloat* x, const int64_t* incx, const ComplexFloat* y,
                  const int64_t* incy, ComplexFloat* result);
FortranDoubleComplex zdotc_64_(const int64_t* n, const ComplexDouble* x, const int64_t* incx, const ComplexDouble* y,
                               const int64_t* incy);
void zdotcsub_64_(const int64_t* n, const ComplexDouble* x, const int64_t* incx, const ComplexDouble* y,
                  const int64_t* incy, ComplexDouble* result);
double dsdot_64_(const int64_t* n, const float* x, const int64_t* incx, const float* y, const int64_t* incy);
void dsdotsub_64_(const int64_t* n, const float* x, const int64_t* incx, const float* y, const int64_t* incy,
                  double* result);
float sdsdot_64_(const int64_t* n, const float* sb, const float* x, const int64_t* incx, const float* y,
                 const int64_t* incy);
void sdsdotsub_64_(const int64_t* n, const float* sb, const float* x, const int64_t* incx, const float* y,
                   const int64_t* incy, float* result);
float snrm2_64_(const int64_t* n, const float* x, const int64_t* incx);
void snrm2sub_64_(const int64_t* n, const float* x, const int64_t* incx, float* result);
double dnrm2_64_(const int64_t* n, const double* x, const int64_t* incx);
void dnrm2sub_64_(const int64_t* n, const double* x, const int64_t* incx, double* result);
float scnrm2_64_(const int64_t* n, const ComplexFloat* x, const int64_t* incx);
void scnrm2sub_64_(const int64_t* n, const ComplexFloat* x, const int64_t* incx, float* result);
double dznrm2_64_(const int64_t* n, const ComplexDouble* x, const int64_t* incx);
void dznrm2sub_64_(const int64_t* n, const ComplexDouble* x, const int64_t* incx, double* result);
float sasum_64_(const int64_t* n, const float* x, const int64_t* incx);
void sasumsub_64_(const int64_t* n, const float* x, const int64_t* incx, float* result);
double dasum_64_(const int64_t* n, const double* x, const int64_t* incx);
void dasumsub_64_(const int64_t* n, const double* x, const int64_t* incx, double* result);
float scasum_64_(const int64_t* n, const ComplexFloat* x, const int64_t* incx);
void scasumsub_64_(const int64_t* n, const ComplexFloat* x, const int64_t* incx, float* result);
double dzasum_64_(const int64_t* n, const ComplexDouble* x, const int64_t* incx);
void dzasumsub_64_(const int64_t* n, const ComplexDouble* x, const int64_t* incx, double* result);
int64_t isamax_64_(const int64_t* n, const float* x, const int64_t* incx);
void isamaxsub_64_(const int64_t* n, const float* x, const int64_t* incx, int64_t* result);
int64_t idamax_64_(const int64_t* n, const double* x, const int64_t* incx);
void idamaxsub_64_(const int64_t* n, const double* x, const int64_t* incx, int64_t* result);
int64_t icamax_64_(const int64_t* n, const ComplexFloat* x, const int64_t* incx);
void icamaxsub_64_(const int64_t* n, const ComplexFloat* x, const int64_t* incx, int64_t* result);
int64_t izamax_64_(const int64_t* n, const ComplexDouble* x, const int64_t* incx);
void izamaxsub_64_(const int64_t* n, const ComplexDouble* x, const int64_t* incx, int64_t* result);
int64_t isamin_64_(const int64_t* n, const float* x, const int64_t* incx);
int64_t idamin_64_(const int64_t* n, const double* x, const int64_t* incx);
int64_t icamin_64_(const int64_t* n, const ComplexFloat* x, const int64_t* incx);
int64_t izamin_64_(const int64_t* n, const ComplexDouble* x, const int64_t* incx);
void srot_64_(const int64_t* n, float* x, const int64_t* incx, float* y, const int64_t* incy, const float* c,
              const float* s);
void drot_64_(const int64_t* n, double* x, const int64_t* incx, double* y, const int64_t* incy, const double* c,
              const double* s);
void csrot_64_(const int64_t* n, ComplexFloat* x, const int64_t* incx, ComplexFloat* y, const int64_t* incy,
               const float* c, const float* s);
void zdrot_64_(const int64_t* n, ComplexDouble* x, const int64_t* incx, ComplexDouble* y, const int64_t* incy,
               const double* c, const double* s);
void srotg_64_(float* a, float* b, float* c, float* s);
void drotg_64_(double* a, double* b, double* c, double* s);
void crotg_64_(ComplexFloat* a, ComplexFloat* b, float* c, ComplexFloat* s);
void zrotg_64_(ComplexDouble* a, ComplexDouble* b, double* c, ComplexDouble* s);
void srotm_64_(const int64_t* n, float* x, const int64_t* incx, float* y, const int64_t* incy, const float* param);
void drotm_64_(const int64_t* n, double* x, const int64_t* incx, double* y, const int64_t* incy, const double* param);
void srotmg_64_(float* d1, float* d2, float* x1, const float* y1, float* param);
void drotmg_64_(double* d1, double* d2, double* x1, const double* y1, double* param);
void sgemv_64_(const char* trans, const int64_t* m, const int64_t* n, const float* alpha, const float* A,
               const int64_t* lda, const float* x, const int64_t* incx, const float* beta, float* y,
               const int64_t* incy);
void dgemv_64_(const char* trans, const int64_t* m, const int64_t* n, const double* alpha, const double* A,
               const int64_t* lda, const double* x, const int64_t* incx, const double* beta, double* y,
               const int64_t* incy);
void cgemv_64_(const char* trans, const int64_t* m, const int64_t* n, const ComplexFloat* alpha, const ComplexFloat* A,
               const int64_t* lda, const ComplexFloat* x, const int64_t* incx, const ComplexFloat* beta,
               ComplexFloat* y, const int64_t* incy);
void zgemv_64_(const char* trans, const int64_t* m, const int64_t* n, const ComplexDouble* alpha,
               const ComplexDouble* A, const int64_t* lda, const ComplexDouble* x, const int64_t* incx,
               const ComplexDouble* beta, ComplexDouble* y, const int64_t* incy);
void sgbmv_64_(const char* trans, const int64_t* m, const int64_t* n, const int64_t* kl, const int64_t* ku,
               const float* alpha, const float* A, const int64_t* lda, const float* x, const int64_t* incx,
               const float* beta, float* y, const int64_t* incy);
void dgbmv_64_(const char* trans, const int64_t* m, const int64_t* n, const int64_t* kl, const int64_t* ku,
               const double* alpha, const double* A, const int64_t* lda, const double* x, const int64_t* incx,
               const double* beta, double* y, const int64_t* incy);
void cgbmv_64_(const char* trans, const int64_t* m, const int64_t* n, const int64_t* kl, const int64_t* ku,
               const ComplexFloat* alpha, const ComplexFloat* A, const int64_t* lda, const ComplexFloat* x,
               const int64_t* incx, const ComplexFloat* beta, ComplexFloat* y, const int64_t* incy);
void zgbmv_64_(const char* trans, const int64_t* m, const int64_t* n, const int64_t* kl, const int64_t* ku,
               const ComplexDouble* alpha, const ComplexDouble* A, const int64_t* lda, const ComplexDouble* x,
               const int64_t* incx, const ComplexDouble* beta, ComplexDouble* y, const int64_t* incy);
void ssymv_64_(const char* uplo, const int64_t* n, const float* alpha, const float* A, const int64_t* lda,
               const float* x, const int64_t* incx, const float* beta, float* y, const int64_t* incy);
void dsymv_64_(const char* uplo, const int64_t* n, const double* alpha, const double* A, const int64_t* lda,
               const double* x, const int64_t* incx, const double* beta, double* y, const int64_t* incy);
void chemv_64_(const char* uplo, const int64_t* n, const ComplexFloat* alpha, const ComplexFloat* A, const int64_t* lda,
               const ComplexFloat* x, const int64_t* incx, const ComplexFloat* beta, ComplexFloat* y,
               const int64_t* incy);
void zhemv_64_(const char* uplo, const int64_t* n, const ComplexDouble* alpha, const ComplexDouble* A,
               const int64_t* lda, const ComplexDouble* x, const int64_t* incx, const ComplexDouble* beta,
               ComplexDouble* y, const int64_t* incy);
void ssbmv_64_(const char* uplo, const int64_t* n, const int64_t* k, const float* alpha, const float* A,
               const int64_t* lda, const float* x, const int64_t* incx, const float* beta, float* y,
               const int64_t* incy);
void dsbmv_64_(const char* uplo, const int64_t* n, const int64_t* k, const double* alpha, const double* A,
               const int64_t* lda, const double* x, const int64_t* incx, const double* beta, double* y,
               const int64_t* incy);
void chbmv_64_(const char* uplo, const int64_t* n, const int64_t* k, const ComplexFloat* alpha, const ComplexFloat* A,
               const int64_t* lda, const ComplexFloat* x, const int64_t* incx, const ComplexFloat* beta,
               ComplexFloat* y, const int64_t* incy);
void zhbmv_64_(const char* uplo, const int64_t* n, const int64_t* k, const ComplexDouble* alpha, const ComplexDouble* A,
               const int64_t* lda, const ComplexDouble* x, const int64_t* incx, const ComplexDouble* beta,
               ComplexDouble* y, const int64_t* incy);
void sspmv_64_(const char* uplo, const int64_t* n, const float* alpha, const float* AP, const float* x,
               const int64_t* incx, const float* beta, float* y, const int64_t* incy);
void dspmv_64_(const char* uplo, const int64_t* n, const double* alpha, const double* AP, const double* x,
               const int64_t* incx, const double* beta, double* y, const int64_t* incy);
void chpmv_64_(const char* uplo, const int64_t* n, const ComplexFloat* alpha, const ComplexFloat* AP,
               const ComplexFloat* x, const int64_t* incx, const ComplexFloat* beta, ComplexFloat* y,
               const int64_t* incy);
void zhpmv_64_(const char* uplo, const int64_t* n, const ComplexDouble* alpha, const ComplexDouble* AP,
               const ComplexDouble* x, const int64_t* incx, const ComplexDouble* beta, ComplexDouble* y,
               const int64_t* incy);
void strmv_64_(const char* uplo, const char* trans, const char* diag, const int64_t* n, const float* A,
               const int64_t* lda, float* x, const int64_t* incx);
void dtrmv_64_(const char* uplo, const char* trans, const char* diag, const int64_t* n, const double* A,
               const int64_t* lda, double* x, const int64_t* incx);
void ctrmv_64_(const char* uplo, const char* trans, const char* diag, const int64_t* n, const ComplexFloat* A,
               const int64_t* lda, ComplexFloat* x, const int64_t* incx);
void ztrmv_64_(const char* uplo, const char* trans, const char* diag, const int64_t* n, const ComplexDouble* A,
               const int64_t* lda, ComplexDouble* x, const int64_t* incx);
void stbmv_64_(const char* uplo, const char* trans, const char* diag, const int64_t* n, const int64_t* k,
               const float* A, const int64_t* lda, float* x, const int64_t* incx);
void dtbmv_64_(const char* uplo, const char* trans, const char* diag, const int64_t* n, const int64_t* k,
               const double* A, const int64_t* lda, double* x, const int64_t* incx);
void ctbmv_64_(const char* uplo, const char* trans, const char* diag, const int64_t* n, const int64_t* k,
               const ComplexFloat* A, const int64_t* lda, ComplexFloat* x, const int64_t* incx);
void ztbmv_64_(const char* uplo, const char* trans, const char* diag, const int64_t* n, const int64_t* k,
               const ComplexDouble* A, const int64_t* lda, ComplexDouble* x, const int64_t* incx);
void stpmv_64_(const char* uplo, const char* trans, const char* diag, const int64_t* n, const float* AP, float* x,
               const int64_t* incx);
void dtpmv_64_(const char* uplo, const char* trans, const char* diag, const int64_t* n, const double* AP, double* x,
               const int64_t* incx);
void ctpmv_64_(const char* uplo, const char* trans, const char* diag, const int64_t* n, const ComplexFloat* AP,
               ComplexFloat* x, const int64_t* incx);
void ztpmv_64_(const char* uplo, const char* trans, const char* diag, const int64_t* n, const ComplexDouble* AP,
               ComplexDouble* x, const int64_t* incx);
void strsv_64_(const char* uplo, const char* trans, const char* diag, const int64_t* n, const float* A,
               const int64_t* lda, float* x, const int64_t* incx);
void dtrsv_64_(const char* uplo, const char* trans, const char* diag, const int64_t* n, const double* A,
               const int64_t* lda, double* x, const int64_t* incx);
void ctrsv_64_(const char* uplo, const char* trans, const char* diag, const int64_t* n, const ComplexFloat* A,
               const int64_t* lda, ComplexFloat* x, const int64_t* incx);
void ztrsv_64_(const char* uplo, const char* trans, const char* diag, const int64_t* n, const ComplexDouble* A,
               const int64_t* lda, ComplexDouble* x, const int64_t* incx);
void stbsv_64_(const char* uplo, const char* trans, const char* diag, const int64_t* n, const int64_t* k,
               const float* A, const int64_t* lda, float* x, const int64_t* incx);
void dtbsv_64_(const char* uplo, const char* trans, const char* diag, const int64_t* n, const int64_t* k,
               const double* A, const int64_t* lda, double* x, const int64_t* incx);
void ctbsv_64_(const char* uplo, const char* trans, const char* diag, const int64_t* n, const int64_t* k,
               const ComplexFloat* A, const int64_t* lda, ComplexFloat* x, const int64_t* incx);
void ztbsv_64_(const char* uplo, const char* trans, const char* diag, const int64_t* n, const int64_t* k,
               const ComplexDouble* A, const int64_t* lda, ComplexDouble* x, const int64_t* incx);
void stpsv_64_(const char* uplo, const char* trans, const char* diag, const int64_t* n, const float* AP, float* x,
               const int64_t* incx);
void dtpsv_64_(const char* uplo, const char* trans, const char* diag, const int64_t* n, const double* AP, double* x,
               const int64_t* incx);
void ctpsv_64_(const char* uplo, const char* trans, const char* diag, const int64_t* n, const ComplexFloat* AP,
               ComplexFloat* x, const int64_t* incx);
void ztpsv_64_(const char* uplo, const char* trans, const char* diag, const int64_t* n, const ComplexDouble* AP,
               ComplexDouble* x, const int64_t* incx);
void sger_64_(const int64_t* m, const int64_t* n, const float* alpha, const float* x, const int64_t* incx,
              const float* y, const int64_t* incy, float* A, const int64_t* lda);
void dger_64_(const int64_t* m, const int64_t* n, const double* alpha, const double* x, const int64_t* incx,
              const double* y, const int64_t* incy, double* A, const int64_t* lda);
void cgeru_64_(const int64_t* m, const int64_t* n, const ComplexFloat* alpha, const ComplexFloat* x,
               const int64_t* incx, const ComplexFloat* y, const int64_t* incy, ComplexFloat* A, const int64_t* lda);
void zgeru_64_(const int64_t* m, const int64_t* n, const ComplexDouble* alpha, const ComplexDouble* x,
               const int64_t* incx, const ComplexDouble* y, const int64_t* incy, ComplexDouble* A, const int64_t* lda);
void cgerc_64_(const int64_t* m, const int64_t* n, const ComplexFloat* alpha, const ComplexFloat* x,
               const int64_t* incx, const ComplexFloat* y, const int64_t* incy, ComplexFloat* A, const int64_t* lda);
void zgerc_64_(const int64_t* m, const int64_t* n, const ComplexDouble* alpha, const ComplexDouble* x,
               const int64_t* incx, const ComplexDouble* y, const int64_t* incy, ComplexDouble* A, const int64_t* lda);
void ssyr_64_(const char* uplo, const int64_t* n, const float* alpha, const float* x, const int64_t* incx, float* A,
              const int64_t* lda);
void dsyr_64_(const char* uplo, const int64_t* n, const double* alpha, const double* x, const int64_t* incx, double* A,
              const int64_t* lda);
void cher_64_(const char* uplo, const int64_t* n, const float* alpha, const ComplexFloat* x, const int64_t* incx,
              ComplexFloat* A, const int64_t* lda);
void zher_64_(const char* uplo, const int64_t* n, const double* alpha, const ComplexDouble* x, const int64_t* incx,
              ComplexDouble* A, const int64_t* lda);
void sspr_64_(const char* uplo, const int64_t* n, const float* alpha, const float* x, const int64_t* incx, float* AP);
void dspr_64_(const char* uplo, const int64_t* n, const double* alpha, const double* x, const int64_t* incx,
              double* AP);
void chpr_64_(const char* uplo, const int64_t* n, const float* alpha, const ComplexFloat* x, const int64_t* incx,
              ComplexFloat* AP);
void zhpr_64_(const char* uplo, const int64_t* n, const double* alpha, const ComplexDouble* x, const int64_t* incx,
              ComplexDouble* AP);
void ssyr2_64_(const char* uplo, const int64_t* n, const float* alpha, const float* x, const int64_t* incx,
               const float* y, const int64_t* incy, float* A, const int64_t* lda);
void dsyr2_64_(const char* uplo, const int64_t* n, const double* alpha, const double* x, const int64_t* incx,
               const double* y, const int64_t* incy, double* A, const int64_t* lda);
void cher2_64_(const char* uplo, const int64_t* n, const ComplexFloat* alpha, const ComplexFloat* x,
               const int64_t* incx, const ComplexFloat* y, const int64_t* incy, ComplexFloat* A, const int64_t* lda);
void zher2_64_(const char* uplo, const int64_t* n, const ComplexDouble* alpha, const ComplexDouble* x,
               const int64_t* incx, const ComplexDouble* y, const int64_t* incy, ComplexDouble* A, const int64_t* lda);
void sspr2_64_(const char* uplo, const int64_t* n, const float* alpha, const float* x, const int64_t* incx,
               const float* y, const int64_t* incy, float* AP);
void dspr2_64_(const char* uplo, const int64_t* n, const double* alpha, const double* x, const int64_t* incx,
               const double* y, const int64_t* incy, double* AP);
void chpr2_64_(const char* uplo, const int64_t* n, const ComplexFloat* alpha, const ComplexFloat* x,
               const int64_t* incx, const ComplexFloat* y, const int64_t* incy, ComplexFloat* AP);
void zhpr2_64_(const char* uplo, const int64_t* n, const ComplexDouble* alpha, const ComplexDouble* x,
               const int64_t* incx, const ComplexDouble* y, const int64_t* incy, ComplexDouble* AP);
void sskewsymv_64_(const char* uplo, const int64_t* n, const float* alpha, const float* A, const int64_t* lda,
                   const float* x, const int64_t* incx, const float* beta, float* y, const int64_t* incy);
void dskewsymv_64_(const char* uplo, const int64_t* n, const double* alpha, const double* A, const int64_t* lda,
                   const double* x, const int64_t* incx, const double* beta, double* y, const int64_t* incy);
void sskewsyr2_64_(const char* uplo, const int64_t* n, const float* alpha, const float* x, const int64_t* incx,
                   const float* y, const int64_t* incy, float* A, const int64_t* lda);
void dskewsyr2_64_(const char* uplo, const int64_t* n, const double* alpha, const double* x, const int64_t* incx,
                   const double* y, const int64_t* incy, double* A, const int64_t* lda);
void sgemm_64_(const char* transa, const char* transb, const int64_t* m, const int64_t* n, const int64_t* k,
               const float* alpha, const float* A, const int64_t* lda, const float* B, const int64_t* ldb,
               const float* beta, float* C, const int64_t* ldc);
void dgemm_64_(const char* transa, const char* transb, const int64_t* m, const int64_t* n, const int64_t* k,
               const double* alpha, const double* A, const int64_t* lda, const double* B, const int64_t* ldb,
               const double* beta, double* C, const int64_t* ldc);
void cgemm_64_(const char* transa, const char* transb, const int64_t* m, const int64_t* n, const int64_t* k,
               const ComplexFloat* alpha, const ComplexFloat* A, const int64_t* lda, const ComplexFloat* B,
               const int64_t* ldb, const ComplexFloat* beta, ComplexFloat* C, const int64_t* ldc);
void zgemm_64_(const char* transa, const char* transb, const int64_t* m, const int64_t* n, const int64_t* k,
               const ComplexDouble* alpha, const ComplexDouble* A, const int64_t* lda, const ComplexDouble* B,
               const int64_t* ldb, const ComplexDouble* beta, ComplexDouble* C, const int64_t* ldc);
void sgemmtr_64_(const char* uplo, const char* transa, const char* transb, const int64_t* n, const int64_t* k,
                 const float* alpha, const float* A, const int64_t* lda, const float* B, const int64_t* ldb,
                 const float* beta, float* C, const int64_t* ldc);
void dgemmtr_64_(const char* uplo, const char* transa, const char* transb, const int64_t* n, const int64_t* k,
                 const double* alpha, const double* A, const int64_t* lda, const double* B, const int64_t* ldb,
                 const double* beta, double* C, const int64_t* ldc);
void cgemmtr_64_(const char* uplo, const char* transa, const char* transb, const int64_t* n, const int64_t* k,
                 const ComplexFloat* alpha, const ComplexFloat* A, const int64_t* lda, const ComplexFloat* B,
                 const int64_t* ldb, const ComplexFloat* beta, ComplexFloat* C, const int64_t* ldc);
void zgemmtr_64_(const char* uplo, const char* transa, const char* transb, const int64_t* n, const int64_t* k,
                 const ComplexDouble* alpha, const ComplexDouble* A, const int64_t* lda, const ComplexDouble* B,
                 const int64_t* ldb, const ComplexDouble* beta, ComplexDouble* C, const int64_t* ldc);
void sgemmt_64_(const char* uplo, const char* transa, const char* transb, const int64_t* n, const int64_t* k,
                const float* alpha, const float* A, const int64_t* lda, const float* B, const int64_t* ldb,
                const float* beta, float* C, const int64_t* ldc);
void dgemmt_64_(const char* uplo, const char* transa, const char* transb, const int64_t* n, const int64_t* k,
                const double* alpha, const double* A, const int64_t* lda, const double* B, const int64_t* ldb,
                const double* beta, double* C, const int64_t* ldc);
void cgemmt_64_(const char* uplo, const char* transa, const char* transb, const int64_t* n, const int64_t* k,
                const ComplexFloat* alpha, const ComplexFloat* A, const int64_t* lda, const ComplexFloat* B,
                const int64_t* ldb, const ComplexFloat* beta, ComplexFloat* C, const int64_t* ldc);
void zgemmt_64_(const char* uplo, const char* transa, const char* transb, const int64_t* n, const int64_t* k,
                const ComplexDouble* alpha, const ComplexDouble* A, const int64_t* lda, const ComplexDouble* B,
                const int64_t* ldb, const ComplexDouble* beta, ComplexDouble* C, const int64_t* ldc);
void ssymm_64_(const char* side, const char* uplo, const int64_t* m, const int64_t* n, const float* alpha,
               const float* A, const int64_t* lda, const float* B, const int64_t* ldb, const float* beta, float* C,
               const int64_t* ldc);
void dsymm_64_(const char* side, const char* uplo, const int64_t* m, const int64_t* n, const double* alpha,
               const double* A, const int64_t* lda, const double* B, const int64_t* ldb, const double* beta, double* C,
               const int64_t* ldc);
void csymm_64_(const char* side, const char* uplo, const int64_t* m, const int64_t* n, const ComplexFloat* alpha,
               const ComplexFloat* A, const int64_t* lda, const ComplexFloat* B, const int64_t* ldb,
               const ComplexFloat* beta, ComplexFloat* C, const int64_t* ldc);
void zsymm_64_(const char* side, const char* uplo, const int64_t* m, const int64_t* n, const ComplexDouble* alpha,
               const ComplexDouble* A, const int64_t* lda, const ComplexDouble* B, const int64_t* ldb,
               const ComplexDouble* beta, ComplexDouble* C, const int64_t* ldc);
void chemm_64_(const char* side, const char* uplo, const int64_t* m, const int64_t* n, const ComplexFloat* alpha,
               const ComplexFloat* A, const int64_t* lda, const ComplexFloat* B, const int64_t* ldb,
               const ComplexFloat* beta, ComplexFloat* C, const int64_t* ldc);
void zhemm_64_(const char* side, const char* uplo, const int64_t* m, const int64_t* n, const ComplexDouble* alpha,
               const ComplexDouble* A, const int64_t* lda, const ComplexDouble* B, const int64_t* ldb,
               const ComplexDouble* beta, ComplexDouble* C, const int64_t* ldc);
void ssyrk_64_(const char* uplo, const char* trans, const int64_t* n, const int64_t* k, const float* alpha,
               const float* A, const int64_t* lda, const float* beta, float* C, const int64_t* ldc);
void dsyrk_64_(const char* uplo, const char* trans, const int64_t* n, const int64_t* k, const double* alpha,
               const double* A, const int64_t* lda, const double* beta, double* C, const int64_t* ldc);
void csyrk_64_(const char* uplo, const char* trans, const int64_t* n, const int64_t* k, const ComplexFloat* alpha,
               const ComplexFloat* A, const int64_t* lda, const ComplexFloat* beta, ComplexFloat* C,
               const int64_t* ldc);
void zsyrk_64_(const char* uplo, const char* trans, const int64_t* n, const int64_t* k, const ComplexDouble* alpha,
               const ComplexDouble* A, const int64_t* lda, const ComplexDouble* beta, ComplexDouble* C,
               const int64_t* ldc);
void cherk_64_(const char* uplo, const char* trans, const int64_t* n, const int64_t* k, const float* alpha,
               const ComplexFloat* A, const int64_t* lda, const float* beta, ComplexFloat* C, const int64_t* ldc);
void zherk_64_(const char* uplo, const char* trans, const int64_t* n, const int64_t* k, const double* alpha,
               const ComplexDouble* A, const int64_t* lda, const double* beta, ComplexDouble* C, const int64_t* ldc);
void ssyr2k_64_(const char* uplo, const char* trans, const int64_t* n, const int64_t* k, const float* alpha,
                const float* A, const int64_t* lda, const float* B, const int64_t* ldb, const float* beta, float* C,
                const int64_t* ldc);
void dsyr2k_64_(const char* uplo, const char* trans, const int64_t* n, const int64_t* k, const double* alpha,
                const double* A, const int64_t* lda, const double* B, const int64_t* ldb, const double* beta, double* C,
                const int64_t* ldc);
void csyr2k_64_(const char* uplo, const char* trans, const int64_t* n, const int64_t* k, const ComplexFloat* alpha,
                const ComplexFloat* A, const int64_t* lda, const ComplexFloat* B, const int64_t* ldb,
                const ComplexFloat* beta, ComplexFloat* C, const int64_t* ldc);
void zsyr2k_64_(const char* uplo, const char* trans, const int64_t* n, const int64_t* k, const ComplexDouble* alpha,
                const ComplexDouble* A, const int64_t* lda, const ComplexDouble* B, const int64_t* ldb,
                const ComplexDouble* beta, ComplexDouble* C, const int64_t* ldc);
void cher2k_64_(const char* uplo, const char* trans, const int64_t* n, const int64_t* k, const ComplexFloat* alpha,
                const ComplexFloat* A, const int64_t* lda, const ComplexFloat* B, const int64_t* ldb, const float* beta,
                ComplexFloat* C, const int64_t* ldc);
void zher2k_64_(const char* uplo, const char* trans, const int64_t* n, const int64_t* k, const ComplexDouble* alpha,
                const ComplexDouble* A, const int64_t* lda, const ComplexDouble* B, const int64_t* ldb,
                const double* beta, ComplexDouble* C, const int64_t* ldc);
void strmm_64_(const char* side, const char* uplo, const char* trans, const char* diag, const int64_t* m,
               const int64_t* n, const float* alpha, const float* A, const int64_t* lda, float* B, const int64_t* ldb);
void dtrmm_64_(const char* side, const char* uplo, const char* trans, const char* diag, const int64_t* m,
               const int64_t* n, const double* alpha, const double* A, const int64_t* lda, double* B,
               const int64_t* ldb);
void ctrmm_64_(const char* side, const char* uplo, const char* trans, const char* diag, const int64_t* m,
               const int64_t* n, const ComplexFloat* alpha, const ComplexFloat* A, const int64_t* lda, ComplexFloat* B,
               const int64_t* ldb);
void ztrmm_64_(const char* side, const char* uplo, const char* trans, const char* diag, const int64_t* m,
               const int64_t* n, const ComplexDouble* alpha, const ComplexDouble* A, const int64_t* lda,
               ComplexDouble* B, const int64_t* ldb);
void strsm_64_(const char* side, const char* uplo, const char* trans, const char* diag, const int64_t* m,
               const int64_t* n, const float* alpha, const float* A, const int64_t* lda, float* B, const int64_t* ldb);
void dtrsm_64_(const char* side, const char* uplo, const char* trans, const char* diag, const int64_t* m,
               const int64_t* n, const double* alpha, const double* A, const int64_t* lda, double* B,
               const int64_t* ldb);
void ctrsm_64_(const char* side, const char* uplo, const char* trans, const char* diag, const int64_t* m,
               const int64_t* n, const ComplexFloat* alpha, const ComplexFloat* A, const int64_t* lda, ComplexFloat* B,
               const int64_t* ldb);
void ztrsm_64_(const char* side, const char* uplo, const char* trans, const char* diag, const int64_t* m,
               const int64_t* n, const ComplexDouble* alpha, const ComplexDouble* A, const int64_t* lda,
               ComplexDouble* B, const int64_t* ldb);
void sskewsymm_64_(const char* side, const char* uplo, const int64_t* m, const int64_t* n, const float* alpha,
                   const float* A, const int64_t* lda, const float* B, const int64_t* ldb, const float* beta, float* C,
                   const int64_t* ldc);
void dskewsymm_64_(const char* side, const char* uplo, const int64_t* m, const int64_t* n, const double* alpha,
                   const double* A, const int64_t* lda, const double* B, const int64_t* ldb, const double* beta,
                   double* C, const int64_t* ldc);
void sskewsyr2k_64_(const char* uplo, const char* trans, const int64_t* n, const int64_t* k, const float* alpha,
                    const float* A, const int64_t* lda, const float* B, const int64_t* ldb, const float* beta, float* C,
                    const int64_t* ldc);
void dskewsyr2k_64_(const char* uplo, const char* trans, const int64_t* n, const int64_t* k, const double* alpha,
                    const double* A, const int64_t* lda, const double* B, const int64_t* ldb, const double* beta,
                    double* C, const int64_t* ldc);
void somatcopy_64_(const char* layout, const char* trans, const int64_t* rows, const int64_t* cols, const float* alpha,
                   const float* A, const int64_t* lda, float* B, const int64_t* ldb);
void domatcopy_64_(const char* layout, const char* trans, const int64_t* rows, const int64_t* cols, const double* alpha,
                   const double* A, const int64_t* lda, double* B, const int64_t* ldb);
void comatcopy_64_(const char* layout, const char* trans, const int64_t* rows, const int64_t* cols,
                   const ComplexFloat* alpha, const ComplexFloat* A, const int64_t* lda, ComplexFloat* B,
                   const int64_t* ldb);
void zomatcopy_64_(const char* layout, const char* trans, const int64_t* rows, const int64_t* cols,
                   const ComplexDouble* alpha, const ComplexDouble* A, const int64_t* lda, ComplexDouble* B,
                   const int64_t* ldb);
void simatcopy_64_(const char* layout, const char* trans, const int64_t* rows, const int64_t* cols, const float* alpha,
                   float* A, const int64_t* lda, const int64_t* ldb);
void dimatcopy_64_(const char* layout, const char* trans, const int64_t* rows, const int64_t* cols, const double* alpha,
                   double* A, const int64_t* lda, const int64_t* ldb);
void cimatcopy_64_(const char* layout, const char* trans, const int64_t* rows, const int64_t* cols,
                   const ComplexFloat* alpha, ComplexFloat* A, const int64_t* lda, const int64_t* ldb);
void zimatcopy_64_(const char* layout, const char* trans, const int64_t* rows, const int64_t* cols,
                   const ComplexDouble* alpha, ComplexDouble* A, const int64_t* lda, const int64_t* ldb);
void sgeadd_64_(const int64_t* m, const int64_t* n, const float* alpha, const float* A, const int64_t* lda,
                const float* beta, float* C, const int64_t* ldc);
void dgeadd_64_(const int64_t* m, const int64_t* n, const double* alpha, const double* A, const int64_t* lda,
                const double* beta, double* C, const int64_t* ldc);
void cgeadd_64_(const int64_t* m, const int64_t* n, const ComplexFloat* alpha, const ComplexFloat* A,
                const int64_t* lda, const ComplexFloat* beta, ComplexFloat* C, const int64_t* ldc);
void zgeadd_64_(const int64_t* m, const int64_t* n, const ComplexDouble* alpha, const ComplexDouble* A,
                const int64_t* lda, const ComplexDouble* beta, ComplexDouble* C, const int64_t* ldc);
void cgemm3m_64_(const char* transa, const char* transb, const int64_t* m, const int64_t* n, const int64_t* k,
                 const ComplexFloat* alpha, const ComplexFloat* A, const int64_t* lda, const ComplexFloat* B,
                 const int64_t* ldb, const ComplexFloat* beta, ComplexFloat* C, const int64_t* ldc);
void zgemm3m_64_(const char* transa, const char* transb, const int64_t* m, const int64_t* n, const int64_t* k,
                 const ComplexDouble* alpha, const ComplexDouble* A, const int64_t* lda, const ComplexDouble* B,
                 const int64_t* ldb, const ComplexDouble* beta, ComplexDouble* C, const int64_t* ldc);

#pragma GCC visibility pop
}
