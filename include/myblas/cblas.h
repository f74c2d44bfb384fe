/* The standard C interface to the BLAS, as myBLAS's libblas.so.3 exports it.
 *
 * Data is host memory, and a call is complete when it returns. A complex number is two reals, passed through void*.
 * myblas.h says what each routine reads and writes. An illegal argument goes to cblas_xerbla, with the output
 * untouched. cblas_64.h declares each routine's twin with 64-bit integers.
 */
#ifndef CBLAS_H /* The guard of other CBLAS headers too, which declare the same. */
#define CBLAS_H

#include <stddef.h>

#define CBLAS_INT int
#define CBLAS_INDEX size_t
#define CBLAS_ORDER CBLAS_LAYOUT

typedef enum CBLAS_LAYOUT { CblasRowMajor = 101, CblasColMajor = 102 } CBLAS_LAYOUT;
typedef enum CBLAS_TRANSPOSE {
  CblasNoTrans = 111,
  CblasTrans = 112,
  CblasConjTrans = 113,
  CblasConjNoTrans = 114 /* Only for omatcopy and imatcopy. */
} CBLAS_TRANSPOSE;
typedef enum CBLAS_UPLO { CblasUpper = 121, CblasLower = 122 } CBLAS_UPLO;
typedef enum CBLAS_DIAG { CblasNonUnit = 131, CblasUnit = 132 } CBLAS_DIAG;
typedef enum CBLAS_SIDE { CblasLeft = 141, CblasRight = 142 } CBLAS_SIDE;

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

/* ==== Helpers ==== */

/* Prints the error and returns. A program may define its own. `position` counts from 1 in the routine's own list, in
 * either layout; it is 0 if the call failed for another reason than an argument. */
void cblas_xerbla(CBLAS_INT position, const char* routine, const char* format, ...);

/* The most CPU threads that a call uses, in the whole process and through every interface. A count of 0 or less goes
 * back to the environment's and OpenMP's settings. */
void myblas_set_num_threads(int count);
int myblas_get_num_threads(void);

/* |re| + |im| */
float cblas_scabs1(const void* z);
double cblas_dcabs1(const void* z);

/* ==== Level 1 ==== */

/* axpy: y = alpha x + y. */
void cblas_saxpy(CBLAS_INT n, float alpha, const float* x, CBLAS_INT incx, float* y, CBLAS_INT incy);
void cblas_daxpy(CBLAS_INT n, double alpha, const double* x, CBLAS_INT incx, double* y, CBLAS_INT incy);
void cblas_caxpy(CBLAS_INT n, const void* alpha, const void* x, CBLAS_INT incx, void* y, CBLAS_INT incy);
void cblas_zaxpy(CBLAS_INT n, const void* alpha, const void* x, CBLAS_INT incx, void* y, CBLAS_INT incy);

/* axpby: y = alpha x + beta y. */
void cblas_saxpby(CBLAS_INT n, float alpha, const float* x, CBLAS_INT incx, float beta, float* y, CBLAS_INT incy);
void cblas_daxpby(CBLAS_INT n, double alpha, const double* x, CBLAS_INT incx, double beta, double* y, CBLAS_INT incy);
void cblas_caxpby(CBLAS_INT n, const void* alpha, const void* x, CBLAS_INT incx, const void* beta, void* y,
                  CBLAS_INT incy);
void cblas_zaxpby(CBLAS_INT n, const void* alpha, const void* x, CBLAS_INT incx, const void* beta, void* y,
                  CBLAS_INT incy);

/* scal: x = alpha x. */
void cblas_sscal(CBLAS_INT n, float alpha, float* x, CBLAS_INT incx);
void cblas_dscal(CBLAS_INT n, double alpha, double* x, CBLAS_INT incx);
void cblas_cscal(CBLAS_INT n, const void* alpha, void* x, CBLAS_INT incx);
void cblas_zscal(CBLAS_INT n, const void* alpha, void* x, CBLAS_INT incx);
void cblas_csscal(CBLAS_INT n, float alpha, void* x, CBLAS_INT incx);
void cblas_zdscal(CBLAS_INT n, double alpha, void* x, CBLAS_INT incx);

/* copy: y = x. */
void cblas_scopy(CBLAS_INT n, const float* x, CBLAS_INT incx, float* y, CBLAS_INT incy);
void cblas_dcopy(CBLAS_INT n, const double* x, CBLAS_INT incx, double* y, CBLAS_INT incy);
void cblas_ccopy(CBLAS_INT n, const void* x, CBLAS_INT incx, void* y, CBLAS_INT incy);
void cblas_zcopy(CBLAS_INT n, const void* x, CBLAS_INT incx, void* y, CBLAS_INT incy);

/* swap: exchanges x and y. */
void cblas_sswap(CBLAS_INT n, float* x, CBLAS_INT incx, float* y, CBLAS_INT incy);
void cblas_dswap(CBLAS_INT n, double* x, CBLAS_INT incx, double* y, CBLAS_INT incy);
void cblas_cswap(CBLAS_INT n, void* x, CBLAS_INT incx, void* y, CBLAS_INT incy);
void cblas_zswap(CBLAS_INT n, void* x, CBLAS_INT incx, void* y, CBLAS_INT incy);

