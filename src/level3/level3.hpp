// The level-3 operations. Their arguments are the handle API's, after the call.
#pragma once

#include "runtime/call.hpp"

namespace myblas {

template <class T>
void trmm(const Call& call, Side side, Uplo uplo, Op trans, Diag diag, Index m, Index n, const T* alpha, const T* a,
          Index lda, const T* b, Index ldb, T* c, Index ldc);

}  // namespace myblas
