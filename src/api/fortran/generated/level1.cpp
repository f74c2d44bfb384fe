// Written by scripts/generate_exports.py from src/api/fortran/fortran.hpp. Do not edit.
#include "level1/level1.hpp"
#include "api/fortran/serve.hpp"

using namespace myblas;

void saxpy_(const int* n, const float* alpha, const float* x, const int* incx, float* y, const int* incy) {
  fortran::serve(__func__, axpy<float>, n, alpha, x, incx, y, incy);
}

void daxpy_(const int* n, const double* alpha, const double* x, const int* incx, double* y, const int* incy) {
  fortran::serve(__func__, axpy<double>, n, alpha, x, incx, y, incy);
}

void caxpy_(const int* n, const ComplexFloat* alpha, const ComplexFloat* x, const int* incx, ComplexFloat* y,
            const int* incy) {
  fortran::serve(__func__, axpy<ComplexFloat>, n, alpha, x, incx, y, incy);
}

void zaxpy_(const int* n, const ComplexDouble* alpha, const ComplexDouble* x, const int* incx, ComplexDouble* y,
            const int* incy) {
  fortran::serve(__func__, axpy<ComplexDouble>, n, alpha, x, incx, y, incy);
}

void saxpby_(const int* n, const float* alpha, const float* x, const int* incx, const float* beta, float* y,
             const int* incy) {
  fortran::serve(__func__, axpby<float>, n, alpha, x, incx, beta, y, incy);
}

void daxpby_(const int* n, const double* alpha, const double* x, const int* incx, const double* beta, double* y,
             const int* incy) {
  fortran::serve(__func__, axpby<double>, n, alpha, x, incx, beta, y, incy);
}

void caxpby_(const int* n, const ComplexFloat* alpha, const ComplexFloat* x, const int* incx, const ComplexFloat* beta,
             ComplexFloat* y, const int* incy) {
  fortran::serve(__func__, axpby<ComplexFloat>, n, alpha, x, incx, beta, y, incy);
}

void zaxpby_(const int* n, const ComplexDouble* alpha, const ComplexDouble* x, const int* incx,
             const ComplexDouble* beta, ComplexDouble* y, const int* incy) {
  fortran::serve(__func__, axpby<ComplexDouble>, n, alpha, x, incx, beta, y, incy);
}

void sscal_(const int* n, const float* alpha, float* x, const int* incx) {
  fortran::serve(__func__, scal<float, float>, n, alpha, x, incx);
}

void dscal_(const int* n, const double* alpha, double* x, const int* incx) {
  fortran::serve(__func__, scal<double, double>, n, alpha, x, incx);
}

void cscal_(const int* n, const ComplexFloat* alpha, ComplexFloat* x, const int* incx) {
  fortran::serve(__func__, scal<ComplexFloat, ComplexFloat>, n, alpha, x, incx);
}

void zscal_(const int* n, const ComplexDouble* alpha, ComplexDouble* x, const int* incx) {
  fortran::serve(__func__, scal<ComplexDouble, ComplexDouble>, n, alpha, x, incx);
}

void csscal_(const int* n, const float* alpha, ComplexFloat* x, const int* incx) {
  fortran::serve(__func__, scal<ComplexFloat, float>, n, alpha, x, incx);
}

void zdscal_(const int* n, const double* alpha, ComplexDouble* x, const int* incx) {
  fortran::serve(__func__, scal<ComplexDouble, double>, n, alpha, x, incx);
}

void scopy_(const int* n, const float* x, const int* incx, float* y, const int* incy) {
  fortran::serve(__func__, copy<float>, n, x, incx, y, incy);
}

void dcopy_(const int* n, const double* x, const int* incx, double* y, const int* incy) {
  fortran::serve(__func__, copy<double>, n, x, incx, y, incy);
}

void ccopy_(const int* n, const ComplexFloat* x, const int* incx, ComplexFloat* y, const int* incy) {
  fortran::serve(__func__, copy<ComplexFloat>, n, x, incx, y, incy);
}

void zcopy_(const int* n, const ComplexDouble* x, const int* incx, ComplexDouble* y, const int* incy) {
  fortran::serve(__func__, copy<ComplexDouble>, n, x, incx, y, incy);
}