/* dot, dotu: the sum of x[i] y[i]. dotc: the sum of conj(x[i]) y[i]. dsdot and sdsdot add in double, sdsdot starting
 * from sb. */
float cblas_sdot(CBLAS_INT n, const float* x, CBLAS_INT incx, const float* y, CBLAS_INT incy);
double cblas_ddot(CBLAS_INT n, const double* x, CBLAS_INT incx, const double* y, CBLAS_INT incy);
void cblas_cdotu_sub(CBLAS_INT n, const void* x, CBLAS_INT incx, const void* y, CBLAS_INT incy, void* result);
void cblas_zdotu_sub(CBLAS_INT n, const void* x, CBLAS_INT incx, const void* y, CBLAS_INT incy, void* result);
void cblas_cdotc_sub(CBLAS_INT n, const void* x, CBLAS_INT incx, const void* y, CBLAS_INT incy, void* result);
void cblas_zdotc_sub(CBLAS_INT n, const void* x, CBLAS_INT incx, const void* y, CBLAS_INT incy, void* result);
double cblas_dsdot(CBLAS_INT n, const float* x, CBLAS_INT incx, const float* y, CBLAS_INT incy);
float cblas_sdsdot(CBLAS_INT n, float sb, const float* x, CBLAS_INT incx, const float* y, CBLAS_INT incy);

/* nrm2: the Euclidean norm, with no overflow or underflow on the way. */
float cblas_snrm2(CBLAS_INT n, const float* x, CBLAS_INT incx);
double cblas_dnrm2(CBLAS_INT n, const double* x, CBLAS_INT incx);
float cblas_scnrm2(CBLAS_INT n, const void* x, CBLAS_INT incx);
double cblas_dznrm2(CBLAS_INT n, const void* x, CBLAS_INT incx);

/* asum: the sum of |re| + |im|. */
float cblas_sasum(CBLAS_INT n, const float* x, CBLAS_INT incx);
double cblas_dasum(CBLAS_INT n, const double* x, CBLAS_INT incx);
float cblas_scasum(CBLAS_INT n, const void* x, CBLAS_INT incx);
double cblas_dzasum(CBLAS_INT n, const void* x, CBLAS_INT incx);

/* iamax: the position, from 0, of the first element whose |re| + |im| is largest. */
CBLAS_INDEX cblas_isamax(CBLAS_INT n, const float* x, CBLAS_INT incx);
CBLAS_INDEX cblas_idamax(CBLAS_INT n, const double* x, CBLAS_INT incx);
CBLAS_INDEX cblas_icamax(CBLAS_INT n, const void* x, CBLAS_INT incx);
CBLAS_INDEX cblas_izamax(CBLAS_INT n, const void* x, CBLAS_INT incx);

/* iamin: the same for the smallest. */
CBLAS_INDEX cblas_isamin(CBLAS_INT n, const float* x, CBLAS_INT incx);
CBLAS_INDEX cblas_idamin(CBLAS_INT n, const double* x, CBLAS_INT incx);
CBLAS_INDEX cblas_icamin(CBLAS_INT n, const void* x, CBLAS_INT incx);
CBLAS_INDEX cblas_izamin(CBLAS_INT n, const void* x, CBLAS_INT incx);

/* rot: (x, y) = (c x + s y, c y - conj(s) x). */
void cblas_srot(CBLAS_INT n, float* x, CBLAS_INT incx, float* y, CBLAS_INT incy, float c, float s);
void cblas_drot(CBLAS_INT n, double* x, CBLAS_INT incx, double* y, CBLAS_INT incy, double c, double s);
void cblas_csrot(CBLAS_INT n, void* x, CBLAS_INT incx, void* y, CBLAS_INT incy, float c, float s);
void cblas_zdrot(CBLAS_INT n, void* x, CBLAS_INT incx, void* y, CBLAS_INT incy, double c, double s);

/* rotg: the c and s of the rotation that turns (a, b) into (r, 0). */
void cblas_srotg(float* a, float* b, float* c, float* s);
void cblas_drotg(double* a, double* b, double* c, double* s);
void cblas_crotg(void* a, void* b, float* c, void* s);
void cblas_zrotg(void* a, void* b, double* c, void* s);

/* rotm: applies the modified Givens rotation param = (flag, h11, h21, h12, h22) to x and y. */
void cblas_srotm(CBLAS_INT n, float* x, CBLAS_INT incx, float* y, CBLAS_INT incy, const float* param);
void cblas_drotm(CBLAS_INT n, double* x, CBLAS_INT incx, double* y, CBLAS_INT incy, const double* param);

/* rotmg: the param that zeroes the second element of (sqrt(d1) x1, sqrt(d2) y1). */
void cblas_srotmg(float* d1, float* d2, float* x1, float y1, float* param);
void cblas_drotmg(double* d1, double* d2, double* x1, double y1, double* param);

/* ==== Level 2 ==== */

/* gemv: y = alpha op(A) x + beta y, where A is m x n. */
void cblas_sgemv(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, CBLAS_INT m, CBLAS_INT n, float alpha, const float* A,
                 CBLAS_INT lda, const float* x, CBLAS_INT incx, float beta, float* y, CBLAS_INT incy);
