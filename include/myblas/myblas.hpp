// The handle API for C++17: an owning handle, one name for all four precisions, and exceptions. myblas.h says what each
// routine does, and its other functions take a Handle too: myblas::check(myblasSetPointerMode(handle, mode)).
//
// T is float, double, std::complex of either, myblasComplex or myblasDoubleComplex. On real numbers, a routine that
// conjugates is its plain counterpart: hemm is symm, and dotc is dot.
#pragma once

#include <complex>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <stdexcept>
#include <tuple>
#include <type_traits>

#include "myblas/myblas.h"

namespace myblas {

class Error : public std::runtime_error {
 public:
  Error(myblasStatus_t status, const char* message) : std::runtime_error(message), status_(status) {}

  myblasStatus_t status() const { return status_; }

 private:
  myblasStatus_t status_;
};

inline void check(myblasStatus_t status) {
  if (status != MYBLAS_STATUS_SUCCESS) throw Error(status, myblasGetLastError());
}

// It can be moved, not copied.
class Handle {
 public:
  Handle() {
    myblasHandle_t created = nullptr;
    check(myblasCreate(&created));
    handle_.reset(created);
  }
  explicit Handle(myblasStream_t stream) : Handle() { set_stream(stream); }

  operator myblasHandle_t() const { return handle_.get(); }

  void set_stream(myblasStream_t stream) { check(myblasSetStream(*this, stream)); }
  void set_pointer_mode(myblasPointerMode_t mode) { check(myblasSetPointerMode(*this, mode)); }
  void set_math_mode(myblasMath_t mode) { check(myblasSetMathMode(*this, mode)); }
  void set_backend(myblasBackend_t backend) { check(myblasSetBackend(*this, backend)); }
  void set_workspace(void* workspace, std::size_t bytes) { check(myblasSetWorkspace(*this, workspace, bytes)); }

 private:
  struct Destroy {
    void operator()(myblasHandle_t handle) const { myblasDestroy(handle); }
  };

  std::unique_ptr<myblasContext, Destroy> handle_;
};

namespace detail {

// A scalar argument: a value, or a pointer to one, which in device pointer mode may lie on the GPU.
template <class T>
class ValueOrPointer {
 public:
  template <class Value, class = std::enable_if_t<std::is_convertible_v<Value, T>>>
  ValueOrPointer(Value value) : value_(static_cast<T>(value)) {}
  ValueOrPointer(const T* pointer) : pointer_(pointer) {}

  const T* address() const { return pointer_; }

  ValueOrPointer(const ValueOrPointer&) = delete;
  ValueOrPointer& operator=(const ValueOrPointer&) = delete;

