/* The routines of cblas.h with 64-bit integers. Written by scripts/generate_exports.py. Do not edit. */
#ifndef CBLAS_64_H
#define CBLAS_64_H

#include <stdint.h>

#include "cblas.h"

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

void cblas_xerbla_64(int64_t position, const char* routine, const char* format, ...);
float cblas_scabs1_64(const void* z);
double cblas_dcabs1_64(const void* z);
void cblas_saxpy_64(int64_t n, float alpha, const float* x, int64_t incx, float* y, int64_t incy);
void cblas_daxpy_64(int64_t n, double alpha, const double* x, int64_t incx, double* y, int64_t incy);
void cblas_caxpy_64(int64_t n, const void* alpha, const void* x, int64_t incx, void* y, int64_t incy);
void cblas_zaxpy_64(int64_t n, const void* alpha, const void* x, int64_t incx, void* y, int64_t incy);
void cblas_saxpby_64(int64_t n, float alpha, const float* x, int64_t incx, float beta, float* y, int64_t incy);
void cblas_daxpby_64(int64_t n, double alpha, const double* x, int64_t incx, double beta, double* y, int64_t incy);
void cblas_caxpby_64(int64_t n, const void* alpha, const void* x, int64_t incx, const void* beta, void* y,
                     int64_t incy);
void cblas_zaxpby_64(int64_t n, const void* alpha, const void* x, int64_t incx, const void* beta, void* y,
                     int64_t incy);
void cblas_sscal_64(int64_t n, float alpha, float* x, int64_t incx);
void cblas_dscal_64(int64_t n, double alpha, double* x, int64_t incx);
void cblas_cscal_64(int64_t n, const void* alpha, void* x, int64_t incx);
void cblas_zscal_64(int64_t n, const void* alpha, void* x, int64_t incx);
void cblas_csscal_64(int64_t n, float alpha, void* x, int64_t incx);
void cblas_zdscal_64(int64_t n, double alpha, void* x, int64_t incx);
void cblas_scopy_64(int64_t n, const float* x, int64_t incx, float* y, int64_t incy);
void cblas_dcopy_64(int64_t n, const double* x, int64_t incx, double* y, int64_t incy);
void cblas_ccopy_64(int64_t n, const void* x, int64_t incx, void* y, int64_t incy);
void cblas_zcopy_64(int64_t n, const void* x, int64_t incx, void* y, int64_t incy);
void cblas_sswap_64(int64_t n, float* x, int64_t incx, float* y, int64_t incy);
void cblas_dswap_64(int64_t n, double* x, int64_t incx, double* y, int64_t incy);
void cblas_cswap_64(int64_t n, void* x, int64_t incx, void* y, int64_t incy);
void cblas_zswap_64(int64_t n, void* x, int64_t incx, void* y, int64_t incy);
float cblas_sdot_64(int64_t n, const float* x, int64_t incx, const float* y, int64_t incy);
double cblas_ddot_64(int64_t n, const double* x, int64_t incx, const double* y, int64_t incy);
void cblas_cdotu_sub_64(int64_t n, const void* x, int64_t incx, const void* y, int64_t incy, void* result);
void cblas_zdotu_sub_64(int64_t n, const void* x, int64_t incx, const void* y, int64_t incy, void* result);
void cblas_cdotc_sub_64(int64_t n, const void* x, int64_t incx, const void* y, int64_t incy, void* result);
void cblas_zdotc_sub_64(int64_t n, const void* x, int64_t incx, const void* y, int64_t incy, void* result);
double cblas_dsdot_64(int64_t n, const float* x, int64_t incx, const float* y, int64_t incy);
float cblas_sdsdot_64(int64_t n, float sb, const float* x, int64_t incx, const float* y, int64_t incy);
float cblas_snrm2_64(int64_t n, const float* x, int64_t incx);
double cblas_dnrm2_64(int64_t n, const double* x, int64_t incx);
float cblas_scnrm2_64(int64_t n, const void* x, int64_t incx);
double cblas_dznrm2_64(int64_t n, const void* x, int64_t incx);
float cblas_sasum_64(int64_t n, const float* x, int64_t incx);
double cblas_dasum_64(int64_t n, const double* x, int64_t incx);
float cblas_scasum_64(int64_t n, const void* x, int64_t incx);
double cblas_dzasum_64(int64_t n, const void* x, int64_t incx);
CBLAS_INDEX cblas_isamax_64(int64_t n, const float* x, int64_t incx);
CBLAS_INDEX cblas_idamax_64(int64_t n, const double* x, int64_t incx);
CBLAS_INDEX cblas_icamax_64(int64_t n, const void* x, int64_t incx);
CBLAS_INDEX cblas_izamax_64(int64_t n, const void* x, int64_t incx);
CBLAS_INDEX cblas_isamin_64(int64_t n, const float* x, int64_t incx);
CBLAS_INDEX cblas_idamin_64(int64_t n, const double* x, int64_t incx);
CBLAS_INDEX cblas_icamin_64(int64_t n, const void* x, int64_t incx);
CBLAS_INDEX cblas_izamin_64(int64_t n, const void* x, int64_t incx);
void cblas_srot_64(int64_t n, float* x, int64_t incx, float* y, int64_t incy, float c, float s);
void cblas_drot_64(int64_t n, double* x, int64_t incx, double* y, int64_t incy, double c, double s);
void cblas_csrot_64(int64_t n, void* x, int64_t incx, void* y, int64_t incy, float c, float s);
void cblas_zdrot_64(int64_t n, void* x, int64_t incx, void* y, int64_t incy, double c, double s);
void cblas_srotg_64(float* a, float* b, float* c, float* s);
void cblas_drotg_64(double* a, double* b, double* c, double* s);
void cblas_crotg_64(void* a, void* b, float* c, void* s);
void cblas_zrotg_64(void* a, void* b, double* c, void* s);
void cblas_srotm_64(int64_t n, float* x, int64_t incx, float* y, int64_t incy, const float* param);
void cblas_drotm_64(int64_t n, double* x, int64_t incx, double* y, int64_t incy, const double* param);
void cblas_srotmg_64(float* d1, float* d2, float* x1, float y1, float* param);
void cblas_drotmg_64(double* d1, double* d2, double* x1, double y1, double* param);
void cblas_sgemv_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, int64_t m, int64_t n, float alpha, const float* A,
                    int64_t lda, const float* x, int64_t incx, float beta, float* y, int64_t incy);
