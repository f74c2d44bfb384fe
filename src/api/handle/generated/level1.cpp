// Written by scripts/generate_exports.py from include/myblas/myblas.h. Do not edit.
#include "level1/level1.hpp"
#include "api/handle/serve.hpp"

using namespace myblas;

myblasStatus_t myblasSaxpy(myblasHandle_t handle, int n, const float* alpha, const float* x, int incx, float* y,
                           int incy) {
  return api::serve(__func__, axpy<float>, handle, n, alpha, x, incx, y, incy);
}

myblasStatus_t myblasDaxpy(myblasHandle_t handle, int n, const double* alpha, const double* x, int incx, double* y,
                           int incy) {
  return api::serve(__func__, axpy<double>, handle, n, alpha, x, incx, y, incy);
}

myblasStatus_t myblasCaxpy(myblasHandle_t handle, int n, const myblasComplex* alpha, const myblasComplex* x, int incx,
                           myblasComplex* y, int incy) {
  return api::serve(__func__, axpy<ComplexFloat>, handle, n, alpha, x, incx, y, incy);
}

myblasStatus_t myblasZaxpy(myblasHandle_t handle, int n, const myblasDoubleComplex* alpha, const myblasDoubleComplex* x,
                           int incx, myblasDoubleComplex* y, int incy) {
  return api::serve(__func__, axpy<ComplexDouble>, handle, n, alpha, x, incx, y, incy);
}

myblasStatus_t myblasSaxpy_64(myblasHandle_t handle, int64_t n, const float* alpha, const float* x, int64_t incx,
                              float* y, int64_t incy) {
  return api::serve(__func__, axpy<float>, handle, n, alpha, x, incx, y, incy);
}

myblasStatus_t myblasDaxpy_64(myblasHandle_t handle, int64_t n, const double* alpha, const double* x, int64_t incx,
                              double* y, int64_t incy) {
  return api::serve(__func__, axpy<double>, handle, n, alpha, x, incx, y, incy);
}

myblasStatus_t myblasCaxpy_64(myblasHandle_t handle, int64_t n, const myblasComplex* alpha, const myblasComplex* x,
                              int64_t incx, myblasComplex* y, int64_t incy) {
  return api::serve(__func__, axpy<ComplexFloat>, handle, n, alpha, x, incx, y, incy);
}

myblasStatus_t myblasZaxpy_64(myblasHandle_t handle, int64_t n, const myblasDoubleComplex* alpha,
                              const myblasDoubleComplex* x, int64_t incx, myblasDoubleComplex* y, int64_t incy) {
  return api::serve(__func__, axpy<ComplexDouble>, handle, n, alpha, x, incx, y, incy);
}

myblasStatus_t myblasSaxpby(myblasHandle_t handle, int n, const float* alpha, const float* x, int incx,
                            const float* beta, float* y, int incy) {
  return api::serve(__func__, axpby<float>, handle, n, alpha, x, incx, beta, y, incy);
}

myblasStatus_t myblasDaxpby(myblasHandle_t handle, int n, const double* alpha, const double* x, int incx,
                            const double* beta, double* y, int incy) {
  return api::serve(__func__, axpby<double>, handle, n, alpha, x, incx, beta, y, incy);
}

myblasStatus_t myblasCaxpby(myblasHandle_t handle, int n, const myblasComplex* alpha, const myblasComplex* x, int incx,
                            const myblasComplex* beta, myblasComplex* y, int incy) {
  return api::serve(__func__, axpby<ComplexFloat>, handle, n, alpha, x, incx, beta, y, incy);
}

myblasStatus_t myblasZaxpby(myblasHandle_t handle, int n, const myblasDoubleComplex* alpha,
                            const myblasDoubleComplex* x, int incx, const myblasDoubleComplex* beta,
                            myblasDoubleComplex* y, int incy) {
  return api::serve(__func__, axpby<ComplexDouble>, handle, n, alpha, x, incx, beta, y, incy);
}

myblasStatus_t myblasSaxpby_64(myblasHandle_t handle, int64_t n, const float* alpha, const float* x, int64_t incx,
                               const float* beta, float* y, int64_t incy) {
  return api::serve(__func__, axpby<float>, handle, n, alpha, x, incx, beta, y, incy);
}

myblasStatus_t myblasDaxpby_64(myblasHandle_t handle, int64_t n, const double* alpha, const double* x, int64_t incx,
                               const double* beta, double* y, int64_t incy) {
  return api::serve(__func__, axpby<double>, handle, n, alpha, x, incx, beta, y, incy);
}

myblasStatus_t myblasCaxpby_64(myblasHandle_t handle, int64_t n, const myblasComplex* alpha, const myblasComplex* x,
                               int64_t incx, const myblasComplex* beta, myblasComplex* y, int64_t incy) {
  return api::serve(__func__, axpby<ComplexFloat>, handle, n, alpha, x, incx, beta, y, incy);
}