 private:
  T value_{};
  const T* pointer_ = &value_;
};

template <class T, class R, int kPlace>
struct Precision {
  using Real = R;
  using Scalar = ValueOrPointer<T>;
  static constexpr int kPlaceInSdcz = kPlace;
};

template <class T>
struct PrecisionOf;
template <>
struct PrecisionOf<float> : Precision<float, float, 0> {};
template <>
struct PrecisionOf<double> : Precision<double, double, 1> {};
template <>
struct PrecisionOf<std::complex<float>> : Precision<std::complex<float>, float, 2> {};
template <>
struct PrecisionOf<std::complex<double>> : Precision<std::complex<double>, double, 3> {};
template <>
struct PrecisionOf<myblasComplex> : Precision<myblasComplex, float, 2> {};
template <>
struct PrecisionOf<myblasDoubleComplex> : Precision<myblasDoubleComplex, double, 3> {};

template <class Parameter, class T>
Parameter converted(const ValueOrPointer<T>& scalar) {
  return reinterpret_cast<Parameter>(scalar.address());
}

template <class Parameter, class Argument>
Parameter converted(Argument argument) {
  if constexpr (std::is_pointer_v<Argument>) {
    return reinterpret_cast<Parameter>(argument);
  } else {
    return argument;
  }
}

template <class... Parameters, class... Arguments>
void call(myblasStatus_t (*routine)(Parameters...), const Arguments&... arguments) {
  check(routine(converted<Parameters>(arguments)...));
}

// T's routine, out of those for S, D, C and Z.
template <class T, class... Routines>
constexpr auto pick(Routines*... routines) {
  static_assert(PrecisionOf<T>::kPlaceInSdcz < sizeof...(routines), "this routine takes real numbers only");
  return std::get<PrecisionOf<T>::kPlaceInSdcz>(std::make_tuple(routines...));
}

}  // namespace detail

template <class T>
using RealPart = typename detail::PrecisionOf<T>::Real;
template <class T>
using ScalarArgument = const typename detail::PrecisionOf<T>::Scalar&;

// Level 1. A reduction returns its result, or stores it through a last argument.

template <class T>
void axpy(myblasHandle_t handle, int64_t n, ScalarArgument<T> alpha, const T* x, int64_t incx, T* y, int64_t incy) {
  detail::call(detail::pick<T>(myblasSaxpy_64, myblasDaxpy_64, myblasCaxpy_64, myblasZaxpy_64), handle, n, alpha, x,
               incx, y, incy);
}

template <class T>
void axpby(myblasHandle_t handle, int64_t n, ScalarArgument<T> alpha, const T* x, int64_t incx, ScalarArgument<T> beta,
           T* y, int64_t incy) {
  detail::call(detail::pick<T>(myblasSaxpby_64, myblasDaxpby_64, myblasCaxpby_64, myblasZaxpby_64), handle, n, alpha, x,
               incx, beta, y, incy);
}

template <class T>
void scal(myblasHandle_t handle, int64_t n, ScalarArgument<T> alpha, T* x, int64_t incx) {
  detail::call(detail::pick<T>(myblasSscal_64, myblasDscal_64, myblasCscal_64, myblasZscal_64), handle, n, alpha, x,
               incx);
}

template <class T>
void copy(myblasHandle_t handle, int64_t n, const T* x, int64_t incx, T* y, int64_t incy) {
  detail::call(detail::pick<T>(myblasScopy_64, myblasDcopy_64, myblasCcopy_64, myblasZcopy_64), handle, n, x, incx, y,
               incy);
}

template <class T>
void swap(myblasHandle_t handle, int64_t n, T* x, int64_t incx, T* y, int64_t incy) {
  detail::call(detail::pick<T>(myblasSswap_64, myblasDswap_64, myblasCswap_64, myblasZswap_64), handle, n, x, incx, y,
               incy);
}

template <class T>
void dot(myblasHandle_t handle, int64_t n, const T* x, int64_t incx, const T* y, int64_t incy, T* result) {
  detail::call(detail::pick<T>(myblasSdot_64, myblasDdot_64, myblasCdotu_64, myblasZdotu_64), handle, n, x, incx, y,
               incy, result);
}

template <class T>
T dot(myblasHandle_t handle, int64_t n, const T* x, int64_t incx, const T* y, int64_t incy) {
  T result{};
  dot(handle, n, x, incx, y, incy, &result);
  return result;
}

template <class T>
void dotc(myblasHandle_t handle, int64_t n, const T* x, int64_t incx, const T* y, int64_t incy, T* result) {
  detail::call(detail::pick<T>(myblasSdot_64, myblasDdot_64, myblasCdotc_64, myblasZdotc_64), handle, n, x, incx, y,
               incy, result);
}

template <class T>
T dotc(myblasHandle_t handle, int64_t n, const T* x, int64_t incx, const T* y, int64_t incy) {
  T result{};
  dotc(handle, n, x, incx, y, incy, &result);
  return result;
}

template <class T>
void nrm2(myblasHandle_t handle, int64_t n, const T* x, int64_t incx, RealPart<T>* result) {
  detail::call(detail::pick<T>(myblasSnrm2_64, myblasDnrm2_64, myblasScnrm2_64, myblasDznrm2_64), handle, n, x, incx,
               result);
}

template <class T>
RealPart<T> nrm2(myblasHandle_t handle, int64_t n, const T* x, int64_t incx) {
  RealPart<T> result{};
  nrm2(handle, n, x, incx, &result);
  return result;
}

template <class T>
void asum(myblasHandle_t handle, int64_t n, const T* x, int64_t incx, RealPart<T>* result) {
  detail::call(detail::pick<T>(myblasSasum_64, myblasDasum_64, myblasScasum_64, myblasDzasum_64), handle, n, x, incx,
               result);
}

template <class T>
RealPart<T> asum(myblasHandle_t handle, int64_t n, const T* x, int64_t incx) {
  RealPart<T> result{};
  asum(handle, n, x, incx, &result);
  return result;
}

template <class T>
void iamax(myblasHandle_t handle, int64_t n, const T* x, int64_t incx, int64_t* result) {
  detail::call(detail::pick<T>(myblasIsamax_64, myblasIdamax_64, myblasIcamax_64, myblasIzamax_64), handle, n, x, incx,
               result);
}

template <class T>
int64_t iamax(myblasHandle_t handle, int64_t n, const T* x, int64_t incx) {
  int64_t result{};
  iamax(handle, n, x, incx, &result);
  return result;
}

template <class T>
void iamin(myblasHandle_t handle, int64_t n, const T* x, int64_t incx, int64_t* result) {
  detail::call(detail::pick<T>(myblasIsamin_64, myblasIdamin_64, myblasIcamin_64, myblasIzamin_64), handle, n, x, incx,
               result);
}

template <class T>
int64_t iamin(myblasHandle_t handle, int64_t n, const T* x, int64_t incx) {
  int64_t result{};
  iamin(handle, n, x, incx, &result);
  return result;
}

template <class T>
void rot(myblasHandle_t handle, int64_t n, T* x, int64_t incx, T* y, int64_t incy, ScalarArgument<RealPart<T>> c,
         ScalarArgument<T> s) {
  detail::call(detail::pick<T>(myblasSrot_64, myblasDrot_64, myblasCrot_64, myblasZrot_64), handle, n, x, incx, y, incy,
               c, s);
}

template <class T>
void rotg(myblasHandle_t handle, T* a, T* b, RealPart<T>* c, T* s) {
  detail::call(detail::pick<T>(myblasSrotg, myblasDrotg, myblasCrotg, myblasZrotg), handle, a, b, c, s);
}

template <class T>
void rotm(myblasHandle_t handle, int64_t n, T* x, int64_t incx, T* y, int64_t incy, const T* param) {
  detail::call(detail::pick<T>(myblasSrotm_64, myblasDrotm_64), handle, n, x, incx, y, incy, param);
}

template <class T>
void rotmg(myblasHandle_t handle, T* d1, T* d2, T* x1, const T* y1, T* param) {
  detail::call(detail::pick<T>(myblasSrotmg, myblasDrotmg), handle, d1, d2, x1, y1, param);
}

// Level 2

template <class T>
void gemv(myblasHandle_t handle, myblasOperation_t trans, int64_t m, int64_t n, ScalarArgument<T> alpha, const T* a,
          int64_t lda, const T* x, int64_t incx, ScalarArgument<T> beta, T* y, int64_t incy) {
  detail::call(detail::pick<T>(myblasSgemv_64, myblasDgemv_64, myblasCgemv_64, myblasZgemv_64), handle, trans, m, n,
               alpha, a, lda, x, incx, beta, y, incy);
}

template <class T>
void gbmv(myblasHandle_t handle, myblasOperation_t trans, int64_t m, int64_t n, int64_t kl, int64_t ku,
          ScalarArgument<T> alpha, const T* a, int64_t lda, const T* x, int64_t incx, ScalarArgument<T> beta, T* y,
          int64_t incy) {
  detail::call(detail::pick<T>(myblasSgbmv_64, myblasDgbmv_64, myblasCgbmv_64, myblasZgbmv_64), handle, trans, m, n, kl,
               ku, alpha, a, lda, x, incx, beta, y, incy);
}

template <class T>
void symv(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, ScalarArgument<T> alpha, const T* a, int64_t lda,
          const T* x, int64_t incx, ScalarArgument<T> beta, T* y, int64_t incy) {
  detail::call(detail::pick<T>(myblasSsymv_64, myblasDsymv_64, myblasCsymv_64, myblasZsymv_64), handle, uplo, n, alpha,
               a, lda, x, incx, beta, y, incy);
}

template <class T>
void hemv(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, ScalarArgument<T> alpha, const T* a, int64_t lda,
          const T* x, int64_t incx, ScalarArgument<T> beta, T* y, int64_t incy) {
  detail::call(detail::pick<T>(myblasSsymv_64, myblasDsymv_64, myblasChemv_64, myblasZhemv_64), handle, uplo, n, alpha,
               a, lda, x, incx, beta, y, incy);
}

template <class T>
void sbmv(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, int64_t k, ScalarArgument<T> alpha, const T* a,
          int64_t lda, const T* x, int64_t incx, ScalarArgument<T> beta, T* y, int64_t incy) {
  detail::call(detail::pick<T>(myblasSsbmv_64, myblasDsbmv_64), handle, uplo, n, k, alpha, a, lda, x, incx, beta, y,
               incy);
}

template <class T>
void hbmv(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, int64_t k, ScalarArgument<T> alpha, const T* a,
          int64_t lda, const T* x, int64_t incx, ScalarArgument<T> beta, T* y, int64_t incy) {
  detail::call(detail::pick<T>(myblasSsbmv_64, myblasDsbmv_64, myblasChbmv_64, myblasZhbmv_64), handle, uplo, n, k,
               alpha, a, lda, x, incx, beta, y, incy);
}

template <class T>
void spmv(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, ScalarArgument<T> alpha, const T* ap, const T* x,
          int64_t incx, ScalarArgument<T> beta, T* y, int64_t incy) {
  detail::call(detail::pick<T>(myblasSspmv_64, myblasDspmv_64), handle, uplo, n, alpha, ap, x, incx, beta, y, incy);
}

template <class T>
void hpmv(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, ScalarArgument<T> alpha, const T* ap, const T* x,
          int64_t incx, ScalarArgument<T> beta, T* y, int64_t incy) {
  detail::call(detail::pick<T>(myblasSspmv_64, myblasDspmv_64, myblasChpmv_64, myblasZhpmv_64), handle, uplo, n, alpha,
               ap, x, incx, beta, y, incy);
}

template <class T>
void trmv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag, int64_t n,
          const T* a, int64_t lda, T* x, int64_t incx) {
  detail::call(detail::pick<T>(myblasStrmv_64, myblasDtrmv_64, myblasCtrmv_64, myblasZtrmv_64), handle, uplo, trans,
               diag, n, a, lda, x, incx);
}