void sswap_(const int* n, float* x, const int* incx, float* y, const int* incy) {
  fortran::serve(__func__, swap<float>, n, x, incx, y, incy);
}

void dswap_(const int* n, double* x, const int* incx, double* y, const int* incy) {
  fortran::serve(__func__, swap<double>, n, x, incx, y, incy);
}

void cswap_(const int* n, ComplexFloat* x, const int* incx, ComplexFloat* y, const int* incy) {
  fortran::serve(__func__, swap<ComplexFloat>, n, x, incx, y, incy);
}

void zswap_(const int* n, ComplexDouble* x, const int* incx, ComplexDouble* y, const int* incy) {
  fortran::serve(__func__, swap<ComplexDouble>, n, x, incx, y, incy);
}

float sdot_(const int* n, const float* x, const int* incx, const float* y, const int* incy) {
  return fortran::answer<float>(__func__, dot<float>, n, x, incx, y, incy);
}

void sdotsub_(const int* n, const float* x, const int* incx, const float* y, const int* incy, float* result) {
  fortran::serve(__func__, dot<float>, n, x, incx, y, incy, result);
}

double ddot_(const int* n, const double* x, const int* incx, const double* y, const int* incy) {
  return fortran::answer<double>(__func__, dot<double>, n, x, incx, y, incy);
}

void ddotsub_(const int* n, const double* x, const int* incx, const double* y, const int* incy, double* result) {
  fortran::serve(__func__, dot<double>, n, x, incx, y, incy, result);
}

FortranComplex cdotu_(const int* n, const ComplexFloat* x, const int* incx, const ComplexFloat* y, const int* incy) {
  return fortran::answer<FortranComplex>(__func__, dot<ComplexFloat>, n, x, incx, y, incy);
}

void cdotusub_(const int* n, const ComplexFloat* x, const int* incx, const ComplexFloat* y, const int* incy,
               ComplexFloat* result) {
  fortran::serve(__func__, dot<ComplexFloat>, n, x, incx, y, incy, result);
}

FortranDoubleComplex zdotu_(const int* n, const ComplexDouble* x, const int* incx, const ComplexDouble* y,
                            const int* incy) {
  return fortran::answer<FortranDoubleComplex>(__func__, dot<ComplexDouble>, n, x, incx, y, incy);
}

void zdotusub_(const int* n, const ComplexDouble* x, const int* incx, const ComplexDouble* y, const int* incy,
               ComplexDouble* result) {
  fortran::serve(__func__, dot<ComplexDouble>, n, x, incx, y, incy, result);
}

FortranComplex cdotc_(const int* n, const ComplexFloat* x, const int* incx, const ComplexFloat* y, const int* incy) {
  return fortran::answer<FortranComplex>(__func__, dotc<ComplexFloat>, n, x, incx, y, incy);
}

void cdotcsub_(const int* n, const ComplexFloat* x, const int* incx, const ComplexFloat* y, const int* incy,
               ComplexFloat* result) {
  fortran::serve(__func__, dotc<ComplexFloat>, n, x, incx, y, incy, result);
}

FortranDoubleComplex zdotc_(const int* n, const ComplexDouble* x, const int* incx, const ComplexDouble* y,
                            const int* incy) {
  return fortran::answer<FortranDoubleComplex>(__func__, dotc<ComplexDouble>, n, x, incx, y, incy);
}

void zdotcsub_(const int* n, const ComplexDouble* x, const int* incx, const ComplexDouble* y, const int* incy,
               ComplexDouble* result) {
  fortran::serve(__func__, dotc<ComplexDouble>, n, x, incx, y, incy, result);
}

double dsdot_(const int* n, const float* x, const int* incx, const float* y, const int* incy) {
  return fortran::answer<double>(__func__, dsdot, n, x, incx, y, incy);
}

void dsdotsub_(const int* n, const float* x, const int* incx, const float* y, const int* incy, double* result) {
  fortran::serve(__func__, dsdot, n, x, incx, y, incy, result);
}