void cblas_dgemv_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, int64_t m, int64_t n, double alpha, const double* A,
                    int64_t lda, const double* x, int64_t incx, double beta, double* y, int64_t incy);
void cblas_cgemv_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, int64_t m, int64_t n, const void* alpha, const void* A,
                    int64_t lda, const void* x, int64_t incx, const void* beta, void* y, int64_t incy);
void cblas_zgemv_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, int64_t m, int64_t n, const void* alpha, const void* A,
                    int64_t lda, const void* x, int64_t incx, const void* beta, void* y, int64_t incy);
void cblas_sgbmv_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, int64_t m, int64_t n, int64_t kl, int64_t ku,
                    float alpha, const float* A, int64_t lda, const float* x, int64_t incx, float beta, float* y,
                    int64_t incy);
void cblas_dgbmv_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, int64_t m, int64_t n, int64_t kl, int64_t ku,
                    double alpha, const double* A, int64_t lda, const double* x, int64_t incx, double beta, double* y,
                    int64_t incy);
void cblas_cgbmv_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, int64_t m, int64_t n, int64_t kl, int64_t ku,
                    const void* alpha, const void* A, int64_t lda, const void* x, int64_t incx, const void* beta,
                    void* y, int64_t incy);
void cblas_zgbmv_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, int64_t m, int64_t n, int64_t kl, int64_t ku,
                    const void* alpha, const void* A, int64_t lda, const void* x, int64_t incx, const void* beta,
                    void* y, int64_t incy);
void cblas_ssymv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, float alpha, const float* A, int64_t lda,
                    const float* x, int64_t incx, float beta, float* y, int64_t incy);
void cblas_dsymv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, double alpha, const double* A, int64_t lda,
                    const double* x, int64_t incx, double beta, double* y, int64_t incy);
void cblas_chemv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, const void* alpha, const void* A, int64_t lda,
                    const void* x, int64_t incx, const void* beta, void* y, int64_t incy);