myblasStatus_t myblasZaxpby_64(myblasHandle_t handle, int64_t n, const myblasDoubleComplex* alpha,
                               const myblasDoubleComplex* x, int64_t incx, const myblasDoubleComplex* beta,
                               myblasDoubleComplex* y, int64_t incy) {
  return api::serve(__func__, axpby<ComplexDouble>, handle, n, alpha, x, incx, beta, y, incy);
}

myblasStatus_t myblasSscal(myblasHandle_t handle, int n, const float* alpha, float* x, int incx) {
  return api::serve(__func__, scal<float, float>, handle, n, alpha, x, incx);
}

myblasStatus_t myblasDscal(myblasHandle_t handle, int n, const double* alpha, double* x, int incx) {
  return api::serve(__func__, scal<double, double>, handle, n, alpha, x, incx);
}

myblasStatus_t myblasCscal(myblasHandle_t handle, int n, const myblasComplex* alpha, myblasComplex* x, int incx) {
  return api::serve(__func__, scal<ComplexFloat, ComplexFloat>, handle, n, alpha, x, incx);
}

myblasStatus_t myblasZscal(myblasHandle_t handle, int n, const myblasDoubleComplex* alpha, myblasDoubleComplex* x,
                           int incx) {
  return api::serve(__func__, scal<ComplexDouble, ComplexDouble>, handle, n, alpha, x, incx);
}

myblasStatus_t myblasCsscal(myblasHandle_t handle, int n, const float* alpha, myblasComplex* x, int incx) {
  return api::serve(__func__, scal<ComplexFloat, float>, handle, n, alpha, x, incx);
}

myblasStatus_t myblasZdscal(myblasHandle_t handle, int n, const double* alpha, myblasDoubleComplex* x, int incx) {
  return api::serve(__func__, scal<ComplexDouble, double>, handle, n, alpha, x, incx);
}

myblasStatus_t myblasSscal_64(myblasHandle_t handle, int64_t n, const float* alpha, float* x, int64_t incx) {
  return api::serve(__func__, scal<float, float>, handle, n, alpha, x, incx);
}

myblasStatus_t myblasDscal_64(myblasHandle_t handle, int64_t n, const double* alpha, double* x, int64_t incx) {
  return api::serve(__func__, scal<double, double>, handle, n, alpha, x, incx);
}

myblasStatus_t myblasCscal_64(myblasHandle_t handle, int64_t n, const myblasComplex* alpha, myblasComplex* x,
                              int64_t incx) {
  return api::serve(__func__, scal<ComplexFloat, ComplexFloat>, handle, n, alpha, x, incx);
}

myblasStatus_t myblasZscal_64(myblasHandle_t handle, int64_t n, const myblasDoubleComplex* alpha,
                              myblasDoubleComplex* x, int64_t incx) {
  return api::serve(__func__, scal<ComplexDouble, ComplexDouble>, handle, n, alpha, x, incx);
}

myblasStatus_t myblasCsscal_64(myblasHandle_t handle, int64_t n, const float* alpha, myblasComplex* x, int64_t incx) {
  return api::serve(__func__, scal<ComplexFloat, float>, handle, n, alpha, x, incx);
}

myblasStatus_t myblasZdscal_64(myblasHandle_t handle, int64_t n, const double* alpha, myblasDoubleComplex* x,
                               int64_t incx) {
  return api::serve(__func__, scal<ComplexDouble, double>, handle, n, alpha, x, incx);
}

myblasStatus_t myblasScopy(myblasHandle_t handle, int n, const float* x, int incx, float* y, int incy) {
  return api::serve(__func__, copy<float>, handle, n, x, incx, y, incy);
}

myblasStatus_t myblasDcopy(myblasHandle_t handle, int n, const double* x, int incx, double* y, int incy) {
  return api::serve(__func__, copy<double>, handle, n, x, incx, y, incy);
}

myblasStatus_t myblasCcopy(myblasHandle_t handle, int n, const myblasComplex* x, int incx, myblasComplex* y, int incy) {
  return api::serve(__func__, copy<ComplexFloat>, handle, n, x, incx, y, incy);
}

myblasStatus_t myblasZcopy(myblasHandle_t handle, int n, const myblasDoubleComplex* x, int incx, myblasDoubleComplex* y,
                           int incy) {
  return api::serve(__func__, copy<ComplexDouble>, handle, n, x, incx, y, incy);
}

myblasStatus_t myblasScopy_64(myblasHandle_t handle, int64_t n, const float* x, int64_t incx, float* y, int64_t incy) {
  return api::serve(__func__, copy<float>, handle, n, x, incx, y, incy);
}

myblasStatus_t myblasDcopy_64(myblasHandle_t handle, int64_t n, const double* x, int64_t incx, double* y,
                              int64_t incy) {
  return api::serve(__func__, copy<double>, handle, n, x, incx, y, incy);
}

myblasStatus_t myblasCcopy_64(myblasHandle_t handle, int64_t n, const myblasComplex* x, int64_t incx, myblasComplex* y,
                              int64_t incy) {
  return api::serve(__func__, copy<ComplexFloat>, handle, n, x, incx, y, incy);
}

