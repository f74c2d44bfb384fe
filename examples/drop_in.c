/* An ordinary CBLAS program: nothing in it names myBLAS. */
#include <cblas.h>
#include <stdio.h>

int main(void) {
  const double a[2][3] = {{1, 2, 3}, {4, 5, 6}};
  double c[2][2];
  cblas_dgemm(CblasRowMajor, CblasNoTrans, CblasTrans, 2, 2, 3, 1, *a, 3, *a, 3, 0, *c, 2);
  printf("A A' = [%g %g; %g %g]\n", c[0][0], c[0][1], c[1][0], c[1][1]);
  return 0;
}