void cblas_zhemv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, const void* alpha, const void* A, int64_t lda,
                    const void* x, int64_t incx, const void* beta, void* y, int64_t incy);
void cblas_ssbmv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, int64_t k, float alpha, const float* A,
                    int64_t lda, const float* x, int64_t incx, float beta, float* y, int64_t incy);
void cblas_dsbmv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, int64_t k, double alpha, const double* A,
                    int64_t lda, const double* x, int64_t incx, double beta, double* y, int64_t incy);
void cblas_chbmv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, int64_t k, const void* alpha, const void* A,
                    int64_t lda, const void* x, int64_t incx, const void* beta, void* y, int64_t incy);
void cblas_zhbmv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, int64_t k, const void* alpha, const void* A,
                    int64_t lda, const void* x, int64_t incx, const void* beta, void* y, int64_t incy);
void cblas_sspmv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, float alpha, const float* AP, const float* x,
                    int64_t incx, float beta, float* y, int64_t incy);
void cblas_dspmv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, double alpha, const double* AP, const double* x,
                    int64_t incx, double beta, double* y, int64_t incy);
void cblas_chpmv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, const void* alpha, const void* AP, const void* x,
                    int64_t incx, const void* beta, void* y, int64_t incy);
void cblas_zhpmv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, const void* alpha, const void* AP, const void* x,
                    int64_t incx, const void* beta, void* y, int64_t incy);
void cblas_strmv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, int64_t n,
                    const float* A, int64_t lda, float* x, int64_t incx);
void cblas_dtrmv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, int64_t n,
                    const double* A, int64_t lda, double* x, int64_t incx);
void cblas_ctrmv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, int64_t n,
                    const void* A, int64_t lda, void* x, int64_t incx);
void cblas_ztrmv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, int64_t n,
                    const void* A, int64_t lda, void* x, int64_t incx);
void cblas_stbmv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, int64_t n, int64_t k,
                    const float* A, int64_t lda, float* x, int64_t incx);
void cblas_dtbmv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, int64_t n, int64_t k,
                    const double* A, int64_t lda, double* x, int64_t incx);
void cblas_ctbmv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, int64_t n, int64_t k,
                    const void* A, int64_t lda, void* x, int64_t incx);
void cblas_ztbmv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, int64_t n, int64_t k,
                    const void* A, int64_t lda, void* x, int64_t incx);
void cblas_stpmv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, int64_t n,
                    const float* AP, float* x, int64_t incx);
void cblas_dtpmv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, int64_t n,
                    const double* AP, double* x, int64_t incx);
void cblas_ctpmv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, int64_t n,
                    const void* AP, void* x, int64_t incx);
void cblas_ztpmv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, int64_t n,
                    const void* AP, void* x, int64_t incx);
void cblas_strsv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, int64_t n,
                    const float* A, int64_t lda, float* x, int64_t incx);
void cblas_dtrsv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, int64_t n,
                    const double* A, int64_t lda, double* x, int64_t incx);
void cblas_ctrsv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, int64_t n,
                    const void* A, int64_t lda, void* x, int64_t incx);
void cblas_ztrsv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, int64_t n,
                    const void* A, int64_t lda, void* x, int64_t incx);
void cblas_stbsv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, int64_t n, int64_t k,
                    const float* A, int64_t lda, float* x, int64_t incx);
void cblas_dtbsv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, int64_t n, int64_t k,
                    const double* A, int64_t lda, double* x, int64_t incx);
void cblas_ctbsv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, int64_t n, int64_t k,
                    const void* A, int64_t lda, void* x, int64_t incx);
void cblas_ztbsv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, int64_t n, int64_t k,
                    const void* A, int64_t lda, void* x, int64_t incx);
void cblas_stpsv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, int64_t n,
                    const float* AP, float* x, int64_t incx);
void cblas_dtpsv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, int64_t n,
                    const double* AP, double* x, int64_t incx);
void cblas_ctpsv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, int64_t n,
                    const void* AP, void* x, int64_t incx);
void cblas_ztpsv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, int64_t n,
                    const void* AP, void* x, int64_t incx);
void cblas_sger_64(CBLAS_LAYOUT layout, int64_t m, int64_t n, float alpha, const float* x, int64_t incx, const float* y,
                   int64_t incy, float* A, int64_t lda);
