/* The programs' own helpers, under the name that such files often have. */
#pragma once

#include <cuda_runtime_api.h>
#include <stdio.h>
#include <stdlib.h>

/* As in many programs, this part exists only after cuBLAS's header. */
#ifdef CUBLAS_API_H_
static inline void check(cublasStatus_t status) {
  if (status == CUBLAS_STATUS_SUCCESS) return;
  fprintf(stderr, "%s\n", cublasGetStatusString(status));
  exit(1);
}
#endif

/* 1, 2, 3 and so on: in managed memory, or without a GPU in plain memory. */
static inline float* counting(int count) {
  void* memory = NULL;
  if (cudaMallocManaged(&memory, count * sizeof(float), cudaMemAttachGlobal) != cudaSuccess) {
    memory = malloc(count * sizeof(float));
  }
  for (int i = 0; i < count; ++i) ((float*)memory)[i] = (float)(i + 1);
  return (float*)memory;
}

static inline void print_four(const float* x) {
  cudaDeviceSynchronize();
  printf("%g %g %g %g\n", x[0], x[1], x[2], x[3]);
}
