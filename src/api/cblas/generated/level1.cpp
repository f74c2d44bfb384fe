// Written by scripts/generate_exports.py from include/myblas/cblas.h. Do not edit.
#include "level1/level1.hpp"
#include "api/cblas/serve.hpp"

using namespace myblas;

void cblas_saxpy(CBLAS_INT n, float alpha, const float* x, CBLAS_INT incx, float* y, CBLAS_INT incy) {
  cblas::serve(__func__, axpy<float>, n, alpha, x, incx, y, incy);
}

void cblas_daxpy(CBLAS_INT n, double alpha, const double* x, CBLAS_INT incx, double* y, CBLAS_INT incy) {
  cblas::serve(__func__, axpy<double>, n, alpha, x, incx, y, incy);
}

void cblas_caxpy(CBLAS_INT n, const void* alpha, const void* x, CBLAS_INT incx, void* y, CBLAS_INT incy) {
  cblas::serve(__func__, axpy<ComplexFloat>, n, alpha, x, incx, y, incy);
}

void cblas_zaxpy(CBLAS_INT n, const void* alpha, const void* x, CBLAS_INT incx, void* y, CBLAS_INT incy) {
  cblas::serve(__func__, axpy<ComplexDouble>, n, alpha, x, incx, y, incy);
}

void cblas_saxpby(CBLAS_INT n, float alpha, const float* x, CBLAS_INT incx, float beta, float* y, CBLAS_INT incy) {
  cblas::serve(__func__, axpby<float>, n, alpha, x, incx, beta, y, incy);
}

void cblas_daxpby(CBLAS_INT n, double alpha, const double* x, CBLAS_INT incx, double beta, double* y, CBLAS_INT incy) {
  cblas::serve(__func__, axpby<double>, n, alpha, x, incx, beta, y, incy);
}

void cblas_caxpby(CBLAS_INT n, const void* alpha, const void* x, CBLAS_INT incx, const void* beta, void* y,
                  CBLAS_INT incy) {
  cblas::serve(__func__, axpby<ComplexFloat>, n, alpha, x, incx, beta, y, incy);
}

void cblas_zaxpby(CBLAS_INT n, const void* alpha, const void* x, CBLAS_INT incx, const void* beta, void* y,
                  CBLAS_INT incy) {
  cblas::serve(__func__, axpby<ComplexDouble>, n, alpha, x, incx, beta, y, incy);
}

void cblas_sscal(CBLAS_INT n, float alpha, float* x, CBLAS_INT incx) {
  cblas::serve(__func__, scal<float, float>, n, alpha, x, incx);
}

void cblas_dscal(CBLAS_INT n, double alpha, double* x, CBLAS_INT incx) {
  cblas::serve(__func__, scal<double, double>, n, alpha, x, incx);
}

void cblas_cscal(CBLAS_INT n, const void* alpha, void* x, CBLAS_INT incx) {
  cblas::serve(__func__, scal<ComplexFloat, ComplexFloat>, n, alpha, x, incx);
}

void cblas_zscal(CBLAS_INT n, const void* alpha, void* x, CBLAS_INT incx) {
  cblas::serve(__func__, scal<ComplexDouble, ComplexDouble>, n, alpha, x, incx);
}

void cblas_csscal(CBLAS_INT n, float alpha, void* x, CBLAS_INT incx) {
  cblas::serve(__func__, scal<ComplexFloat, float>, n, alpha, x, incx);
}

void cblas_zdscal(CBLAS_INT n, double alpha, void* x, CBLAS_INT incx) {
  cblas::serve(__func__, scal<ComplexDouble, double>, n, alpha, x, incx);
}

void cblas_scopy(CBLAS_INT n, const float* x, CBLAS_INT incx, float* y, CBLAS_INT incy) {
  cblas::serve(__func__, copy<float>, n, x, incx, y, incy);
}

void cblas_dcopy(CBLAS_INT n, const double* x, CBLAS_INT incx, double* y, CBLAS_INT incy) {
  cblas::serve(__func__, copy<double>, n, x, incx, y, incy);
}

