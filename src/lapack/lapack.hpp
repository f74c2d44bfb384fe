// The LAPACK routines that cuBLAS has, in the four precisions. Their arguments are the handle API's, after the call.
#pragma once

#include "runtime/call.hpp"

namespace myblas {

template <class T>
void getrf_batched(const Call& call, Index n, T* const* a, Index lda, int* pivots, int* info, Index count);
template <class T>
void getrs_batched(const Call& call, Op trans, Index n, Index nrhs, const T* const* a, Index lda, const int* pivots,
                   T* const* b, Index ldb, int* info, Index count);
template <class T>
void getri_batched(const Call& call, Index n, const T* const* a, Index lda, const int* pivots, T* const* c, Index ldc,
                   int* info, Index count);
template <class T>
void matinv_batched(const Call& call, Index n, const T* const* a, Index lda, T* const* c, Index ldc, int* info,
                    Index count);
template <class T>
void geqrf_batched(const Call& call, Index m, Index n, T* const* a, Index lda, T* const* tau, int* info, Index count);
template <class T>
void gels_batched(const Call& call, Op trans, Index m, Index n, Index nrhs, T* const* a, Index lda, T* const* c,
                  Index ldc, int* info, int* zeros, Index count);
template <class T>
void tpttr(const Call& call, Uplo uplo, Index n, const T* ap, T* a, Index lda);
template <class T>
void trttp(const Call& call, Uplo uplo, Index n, const T* a, Index lda, T* ap);

}  // namespace myblas
