#include <myblas/myblas.h>
#include <stdio.h>

int main(void) {
  float a[] = {1, 2, 0, 3}, b[] = {4, 5}, one = 1, dot; /* Host arrays here; GPU pointers work the same way. */
  myblasHandle_t h;
  myblasCreate(&h);
  myblasSdot(h, 2, a, 1, b, 1, &dot);
  myblasStrmm(h, MYBLAS_SIDE_LEFT, MYBLAS_FILL_MODE_LOWER, MYBLAS_OP_N, MYBLAS_DIAG_NON_UNIT, /* b = A b */
              2, 1, &one, a, 2, b, 2, b, 2);
  printf("dot = %g, A b = [%g, %g]\n", dot, b[0], b[1]); /* dot = 14, A b = [4, 23] */
  return myblasDestroy(h);
}