void cblas_ccopy(CBLAS_INT n, const void* x, CBLAS_INT incx, void* y, CBLAS_INT incy) {
  cblas::serve(__func__, copy<ComplexFloat>, n, x, incx, y, incy);
}

void cblas_zcopy(CBLAS_INT n, const void* x, CBLAS_INT incx, void* y, CBLAS_INT incy) {
  cblas::serve(__func__, copy<ComplexDouble>, n, x, incx, y, incy);
}

void cblas_sswap(CBLAS_INT n, float* x, CBLAS_INT incx, float* y, CBLAS_INT incy) {
  cblas::serve(__func__, swap<float>, n, x, incx, y, incy);
}

void cblas_dswap(CBLAS_INT n, double* x, CBLAS_INT incx, double* y, CBLAS_INT incy) {
  cblas::serve(__func__, swap<double>, n, x, incx, y, incy);
}

void cblas_cswap(CBLAS_INT n, void* x, CBLAS_INT incx, void* y, CBLAS_INT incy) {
  cblas::serve(__func__, swap<ComplexFloat>, n, x, incx, y, incy);
}

void cblas_zswap(CBLAS_INT n, void* x, CBLAS_INT incx, void* y, CBLAS_INT incy) {
  cblas::serve(__func__, swap<ComplexDouble>, n, x, incx, y, incy);
}

float cblas_sdot(CBLAS_INT n, const float* x, CBLAS_INT incx, const float* y, CBLAS_INT incy) {
  return cblas::answer<float>(__func__, dot<float>, n, x, incx, y, incy);
}

double cblas_ddot(CBLAS_INT n, const double* x, CBLAS_INT incx, const double* y, CBLAS_INT incy) {
  return cblas::answer<double>(__func__, dot<double>, n, x, incx, y, incy);
}

void cblas_cdotu_sub(CBLAS_INT n, const void* x, CBLAS_INT incx, const void* y, CBLAS_INT incy, void* result) {
  cblas::serve(__func__, dot<ComplexFloat>, n, x, incx, y, incy, result);
}

void cblas_zdotu_sub(CBLAS_INT n, const void* x, CBLAS_INT incx, const void* y, CBLAS_INT incy, void* result) {
  cblas::serve(__func__, dot<ComplexDouble>, n, x, incx, y, incy, result);
}

void cblas_cdotc_sub(CBLAS_INT n, const void* x, CBLAS_INT incx, const void* y, CBLAS_INT incy, void* result) {
  cblas::serve(__func__, dotc<ComplexFloat>, n, x, incx, y, incy, result);
}

void cblas_zdotc_sub(CBLAS_INT n, const void* x, CBLAS_INT incx, const void* y, CBLAS_INT incy, void* result) {
  cblas::serve(__func__, dotc<ComplexDouble>, n, x, incx, y, incy, result);
}

double cblas_dsdot(CBLAS_INT n, const float* x, CBLAS_INT incx, const float* y, CBLAS_INT incy) {
  return cblas::answer<double>(__func__, dsdot, n, x, incx, y, incy);
}

float cblas_sdsdot(CBLAS_INT n, float sb, const float* x, CBLAS_INT incx, const float* y, CBLAS_INT incy) {
  return cblas::answer<float>(__func__, sdsdot, n, sb, x, incx, y, incy);
}

float cblas_snrm2(CBLAS_INT n, const float* x, CBLAS_INT incx) {
  return cblas::answer<float>(__func__, nrm2<float>, n, x, incx);
}

double cblas_dnrm2(CBLAS_INT n, const double* x, CBLAS_INT incx) {
  return cblas::answer<double>(__func__, nrm2<double>, n, x, incx);
}

float cblas_scnrm2(CBLAS_INT n, const void* x, CBLAS_INT incx) {
  return cblas::answer<float>(__func__, nrm2<ComplexFloat>, n, x, incx);
}

double cblas_dznrm2(CBLAS_INT n, const void* x, CBLAS_INT incx) {
  return cblas::answer<double>(__func__, nrm2<ComplexDouble>, n, x, incx);
}

float cblas_sasum(CBLAS_INT n, const float* x, CBLAS_INT incx) {
  return cblas::answer<float>(__func__, asum<float>, n, x, incx);
}