void cblas_dgemv(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, CBLAS_INT m, CBLAS_INT n, double alpha, const double* A,
                 CBLAS_INT lda, const double* x, CBLAS_INT incx, double beta, double* y, CBLAS_INT incy);
void cblas_cgemv(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, CBLAS_INT m, CBLAS_INT n, const void* alpha, const void* A,
                 CBLAS_INT lda, const void* x, CBLAS_INT incx, const void* beta, void* y, CBLAS_INT incy);
void cblas_zgemv(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, CBLAS_INT m, CBLAS_INT n, const void* alpha, const void* A,
                 CBLAS_INT lda, const void* x, CBLAS_INT incx, const void* beta, void* y, CBLAS_INT incy);

/* gbmv: gemv on a band with kl diagonals below the main one and ku above. */
void cblas_sgbmv(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, CBLAS_INT m, CBLAS_INT n, CBLAS_INT kl, CBLAS_INT ku,
                 float alpha, const float* A, CBLAS_INT lda, const float* x, CBLAS_INT incx, float beta, float* y,
                 CBLAS_INT incy);
void cblas_dgbmv(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, CBLAS_INT m, CBLAS_INT n, CBLAS_INT kl, CBLAS_INT ku,
                 double alpha, const double* A, CBLAS_INT lda, const double* x, CBLAS_INT incx, double beta, double* y,
                 CBLAS_INT incy);
void cblas_cgbmv(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, CBLAS_INT m, CBLAS_INT n, CBLAS_INT kl, CBLAS_INT ku,
                 const void* alpha, const void* A, CBLAS_INT lda, const void* x, CBLAS_INT incx, const void* beta,
                 void* y, CBLAS_INT incy);
void cblas_zgbmv(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, CBLAS_INT m, CBLAS_INT n, CBLAS_INT kl, CBLAS_INT ku,
                 const void* alpha, const void* A, CBLAS_INT lda, const void* x, CBLAS_INT incx, const void* beta,
                 void* y, CBLAS_INT incy);

/* symv, hemv: y = alpha A x + beta y, where A is symmetric or Hermitian. */
void cblas_ssymv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, float alpha, const float* A, CBLAS_INT lda,
                 const float* x, CBLAS_INT incx, float beta, float* y, CBLAS_INT incy);
void cblas_dsymv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, double alpha, const double* A, CBLAS_INT lda,
                 const double* x, CBLAS_INT incx, double beta, double* y, CBLAS_INT incy);
void cblas_chemv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, const void* alpha, const void* A, CBLAS_INT lda,
                 const void* x, CBLAS_INT incx, const void* beta, void* y, CBLAS_INT incy);
void cblas_zhemv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, const void* alpha, const void* A, CBLAS_INT lda,
                 const void* x, CBLAS_INT incx, const void* beta, void* y, CBLAS_INT incy);

/* sbmv, hbmv: the same on a band with k diagonals on each side. */
void cblas_ssbmv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, CBLAS_INT k, float alpha, const float* A,
                 CBLAS_INT lda, const float* x, CBLAS_INT incx, float beta, float* y, CBLAS_INT incy);
void cblas_dsbmv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, CBLAS_INT k, double alpha, const double* A,
                 CBLAS_INT lda, const double* x, CBLAS_INT incx, double beta, double* y, CBLAS_INT incy);
void cblas_chbmv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, CBLAS_INT k, const void* alpha, const void* A,
                 CBLAS_INT lda, const void* x, CBLAS_INT incx, const void* beta, void* y, CBLAS_INT incy);
void cblas_zhbmv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, CBLAS_INT k, const void* alpha, const void* A,
                 CBLAS_INT lda, const void* x, CBLAS_INT incx, const void* beta, void* y, CBLAS_INT incy);

/* spmv, hpmv: the same on a packed matrix. */
void cblas_sspmv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, float alpha, const float* AP, const float* x,
                 CBLAS_INT incx, float beta, float* y, CBLAS_INT incy);
void cblas_dspmv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, double alpha, const double* AP, const double* x,
                 CBLAS_INT incx, double beta, double* y, CBLAS_INT incy);
void cblas_chpmv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, const void* alpha, const void* AP, const void* x,
                 CBLAS_INT incx, const void* beta, void* y, CBLAS_INT incy);
void cblas_zhpmv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, const void* alpha, const void* AP, const void* x,
                 CBLAS_INT incx, const void* beta, void* y, CBLAS_INT incy);

/* trmv, tbmv, tpmv: x = op(A) x, where A is a full, band or packed triangle. */
void cblas_strmv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, CBLAS_INT n,
                 const float* A, CBLAS_INT lda, float* x, CBLAS_INT incx);
void cblas_dtrmv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, CBLAS_INT n,
                 const double* A, CBLAS_INT lda, double* x, CBLAS_INT incx);
void cblas_ctrmv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, CBLAS_INT n,
                 const void* A, CBLAS_INT lda, void* x, CBLAS_INT incx);
void cblas_ztrmv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, CBLAS_INT n,
                 const void* A, CBLAS_INT lda, void* x, CBLAS_INT incx);
void cblas_stbmv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, CBLAS_INT n, CBLAS_INT k,
                 const float* A, CBLAS_INT lda, float* x, CBLAS_INT incx);