template <class T>
void tbmv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag, int64_t n,
          int64_t k, const T* a, int64_t lda, T* x, int64_t incx) {
  detail::call(detail::pick<T>(myblasStbmv_64, myblasDtbmv_64, myblasCtbmv_64, myblasZtbmv_64), handle, uplo, trans,
               diag, n, k, a, lda, x, incx);
}

template <class T>
void tpmv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag, int64_t n,
          const T* ap, T* x, int64_t incx) {
  detail::call(detail::pick<T>(myblasStpmv_64, myblasDtpmv_64, myblasCtpmv_64, myblasZtpmv_64), handle, uplo, trans,
               diag, n, ap, x, incx);
}

template <class T>
void trsv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag, int64_t n,
          const T* a, int64_t lda, T* x, int64_t incx) {
  detail::call(detail::pick<T>(myblasStrsv_64, myblasDtrsv_64, myblasCtrsv_64, myblasZtrsv_64), handle, uplo, trans,
               diag, n, a, lda, x, incx);
}

template <class T>
void tbsv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag, int64_t n,
          int64_t k, const T* a, int64_t lda, T* x, int64_t incx) {
  detail::call(detail::pick<T>(myblasStbsv_64, myblasDtbsv_64, myblasCtbsv_64, myblasZtbsv_64), handle, uplo, trans,
               diag, n, k, a, lda, x, incx);
}

