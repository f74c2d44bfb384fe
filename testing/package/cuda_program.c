/* Compiled as C and as C++, with the headers in either order: CUDA's own types must pass without casts. */
#ifdef MYBLAS_FIRST
#include <myblas/myblas.h>
#endif
#include <cuComplex.h>
#include <cuda_runtime.h>
#include <myblas/myblas.h>

void use(myblasHandle_t handle, cudaStream_t stream, cuComplex* c, cuDoubleComplex* z, float* s) {
  myblasSetStream(handle, stream);
  myblasGetStream(handle, &stream);
  myblasCaxpy(handle, 1, c, c, 1, c, 1);
  myblasZaxpy(handle, 1, z, z, 1, z, 1);
  myblasGemmEx(handle, MYBLAS_OP_N, MYBLAS_OP_N, 1, 1, 1, s, s, CUDA_R_32F, 1, s, CUDA_R_32F, 1, s, s, CUDA_R_32F, 1,
               MYBLAS_COMPUTE_32F, MYBLAS_GEMM_DEFAULT);
}