myblasStatus_t myblasZcopy_64(myblasHandle_t handle, int64_t n, const myblasDoubleComplex* x, int64_t incx,
                              myblasDoubleComplex* y, int64_t incy) {
  return api::serve(__func__, copy<ComplexDouble>, handle, n, x, incx, y, incy);
}

myblasStatus_t myblasSswap(myblasHandle_t handle, int n, float* x, int incx, float* y, int incy) {
  return api::serve(__func__, swap<float>, handle, n, x, incx, y, incy);
}

myblasStatus_t myblasDswap(myblasHandle_t handle, int n, double* x, int incx, double* y, int incy) {
  return api::serve(__func__, swap<double>, handle, n, x, incx, y, incy);
}

myblasStatus_t myblasCswap(myblasHandle_t handle, int n, myblasComplex* x, int incx, myblasComplex* y, int incy) {
  return api::serve(__func__, swap<ComplexFloat>, handle, n, x, incx, y, incy);
}

myblasStatus_t myblasZswap(myblasHandle_t handle, int n, myblasDoubleComplex* x, int incx, myblasDoubleComplex* y,
                           int incy) {
  return api::serve(__func__, swap<ComplexDouble>, handle, n, x, incx, y, incy);
}

myblasStatus_t myblasSswap_64(myblasHandle_t handle, int64_t n, float* x, int64_t incx, float* y, int64_t incy) {
  return api::serve(__func__, swap<float>, handle, n, x, incx, y, incy);
}

myblasStatus_t myblasDswap_64(myblasHandle_t handle, int64_t n, double* x, int64_t incx, double* y, int64_t incy) {
  return api::serve(__func__, swap<double>, handle, n, x, incx, y, incy);
}

myblasStatus_t myblasCswap_64(myblasHandle_t handle, int64_t n, myblasComplex* x, int64_t incx, myblasComplex* y,
                              int64_t incy) {
  return api::serve(__func__, swap<ComplexFloat>, handle, n, x, incx, y, incy);
}

myblasStatus_t myblasZswap_64(myblasHandle_t handle, int64_t n, myblasDoubleComplex* x, int64_t incx,
                              myblasDoubleComplex* y, int64_t incy) {
  return api::serve(__func__, swap<ComplexDouble>, handle, n, x, incx, y, incy);
}

myblasStatus_t myblasSdot(myblasHandle_t handle, int n, const float* x, int incx, const float* y, int incy,
                          float* result) {
  return api::serve(__func__, dot<float>, handle, n, x, incx, y, incy, result);
}

myblasStatus_t myblasDdot(myblasHandle_t handle, int n, const double* x, int incx, const double* y, int incy,
                          double* result) {
  return api::serve(__func__, dot<double>, handle, n, x, incx, y, incy, result);
}

myblasStatus_t myblasCdotu(myblasHandle_t handle, int n, const myblasComplex* x, int incx, const myblasComplex* y,
                           int incy, myblasComplex* result) {
  return api::serve(__func__, dot<ComplexFloat>, handle, n, x, incx, y, incy, result);
}

myblasStatus_t myblasZdotu(myblasHandle_t handle, int n, const myblasDoubleComplex* x, int incx,
                           const myblasDoubleComplex* y, int incy, myblasDoubleComplex* result) {
  return api::serve(__func__, dot<ComplexDouble>, handle, n, x, incx, y, incy, result);
}

myblasStatus_t myblasCdotc(myblasHandle_t handle, int n, const myblasComplex* x, int incx, const myblasComplex* y,
                           int incy, myblasComplex* result) {
  return api::serve(__func__, dotc<ComplexFloat>, handle, n, x, incx, y, incy, result);
}

myblasStatus_t myblasZdotc(myblasHandle_t handle, int n, const myblasDoubleComplex* x, int incx,
                           const myblasDoubleComplex* y, int incy, myblasDoubleComplex* result) {
  return api::serve(__func__, dotc<ComplexDouble>, handle, n, x, incx, y, incy, result);
}

myblasStatus_t myblasSdot_64(myblasHandle_t handle, int64_t n, const float* x, int64_t incx, const float* y,
                             int64_t incy, float* result) {
  return api::serve(__func__, dot<float>, handle, n, x, incx, y, incy, result);
}

myblasStatus_t myblasDdot_64(myblasHandle_t handle, int64_t n, const double* x, int64_t incx, const double* y,
                             int64_t incy, double* result) {
  return api::serve(__func__, dot<double>, handle, n, x, incx, y, incy, result);
}

myblasStatus_t myblasCdotu_64(myblasHandle_t handle, int64_t n, const myblasComplex* x, int64_t incx,
                              const myblasComplex* y, int64_t incy, myblasComplex* result) {
  return api::serve(__func__, dot<ComplexFloat>, handle, n, x, incx, y, incy, result);
}