float sdsdot_(const int* n, const float* sb, const float* x, const int* incx, const float* y, const int* incy) {
  return fortran::answer<float>(__func__, sdsdot, n, sb, x, incx, y, incy);
}

void sdsdotsub_(const int* n, const float* sb, const float* x, const int* incx, const float* y, const int* incy,
                float* result) {
  fortran::serve(__func__, sdsdot, n, sb, x, incx, y, incy, result);
}

float snrm2_(const int* n, const float* x, const int* incx) {
  return fortran::answer<float>(__func__, nrm2<float>, n, x, incx);
}

void snrm2sub_(const int* n, const float* x, const int* incx, float* result) {
  fortran::serve(__func__, nrm2<float>, n, x, incx, result);
}

double dnrm2_(const int* n, const double* x, const int* incx) {
  return fortran::answer<double>(__func__, nrm2<double>, n, x, incx);
}

void dnrm2sub_(const int* n, const double* x, const int* incx, double* result) {
  fortran::serve(__func__, nrm2<double>, n, x, incx, result);
}

float scnrm2_(const int* n, const ComplexFloat* x, const int* incx) {
  return fortran::answer<float>(__func__, nrm2<ComplexFloat>, n, x, incx);
}

void scnrm2sub_(const int* n, const ComplexFloat* x, const int* incx, float* result) {
  fortran::serve(__func__, nrm2<ComplexFloat>, n, x, incx, result);
}

double dznrm2_(const int* n, const ComplexDouble* x, const int* incx) {
  return fortran::answer<double>(__func__, nrm2<ComplexDouble>, n, x, incx);
}

void dznrm2sub_(const int* n, const ComplexDouble* x, const int* incx, double* result) {
  fortran::serve(__func__, nrm2<ComplexDouble>, n, x, incx, result);
}

float sasum_(const int* n, const float* x, const int* incx) {
  return fortran::answer<float>(__func__, asum<float>, n, x, incx);
}

void sasumsub_(const int* n, const float* x, const int* incx, float* result) {
  fortran::serve(__func__, asum<float>, n, x, incx, result);
}

double dasum_(const int* n, const double* x, const int* incx) {
  return fortran::answer<double>(__func__, asum<double>, n, x, incx);
}

void dasumsub_(const int* n, const double* x, const int* incx, double* result) {
  fortran::serve(__func__, asum<double>, n, x, incx, result);
}

float scasum_(const int* n, const ComplexFloat* x, const int* incx) {
  return fortran::answer<float>(__func__, asum<ComplexFloat>, n, x, incx);
}

void scasumsub_(const int* n, const ComplexFloat* x, const int* incx, float* result) {
  fortran::serve(__func__, asum<ComplexFloat>, n, x, incx, result);
}

double dzasum_(const int* n, const ComplexDouble* x, const int* incx) {
  return fortran::answer<double>(__func__, asum<ComplexDouble>, n, x, incx);
}

void dzasumsub_(const int* n, const ComplexDouble* x, const int* incx, double* result) {
  fortran::serve(__func__, asum<ComplexDouble>, n, x, incx, result);
}

int isamax_(const int* n, const float* x, const int* incx) {
  return fortran::answer<int>(__func__, iamax<float, int>, n, x, incx);
}

void isamaxsub_(const int* n, const float* x, const int* incx, int* result) {
  fortran::serve(__func__, iamax<float, int>, n, x, incx, result);
}

int idamax_(const int* n, const double* x, const int* incx) {
  return fortran::answer<int>(__func__, iamax<double, int>, n, x, incx);
}

void idamaxsub_(const int* n, const double* x, const int* incx, int* result) {
  fortran::serve(__func__, iamax<double, int>, n, x, incx, result);
}

int icamax_(const int* n, const ComplexFloat* x, const int* incx) {
  return fortran::answer<int>(__func__, iamax<ComplexFloat, int>, n, x, incx);
}

void icamaxsub_(const int* n, const ComplexFloat* x, const int* incx, int* result) {
  fortran::serve(__func__, iamax<ComplexFloat, int>, n, x, incx, result);
}

