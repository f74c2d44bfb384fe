// cuBLASLt's functions take cuBLAS's enums and return its statuses.
#include <cublasLt.h>
#include <cublas_v2.h>

#include "cublas_utils.h"

int main() {
  cublasLtMatmulDescOpaque_t operation;
  cublasOperation_t transb = CUBLAS_OP_T;
  size_t written = 0;
  check(cublasLtMatmulDescInit(&operation, CUBLAS_COMPUTE_32F, CUDA_R_32F));
  check(cublasLtMatmulDescSetAttribute(&operation, CUBLASLT_MATMUL_DESC_TRANSB, &transb, sizeof transb));
  check(cublasLtMatmulDescGetAttribute(&operation, CUBLASLT_MATMUL_DESC_TRANSB, &transb, sizeof transb, &written));
  cublasHandle_t handle = nullptr;
  check(cublasCreate(&handle));
  check(cublasSetEmulationStrategy(handle, CUDA_EMULATION_STRATEGY_DEFAULT));
  const float one = 1;
  const float zero = 0;
  float* a = counting(4);
  float* c = counting(4);
  // Before cuBLAS 11, the compute type was a data type.
  check(cublasGemmEx(handle, CUBLAS_OP_N, transb, 2, 2, 2, &one, a, CUDA_R_32F, 2, a, CUDA_R_32F, 2, &zero, c,
                     CUDA_R_32F, 2, CUDA_R_32F, CUBLAS_GEMM_DFALT));
  print_four(c);
  check(cublasDestroy(handle));
}
