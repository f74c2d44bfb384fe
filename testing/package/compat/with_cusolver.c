/* cuSOLVER's header comes first, and brings cuBLAS's. */
#include <cusolverDn.h>

#include "cublas_utils.h"

int main(void) {
  const cublasFillMode_t uplo = CUBLAS_FILL_MODE_LOWER;
  const float one = 1;
  const float zero = 0;
  float* a = counting(4);
  float* c = counting(4);
  cusolverDnHandle_t solver = NULL;
  int workspace = 0;
  if (cusolverDnCreate(&solver) == CUSOLVER_STATUS_SUCCESS &&
      cusolverDnSpotrf_bufferSize(solver, uplo, 2, c, 2, &workspace) != CUSOLVER_STATUS_SUCCESS) {
    return 1;
  }
  cublasHandle_t handle = NULL;
  check(cublasCreate(&handle));
  check(cublasSgemm_64(handle, CUBLAS_OP_N, CUBLAS_OP_T, 2, 2, 2, &one, a, 2, a, 2, &zero, c, 2));
  print_four(c);
  check(cublasDestroy(handle));
}