int izamax_(const int* n, const ComplexDouble* x, const int* incx) {
  return fortran::answer<int>(__func__, iamax<ComplexDouble, int>, n, x, incx);
}

void izamaxsub_(const int* n, const ComplexDouble* x, const int* incx, int* result) {
  fortran::serve(__func__, iamax<ComplexDouble, int>, n, x, incx, result);
}

int isamin_(const int* n, const float* x, const int* incx) {
  return fortran::answer<int>(__func__, iamin<float, int>, n, x, incx);
}

int idamin_(const int* n, const double* x, const int* incx) {
  return fortran::answer<int>(__func__, iamin<double, int>, n, x, incx);
}

int icamin_(const int* n, const ComplexFloat* x, const int* incx) {
  return fortran::answer<int>(__func__, iamin<ComplexFloat, int>, n, x, incx);
}

int izamin_(const int* n, const ComplexDouble* x, const int* incx) {
  return fortran::answer<int>(__func__, iamin<ComplexDouble, int>, n, x, incx);
}

void srot_(const int* n, float* x, const int* incx, float* y, const int* incy, const float* c, const float* s) {
  fortran::serve(__func__, rot<float, float>, n, x, incx, y, incy, c, s);
}

void drot_(const int* n, double* x, const int* incx, double* y, const int* incy, const double* c, const double* s) {
  fortran::serve(__func__, rot<double, double>, n, x, incx, y, incy, c, s);
}

void csrot_(const int* n, ComplexFloat* x, const int* incx, ComplexFloat* y, const int* incy, const float* c,
            const float* s) {
  fortran::serve(__func__, rot<ComplexFloat, float>, n, x, incx, y, incy, c, s);
}

void zdrot_(const int* n, ComplexDouble* x, const int* incx, ComplexDouble* y, const int* incy, const double* c,
            const double* s) {
  fortran::serve(__func__, rot<ComplexDouble, double>, n, x, incx, y, incy, c, s);
}

void srotg_(float* a, float* b, float* c, float* s) { fortran::serve(__func__, rotg<float>, a, b, c, s); }

void drotg_(double* a, double* b, double* c, double* s) { fortran::serve(__func__, rotg<double>, a, b, c, s); }

void crotg_(ComplexFloat* a, ComplexFloat* b, float* c, ComplexFloat* s) {
  fortran::serve(__func__, rotg<ComplexFloat>, a, b, c, s);
}

void zrotg_(ComplexDouble* a, ComplexDouble* b, double* c, ComplexDouble* s) {
  fortran::serve(__func__, rotg<ComplexDouble>, a, b, c, s);
}

void srotm_(const int* n, float* x, const int* incx, float* y, const int* incy, const float* param) {
  fortran::serve(__func__, rotm<float>, n, x, incx, y, incy, param);
}

void drotm_(const int* n, double* x, const int* incx, double* y, const int* incy, const double* param) {
  fortran::serve(__func__, rotm<double>, n, x, incx, y, incy, param);
}

void srotmg_(float* d1, float* d2, float* x1, const float* y1, float* param) {
  fortran::serve(__func__, rotmg<float>, d1, d2, x1, y1, param);
}

void drotmg_(double* d1, double* d2, double* x1, const double* y1, double* param) {
  fortran::serve(__func__, rotmg<double>, d1, d2, x1, y1, param);
}

void saxpy_64_(const int64_t* n, const float* alpha, const float* x, const int64_t* incx, float* y,
               const int64_t* incy) {
  fortran::serve(__func__, axpy<float>, n, alpha, x, incx, y, incy);
}

void daxpy_64_(const int64_t* n, const double* alpha, const double* x, const int64_t* incx, double* y,
               const int64_t* incy) {
  fortran::serve(__func__, axpy<double>, n, alpha, x, incx, y, incy);
}

void caxpy_64_(const int64_t* n, const ComplexFloat* alpha, const ComplexFloat* x, const int64_t* incx, ComplexFloat* y,
               const int64_t* incy) {
  fortran::serve(__func__, axpy<ComplexFloat>, n, alpha, x, incx, y, incy);
}