myblasStatus_t myblasZdotu_64(myblasHandle_t handle, int64_t n, const myblasDoubleComplex* x, int64_t incx,
                              const myblasDoubleComplex* y, int64_t incy, myblasDoubleComplex* result) {
  return api::serve(__func__, dot<ComplexDouble>, handle, n, x, incx, y, incy, result);
}

myblasStatus_t myblasCdotc_64(myblasHandle_t handle, int64_t n, const myblasComplex* x, int64_t incx,
                              const myblasComplex* y, int64_t incy, myblasComplex* result) {
  return api::serve(__func__, dotc<ComplexFloat>, handle, n, x, incx, y, incy, result);
}

myblasStatus_t myblasZdotc_64(myblasHandle_t handle, int64_t n, const myblasDoubleComplex* x, int64_t incx,
                              const myblasDoubleComplex* y, int64_t incy, myblasDoubleComplex* result) {
  return api::serve(__func__, dotc<ComplexDouble>, handle, n, x, incx, y, incy, result);
}

myblasStatus_t myblasDsdot(myblasHandle_t handle, int n, const float* x, int incx, const float* y, int incy,
                           double* result) {
  return api::serve(__func__, dsdot, handle, n, x, incx, y, incy, result);
}

myblasStatus_t myblasSdsdot(myblasHandle_t handle, int n, const float* sb, const float* x, int incx, const float* y,
                            int incy, float* result) {
  return api::serve(__func__, sdsdot, handle, n, sb, x, incx, y, incy, result);
}

myblasStatus_t myblasDsdot_64(myblasHandle_t handle, int64_t n, const float* x, int64_t incx, const float* y,
                              int64_t incy, double* result) {
  return api::serve(__func__, dsdot, handle, n, x, incx, y, incy, result);
}

myblasStatus_t myblasSdsdot_64(myblasHandle_t handle, int64_t n, const float* sb, const float* x, int64_t incx,
                               const float* y, int64_t incy, float* result) {
  return api::serve(__func__, sdsdot, handle, n, sb, x, incx, y, incy, result);
}

myblasStatus_t myblasSnrm2(myblasHandle_t handle, int n, const float* x, int incx, float* result) {
  return api::serve(__func__, nrm2<float>, handle, n, x, incx, result);
}

myblasStatus_t myblasDnrm2(myblasHandle_t handle, int n, const double* x, int incx, double* result) {
  return api::serve(__func__, nrm2<double>, handle, n, x, incx, result);
}

myblasStatus_t myblasScnrm2(myblasHandle_t handle, int n, const myblasComplex* x, int incx, float* result) {
  return api::serve(__func__, nrm2<ComplexFloat>, handle, n, x, incx, result);
}

myblasStatus_t myblasDznrm2(myblasHandle_t handle, int n, const myblasDoubleComplex* x, int incx, double* result) {
  return api::serve(__func__, nrm2<ComplexDouble>, handle, n, x, incx, result);
}

myblasStatus_t myblasSnrm2_64(myblasHandle_t handle, int64_t n, const float* x, int64_t incx, float* result) {
  return api::serve(__func__, nrm2<float>, handle, n, x, incx, result);
}

myblasStatus_t myblasDnrm2_64(myblasHandle_t handle, int64_t n, const double* x, int64_t incx, double* result) {
  return api::serve(__func__, nrm2<double>, handle, n, x, incx, result);
}

myblasStatus_t myblasScnrm2_64(myblasHandle_t handle, int64_t n, const myblasComplex* x, int64_t incx, float* result) {
  return api::serve(__func__, nrm2<ComplexFloat>, handle, n, x, incx, result);
}

myblasStatus_t myblasDznrm2_64(myblasHandle_t handle, int64_t n, const myblasDoubleComplex* x, int64_t incx,
                               double* result) {
  return api::serve(__func__, nrm2<ComplexDouble>, handle, n, x, incx, result);
}

myblasStatus_t myblasSasum(myblasHandle_t handle, int n, const float* x, int incx, float* result) {
  return api::serve(__func__, asum<float>, handle, n, x, incx, result);
}

myblasStatus_t myblasDasum(myblasHandle_t handle, int n, const double* x, int incx, double* result) {
  return api::serve(__func__, asum<double>, handle, n, x, incx, result);
}

myblasStatus_t myblasScasum(myblasHandle_t handle, int n, const myblasComplex* x, int incx, float* result) {
  return api::serve(__func__, asum<ComplexFloat>, handle, n, x, incx, result);
}

myblasStatus_t myblasDzasum(myblasHandle_t handle, int n, const myblasDoubleComplex* x, int incx, double* result) {
  return api::serve(__func__, asum<ComplexDouble>, handle, n, x, incx, result);
}

myblasStatus_t myblasSasum_64(myblasHandle_t handle, int64_t n, const float* x, int64_t incx, float* result) {
  return api::serve(__func__, asum<float>, handle, n, x, incx, result);
}