template <class T>
void tpsv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag, int64_t n,
          const T* ap, T* x, int64_t incx) {
  detail::call(detail::pick<T>(myblasStpsv_64, myblasDtpsv_64, myblasCtpsv_64, myblasZtpsv_64), handle, uplo, trans,
               diag, n, ap, x, incx);
}

template <class T>
void geru(myblasHandle_t handle, int64_t m, int64_t n, ScalarArgument<T> alpha, const T* x, int64_t incx, const T* y,
          int64_t incy, T* a, int64_t lda) {
  detail::call(detail::pick<T>(myblasSger_64, myblasDger_64, myblasCgeru_64, myblasZgeru_64), handle, m, n, alpha, x,
               incx, y, incy, a, lda);
}

template <class T>
void gerc(myblasHandle_t handle, int64_t m, int64_t n, ScalarArgument<T> alpha, const T* x, int64_t incx, const T* y,
          int64_t incy, T* a, int64_t lda) {
  detail::call(detail::pick<T>(myblasSger_64, myblasDger_64, myblasCgerc_64, myblasZgerc_64), handle, m, n, alpha, x,
               incx, y, incy, a, lda);
}

template <class T>
void syr(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, ScalarArgument<T> alpha, const T* x, int64_t incx,
         T* a, int64_t lda) {
  detail::call(detail::pick<T>(myblasSsyr_64, myblasDsyr_64, myblasCsyr_64, myblasZsyr_64), handle, uplo, n, alpha, x,
               incx, a, lda);
}

