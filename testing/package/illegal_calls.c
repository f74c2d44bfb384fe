/* It defines no error handler, so the library's own must print and return. */
#include <cblas.h>
#include <stdio.h>

void xerbla_array_(const char* routine, const int* routine_length, const int* position);
void strmm_(const char* side, const char* uplo, const char* trans, const char* diag, const int* m, const int* n,
            const float* alpha, const float* a, const int* lda, float* b, const int* ldb);

int main(void) {
  const int three = 3, four = 4, six = 6;
  float a[16] = {0}, b[16] = {7};
  strmm_("L", "L", "N", "N", &four, &four, a, a, &three, b, &four);
  strmm_("L", "L", "X", "N", &four, &four, a, a, &four, b, &four);
  cblas_sgemv(CblasRowMajor, CblasNoTrans, 3, 4, 0, a, 3, a, 1, 0, b, 1);
  xerbla_array_("DGETRF, and not this", &six, &four);
  printf("b[0] = %g\n", b[0]);
  return 0;
}