myblasStatus_t myblasDasum_64(myblasHandle_t handle, int64_t n, const double* x, int64_t incx, double* result) {
  return api::serve(__func__, asum<double>, handle, n, x, incx, result);
}

myblasStatus_t myblasScasum_64(myblasHandle_t handle, int64_t n, const myblasComplex* x, int64_t incx, float* result) {
  return api::serve(__func__, asum<ComplexFloat>, handle, n, x, incx, result);
}

myblasStatus_t myblasDzasum_64(myblasHandle_t handle, int64_t n, const myblasDoubleComplex* x, int64_t incx,
                               double* result) {
  return api::serve(__func__, asum<ComplexDouble>, handle, n, x, incx, result);
}

myblasStatus_t myblasIsamax(myblasHandle_t handle, int n, const float* x, int incx, int* result) {
  return api::serve(__func__, iamax<float, int>, handle, n, x, incx, result);
}

myblasStatus_t myblasIdamax(myblasHandle_t handle, int n, const double* x, int incx, int* result) {
  return api::serve(__func__, iamax<double, int>, handle, n, x, incx, result);
}

myblasStatus_t myblasIcamax(myblasHandle_t handle, int n, const myblasComplex* x, int incx, int* result) {
  return api::serve(__func__, iamax<ComplexFloat, int>, handle, n, x, incx, result);
}

myblasStatus_t myblasIzamax(myblasHandle_t handle, int n, const myblasDoubleComplex* x, int incx, int* result) {
  return api::serve(__func__, iamax<ComplexDouble, int>, handle, n, x, incx, result);
}

myblasStatus_t myblasIsamin(myblasHandle_t handle, int n, const float* x, int incx, int* result) {
  return api::serve(__func__, iamin<float, int>, handle, n, x, incx, result);
}

myblasStatus_t myblasIdamin(myblasHandle_t handle, int n, const double* x, int incx, int* result) {
  return api::serve(__func__, iamin<double, int>, handle, n, x, incx, result);
}

myblasStatus_t myblasIcamin(myblasHandle_t handle, int n, const myblasComplex* x, int incx, int* result) {
  return api::serve(__func__, iamin<ComplexFloat, int>, handle, n, x, incx, result);
}

myblasStatus_t myblasIzamin(myblasHandle_t handle, int n, const myblasDoubleComplex* x, int incx, int* result) {
  return api::serve(__func__, iamin<ComplexDouble, int>, handle, n, x, incx, result);
}

myblasStatus_t myblasIsamax_64(myblasHandle_t handle, int64_t n, const float* x, int64_t incx, int64_t* result) {
  return api::serve(__func__, iamax<float, Index>, handle, n, x, incx, result);
}

myblasStatus_t myblasIdamax_64(myblasHandle_t handle, int64_t n, const double* x, int64_t incx, int64_t* result) {
  return api::serve(__func__, iamax<double, Index>, handle, n, x, incx, result);
}

myblasStatus_t myblasIcamax_64(myblasHandle_t handle, int64_t n, const myblasComplex* x, int64_t incx,
                               int64_t* result) {
  return api::serve(__func__, iamax<ComplexFloat, Index>, handle, n, x, incx, result);
}

myblasStatus_t myblasIzamax_64(myblasHandle_t handle, int64_t n, const myblasDoubleComplex* x, int64_t incx,
                               int64_t* result) {
  return api::serve(__func__, iamax<ComplexDouble, Index>, handle, n, x, incx, result);
}

myblasStatus_t myblasIsamin_64(myblasHandle_t handle, int64_t n, const float* x, int64_t incx, int64_t* result) {
  return api::serve(__func__, iamin<float, Index>, handle, n, x, incx, result);
}

myblasStatus_t myblasIdamin_64(myblasHandle_t handle, int64_t n, const double* x, int64_t incx, int64_t* result) {
  return api::serve(__func__, iamin<double, Index>, handle, n, x, incx, result);
}

myblasStatus_t myblasIcamin_64(myblasHandle_t handle, int64_t n, const myblasComplex* x, int64_t incx,
                               int64_t* result) {
  return api::serve(__func__, iamin<ComplexFloat, Index>, handle, n, x, incx, result);
}

myblasStatus_t myblasIzamin_64(myblasHandle_t handle, int64_t n, const myblasDoubleComplex* x, int64_t incx,
                               int64_t* result) {
  return api::serve(__func__, iamin<ComplexDouble, Index>, handle, n, x, incx, result);
}

myblasStatus_t myblasSrot(myblasHandle_t handle, int n, float* x, int incx, float* y, int incy, const float* c,
                          const float* s) {
  return api::serve(__func__, rot<float, float>, handle, n, x, incx, y, incy, c, s);
}

myblasStatus_t myblasDrot(myblasHandle_t handle, int n, double* x, int incx, double* y, int incy, const double* c,
                          const double* s) {
  return api::serve(__func__, rot<double, double>, handle, n, x, incx, y, incy, c, s);
}