void cblas_dtbmv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, CBLAS_INT n, CBLAS_INT k,
                 const double* A, CBLAS_INT lda, double* x, CBLAS_INT incx);
void cblas_ctbmv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, CBLAS_INT n, CBLAS_INT k,
                 const void* A, CBLAS_INT lda, void* x, CBLAS_INT incx);
void cblas_ztbmv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, CBLAS_INT n, CBLAS_INT k,
                 const void* A, CBLAS_INT lda, void* x, CBLAS_INT incx);
void cblas_stpmv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, CBLAS_INT n,
                 const float* AP, float* x, CBLAS_INT incx);
void cblas_dtpmv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, CBLAS_INT n,
                 const double* AP, double* x, CBLAS_INT incx);
void cblas_ctpmv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, CBLAS_INT n,
                 const void* AP, void* x, CBLAS_INT incx);
void cblas_ztpmv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, CBLAS_INT n,
                 const void* AP, void* x, CBLAS_INT incx);

/* trsv, tbsv, tpsv: x = inverse(op(A)) x, on the same triangles. */
void cblas_strsv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, CBLAS_INT n,
                 const float* A, CBLAS_INT lda, float* x, CBLAS_INT incx);
void cblas_dtrsv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, CBLAS_INT n,
                 const double* A, CBLAS_INT lda, double* x, CBLAS_INT incx);
void cblas_ctrsv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, CBLAS_INT n,
                 const void* A, CBLAS_INT lda, void* x, CBLAS_INT incx);
void cblas_ztrsv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, CBLAS_INT n,
                 const void* A, CBLAS_INT lda, void* x, CBLAS_INT incx);
void cblas_stbsv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, CBLAS_INT n, CBLAS_INT k,
                 const float* A, CBLAS_INT lda, float* x, CBLAS_INT incx);
void cblas_dtbsv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, CBLAS_INT n, CBLAS_INT k,
                 const double* A, CBLAS_INT lda, double* x, CBLAS_INT incx);
void cblas_ctbsv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, CBLAS_INT n, CBLAS_INT k,
                 const void* A, CBLAS_INT lda, void* x, CBLAS_INT incx);
void cblas_ztbsv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, CBLAS_INT n, CBLAS_INT k,
                 const void* A, CBLAS_INT lda, void* x, CBLAS_INT incx);
void cblas_stpsv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, CBLAS_INT n,
                 const float* AP, float* x, CBLAS_INT incx);
void cblas_dtpsv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, CBLAS_INT n,
                 const double* AP, double* x, CBLAS_INT incx);
void cblas_ctpsv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, CBLAS_INT n,
                 const void* AP, void* x, CBLAS_INT incx);
void cblas_ztpsv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag, CBLAS_INT n,
                 const void* AP, void* x, CBLAS_INT incx);

/* ger, geru: A = alpha x y^T + A, where A is m x n. gerc: A = alpha x y^H + A. */
void cblas_sger(CBLAS_LAYOUT layout, CBLAS_INT m, CBLAS_INT n, float alpha, const float* x, CBLAS_INT incx,
                const float* y, CBLAS_INT incy, float* A, CBLAS_INT lda);
void cblas_dger(CBLAS_LAYOUT layout, CBLAS_INT m, CBLAS_INT n, double alpha, const double* x, CBLAS_INT incx,
                const double* y, CBLAS_INT incy, double* A, CBLAS_INT lda);
void cblas_cgeru(CBLAS_LAYOUT layout, CBLAS_INT m, CBLAS_INT n, const void* alpha, const void* x, CBLAS_INT incx,
                 const void* y, CBLAS_INT incy, void* A, CBLAS_INT lda);
void cblas_zgeru(CBLAS_LAYOUT layout, CBLAS_INT m, CBLAS_INT n, const void* alpha, const void* x, CBLAS_INT incx,
                 const void* y, CBLAS_INT incy, void* A, CBLAS_INT lda);
void cblas_cgerc(CBLAS_LAYOUT layout, CBLAS_INT m, CBLAS_INT n, const void* alpha, const void* x, CBLAS_INT incx,
                 const void* y, CBLAS_INT incy, void* A, CBLAS_INT lda);
void cblas_zgerc(CBLAS_LAYOUT layout, CBLAS_INT m, CBLAS_INT n, const void* alpha, const void* x, CBLAS_INT incx,
                 const void* y, CBLAS_INT incy, void* A, CBLAS_INT lda);

/* syr, spr: A = alpha x x^T + A, full or packed. her, hpr: A = alpha x x^H + A. */
void cblas_ssyr(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, float alpha, const float* x, CBLAS_INT incx,
                float* A, CBLAS_INT lda);
void cblas_dsyr(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, double alpha, const double* x, CBLAS_INT incx,
                double* A, CBLAS_INT lda);
void cblas_cher(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, float alpha, const void* x, CBLAS_INT incx, void* A,
                CBLAS_INT lda);
void cblas_zher(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, double alpha, const void* x, CBLAS_INT incx, void* A,
                CBLAS_INT lda);
void cblas_sspr(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, float alpha, const float* x, CBLAS_INT incx,
                float* AP);