void cblas_dger_64(CBLAS_LAYOUT layout, int64_t m, int64_t n, double alpha, const double* x, int64_t incx,
                   const double* y, int64_t incy, double* A, int64_t lda);
void cblas_cgeru_64(CBLAS_LAYOUT layout, int64_t m, int64_t n, const void* alpha, const void* x, int64_t incx,
                    const void* y, int64_t incy, void* A, int64_t lda);
void cblas_zgeru_64(CBLAS_LAYOUT layout, int64_t m, int64_t n, const void* alpha, const void* x, int64_t incx,
                    const void* y, int64_t incy, void* A, int64_t lda);
void cblas_cgerc_64(CBLAS_LAYOUT layout, int64_t m, int64_t n, const void* alpha, const void* x, int64_t incx,
                    const void* y, int64_t incy, void* A, int64_t lda);
void cblas_zgerc_64(CBLAS_LAYOUT layout, int64_t m, int64_t n, const void* alpha, const void* x, int64_t incx,
                    const void* y, int64_t incy, void* A, int64_t lda);
void cblas_ssyr_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, float alpha, const float* x, int64_t incx, float* A,
                   int64_t lda);
void cblas_dsyr_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, double alpha, const double* x, int64_t incx,
                   double* A, int64_t lda);
void cblas_cher_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, float alpha, const void* x, int64_t incx, void* A,
                   int64_t lda);
void cblas_zher_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, double alpha, const void* x, int64_t incx, void* A,
                   int64_t lda);
void cblas_sspr_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, float alpha, const float* x, int64_t incx,
                   float* AP);
void cblas_dspr_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, double alpha, const double* x, int64_t incx,
                   double* AP);
void cblas_chpr_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, float alpha, const void* x, int64_t incx, void* AP);
void cblas_zhpr_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, double alpha, const void* x, int64_t incx,
                   void* AP);
void cblas_ssyr2_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, float alpha, const float* x, int64_t incx,
                    const float* y, int64_t incy, float* A, int64_t lda);
void cblas_dsyr2_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, double alpha, const double* x, int64_t incx,
                    const double* y, int64_t incy, double* A, int64_t lda);
void cblas_cher2_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, const void* alpha, const void* x, int64_t incx,
                    const void* y, int64_t incy, void* A, int64_t lda);
void cblas_zher2_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, const void* alpha, const void* x, int64_t incx,
                    const void* y, int64_t incy, void* A, int64_t lda);
void cblas_sspr2_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, float alpha, const float* x, int64_t incx,
                    const float* y, int64_t incy, float* AP);
void cblas_dspr2_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, double alpha, const double* x, int64_t incx,
                    const double* y, int64_t incy, double* AP);
void cblas_chpr2_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, const void* alpha, const void* x, int64_t incx,
                    const void* y, int64_t incy, void* AP);
void cblas_zhpr2_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, const void* alpha, const void* x, int64_t incx,
                    const void* y, int64_t incy, void* AP);
void cblas_sskewsymv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, float alpha, const float* A, int64_t lda,
                        const float* x, int64_t incx, float beta, float* y, int64_t incy);
void cblas_dskewsymv_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, double alpha, const double* A, int64_t lda,
                        const double* x, int64_t incx, double beta, double* y, int64_t incy);
void cblas_sskewsyr2_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, float alpha, const float* x, int64_t incx,
                        const float* y, int64_t incy, float* A, int64_t lda);
void cblas_dskewsyr2_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, int64_t n, double alpha, const double* x, int64_t incx,
                        const double* y, int64_t incy, double* A, int64_t lda);
void cblas_sgemm_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, int64_t m, int64_t n,
                    int64_t k, float alpha, const float* A, int64_t lda, const float* B, int64_t ldb, float beta,
                    float* C, int64_t ldc);
void cblas_dgemm_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, int64_t m, int64_t n,
                    int64_t k, double alpha, const double* A, int64_t lda, const double* B, int64_t ldb, double beta,
                    double* C, int64_t ldc);
void cblas_cgemm_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, int64_t m, int64_t n,
                    int64_t k, const void* alpha, const void* A, int64_t lda, const void* B, int64_t ldb,
                    const void* beta, void* C, int64_t ldc);