double cblas_dasum(CBLAS_INT n, const double* x, CBLAS_INT incx) {
  return cblas::answer<double>(__func__, asum<double>, n, x, incx);
}

float cblas_scasum(CBLAS_INT n, const void* x, CBLAS_INT incx) {
  return cblas::answer<float>(__func__, asum<ComplexFloat>, n, x, incx);
}

double cblas_dzasum(CBLAS_INT n, const void* x, CBLAS_INT incx) {
  return cblas::answer<double>(__func__, asum<ComplexDouble>, n, x, incx);
}

CBLAS_INDEX cblas_isamax(CBLAS_INT n, const float* x, CBLAS_INT incx) {
  return cblas::index_from_zero<int>(__func__, iamax<float, int>, n, x, incx);
}

CBLAS_INDEX cblas_idamax(CBLAS_INT n, const double* x, CBLAS_INT incx) {
  return cblas::index_from_zero<int>(__func__, iamax<double, int>, n, x, incx);
}

CBLAS_INDEX cblas_icamax(CBLAS_INT n, const void* x, CBLAS_INT incx) {
  return cblas::index_from_zero<int>(__func__, iamax<ComplexFloat, int>, n, x, incx);
}

CBLAS_INDEX cblas_izamax(CBLAS_INT n, const void* x, CBLAS_INT incx) {
  return cblas::index_from_zero<int>(__func__, iamax<ComplexDouble, int>, n, x, incx);
}

CBLAS_INDEX cblas_isamin(CBLAS_INT n, const float* x, CBLAS_INT incx) {
  return cblas::index_from_zero<int>(__func__, iamin<float, int>, n, x, incx);
}

CBLAS_INDEX cblas_idamin(CBLAS_INT n, const double* x, CBLAS_INT incx) {
  return cblas::index_from_zero<int>(__func__, iamin<double, int>, n, x, incx);
}

CBLAS_INDEX cblas_icamin(CBLAS_INT n, const void* x, CBLAS_INT incx) {
  return cblas::index_from_zero<int>(__func__, iamin<ComplexFloat, int>, n, x, incx);
}

CBLAS_INDEX cblas_izamin(CBLAS_INT n, const void* x, CBLAS_INT incx) {
  return cblas::index_from_zero<int>(__func__, iamin<ComplexDouble, int>, n, x, incx);
}

void cblas_srot(CBLAS_INT n, float* x, CBLAS_INT incx, float* y, CBLAS_INT incy, float c, float s) {
  cblas::serve(__func__, rot<float, float>, n, x, incx, y, incy, c, s);
}

void cblas_drot(CBLAS_INT n, double* x, CBLAS_INT incx, double* y, CBLAS_INT incy, double c, double s) {
  cblas::serve(__func__, rot<double, double>, n, x, incx, y, incy, c, s);
}

void cblas_csrot(CBLAS_INT n, void* x, CBLAS_INT incx, void* y, CBLAS_INT incy, float c, float s) {
  cblas::serve(__func__, rot<ComplexFloat, float>, n, x, incx, y, incy, c, s);
}

void cblas_zdrot(CBLAS_INT n, void* x, CBLAS_INT incx, void* y, CBLAS_INT incy, double c, double s) {
  cblas::serve(__func__, rot<ComplexDouble, double>, n, x, incx, y, incy, c, s);
}

void cblas_srotg(float* a, float* b, float* c, float* s) { cblas::serve(__func__, rotg<float>, a, b, c, s); }

void cblas_drotg(double* a, double* b, double* c, double* s) { cblas::serve(__func__, rotg<double>, a, b, c, s); }

void cblas_crotg(void* a, void* b, float* c, void* s) { cblas::serve(__func__, rotg<ComplexFloat>, a, b, c, s); }

void cblas_zrotg(void* a, void* b, double* c, void* s) { cblas::serve(__func__, rotg<ComplexDouble>, a, b, c, s); }

void cblas_srotm(CBLAS_INT n, float* x, CBLAS_INT incx, float* y, CBLAS_INT incy, const float* param) {
  cblas::serve(__func__, rotm<float>, n, x, incx, y, incy, param);
}

