// A plug-in that brings a cuBLAS with it.
#include <cublasLt.h>
#include <cublas_v2.h>

extern "C" {

cublasHandle_t create() {
  cublasHandle_t handle = nullptr;
  cublasCreate(&handle);
  return handle;
}

// 6 if myBLAS served it, and else the status.
int sgemm(cublasHandle_t handle) {
  const float a = 2;
  const float b = 3;
  const float one = 1;
  float c = 0;
  const cublasStatus_t status = cublasSgemm(handle, CUBLAS_OP_N, CUBLAS_OP_N, 1, 1, 1, &one, &a, 1, &b, 1, &one, &c, 1);
  return status == CUBLAS_STATUS_SUCCESS ? static_cast<int>(c) : status;
}

// Whether it reached cuBLASLt, as a call without descriptors does.
bool matmul(cublasLtHandle_t handle) {
  return cublasLtMatmul(handle, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}) ==
         CUBLAS_STATUS_LICENSE_ERROR;
}

// This compiles to a jump, which leaves no trace of the plug-in on the stack.
cublasStatus_t tail_call(cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m, int n, int k,
                         const float* alpha, const float* a, int lda, const float* b, int ldb, const float* beta,
                         float* c, int ldc) {
  return cublasSgemm(handle, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}
}