void zaxpy_64_(const int64_t* n, const ComplexDouble* alpha, const ComplexDouble* x, const int64_t* incx,
               ComplexDouble* y, const int64_t* incy) {
  fortran::serve(__func__, axpy<ComplexDouble>, n, alpha, x, incx, y, incy);
}

void saxpby_64_(const int64_t* n, const float* alpha, const float* x, const int64_t* incx, const float* beta, float* y,
                const int64_t* incy) {
  fortran::serve(__func__, axpby<float>, n, alpha, x, incx, beta, y, incy);
}

void daxpby_64_(const int64_t* n, const double* alpha, const double* x, const int64_t* incx, const double* beta,
                double* y, const int64_t* incy) {
  fortran::serve(__func__, axpby<double>, n, alpha, x, incx, beta, y, incy);
}

void caxpby_64_(const int64_t* n, const ComplexFloat* alpha, const ComplexFloat* x, const int64_t* incx,
                const ComplexFloat* beta, ComplexFloat* y, const int64_t* incy) {
  fortran::serve(__func__, axpby<ComplexFloat>, n, alpha, x, incx, beta, y, incy);
}

void zaxpby_64_(const int64_t* n, const ComplexDouble* alpha, const ComplexDouble* x, const int64_t* incx,
                const ComplexDouble* beta, ComplexDouble* y, const int64_t* incy) {
  fortran::serve(__func__, axpby<ComplexDouble>, n, alpha, x, incx, beta, y, incy);
}

void sscal_64_(const int64_t* n, const float* alpha, float* x, const int64_t* incx) {
  fortran::serve(__func__, scal<float, float>, n, alpha, x, incx);
}

void dscal_64_(const int64_t* n, const double* alpha, double* x, const int64_t* incx) {
  fortran::serve(__func__, scal<double, double>, n, alpha, x, incx);
}

void cscal_64_(const int64_t* n, const ComplexFloat* alpha, ComplexFloat* x, const int64_t* incx) {
  fortran::serve(__func__, scal<ComplexFloat, ComplexFloat>, n, alpha, x, incx);
}

void zscal_64_(const int64_t* n, const ComplexDouble* alpha, ComplexDouble* x, const int64_t* incx) {
  fortran::serve(__func__, scal<ComplexDouble, ComplexDouble>, n, alpha, x, incx);
}

void csscal_64_(const int64_t* n, const float* alpha, ComplexFloat* x, const int64_t* incx) {
  fortran::serve(__func__, scal<ComplexFloat, float>, n, alpha, x, incx);
}

void zdscal_64_(const int64_t* n, const double* alpha, ComplexDouble* x, const int64_t* incx) {
  fortran::serve(__func__, scal<ComplexDouble, double>, n, alpha, x, incx);
}

void scopy_64_(const int64_t* n, const float* x, const int64_t* incx, float* y, const int64_t* incy) {
  fortran::serve(__func__, copy<float>, n, x, incx, y, incy);
}

void dcopy_64_(const int64_t* n, const double* x, const int64_t* incx, double* y, const int64_t* incy) {
  fortran::serve(__func__, copy<double>, n, x, incx, y, incy);
}

void ccopy_64_(const int64_t* n, const ComplexFloat* x, const int64_t* incx, ComplexFloat* y, const int64_t* incy) {
  fortran::serve(__func__, copy<ComplexFloat>, n, x, incx, y, incy);
}

void zcopy_64_(const int64_t* n, const ComplexDouble* x, const int64_t* incx, ComplexDouble* y, const int64_t* incy) {
  fortran::serve(__func__, copy<ComplexDouble>, n, x, incx, y, incy);
}

void sswap_64_(const int64_t* n, float* x, const int64_t* incx, float* y, const int64_t* incy) {
  fortran::serve(__func__, swap<float>, n, x, incx, y, incy);
}

void dswap_64_(const int64_t* n, double* x, const int64_t* incx, double* y, const int64_t* incy) {
  fortran::serve(__func__, swap<double>, n, x, incx, y, incy);
}

void cswap_64_(const int64_t* n, ComplexFloat* x, const int64_t* incx, ComplexFloat* y, const int64_t* incy) {
  fortran::serve(__func__, swap<ComplexFloat>, n, x, incx, y, incy);
}

