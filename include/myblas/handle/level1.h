/* Vectors. Include myblas/myblas.h, which gives the rules that all routines share. */
#ifndef MYBLAS_HANDLE_LEVEL1_H
#define MYBLAS_HANDLE_LEVEL1_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

/* ==== Level 1 ==== */

/* Vectors have n elements, an increment apart; a negative increment walks backwards from the far end, and 0 revisits
 * one element. With n <= 0 a vector is empty. */

/* axpy: y = alpha x + y. */
myblasStatus_t myblasSaxpy(myblasHandle_t handle, int n, const float* alpha, const float* x, int incx, float* y,
                           int incy);
myblasStatus_t myblasDaxpy(myblasHandle_t handle, int n, const double* alpha, const double* x, int incx, double* y,
                           int incy);
myblasStatus_t myblasCaxpy(myblasHandle_t handle, int n, const myblasComplex* alpha, const myblasComplex* x, int incx,
                           myblasComplex* y, int incy);
myblasStatus_t myblasZaxpy(myblasHandle_t handle, int n, const myblasDoubleComplex* alpha, const myblasDoubleComplex* x,
                           int incx, myblasDoubleComplex* y, int incy);
myblasStatus_t myblasSaxpy_64(myblasHandle_t handle, int64_t n, const float* alpha, const float* x, int64_t incx,
                              float* y, int64_t incy);
myblasStatus_t myblasDaxpy_64(myblasHandle_t handle, int64_t n, const double* alpha, const double* x, int64_t incx,
                              double* y, int64_t incy);
myblasStatus_t myblasCaxpy_64(myblasHandle_t handle, int64_t n, const myblasComplex* alpha, const myblasComplex* x,
                              int64_t incx, myblasComplex* y, int64_t incy);
myblasStatus_t myblasZaxpy_64(myblasHandle_t handle, int64_t n, const myblasDoubleComplex* alpha,
                              const myblasDoubleComplex* x, int64_t incx, myblasDoubleComplex* y, int64_t incy);

/* axpby: y = alpha x + beta y. */
myblasStatus_t myblasSaxpby(myblasHandle_t handle, int n, const float* alpha, const float* x, int incx,
                            const float* beta, float* y, int incy);
myblasStatus_t myblasDaxpby(myblasHandle_t handle, int n, const double* alpha, const double* x, int incx,
                            const double* beta, double* y, int incy);
myblasStatus_t myblasCaxpby(myblasHandle_t handle, int n, const myblasComplex* alpha, const myblasComplex* x, int incx,
                            const myblasComplex* beta, myblasComplex* y, int incy);
myblasStatus_t myblasZaxpby(myblasHandle_t handle, int n, const myblasDoubleComplex* alpha,
                            const myblasDoubleComplex* x, int incx, const myblasDoubleComplex* beta,
                            myblasDoubleComplex* y, int incy);
myblasStatus_t myblasSaxpby_64(myblasHandle_t handle, int64_t n, const float* alpha, const float* x, int64_t incx,
                               const float* beta, float* y, int64_t incy);
myblasStatus_t myblasDaxpby_64(myblasHandle_t handle, int64_t n, const double* alpha, const double* x, int64_t incx,
                               const double* beta, double* y, int64_t incy);
myblasStatus_t myblasCaxpby_64(myblasHandle_t handle, int64_t n, const myblasComplex* alpha, const myblasComplex* x,
                               int64_t incx, const myblasComplex* beta, myblasComplex* y, int64_t incy);
myblasStatus_t myblasZaxpby_64(myblasHandle_t handle, int64_t n, const myblasDoubleComplex* alpha,
                               const myblasDoubleComplex* x, int64_t incx, const myblasDoubleComplex* beta,
                               myblasDoubleComplex* y, int64_t incy);

/* scal: x = alpha x. It multiplies even by 0, so a NaN stays. With incx <= 0 it does nothing. */
myblasStatus_t myblasSscal(myblasHandle_t handle, int n, const float* alpha, float* x, int incx);
myblasStatus_t myblasDscal(myblasHandle_t handle, int n, const double* alpha, double* x, int incx);
myblasStatus_t myblasCscal(myblasHandle_t handle, int n, const myblasComplex* alpha, myblasComplex* x, int incx);
myblasStatus_t myblasZscal(myblasHandle_t handle, int n, const myblasDoubleComplex* alpha, myblasDoubleComplex* x,
                           int incx);