void cblas_dspr(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, double alpha, const double* x, CBLAS_INT incx,
                double* AP);
void cblas_chpr(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, float alpha, const void* x, CBLAS_INT incx,
                void* AP);
void cblas_zhpr(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, double alpha, const void* x, CBLAS_INT incx,
                void* AP);

/* syr2, spr2: A = alpha x y^T + alpha y x^T + A, full or packed. her2, hpr2: A = alpha x y^H + conj(alpha) y x^H + A.
 */
void cblas_ssyr2(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, float alpha, const float* x, CBLAS_INT incx,
                 const float* y, CBLAS_INT incy, float* A, CBLAS_INT lda);
void cblas_dsyr2(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, double alpha, const double* x, CBLAS_INT incx,
                 const double* y, CBLAS_INT incy, double* A, CBLAS_INT lda);
void cblas_cher2(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, const void* alpha, const void* x, CBLAS_INT incx,
                 const void* y, CBLAS_INT incy, void* A, CBLAS_INT lda);
void cblas_zher2(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, const void* alpha, const void* x, CBLAS_INT incx,
                 const void* y, CBLAS_INT incy, void* A, CBLAS_INT lda);
void cblas_sspr2(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, float alpha, const float* x, CBLAS_INT incx,
                 const float* y, CBLAS_INT incy, float* AP);
void cblas_dspr2(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, double alpha, const double* x, CBLAS_INT incx,
                 const double* y, CBLAS_INT incy, double* AP);
void cblas_chpr2(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, const void* alpha, const void* x, CBLAS_INT incx,
                 const void* y, CBLAS_INT incy, void* AP);
void cblas_zhpr2(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, const void* alpha, const void* x, CBLAS_INT incx,
                 const void* y, CBLAS_INT incy, void* AP);

/* skewsymv: y = alpha A x + beta y. skewsyr2: A = alpha y x^T - alpha x y^T + A. A is skew-symmetric, and its diagonal
 * is not touched. */
void cblas_sskewsymv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, float alpha, const float* A, CBLAS_INT lda,
                     const float* x, CBLAS_INT incx, float beta, float* y, CBLAS_INT incy);
void cblas_dskewsymv(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, double alpha, const double* A, CBLAS_INT lda,
                     const double* x, CBLAS_INT incx, double beta, double* y, CBLAS_INT incy);
void cblas_sskewsyr2(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, float alpha, const float* x, CBLAS_INT incx,
                     const float* y, CBLAS_INT incy, float* A, CBLAS_INT lda);
void cblas_dskewsyr2(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_INT n, double alpha, const double* x, CBLAS_INT incx,
                     const double* y, CBLAS_INT incy, double* A, CBLAS_INT lda);

/* ==== Level 3 ==== */

/* gemm: C = alpha op(A) op(B) + beta C, where op(A) is m x k and op(B) is k x n. */
void cblas_sgemm(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, CBLAS_INT m, CBLAS_INT n,
                 CBLAS_INT k, float alpha, const float* A, CBLAS_INT lda, const float* B, CBLAS_INT ldb, float beta,
                 float* C, CBLAS_INT ldc);
void cblas_dgemm(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, CBLAS_INT m, CBLAS_INT n,
                 CBLAS_INT k, double alpha, const double* A, CBLAS_INT lda, const double* B, CBLAS_INT ldb, double beta,
                 double* C, CBLAS_INT ldc);
void cblas_cgemm(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, CBLAS_INT m, CBLAS_INT n,
                 CBLAS_INT k, const void* alpha, const void* A, CBLAS_INT lda, const void* B, CBLAS_INT ldb,
                 const void* beta, void* C, CBLAS_INT ldc);
void cblas_zgemm(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, CBLAS_INT m, CBLAS_INT n,
                 CBLAS_INT k, const void* alpha, const void* A, CBLAS_INT lda, const void* B, CBLAS_INT ldb,
                 const void* beta, void* C, CBLAS_INT ldc);

/* gemmtr, also known as gemmt: gemm on one triangle of C. */
void cblas_sgemmtr(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, CBLAS_INT n,
                   CBLAS_INT k, float alpha, const float* A, CBLAS_INT lda, const float* B, CBLAS_INT ldb, float beta,
                   float* C, CBLAS_INT ldc);
void cblas_dgemmtr(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, CBLAS_INT n,
                   CBLAS_INT k, double alpha, const double* A, CBLAS_INT lda, const double* B, CBLAS_INT ldb,
                   double beta, double* C, CBLAS_INT ldc);
void cblas_cgemmtr(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, CBLAS_INT n,
                   CBLAS_INT k, const void* alpha, const void* A, CBLAS_INT lda, const void* B, CBLAS_INT ldb,
                   const void* beta, void* C, CBLAS_INT ldc);
void cblas_zgemmtr(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, CBLAS_INT n,
                   CBLAS_INT k, const void* alpha, const void* A, CBLAS_INT lda, const void* B, CBLAS_INT ldb,
                   const void* beta, void* C, CBLAS_INT ldc);
void cblas_sgemmt(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, CBLAS_INT n,
                  CBLAS_INT k, float alpha, const float* A, CBLAS_INT lda, const float* B, CBLAS_INT ldb, float beta,
                  float* C, CBLAS_INT ldc);