void cblas_drotm(CBLAS_INT n, double* x, CBLAS_INT incx, double* y, CBLAS_INT incy, const double* param) {
  cblas::serve(__func__, rotm<double>, n, x, incx, y, incy, param);
}

void cblas_srotmg(float* d1, float* d2, float* x1, float y1, float* param) {
  cblas::serve(__func__, rotmg<float>, d1, d2, x1, y1, param);
}

void cblas_drotmg(double* d1, double* d2, double* x1, double y1, double* param) {
  cblas::serve(__func__, rotmg<double>, d1, d2, x1, y1, param);
}

void cblas_saxpy_64(int64_t n, float alpha, const float* x, int64_t incx, float* y, int64_t incy) {
  cblas::serve(__func__, axpy<float>, n, alpha, x, incx, y, incy);
}

void cblas_daxpy_64(int64_t n, double alpha, const double* x, int64_t incx, double* y, int64_t incy) {
  cblas::serve(__func__, axpy<double>, n, alpha, x, incx, y, incy);
}

void cblas_caxpy_64(int64_t n, const void* alpha, const void* x, int64_t incx, void* y, int64_t incy) {
  cblas::serve(__func__, axpy<ComplexFloat>, n, alpha, x, incx, y, incy);
}

void cblas_zaxpy_64(int64_t n, const void* alpha, const void* x, int64_t incx, void* y, int64_t incy) {
  cblas::serve(__func__, axpy<ComplexDouble>, n, alpha, x, incx, y, incy);
}

void cblas_saxpby_64(int64_t n, float alpha, const float* x, int64_t incx, float beta, float* y, int64_t incy) {
  cblas::serve(__func__, axpby<float>, n, alpha, x, incx, beta, y, incy);
}

void cblas_daxpby_64(int64_t n, double alpha, const double* x, int64_t incx, double beta, double* y, int64_t incy) {
  cblas::serve(__func__, axpby<double>, n, alpha, x, incx, beta, y, incy);
}

void cblas_caxpby_64(int64_t n, const void* alpha, const void* x, int64_t incx, const void* beta, void* y,
                     int64_t incy) {
  cblas::serve(__func__, axpby<ComplexFloat>, n, alpha, x, incx, beta, y, incy);
}

void cblas_zaxpby_64(int64_t n, const void* alpha, const void* x, int64_t incx, const void* beta, void* y,
                     int64_t incy) {
  cblas::serve(__func__, axpby<ComplexDouble>, n, alpha, x, incx, beta, y, incy);
}

void cblas_sscal_64(int64_t n, float alpha, float* x, int64_t incx) {
  cblas::serve(__func__, scal<float, float>, n, alpha, x, incx);
}

void cblas_dscal_64(int64_t n, double alpha, double* x, int64_t incx) {
  cblas::serve(__func__, scal<double, double>, n, alpha, x, incx);
}

void cblas_cscal_64(int64_t n, const void* alpha, void* x, int64_t incx) {
  cblas::serve(__func__, scal<ComplexFloat, ComplexFloat>, n, alpha, x, incx);
}

void cblas_zscal_64(int64_t n, const void* alpha, void* x, int64_t incx) {
  cblas::serve(__func__, scal<ComplexDouble, ComplexDouble>, n, alpha, x, incx);
}

void cblas_csscal_64(int64_t n, float alpha, void* x, int64_t incx) {
  cblas::serve(__func__, scal<ComplexFloat, float>, n, alpha, x, incx);
}

void cblas_zdscal_64(int64_t n, double alpha, void* x, int64_t incx) {
  cblas::serve(__func__, scal<ComplexDouble, double>, n, alpha, x, incx);
}

void cblas_scopy_64(int64_t n, const float* x, int64_t incx, float* y, int64_t incy) {
  cblas::serve(__func__, copy<float>, n, x, incx, y, incy);
}

void cblas_dcopy_64(int64_t n, const double* x, int64_t incx, double* y, int64_t incy) {
  cblas::serve(__func__, copy<double>, n, x, incx, y, incy);
}