myblasStatus_t myblasCsscal(myblasHandle_t handle, int n, const float* alpha, myblasComplex* x, int incx);
myblasStatus_t myblasZdscal(myblasHandle_t handle, int n, const double* alpha, myblasDoubleComplex* x, int incx);
myblasStatus_t myblasSscal_64(myblasHandle_t handle, int64_t n, const float* alpha, float* x, int64_t incx);
myblasStatus_t myblasDscal_64(myblasHandle_t handle, int64_t n, const double* alpha, double* x, int64_t incx);
myblasStatus_t myblasCscal_64(myblasHandle_t handle, int64_t n, const myblasComplex* alpha, myblasComplex* x,
                              int64_t incx);
myblasStatus_t myblasZscal_64(myblasHandle_t handle, int64_t n, const myblasDoubleComplex* alpha,
                              myblasDoubleComplex* x, int64_t incx);
myblasStatus_t myblasCsscal_64(myblasHandle_t handle, int64_t n, const float* alpha, myblasComplex* x, int64_t incx);
myblasStatus_t myblasZdscal_64(myblasHandle_t handle, int64_t n, const double* alpha, myblasDoubleComplex* x,
                               int64_t incx);

/* copy: y = x. */
myblasStatus_t myblasScopy(myblasHandle_t handle, int n, const float* x, int incx, float* y, int incy);
myblasStatus_t myblasDcopy(myblasHandle_t handle, int n, const double* x, int incx, double* y, int incy);
myblasStatus_t myblasCcopy(myblasHandle_t handle, int n, const myblasComplex* x, int incx, myblasComplex* y, int incy);
myblasStatus_t myblasZcopy(myblasHandle_t handle, int n, const myblasDoubleComplex* x, int incx, myblasDoubleComplex* y,
                           int incy);
myblasStatus_t myblasScopy_64(myblasHandle_t handle, int64_t n, const float* x, int64_t incx, float* y, int64_t incy);
myblasStatus_t myblasDcopy_64(myblasHandle_t handle, int64_t n, const double* x, int64_t incx, double* y, int64_t incy);
myblasStatus_t myblasCcopy_64(myblasHandle_t handle, int64_t n, const myblasComplex* x, int64_t incx, myblasComplex* y,
                              int64_t incy);
myblasStatus_t myblasZcopy_64(myblasHandle_t handle, int64_t n, const myblasDoubleComplex* x, int64_t incx,
                              myblasDoubleComplex* y, int64_t incy);

/* swap: exchanges x and y. */
myblasStatus_t myblasSswap(myblasHandle_t handle, int n, float* x, int incx, float* y, int incy);
myblasStatus_t myblasDswap(myblasHandle_t handle, int n, double* x, int incx, double* y, int incy);
myblasStatus_t myblasCswap(myblasHandle_t handle, int n, myblasComplex* x, int incx, myblasComplex* y, int incy);
myblasStatus_t myblasZswap(myblasHandle_t handle, int n, myblasDoubleComplex* x, int incx, myblasDoubleComplex* y,
                           int incy);
myblasStatus_t myblasSswap_64(myblasHandle_t handle, int64_t n, float* x, int64_t incx, float* y, int64_t incy);
myblasStatus_t myblasDswap_64(myblasHandle_t handle, int64_t n, double* x, int64_t incx, double* y, int64_t incy);
myblasStatus_t myblasCswap_64(myblasHandle_t handle, int64_t n, myblasComplex* x, int64_t incx, myblasComplex* y,
                              int64_t incy);
myblasStatus_t myblasZswap_64(myblasHandle_t handle, int64_t n, myblasDoubleComplex* x, int64_t incx,
                              myblasDoubleComplex* y, int64_t incy);

/* dot, dotu: the sum of x[i] y[i]. dotc: the sum of conj(x[i]) y[i]. */
myblasStatus_t myblasSdot(myblasHandle_t handle, int n, const float* x, int incx, const float* y, int incy,
                          float* result);
myblasStatus_t myblasDdot(myblasHandle_t handle, int n, const double* x, int incx, const double* y, int incy,
                          double* result);
myblasStatus_t myblasCdotu(myblasHandle_t handle, int n, const myblasComplex* x, int incx, const myblasComplex* y,
                           int incy, myblasComplex* result);
myblasStatus_t myblasZdotu(myblasHandle_t handle, int n, const myblasDoubleComplex* x, int incx,
                           const myblasDoubleComplex* y, int incy, myblasDoubleComplex* result);