void cblas_dgemmt(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, CBLAS_INT n,
                  CBLAS_INT k, double alpha, const double* A, CBLAS_INT lda, const double* B, CBLAS_INT ldb,
                  double beta, double* C, CBLAS_INT ldc);
void cblas_cgemmt(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, CBLAS_INT n,
                  CBLAS_INT k, const void* alpha, const void* A, CBLAS_INT lda, const void* B, CBLAS_INT ldb,
                  const void* beta, void* C, CBLAS_INT ldc);
void cblas_zgemmt(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, CBLAS_INT n,
                  CBLAS_INT k, const void* alpha, const void* A, CBLAS_INT lda, const void* B, CBLAS_INT ldb,
                  const void* beta, void* C, CBLAS_INT ldc);

/* symm, hemm: C = alpha A B + beta C (left) or alpha B A + beta C (right), where B and C are m x n and A is symmetric
 * or Hermitian. */
void cblas_ssymm(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, CBLAS_INT m, CBLAS_INT n, float alpha,
                 const float* A, CBLAS_INT lda, const float* B, CBLAS_INT ldb, float beta, float* C, CBLAS_INT ldc);
void cblas_dsymm(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, CBLAS_INT m, CBLAS_INT n, double alpha,
                 const double* A, CBLAS_INT lda, const double* B, CBLAS_INT ldb, double beta, double* C, CBLAS_INT ldc);
void cblas_csymm(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, CBLAS_INT m, CBLAS_INT n, const void* alpha,
                 const void* A, CBLAS_INT lda, const void* B, CBLAS_INT ldb, const void* beta, void* C, CBLAS_INT ldc);
void cblas_zsymm(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, CBLAS_INT m, CBLAS_INT n, const void* alpha,
                 const void* A, CBLAS_INT lda, const void* B, CBLAS_INT ldb, const void* beta, void* C, CBLAS_INT ldc);
void cblas_chemm(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, CBLAS_INT m, CBLAS_INT n, const void* alpha,
                 const void* A, CBLAS_INT lda, const void* B, CBLAS_INT ldb, const void* beta, void* C, CBLAS_INT ldc);
void cblas_zhemm(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, CBLAS_INT m, CBLAS_INT n, const void* alpha,
                 const void* A, CBLAS_INT lda, const void* B, CBLAS_INT ldb, const void* beta, void* C, CBLAS_INT ldc);

/* syrk: C = alpha op(A) op(A)^T + beta C on the `uplo` triangle of C, where op(A) is n x k. */
void cblas_ssyrk(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_INT n, CBLAS_INT k, float alpha,
                 const float* A, CBLAS_INT lda, float beta, float* C, CBLAS_INT ldc);
void cblas_dsyrk(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_INT n, CBLAS_INT k, double alpha,
                 const double* A, CBLAS_INT lda, double beta, double* C, CBLAS_INT ldc);
void cblas_csyrk(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_INT n, CBLAS_INT k,
                 const void* alpha, const void* A, CBLAS_INT lda, const void* beta, void* C, CBLAS_INT ldc);
void cblas_zsyrk(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_INT n, CBLAS_INT k,
                 const void* alpha, const void* A, CBLAS_INT lda, const void* beta, void* C, CBLAS_INT ldc);

/* herk: C = alpha op(A) op(A)^H + beta C on the `uplo` triangle of C, whose diagonal is read and written as real. */
void cblas_cherk(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_INT n, CBLAS_INT k, float alpha,
                 const void* A, CBLAS_INT lda, float beta, void* C, CBLAS_INT ldc);
void cblas_zherk(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_INT n, CBLAS_INT k, double alpha,
                 const void* A, CBLAS_INT lda, double beta, void* C, CBLAS_INT ldc);

/* syr2k: C = alpha op(A) op(B)^T + alpha op(B) op(A)^T + beta C, on one triangle. */
void cblas_ssyr2k(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_INT n, CBLAS_INT k, float alpha,
                  const float* A, CBLAS_INT lda, const float* B, CBLAS_INT ldb, float beta, float* C, CBLAS_INT ldc);
void cblas_dsyr2k(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_INT n, CBLAS_INT k, double alpha,
                  const double* A, CBLAS_INT lda, const double* B, CBLAS_INT ldb, double beta, double* C,
                  CBLAS_INT ldc);
void cblas_csyr2k(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_INT n, CBLAS_INT k,
                  const void* alpha, const void* A, CBLAS_INT lda, const void* B, CBLAS_INT ldb, const void* beta,
                  void* C, CBLAS_INT ldc);
void cblas_zsyr2k(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_INT n, CBLAS_INT k,
                  const void* alpha, const void* A, CBLAS_INT lda, const void* B, CBLAS_INT ldb, const void* beta,
                  void* C, CBLAS_INT ldc);

/* her2k: C = alpha op(A) op(B)^H + conj(alpha) op(B) op(A)^H + beta C, on one triangle. */
void cblas_cher2k(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_INT n, CBLAS_INT k,
                  const void* alpha, const void* A, CBLAS_INT lda, const void* B, CBLAS_INT ldb, float beta, void* C,
                  CBLAS_INT ldc);
