// The two batched forms of gemm that OpenBLAS and MKL add to CBLAS, in terms of the handle API's.
#pragma once

#include "api/cblas/serve.hpp"
#include "level3/level3.hpp"

namespace myblas::cblas {

// Each group has its own options, sizes and scalars. `a`, `b` and `c` are arrays of pointers to T, for all groups.
template <class T, class Integer>
void gemm_batch(const Call& call, const CBLAS_TRANSPOSE* transa, const CBLAS_TRANSPOSE* transb, const Integer* m,
                const Integer* n, const Integer* k, const T* alpha, const void* a, const Integer* lda, const void* b,
                const Integer* ldb, const T* beta, const void* c, const Integer* ldc, Index group_count,
                const Integer* group_size) {
  check::size({14, "group_count"}, group_count);
  if (group_count == 0) return;
  int position = 0;
  for (const auto& [name, array] : std::initializer_list<std::pair<const char*, const void*>>{{"transa", transa},
                                                                                              {"transb", transb},
                                                                                              {"m", m},
                                                                                              {"n", n},
                                                                                              {"k", k},
                                                                                              {"alpha", alpha},
                                                                                              {"A", a},
                                                                                              {"lda", lda},
                                                                                              {"B", b},
                                                                                              {"ldb", ldb},
                                                                                              {"beta", beta},
                                                                                              {"C", c},
                                                                                              {"ldc", ldc}}) {
    check::pointer({++position, name}, array);
  }
  check::pointer({15, "group_size"}, group_size);
  // The first pass only checks the sizes, so that an illegal group leaves the outputs of all groups untouched.
  for (const bool computing : {false, true}) {
    for (Index group = 0, first = 0; group < group_count; first += group_size[group++]) {
      check::size({15, "group_size"}, group_size[group]);
      gemm_batched<T>(call, option(transa[group]), option(transb[group]), m[group], n[group], k[group], alpha + group,
                      static_cast<const T* const*>(a) + first, lda[group], static_cast<const T* const*>(b) + first,
                      ldb[group], beta + group, static_cast<T* const*>(c) + first, ldc[group],
                      computing ? group_size[group] : 0);
    }
  }
}

template <class T>
void gemm_batch_strided(const Call& call, Op transa, Op transb, Index m, Index n, Index k, const T* alpha, const T* a,
                        Index lda, Index stride_a, const T* b, Index ldb, Index stride_b, const T* beta, T* c,
                        Index ldc, Index stride_c, Index count) {
  constexpr int kLda = 8;
  constexpr int kLdb = 10;
  constexpr int kStrideC = 16;
  check::size({17, "batch_size"}, count);
  try {
    gemm_strided_batched(call, transa, transb, m, n, k, alpha, a, lda, stride_a, b, ldb, stride_b, beta, c, ldc,
                         stride_c, count);
  } catch (const Failure& failure) {
    // The operation counts positions in gemm's list, which has no strides.
    const int position = failure.position();
    throw Failure(failure.status(), failure.what(),
                  position == 0 ? kStrideC : position + (position > kLda) + (position > kLdb));
  }
}

}  // namespace myblas::cblas