myblasStatus_t myblasCdotc(myblasHandle_t handle, int n, const myblasComplex* x, int incx, const myblasComplex* y,
                           int incy, myblasComplex* result);
myblasStatus_t myblasZdotc(myblasHandle_t handle, int n, const myblasDoubleComplex* x, int incx,
                           const myblasDoubleComplex* y, int incy, myblasDoubleComplex* result);
myblasStatus_t myblasSdot_64(myblasHandle_t handle, int64_t n, const float* x, int64_t incx, const float* y,
                             int64_t incy, float* result);
myblasStatus_t myblasDdot_64(myblasHandle_t handle, int64_t n, const double* x, int64_t incx, const double* y,
                             int64_t incy, double* result);
myblasStatus_t myblasCdotu_64(myblasHandle_t handle, int64_t n, const myblasComplex* x, int64_t incx,
                              const myblasComplex* y, int64_t incy, myblasComplex* result);
myblasStatus_t myblasZdotu_64(myblasHandle_t handle, int64_t n, const myblasDoubleComplex* x, int64_t incx,
                              const myblasDoubleComplex* y, int64_t incy, myblasDoubleComplex* result);
myblasStatus_t myblasCdotc_64(myblasHandle_t handle, int64_t n, const myblasComplex* x, int64_t incx,
                              const myblasComplex* y, int64_t incy, myblasComplex* result);
myblasStatus_t myblasZdotc_64(myblasHandle_t handle, int64_t n, const myblasDoubleComplex* x, int64_t incx,
                              const myblasDoubleComplex* y, int64_t incy, myblasDoubleComplex* result);

/* dsdot and sdsdot: x . y and sb + x . y of single-precision vectors, multiplied and added in double precision. */
myblasStatus_t myblasDsdot(myblasHandle_t handle, int n, const float* x, int incx, const float* y, int incy,
                           double* result);
myblasStatus_t myblasSdsdot(myblasHandle_t handle, int n, const float* sb, const float* x, int incx, const float* y,
                            int incy, float* result);
myblasStatus_t myblasDsdot_64(myblasHandle_t handle, int64_t n, const float* x, int64_t incx, const float* y,
                              int64_t incy, double* result);
myblasStatus_t myblasSdsdot_64(myblasHandle_t handle, int64_t n, const float* sb, const float* x, int64_t incx,
                               const float* y, int64_t incy, float* result);

/* nrm2: the Euclidean norm, with no overflow or underflow on the way. */
myblasStatus_t myblasSnrm2(myblasHandle_t handle, int n, const float* x, int incx, float* result);
myblasStatus_t myblasDnrm2(myblasHandle_t handle, int n, const double* x, int incx, double* result);
myblasStatus_t myblasScnrm2(myblasHandle_t handle, int n, const myblasComplex* x, int incx, float* result);
myblasStatus_t myblasDznrm2(myblasHandle_t handle, int n, const myblasDoubleComplex* x, int incx, double* result);
myblasStatus_t myblasSnrm2_64(myblasHandle_t handle, int64_t n, const float* x, int64_t incx, float* result);
myblasStatus_t myblasDnrm2_64(myblasHandle_t handle, int64_t n, const double* x, int64_t incx, double* result);
myblasStatus_t myblasScnrm2_64(myblasHandle_t handle, int64_t n, const myblasComplex* x, int64_t incx, float* result);
myblasStatus_t myblasDznrm2_64(myblasHandle_t handle, int64_t n, const myblasDoubleComplex* x, int64_t incx,
                               double* result);

/* asum: the sum of |re| + |im|. With incx <= 0 it is 0. */
myblasStatus_t myblasSasum(myblasHandle_t handle, int n, const float* x, int incx, float* result);
myblasStatus_t myblasDasum(myblasHandle_t handle, int n, const double* x, int incx, double* result);
myblasStatus_t myblasScasum(myblasHandle_t handle, int n, const myblasComplex* x, int incx, float* result);
myblasStatus_t myblasDzasum(myblasHandle_t handle, int n, const myblasDoubleComplex* x, int incx, double* result);
myblasStatus_t myblasSasum_64(myblasHandle_t handle, int64_t n, const float* x, int64_t incx, float* result);
myblasStatus_t myblasDasum_64(myblasHandle_t handle, int64_t n, const double* x, int64_t incx, double* result);
myblasStatus_t myblasScasum_64(myblasHandle_t handle, int64_t n, const myblasComplex* x, int64_t incx, float* result);
myblasStatus_t myblasDzasum_64(myblasHandle_t handle, int64_t n, const myblasDoubleComplex* x, int64_t incx,
                               double* result);

