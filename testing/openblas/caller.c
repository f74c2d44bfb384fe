/* A plug-in that calls the BLAS. Each operand is one number, whatever the order. */
#include <stdio.h>

#include "mock_blas.h"

void solve(int order, const char* side) {
  const double one = 1;
  const double a = 2;
  double b = 6;
  dtrsm_(side, "l", "n", "n", &order, &order, &one, &a, &order, &b, &order, 77);
  printf("b = %g\n", b);
}

void update(int layout, int64_t order) {
  const double a = 3;
  double c = 1;
  cblas_dsyrk(layout, 121, 111, order, order, 2, &a, order, 0.5, &c, order);
  printf("c = %g\n", c);
}

/* A tail call, after which the return address lies in the code that called this. */
void pass_on(const char* side, const char* uplo, const char* trans, const char* diag, const int* m, const int* n,
             const double* alpha, const double* a, const int* lda, double* b, const int* ldb, size_t side_length) {
  dtrsm_(side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb, side_length);
}
