// The level-3 operations. Their arguments are the handle API's, after the call. T is any of the four precisions, and
// complex for hemm, herk and her2k. For the Ex forms, T = float also goes with a 16-bit In and an Out that is In or
// float, and gemm's T may be Half if its matrices are.
#pragma once

#include "core/data_type.hpp"
#include "level3/groups.hpp"
#include "runtime/call.hpp"

namespace myblas {

template <class T, class In = T, class Out = T>
void gemm(const Call& call, Op transa, Op transb, Index m, Index n, Index k, const T* alpha, const In* a, Index lda,
          const In* b, Index ldb, const T* beta, Out* c, Index ldc);
template <class T, class In = T, class Out = T>
void gemm_batched(const Call& call, Op transa, Op transb, Index m, Index n, Index k, const T* alpha, const In* const* a,
                  Index lda, const In* const* b, Index ldb, const T* beta, Out* const* c, Index ldc, Index count);
template <class T, class In = T, class Out = T>
void gemm_strided_batched(const Call& call, Op transa, Op transb, Index m, Index n, Index k, const T* alpha,
                          const In* a, Index lda, Index stride_a, const In* b, Index ldb, Index stride_b, const T* beta,
                          Out* c, Index ldc, Index stride_c, Index count);
template <class T, class In = T, class Out = T>
void gemm_grouped_batched(const Call& call, const Op* transa, const Op* transb, Integers m, Integers n, Integers k,
                          const T* alpha, const In* const* a, Integers lda, const In* const* b, Integers ldb,
                          const T* beta, Out* const* c, Integers ldc, Index groups, Integers counts);
template <class T, class In = T, class Out = T>
void gemv_batched(const Call& call, Op trans, Index m, Index n, const T* alpha, const In* const* a, Index lda,
                  const In* const* x, Index incx, const T* beta, Out* const* y, Index incy, Index count);
template <class T, class In = T, class Out = T>
void gemv_strided_batched(const Call& call, Op trans, Index m, Index n, const T* alpha, const In* a, Index lda,
                          Index stride_a, const In* x, Index incx, Index stride_x, const T* beta, Out* y, Index incy,
                          Index stride_y, Index count);
template <class T>
void gemmtr(const Call& call, Uplo uplo, Op transa, Op transb, Index n, Index k, const T* alpha, const T* a, Index lda,
            const T* b, Index ldb, const T* beta, T* c, Index ldc);

template <class T>
void symm(const Call& call, Side side, Uplo uplo, Index m, Index n, const T* alpha, const T* a, Index lda, const T* b,
          Index ldb, const T* beta, T* c, Index ldc);
template <class T>
void hemm(const Call& call, Side side, Uplo uplo, Index m, Index n, const T* alpha, const T* a, Index lda, const T* b,
          Index ldb, const T* beta, T* c, Index ldc);

// T is real in the two skew-symmetric operations, and the scalars lie on the host.
template <class T>
void skewsymm(const Call& call, Side side, Uplo uplo, Index m, Index n, const T* alpha, const T* a, Index lda,
              const T* b, Index ldb, const T* beta, T* c, Index ldc);
template <class T>
void skewsyr2k(const Call& call, Uplo uplo, Op trans, Index n, Index k, const T* alpha, const T* a, Index lda,
               const T* b, Index ldb, const T* beta, T* c, Index ldc);

template <class T>
void syrk(const Call& call, Uplo uplo, Op trans, Index n, Index k, const T* alpha, const T* a, Index lda, const T* beta,
          T* c, Index ldc);
template <class T>
void herk(const Call& call, Uplo uplo, Op trans, Index n, Index k, const Real<T>* alpha, const T* a, Index lda,
          const Real<T>* beta, T* c, Index ldc);
template <class T>
void syr2k(const Call& call, Uplo uplo, Op trans, Index n, Index k, const T* alpha, const T* a, Index lda, const T* b,
           Index ldb, const T* beta, T* c, Index ldc);
template <class T>
void her2k(const Call& call, Uplo uplo, Op trans, Index n, Index k, const T* alpha, const T* a, Index lda, const T* b,
           Index ldb, const Real<T>* beta, T* c, Index ldc);
template <class T>
void syrkx(const Call& call, Uplo uplo, Op trans, Index n, Index k, const T* alpha, const T* a, Index lda, const T* b,
           Index ldb, const T* beta, T* c, Index ldc);
template <class T>
void herkx(const Call& call, Uplo uplo, Op trans, Index n, Index k, const T* alpha, const T* a, Index lda, const T* b,
           Index ldb, const Real<T>* beta, T* c, Index ldc);

template <class T, class In = T, class Out = T>
void trmm(const Call& call, Side side, Uplo uplo, Op trans, Diag diag, Index m, Index n, const T* alpha, const In* a,
          Index lda, const In* b, Index ldb, Out* c, Index ldc);
template <class T, class In = T, class Out = T>
void trmm_strided_batched(const Call& call, Side side, Uplo uplo, Op trans, Diag diag, Index m, Index n, const T* alpha,
                          const In* a, Index lda, Index stride_a, const In* b, Index ldb, Index stride_b, Out* c,
                          Index ldc, Index stride_c, Index count);
// The Fortran and CBLAS form, which overwrites B.
template <class T>
void trmm_in_place(const Call& call, Side side, Uplo uplo, Op trans, Diag diag, Index m, Index n, const T* alpha,
                   const T* a, Index lda, T* b, Index ldb) {
  trmm(call, side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb, b, ldb);
}

template <class T>
void trsm(const Call& call, Side side, Uplo uplo, Op trans, Diag diag, Index m, Index n, const T* alpha, const T* a,
          Index lda, T* b, Index ldb);
template <class T>
void trsm_batched(const Call& call, Side side, Uplo uplo, Op trans, Diag diag, Index m, Index n, const T* alpha,
                  const T* const* a, Index lda, T* const* b, Index ldb, Index count);

// The forms whose types are arguments. `compute` is a myblasComputeType_t, and `algorithm` is ignored.
void gemm_ex(const Call& call, Op transa, Op transb, Index m, Index n, Index k, const void* alpha, const void* a,
             DataType a_type, Index lda, const void* b, DataType b_type, Index ldb, const void* beta, void* c,
             DataType c_type, Index ldc, int compute, int algorithm);
void gemm_batched_ex(const Call& call, Op transa, Op transb, Index m, Index n, Index k, const void* alpha,
                     const void* const* a, DataType a_type, Index lda, const void* const* b, DataType b_type, Index ldb,
                     const void* beta, void* const* c, DataType c_type, Index ldc, Index count, int compute,
                     int algorithm);
void gemm_strided_batched_ex(const Call& call, Op transa, Op transb, Index m, Index n, Index k, const void* alpha,
                             const void* a, DataType a_type, Index lda, Index stride_a, const void* b, DataType b_type,
                             Index ldb, Index stride_b, const void* beta, void* c, DataType c_type, Index ldc,
                             Index stride_c, Index count, int compute, int algorithm);
void gemm_grouped_batched_ex(const Call& call, const Op* transa, const Op* transb, Integers m, Integers n, Integers k,
                             const void* alpha, const void* const* a, DataType a_type, Integers lda,
                             const void* const* b, DataType b_type, Integers ldb, const void* beta, void* const* c,
                             DataType c_type, Integers ldc, Index groups, Integers counts, int compute);
void sgemm_ex(const Call& call, Op transa, Op transb, Index m, Index n, Index k, const float* alpha, const void* a,
              DataType a_type, Index lda, const void* b, DataType b_type, Index ldb, const float* beta, void* c,
              DataType c_type, Index ldc);
void cgemm_ex(const Call& call, Op transa, Op transb, Index m, Index n, Index k, const ComplexFloat* alpha,
              const void* a, DataType a_type, Index lda, const void* b, DataType b_type, Index ldb,
              const ComplexFloat* beta, void* c, DataType c_type, Index ldc);
void csyrk_ex(const Call& call, Uplo uplo, Op trans, Index n, Index k, const ComplexFloat* alpha, const void* a,
              DataType a_type, Index lda, const ComplexFloat* beta, void* c, DataType c_type, Index ldc);
void cherk_ex(const Call& call, Uplo uplo, Op trans, Index n, Index k, const float* alpha, const void* a,
              DataType a_type, Index lda, const float* beta, void* c, DataType c_type, Index ldc);
void trmm_ex(const Call& call, Side side, Uplo uplo, Op trans, Diag diag, Index m, Index n, const void* alpha,
             const void* a, DataType a_type, Index lda, const void* b, DataType b_type, Index ldb, void* c,
             DataType c_type, Index ldc, int compute);

template <class T>
void geam(const Call& call, Op transa, Op transb, Index m, Index n, const T* alpha, const T* a, Index lda,
          const T* beta, const T* b, Index ldb, T* c, Index ldc);
template <class T>
void dgmm(const Call& call, Side side, Index m, Index n, const T* a, Index lda, const T* x, Index incx, T* c,
          Index ldc);

}  // namespace myblas
