/* Calls LAPACK and no BLAS routine, so that a linker may drop the BLAS from its libraries. */
#include <stddef.h>

void dpotrf_(const char* uplo, const int* n, double* a, const int* lda, int* info, size_t uplo_length);

int main(void) {
  double a[] = {4, 2, 2, 5};
  const int n = 2;
  int info = 0;
  dpotrf_("L", &n, a, &n, &info, 1);
  return !(info == 0 && a[0] == 2 && a[1] == 1 && a[3] == 2);
}
