// The Fortran BLAS as gfortran calls it. The hidden lengths of option strings are left out: C callers do not pass them.
// A routine whose name ends in "sub" stores the result that its function returns.
#pragma once

#include <cstddef>

#include "core/scalar.hpp"

using myblas::ComplexDouble;
using myblas::ComplexFloat;
// 64-bit ABIs return this as they do a float _Complex, which GCC would assemble slowly, through memory.
struct FortranComplex {
  float re, im;
};
using FortranDoubleComplex = __complex__ double;

extern "C" {
#pragma GCC visibility push(default)

/* ==== Helpers ==== */

// Prints the error and returns. A program may define its own.
void xerbla_(const char* routine, const int* position, std::size_t routine_length);
void xerbla_array_(const char* routine, const int* routine_length, const int* position);
int lsame_(const char* a, const char* b);

void myblas_set_num_threads_(const int* count);
int myblas_get_num_threads_();

float scabs1_(const ComplexFloat* z);
void scabs1sub_(const ComplexFloat* z, float* result);
double dcabs1_(const ComplexDouble* z);
void dcabs1sub_(const ComplexDouble* z, double* result);

/* ==== Level 1 ==== */

void saxpy_(const int* n, const float* alpha, const float* x, const int* incx, float* y, const int* incy);
void daxpy_(const int* n, const double* alpha, const double* x, const int* incx, double* y, const int* incy);
void caxpy_(const int* n, const ComplexFloat* alpha, const ComplexFloat* x, const int* incx, ComplexFloat* y,
            const int* incy);
void zaxpy_(const int* n, const ComplexDouble* alpha, const ComplexDouble* x, const int* incx, ComplexDouble* y,
            const int* incy);

void saxpby_(const int* n, const float* alpha, const float* x, const int* incx, const float* beta, float* y,
             const int* incy);
void daxpby_(const int* n, const double* alpha, const double* x, const int* incx, const double* beta, double* y,
             const int* incy);
void caxpby_(const int* n, const ComplexFloat* alpha, const ComplexFloat* x, const int* incx, const ComplexFloat* beta,
             ComplexFloat* y, const int* incy);
void zaxpby_(const int* n, const ComplexDouble* alpha, const ComplexDouble* x, const int* incx,
             const ComplexDouble* beta, ComplexDouble* y, const int* incy);

void sscal_(const int* n, const float* alpha, float* x, const int* incx);
void dscal_(const int* n, const double* alpha, double* x, const int* incx);
void cscal_(const int* n, const ComplexFloat* alpha, ComplexFloat* x, const int* incx);
void zscal_(const int* n, const ComplexDouble* alpha, ComplexDouble* x, const int* incx);
void csscal_(const int* n, const float* alpha, ComplexFloat* x, const int* incx);
void zdscal_(const int* n, const double* alpha, ComplexDouble* x, const int* incx);

void scopy_(const int* n, const float* x, const int* incx, float* y, const int* incy);
void dcopy_(const int* n, const double* x, const int* incx, double* y, const int* incy);
void ccopy_(const int* n, const ComplexFloat* x, const int* incx, ComplexFloat* y, const int* incy);
void zcopy_(const int* n, const ComplexDouble* x, const int* incx, ComplexDouble* y, const int* incy);

void sswap_(const int* n, float* x, const int* incx, float* y, const int* incy);
void dswap_(const int* n, double* x, const int* incx, double* y, const int* incy);
void cswap_(const int* n, ComplexFloat* x, const int* incx, ComplexFloat* y, const int* incy);
void zswap_(const int* n, ComplexDouble* x, const int* incx, ComplexDouble* y, const int* incy);

float sdot_(const int* n, const float* x, const int* incx, const float* y, const int* incy);
void sdotsub_(const int* n, const float* x, const int* incx, const float* y, const int* incy, float* result);
double ddot_(const int* n, const double* x, const int* incx, const double* y, const int* incy);
void ddotsub_(const int* n, const double* x, const int* incx, const double* y, const int* incy, double* result);
FortranComplex cdotu_(const int* n, const ComplexFloat* x, const int* incx, const ComplexFloat* y, const int* incy);
void cdotusub_(const int* n, const ComplexFloat* x, const int* incx, const ComplexFloat* y, const int* incy,
               ComplexFloat* result);
FortranDoubleComplex zdotu_(const int* n, const ComplexDouble* x, const int* incx, const ComplexDouble* y,
                            const int* incy);
void zdotusub_(const int* n, const ComplexDouble* x, const int* incx, const ComplexDouble* y, const int* incy,
               ComplexDouble* result);
FortranComplex cdotc_(const int* n, const ComplexFloat* x, const int* incx, const ComplexFloat* y, const int* incy);
void cdotcsub_(const int* n, const ComplexFloat* x, const int* incx, const ComplexFloat* y, const int* incy,
               ComplexFloat* result);
FortranDoubleComplex zdotc_(const int* n, const ComplexDouble* x, const int* incx, const ComplexDouble* y,
                            const int* incy);
void zdotcsub_(const int* n, const ComplexDouble* x, const int* incx, const ComplexDouble* y, const int* incy,
               ComplexDouble* result);
double dsdot_(const int* n, const float* x, const int* incx, const float* y, const int* incy);
void dsdotsub_(const int* n, const float* x, const int* incx, const float* y, const int* incy, double* result);
float sdsdot_(const int* n, const float* sb, const float* x, const int* incx, const float* y, const int* incy);
void sdsdotsub_(const int* n, const float* sb, const float* x, const int* incx, const float* y, const int* incy,
                float* result);

float snrm2_(const int* n, const float* x, const int* incx);
void snrm2sub_(const int* n, const float* x, const int* incx, float* result);
double dnrm2_(const int* n, const double* x, const int* incx);
void dnrm2sub_(const int* n, const double* x, const int* incx, double* result);
float scnrm2_(const int* n, const ComplexFloat* x, const int* incx);
void scnrm2sub_(const int* n, const ComplexFloat* x, const int* incx, float* result);
double dznrm2_(const int* n, const ComplexDouble* x, const int* incx);
void dznrm2sub_(const int* n, const ComplexDouble* x, const int* incx, double* result);

float sasum_(const int* n, const float* x, const int* incx);
void sasumsub_(const int* n, const float* x, const int* incx, float* result);
double dasum_(const int* n, const double* x, const int* incx);
void dasumsub_(const int* n, const double* x, const int* incx, double* result);
float scasum_(const int* n, const ComplexFloat* x, const int* incx);
void scasumsub_(const int* n, const ComplexFloat* x, const int* incx, float* result);
double dzasum_(const int* n, const ComplexDouble* x, const int* incx);
void dzasumsub_(const int* n, const ComplexDouble* x, const int* incx, double* result);

int isamax_(const int* n, const float* x, const int* incx);
void isamaxsub_(const int* n, const float* x, const int* incx, int* result);
int idamax_(const int* n, const double* x, const int* incx);
void idamaxsub_(const int* n, const double* x, const int* incx, int* result);
int icamax_(const int* n, const ComplexFloat* x, const int* incx);
void icamaxsub_(const int* n, const ComplexFloat* x, const int* incx, int* result);
int izamax_(const int* n, const ComplexDouble* x, const int* incx);
void izamaxsub_(const int* n, const ComplexDouble* x, const int* incx, int* result);

int isamin_(const int* n, const float* x, const int* incx);
int idamin_(const int* n, const double* x, const int* incx);
int icamin_(const int* n, const ComplexFloat* x, const int* incx);
int izamin_(const int* n, const ComplexDouble* x, const int* incx);

void srot_(const int* n, float* x, const int* incx, float* y, const int* incy, const float* c, const float* s);
void drot_(const int* n, double* x, const int* incx, double* y, const int* incy, const double* c, const double* s);
void csrot_(const int* n, ComplexFloat* x, const int* incx, ComplexFloat* y, const int* incy, const float* c,
            const float* s);
void zdrot_(const int* n, ComplexDouble* x, const int* incx, ComplexDouble* y, const int* incy, const double* c,
            const double* s);

void srotg_(float* a, float* b, float* c, float* s);
void drotg_(double* a, double* b, double* c, double* s);
void crotg_(ComplexFloat* a, ComplexFloat* b, float* c, ComplexFloat* s);
void zrotg_(ComplexDouble* a, ComplexDouble* b, double* c, ComplexDouble* s);

void srotm_(const int* n, float* x, const int* incx, float* y, const int* incy, const float* param);
void drotm_(const int* n, double* x, const int* incx, double* y, const int* incy, const double* param);

void srotmg_(float* d1, float* d2, float* x1, const float* y1, float* param);
void drotmg_(double* d1, double* d2, double* x1, const double* y1, double* param);

/* ==== Level 2 ==== */

void sgemv_(const char* trans, const int* m, const int* n, const float* alpha, const float* A, const int* lda,
            const float* x, const int* incx, const float* beta, float* y, const int* incy);
void dgemv_(const char* trans, const int* m, const int* n, const double* alpha, const double* A, const int* lda,
            const double* x, const int* incx, const double* beta, double* y, const int* incy);
void cgemv_(const char* trans, const int* m, const int* n, const ComplexFloat* alpha, const ComplexFloat* A,
            const int* lda, const ComplexFloat* x, const int* incx, const ComplexFloat* beta, ComplexFloat* y,
            const int* incy);
void zgemv_(const char* trans, const int* m, const int* n, const ComplexDouble* alpha, const ComplexDouble* A,
            const int* lda, const ComplexDouble* x, const int* incx, const ComplexDouble* beta, ComplexDouble* y,
            const int* incy);

void sgbmv_(const char* trans, const int* m, const int* n, const int* kl, const int* ku, const float* alpha,
            const float* A, const int* lda, const float* x, const int* incx, const float* beta, float* y,
            const int* incy);
void dgbmv_(const char* trans, const int* m, const int* n, const int* kl, const int* ku, const double* alpha,
            const double* A, const int* lda, const double* x, const int* incx, const double* beta, double* y,
            const int* incy);
void cgbmv_(const char* trans, const int* m, const int* n, const int* kl, const int* ku, const ComplexFloat* alpha,
            const ComplexFloat* A, const int* lda, const ComplexFloat* x, const int* incx, const ComplexFloat* beta,
            ComplexFloat* y, const int* incy);
void zgbmv_(const char* trans, const int* m, const int* n, const int* kl, const int* ku, const ComplexDouble* alpha,
            const ComplexDouble* A, const int* lda, const ComplexDouble* x, const int* incx, const ComplexDouble* beta,
            ComplexDouble* y, const int* incy);

void ssymv_(const char* uplo, const int* n, const float* alpha, const float* A, const int* lda, const float* x,
            const int* incx, const float* beta, float* y, const int* incy);
void dsymv_(const char* uplo, const int* n, const double* alpha, const double* A, const int* lda, const double* x,
            const int* incx, const double* beta, double* y, const int* incy);
void chemv_(const char* uplo, const int* n, const ComplexFloat* alpha, const ComplexFloat* A, const int* lda,
            const ComplexFloat* x, const int* incx, const ComplexFloat* beta, ComplexFloat* y, const int* incy);
void zhemv_(const char* uplo, const int* n, const ComplexDouble* alpha, const ComplexDouble* A, const int* lda,
            const ComplexDouble* x, const int* incx, const ComplexDouble* beta, ComplexDouble* y, const int* incy);

void ssbmv_(const char* uplo, const int* n, const int* k, const float* alpha, const float* A, const int* lda,
            const float* x, const int* incx, const float* beta, float* y, const int* incy);
void dsbmv_(const char* uplo, const int* n, const int* k, const double* alpha, const double* A, const int* lda,
            const double* x, const int* incx, const double* beta, double* y, const int* incy);
void chbmv_(const char* uplo, const int* n, const int* k, const ComplexFloat* alpha, const ComplexFloat* A,
            const int* lda, const ComplexFloat* x, const int* incx, const ComplexFloat* beta, ComplexFloat* y,
            const int* incy);
void zhbmv_(const char* uplo, const int* n, const int* k, const ComplexDouble* alpha, const ComplexDouble* A,
            const int* lda, const ComplexDouble* x, const int* incx, const ComplexDouble* beta, ComplexDouble* y,
            const int* incy);

void sspmv_(const char* uplo, const int* n, const float* alpha, const float* AP, const float* x, const int* incx,
            const float* beta, float* y, const int* incy);
void dspmv_(const char* uplo, const int* n, const double* alpha, const double* AP, const double* x, const int* incx,
            const double* beta, double* y, const int* incy);
void chpmv_(const char* uplo, const int* n, const ComplexFloat* alpha, const ComplexFloat* AP, const ComplexFloat* x,
            const int* incx, const ComplexFloat* beta, ComplexFloat* y, const int* incy);
void zhpmv_(const char* uplo, const int* n, const ComplexDouble* alpha, const ComplexDouble* AP, const ComplexDouble* x,
            const int* incx, const ComplexDouble* beta, ComplexDouble* y, const int* incy);

void strmv_(const char* uplo, const char* trans, const char* diag, const int* n, const float* A, const int* lda,
            float* x, const int* incx);
void dtrmv_(const char* uplo, const char* trans, const char* diag, const int* n, const double* A, const int* lda,
            double* x, const int* incx);
void ctrmv_(const char* uplo, const char* trans, const char* diag, const int* n, const ComplexFloat* A, const int* lda,
            ComplexFloat* x, const int* incx);
void ztrmv_(const char* uplo, const char* trans, const char* diag, const int* n, const ComplexDouble* A, const int* lda,
            ComplexDouble* x, const int* incx);
void stbmv_(const char* uplo, const char* trans, const char* diag, const int* n, const int* k, const float* A,
            const int* lda, float* x, const int* incx);
void dtbmv_(const char* uplo, const char* trans, const char* diag, const int* n, const int* k, const double* A,
            const int* lda, double* x, const int* incx);
void ctbmv_(const char* uplo, const char* trans, const char* diag, const int* n, const int* k, const ComplexFloat* A,
            const int* lda, ComplexFloat* x, const int* incx);
void ztbmv_(const char* uplo, const char* trans, const char* diag, const int* n, const int* k, const ComplexDouble* A,
            const int* lda, ComplexDouble* x, const int* incx);
void stpmv_(const char* uplo, const char* trans, const char* diag, const int* n, const float* AP, float* x,
            const int* incx);
void dtpmv_(const char* uplo, const char* trans, const char* diag, const int* n, const double* AP, double* x,
            const int* incx);
void ctpmv_(const char* uplo, const char* trans, const char* diag, const int* n, const ComplexFloat* AP,
            ComplexFloat* x, const int* incx);
void ztpmv_(const char* uplo, const char* trans, const char* diag, const int* n, const ComplexDouble* AP,
            ComplexDouble* x, const int* incx);

void strsv_(const char* uplo, const char* trans, const char* diag, const int* n, const float* A, const int* lda,
            float* x, const int* incx);
void dtrsv_(const char* uplo, const char* trans, const char* diag, const int* n, const double* A, const int* lda,
            double* x, const int* incx);
void ctrsv_(const char* uplo, const char* trans, const char* diag, const int* n, const ComplexFloat* A, const int* lda,
            ComplexFloat* x, const int* incx);
void ztrsv_(const char* uplo, const char* trans, const char* diag, const int* n, const ComplexDouble* A, const int* lda,
            ComplexDouble* x, const int* incx);
void stbsv_(const char* uplo, const char* trans, const char* diag, const int* n, const int* k, const float* A,
            const int* lda, float* x, const int* incx);
void dtbsv_(const char* uplo, const char* trans, const char* diag, const int* n, const int* k, const double* A,
            const int* lda, double* x, const int* incx);
void ctbsv_(const char* uplo, const char* trans, const char* diag, const int* n, const int* k, const ComplexFloat* A,
            const int* lda, ComplexFloat* x, const int* incx);
void ztbsv_(const char* uplo, const char* trans, const char* diag, const int* n, const int* k, const ComplexDouble* A,
            const int* lda, ComplexDouble* x, const int* incx);
void stpsv_(const char* uplo, const char* trans, const char* diag, const int* n, const float* AP, float* x,
            const int* incx);
void dtpsv_(const char* uplo, const char* trans, const char* diag, const int* n, const double* AP, double* x,
            const int* incx);
void ctpsv_(const char* uplo, const char* trans, const char* diag, const int* n, const ComplexFloat* AP,
            ComplexFloat* x, const int* incx);
void ztpsv_(const char* uplo, const char* trans, const char* diag, const int* n, const ComplexDouble* AP,
            ComplexDouble* x, const int* incx);

void sger_(const int* m, const int* n, const float* alpha, const float* x, const int* incx, const float* y,
           const int* incy, float* A, const int* lda);
void dger_(const int* m, const int* n, const double* alpha, const double* x, const int* incx, const double* y,
           const int* incy, double* A, const int* lda);
void cgeru_(const int* m, const int* n, const ComplexFloat* alpha, const ComplexFloat* x, const int* incx,
            const ComplexFloat* y, const int* incy, ComplexFloat* A, const int* lda);
void zgeru_(const int* m, const int* n, const ComplexDouble* alpha, const ComplexDouble* x, const int* incx,
            const ComplexDouble* y, const int* incy, ComplexDouble* A, const int* lda);
void cgerc_(const int* m, const int* n, const ComplexFloat* alpha, const ComplexFloat* x, const int* incx,
            const ComplexFloat* y, const int* incy, ComplexFloat* A, const int* lda);
void zgerc_(const int* m, const int* n, const ComplexDouble* alpha, const ComplexDouble* x, const int* incx,
            const ComplexDouble* y, const int* incy, ComplexDouble* A, const int* lda);

void ssyr_(const char* uplo, const int* n, const float* alpha, const float* x, const int* incx, float* A,
           const int* lda);
void dsyr_(const char* uplo, const int* n, const double* alpha, const double* x, const int* incx, double* A,
           const int* lda);
void cher_(const char* uplo, const int* n, const float* alpha, const ComplexFloat* x, const int* incx, ComplexFloat* A,
           const int* lda);
void zher_(const char* uplo, const int* n, const double* alpha, const ComplexDouble* x, const int* incx,
           ComplexDouble* A, const int* lda);
void sspr_(const char* uplo, const int* n, const float* alpha, const float* x, const int* incx, float* AP);
void dspr_(const char* uplo, const int* n, const double* alpha, const double* x, const int* incx, double* AP);
void chpr_(const char* uplo, const int* n, const float* alpha, const ComplexFloat* x, const int* incx,
           ComplexFloat* AP);
void zhpr_(const char* uplo, const int* n, const double* alpha, const ComplexDouble* x, const int* incx,
           ComplexDouble* AP);

void ssyr2_(const char* uplo, const int* n, const float* alpha, const float* x, const int* incx, const float* y,
            const int* incy, float* A, const int* lda);
void dsyr2_(const char* uplo, const int* n, const double* alpha, const double* x, const int* incx, const double* y,
            const int* incy, double* A, const int* lda);
void cher2_(const char* uplo, const int* n, const ComplexFloat* alpha, const ComplexFloat* x, const int* incx,
            const ComplexFloat* y, const int* incy, ComplexFloat* A, const int* lda);
void zher2_(const char* uplo, const int* n, const ComplexDouble* alpha, const ComplexDouble* x, const int* incx,
            const ComplexDouble* y, const int* incy, ComplexDouble* A, const int* lda);
void sspr2_(const char* uplo, const int* n, const float* alpha, const float* x, const int* incx, const float* y,
            const int* incy, float* AP);
void dspr2_(const char* uplo, const int* n, const double* alpha, const double* x, const int* incx, const double* y,
            const int* incy, double* AP);
void chpr2_(const char* uplo, const int* n, const ComplexFloat* alpha, const ComplexFloat* x, const int* incx,
            const ComplexFloat* y, const int* incy, ComplexFloat* AP);
void zhpr2_(const char* uplo, const int* n, const ComplexDouble* alpha, const ComplexDouble* x, const int* incx,
            const ComplexDouble* y, const int* incy, ComplexDouble* AP);

void sskewsymv_(const char* uplo, const int* n, const float* alpha, const float* A, const int* lda, const float* x,
                const int* incx, const float* beta, float* y, const int* incy);
void dskewsymv_(const char* uplo, const int* n, const double* alpha, const double* A, const int* lda, const double* x,
                const int* incx, const double* beta, double* y, const int* incy);
void sskewsyr2_(const char* uplo, const int* n, const float* alpha, const float* x, const int* incx, const float* y,
                const int* incy, float* A, const int* lda);
void dskewsyr2_(const char* uplo, const int* n, const double* alpha, const double* x, const int* incx, const double* y,
                const int* incy, double* A, const int* lda);

/* ==== Level 3 ==== */

void sgemm_(const char* transa, const char* transb, const int* m, const int* n, const int* k, const float* alpha,
            const float* A, const int* lda, const float* B, const int* ldb, const float* beta, float* C,
            const int* ldc);
void dgemm_(const char* transa, const char* transb, const int* m, const int* n, const int* k, const double* alpha,
            const double* A, const int* lda, const double* B, const int* ldb, const double* beta, double* C,
            const int* ldc);
void cgemm_(const char* transa, const char* transb, const int* m, const int* n, const int* k, const ComplexFloat* alpha,
            const ComplexFloat* A, const int* lda, const ComplexFloat* B, const int* ldb, const ComplexFloat* beta,
            ComplexFloat* C, const int* ldc);
void zgemm_(const char* transa, const char* transb, const int* m, const int* n, const int* k,
            const ComplexDouble* alpha, const ComplexDouble* A, const int* lda, const ComplexDouble* B, const int* ldb,
            const ComplexDouble* beta, ComplexDouble* C, const int* ldc);

void sgemmtr_(const char* uplo, const char* transa, const char* transb, const int* n, const int* k, const float* alpha,
              const float* A, const int* lda, const float* B, const int* ldb, const float* beta, float* C,
              const int* ldc);
void dgemmtr_(const char* uplo, const char* transa, const char* transb, const int* n, const int* k, const double* alpha,
              const double* A, const int* lda, const double* B, const int* ldb, const double* beta, double* C,
              const int* ldc);
void cgemmtr_(const char* uplo, const char* transa, const char* transb, const int* n, const int* k,
              const ComplexFloat* alpha, const ComplexFloat* A, const int* lda, const ComplexFloat* B, const int* ldb,
              const ComplexFloat* beta, ComplexFloat* C, const int* ldc);
void zgemmtr_(const char* uplo, const char* transa, const char* transb, const int* n, const int* k,
              const ComplexDouble* alpha, const ComplexDouble* A, const int* lda, const ComplexDouble* B,
              const int* ldb, const ComplexDouble* beta, ComplexDouble* C, const int* ldc);
void sgemmt_(const char* uplo, const char* transa, const char* transb, const int* n, const int* k, const float* alpha,
             const float* A, const int* lda, const float* B, const int* ldb, const float* beta, float* C,
             const int* ldc);
void dgemmt_(const char* uplo, const char* transa, const char* transb, const int* n, const int* k, const double* alpha,
             const double* A, const int* lda, const double* B, const int* ldb, const double* beta, double* C,
             const int* ldc);
void cgemmt_(const char* uplo, const char* transa, const char* transb, const int* n, const int* k,
             const ComplexFloat* alpha, const ComplexFloat* A, const int* lda, const ComplexFloat* B, const int* ldb,
             const ComplexFloat* beta, ComplexFloat* C, const int* ldc);
void zgemmt_(const char* uplo, const char* transa, const char* transb, const int* n, const int* k,
             const ComplexDouble* alpha, const ComplexDouble* A, const int* lda, const ComplexDouble* B, const int* ldb,
             const ComplexDouble* beta, ComplexDouble* C, const int* ldc);

void ssymm_(const char* side, const char* uplo, const int* m, const int* n, const float* alpha, const float* A,
            const int* lda, const float* B, const int* ldb, const float* beta, float* C, const int* ldc);
void dsymm_(const char* side, const char* uplo, const int* m, const int* n, const double* alpha, const double* A,
            const int* lda, const double* B, const int* ldb, const double* beta, double* C, const int* ldc);
void csymm_(const char* side, const char* uplo, const int* m, const int* n, const ComplexFloat* alpha,
            const ComplexFloat* A, const int* lda, const ComplexFloat* B, const int* ldb, const ComplexFloat* beta,
            ComplexFloat* C, const int* ldc);
void zsymm_(const char* side, const char* uplo, const int* m, const int* n, const ComplexDouble* alpha,
            const ComplexDouble* A, const int* lda, const ComplexDouble* B, const int* ldb, const ComplexDouble* beta,
            ComplexDouble* C, const int* ldc);
void chemm_(const char* side, const char* uplo, const int* m, const int* n, const ComplexFloat* alpha,
            const ComplexFloat* A, const int* lda, const ComplexFloat* B, const int* ldb, const ComplexFloat* beta,
            ComplexFloat* C, const int* ldc);
void zhemm_(const char* side, const char* uplo, const int* m, const int* n, const ComplexDouble* alpha,
            const ComplexDouble* A, const int* lda, const ComplexDouble* B, const int* ldb, const ComplexDouble* beta,
            ComplexDouble* C, const int* ldc);

void ssyrk_(const char* uplo, const char* trans, const int* n, const int* k, const float* alpha, const float* A,
            const int* lda, const float* beta, float* C, const int* ldc);
void dsyrk_(const char* uplo, const char* trans, const int* n, const int* k, const double* alpha, const double* A,
            const int* lda, const double* beta, double* C, const int* ldc);
void csyrk_(const char* uplo, const char* trans, const int* n, const int* k, const ComplexFloat* alpha,
            const ComplexFloat* A, const int* lda, const ComplexFloat* beta, ComplexFloat* C, const int* ldc);
void zsyrk_(const char* uplo, const char* trans, const int* n, const int* k, const ComplexDouble* alpha,
            const ComplexDouble* A, const int* lda, const ComplexDouble* beta, ComplexDouble* C, const int* ldc);

void cherk_(const char* uplo, const char* trans, const int* n, const int* k, const float* alpha, const ComplexFloat* A,
            const int* lda, const float* beta, ComplexFloat* C, const int* ldc);
void zherk_(const char* uplo, const char* trans, const int* n, const int* k, const double* alpha,
            const ComplexDouble* A, const int* lda, const double* beta, ComplexDouble* C, const int* ldc);

void ssyr2k_(const char* uplo, const char* trans, const int* n, const int* k, const float* alpha, const float* A,
             const int* lda, const float* B, const int* ldb, const float* beta, float* C, const int* ldc);
void dsyr2k_(const char* uplo, const char* trans, const int* n, const int* k, const double* alpha, const double* A,
             const int* lda, const double* B, const int* ldb, const double* beta, double* C, const int* ldc);
void csyr2k_(const char* uplo, const char* trans, const int* n, const int* k, const ComplexFloat* alpha,
             const ComplexFloat* A, const int* lda, const ComplexFloat* B, const int* ldb, const ComplexFloat* beta,
             ComplexFloat* C, const int* ldc);
void zsyr2k_(const char* uplo, const char* trans, const int* n, const int* k, const ComplexDouble* alpha,
             const ComplexDouble* A, const int* lda, const ComplexDouble* B, const int* ldb, const ComplexDouble* beta,
             ComplexDouble* C, const int* ldc);

void cher2k_(const char* uplo, const char* trans, const int* n, const int* k, const ComplexFloat* alpha,
             const ComplexFloat* A, const int* lda, const ComplexFloat* B, const int* ldb, const float* beta,
             ComplexFloat* C, const int* ldc);
void zher2k_(const char* uplo, const char* trans, const int* n, const int* k, const ComplexDouble* alpha,
             const ComplexDouble* A, const int* lda, const ComplexDouble* B, const int* ldb, const double* beta,
             ComplexDouble* C, const int* ldc);

void strmm_(const char* side, const char* uplo, const char* trans, const char* diag, const int* m, const int* n,
            const float* alpha, const float* A, const int* lda, float* B, const int* ldb);
void dtrmm_(const char* side, const char* uplo, const char* trans, const char* diag, const int* m, const int* n,
            const double* alpha, const double* A, const int* lda, double* B, const int* ldb);
void ctrmm_(const char* side, const char* uplo, const char* trans, const char* diag, const int* m, const int* n,
            const ComplexFloat* alpha, const ComplexFloat* A, const int* lda, ComplexFloat* B, const int* ldb);
void ztrmm_(const char* side, const char* uplo, const char* trans, const char* diag, const int* m, const int* n,
            const ComplexDouble* alpha, const ComplexDouble* A, const int* lda, ComplexDouble* B, const int* ldb);

void strsm_(const char* side, const char* uplo, const char* trans, const char* diag, const int* m, const int* n,
            const float* alpha, const float* A, const int* lda, float* B, const int* ldb);
void dtrsm_(const char* side, const char* uplo, const char* trans, const char* diag, const int* m, const int* n,
            const double* alpha, const double* A, const int* lda, double* B, const int* ldb);
void ctrsm_(const char* side, const char* uplo, const char* trans, const char* diag, const int* m, const int* n,
            const ComplexFloat* alpha, const ComplexFloat* A, const int* lda, ComplexFloat* B, const int* ldb);
void ztrsm_(const char* side, const char* uplo, const char* trans, const char* diag, const int* m, const int* n,
            const ComplexDouble* alpha, const ComplexDouble* A, const int* lda, ComplexDouble* B, const int* ldb);

void sskewsymm_(const char* side, const char* uplo, const int* m, const int* n, const float* alpha, const float* A,
                const int* lda, const float* B, const int* ldb, const float* beta, float* C, const int* ldc);
void dskewsymm_(const char* side, const char* uplo, const int* m, const int* n, const double* alpha, const double* A,
                const int* lda, const double* B, const int* ldb, const double* beta, double* C, const int* ldc);
void sskewsyr2k_(const char* uplo, const char* trans, const int* n, const int* k, const float* alpha, const float* A,
                 const int* lda, const float* B, const int* ldb, const float* beta, float* C, const int* ldc);
void dskewsyr2k_(const char* uplo, const char* trans, const int* n, const int* k, const double* alpha, const double* A,
                 const int* lda, const double* B, const int* ldb, const double* beta, double* C, const int* ldc);

/* ==== Extensions ==== */

void somatcopy_(const char* layout, const char* trans, const int* rows, const int* cols, const float* alpha,
                const float* A, const int* lda, float* B, const int* ldb);
void domatcopy_(const char* layout, const char* trans, const int* rows, const int* cols, const double* alpha,
                const double* A, const int* lda, double* B, const int* ldb);
void comatcopy_(const char* layout, const char* trans, const int* rows, const int* cols, const ComplexFloat* alpha,
                const ComplexFloat* A, const int* lda, ComplexFloat* B, const int* ldb);
void zomatcopy_(const char* layout, const char* trans, const int* rows, const int* cols, const ComplexDouble* alpha,
                const ComplexDouble* A, const int* lda, ComplexDouble* B, const int* ldb);

void simatcopy_(const char* layout, const char* trans, const int* rows, const int* cols, const float* alpha, float* A,
                const int* lda, const int* ldb);
void dimatcopy_(const char* layout, const char* trans, const int* rows, const int* cols, const double* alpha, double* A,
                const int* lda, const int* ldb);
void cimatcopy_(const char* layout, const char* trans, const int* rows, const int* cols, const ComplexFloat* alpha,
                ComplexFloat* A, const int* lda, const int* ldb);
void zimatcopy_(const char* layout, const char* trans, const int* rows, const int* cols, const ComplexDouble* alpha,
                ComplexDouble* A, const int* lda, const int* ldb);

void sgeadd_(const int* m, const int* n, const float* alpha, const float* A, const int* lda, const float* beta,
             float* C, const int* ldc);
void dgeadd_(const int* m, const int* n, const double* alpha, const double* A, const int* lda, const double* beta,
             double* C, const int* ldc);
void cgeadd_(const int* m, const int* n, const ComplexFloat* alpha, const ComplexFloat* A, const int* lda,
             const ComplexFloat* beta, ComplexFloat* C, const int* ldc);
void zgeadd_(const int* m, const int* n, const ComplexDouble* alpha, const ComplexDouble* A, const int* lda,
             const ComplexDouble* beta, ComplexDouble* C, const int* ldc);

void cgemm3m_(const char* transa, const char* transb, const int* m, const int* n, const int* k,
              const ComplexFloat* alpha, const ComplexFloat* A, const int* lda, const ComplexFloat* B, const int* ldb,
              const ComplexFloat* beta, ComplexFloat* C, const int* ldc);
void zgemm3m_(const char* transa, const char* transb, const int* m, const int* n, const int* k,
              const ComplexDouble* alpha, const ComplexDouble* A, const int* lda, const ComplexDouble* B,
              const int* ldb, const ComplexDouble* beta, ComplexDouble* C, const int* ldc);

#pragma GCC visibility pop
}