void zswap_64_(const int64_t* n, ComplexDouble* x, const int64_t* incx, ComplexDouble* y, const int64_t* incy) {
  fortran::serve(__func__, swap<ComplexDouble>, n, x, incx, y, incy);
}

float sdot_64_(const int64_t* n, const float* x, const int64_t* incx, const float* y, const int64_t* incy) {
  return fortran::answer<float>(__func__, dot<float>, n, x, incx, y, incy);
}

void sdotsub_64_(const int64_t* n, const float* x, const int64_t* incx, const float* y, const int64_t* incy,
                 float* result) {
  fortran::serve(__func__, dot<float>, n, x, incx, y, incy, result);
}

double ddot_64_(const int64_t* n, const double* x, const int64_t* incx, const double* y, const int64_t* incy) {
  return fortran::answer<double>(__func__, dot<double>, n, x, incx, y, incy);
}

void ddotsub_64_(const int64_t* n, const double* x, const int64_t* incx, const double* y, const int64_t* incy,
                 double* result) {
  fortran::serve(__func__, dot<double>, n, x, incx, y, incy, result);
}

FortranComplex cdotu_64_(const int64_t* n, const ComplexFloat* x, const int64_t* incx, const ComplexFloat* y,
                         const int64_t* incy) {
  return fortran::answer<FortranComplex>(__func__, dot<ComplexFloat>, n, x, incx, y, incy);
}

void cdotusub_64_(const int64_t* n, const ComplexFloat* x, const int64_t* incx, const ComplexFloat* y,
                  const int64_t* incy, ComplexFloat* result) {
  fortran::serve(__func__, dot<ComplexFloat>, n, x, incx, y, incy, result);
}

FortranDoubleComplex zdotu_64_(const int64_t* n, const ComplexDouble* x, const int64_t* incx, const ComplexDouble* y,
                               const int64_t* incy) {
  return fortran::answer<FortranDoubleComplex>(__func__, dot<ComplexDouble>, n, x, incx, y, incy);
}

void zdotusub_64_(const int64_t* n, const ComplexDouble* x, const int64_t* incx, const ComplexDouble* y,
                  const int64_t* incy, ComplexDouble* result) {
  fortran::serve(__func__, dot<ComplexDouble>, n, x, incx, y, incy, result);
}

FortranComplex cdotc_64_(const int64_t* n, const ComplexFloat* x, const int64_t* incx, const ComplexFloat* y,
                         const int64_t* incy) {
  return fortran::answer<FortranComplex>(__func__, dotc<ComplexFloat>, n, x, incx, y, incy);
}

void cdotcsub_64_(const int64_t* n, const ComplexFloat* x, const int64_t* incx, const ComplexFloat* y,
                  const int64_t* incy, ComplexFloat* result) {
  fortran::serve(__func__, dotc<ComplexFloat>, n, x, incx, y, incy, result);
}

FortranDoubleComplex zdotc_64_(const int64_t* n, const ComplexDouble* x, const int64_t* incx, const ComplexDouble* y,
                               const int64_t* incy) {
  return fortran::answer<FortranDoubleComplex>(__func__, dotc<ComplexDouble>, n, x, incx, y, incy);
}

void zdotcsub_64_(const int64_t* n, const ComplexDouble* x, const int64_t* incx, const ComplexDouble* y,
                  const int64_t* incy, ComplexDouble* result) {
  fortran::serve(__func__, dotc<ComplexDouble>, n, x, incx, y, incy, result);
}

double dsdot_64_(const int64_t* n, const float* x, const int64_t* incx, const float* y, const int64_t* incy) {
  return fortran::answer<double>(__func__, dsdot, n, x, incx, y, incy);
}

void dsdotsub_64_(const int64_t* n, const float* x, const int64_t* incx, const float* y, const int64_t* incy,
                  double* result) {
  fortran::serve(__func__, dsdot, n, x, incx, y, incy, result);
}

float sdsdot_64_(const int64_t* n, const float* sb, const float* x, const int64_t* incx, const float* y,
                 const int64_t* incy) {
  return fortran::answer<float>(__func__, sdsdot, n, sb, x, incx, y, incy);
}

