/* saxpy and sdot on GPU memory, in order on a stream. */
#include <cuda_runtime.h>
#include <myblas/myblas.h>
#include <stdio.h>
#include <stdlib.h>

static void check_cuda(cudaError_t error) {
  if (error == cudaSuccess) return;
  fprintf(stderr, "CUDA: %s\n", cudaGetErrorString(error));
  exit(1);
}

static void check(myblasStatus_t status) {
  if (status == MYBLAS_STATUS_SUCCESS) return;
  fprintf(stderr, "%s\n", myblasGetLastError());
  exit(1);
}

int main(void) {
  enum { N = 3 };
  const float values[N] = {1, 2, 3}, two = 2;
  float *x, *y, dot;
  cudaStream_t stream;
  myblasHandle_t handle;
  check_cuda(cudaMalloc((void**)&x, sizeof values));
  check_cuda(cudaMalloc((void**)&y, sizeof values));
  check_cuda(cudaStreamCreate(&stream));
  check(myblasCreate(&handle));
  check(myblasSetStream(handle, stream));

  check(myblasSetVectorAsync(N, sizeof(float), values, 1, x, 1, stream));
  check(myblasScopy(handle, N, x, 1, y, 1));
  check(myblasSaxpy(handle, N, &two, x, 1, y, 1));
  check(myblasSdot(handle, N, x, 1, y, 1, &dot)); /* A result on the host is complete on return. */
  printf("x . 3x = %g\n", dot);

  check(myblasDestroy(handle));
  check_cuda(cudaStreamDestroy(stream));
  check_cuda(cudaFree(x));
  check_cuda(cudaFree(y));
  return 0;
}