myblasStatus_t myblasCrot(myblasHandle_t handle, int n, myblasComplex* x, int incx, myblasComplex* y, int incy,
                          const float* c, const myblasComplex* s) {
  return api::serve(__func__, rot<ComplexFloat, ComplexFloat>, handle, n, x, incx, y, incy, c, s);
}

myblasStatus_t myblasZrot(myblasHandle_t handle, int n, myblasDoubleComplex* x, int incx, myblasDoubleComplex* y,
                          int incy, const double* c, const myblasDoubleComplex* s) {
  return api::serve(__func__, rot<ComplexDouble, ComplexDouble>, handle, n, x, incx, y, incy, c, s);
}

myblasStatus_t myblasCsrot(myblasHandle_t handle, int n, myblasComplex* x, int incx, myblasComplex* y, int incy,
                           const float* c, const float* s) {
  return api::serve(__func__, rot<ComplexFloat, float>, handle, n, x, incx, y, incy, c, s);
}

myblasStatus_t myblasZdrot(myblasHandle_t handle, int n, myblasDoubleComplex* x, int incx, myblasDoubleComplex* y,
                           int incy, const double* c, const double* s) {
  return api::serve(__func__, rot<ComplexDouble, double>, handle, n, x, incx, y, incy, c, s);
}

myblasStatus_t myblasSrot_64(myblasHandle_t handle, int64_t n, float* x, int64_t incx, float* y, int64_t incy,
                             const float* c, const float* s) {
  return api::serve(__func__, rot<float, float>, handle, n, x, incx, y, incy, c, s);
}

myblasStatus_t myblasDrot_64(myblasHandle_t handle, int64_t n, double* x, int64_t incx, double* y, int64_t incy,
                             const double* c, const double* s) {
  return api::serve(__func__, rot<double, double>, handle, n, x, incx, y, incy, c, s);
}

myblasStatus_t myblasCrot_64(myblasHandle_t handle, int64_t n, myblasComplex* x, int64_t incx, myblasComplex* y,
                             int64_t incy, const float* c, const myblasComplex* s) {
  return api::serve(__func__, rot<ComplexFloat, ComplexFloat>, handle, n, x, incx, y, incy, c, s);
}

myblasStatus_t myblasZrot_64(myblasHandle_t handle, int64_t n, myblasDoubleComplex* x, int64_t incx,
                             myblasDoubleComplex* y, int64_t incy, const double* c, const myblasDoubleComplex* s) {
  return api::serve(__func__, rot<ComplexDouble, ComplexDouble>, handle, n, x, incx, y, incy, c, s);
}

myblasStatus_t myblasCsrot_64(myblasHandle_t handle, int64_t n, myblasComplex* x, int64_t incx, myblasComplex* y,
                              int64_t incy, const float* c, const float* s) {
  return api::serve(__func__, rot<ComplexFloat, float>, handle, n, x, incx, y, incy, c, s);
}

myblasStatus_t myblasZdrot_64(myblasHandle_t handle, int64_t n, myblasDoubleComplex* x, int64_t incx,
                              myblasDoubleComplex* y, int64_t incy, const double* c, const double* s) {
  return api::serve(__func__, rot<ComplexDouble, double>, handle, n, x, incx, y, incy, c, s);
}

myblasStatus_t myblasSrotg(myblasHandle_t handle, float* a, float* b, float* c, float* s) {
  return api::serve(__func__, rotg<float>, handle, a, b, c, s);
}

myblasStatus_t myblasDrotg(myblasHandle_t handle, double* a, double* b, double* c, double* s) {
  return api::serve(__func__, rotg<double>, handle, a, b, c, s);
}

myblasStatus_t myblasCrotg(myblasHandle_t handle, myblasComplex* a, myblasComplex* b, float* c, myblasComplex* s) {
  return api::serve(__func__, rotg<ComplexFloat>, handle, a, b, c, s);
}

myblasStatus_t myblasZrotg(myblasHandle_t handle, myblasDoubleComplex* a, myblasDoubleComplex* b, double* c,
                           myblasDoubleComplex* s) {
  return api::serve(__func__, rotg<ComplexDouble>, handle, a, b, c, s);
}

myblasStatus_t myblasSrotm(myblasHandle_t handle, int n, float* x, int incx, float* y, int incy, const float* param) {
  return api::serve(__func__, rotm<float>, handle, n, x, incx, y, incy, param);
}

myblasStatus_t myblasDrotm(myblasHandle_t handle, int n, double* x, int incx, double* y, int incy,
                           const double* param) {
  return api::serve(__func__, rotm<double>, handle, n, x, incx, y, incy, param);
}

myblasStatus_t myblasSrotm_64(myblasHandle_t handle, int64_t n, float* x, int64_t incx, float* y, int64_t incy,
                              const float* param) {
  return api::serve(__func__, rotm<float>, handle, n, x, incx, y, incy, param);
}