void cblas_ccopy_64(int64_t n, const void* x, int64_t incx, void* y, int64_t incy) {
  cblas::serve(__func__, copy<ComplexFloat>, n, x, incx, y, incy);
}

void cblas_zcopy_64(int64_t n, const void* x, int64_t incx, void* y, int64_t incy) {
  cblas::serve(__func__, copy<ComplexDouble>, n, x, incx, y, incy);
}

void cblas_sswap_64(int64_t n, float* x, int64_t incx, float* y, int64_t incy) {
  cblas::serve(__func__, swap<float>, n, x, incx, y, incy);
}

void cblas_dswap_64(int64_t n, double* x, int64_t incx, double* y, int64_t incy) {
  cblas::serve(__func__, swap<double>, n, x, incx, y, incy);
}

void cblas_cswap_64(int64_t n, void* x, int64_t incx, void* y, int64_t incy) {
  cblas::serve(__func__, swap<ComplexFloat>, n, x, incx, y, incy);
}

void cblas_zswap_64(int64_t n, void* x, int64_t incx, void* y, int64_t incy) {
  cblas::serve(__func__, swap<ComplexDouble>, n, x, incx, y, incy);
}

float cblas_sdot_64(int64_t n, const float* x, int64_t incx, const float* y, int64_t incy) {
  return cblas::answer<float>(__func__, dot<float>, n, x, incx, y, incy);
}

double cblas_ddot_64(int64_t n, const double* x, int64_t incx, const double* y, int64_t incy) {
  return cblas::answer<double>(__func__, dot<double>, n, x, incx, y, incy);
}

void cblas_cdotu_sub_64(int64_t n, const void* x, int64_t incx, const void* y, int64_t incy, void* result) {
  cblas::serve(__func__, dot<ComplexFloat>, n, x, incx, y, incy, result);
}

void cblas_zdotu_sub_64(int64_t n, const void* x, int64_t incx, const void* y, int64_t incy, void* result) {
  cblas::serve(__func__, dot<ComplexDouble>, n, x, incx, y, incy, result);
}

void cblas_cdotc_sub_64(int64_t n, const void* x, int64_t incx, const void* y, int64_t incy, void* result) {
  cblas::serve(__func__, dotc<ComplexFloat>, n, x, incx, y, incy, result);
}

void cblas_zdotc_sub_64(int64_t n, const void* x, int64_t incx, const void* y, int64_t incy, void* result) {
  cblas::serve(__func__, dotc<ComplexDouble>, n, x, incx, y, incy, result);
}

double cblas_dsdot_64(int64_t n, const float* x, int64_t incx, const float* y, int64_t incy) {
  return cblas::answer<double>(__func__, dsdot, n, x, incx, y, incy);
}

float cblas_sdsdot_64(int64_t n, float sb, const float* x, int64_t incx, const float* y, int64_t incy) {
  return cblas::answer<float>(__func__, sdsdot, n, sb, x, incx, y, incy);
}

float cblas_snrm2_64(int64_t n, const float* x, int64_t incx) {
  return cblas::answer<float>(__func__, nrm2<float>, n, x, incx);
}

double cblas_dnrm2_64(int64_t n, const double* x, int64_t incx) {
  return cblas::answer<double>(__func__, nrm2<double>, n, x, incx);
}

float cblas_scnrm2_64(int64_t n, const void* x, int64_t incx) {
  return cblas::answer<float>(__func__, nrm2<ComplexFloat>, n, x, incx);
}

double cblas_dznrm2_64(int64_t n, const void* x, int64_t incx) {
  return cblas::answer<double>(__func__, nrm2<ComplexDouble>, n, x, incx);
}

float cblas_sasum_64(int64_t n, const float* x, int64_t incx) {
  return cblas::answer<float>(__func__, asum<float>, n, x, incx);
}

double cblas_dasum_64(int64_t n, const double* x, int64_t incx) {
  return cblas::answer<double>(__func__, asum<double>, n, x, incx);
}

float cblas_scasum_64(int64_t n, const void* x, int64_t incx) {
  return cblas::answer<float>(__func__, asum<ComplexFloat>, n, x, incx);
}