/* iamax, iamin: the position, from 1, of the first element whose |re| + |im| is largest or smallest. With n <= 0 or
 * incx <= 0 it is 0. */
myblasStatus_t myblasIsamax(myblasHandle_t handle, int n, const float* x, int incx, int* result);
myblasStatus_t myblasIdamax(myblasHandle_t handle, int n, const double* x, int incx, int* result);
myblasStatus_t myblasIcamax(myblasHandle_t handle, int n, const myblasComplex* x, int incx, int* result);
myblasStatus_t myblasIzamax(myblasHandle_t handle, int n, const myblasDoubleComplex* x, int incx, int* result);
myblasStatus_t myblasIsamin(myblasHandle_t handle, int n, const float* x, int incx, int* result);
myblasStatus_t myblasIdamin(myblasHandle_t handle, int n, const double* x, int incx, int* result);
myblasStatus_t myblasIcamin(myblasHandle_t handle, int n, const myblasComplex* x, int incx, int* result);
myblasStatus_t myblasIzamin(myblasHandle_t handle, int n, const myblasDoubleComplex* x, int incx, int* result);
myblasStatus_t myblasIsamax_64(myblasHandle_t handle, int64_t n, const float* x, int64_t incx, int64_t* result);
myblasStatus_t myblasIdamax_64(myblasHandle_t handle, int64_t n, const double* x, int64_t incx, int64_t* result);
myblasStatus_t myblasIcamax_64(myblasHandle_t handle, int64_t n, const myblasComplex* x, int64_t incx, int64_t* result);
myblasStatus_t myblasIzamax_64(myblasHandle_t handle, int64_t n, const myblasDoubleComplex* x, int64_t incx,
                               int64_t* result);
myblasStatus_t myblasIsamin_64(myblasHandle_t handle, int64_t n, const float* x, int64_t incx, int64_t* result);
myblasStatus_t myblasIdamin_64(myblasHandle_t handle, int64_t n, const double* x, int64_t incx, int64_t* result);
myblasStatus_t myblasIcamin_64(myblasHandle_t handle, int64_t n, const myblasComplex* x, int64_t incx, int64_t* result);
myblasStatus_t myblasIzamin_64(myblasHandle_t handle, int64_t n, const myblasDoubleComplex* x, int64_t incx,
                               int64_t* result);

/* rot: (x, y) = (c x + s y, c y - conj(s) x). */
myblasStatus_t myblasSrot(myblasHandle_t handle, int n, float* x, int incx, float* y, int incy, const float* c,
                          const float* s);
myblasStatus_t myblasDrot(myblasHandle_t handle, int n, double* x, int incx, double* y, int incy, const double* c,
                          const double* s);
myblasStatus_t myblasCrot(myblasHandle_t handle, int n, myblasComplex* x, int incx, myblasComplex* y, int incy,
                          const float* c, const myblasComplex* s);
myblasStatus_t myblasZrot(myblasHandle_t handle, int n, myblasDoubleComplex* x, int incx, myblasDoubleComplex* y,
                          int incy, const double* c, const myblasDoubleComplex* s);
myblasStatus_t myblasCsrot(myblasHandle_t handle, int n, myblasComplex* x, int incx, myblasComplex* y, int incy,
                           const float* c, const float* s);
myblasStatus_t myblasZdrot(myblasHandle_t handle, int n, myblasDoubleComplex* x, int incx, myblasDoubleComplex* y,
                           int incy, const double* c, const double* s);
myblasStatus_t myblasSrot_64(myblasHandle_t handle, int64_t n, float* x, int64_t incx, float* y, int64_t incy,
                             const float* c, const float* s);
myblasStatus_t myblasDrot_64(myblasHandle_t handle, int64_t n, double* x, int64_t incx, double* y, int64_t incy,
                             const double* c, const double* s);
myblasStatus_t myblasCrot_64(myblasHandle_t handle, int64_t n, myblasComplex* x, int64_t incx, myblasComplex* y,
                             int64_t incy, const float* c, const myblasComplex* s);
myblasStatus_t myblasZrot_64(myblasHandle_t handle, int64_t n, myblasDoubleComplex* x, int64_t incx,
                             myblasDoubleComplex* y, int64_t incy, const double* c, const myblasDoubleComplex* s);
