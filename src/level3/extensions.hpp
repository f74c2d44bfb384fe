// The operations of the drop-in's routines that OpenBLAS adds to the standard. Their scalars lie on the host.
#pragma once

#include "level3/level3.hpp"

namespace myblas {

// The copies can also conjugate without transposing.
enum class CopyOp { kNone, kTranspose, kConjugateTranspose, kConjugate };
constexpr const char* letters_of(CopyOp) { return "ntcr"; }

// B = alpha op(A), where A is rows x cols. Positions in errors leave out the layout, which Fortran also passes first.
template <class T>
void omatcopy(const Call& call, CopyOp trans, Index rows, Index cols, const T* alpha, const T* a, Index lda, T* b,
              Index ldb);
// The same, with B in A's memory, which is host memory.
template <class T>
void imatcopy(const Call& call, CopyOp trans, Index rows, Index cols, const T* alpha, T* a, Index lda, Index ldb);

// C = alpha A + beta C
template <class T>
void geadd(const Call& call, Index m, Index n, const T* alpha, const T* a, Index lda, const T* beta, T* c, Index ldc);

}  // namespace myblas