void sdsdotsub_64_(const int64_t* n, const float* sb, const float* x, const int64_t* incx, const float* y,
                   const int64_t* incy, float* result) {
  fortran::serve(__func__, sdsdot, n, sb, x, incx, y, incy, result);
}

float snrm2_64_(const int64_t* n, const float* x, const int64_t* incx) {
  return fortran::answer<float>(__func__, nrm2<float>, n, x, incx);
}

void snrm2sub_64_(const int64_t* n, const float* x, const int64_t* incx, float* result) {
  fortran::serve(__func__, nrm2<float>, n, x, incx, result);
}

double dnrm2_64_(const int64_t* n, const double* x, const int64_t* incx) {
  return fortran::answer<double>(__func__, nrm2<double>, n, x, incx);
}

void dnrm2sub_64_(const int64_t* n, const double* x, const int64_t* incx, double* result) {
  fortran::serve(__func__, nrm2<double>, n, x, incx, result);
}

float scnrm2_64_(const int64_t* n, const ComplexFloat* x, const int64_t* incx) {
  return fortran::answer<float>(__func__, nrm2<ComplexFloat>, n, x, incx);
}

void scnrm2sub_64_(const int64_t* n, const ComplexFloat* x, const int64_t* incx, float* result) {
  fortran::serve(__func__, nrm2<ComplexFloat>, n, x, incx, result);
}

double dznrm2_64_(const int64_t* n, const ComplexDouble* x, const int64_t* incx) {
  return fortran::answer<double>(__func__, nrm2<ComplexDouble>, n, x, incx);
}

void dznrm2sub_64_(const int64_t* n, const ComplexDouble* x, const int64_t* incx, double* result) {
  fortran::serve(__func__, nrm2<ComplexDouble>, n, x, incx, result);
}

float sasum_64_(const int64_t* n, const float* x, const int64_t* incx) {
  return fortran::answer<float>(__func__, asum<float>, n, x, incx);
}

void sasumsub_64_(const int64_t* n, const float* x, const int64_t* incx, float* result) {
  fortran::serve(__func__, asum<float>, n, x, incx, result);
}

double dasum_64_(const int64_t* n, const double* x, const int64_t* incx) {
  return fortran::answer<double>(__func__, asum<double>, n, x, incx);
}

void dasumsub_64_(const int64_t* n, const double* x, const int64_t* incx, double* result) {
  fortran::serve(__func__, asum<double>, n, x, incx, result);
}

float scasum_64_(const int64_t* n, const ComplexFloat* x, const int64_t* incx) {
  return fortran::answer<float>(__func__, asum<ComplexFloat>, n, x, incx);
}

void scasumsub_64_(const int64_t* n, const ComplexFloat* x, const int64_t* incx, float* result) {
  fortran::serve(__func__, asum<ComplexFloat>, n, x, incx, result);
}

double dzasum_64_(const int64_t* n, const ComplexDouble* x, const int64_t* incx) {
  return fortran::answer<double>(__func__, asum<ComplexDouble>, n, x, incx);
}

void dzasumsub_64_(const int64_t* n, const ComplexDouble* x, const int64_t* incx, double* result) {
  fortran::serve(__func__, asum<ComplexDouble>, n, x, incx, result);
}

int64_t isamax_64_(const int64_t* n, const float* x, const int64_t* incx) {
  return fortran::answer<int64_t>(__func__, iamax<float, Index>, n, x, incx);
}

void isamaxsub_64_(const int64_t* n, const float* x, const int64_t* incx, int64_t* result) {
  fortran::serve(__func__, iamax<float, Index>, n, x, incx, result);
}

int64_t idamax_64_(const int64_t* n, const double* x, const int64_t* incx) {
  return fortran::answer<int64_t>(__func__, iamax<double, Index>, n, x, incx);
}

void idamaxsub_64_(const int64_t* n, const double* x, const int64_t* incx, int64_t* result) {
  fortran::serve(__func__, iamax<double, Index>, n, x, incx, result);
}

