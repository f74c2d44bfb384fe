#include <cublas_v2.h>

#include "cublas_utils.h"

int main() {
  cublasHandle_t handle = nullptr;
  check(cublasCreate(&handle));
  int version = 0;
  check(cublasGetVersion(handle, &version));
  if (CUBLAS_VERSION < 110000 || version < 110000) return 1;
  const float one = 1;
  const float zero = 0;
  float* a = counting(4);
  float* c = counting(4);
  check(cublasGemmEx(handle, cublasOperation_t::CUBLAS_OP_N, CUBLAS_OP_T, 2, 2, 2, &one, a, CUDA_R_32F, 2, a,
                     CUDA_R_32F, 2, &zero, c, CUDA_R_32F, 2, cublasComputeType_t::CUBLAS_COMPUTE_32F,
                     CUBLAS_GEMM_DEFAULT_TENSOR_OP));
  print_four(c);
  check(cublasDestroy(handle));
}