double cblas_dzasum_64(int64_t n, const void* x, int64_t incx) {
  return cblas::answer<double>(__func__, asum<ComplexDouble>, n, x, incx);
}

CBLAS_INDEX cblas_isamax_64(int64_t n, const float* x, int64_t incx) {
  return cblas::index_from_zero<Index>(__func__, iamax<float, Index>, n, x, incx);
}

CBLAS_INDEX cblas_idamax_64(int64_t n, const double* x, int64_t incx) {
  return cblas::index_from_zero<Index>(__func__, iamax<double, Index>, n, x, incx);
}

CBLAS_INDEX cblas_icamax_64(int64_t n, const void* x, int64_t incx) {
  return cblas::index_from_zero<Index>(__func__, iamax<ComplexFloat, Index>, n, x, incx);
}

CBLAS_INDEX cblas_izamax_64(int64_t n, const void* x, int64_t incx) {
  return cblas::index_from_zero<Index>(__func__, iamax<ComplexDouble, Index>, n, x, incx);
}

CBLAS_INDEX cblas_isamin_64(int64_t n, const float* x, int64_t incx) {
  return cblas::index_from_zero<Index>(__func__, iamin<float, Index>, n, x, incx);
}

CBLAS_INDEX cblas_idamin_64(int64_t n, const double* x, int64_t incx) {
  return cblas::index_from_zero<Index>(__func__, iamin<double, Index>, n, x, incx);
}

CBLAS_INDEX cblas_icamin_64(int64_t n, const void* x, int64_t incx) {
  return cblas::index_from_zero<Index>(__func__, iamin<ComplexFloat, Index>, n, x, incx);
}

CBLAS_INDEX cblas_izamin_64(int64_t n, const void* x, int64_t incx) {
  return cblas::index_from_zero<Index>(__func__, iamin<ComplexDouble, Index>, n, x, incx);
}

void cblas_srot_64(int64_t n, float* x, int64_t incx, float* y, int64_t incy, float c, float s) {
  cblas::serve(__func__, rot<float, float>, n, x, incx, y, incy, c, s);
}

void cblas_drot_64(int64_t n, double* x, int64_t incx, double* y, int64_t incy, double c, double s) {
  cblas::serve(__func__, rot<double, double>, n, x, incx, y, incy, c, s);
}

void cblas_csrot_64(int64_t n, void* x, int64_t incx, void* y, int64_t incy, float c, float s) {
  cblas::serve(__func__, rot<ComplexFloat, float>, n, x, incx, y, incy, c, s);
}

void cblas_zdrot_64(int64_t n, void* x, int64_t incx, void* y, int64_t incy, double c, double s) {
  cblas::serve(__func__, rot<ComplexDouble, double>, n, x, incx, y, incy, c, s);
}

void cblas_srotg_64(float* a, float* b, float* c, float* s) { cblas::serve(__func__, rotg<float>, a, b, c, s); }

void cblas_drotg_64(double* a, double* b, double* c, double* s) { cblas::serve(__func__, rotg<double>, a, b, c, s); }

void cblas_crotg_64(void* a, void* b, float* c, void* s) { cblas::serve(__func__, rotg<ComplexFloat>, a, b, c, s); }

void cblas_zrotg_64(void* a, void* b, double* c, void* s) { cblas::serve(__func__, rotg<ComplexDouble>, a, b, c, s); }

void cblas_srotm_64(int64_t n, float* x, int64_t incx, float* y, int64_t incy, const float* param) {
  cblas::serve(__func__, rotm<float>, n, x, incx, y, incy, param);
}

void cblas_drotm_64(int64_t n, double* x, int64_t incx, double* y, int64_t incy, const double* param) {
  cblas::serve(__func__, rotm<double>, n, x, incx, y, incy, param);
}

void cblas_srotmg_64(float* d1, float* d2, float* x1, float y1, float* param) {
  cblas::serve(__func__, rotmg<float>, d1, d2, x1, y1, param);
}

void cblas_drotmg_64(double* d1, double* d2, double* x1, double y1, double* param) {
  cblas::serve(__func__, rotmg<double>, d1, d2, x1, y1, param);
}