void cblas_zher2k(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_INT n, CBLAS_INT k,
                  const void* alpha, const void* A, CBLAS_INT lda, const void* B, CBLAS_INT ldb, double beta, void* C,
                  CBLAS_INT ldc);

/* trmm: B = alpha op(A) B or alpha B op(A), where A is triangular. */
void cblas_strmm(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag,
                 CBLAS_INT m, CBLAS_INT n, float alpha, const float* A, CBLAS_INT lda, float* B, CBLAS_INT ldb);
void cblas_dtrmm(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag,
                 CBLAS_INT m, CBLAS_INT n, double alpha, const double* A, CBLAS_INT lda, double* B, CBLAS_INT ldb);
void cblas_ctrmm(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag,
                 CBLAS_INT m, CBLAS_INT n, const void* alpha, const void* A, CBLAS_INT lda, void* B, CBLAS_INT ldb);
void cblas_ztrmm(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag,
                 CBLAS_INT m, CBLAS_INT n, const void* alpha, const void* A, CBLAS_INT lda, void* B, CBLAS_INT ldb);

/* trsm: overwrites the m x n B with the X that solves op(A) X = alpha B (left) or X op(A) = alpha B (right). */
void cblas_strsm(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag,
                 CBLAS_INT m, CBLAS_INT n, float alpha, const float* A, CBLAS_INT lda, float* B, CBLAS_INT ldb);
void cblas_dtrsm(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag,
                 CBLAS_INT m, CBLAS_INT n, double alpha, const double* A, CBLAS_INT lda, double* B, CBLAS_INT ldb);
void cblas_ctrsm(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag,
                 CBLAS_INT m, CBLAS_INT n, const void* alpha, const void* A, CBLAS_INT lda, void* B, CBLAS_INT ldb);
void cblas_ztrsm(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag,
                 CBLAS_INT m, CBLAS_INT n, const void* alpha, const void* A, CBLAS_INT lda, void* B, CBLAS_INT ldb);

/* skewsymm: C = alpha A B + beta C or alpha B A + beta C, where A is skew-symmetric. skewsyr2k: C = alpha op(B) op(A)^T
 * - alpha op(A) op(B)^T + beta C, where C is. Neither touches that matrix's diagonal. */
void cblas_sskewsymm(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, CBLAS_INT m, CBLAS_INT n, float alpha,
                     const float* A, CBLAS_INT lda, const float* B, CBLAS_INT ldb, float beta, float* C, CBLAS_INT ldc);
void cblas_dskewsymm(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, CBLAS_INT m, CBLAS_INT n, double alpha,
                     const double* A, CBLAS_INT lda, const double* B, CBLAS_INT ldb, double beta, double* C,
                     CBLAS_INT ldc);
void cblas_sskewsyr2k(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_INT n, CBLAS_INT k,
                      float alpha, const float* A, CBLAS_INT lda, const float* B, CBLAS_INT ldb, float beta, float* C,
                      CBLAS_INT ldc);
void cblas_dskewsyr2k(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_INT n, CBLAS_INT k,
                      double alpha, const double* A, CBLAS_INT lda, const double* B, CBLAS_INT ldb, double beta,
                      double* C, CBLAS_INT ldc);

/* ==== Extensions ==== */

/* omatcopy: B = alpha op(A), where A is rows x cols. */
void cblas_somatcopy(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, CBLAS_INT rows, CBLAS_INT cols, float alpha,
                     const float* A, CBLAS_INT lda, float* B, CBLAS_INT ldb);
void cblas_domatcopy(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, CBLAS_INT rows, CBLAS_INT cols, double alpha,
                     const double* A, CBLAS_INT lda, double* B, CBLAS_INT ldb);
void cblas_comatcopy(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, CBLAS_INT rows, CBLAS_INT cols, const void* alpha,
                     const void* A, CBLAS_INT lda, void* B, CBLAS_INT ldb);
void cblas_zomatcopy(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, CBLAS_INT rows, CBLAS_INT cols, const void* alpha,
                     const void* A, CBLAS_INT lda, void* B, CBLAS_INT ldb);

/* imatcopy: the same, with B overwriting A. */
void cblas_simatcopy(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, CBLAS_INT rows, CBLAS_INT cols, float alpha, float* A,
                     CBLAS_INT lda, CBLAS_INT ldb);
void cblas_dimatcopy(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, CBLAS_INT rows, CBLAS_INT cols, double alpha,
                     double* A, CBLAS_INT lda, CBLAS_INT ldb);
void cblas_cimatcopy(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, CBLAS_INT rows, CBLAS_INT cols, const void* alpha,
                     void* A, CBLAS_INT lda, CBLAS_INT ldb);
void cblas_zimatcopy(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, CBLAS_INT rows, CBLAS_INT cols, const void* alpha,
                     void* A, CBLAS_INT lda, CBLAS_INT ldb);

/* geadd: C = alpha A + beta C. */
void cblas_sgeadd(CBLAS_LAYOUT layout, CBLAS_INT m, CBLAS_INT n, float alpha, const float* A, CBLAS_INT lda, float beta,
                  float* C, CBLAS_INT ldc);
