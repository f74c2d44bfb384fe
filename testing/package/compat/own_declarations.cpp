// A library's public header declares the handle, so as not to include cuBLAS's.
struct cublasContext;
using cublasHandle_t = cublasContext*;

#include <cublas_v2.h>

#include <memory>

#include "cublas_utils.h"

template <class T>
using Syrk = cublasStatus_t (*)(cublasHandle_t, cublasFillMode_t, cublasOperation_t, int, int, const T*, const T*, int,
                                const T*, T*, int);

int main() {
  cublasHandle_t created = nullptr;
  check(cublasCreate_v2(&created));
  const std::unique_ptr<cublasContext, decltype(&cublasDestroy)> handle(created, cublasDestroy);
  const Syrk<float> syrk = cublasSsyrk_v2;
  const float one = 1;
  const float zero = 0;
  float* c = counting(4);
  for (const cublasFillMode_t uplo : {CUBLAS_FILL_MODE_LOWER, CUBLAS_FILL_MODE_UPPER}) {
    check(syrk(handle.get(), uplo, CUBLAS_OP_N, 2, 2, &one, counting(4), 2, &zero, c, 2));
  }
  print_four(c);
}
