#include "mock_blas.h"

#include <stdio.h>

void dtrsm_(const char* side, const char* uplo, const char* trans, const char* diag, const int* m, const int* n,
            const double* alpha, const double* a, const int* lda, double* b, const int* ldb, size_t side_length) {
  printf(NAME " %s %s %s %s %d %d %g %g %d %g %d %zu\n", side, uplo, trans, diag, *m, *n, *alpha, *a, *lda, *b, *ldb,
         side_length);
}

void cblas_dsyrk(int layout, int uplo, int trans, int64_t n, int64_t k, double alpha, const double* a, int64_t lda,
                 double beta, double* c, int64_t ldc) {
  printf(NAME " %d %d %d %ld %ld %g %g %ld %g %g %ld\n", layout, uplo, trans, n, k, alpha, *a, lda, beta, *c, ldc);
}