void cblas_dgeadd(CBLAS_LAYOUT layout, CBLAS_INT m, CBLAS_INT n, double alpha, const double* A, CBLAS_INT lda,
                  double beta, double* C, CBLAS_INT ldc);
void cblas_cgeadd(CBLAS_LAYOUT layout, CBLAS_INT m, CBLAS_INT n, const void* alpha, const void* A, CBLAS_INT lda,
                  const void* beta, void* C, CBLAS_INT ldc);
void cblas_zgeadd(CBLAS_LAYOUT layout, CBLAS_INT m, CBLAS_INT n, const void* alpha, const void* A, CBLAS_INT lda,
                  const void* beta, void* C, CBLAS_INT ldc);

/* gemm3m: gemm under another name, with gemm's accuracy. */
void cblas_cgemm3m(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, CBLAS_INT m, CBLAS_INT n,
                   CBLAS_INT k, const void* alpha, const void* A, CBLAS_INT lda, const void* B, CBLAS_INT ldb,
                   const void* beta, void* C, CBLAS_INT ldc);
void cblas_zgemm3m(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, CBLAS_INT m, CBLAS_INT n,
                   CBLAS_INT k, const void* alpha, const void* A, CBLAS_INT lda, const void* B, CBLAS_INT ldb,
                   const void* beta, void* C, CBLAS_INT ldc);

/* gemm_batch: groups of gemm calls. A, B and C have an element for each call, and the other arrays for each group. */
void cblas_sgemm_batch(CBLAS_LAYOUT layout, const CBLAS_TRANSPOSE* transa, const CBLAS_TRANSPOSE* transb,
                       const CBLAS_INT* m, const CBLAS_INT* n, const CBLAS_INT* k, const float* alpha, const float** A,
                       const CBLAS_INT* lda, const float** B, const CBLAS_INT* ldb, const float* beta, float** C,
                       const CBLAS_INT* ldc, CBLAS_INT group_count, const CBLAS_INT* group_size);
void cblas_dgemm_batch(CBLAS_LAYOUT layout, const CBLAS_TRANSPOSE* transa, const CBLAS_TRANSPOSE* transb,
                       const CBLAS_INT* m, const CBLAS_INT* n, const CBLAS_INT* k, const double* alpha,
                       const double** A, const CBLAS_INT* lda, const double** B, const CBLAS_INT* ldb,
                       const double* beta, double** C, const CBLAS_INT* ldc, CBLAS_INT group_count,
                       const CBLAS_INT* group_size);
void cblas_cgemm_batch(CBLAS_LAYOUT layout, const CBLAS_TRANSPOSE* transa, const CBLAS_TRANSPOSE* transb,
                       const CBLAS_INT* m, const CBLAS_INT* n, const CBLAS_INT* k, const void* alpha, const void** A,
                       const CBLAS_INT* lda, const void** B, const CBLAS_INT* ldb, const void* beta, void** C,
                       const CBLAS_INT* ldc, CBLAS_INT group_count, const CBLAS_INT* group_size);
void cblas_zgemm_batch(CBLAS_LAYOUT layout, const CBLAS_TRANSPOSE* transa, const CBLAS_TRANSPOSE* transb,
                       const CBLAS_INT* m, const CBLAS_INT* n, const CBLAS_INT* k, const void* alpha, const void** A,
                       const CBLAS_INT* lda, const void** B, const CBLAS_INT* ldb, const void* beta, void** C,
                       const CBLAS_INT* ldc, CBLAS_INT group_count, const CBLAS_INT* group_size);

/* gemm_batch_strided: gemm calls whose matrices lie so many elements apart. */
void cblas_sgemm_batch_strided(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, CBLAS_INT m,
                               CBLAS_INT n, CBLAS_INT k, float alpha, const float* A, CBLAS_INT lda, CBLAS_INT stridea,
                               const float* B, CBLAS_INT ldb, CBLAS_INT strideb, float beta, float* C, CBLAS_INT ldc,
                               CBLAS_INT stridec, CBLAS_INT batch_size);
void cblas_dgemm_batch_strided(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, CBLAS_INT m,
                               CBLAS_INT n, CBLAS_INT k, double alpha, const double* A, CBLAS_INT lda,
                               CBLAS_INT stridea, const double* B, CBLAS_INT ldb, CBLAS_INT strideb, double beta,
                               double* C, CBLAS_INT ldc, CBLAS_INT stridec, CBLAS_INT batch_size);
void cblas_cgemm_batch_strided(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, CBLAS_INT m,
                               CBLAS_INT n, CBLAS_INT k, const void* alpha, const void* A, CBLAS_INT lda,
                               CBLAS_INT stridea, const void* B, CBLAS_INT ldb, CBLAS_INT strideb, const void* beta,
                               void* C, CBLAS_INT ldc, CBLAS_INT stridec, CBLAS_INT batch_size);
void cblas_zgemm_batch_strided(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, CBLAS_INT m,
                               CBLAS_INT n, CBLAS_INT k, const void* alpha, const void* A, CBLAS_INT lda,
                               CBLAS_INT stridea, const void* B, CBLAS_INT ldb, CBLAS_INT strideb, const void* beta,
                               void* C, CBLAS_INT ldc, CBLAS_INT stridec, CBLAS_INT batch_size);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif /* CBLAS_H */