int64_t icamax_64_(const int64_t* n, const ComplexFloat* x, const int64_t* incx) {
  return fortran::answer<int64_t>(__func__, iamax<ComplexFloat, Index>, n, x, incx);
}

void icamaxsub_64_(const int64_t* n, const ComplexFloat* x, const int64_t* incx, int64_t* result) {
  fortran::serve(__func__, iamax<ComplexFloat, Index>, n, x, incx, result);
}

int64_t izamax_64_(const int64_t* n, const ComplexDouble* x, const int64_t* incx) {
  return fortran::answer<int64_t>(__func__, iamax<ComplexDouble, Index>, n, x, incx);
}

void izamaxsub_64_(const int64_t* n, const ComplexDouble* x, const int64_t* incx, int64_t* result) {
  fortran::serve(__func__, iamax<ComplexDouble, Index>, n, x, incx, result);
}

int64_t isamin_64_(const int64_t* n, const float* x, const int64_t* incx) {
  return fortran::answer<int64_t>(__func__, iamin<float, Index>, n, x, incx);
}

int64_t idamin_64_(const int64_t* n, const double* x, const int64_t* incx) {
  return fortran::answer<int64_t>(__func__, iamin<double, Index>, n, x, incx);
}

int64_t icamin_64_(const int64_t* n, const ComplexFloat* x, const int64_t* incx) {
  return fortran::answer<int64_t>(__func__, iamin<ComplexFloat, Index>, n, x, incx);
}

int64_t izamin_64_(const int64_t* n, const ComplexDouble* x, const int64_t* incx) {
  return fortran::answer<int64_t>(__func__, iamin<ComplexDouble, Index>, n, x, incx);
}

void srot_64_(const int64_t* n, float* x, const int64_t* incx, float* y, const int64_t* incy, const float* c,
              const float* s) {
  fortran::serve(__func__, rot<float, float>, n, x, incx, y, incy, c, s);
}

void drot_64_(const int64_t* n, double* x, const int64_t* incx, double* y, const int64_t* incy, const double* c,
              const double* s) {
  fortran::serve(__func__, rot<double, double>, n, x, incx, y, incy, c, s);
}

void csrot_64_(const int64_t* n, ComplexFloat* x, const int64_t* incx, ComplexFloat* y, const int64_t* incy,
               const float* c, const float* s) {
  fortran::serve(__func__, rot<ComplexFloat, float>, n, x, incx, y, incy, c, s);
}

void zdrot_64_(const int64_t* n, ComplexDouble* x, const int64_t* incx, ComplexDouble* y, const int64_t* incy,
               const double* c, const double* s) {
  fortran::serve(__func__, rot<ComplexDouble, double>, n, x, incx, y, incy, c, s);
}

void srotg_64_(float* a, float* b, float* c, float* s) { fortran::serve(__func__, rotg<float>, a, b, c, s); }

void drotg_64_(double* a, double* b, double* c, double* s) { fortran::serve(__func__, rotg<double>, a, b, c, s); }

void crotg_64_(ComplexFloat* a, ComplexFloat* b, float* c, ComplexFloat* s) {
  fortran::serve(__func__, rotg<ComplexFloat>, a, b, c, s);
}

void zrotg_64_(ComplexDouble* a, ComplexDouble* b, double* c, ComplexDouble* s) {
  fortran::serve(__func__, rotg<ComplexDouble>, a, b, c, s);
}

void srotm_64_(const int64_t* n, float* x, const int64_t* incx, float* y, const int64_t* incy, const float* param) {
  fortran::serve(__func__, rotm<float>, n, x, incx, y, incy, param);
}

void drotm_64_(const int64_t* n, double* x, const int64_t* incx, double* y, const int64_t* incy, const double* param) {
  fortran::serve(__func__, rotm<double>, n, x, incx, y, incy, param);
}

void srotmg_64_(float* d1, float* d2, float* x1, const float* y1, float* param) {
  fortran::serve(__func__, rotmg<float>, d1, d2, x1, y1, param);
}

void drotmg_64_(double* d1, double* d2, double* x1, const double* y1, double* param) {
  fortran::serve(__func__, rotmg<double>, d1, d2, x1, y1, param);
}