myblasStatus_t myblasCsrot_64(myblasHandle_t handle, int64_t n, myblasComplex* x, int64_t incx, myblasComplex* y,
                              int64_t incy, const float* c, const float* s);
myblasStatus_t myblasZdrot_64(myblasHandle_t handle, int64_t n, myblasDoubleComplex* x, int64_t incx,
                              myblasDoubleComplex* y, int64_t incy, const double* c, const double* s);

/* rotg: the c and s of the rotation that turns (a, b) into (r, 0). r replaces a, and a real b is replaced by one number
 * that encodes the rotation. */
myblasStatus_t myblasSrotg(myblasHandle_t handle, float* a, float* b, float* c, float* s);
myblasStatus_t myblasDrotg(myblasHandle_t handle, double* a, double* b, double* c, double* s);
myblasStatus_t myblasCrotg(myblasHandle_t handle, myblasComplex* a, myblasComplex* b, float* c, myblasComplex* s);
myblasStatus_t myblasZrotg(myblasHandle_t handle, myblasDoubleComplex* a, myblasDoubleComplex* b, double* c,
                           myblasDoubleComplex* s);

/* rotm: applies the modified Givens rotation param = (flag, h11, h21, h12, h22) to x and y. param is a scalar for the
 * pointer mode. */
myblasStatus_t myblasSrotm(myblasHandle_t handle, int n, float* x, int incx, float* y, int incy, const float* param);
myblasStatus_t myblasDrotm(myblasHandle_t handle, int n, double* x, int incx, double* y, int incy, const double* param);
myblasStatus_t myblasSrotm_64(myblasHandle_t handle, int64_t n, float* x, int64_t incx, float* y, int64_t incy,
                              const float* param);
myblasStatus_t myblasDrotm_64(myblasHandle_t handle, int64_t n, double* x, int64_t incx, double* y, int64_t incy,
                              const double* param);

/* rotmg: the param that zeroes the second element of (sqrt(d1) x1, sqrt(d2) y1). It updates d1, d2 and x1. */
myblasStatus_t myblasSrotmg(myblasHandle_t handle, float* d1, float* d2, float* x1, const float* y1, float* param);
myblasStatus_t myblasDrotmg(myblasHandle_t handle, double* d1, double* d2, double* x1, const double* y1, double* param);

/* The forms whose types are arguments. Besides the four BLAS types they take FP16 and BF16 vectors, which are worked on
 * in FP32. Any other combination gives MYBLAS_STATUS_NOT_SUPPORTED. */
myblasStatus_t myblasAxpyEx(myblasHandle_t handle, int n, const void* alpha, myblasDataType_t alphaType, const void* x,
                            myblasDataType_t xType, int incx, void* y, myblasDataType_t yType, int incy,
                            myblasDataType_t executionType);
myblasStatus_t myblasScalEx(myblasHandle_t handle, int n, const void* alpha, myblasDataType_t alphaType, void* x,
                            myblasDataType_t xType, int incx, myblasDataType_t executionType);
myblasStatus_t myblasDotEx(myblasHandle_t handle, int n, const void* x, myblasDataType_t xType, int incx, const void* y,
                           myblasDataType_t yType, int incy, void* result, myblasDataType_t resultType,
                           myblasDataType_t executionType);
myblasStatus_t myblasDotcEx(myblasHandle_t handle, int n, const void* x, myblasDataType_t xType, int incx,
                            const void* y, myblasDataType_t yType, int incy, void* result, myblasDataType_t resultType,
                            myblasDataType_t executionType);
myblasStatus_t myblasNrm2Ex(myblasHandle_t handle, int n, const void* x, myblasDataType_t xType, int incx, void* result,
                            myblasDataType_t resultType, myblasDataType_t executionType);
myblasStatus_t myblasAxpyEx_64(myblasHandle_t handle, int64_t n, const void* alpha, myblasDataType_t alphaType,
                               const void* x, myblasDataType_t xType, int64_t incx, void* y, myblasDataType_t yType,
                               int64_t incy, myblasDataType_t executionType);
myblasStatus_t myblasScalEx_64(myblasHandle_t handle, int64_t n, const void* alpha, myblasDataType_t alphaType, void* x,
                               myblasDataType_t xType, int64_t incx, myblasDataType_t executionType);
myblasStatus_t myblasDotEx_64(myblasHandle_t handle, int64_t n, const void* x, myblasDataType_t xType, int64_t incx,
                              const void* y, myblasDataType_t yType, int64_t incy, void* result,
                              myblasDataType_t resultType, myblasDataType_t executionType);