template <class T>
void her(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, ScalarArgument<RealPart<T>> alpha, const T* x,
         int64_t incx, T* a, int64_t lda) {
  detail::call(detail::pick<T>(myblasSsyr_64, myblasDsyr_64, myblasCher_64, myblasZher_64), handle, uplo, n, alpha, x,
               incx, a, lda);
}

template <class T>
void spr(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, ScalarArgument<T> alpha, const T* x, int64_t incx,
         T* ap) {
  detail::call(detail::pick<T>(myblasSspr_64, myblasDspr_64), handle, uplo, n, alpha, x, incx, ap);
}

template <class T>
void hpr(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, ScalarArgument<RealPart<T>> alpha, const T* x,
         int64_t incx, T* ap) {
  detail::call(detail::pick<T>(myblasSspr_64, myblasDspr_64, myblasChpr_64, myblasZhpr_64), handle, uplo, n, alpha, x,
               incx, ap);
}

template <class T>
void syr2(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, ScalarArgument<T> alpha, const T* x, int64_t incx,
          const T* y, int64_t incy, T* a, int64_t lda) {
  detail::call(detail::pick<T>(myblasSsyr2_64, myblasDsyr2_64, myblasCsyr2_64, myblasZsyr2_64), handle, uplo, n, alpha,
               x, incx, y, incy, a, lda);
}

template <class T>
void her2(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, ScalarArgument<T> alpha, const T* x, int64_t incx,
          const T* y, int64_t incy, T* a, int64_t lda) {
  detail::call(detail::pick<T>(myblasSsyr2_64, myblasDsyr2_64, myblasCher2_64, myblasZher2_64), handle, uplo, n, alpha,
               x, incx, y, incy, a, lda);
}

template <class T>
void spr2(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, ScalarArgument<T> alpha, const T* x, int64_t incx,
          const T* y, int64_t incy, T* ap) {
  detail::call(detail::pick<T>(myblasSspr2_64, myblasDspr2_64), handle, uplo, n, alpha, x, incx, y, incy, ap);
}

template <class T>
void hpr2(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, ScalarArgument<T> alpha, const T* x, int64_t incx,
          const T* y, int64_t incy, T* ap) {
  detail::call(detail::pick<T>(myblasSspr2_64, myblasDspr2_64, myblasChpr2_64, myblasZhpr2_64), handle, uplo, n, alpha,
               x, incx, y, incy, ap);
}

// Level 3