myblasStatus_t myblasDrotm_64(myblasHandle_t handle, int64_t n, double* x, int64_t incx, double* y, int64_t incy,
                              const double* param) {
  return api::serve(__func__, rotm<double>, handle, n, x, incx, y, incy, param);
}

myblasStatus_t myblasSrotmg(myblasHandle_t handle, float* d1, float* d2, float* x1, const float* y1, float* param) {
  return api::serve(__func__, rotmg<float>, handle, d1, d2, x1, y1, param);
}

myblasStatus_t myblasDrotmg(myblasHandle_t handle, double* d1, double* d2, double* x1, const double* y1,
                            double* param) {
  return api::serve(__func__, rotmg<double>, handle, d1, d2, x1, y1, param);
}

myblasStatus_t myblasAxpyEx(myblasHandle_t handle, int n, const void* alpha, myblasDataType_t alphaType, const void* x,
                            myblasDataType_t xType, int incx, void* y, myblasDataType_t yType, int incy,
                            myblasDataType_t executionType) {
  return api::serve(__func__, axpy_ex, handle, n, alpha, alphaType, x, xType, incx, y, yType, incy, executionType);
}

myblasStatus_t myblasScalEx(myblasHandle_t handle, int n, const void* alpha, myblasDataType_t alphaType, void* x,
                            myblasDataType_t xType, int incx, myblasDataType_t executionType) {
  return api::serve(__func__, scal_ex, handle, n, alpha, alphaType, x, xType, incx, executionType);
}

myblasStatus_t myblasDotEx(myblasHandle_t handle, int n, const void* x, myblasDataType_t xType, int incx, const void* y,
                           myblasDataType_t yType, int incy, void* result, myblasDataType_t resultType,
                           myblasDataType_t executionType) {
  return api::serve(__func__, dot_ex, handle, n, x, xType, incx, y, yType, incy, result, resultType, executionType);
}

myblasStatus_t myblasDotcEx(myblasHandle_t handle, int n, const void* x, myblasDataType_t xType, int incx,
                            const void* y, myblasDataType_t yType, int incy, void* result, myblasDataType_t resultType,
                            myblasDataType_t executionType) {
  return api::serve(__func__, dotc_ex, handle, n, x, xType, incx, y, yType, incy, result, resultType, executionType);
}

myblasStatus_t myblasNrm2Ex(myblasHandle_t handle, int n, const void* x, myblasDataType_t xType, int incx, void* result,
                            myblasDataType_t resultType, myblasDataType_t executionType) {
  return api::serve(__func__, nrm2_ex, handle, n, x, xType, incx, result, resultType, executionType);
}

myblasStatus_t myblasAxpyEx_64(myblasHandle_t handle, int64_t n, const void* alpha, myblasDataType_t alphaType,
                               const void* x, myblasDataType_t xType, int64_t incx, void* y, myblasDataType_t yType,
                               int64_t incy, myblasDataType_t executionType) {
  return api::serve(__func__, axpy_ex, handle, n, alpha, alphaType, x, xType, incx, y, yType, incy, executionType);
}

myblasStatus_t myblasScalEx_64(myblasHandle_t handle, int64_t n, const void* alpha, myblasDataType_t alphaType, void* x,
                               myblasDataType_t xType, int64_t incx, myblasDataType_t executionType) {
  return api::serve(__func__, scal_ex, handle, n, alpha, alphaType, x, xType, incx, executionType);
}

myblasStatus_t myblasDotEx_64(myblasHandle_t handle, int64_t n, const void* x, myblasDataType_t xType, int64_t incx,
                              const void* y, myblasDataType_t yType, int64_t incy, void* result,
                              myblasDataType_t resultType, myblasDataType_t executionType) {
  return api::serve(__func__, dot_ex, handle, n, x, xType, incx, y, yType, incy, result, resultType, executionType);
}

myblasStatus_t myblasDotcEx_64(myblasHandle_t handle, int64_t n, const void* x, myblasDataType_t xType, int64_t incx,
                               const void* y, myblasDataType_t yType, int64_t incy, void* result,
                               myblasDataType_t resultType, myblasDataType_t executionType) {
  return api::serve(__func__, dotc_ex, handle, n, x, xType, incx, y, yType, incy, result, resultType, executionType);
}

myblasStatus_t myblasNrm2Ex_64(myblasHandle_t handle, int64_t n, const void* x, myblasDataType_t xType, int64_t incx,
                               void* result, myblasDataType_t resultType, myblasDataType_t executionType) {
  return api::serve(__func__, nrm2_ex, handle, n, x, xType, incx, result, resultType, executionType);
}

myblasStatus_t myblasCopyEx(myblasHandle_t handle, int n, const void* x, myblasDataType_t xType, int incx, void* y,
                            myblasDataType_t yType, int incy) {
  return api::serve(__func__, copy_ex, handle, n, x, xType, incx, y, yType, incy);
}

myblasStatus_t myblasSwapEx(myblasHandle_t handle, int n, void* x, myblasDataType_t xType, int incx, void* y,
                            myblasDataType_t yType, int incy) {
  return api::serve(__func__, swap_ex, handle, n, x, xType, incx, y, yType, incy);
}

