// Each family of cuBLAS's level-3 functions as a call of myBLAS. T is float or cuComplex.
#pragma once

#include "api/cublas/intercept.hpp"

namespace myblas::preload {

using Int = std::int64_t;
using Op = cublasOperation_t;
using Side = cublasSideMode_t;
using Uplo = cublasFillMode_t;
using Diag = cublasDiagType_t;

template <bool kFirst, class First, class Second>
constexpr auto either(First first, Second second) {
  if constexpr (kFirst) {
    return first;
  } else {
    return second;
  }
}

template <class T, class Real, class Complex>
constexpr auto for_type(Real real, Complex complex) {
  return either<std::is_same_v<T, float>>(real, complex);
}

template <class T, bool kHermitian>
using Beta = std::conditional_t<kHermitian, float, T>;

inline Size size_beside(Kind kind, Side side, Int m, Int n, Int batch = 1) {
  return side == CUBLAS_SIDE_LEFT ? Size{kind, m, n, m, batch} : Size{kind, n, m, n, batch};
}

template <class T>
myblasStatus_t gemm(const Handle& handle, Op transa, Op transb, Int m, Int n, Int k, const void* alpha, const void* a,
                    Int lda, const void* b, Int ldb, const void* beta, void* c, Int ldc) {
  return offer(handle, {Kind::kProduct, m, n, k}, {alpha, a, b, c, as_floats<T>(beta)},
               for_type<T>(&Myblas::myblasSgemm_64, &Myblas::myblasCgemm_64), transa, transb, m, n, k, alpha, a, lda, b,
               ldb, beta, c, ldc);
}

template <class T>
myblasStatus_t gemm_batched(const Handle& handle, Op transa, Op transb, Int m, Int n, Int k, const void* alpha,
                            const void* a, Int lda, const void* b, Int ldb, const void* beta, const void* c, Int ldc,
                            Int count) {
  return offer(handle, {Kind::kProduct, m, n, k, count}, {alpha, a, b, c, as_floats<T>(beta)},
               for_type<T>(&Myblas::myblasSgemmBatched_64, &Myblas::myblasCgemmBatched_64), transa, transb, m, n, k,
               alpha, a, lda, b, ldb, beta, c, ldc, count);
}

template <class T>
myblasStatus_t gemm_strided_batched(const Handle& handle, Op transa, Op transb, Int m, Int n, Int k, const void* alpha,
                                    const void* a, Int lda, Int stride_a, const void* b, Int ldb, Int stride_b,
                                    const void* beta, void* c, Int ldc, Int stride_c, Int count) {
  return offer(handle, {Kind::kProduct, m, n, k, count}, {alpha, a, b, c, as_floats<T>(beta)},
               for_type<T>(&Myblas::myblasSgemmStridedBatched_64, &Myblas::myblasCgemmStridedBatched_64), transa,
               transb, m, n, k, alpha, a, lda, stride_a, b, ldb, stride_b, beta, c, ldc, stride_c, count);
}

template <class T, bool kHermitian = false>
myblasStatus_t symm(const Handle& handle, Side side, Uplo uplo, Int m, Int n, const T* alpha, const T* a, Int lda,
                    const T* b, Int ldb, const T* beta, T* c, Int ldc) {
  return offer(
      handle, size_beside(Kind::kProduct, side, m, n), {alpha, a, b, c, as_floats<T>(beta)},
      either<kHermitian>(&Myblas::myblasChemm_64, for_type<T>(&Myblas::myblasSsymm_64, &Myblas::myblasCsymm_64)), side,
      uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

template <class T, bool kHermitian = false>
myblasStatus_t syrk(const Handle& handle, Uplo uplo, Op trans, Int n, Int k, const void* alpha, const void* a, Int lda,
                    const void* beta, void* c, Int ldc) {
  return offer(
      handle, {Kind::kProduct, n, n, k}, {alpha, a, nullptr, c, as_floats<Beta<T, kHermitian>>(beta)},
      either<kHermitian>(&Myblas::myblasCherk_64, for_type<T>(&Myblas::myblasSsyrk_64, &Myblas::myblasCsyrk_64)), uplo,
      trans, n, k, alpha, a, lda, beta, c, ldc);
}

template <class T, bool kHermitian = false>
myblasStatus_t syr2k(const Handle& handle, Uplo uplo, Op trans, Int n, Int k, const T* alpha, const T* a, Int lda,
                     const T* b, Int ldb, const void* beta, T* c, Int ldc) {
  return offer(
      handle, {Kind::kProduct, n, n, k}, {alpha, a, b, c, as_floats<Beta<T, kHermitian>>(beta)},
      either<kHermitian>(&Myblas::myblasCher2k_64, for_type<T>(&Myblas::myblasSsyr2k_64, &Myblas::myblasCsyr2k_64)),
      uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

// One triangle of op(A) op(B)'.
template <class T>
myblasStatus_t syrkx(const Handle& handle, Uplo uplo, Op trans, Int n, Int k, const T* alpha, const T* a, Int lda,
                     const T* b, Int ldb, const T* beta, T* c, Int ldc) {
  if (trans == CUBLAS_OP_C) return declined(Outcome::kNotRun, {Kind::kProduct, n, n, k});
  return offer(handle, {Kind::kProduct, n, n, k}, {alpha, a, b, c, as_floats<T>(beta)},
               for_type<T>(&Myblas::myblasSgemmtr_64, &Myblas::myblasCgemmtr_64), uplo, trans,
               trans == CUBLAS_OP_N ? CUBLAS_OP_T : CUBLAS_OP_N, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

template <class T>
myblasStatus_t trmm(const Handle& handle, Side side, Uplo uplo, Op trans, Diag diag, Int m, Int n, const T* alpha,
                    const T* a, Int lda, const T* b, Int ldb, T* c, Int ldc) {
  return offer(handle, size_beside(Kind::kTriangular, side, m, n), {alpha, a, b, c},
               for_type<T>(&Myblas::myblasStrmm_64, &Myblas::myblasCtrmm_64), side, uplo, trans, diag, m, n, alpha, a,
               lda, b, ldb, c, ldc);
}

template <class T>
myblasStatus_t trsm(const Handle& handle, Side side, Uplo uplo, Op trans, Diag diag, Int m, Int n, const T* alpha,
                    const T* a, Int lda, T* b, Int ldb) {
  return offer(handle, size_beside(Kind::kTriangular, side, m, n), {alpha, a, nullptr, b},
               for_type<T>(&Myblas::myblasStrsm_64, &Myblas::myblasCtrsm_64), side, uplo, trans, diag, m, n, alpha, a,
               lda, b, ldb);
}

template <class T>
myblasStatus_t trsm_batched(const Handle& handle, Side side, Uplo uplo, Op trans, Diag diag, Int m, Int n,
                            const T* alpha, const T* const* a, Int lda, T* const* b, Int ldb, Int count) {
  return offer(handle, size_beside(Kind::kTriangular, side, m, n, count), {alpha, a, nullptr, b},
               for_type<T>(&Myblas::myblasStrsmBatched_64, &Myblas::myblasCtrsmBatched_64), side, uplo, trans, diag, m,
               n, alpha, a, lda, b, ldb, count);
}

// The Ex forms name each operand's type. Only those that are in single precision throughout are served.

template <class T, class... Types>
bool all_are(Types... types) {
  return ((types == (sizeof(T) == sizeof(float) ? CUDA_R_32F : CUDA_C_32F)) && ...);
}

// The one of two routines that fits a call of cublasGemmEx or its batched forms, or null.
template <class Routine>
Routine* for_types(Routine* real, Routine* complex, cublasComputeType_t compute, cudaDataType a, cudaDataType b,
                   cudaDataType c) {
  if (compute != CUBLAS_COMPUTE_32F) return nullptr;
  return all_are<float>(a, b, c) ? real : all_are<cuComplex>(a, b, c) ? complex : nullptr;
}

inline Outcome why_not(cudaDataType a) {
  return all_are<float>(a) || all_are<cuComplex>(a) ? Outcome::kOtherMath : Outcome::kOtherTypes;
}

template <class T>
myblasStatus_t gemm_ex(const Handle& handle, Op transa, Op transb, Int m, Int n, Int k, const T* alpha, const void* a,
                       cudaDataType a_type, Int lda, const void* b, cudaDataType b_type, Int ldb, const T* beta,
                       void* c, cudaDataType c_type, Int ldc) {
  if (!all_are<T>(a_type, b_type, c_type)) return declined(Outcome::kOtherTypes, {Kind::kProduct, m, n, k});
  return gemm<T>(handle, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

template <class T, bool kHermitian = false>
myblasStatus_t syrk_ex(const Handle& handle, Uplo uplo, Op trans, Int n, Int k, const void* alpha, const void* a,
                       cudaDataType a_type, Int lda, const void* beta, void* c, cudaDataType c_type, Int ldc) {
  if (!all_are<T>(a_type, c_type)) return declined(Outcome::kOtherTypes, {Kind::kProduct, n, n, k});
  return syrk<T, kHermitian>(handle, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

inline myblasStatus_t any_gemm_ex(const Handle& handle, Op transa, Op transb, Int m, Int n, Int k, const void* alpha,
                                  const void* a, cudaDataType a_type, Int lda, const void* b, cudaDataType b_type,
                                  Int ldb, const void* beta, void* c, cudaDataType c_type, Int ldc,
                                  cublasComputeType_t compute, cublasGemmAlgo_t /*algorithm*/) {
  auto* routine = for_types(gemm<float>, gemm<cuComplex>, compute, a_type, b_type, c_type);
  return routine ? routine(handle, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc)
                 : declined(why_not(a_type), {Kind::kProduct, m, n, k});
}

inline myblasStatus_t any_gemm_batched_ex(const Handle& handle, Op transa, Op transb, Int m, Int n, Int k,
                                          const void* alpha, const void* a, cudaDataType a_type, Int lda, const void* b,
                                          cudaDataType b_type, Int ldb, const void* beta, const void* c,
                                          cudaDataType c_type, Int ldc, Int count, cublasComputeType_t compute,
                                          cublasGemmAlgo_t /*algorithm*/) {
  auto* routine = for_types(gemm_batched<float>, gemm_batched<cuComplex>, compute, a_type, b_type, c_type);
  return routine ? routine(handle, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, count)
                 : declined(why_not(a_type), {Kind::kProduct, m, n, k, count});
}

inline myblasStatus_t any_gemm_strided_batched_ex(const Handle& handle, Op transa, Op transb, Int m, Int n, Int k,
                                                  const void* alpha, const void* a, cudaDataType a_type, Int lda,
                                                  Int stride_a, const void* b, cudaDataType b_type, Int ldb,
                                                  Int stride_b, const void* beta, void* c, cudaDataType c_type, Int ldc,
                                                  Int stride_c, Int count, cublasComputeType_t compute,
                                                  cublasGemmAlgo_t /*algorithm*/) {
  auto* routine =
      for_types(gemm_strided_batched<float>, gemm_strided_batched<cuComplex>, compute, a_type, b_type, c_type);
  return routine ? routine(handle, transa, transb, m, n, k, alpha, a, lda, stride_a, b, ldb, stride_b, beta, c, ldc,
                           stride_c, count)
                 : declined(why_not(a_type), {Kind::kProduct, m, n, k, count});
}

}  // namespace myblas::preload