myblasStatus_t myblasDotcEx_64(myblasHandle_t handle, int64_t n, const void* x, myblasDataType_t xType, int64_t incx,
                               const void* y, myblasDataType_t yType, int64_t incy, void* result,
                               myblasDataType_t resultType, myblasDataType_t executionType);
myblasStatus_t myblasNrm2Ex_64(myblasHandle_t handle, int64_t n, const void* x, myblasDataType_t xType, int64_t incx,
                               void* result, myblasDataType_t resultType, myblasDataType_t executionType);

/* More of them. x and y have one type. c and s have its real type, or for complex vectors that or x's own; c is always
 * real. */
myblasStatus_t myblasCopyEx(myblasHandle_t handle, int n, const void* x, myblasDataType_t xType, int incx, void* y,
                            myblasDataType_t yType, int incy);
myblasStatus_t myblasSwapEx(myblasHandle_t handle, int n, void* x, myblasDataType_t xType, int incx, void* y,
                            myblasDataType_t yType, int incy);
myblasStatus_t myblasAsumEx(myblasHandle_t handle, int n, const void* x, myblasDataType_t xType, int incx, void* result,
                            myblasDataType_t resultType, myblasDataType_t executionType);
myblasStatus_t myblasIamaxEx(myblasHandle_t handle, int n, const void* x, myblasDataType_t xType, int incx,
                             int* result);
myblasStatus_t myblasIaminEx(myblasHandle_t handle, int n, const void* x, myblasDataType_t xType, int incx,
                             int* result);
myblasStatus_t myblasRotEx(myblasHandle_t handle, int n, void* x, myblasDataType_t xType, int incx, void* y,
                           myblasDataType_t yType, int incy, const void* c, const void* s, myblasDataType_t csType,
                           myblasDataType_t executionType);
myblasStatus_t myblasCopyEx_64(myblasHandle_t handle, int64_t n, const void* x, myblasDataType_t xType, int64_t incx,
                               void* y, myblasDataType_t yType, int64_t incy);
myblasStatus_t myblasSwapEx_64(myblasHandle_t handle, int64_t n, void* x, myblasDataType_t xType, int64_t incx, void* y,
                               myblasDataType_t yType, int64_t incy);
myblasStatus_t myblasAsumEx_64(myblasHandle_t handle, int64_t n, const void* x, myblasDataType_t xType, int64_t incx,
                               void* result, myblasDataType_t resultType, myblasDataType_t executionType);
myblasStatus_t myblasIamaxEx_64(myblasHandle_t handle, int64_t n, const void* x, myblasDataType_t xType, int64_t incx,
                                int64_t* result);
myblasStatus_t myblasIaminEx_64(myblasHandle_t handle, int64_t n, const void* x, myblasDataType_t xType, int64_t incx,
                                int64_t* result);
myblasStatus_t myblasRotEx_64(myblasHandle_t handle, int64_t n, void* x, myblasDataType_t xType, int64_t incx, void* y,
                              myblasDataType_t yType, int64_t incy, const void* c, const void* s,
                              myblasDataType_t csType, myblasDataType_t executionType);

/* These take only the types of their typed forms, the same for every argument. */
myblasStatus_t myblasRotmEx(myblasHandle_t handle, int n, void* x, myblasDataType_t xType, int incx, void* y,
                            myblasDataType_t yType, int incy, const void* param, myblasDataType_t paramType,
                            myblasDataType_t executionType);
myblasStatus_t myblasRotmEx_64(myblasHandle_t handle, int64_t n, void* x, myblasDataType_t xType, int64_t incx, void* y,
                               myblasDataType_t yType, int64_t incy, const void* param, myblasDataType_t paramType,
                               myblasDataType_t executionType);
myblasStatus_t myblasRotgEx(myblasHandle_t handle, void* a, void* b, myblasDataType_t abType, void* c, void* s,
                            myblasDataType_t csType, myblasDataType_t executionType);
myblasStatus_t myblasRotmgEx(myblasHandle_t handle, void* d1, myblasDataType_t d1Type, void* d2,
                             myblasDataType_t d2Type, void* x1, myblasDataType_t x1Type, const void* y1,
                             myblasDataType_t y1Type, void* param, myblasDataType_t paramType,
                             myblasDataType_t executionType);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif /* MYBLAS_HANDLE_LEVEL1_H */