myblasStatus_t myblasAsumEx(myblasHandle_t handle, int n, const void* x, myblasDataType_t xType, int incx, void* result,
                            myblasDataType_t resultType, myblasDataType_t executionType) {
  return api::serve(__func__, asum_ex, handle, n, x, xType, incx, result, resultType, executionType);
}

myblasStatus_t myblasIamaxEx(myblasHandle_t handle, int n, const void* x, myblasDataType_t xType, int incx,
                             int* result) {
  return api::serve(__func__, iamax_ex<int>, handle, n, x, xType, incx, result);
}

myblasStatus_t myblasIaminEx(myblasHandle_t handle, int n, const void* x, myblasDataType_t xType, int incx,
                             int* result) {
  return api::serve(__func__, iamin_ex<int>, handle, n, x, xType, incx, result);
}

myblasStatus_t myblasRotEx(myblasHandle_t handle, int n, void* x, myblasDataType_t xType, int incx, void* y,
                           myblasDataType_t yType, int incy, const void* c, const void* s, myblasDataType_t csType,
                           myblasDataType_t executionType) {
  return api::serve(__func__, rot_ex, handle, n, x, xType, incx, y, yType, incy, c, s, csType, executionType);
}

myblasStatus_t myblasCopyEx_64(myblasHandle_t handle, int64_t n, const void* x, myblasDataType_t xType, int64_t incx,
                               void* y, myblasDataType_t yType, int64_t incy) {
  return api::serve(__func__, copy_ex, handle, n, x, xType, incx, y, yType, incy);
}

myblasStatus_t myblasSwapEx_64(myblasHandle_t handle, int64_t n, void* x, myblasDataType_t xType, int64_t incx, void* y,
                               myblasDataType_t yType, int64_t incy) {
  return api::serve(__func__, swap_ex, handle, n, x, xType, incx, y, yType, incy);
}

myblasStatus_t myblasAsumEx_64(myblasHandle_t handle, int64_t n, const void* x, myblasDataType_t xType, int64_t incx,
                               void* result, myblasDataType_t resultType, myblasDataType_t executionType) {
  return api::serve(__func__, asum_ex, handle, n, x, xType, incx, result, resultType, executionType);
}

myblasStatus_t myblasIamaxEx_64(myblasHandle_t handle, int64_t n, const void* x, myblasDataType_t xType, int64_t incx,
                                int64_t* result) {
  return api::serve(__func__, iamax_ex<Index>, handle, n, x, xType, incx, result);
}

myblasStatus_t myblasIaminEx_64(myblasHandle_t handle, int64_t n, const void* x, myblasDataType_t xType, int64_t incx,
                                int64_t* result) {
  return api::serve(__func__, iamin_ex<Index>, handle, n, x, xType, incx, result);
}

myblasStatus_t myblasRotEx_64(myblasHandle_t handle, int64_t n, void* x, myblasDataType_t xType, int64_t incx, void* y,
                              myblasDataType_t yType, int64_t incy, const void* c, const void* s,
                              myblasDataType_t csType, myblasDataType_t executionType) {
  return api::serve(__func__, rot_ex, handle, n, x, xType, incx, y, yType, incy, c, s, csType, executionType);
}

myblasStatus_t myblasRotmEx(myblasHandle_t handle, int n, void* x, myblasDataType_t xType, int incx, void* y,
                            myblasDataType_t yType, int incy, const void* param, myblasDataType_t paramType,
                            myblasDataType_t executionType) {
  return api::serve(__func__, rotm_ex, handle, n, x, xType, incx, y, yType, incy, param, paramType, executionType);
}

myblasStatus_t myblasRotmEx_64(myblasHandle_t handle, int64_t n, void* x, myblasDataType_t xType, int64_t incx, void* y,
                               myblasDataType_t yType, int64_t incy, const void* param, myblasDataType_t paramType,
                               myblasDataType_t executionType) {
  return api::serve(__func__, rotm_ex, handle, n, x, xType, incx, y, yType, incy, param, paramType, executionType);
}

myblasStatus_t myblasRotgEx(myblasHandle_t handle, void* a, void* b, myblasDataType_t abType, void* c, void* s,
                            myblasDataType_t csType, myblasDataType_t executionType) {
  return api::serve(__func__, rotg_ex, handle, a, b, abType, c, s, csType, executionType);
}

myblasStatus_t myblasRotmgEx(myblasHandle_t handle, void* d1, myblasDataType_t d1Type, void* d2,
                             myblasDataType_t d2Type, void* x1, myblasDataType_t x1Type, const void* y1,
                             myblasDataType_t y1Type, void* param, myblasDataType_t paramType,
                             myblasDataType_t executionType) {
  return api::serve(__func__, rotmg_ex, handle, d1, d1Type, d2, d2Type, x1, x1Type, y1, y1Type, param, paramType,
                    executionType);
}
