// The level-2 operations. Their arguments are the handle API's, after the call. Each exists in all four precisions: on
// real numbers, geru and gerc are both ger, and a Hermitian routine is the symmetric one.
#pragma once

#include "runtime/call.hpp"

namespace myblas {

// y = alpha op(A) x + beta y
template <class T>
void gemv(const Call& call, Op trans, Index m, Index n, const T* alpha, const T* a, Index lda, const T* x, Index incx,
          const T* beta, T* y, Index incy);
template <class T>
void gbmv(const Call& call, Op trans, Index m, Index n, Index kl, Index ku, const T* alpha, const T* a, Index lda,
          const T* x, Index incx, const T* beta, T* y, Index incy);

// y = alpha A x + beta y, from one triangle of A
template <class T>
void symv(const Call& call, Uplo uplo, Index n, const T* alpha, const T* a, Index lda, const T* x, Index incx,
          const T* beta, T* y, Index incy);
template <class T>
void hemv(const Call& call, Uplo uplo, Index n, const T* alpha, const T* a, Index lda, const T* x, Index incx,
          const T* beta, T* y, Index incy);
template <class T>
void skewsymv(const Call& call, Uplo uplo, Index n, const T* alpha, const T* a, Index lda, const T* x, Index incx,
              const T* beta, T* y, Index incy);
template <class T>
void sbmv(const Call& call, Uplo uplo, Index n, Index k, const T* alpha, const T* a, Index lda, const T* x, Index incx,
          const T* beta, T* y, Index incy);
template <class T>
void hbmv(const Call& call, Uplo uplo, Index n, Index k, const T* alpha, const T* a, Index lda, const T* x, Index incx,
          const T* beta, T* y, Index incy);
template <class T>
void spmv(const Call& call, Uplo uplo, Index n, const T* alpha, const T* ap, const T* x, Index incx, const T* beta,
          T* y, Index incy);
template <class T>
void hpmv(const Call& call, Uplo uplo, Index n, const T* alpha, const T* ap, const T* x, Index incx, const T* beta,
          T* y, Index incy);

// x = op(A) x, with A triangular
template <class T>
void trmv(const Call& call, Uplo uplo, Op trans, Diag diag, Index n, const T* a, Index lda, T* x, Index incx);
template <class T>
void tbmv(const Call& call, Uplo uplo, Op trans, Diag diag, Index n, Index k, const T* a, Index lda, T* x, Index incx);
template <class T>
void tpmv(const Call& call, Uplo uplo, Op trans, Diag diag, Index n, const T* ap, T* x, Index incx);

// x = inverse(op(A)) x, with A triangular
template <class T>
void trsv(const Call& call, Uplo uplo, Op trans, Diag diag, Index n, const T* a, Index lda, T* x, Index incx);
template <class T>
void tbsv(const Call& call, Uplo uplo, Op trans, Diag diag, Index n, Index k, const T* a, Index lda, T* x, Index incx);
template <class T>
void tpsv(const Call& call, Uplo uplo, Op trans, Diag diag, Index n, const T* ap, T* x, Index incx);

// A += alpha x y', where ' transposes, and in gerc and the Hermitian routines also conjugates
template <class T>
void geru(const Call& call, Index m, Index n, const T* alpha, const T* x, Index incx, const T* y, Index incy, T* a,
          Index lda);
template <class T>
void gerc(const Call& call, Index m, Index n, const T* alpha, const T* x, Index incx, const T* y, Index incy, T* a,
          Index lda);

// A += alpha x x', in one triangle of A
template <class T>
void syr(const Call& call, Uplo uplo, Index n, const T* alpha, const T* x, Index incx, T* a, Index lda);
template <class T>
void her(const Call& call, Uplo uplo, Index n, const Real<T>* alpha, const T* x, Index incx, T* a, Index lda);
template <class T>
void spr(const Call& call, Uplo uplo, Index n, const T* alpha, const T* x, Index incx, T* ap);
template <class T>
void hpr(const Call& call, Uplo uplo, Index n, const Real<T>* alpha, const T* x, Index incx, T* ap);

// A += alpha x y' + (alpha x y')', in one triangle of A
template <class T>
void syr2(const Call& call, Uplo uplo, Index n, const T* alpha, const T* x, Index incx, const T* y, Index incy, T* a,
          Index lda);
template <class T>
void her2(const Call& call, Uplo uplo, Index n, const T* alpha, const T* x, Index incx, const T* y, Index incy, T* a,
          Index lda);
template <class T>
void spr2(const Call& call, Uplo uplo, Index n, const T* alpha, const T* x, Index incx, const T* y, Index incy, T* ap);
template <class T>
void hpr2(const Call& call, Uplo uplo, Index n, const T* alpha, const T* x, Index incx, const T* y, Index incy, T* ap);

// A += alpha y x' - alpha x y', off the diagonal in one triangle of A
template <class T>
void skewsyr2(const Call& call, Uplo uplo, Index n, const T* alpha, const T* x, Index incx, const T* y, Index incy,
              T* a, Index lda);

}  // namespace myblas