template <class T>
void gemm(myblasHandle_t handle, myblasOperation_t transa, myblasOperation_t transb, int64_t m, int64_t n, int64_t k,
          ScalarArgument<T> alpha, const T* a, int64_t lda, const T* b, int64_t ldb, ScalarArgument<T> beta, T* c,
          int64_t ldc) {
  detail::call(detail::pick<T>(myblasSgemm_64, myblasDgemm_64, myblasCgemm_64, myblasZgemm_64), handle, transa, transb,
               m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

template <class T>
void gemmtr(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t transa, myblasOperation_t transb, int64_t n,
            int64_t k, ScalarArgument<T> alpha, const T* a, int64_t lda, const T* b, int64_t ldb,
            ScalarArgument<T> beta, T* c, int64_t ldc) {
  detail::call(detail::pick<T>(myblasSgemmtr_64, myblasDgemmtr_64, myblasCgemmtr_64, myblasZgemmtr_64), handle, uplo,
               transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

template <class T>
void symm(myblasHandle_t handle, myblasSideMode_t side, myblasFillMode_t uplo, int64_t m, int64_t n,
          ScalarArgument<T> alpha, const T* a, int64_t lda, const T* b, int64_t ldb, ScalarArgument<T> beta, T* c,
          int64_t ldc) {
  detail::call(detail::pick<T>(myblasSsymm_64, myblasDsymm_64, myblasCsymm_64, myblasZsymm_64), handle, side, uplo, m,
               n, alpha, a, lda, b, ldb, beta, c, ldc);
}

template <class T>
void hemm(myblasHandle_t handle, myblasSideMode_t side, myblasFillMode_t uplo, int64_t m, int64_t n,
          ScalarArgument<T> alpha, const T* a, int64_t lda, const T* b, int64_t ldb, ScalarArgument<T> beta, T* c,
          int64_t ldc) {
  detail::call(detail::pick<T>(myblasSsymm_64, myblasDsymm_64, myblasChemm_64, myblasZhemm_64), handle, side, uplo, m,
               n, alpha, a, lda, b, ldb, beta, c, ldc);
}

template <class T>
void syrk(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, int64_t n, int64_t k,
          ScalarArgument<T> alpha, const T* a, int64_t lda, ScalarArgument<T> beta, T* c, int64_t ldc) {
  detail::call(detail::pick<T>(myblasSsyrk_64, myblasDsyrk_64, myblasCsyrk_64, myblasZsyrk_64), handle, uplo, trans, n,
               k, alpha, a, lda, beta, c, ldc);
}

template <class T>
void herk(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, int64_t n, int64_t k,
          ScalarArgument<RealPart<T>> alpha, const T* a, int64_t lda, ScalarArgument<RealPart<T>> beta, T* c,
          int64_t ldc) {
  detail::call(detail::pick<T>(myblasSsyrk_64, myblasDsyrk_64, myblasCherk_64, myblasZherk_64), handle, uplo, trans, n,
               k, alpha, a, lda, beta, c, ldc);
}

template <class T>
void syr2k(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, int64_t n, int64_t k,
           ScalarArgument<T> alpha, const T* a, int64_t lda, const T* b, int64_t ldb, ScalarArgument<T> beta, T* c,
           int64_t ldc) {
  detail::call(detail::pick<T>(myblasSsyr2k_64, myblasDsyr2k_64, myblasCsyr2k_64, myblasZsyr2k_64), handle, uplo, trans,
               n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

template <class T>
void her2k(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, int64_t n, int64_t k,
           ScalarArgument<T> alpha, const T* a, int64_t lda, const T* b, int64_t ldb, ScalarArgument<RealPart<T>> beta,
           T* c, int64_t ldc) {
  detail::call(detail::pick<T>(myblasSsyr2k_64, myblasDsyr2k_64, myblasCher2k_64, myblasZher2k_64), handle, uplo, trans,
               n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

template <class T>
void trmm(myblasHandle_t handle, myblasSideMode_t side, myblasFillMode_t uplo, myblasOperation_t trans,
          myblasDiagType_t diag, int64_t m, int64_t n, ScalarArgument<T> alpha, const T* a, int64_t lda, const T* b,
          int64_t ldb, T* c, int64_t ldc) {
  detail::call(detail::pick<T>(myblasStrmm_64, myblasDtrmm_64, myblasCtrmm_64, myblasZtrmm_64), handle, side, uplo,
               trans, diag, m, n, alpha, a, lda, b, ldb, c, ldc);
}

template <class T>
void trsm(myblasHandle_t handle, myblasSideMode_t side, myblasFillMode_t uplo, myblasOperation_t trans,
          myblasDiagType_t diag, int64_t m, int64_t n, ScalarArgument<T> alpha, const T* a, int64_t lda, T* b,
          int64_t ldb) {
  detail::call(detail::pick<T>(myblasStrsm_64, myblasDtrsm_64, myblasCtrsm_64, myblasZtrsm_64), handle, side, uplo,
               trans, diag, m, n, alpha, a, lda, b, ldb);
}

template <class T>
void gemm_batched(myblasHandle_t handle, myblasOperation_t transa, myblasOperation_t transb, int64_t m, int64_t n,
                  int64_t k, ScalarArgument<T> alpha, const T* const* a, int64_t lda, const T* const* b, int64_t ldb,
                  ScalarArgument<T> beta, T* const* c, int64_t ldc, int64_t batch_count) {
  detail::call(
      detail::pick<T>(myblasSgemmBatched_64, myblasDgemmBatched_64, myblasCgemmBatched_64, myblasZgemmBatched_64),
      handle, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, batch_count);
}

template <class T>
void gemm_strided_batched(myblasHandle_t handle, myblasOperation_t transa, myblasOperation_t transb, int64_t m,
                          int64_t n, int64_t k, ScalarArgument<T> alpha, const T* a, int64_t lda, int64_t stride_a,
                          const T* b, int64_t ldb, int64_t stride_b, ScalarArgument<T> beta, T* c, int64_t ldc,
                          int64_t stride_c, int64_t batch_count) {
  detail::call(detail::pick<T>(myblasSgemmStridedBatched_64, myblasDgemmStridedBatched_64, myblasCgemmStridedBatched_64,
                               myblasZgemmStridedBatched_64),
               handle, transa, transb, m, n, k, alpha, a, lda, stride_a, b, ldb, stride_b, beta, c, ldc, stride_c,
               batch_count);
}

template <class T>
void trmm_strided_batched(myblasHandle_t handle, myblasSideMode_t side, myblasFillMode_t uplo, myblasOperation_t trans,
                          myblasDiagType_t diag, int64_t m, int64_t n, ScalarArgument<T> alpha, const T* a, int64_t lda,
                          int64_t stride_a, const T* b, int64_t ldb, int64_t stride_b, T* c, int64_t ldc,
                          int64_t stride_c, int64_t batch_count) {
  detail::call(detail::pick<T>(myblasStrmmStridedBatched_64, myblasDtrmmStridedBatched_64, myblasCtrmmStridedBatched_64,
                               myblasZtrmmStridedBatched_64),
               handle, side, uplo, trans, diag, m, n, alpha, a, lda, stride_a, b, ldb, stride_b, c, ldc, stride_c,
               batch_count);
}

template <class T>
void trsm_batched(myblasHandle_t handle, myblasSideMode_t side, myblasFillMode_t uplo, myblasOperation_t trans,
                  myblasDiagType_t diag, int64_t m, int64_t n, ScalarArgument<T> alpha, const T* const* a, int64_t lda,
                  T* const* b, int64_t ldb, int64_t batch_count) {
  detail::call(
      detail::pick<T>(myblasStrsmBatched_64, myblasDtrsmBatched_64, myblasCtrsmBatched_64, myblasZtrsmBatched_64),
      handle, side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb, batch_count);
}

template <class T>
void geam(myblasHandle_t handle, myblasOperation_t transa, myblasOperation_t transb, int64_t m, int64_t n,
          ScalarArgument<T> alpha, const T* a, int64_t lda, ScalarArgument<T> beta, const T* b, int64_t ldb, T* c,
          int64_t ldc) {
  detail::call(detail::pick<T>(myblasSgeam_64, myblasDgeam_64, myblasCgeam_64, myblasZgeam_64), handle, transa, transb,
               m, n, alpha, a, lda, beta, b, ldb, c, ldc);
}

template <class T>
void dgmm(myblasHandle_t handle, myblasSideMode_t side, int64_t m, int64_t n, const T* a, int64_t lda, const T* x,
          int64_t incx, T* c, int64_t ldc) {
  detail::call(detail::pick<T>(myblasSdgmm_64, myblasDdgmm_64, myblasCdgmm_64, myblasZdgmm_64), handle, side, m, n, a,
               lda, x, incx, c, ldc);
}

}  // namespace myblas