void cblas_zgemm_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, int64_t m, int64_t n,
                    int64_t k, const void* alpha, const void* A, int64_t lda, const void* B, int64_t ldb,
                    const void* beta, void* C, int64_t ldc);
void cblas_sgemmtr_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, int64_t n,
                      int64_t k, float alpha, const float* A, int64_t lda, const float* B, int64_t ldb, float beta,
                      float* C, int64_t ldc);
void cblas_dgemmtr_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, int64_t n,
                      int64_t k, double alpha, const double* A, int64_t lda, const double* B, int64_t ldb, double beta,
                      double* C, int64_t ldc);
void cblas_cgemmtr_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, int64_t n,
                      int64_t k, const void* alpha, const void* A, int64_t lda, const void* B, int64_t ldb,
                      const void* beta, void* C, int64_t ldc);
void cblas_zgemmtr_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, int64_t n,
                      int64_t k, const void* alpha, const void* A, int64_t lda, const void* B, int64_t ldb,
                      const void* beta, void* C, int64_t ldc);
void cblas_sgemmt_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, int64_t n,
                     int64_t k, float alpha, const float* A, int64_t lda, const float* B, int64_t ldb, float beta,
                     float* C, int64_t ldc);
void cblas_dgemmt_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, int64_t n,
                     int64_t k, double alpha, const double* A, int64_t lda, const double* B, int64_t ldb, double beta,
                     double* C, int64_t ldc);
void cblas_cgemmt_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, int64_t n,
                     int64_t k, const void* alpha, const void* A, int64_t lda, const void* B, int64_t ldb,
                     const void* beta, void* C, int64_t ldc);
void cblas_zgemmt_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, int64_t n,
                     int64_t k, const void* alpha, const void* A, int64_t lda, const void* B, int64_t ldb,
                     const void* beta, void* C, int64_t ldc);
void cblas_ssymm_64(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, int64_t m, int64_t n, float alpha,
                    const float* A, int64_t lda, const float* B, int64_t ldb, float beta, float* C, int64_t ldc);
void cblas_dsymm_64(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, int64_t m, int64_t n, double alpha,
                    const double* A, int64_t lda, const double* B, int64_t ldb, double beta, double* C, int64_t ldc);
void cblas_csymm_64(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, int64_t m, int64_t n, const void* alpha,
                    const void* A, int64_t lda, const void* B, int64_t ldb, const void* beta, void* C, int64_t ldc);
void cblas_zsymm_64(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, int64_t m, int64_t n, const void* alpha,
                    const void* A, int64_t lda, const void* B, int64_t ldb, const void* beta, void* C, int64_t ldc);
void cblas_chemm_64(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, int64_t m, int64_t n, const void* alpha,
                    const void* A, int64_t lda, const void* B, int64_t ldb, const void* beta, void* C, int64_t ldc);
void cblas_zhemm_64(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, int64_t m, int64_t n, const void* alpha,
                    const void* A, int64_t lda, const void* B, int64_t ldb, const void* beta, void* C, int64_t ldc);
void cblas_ssyrk_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, int64_t n, int64_t k, float alpha,
                    const float* A, int64_t lda, float beta, float* C, int64_t ldc);
void cblas_dsyrk_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, int64_t n, int64_t k, double alpha,
                    const double* A, int64_t lda, double beta, double* C, int64_t ldc);
void cblas_csyrk_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, int64_t n, int64_t k,
                    const void* alpha, const void* A, int64_t lda, const void* beta, void* C, int64_t ldc);
void cblas_zsyrk_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, int64_t n, int64_t k,
                    const void* alpha, const void* A, int64_t lda, const void* beta, void* C, int64_t ldc);
void cblas_cherk_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, int64_t n, int64_t k, float alpha,
                    const void* A, int64_t lda, float beta, void* C, int64_t ldc);
void cblas_zherk_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, int64_t n, int64_t k, double alpha,
                    const void* A, int64_t lda, double beta, void* C, int64_t ldc);
void cblas_ssyr2k_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, int64_t n, int64_t k, float alpha,
                     const float* A, int64_t lda, const float* B, int64_t ldb, float beta, float* C, int64_t ldc);
void cblas_dsyr2k_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, int64_t n, int64_t k, double alpha,
                     const double* A, int64_t lda, const double* B, int64_t ldb, double beta, double* C, int64_t ldc);
void cblas_csyr2k_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, int64_t n, int64_t k,
                     const void* alpha, const void* A, int64_t lda, const void* B, int64_t ldb, const void* beta,
                     void* C, int64_t ldc);
void cblas_zsyr2k_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, int64_t n, int64_t k,
                     const void* alpha, const void* A, int64_t lda, const void* B, int64_t ldb, const void* beta,
                     void* C, int64_t ldc);
void cblas_cher2k_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, int64_t n, int64_t k,
                     const void* alpha, const void* A, int64_t lda, const void* B, int64_t ldb, float beta, void* C,
                     int64_t ldc);
void cblas_zher2k_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, int64_t n, int64_t k,
                     const void* alpha, const void* A, int64_t lda, const void* B, int64_t ldb, double beta, void* C,
                     int64_t ldc);
void cblas_strmm_64(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag,
                    int64_t m, int64_t n, float alpha, const float* A, int64_t lda, float* B, int64_t ldb);
void cblas_dtrmm_64(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag,
                    int64_t m, int64_t n, double alpha, const double* A, int64_t lda, double* B, int64_t ldb);
void cblas_ctrmm_64(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag,
                    int64_t m, int64_t n, const void* alpha, const void* A, int64_t lda, void* B, int64_t ldb);
void cblas_ztrmm_64(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag,
                    int64_t m, int64_t n, const void* alpha, const void* A, int64_t lda, void* B, int64_t ldb);
void cblas_strsm_64(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag,
                    int64_t m, int64_t n, float alpha, const float* A, int64_t lda, float* B, int64_t ldb);
void cblas_dtrsm_64(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag,
                    int64_t m, int64_t n, double alpha, const double* A, int64_t lda, double* B, int64_t ldb);
void cblas_ctrsm_64(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag,
                    int64_t m, int64_t n, const void* alpha, const void* A, int64_t lda, void* B, int64_t ldb);
void cblas_ztrsm_64(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag,
                    int64_t m, int64_t n, const void* alpha, const void* A, int64_t lda, void* B, int64_t ldb);
void cblas_sskewsymm_64(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, int64_t m, int64_t n, float alpha,
                        const float* A, int64_t lda, const float* B, int64_t ldb, float beta, float* C, int64_t ldc);
void cblas_dskewsymm_64(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, int64_t m, int64_t n, double alpha,
                        const double* A, int64_t lda, const double* B, int64_t ldb, double beta, double* C,
                        int64_t ldc);
void cblas_sskewsyr2k_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, int64_t n, int64_t k, float alpha,
                         const float* A, int64_t lda, const float* B, int64_t ldb, float beta, float* C, int64_t ldc);
void cblas_dskewsyr2k_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, int64_t n, int64_t k,
                         double alpha, const double* A, int64_t lda, const double* B, int64_t ldb, double beta,
                         double* C, int64_t ldc);
void cblas_somatcopy_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, int64_t rows, int64_t cols, float alpha,
                        const float* A, int64_t lda, float* B, int64_t ldb);
void cblas_domatcopy_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, int64_t rows, int64_t cols, double alpha,
                        const double* A, int64_t lda, double* B, int64_t ldb);
void cblas_comatcopy_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, int64_t rows, int64_t cols, const void* alpha,
                        const void* A, int64_t lda, void* B, int64_t ldb);
void cblas_zomatcopy_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, int64_t rows, int64_t cols, const void* alpha,
                        const void* A, int64_t lda, void* B, int64_t ldb);
void cblas_simatcopy_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, int64_t rows, int64_t cols, float alpha, float* A,
                        int64_t lda, int64_t ldb);
void cblas_dimatcopy_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, int64_t rows, int64_t cols, double alpha, double* A,
                        int64_t lda, int64_t ldb);
void cblas_cimatcopy_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, int64_t rows, int64_t cols, const void* alpha,
                        void* A, int64_t lda, int64_t ldb);
void cblas_zimatcopy_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, int64_t rows, int64_t cols, const void* alpha,
                        void* A, int64_t lda, int64_t ldb);
void cblas_sgeadd_64(CBLAS_LAYOUT layout, int64_t m, int64_t n, float alpha, const float* A, int64_t lda, float beta,
                     float* C, int64_t ldc);
void cblas_dgeadd_64(CBLAS_LAYOUT layout, int64_t m, int64_t n, double alpha, const double* A, int64_t lda, double beta,
                     double* C, int64_t ldc);
void cblas_cgeadd_64(CBLAS_LAYOUT layout, int64_t m, int64_t n, const void* alpha, const void* A, int64_t lda,
                     const void* beta, void* C, int64_t ldc);
void cblas_zgeadd_64(CBLAS_LAYOUT layout, int64_t m, int64_t n, const void* alpha, const void* A, int64_t lda,
                     const void* beta, void* C, int64_t ldc);
void cblas_cgemm3m_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, int64_t m, int64_t n,
                      int64_t k, const void* alpha, const void* A, int64_t lda, const void* B, int64_t ldb,
                      const void* beta, void* C, int64_t ldc);
void cblas_zgemm3m_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, int64_t m, int64_t n,
                      int64_t k, const void* alpha, const void* A, int64_t lda, const void* B, int64_t ldb,
                      const void* beta, void* C, int64_t ldc);
void cblas_sgemm_batch_64(CBLAS_LAYOUT layout, const CBLAS_TRANSPOSE* transa, const CBLAS_TRANSPOSE* transb,
                          const int64_t* m, const int64_t* n, const int64_t* k, const float* alpha, const float** A,
                          const int64_t* lda, const float** B, const int64_t* ldb, const float* beta, float** C,
                          const int64_t* ldc, int64_t group_count, const int64_t* group_size);
void cblas_dgemm_batch_64(CBLAS_LAYOUT layout, const CBLAS_TRANSPOSE* transa, const CBLAS_TRANSPOSE* transb,
                          const int64_t* m, const int64_t* n, const int64_t* k, const double* alpha, const double** A,
                          const int64_t* lda, const double** B, const int64_t* ldb, const double* beta, double** C,
                          const int64_t* ldc, int64_t group_count, const int64_t* group_size);
void cblas_cgemm_batch_64(CBLAS_LAYOUT layout, const CBLAS_TRANSPOSE* transa, const CBLAS_TRANSPOSE* transb,
                          const int64_t* m, const int64_t* n, const int64_t* k, const void* alpha, const void** A,
                          const int64_t* lda, const void** B, const int64_t* ldb, const void* beta, void** C,
                          const int64_t* ldc, int64_t group_count, const int64_t* group_size);
void cblas_zgemm_batch_64(CBLAS_LAYOUT layout, const CBLAS_TRANSPOSE* transa, const CBLAS_TRANSPOSE* transb,
                          const int64_t* m, const int64_t* n, const int64_t* k, const void* alpha, const void** A,
                          const int64_t* lda, const void** B, const int64_t* ldb, const void* beta, void** C,
                          const int64_t* ldc, int64_t group_count, const int64_t* group_size);
void cblas_sgemm_batch_strided_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, int64_t m,
                                  int64_t n, int64_t k, float alpha, const float* A, int64_t lda, int64_t stridea,
                                  const float* B, int64_t ldb, int64_t strideb, float beta, float* C, int64_t ldc,
                                  int64_t stridec, int64_t batch_size);
void cblas_dgemm_batch_strided_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, int64_t m,
                                  int64_t n, int64_t k, double alpha, const double* A, int64_t lda, int64_t stridea,
                                  const double* B, int64_t ldb, int64_t strideb, double beta, double* C, int64_t ldc,
                                  int64_t stridec, int64_t batch_size);
void cblas_cgemm_batch_strided_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, int64_t m,
                                  int64_t n, int64_t k, const void* alpha, const void* A, int64_t lda, int64_t stridea,
                                  const void* B, int64_t ldb, int64_t strideb, const void* beta, void* C, int64_t ldc,
                                  int64_t stridec, int64_t batch_size);
void cblas_zgemm_batch_strided_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, int64_t m,
                                  int64_t n, int64_t k, const void* alpha, const void* A, int64_t lda, int64_t stridea,
                                  const void* B, int64_t ldb, int64_t strideb, const void* beta, void* C, int64_t ldc,
                                  int64_t stridec, int64_t batch_size);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif /* CBLAS_64_H */
