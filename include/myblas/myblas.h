/* The myBLAS handle API, in C99. Its arguments, enum values and status codes are those of cuBLAS v2.
 *
 * These rules hold for every routine:
 * - Matrices are column-major. The letter after "myblas" is the type: S float, D double, C and Z their complex forms.
 *   Each routine has a twin, ending in _64, whose sizes are 64-bit.
 * - Data in device, managed or pinned memory is worked on by the GPU, in order on the handle's stream. A call on plain
 *   host memory is complete when it returns, and needs no GPU.
 * - With alpha = 0 the operands that alpha multiplies are not read, and with beta = 0 the output is not.
 * - An output must not overlap an input, unless the routine says that it may.
 * - An illegal argument gives MYBLAS_STATUS_INVALID_VALUE and leaves the output untouched; myblasGetLastError names it.
 *   A pointer may be null only if the call would not touch it.
 */
#ifndef MYBLAS_MYBLAS_H
#define MYBLAS_MYBLAS_H

#include <stddef.h>
#include <stdint.h>

#define MYBLAS_VER_MAJOR 0
#define MYBLAS_VER_MINOR 1
#define MYBLAS_VER_PATCH 0
#define MYBLAS_VERSION (MYBLAS_VER_MAJOR * 10000 + MYBLAS_VER_MINOR * 100 + MYBLAS_VER_PATCH)

/* The complex types are CUDA's wherever its header can be found, unless MYBLAS_NO_CUCOMPLEX is defined. */
#if defined(__has_include) && !defined(MYBLAS_NO_CUCOMPLEX)
#if __has_include(<cuComplex.h>)
#define MYBLAS_HAS_CUCOMPLEX
#endif
#endif

#ifdef MYBLAS_HAS_CUCOMPLEX
#include <cuComplex.h>
typedef cuComplex myblasComplex;
typedef cuDoubleComplex myblasDoubleComplex;
#else
typedef struct myblasComplex {
  float x, y;
} myblasComplex;
typedef struct myblasDoubleComplex {
  double x, y;
} myblasDoubleComplex;
#endif

typedef struct myblasContext* myblasHandle_t;
typedef struct CUstream_st* myblasStream_t; /* The same type as cudaStream_t. */

typedef enum {
  MYBLAS_STATUS_SUCCESS = 0,
  MYBLAS_STATUS_NOT_INITIALIZED = 1, /* The handle is null. */
  MYBLAS_STATUS_ALLOC_FAILED = 3,
  MYBLAS_STATUS_INVALID_VALUE = 7,
  MYBLAS_STATUS_ARCH_MISMATCH = 8,
  MYBLAS_STATUS_MAPPING_ERROR = 11,
  MYBLAS_STATUS_EXECUTION_FAILED = 13,
  MYBLAS_STATUS_INTERNAL_ERROR = 14,
  MYBLAS_STATUS_NOT_SUPPORTED = 15,
  MYBLAS_STATUS_LICENSE_ERROR = 16 /* Never returned. */
} myblasStatus_t;

typedef enum { MYBLAS_OP_N = 0, MYBLAS_OP_T = 1, MYBLAS_OP_C = 2 } myblasOperation_t;
typedef enum { MYBLAS_FILL_MODE_LOWER = 0, MYBLAS_FILL_MODE_UPPER = 1 } myblasFillMode_t;
typedef enum { MYBLAS_DIAG_NON_UNIT = 0, MYBLAS_DIAG_UNIT = 1 } myblasDiagType_t;
typedef enum { MYBLAS_SIDE_LEFT = 0, MYBLAS_SIDE_RIGHT = 1 } myblasSideMode_t;
typedef enum { MYBLAS_POINTER_MODE_HOST = 0, MYBLAS_POINTER_MODE_DEVICE = 1 } myblasPointerMode_t;
typedef enum { MYBLAS_BACKEND_AUTO = 0, MYBLAS_BACKEND_CPU = 1, MYBLAS_BACKEND_GPU = 2 } myblasBackend_t;

typedef enum {
  MYBLAS_DEFAULT_MATH = 0,
  /* Ordinary arithmetic, in an order that depends on the length of the sum alone. */
  MYBLAS_PEDANTIC_MATH = 2,
  /* In cuBLAS these permit other arithmetic. Here they act as the default, and never lower the accuracy. */
  MYBLAS_TENSOR_OP_MATH = 1,
  MYBLAS_TF32_TENSOR_OP_MATH = 3,
  MYBLAS_FP32_EMULATED_BF16X9_MATH = 4,
  MYBLAS_FP64_EMULATED_FIXEDPOINT_MATH = 8,
  MYBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION = 16
} myblasMath_t;

/* An int, so that CUDA's cudaDataType values, which these repeat, pass without a cast. */
typedef int myblasDataType_t;
enum {
  MYBLAS_R_32F = 0,
  MYBLAS_R_64F = 1,
  MYBLAS_R_16F = 2,
  MYBLAS_C_32F = 4,
  MYBLAS_C_64F = 5,
  MYBLAS_R_32I = 10,
  MYBLAS_R_16BF = 14,
  MYBLAS_R_64I = 24
};

/* An int, because older cuBLAS programs pass a data type here. The FAST and EMULATED types act as the plain ones. */
typedef int myblasComputeType_t;
enum {
  MYBLAS_COMPUTE_16F = 64,
  MYBLAS_COMPUTE_16F_PEDANTIC = 65,
  MYBLAS_COMPUTE_32F = 68,
  MYBLAS_COMPUTE_32F_PEDANTIC = 69,
  MYBLAS_COMPUTE_64F = 70,
  MYBLAS_COMPUTE_64F_PEDANTIC = 71,
  MYBLAS_COMPUTE_32F_FAST_16F = 74,
  MYBLAS_COMPUTE_32F_FAST_16BF = 75,
  MYBLAS_COMPUTE_32F_FAST_TF32 = 77,
  MYBLAS_COMPUTE_32F_EMULATED_16BFX9 = 78,
  MYBLAS_COMPUTE_64F_EMULATED_FIXEDPOINT = 79
};

/* Ignored: myBLAS chooses the algorithm. */
typedef int myblasGemmAlgo_t;
enum { MYBLAS_GEMM_DEFAULT = -1, MYBLAS_GEMM_DEFAULT_TENSOR_OP = 99 };

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

/* ==== Handle ==== */

/* A handle holds settings and owns nothing else: creating one is cheap and does not start CUDA. It serves every GPU.
 * Threads may share one while none of them changes its settings. */
myblasStatus_t myblasCreate(myblasHandle_t* handle);
myblasStatus_t myblasDestroy(myblasHandle_t handle);

/* The stream that GPU work goes to; at first the default stream. Setting it also undoes myblasSetWorkspace, so that two
 * streams never share live workspace. */
myblasStatus_t myblasSetStream(myblasHandle_t handle, myblasStream_t stream);
myblasStatus_t myblasGetStream(myblasHandle_t handle, myblasStream_t* stream);

/* In host mode, scalars and results lie in host memory, and a result is complete when the call returns. In device mode
 * they may lie in GPU memory, and are then read and written in stream order. */
myblasStatus_t myblasSetPointerMode(myblasHandle_t handle, myblasPointerMode_t mode);
myblasStatus_t myblasGetPointerMode(myblasHandle_t handle, myblasPointerMode_t* mode);

/* A new handle's mode comes from the environment variable MYBLAS_MATH. */
myblasStatus_t myblasSetMathMode(myblasHandle_t handle, myblasMath_t mode);
myblasStatus_t myblasGetMathMode(myblasHandle_t handle, myblasMath_t* mode);

/* Where calls on plain host memory run. A new handle's choice comes from the environment variable MYBLAS_BACKEND. */
myblasStatus_t myblasSetBackend(myblasHandle_t handle, myblasBackend_t backend);
myblasStatus_t myblasGetBackend(myblasHandle_t handle, myblasBackend_t* backend);

/* GPU memory, aligned to 256 bytes, to be used in place of the library's own pool. Null and 0 go back to the pool. */
myblasStatus_t myblasSetWorkspace(myblasHandle_t handle, void* workspace, size_t bytes);

/* The MYBLAS_VERSION that the library was built with. The handle may be null. */
myblasStatus_t myblasGetVersion(myblasHandle_t handle, int* version);

/* A status as its constant's name and in words, and the message of the calling thread's last failed call ("" if none),
 * which its next failure overwrites. */
const char* myblasGetStatusName(myblasStatus_t status);
const char* myblasGetStatusString(myblasStatus_t status);
const char* myblasGetLastError(void);

/* How many kernels the calling thread's calls have launched. A call on GPU memory that fails and leaves this number
 * unchanged has not touched its output. */
uint64_t myblasGetLaunchCount(void);

/* Copy n elements of elemSize bytes from x to y, with positive increments. Either side may be host or GPU memory: Set
 * and Get differ in name only. The Async forms copy in order on the stream if the GPU can address either side. */
myblasStatus_t myblasSetVector(int n, int elemSize, const void* x, int incx, void* y, int incy);
myblasStatus_t myblasGetVector(int n, int elemSize, const void* x, int incx, void* y, int incy);
myblasStatus_t myblasSetVectorAsync(int n, int elemSize, const void* x, int incx, void* y, int incy,
                                    myblasStream_t stream);
myblasStatus_t myblasGetVectorAsync(int n, int elemSize, const void* x, int incx, void* y, int incy,
                                    myblasStream_t stream);
myblasStatus_t myblasSetVector_64(int64_t n, int64_t elemSize, const void* x, int64_t incx, void* y, int64_t incy);
myblasStatus_t myblasGetVector_64(int64_t n, int64_t elemSize, const void* x, int64_t incx, void* y, int64_t incy);
myblasStatus_t myblasSetVectorAsync_64(int64_t n, int64_t elemSize, const void* x, int64_t incx, void* y, int64_t incy,
                                       myblasStream_t stream);
myblasStatus_t myblasGetVectorAsync_64(int64_t n, int64_t elemSize, const void* x, int64_t incx, void* y, int64_t incy,
                                       myblasStream_t stream);

/* Copy a rows x cols matrix from A to B; otherwise as the vector copies. */
myblasStatus_t myblasSetMatrix(int rows, int cols, int elemSize, const void* A, int lda, void* B, int ldb);
myblasStatus_t myblasGetMatrix(int rows, int cols, int elemSize, const void* A, int lda, void* B, int ldb);
myblasStatus_t myblasSetMatrixAsync(int rows, int cols, int elemSize, const void* A, int lda, void* B, int ldb,
                                    myblasStream_t stream);
myblasStatus_t myblasGetMatrixAsync(int rows, int cols, int elemSize, const void* A, int lda, void* B, int ldb,
                                    myblasStream_t stream);
myblasStatus_t myblasSetMatrix_64(int64_t rows, int64_t cols, int64_t elemSize, const void* A, int64_t lda, void* B,
                                  int64_t ldb);
myblasStatus_t myblasGetMatrix_64(int64_t rows, int64_t cols, int64_t elemSize, const void* A, int64_t lda, void* B,
                                  int64_t ldb);
myblasStatus_t myblasSetMatrixAsync_64(int64_t rows, int64_t cols, int64_t elemSize, const void* A, int64_t lda,
                                       void* B, int64_t ldb, myblasStream_t stream);
myblasStatus_t myblasGetMatrixAsync_64(int64_t rows, int64_t cols, int64_t elemSize, const void* A, int64_t lda,
                                       void* B, int64_t ldb, myblasStream_t stream);

/* ==== Level 1 ==== */

/* Vectors have n elements, an increment apart; a negative increment walks backwards from the far end, and 0 revisits
 * one element. With n <= 0 a vector is empty. */

/* axpy: y = alpha x + y. */
myblasStatus_t myblasSaxpy(myblasHandle_t handle, int n, const float* alpha, const float* x, int incx, float* y,
                           int incy);
myblasStatus_t myblasDaxpy(myblasHandle_t handle, int n, const double* alpha, const double* x, int incx, double* y,
                           int incy);
myblasStatus_t myblasCaxpy(myblasHandle_t handle, int n, const myblasComplex* alpha, const myblasComplex* x, int incx,
                           myblasComplex* y, int incy);
myblasStatus_t myblasZaxpy(myblasHandle_t handle, int n, const myblasDoubleComplex* alpha, const myblasDoubleComplex* x,
                           int incx, myblasDoubleComplex* y, int incy);
myblasStatus_t myblasSaxpy_64(myblasHandle_t handle, int64_t n, const float* alpha, const float* x, int64_t incx,
                              float* y, int64_t incy);
myblasStatus_t myblasDaxpy_64(myblasHandle_t handle, int64_t n, const double* alpha, const double* x, int64_t incx,
                              double* y, int64_t incy);
myblasStatus_t myblasCaxpy_64(myblasHandle_t handle, int64_t n, const myblasComplex* alpha, const myblasComplex* x,
                              int64_t incx, myblasComplex* y, int64_t incy);
myblasStatus_t myblasZaxpy_64(myblasHandle_t handle, int64_t n, const myblasDoubleComplex* alpha,
                              const myblasDoubleComplex* x, int64_t incx, myblasDoubleComplex* y, int64_t incy);

/* axpby: y = alpha x + beta y. */
myblasStatus_t myblasSaxpby(myblasHandle_t handle, int n, const float* alpha, const float* x, int incx,
                            const float* beta, float* y, int incy);
myblasStatus_t myblasDaxpby(myblasHandle_t handle, int n, const double* alpha, const double* x, int incx,
                            const double* beta, double* y, int incy);
myblasStatus_t myblasCaxpby(myblasHandle_t handle, int n, const myblasComplex* alpha, const myblasComplex* x, int incx,
                            const myblasComplex* beta, myblasComplex* y, int incy);
myblasStatus_t myblasZaxpby(myblasHandle_t handle, int n, const myblasDoubleComplex* alpha,
                            const myblasDoubleComplex* x, int incx, const myblasDoubleComplex* beta,
                            myblasDoubleComplex* y, int incy);
myblasStatus_t myblasSaxpby_64(myblasHandle_t handle, int64_t n, const float* alpha, const float* x, int64_t incx,
                               const float* beta, float* y, int64_t incy);
myblasStatus_t myblasDaxpby_64(myblasHandle_t handle, int64_t n, const double* alpha, const double* x, int64_t incx,
                               const double* beta, double* y, int64_t incy);
myblasStatus_t myblasCaxpby_64(myblasHandle_t handle, int64_t n, const myblasComplex* alpha, const myblasComplex* x,
                               int64_t incx, const myblasComplex* beta, myblasComplex* y, int64_t incy);
myblasStatus_t myblasZaxpby_64(myblasHandle_t handle, int64_t n, const myblasDoubleComplex* alpha,
                               const myblasDoubleComplex* x, int64_t incx, const myblasDoubleComplex* beta,
                               myblasDoubleComplex* y, int64_t incy);

/* scal: x = alpha x. It multiplies even by 0, so a NaN stays. With incx <= 0 it does nothing. */
myblasStatus_t myblasSscal(myblasHandle_t handle, int n, const float* alpha, float* x, int incx);
myblasStatus_t myblasDscal(myblasHandle_t handle, int n, const double* alpha, double* x, int incx);
myblasStatus_t myblasCscal(myblasHandle_t handle, int n, const myblasComplex* alpha, myblasComplex* x, int incx);
myblasStatus_t myblasZscal(myblasHandle_t handle, int n, const myblasDoubleComplex* alpha, myblasDoubleComplex* x,
                           int incx);
myblasStatus_t myblasCsscal(myblasHandle_t handle, int n, const float* alpha, myblasComplex* x, int incx);
myblasStatus_t myblasZdscal(myblasHandle_t handle, int n, const double* alpha, myblasDoubleComplex* x, int incx);
myblasStatus_t myblasSscal_64(myblasHandle_t handle, int64_t n, const float* alpha, float* x, int64_t incx);
myblasStatus_t myblasDscal_64(myblasHandle_t handle, int64_t n, const double* alpha, double* x, int64_t incx);
myblasStatus_t myblasCscal_64(myblasHandle_t handle, int64_t n, const myblasComplex* alpha, myblasComplex* x,
                              int64_t incx);
myblasStatus_t myblasZscal_64(myblasHandle_t handle, int64_t n, const myblasDoubleComplex* alpha,
                              myblasDoubleComplex* x, int64_t incx);
myblasStatus_t myblasCsscal_64(myblasHandle_t handle, int64_t n, const float* alpha, myblasComplex* x, int64_t incx);
myblasStatus_t myblasZdscal_64(myblasHandle_t handle, int64_t n, const double* alpha, myblasDoubleComplex* x,
                               int64_t incx);

/* copy: y = x. */
myblasStatus_t myblasScopy(myblasHandle_t handle, int n, const float* x, int incx, float* y, int incy);
myblasStatus_t myblasDcopy(myblasHandle_t handle, int n, const double* x, int incx, double* y, int incy);
myblasStatus_t myblasCcopy(myblasHandle_t handle, int n, const myblasComplex* x, int incx, myblasComplex* y, int incy);
myblasStatus_t myblasZcopy(myblasHandle_t handle, int n, const myblasDoubleComplex* x, int incx, myblasDoubleComplex* y,
                           int incy);
myblasStatus_t myblasScopy_64(myblasHandle_t handle, int64_t n, const float* x, int64_t incx, float* y, int64_t incy);
myblasStatus_t myblasDcopy_64(myblasHandle_t handle, int64_t n, const double* x, int64_t incx, double* y, int64_t incy);
myblasStatus_t myblasCcopy_64(myblasHandle_t handle, int64_t n, const myblasComplex* x, int64_t incx, myblasComplex* y,
                              int64_t incy);
myblasStatus_t myblasZcopy_64(myblasHandle_t handle, int64_t n, const myblasDoubleComplex* x, int64_t incx,
                              myblasDoubleComplex* y, int64_t incy);

/* swap: exchanges x and y. */
myblasStatus_t myblasSswap(myblasHandle_t handle, int n, float* x, int incx, float* y, int incy);
myblasStatus_t myblasDswap(myblasHandle_t handle, int n, double* x, int incx, double* y, int incy);
myblasStatus_t myblasCswap(myblasHandle_t handle, int n, myblasComplex* x, int incx, myblasComplex* y, int incy);
myblasStatus_t myblasZswap(myblasHandle_t handle, int n, myblasDoubleComplex* x, int incx, myblasDoubleComplex* y,
                           int incy);
myblasStatus_t myblasSswap_64(myblasHandle_t handle, int64_t n, float* x, int64_t incx, float* y, int64_t incy);
myblasStatus_t myblasDswap_64(myblasHandle_t handle, int64_t n, double* x, int64_t incx, double* y, int64_t incy);
myblasStatus_t myblasCswap_64(myblasHandle_t handle, int64_t n, myblasComplex* x, int64_t incx, myblasComplex* y,
                              int64_t incy);
myblasStatus_t myblasZswap_64(myblasHandle_t handle, int64_t n, myblasDoubleComplex* x, int64_t incx,
                              myblasDoubleComplex* y, int64_t incy);

/* dot, dotu: the sum of x[i] y[i]. dotc: the sum of conj(x[i]) y[i]. */
myblasStatus_t myblasSdot(myblasHandle_t handle, int n, const float* x, int incx, const float* y, int incy,
                          float* result);
myblasStatus_t myblasDdot(myblasHandle_t handle, int n, const double* x, int incx, const double* y, int incy,
                          double* result);
myblasStatus_t myblasCdotu(myblasHandle_t handle, int n, const myblasComplex* x, int incx, const myblasComplex* y,
                           int incy, myblasComplex* result);
myblasStatus_t myblasZdotu(myblasHandle_t handle, int n, const myblasDoubleComplex* x, int incx,
                           const myblasDoubleComplex* y, int incy, myblasDoubleComplex* result);
myblasStatus_t myblasCdotc(myblasHandle_t handle, int n, const myblasComplex* x, int incx, const myblasComplex* y,
                           int incy, myblasComplex* result);
myblasStatus_t myblasZdotc(myblasHandle_t handle, int n, const myblasDoubleComplex* x, int incx,
                           const myblasDoubleComplex* y, int incy, myblasDoubleComplex* result);
myblasStatus_t myblasSdot_64(myblasHandle_t handle, int64_t n, const float* x, int64_t incx, const float* y,
                             int64_t incy, float* result);
myblasStatus_t myblasDdot_64(myblasHandle_t handle, int64_t n, const double* x, int64_t incx, const double* y,
                             int64_t incy, double* result);
myblasStatus_t myblasCdotu_64(myblasHandle_t handle, int64_t n, const myblasComplex* x, int64_t incx,
                              const myblasComplex* y, int64_t incy, myblasComplex* result);
myblasStatus_t myblasZdotu_64(myblasHandle_t handle, int64_t n, const myblasDoubleComplex* x, int64_t incx,
                              const myblasDoubleComplex* y, int64_t incy, myblasDoubleComplex* result);
myblasStatus_t myblasCdotc_64(myblasHandle_t handle, int64_t n, const myblasComplex* x, int64_t incx,
                              const myblasComplex* y, int64_t incy, myblasComplex* result);
myblasStatus_t myblasZdotc_64(myblasHandle_t handle, int64_t n, const myblasDoubleComplex* x, int64_t incx,
                              const myblasDoubleComplex* y, int64_t incy, myblasDoubleComplex* result);

/* dsdot and sdsdot: x . y and sb + x . y of single-precision vectors, multiplied and added in double precision. */
myblasStatus_t myblasDsdot(myblasHandle_t handle, int n, const float* x, int incx, const float* y, int incy,
                           double* result);
myblasStatus_t myblasSdsdot(myblasHandle_t handle, int n, const float* sb, const float* x, int incx, const float* y,
                            int incy, float* result);
myblasStatus_t myblasDsdot_64(myblasHandle_t handle, int64_t n, const float* x, int64_t incx, const float* y,
                              int64_t incy, double* result);
myblasStatus_t myblasSdsdot_64(myblasHandle_t handle, int64_t n, const float* sb, const float* x, int64_t incx,
                               const float* y, int64_t incy, float* result);

/* nrm2: the Euclidean norm, with no overflow or underflow on the way. */
myblasStatus_t myblasSnrm2(myblasHandle_t handle, int n, const float* x, int incx, float* result);
myblasStatus_t myblasDnrm2(myblasHandle_t handle, int n, const double* x, int incx, double* result);
myblasStatus_t myblasScnrm2(myblasHandle_t handle, int n, const myblasComplex* x, int incx, float* result);
myblasStatus_t myblasDznrm2(myblasHandle_t handle, int n, const myblasDoubleComplex* x, int incx, double* result);
myblasStatus_t myblasSnrm2_64(myblasHandle_t handle, int64_t n, const float* x, int64_t incx, float* result);
myblasStatus_t myblasDnrm2_64(myblasHandle_t handle, int64_t n, const double* x, int64_t incx, double* result);
myblasStatus_t myblasScnrm2_64(myblasHandle_t handle, int64_t n, const myblasComplex* x, int64_t incx, float* result);
myblasStatus_t myblasDznrm2_64(myblasHandle_t handle, int64_t n, const myblasDoubleComplex* x, int64_t incx,
                               double* result);

/* asum: the sum of |re| + |im|. With incx <= 0 it is 0. */
myblasStatus_t myblasSasum(myblasHandle_t handle, int n, const float* x, int incx, float* result);
myblasStatus_t myblasDasum(myblasHandle_t handle, int n, const double* x, int incx, double* result);
myblasStatus_t myblasScasum(myblasHandle_t handle, int n, const myblasComplex* x, int incx, float* result);
myblasStatus_t myblasDzasum(myblasHandle_t handle, int n, const myblasDoubleComplex* x, int incx, double* result);
myblasStatus_t myblasSasum_64(myblasHandle_t handle, int64_t n, const float* x, int64_t incx, float* result);
myblasStatus_t myblasDasum_64(myblasHandle_t handle, int64_t n, const double* x, int64_t incx, double* result);
myblasStatus_t myblasScasum_64(myblasHandle_t handle, int64_t n, const myblasComplex* x, int64_t incx, float* result);
myblasStatus_t myblasDzasum_64(myblasHandle_t handle, int64_t n, const myblasDoubleComplex* x, int64_t incx,
                               double* result);

/* iamax, iamin: the position, from 1, of the first element whose |re| + |im| is largest or smallest. With n <= 0 or
 * incx <= 0 it is 0. */
myblasStatus_t myblasIsamax(myblasHandle_t handle, int n, const float* x, int incx, int* result);
myblasStatus_t myblasIdamax(myblasHandle_t handle, int n, const double* x, int incx, int* result);
myblasStatus_t myblasIcamax(myblasHandle_t handle, int n, const myblasComplex* x, int incx, int* result);
myblasStatus_t myblasIzamax(myblasHandle_t handle, int n, const myblasDoubleComplex* x, int incx, int* result);
myblasStatus_t myblasIsamin(myblasHandle_t handle, int n, const float* x, int incx, int* result);
myblasStatus_t myblasIdamin(myblasHandle_t handle, int n, const double* x, int incx, int* result);
myblasStatus_t myblasIcamin(myblasHandle_t handle, int n, const myblasComplex* x, int incx, int* result);
myblasStatus_t myblasIzamin(myblasHandle_t handle, int n, const myblasDoubleComplex* x, int incx, int* result);
myblasStatus_t myblasIsamax_64(myblasHandle_t handle, int64_t n, const float* x, int64_t incx, int64_t* result);
myblasStatus_t myblasIdamax_64(myblasHandle_t handle, int64_t n, const double* x, int64_t incx, int64_t* result);
myblasStatus_t myblasIcamax_64(myblasHandle_t handle, int64_t n, const myblasComplex* x, int64_t incx, int64_t* result);
myblasStatus_t myblasIzamax_64(myblasHandle_t handle, int64_t n, const myblasDoubleComplex* x, int64_t incx,
                               int64_t* result);
myblasStatus_t myblasIsamin_64(myblasHandle_t handle, int64_t n, const float* x, int64_t incx, int64_t* result);
myblasStatus_t myblasIdamin_64(myblasHandle_t handle, int64_t n, const double* x, int64_t incx, int64_t* result);
myblasStatus_t myblasIcamin_64(myblasHandle_t handle, int64_t n, const myblasComplex* x, int64_t incx, int64_t* result);
myblasStatus_t myblasIzamin_64(myblasHandle_t handle, int64_t n, const myblasDoubleComplex* x, int64_t incx,
                               int64_t* result);

/* rot: (x, y) = (c x + s y, c y - conj(s) x). */
myblasStatus_t myblasSrot(myblasHandle_t handle, int n, float* x, int incx, float* y, int incy, const float* c,
                          const float* s);
myblasStatus_t myblasDrot(myblasHandle_t handle, int n, double* x, int incx, double* y, int incy, const double* c,
                          const double* s);
myblasStatus_t myblasCrot(myblasHandle_t handle, int n, myblasComplex* x, int incx, myblasComplex* y, int incy,
                          const float* c, const myblasComplex* s);
myblasStatus_t myblasZrot(myblasHandle_t handle, int n, myblasDoubleComplex* x, int incx, myblasDoubleComplex* y,
                          int incy, const double* c, const myblasDoubleComplex* s);
myblasStatus_t myblasCsrot(myblasHandle_t handle, int n, myblasComplex* x, int incx, myblasComplex* y, int incy,
                           const float* c, const float* s);
myblasStatus_t myblasZdrot(myblasHandle_t handle, int n, myblasDoubleComplex* x, int incx, myblasDoubleComplex* y,
                           int incy, const double* c, const double* s);
myblasStatus_t myblasSrot_64(myblasHandle_t handle, int64_t n, float* x, int64_t incx, float* y, int64_t incy,
                             const float* c, const float* s);
myblasStatus_t myblasDrot_64(myblasHandle_t handle, int64_t n, double* x, int64_t incx, double* y, int64_t incy,
                             const double* c, const double* s);
myblasStatus_t myblasCrot_64(myblasHandle_t handle, int64_t n, myblasComplex* x, int64_t incx, myblasComplex* y,
                             int64_t incy, const float* c, const myblasComplex* s);
myblasStatus_t myblasZrot_64(myblasHandle_t handle, int64_t n, myblasDoubleComplex* x, int64_t incx,
                             myblasDoubleComplex* y, int64_t incy, const double* c, const myblasDoubleComplex* s);
myblasStatus_t myblasCsrot_64(myblasHandle_t handle, int64_t n, myblasComplex* x, int64_t incx, myblasComplex* y,
                              int64_t incy, const float* c, const float* s);
myblasStatus_t myblasZdrot_64(myblasHandle_t handle, int64_t n, myblasDoubleComplex* x, int64_t incx,
                              myblasDoubleComplex* y, int64_t incy, const double* c, const double* s);

/* rotg: the c and s of the rotation that turns (a, b) into (r, 0). r replaces a, and a real b is replaced by one number
 * that encodes the rotation. */
myblasStatus_t myblasSrotg(myblasHandle_t handle, float* a, float* b, float* c, float* s);
myblasStatus_t myblasDrotg(myblasHandle_t handle, double* a, double* b, double* c, double* s);
myblasStatus_t myblasCrotg(myblasHandle_t handle, myblasComplex* a, myblasComplex* b, float* c, myblasComplex* s);
myblasStatus_t myblasZrotg(myblasHandle_t handle, myblasDoubleComplex* a, myblasDoubleComplex* b, double* c,
                           myblasDoubleComplex* s);

/* rotm: applies the modified Givens rotation param = (flag, h11, h21, h12, h22) to x and y. param is a scalar for the
 * pointer mode. */
myblasStatus_t myblasSrotm(myblasHandle_t handle, int n, float* x, int incx, float* y, int incy, const float* param);
myblasStatus_t myblasDrotm(myblasHandle_t handle, int n, double* x, int incx, double* y, int incy, const double* param);
myblasStatus_t myblasSrotm_64(myblasHandle_t handle, int64_t n, float* x, int64_t incx, float* y, int64_t incy,
                              const float* param);
myblasStatus_t myblasDrotm_64(myblasHandle_t handle, int64_t n, double* x, int64_t incx, double* y, int64_t incy,
                              const double* param);

/* rotmg: the param that zeroes the second element of (sqrt(d1) x1, sqrt(d2) y1). It updates d1, d2 and x1. */
myblasStatus_t myblasSrotmg(myblasHandle_t handle, float* d1, float* d2, float* x1, const float* y1, float* param);
myblasStatus_t myblasDrotmg(myblasHandle_t handle, double* d1, double* d2, double* x1, const double* y1, double* param);

/* The forms whose types are arguments. Besides the four BLAS types they take FP16 and BF16 vectors, which are worked on
 * in FP32. Any other combination gives MYBLAS_STATUS_NOT_SUPPORTED. */
myblasStatus_t myblasAxpyEx(myblasHandle_t handle, int n, const void* alpha, myblasDataType_t alphaType, const void* x,
                            myblasDataType_t xType, int incx, void* y, myblasDataType_t yType, int incy,
                            myblasDataType_t executionType);
myblasStatus_t myblasScalEx(myblasHandle_t handle, int n, const void* alpha, myblasDataType_t alphaType, void* x,
                            myblasDataType_t xType, int incx, myblasDataType_t executionType);
myblasStatus_t myblasDotEx(myblasHandle_t handle, int n, const void* x, myblasDataType_t xType, int incx, const void* y,
                           myblasDataType_t yType, int incy, void* result, myblasDataType_t resultType,
                           myblasDataType_t executionType);
myblasStatus_t myblasDotcEx(myblasHandle_t handle, int n, const void* x, myblasDataType_t xType, int incx,
                            const void* y, myblasDataType_t yType, int incy, void* result, myblasDataType_t resultType,
                            myblasDataType_t executionType);
myblasStatus_t myblasNrm2Ex(myblasHandle_t handle, int n, const void* x, myblasDataType_t xType, int incx, void* result,
                            myblasDataType_t resultType, myblasDataType_t executionType);
myblasStatus_t myblasAxpyEx_64(myblasHandle_t handle, int64_t n, const void* alpha, myblasDataType_t alphaType,
                               const void* x, myblasDataType_t xType, int64_t incx, void* y, myblasDataType_t yType,
                               int64_t incy, myblasDataType_t executionType);
myblasStatus_t myblasScalEx_64(myblasHandle_t handle, int64_t n, const void* alpha, myblasDataType_t alphaType, void* x,
                               myblasDataType_t xType, int64_t incx, myblasDataType_t executionType);
myblasStatus_t myblasDotEx_64(myblasHandle_t handle, int64_t n, const void* x, myblasDataType_t xType, int64_t incx,
                              const void* y, myblasDataType_t yType, int64_t incy, void* result,
                              myblasDataType_t resultType, myblasDataType_t executionType);
myblasStatus_t myblasDotcEx_64(myblasHandle_t handle, int64_t n, const void* x, myblasDataType_t xType, int64_t incx,
                               const void* y, myblasDataType_t yType, int64_t incy, void* result,
                               myblasDataType_t resultType, myblasDataType_t executionType);
myblasStatus_t myblasNrm2Ex_64(myblasHandle_t handle, int64_t n, const void* x, myblasDataType_t xType, int64_t incx,
                               void* result, myblasDataType_t resultType, myblasDataType_t executionType);

/* ==== Level 2 ==== */

/* Increments are as in level 1, but must not be 0. A band matrix holds entry (i, j) at A[ku + i - j + j lda], where ku
 * counts the diagonals above the main one. A packed matrix AP holds one triangle, column after column. Of a symmetric,
 * Hermitian or triangular matrix only the `uplo` triangle is touched. A Hermitian diagonal is read and written as real,
 * and a unit diagonal is not read. */

/* gemv: y = alpha op(A) x + beta y, where A is m x n. With m = 0 or n = 0, y stays as it is. */
myblasStatus_t myblasSgemv(myblasHandle_t handle, myblasOperation_t trans, int m, int n, const float* alpha,
                           const float* A, int lda, const float* x, int incx, const float* beta, float* y, int incy);
myblasStatus_t myblasDgemv(myblasHandle_t handle, myblasOperation_t trans, int m, int n, const double* alpha,
                           const double* A, int lda, const double* x, int incx, const double* beta, double* y,
                           int incy);
myblasStatus_t myblasCgemv(myblasHandle_t handle, myblasOperation_t trans, int m, int n, const myblasComplex* alpha,
                           const myblasComplex* A, int lda, const myblasComplex* x, int incx, const myblasComplex* beta,
                           myblasComplex* y, int incy);
myblasStatus_t myblasZgemv(myblasHandle_t handle, myblasOperation_t trans, int m, int n,
                           const myblasDoubleComplex* alpha, const myblasDoubleComplex* A, int lda,
                           const myblasDoubleComplex* x, int incx, const myblasDoubleComplex* beta,
                           myblasDoubleComplex* y, int incy);
myblasStatus_t myblasSgemv_64(myblasHandle_t handle, myblasOperation_t trans, int64_t m, int64_t n, const float* alpha,
                              const float* A, int64_t lda, const float* x, int64_t incx, const float* beta, float* y,
                              int64_t incy);
myblasStatus_t myblasDgemv_64(myblasHandle_t handle, myblasOperation_t trans, int64_t m, int64_t n, const double* alpha,
                              const double* A, int64_t lda, const double* x, int64_t incx, const double* beta,
                              double* y, int64_t incy);
myblasStatus_t myblasCgemv_64(myblasHandle_t handle, myblasOperation_t trans, int64_t m, int64_t n,
                              const myblasComplex* alpha, const myblasComplex* A, int64_t lda, const myblasComplex* x,
                              int64_t incx, const myblasComplex* beta, myblasComplex* y, int64_t incy);
myblasStatus_t myblasZgemv_64(myblasHandle_t handle, myblasOperation_t trans, int64_t m, int64_t n,
                              const myblasDoubleComplex* alpha, const myblasDoubleComplex* A, int64_t lda,
                              const myblasDoubleComplex* x, int64_t incx, const myblasDoubleComplex* beta,
                              myblasDoubleComplex* y, int64_t incy);

/* gbmv: gemv on a band with kl diagonals below the main one and ku above. */
myblasStatus_t myblasSgbmv(myblasHandle_t handle, myblasOperation_t trans, int m, int n, int kl, int ku,
                           const float* alpha, const float* A, int lda, const float* x, int incx, const float* beta,
                           float* y, int incy);
myblasStatus_t myblasDgbmv(myblasHandle_t handle, myblasOperation_t trans, int m, int n, int kl, int ku,
                           const double* alpha, const double* A, int lda, const double* x, int incx, const double* beta,
                           double* y, int incy);
myblasStatus_t myblasCgbmv(myblasHandle_t handle, myblasOperation_t trans, int m, int n, int kl, int ku,
                           const myblasComplex* alpha, const myblasComplex* A, int lda, const myblasComplex* x,
                           int incx, const myblasComplex* beta, myblasComplex* y, int incy);
myblasStatus_t myblasZgbmv(myblasHandle_t handle, myblasOperation_t trans, int m, int n, int kl, int ku,
                           const myblasDoubleComplex* alpha, const myblasDoubleComplex* A, int lda,
                           const myblasDoubleComplex* x, int incx, const myblasDoubleComplex* beta,
                           myblasDoubleComplex* y, int incy);
myblasStatus_t myblasSgbmv_64(myblasHandle_t handle, myblasOperation_t trans, int64_t m, int64_t n, int64_t kl,
                              int64_t ku, const float* alpha, const float* A, int64_t lda, const float* x, int64_t incx,
                              const float* beta, float* y, int64_t incy);
myblasStatus_t myblasDgbmv_64(myblasHandle_t handle, myblasOperation_t trans, int64_t m, int64_t n, int64_t kl,
                              int64_t ku, const double* alpha, const double* A, int64_t lda, const double* x,
                              int64_t incx, const double* beta, double* y, int64_t incy);
myblasStatus_t myblasCgbmv_64(myblasHandle_t handle, myblasOperation_t trans, int64_t m, int64_t n, int64_t kl,
                              int64_t ku, const myblasComplex* alpha, const myblasComplex* A, int64_t lda,
                              const myblasComplex* x, int64_t incx, const myblasComplex* beta, myblasComplex* y,
                              int64_t incy);
myblasStatus_t myblasZgbmv_64(myblasHandle_t handle, myblasOperation_t trans, int64_t m, int64_t n, int64_t kl,
                              int64_t ku, const myblasDoubleComplex* alpha, const myblasDoubleComplex* A, int64_t lda,
                              const myblasDoubleComplex* x, int64_t incx, const myblasDoubleComplex* beta,
                              myblasDoubleComplex* y, int64_t incy);

/* symv, hemv: y = alpha A x + beta y, where A is symmetric or Hermitian. */
myblasStatus_t myblasSsymv(myblasHandle_t handle, myblasFillMode_t uplo, int n, const float* alpha, const float* A,
                           int lda, const float* x, int incx, const float* beta, float* y, int incy);
myblasStatus_t myblasDsymv(myblasHandle_t handle, myblasFillMode_t uplo, int n, const double* alpha, const double* A,
                           int lda, const double* x, int incx, const double* beta, double* y, int incy);
myblasStatus_t myblasCsymv(myblasHandle_t handle, myblasFillMode_t uplo, int n, const myblasComplex* alpha,
                           const myblasComplex* A, int lda, const myblasComplex* x, int incx, const myblasComplex* beta,
                           myblasComplex* y, int incy);
myblasStatus_t myblasZsymv(myblasHandle_t handle, myblasFillMode_t uplo, int n, const myblasDoubleComplex* alpha,
                           const myblasDoubleComplex* A, int lda, const myblasDoubleComplex* x, int incx,
                           const myblasDoubleComplex* beta, myblasDoubleComplex* y, int incy);
myblasStatus_t myblasChemv(myblasHandle_t handle, myblasFillMode_t uplo, int n, const myblasComplex* alpha,
                           const myblasComplex* A, int lda, const myblasComplex* x, int incx, const myblasComplex* beta,
                           myblasComplex* y, int incy);
myblasStatus_t myblasZhemv(myblasHandle_t handle, myblasFillMode_t uplo, int n, const myblasDoubleComplex* alpha,
                           const myblasDoubleComplex* A, int lda, const myblasDoubleComplex* x, int incx,
                           const myblasDoubleComplex* beta, myblasDoubleComplex* y, int incy);
myblasStatus_t myblasSsymv_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const float* alpha,
                              const float* A, int64_t lda, const float* x, int64_t incx, const float* beta, float* y,
                              int64_t incy);
myblasStatus_t myblasDsymv_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const double* alpha,
                              const double* A, int64_t lda, const double* x, int64_t incx, const double* beta,
                              double* y, int64_t incy);
myblasStatus_t myblasCsymv_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const myblasComplex* alpha,
                              const myblasComplex* A, int64_t lda, const myblasComplex* x, int64_t incx,
                              const myblasComplex* beta, myblasComplex* y, int64_t incy);
myblasStatus_t myblasZsymv_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const myblasDoubleComplex* alpha,
                              const myblasDoubleComplex* A, int64_t lda, const myblasDoubleComplex* x, int64_t incx,
                              const myblasDoubleComplex* beta, myblasDoubleComplex* y, int64_t incy);
myblasStatus_t myblasChemv_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const myblasComplex* alpha,
                              const myblasComplex* A, int64_t lda, const myblasComplex* x, int64_t incx,
                              const myblasComplex* beta, myblasComplex* y, int64_t incy);
myblasStatus_t myblasZhemv_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const myblasDoubleComplex* alpha,
                              const myblasDoubleComplex* A, int64_t lda, const myblasDoubleComplex* x, int64_t incx,
                              const myblasDoubleComplex* beta, myblasDoubleComplex* y, int64_t incy);

/* sbmv, hbmv: the same on a band with k diagonals on each side. */
myblasStatus_t myblasSsbmv(myblasHandle_t handle, myblasFillMode_t uplo, int n, int k, const float* alpha,
                           const float* A, int lda, const float* x, int incx, const float* beta, float* y, int incy);
myblasStatus_t myblasDsbmv(myblasHandle_t handle, myblasFillMode_t uplo, int n, int k, const double* alpha,
                           const double* A, int lda, const double* x, int incx, const double* beta, double* y,
                           int incy);
myblasStatus_t myblasChbmv(myblasHandle_t handle, myblasFillMode_t uplo, int n, int k, const myblasComplex* alpha,
                           const myblasComplex* A, int lda, const myblasComplex* x, int incx, const myblasComplex* beta,
                           myblasComplex* y, int incy);
myblasStatus_t myblasZhbmv(myblasHandle_t handle, myblasFillMode_t uplo, int n, int k, const myblasDoubleComplex* alpha,
                           const myblasDoubleComplex* A, int lda, const myblasDoubleComplex* x, int incx,
                           const myblasDoubleComplex* beta, myblasDoubleComplex* y, int incy);
myblasStatus_t myblasSsbmv_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, int64_t k, const float* alpha,
                              const float* A, int64_t lda, const float* x, int64_t incx, const float* beta, float* y,
                              int64_t incy);
myblasStatus_t myblasDsbmv_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, int64_t k, const double* alpha,
                              const double* A, int64_t lda, const double* x, int64_t incx, const double* beta,
                              double* y, int64_t incy);
myblasStatus_t myblasChbmv_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, int64_t k,
                              const myblasComplex* alpha, const myblasComplex* A, int64_t lda, const myblasComplex* x,
                              int64_t incx, const myblasComplex* beta, myblasComplex* y, int64_t incy);
myblasStatus_t myblasZhbmv_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, int64_t k,
                              const myblasDoubleComplex* alpha, const myblasDoubleComplex* A, int64_t lda,
                              const myblasDoubleComplex* x, int64_t incx, const myblasDoubleComplex* beta,
                              myblasDoubleComplex* y, int64_t incy);

/* spmv, hpmv: the same on a packed matrix. */
myblasStatus_t myblasSspmv(myblasHandle_t handle, myblasFillMode_t uplo, int n, const float* alpha, const float* AP,
                           const float* x, int incx, const float* beta, float* y, int incy);
myblasStatus_t myblasDspmv(myblasHandle_t handle, myblasFillMode_t uplo, int n, const double* alpha, const double* AP,
                           const double* x, int incx, const double* beta, double* y, int incy);
myblasStatus_t myblasChpmv(myblasHandle_t handle, myblasFillMode_t uplo, int n, const myblasComplex* alpha,
                           const myblasComplex* AP, const myblasComplex* x, int incx, const myblasComplex* beta,
                           myblasComplex* y, int incy);
myblasStatus_t myblasZhpmv(myblasHandle_t handle, myblasFillMode_t uplo, int n, const myblasDoubleComplex* alpha,
                           const myblasDoubleComplex* AP, const myblasDoubleComplex* x, int incx,
                           const myblasDoubleComplex* beta, myblasDoubleComplex* y, int incy);
myblasStatus_t myblasSspmv_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const float* alpha,
                              const float* AP, const float* x, int64_t incx, const float* beta, float* y, int64_t incy);
myblasStatus_t myblasDspmv_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const double* alpha,
                              const double* AP, const double* x, int64_t incx, const double* beta, double* y,
                              int64_t incy);
myblasStatus_t myblasChpmv_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const myblasComplex* alpha,
                              const myblasComplex* AP, const myblasComplex* x, int64_t incx, const myblasComplex* beta,
                              myblasComplex* y, int64_t incy);
myblasStatus_t myblasZhpmv_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const myblasDoubleComplex* alpha,
                              const myblasDoubleComplex* AP, const myblasDoubleComplex* x, int64_t incx,
                              const myblasDoubleComplex* beta, myblasDoubleComplex* y, int64_t incy);

/* trmv, tbmv, tpmv: x = op(A) x, where A is a full, band or packed triangle. */
myblasStatus_t myblasStrmv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, const float* A, int lda, float* x, int incx);
myblasStatus_t myblasDtrmv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, const double* A, int lda, double* x, int incx);
myblasStatus_t myblasCtrmv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, const myblasComplex* A, int lda, myblasComplex* x, int incx);
myblasStatus_t myblasZtrmv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, const myblasDoubleComplex* A, int lda, myblasDoubleComplex* x, int incx);
myblasStatus_t myblasStbmv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, int k, const float* A, int lda, float* x, int incx);
myblasStatus_t myblasDtbmv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, int k, const double* A, int lda, double* x, int incx);
myblasStatus_t myblasCtbmv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, int k, const myblasComplex* A, int lda, myblasComplex* x, int incx);
myblasStatus_t myblasZtbmv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, int k, const myblasDoubleComplex* A, int lda, myblasDoubleComplex* x, int incx);
myblasStatus_t myblasStpmv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, const float* AP, float* x, int incx);
myblasStatus_t myblasDtpmv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, const double* AP, double* x, int incx);
myblasStatus_t myblasCtpmv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, const myblasComplex* AP, myblasComplex* x, int incx);
myblasStatus_t myblasZtpmv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, const myblasDoubleComplex* AP, myblasDoubleComplex* x, int incx);
myblasStatus_t myblasStrmv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, const float* A, int64_t lda, float* x, int64_t incx);
myblasStatus_t myblasDtrmv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, const double* A, int64_t lda, double* x, int64_t incx);
myblasStatus_t myblasCtrmv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, const myblasComplex* A, int64_t lda, myblasComplex* x,
                              int64_t incx);
myblasStatus_t myblasZtrmv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, const myblasDoubleComplex* A, int64_t lda,
                              myblasDoubleComplex* x, int64_t incx);
myblasStatus_t myblasStbmv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, int64_t k, const float* A, int64_t lda, float* x,
                              int64_t incx);
myblasStatus_t myblasDtbmv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, int64_t k, const double* A, int64_t lda, double* x,
                              int64_t incx);
myblasStatus_t myblasCtbmv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, int64_t k, const myblasComplex* A, int64_t lda,
                              myblasComplex* x, int64_t incx);
myblasStatus_t myblasZtbmv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, int64_t k, const myblasDoubleComplex* A, int64_t lda,
                              myblasDoubleComplex* x, int64_t incx);
myblasStatus_t myblasStpmv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, const float* AP, float* x, int64_t incx);
myblasStatus_t myblasDtpmv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, const double* AP, double* x, int64_t incx);
myblasStatus_t myblasCtpmv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, const myblasComplex* AP, myblasComplex* x,
                              int64_t incx);
myblasStatus_t myblasZtpmv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, const myblasDoubleComplex* AP, myblasDoubleComplex* x,
                              int64_t incx);

/* trsv, tbsv, tpsv: x = inverse(op(A)) x, on the same triangles. A singular A is not detected. */
myblasStatus_t myblasStrsv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, const float* A, int lda, float* x, int incx);
myblasStatus_t myblasDtrsv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, const double* A, int lda, double* x, int incx);
myblasStatus_t myblasCtrsv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, const myblasComplex* A, int lda, myblasComplex* x, int incx);
myblasStatus_t myblasZtrsv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, const myblasDoubleComplex* A, int lda, myblasDoubleComplex* x, int incx);
myblasStatus_t myblasStbsv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, int k, const float* A, int lda, float* x, int incx);
myblasStatus_t myblasDtbsv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, int k, const double* A, int lda, double* x, int incx);
myblasStatus_t myblasCtbsv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, int k, const myblasComplex* A, int lda, myblasComplex* x, int incx);
myblasStatus_t myblasZtbsv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, int k, const myblasDoubleComplex* A, int lda, myblasDoubleComplex* x, int incx);
myblasStatus_t myblasStpsv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, const float* AP, float* x, int incx);
myblasStatus_t myblasDtpsv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, const double* AP, double* x, int incx);
myblasStatus_t myblasCtpsv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, const myblasComplex* AP, myblasComplex* x, int incx);
myblasStatus_t myblasZtpsv(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, myblasDiagType_t diag,
                           int n, const myblasDoubleComplex* AP, myblasDoubleComplex* x, int incx);
myblasStatus_t myblasStrsv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, const float* A, int64_t lda, float* x, int64_t incx);
myblasStatus_t myblasDtrsv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, const double* A, int64_t lda, double* x, int64_t incx);
myblasStatus_t myblasCtrsv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, const myblasComplex* A, int64_t lda, myblasComplex* x,
                              int64_t incx);
myblasStatus_t myblasZtrsv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, const myblasDoubleComplex* A, int64_t lda,
                              myblasDoubleComplex* x, int64_t incx);
myblasStatus_t myblasStbsv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, int64_t k, const float* A, int64_t lda, float* x,
                              int64_t incx);
myblasStatus_t myblasDtbsv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, int64_t k, const double* A, int64_t lda, double* x,
                              int64_t incx);
myblasStatus_t myblasCtbsv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, int64_t k, const myblasComplex* A, int64_t lda,
                              myblasComplex* x, int64_t incx);
myblasStatus_t myblasZtbsv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, int64_t k, const myblasDoubleComplex* A, int64_t lda,
                              myblasDoubleComplex* x, int64_t incx);
myblasStatus_t myblasStpsv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, const float* AP, float* x, int64_t incx);
myblasStatus_t myblasDtpsv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, const double* AP, double* x, int64_t incx);
myblasStatus_t myblasCtpsv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, const myblasComplex* AP, myblasComplex* x,
                              int64_t incx);
myblasStatus_t myblasZtpsv_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans,
                              myblasDiagType_t diag, int64_t n, const myblasDoubleComplex* AP, myblasDoubleComplex* x,
                              int64_t incx);

/* ger, geru: A = alpha x y^T + A, where A is m x n. gerc: A = alpha x y^H + A. */
myblasStatus_t myblasSger(myblasHandle_t handle, int m, int n, const float* alpha, const float* x, int incx,
                          const float* y, int incy, float* A, int lda);
myblasStatus_t myblasDger(myblasHandle_t handle, int m, int n, const double* alpha, const double* x, int incx,
                          const double* y, int incy, double* A, int lda);
myblasStatus_t myblasCgeru(myblasHandle_t handle, int m, int n, const myblasComplex* alpha, const myblasComplex* x,
                           int incx, const myblasComplex* y, int incy, myblasComplex* A, int lda);
myblasStatus_t myblasZgeru(myblasHandle_t handle, int m, int n, const myblasDoubleComplex* alpha,
                           const myblasDoubleComplex* x, int incx, const myblasDoubleComplex* y, int incy,
                           myblasDoubleComplex* A, int lda);
myblasStatus_t myblasCgerc(myblasHandle_t handle, int m, int n, const myblasComplex* alpha, const myblasComplex* x,
                           int incx, const myblasComplex* y, int incy, myblasComplex* A, int lda);
myblasStatus_t myblasZgerc(myblasHandle_t handle, int m, int n, const myblasDoubleComplex* alpha,
                           const myblasDoubleComplex* x, int incx, const myblasDoubleComplex* y, int incy,
                           myblasDoubleComplex* A, int lda);
myblasStatus_t myblasSger_64(myblasHandle_t handle, int64_t m, int64_t n, const float* alpha, const float* x,
                             int64_t incx, const float* y, int64_t incy, float* A, int64_t lda);
myblasStatus_t myblasDger_64(myblasHandle_t handle, int64_t m, int64_t n, const double* alpha, const double* x,
                             int64_t incx, const double* y, int64_t incy, double* A, int64_t lda);
myblasStatus_t myblasCgeru_64(myblasHandle_t handle, int64_t m, int64_t n, const myblasComplex* alpha,
                              const myblasComplex* x, int64_t incx, const myblasComplex* y, int64_t incy,
                              myblasComplex* A, int64_t lda);
myblasStatus_t myblasZgeru_64(myblasHandle_t handle, int64_t m, int64_t n, const myblasDoubleComplex* alpha,
                              const myblasDoubleComplex* x, int64_t incx, const myblasDoubleComplex* y, int64_t incy,
                              myblasDoubleComplex* A, int64_t lda);
myblasStatus_t myblasCgerc_64(myblasHandle_t handle, int64_t m, int64_t n, const myblasComplex* alpha,
                              const myblasComplex* x, int64_t incx, const myblasComplex* y, int64_t incy,
                              myblasComplex* A, int64_t lda);
myblasStatus_t myblasZgerc_64(myblasHandle_t handle, int64_t m, int64_t n, const myblasDoubleComplex* alpha,
                              const myblasDoubleComplex* x, int64_t incx, const myblasDoubleComplex* y, int64_t incy,
                              myblasDoubleComplex* A, int64_t lda);

/* syr, spr: A = alpha x x^T + A, full or packed. her, hpr: A = alpha x x^H + A. */
myblasStatus_t myblasSsyr(myblasHandle_t handle, myblasFillMode_t uplo, int n, const float* alpha, const float* x,
                          int incx, float* A, int lda);
myblasStatus_t myblasDsyr(myblasHandle_t handle, myblasFillMode_t uplo, int n, const double* alpha, const double* x,
                          int incx, double* A, int lda);
myblasStatus_t myblasCsyr(myblasHandle_t handle, myblasFillMode_t uplo, int n, const myblasComplex* alpha,
                          const myblasComplex* x, int incx, myblasComplex* A, int lda);
myblasStatus_t myblasZsyr(myblasHandle_t handle, myblasFillMode_t uplo, int n, const myblasDoubleComplex* alpha,
                          const myblasDoubleComplex* x, int incx, myblasDoubleComplex* A, int lda);
myblasStatus_t myblasCher(myblasHandle_t handle, myblasFillMode_t uplo, int n, const float* alpha,
                          const myblasComplex* x, int incx, myblasComplex* A, int lda);
myblasStatus_t myblasZher(myblasHandle_t handle, myblasFillMode_t uplo, int n, const double* alpha,
                          const myblasDoubleComplex* x, int incx, myblasDoubleComplex* A, int lda);
myblasStatus_t myblasSspr(myblasHandle_t handle, myblasFillMode_t uplo, int n, const float* alpha, const float* x,
                          int incx, float* AP);
myblasStatus_t myblasDspr(myblasHandle_t handle, myblasFillMode_t uplo, int n, const double* alpha, const double* x,
                          int incx, double* AP);
myblasStatus_t myblasChpr(myblasHandle_t handle, myblasFillMode_t uplo, int n, const float* alpha,
                          const myblasComplex* x, int incx, myblasComplex* AP);
myblasStatus_t myblasZhpr(myblasHandle_t handle, myblasFillMode_t uplo, int n, const double* alpha,
                          const myblasDoubleComplex* x, int incx, myblasDoubleComplex* AP);
myblasStatus_t myblasSsyr_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const float* alpha,
                             const float* x, int64_t incx, float* A, int64_t lda);
myblasStatus_t myblasDsyr_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const double* alpha,
                             const double* x, int64_t incx, double* A, int64_t lda);
myblasStatus_t myblasCsyr_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const myblasComplex* alpha,
                             const myblasComplex* x, int64_t incx, myblasComplex* A, int64_t lda);
myblasStatus_t myblasZsyr_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const myblasDoubleComplex* alpha,
                             const myblasDoubleComplex* x, int64_t incx, myblasDoubleComplex* A, int64_t lda);
myblasStatus_t myblasCher_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const float* alpha,
                             const myblasComplex* x, int64_t incx, myblasComplex* A, int64_t lda);
myblasStatus_t myblasZher_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const double* alpha,
                             const myblasDoubleComplex* x, int64_t incx, myblasDoubleComplex* A, int64_t lda);
myblasStatus_t myblasSspr_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const float* alpha,
                             const float* x, int64_t incx, float* AP);
myblasStatus_t myblasDspr_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const double* alpha,
                             const double* x, int64_t incx, double* AP);
myblasStatus_t myblasChpr_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const float* alpha,
                             const myblasComplex* x, int64_t incx, myblasComplex* AP);
myblasStatus_t myblasZhpr_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const double* alpha,
                             const myblasDoubleComplex* x, int64_t incx, myblasDoubleComplex* AP);

/* syr2, spr2: A = alpha x y^T + alpha y x^T + A, full or packed. her2, hpr2: A = alpha x y^H + conj(alpha) y x^H + A.
 */
myblasStatus_t myblasSsyr2(myblasHandle_t handle, myblasFillMode_t uplo, int n, const float* alpha, const float* x,
                           int incx, const float* y, int incy, float* A, int lda);
myblasStatus_t myblasDsyr2(myblasHandle_t handle, myblasFillMode_t uplo, int n, const double* alpha, const double* x,
                           int incx, const double* y, int incy, double* A, int lda);
myblasStatus_t myblasCsyr2(myblasHandle_t handle, myblasFillMode_t uplo, int n, const myblasComplex* alpha,
                           const myblasComplex* x, int incx, const myblasComplex* y, int incy, myblasComplex* A,
                           int lda);
myblasStatus_t myblasZsyr2(myblasHandle_t handle, myblasFillMode_t uplo, int n, const myblasDoubleComplex* alpha,
                           const myblasDoubleComplex* x, int incx, const myblasDoubleComplex* y, int incy,
                           myblasDoubleComplex* A, int lda);
myblasStatus_t myblasCher2(myblasHandle_t handle, myblasFillMode_t uplo, int n, const myblasComplex* alpha,
                           const myblasComplex* x, int incx, const myblasComplex* y, int incy, myblasComplex* A,
                           int lda);
myblasStatus_t myblasZher2(myblasHandle_t handle, myblasFillMode_t uplo, int n, const myblasDoubleComplex* alpha,
                           const myblasDoubleComplex* x, int incx, const myblasDoubleComplex* y, int incy,
                           myblasDoubleComplex* A, int lda);
myblasStatus_t myblasSspr2(myblasHandle_t handle, myblasFillMode_t uplo, int n, const float* alpha, const float* x,
                           int incx, const float* y, int incy, float* AP);
myblasStatus_t myblasDspr2(myblasHandle_t handle, myblasFillMode_t uplo, int n, const double* alpha, const double* x,
                           int incx, const double* y, int incy, double* AP);
myblasStatus_t myblasChpr2(myblasHandle_t handle, myblasFillMode_t uplo, int n, const myblasComplex* alpha,
                           const myblasComplex* x, int incx, const myblasComplex* y, int incy, myblasComplex* AP);
myblasStatus_t myblasZhpr2(myblasHandle_t handle, myblasFillMode_t uplo, int n, const myblasDoubleComplex* alpha,
                           const myblasDoubleComplex* x, int incx, const myblasDoubleComplex* y, int incy,
                           myblasDoubleComplex* AP);
myblasStatus_t myblasSsyr2_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const float* alpha,
                              const float* x, int64_t incx, const float* y, int64_t incy, float* A, int64_t lda);
myblasStatus_t myblasDsyr2_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const double* alpha,
                              const double* x, int64_t incx, const double* y, int64_t incy, double* A, int64_t lda);
myblasStatus_t myblasCsyr2_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const myblasComplex* alpha,
                              const myblasComplex* x, int64_t incx, const myblasComplex* y, int64_t incy,
                              myblasComplex* A, int64_t lda);
myblasStatus_t myblasZsyr2_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const myblasDoubleComplex* alpha,
                              const myblasDoubleComplex* x, int64_t incx, const myblasDoubleComplex* y, int64_t incy,
                              myblasDoubleComplex* A, int64_t lda);
myblasStatus_t myblasCher2_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const myblasComplex* alpha,
                              const myblasComplex* x, int64_t incx, const myblasComplex* y, int64_t incy,
                              myblasComplex* A, int64_t lda);
myblasStatus_t myblasZher2_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const myblasDoubleComplex* alpha,
                              const myblasDoubleComplex* x, int64_t incx, const myblasDoubleComplex* y, int64_t incy,
                              myblasDoubleComplex* A, int64_t lda);
myblasStatus_t myblasSspr2_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const float* alpha,
                              const float* x, int64_t incx, const float* y, int64_t incy, float* AP);
myblasStatus_t myblasDspr2_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const double* alpha,
                              const double* x, int64_t incx, const double* y, int64_t incy, double* AP);
myblasStatus_t myblasChpr2_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const myblasComplex* alpha,
                              const myblasComplex* x, int64_t incx, const myblasComplex* y, int64_t incy,
                              myblasComplex* AP);
myblasStatus_t myblasZhpr2_64(myblasHandle_t handle, myblasFillMode_t uplo, int64_t n, const myblasDoubleComplex* alpha,
                              const myblasDoubleComplex* x, int64_t incx, const myblasDoubleComplex* y, int64_t incy,
                              myblasDoubleComplex* AP);

/* ==== Level 3 ==== */

/* gemm: C = alpha op(A) op(B) + beta C, where op(A) is m x k and op(B) is k x n. With k = 0, beta still applies. */
myblasStatus_t myblasSgemm(myblasHandle_t handle, myblasOperation_t transa, myblasOperation_t transb, int m, int n,
                           int k, const float* alpha, const float* A, int lda, const float* B, int ldb,
                           const float* beta, float* C, int ldc);
myblasStatus_t myblasDgemm(myblasHandle_t handle, myblasOperation_t transa, myblasOperation_t transb, int m, int n,
                           int k, const double* alpha, const double* A, int lda, const double* B, int ldb,
                           const double* beta, double* C, int ldc);
myblasStatus_t myblasCgemm(myblasHandle_t handle, myblasOperation_t transa, myblasOperation_t transb, int m, int n,
                           int k, const myblasComplex* alpha, const myblasComplex* A, int lda, const myblasComplex* B,
                           int ldb, const myblasComplex* beta, myblasComplex* C, int ldc);
myblasStatus_t myblasZgemm(myblasHandle_t handle, myblasOperation_t transa, myblasOperation_t transb, int m, int n,
                           int k, const myblasDoubleComplex* alpha, const myblasDoubleComplex* A, int lda,
                           const myblasDoubleComplex* B, int ldb, const myblasDoubleComplex* beta,
                           myblasDoubleComplex* C, int ldc);
myblasStatus_t myblasSgemm_64(myblasHandle_t handle, myblasOperation_t transa, myblasOperation_t transb, int64_t m,
                              int64_t n, int64_t k, const float* alpha, const float* A, int64_t lda, const float* B,
                              int64_t ldb, const float* beta, float* C, int64_t ldc);
myblasStatus_t myblasDgemm_64(myblasHandle_t handle, myblasOperation_t transa, myblasOperation_t transb, int64_t m,
                              int64_t n, int64_t k, const double* alpha, const double* A, int64_t lda, const double* B,
                              int64_t ldb, const double* beta, double* C, int64_t ldc);
myblasStatus_t myblasCgemm_64(myblasHandle_t handle, myblasOperation_t transa, myblasOperation_t transb, int64_t m,
                              int64_t n, int64_t k, const myblasComplex* alpha, const myblasComplex* A, int64_t lda,
                              const myblasComplex* B, int64_t ldb, const myblasComplex* beta, myblasComplex* C,
                              int64_t ldc);
myblasStatus_t myblasZgemm_64(myblasHandle_t handle, myblasOperation_t transa, myblasOperation_t transb, int64_t m,
                              int64_t n, int64_t k, const myblasDoubleComplex* alpha, const myblasDoubleComplex* A,
                              int64_t lda, const myblasDoubleComplex* B, int64_t ldb, const myblasDoubleComplex* beta,
                              myblasDoubleComplex* C, int64_t ldc);

/* gemmtr: gemm on the `uplo` triangle of an n x n C. The other triangle is neither read nor written. */
myblasStatus_t myblasSgemmtr(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t transa,
                             myblasOperation_t transb, int n, int k, const float* alpha, const float* A, int lda,
                             const float* B, int ldb, const float* beta, float* C, int ldc);
myblasStatus_t myblasDgemmtr(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t transa,
                             myblasOperation_t transb, int n, int k, const double* alpha, const double* A, int lda,
                             const double* B, int ldb, const double* beta, double* C, int ldc);
myblasStatus_t myblasCgemmtr(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t transa,
                             myblasOperation_t transb, int n, int k, const myblasComplex* alpha, const myblasComplex* A,
                             int lda, const myblasComplex* B, int ldb, const myblasComplex* beta, myblasComplex* C,
                             int ldc);
myblasStatus_t myblasZgemmtr(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t transa,
                             myblasOperation_t transb, int n, int k, const myblasDoubleComplex* alpha,
                             const myblasDoubleComplex* A, int lda, const myblasDoubleComplex* B, int ldb,
                             const myblasDoubleComplex* beta, myblasDoubleComplex* C, int ldc);
myblasStatus_t myblasSgemmtr_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t transa,
                                myblasOperation_t transb, int64_t n, int64_t k, const float* alpha, const float* A,
                                int64_t lda, const float* B, int64_t ldb, const float* beta, float* C, int64_t ldc);
myblasStatus_t myblasDgemmtr_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t transa,
                                myblasOperation_t transb, int64_t n, int64_t k, const double* alpha, const double* A,
                                int64_t lda, const double* B, int64_t ldb, const double* beta, double* C, int64_t ldc);
myblasStatus_t myblasCgemmtr_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t transa,
                                myblasOperation_t transb, int64_t n, int64_t k, const myblasComplex* alpha,
                                const myblasComplex* A, int64_t lda, const myblasComplex* B, int64_t ldb,
                                const myblasComplex* beta, myblasComplex* C, int64_t ldc);
myblasStatus_t myblasZgemmtr_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t transa,
                                myblasOperation_t transb, int64_t n, int64_t k, const myblasDoubleComplex* alpha,
                                const myblasDoubleComplex* A, int64_t lda, const myblasDoubleComplex* B, int64_t ldb,
                                const myblasDoubleComplex* beta, myblasDoubleComplex* C, int64_t ldc);

/* symm, hemm: C = alpha A B + beta C (left) or alpha B A + beta C (right), where B and C are m x n and A is symmetric
 * or Hermitian. Only A's `uplo` triangle is read, and of a Hermitian diagonal only the real part. */
myblasStatus_t myblasSsymm(myblasHandle_t handle, myblasSideMode_t side, myblasFillMode_t uplo, int m, int n,
                           const float* alpha, const float* A, int lda, const float* B, int ldb, const float* beta,
                           float* C, int ldc);
myblasStatus_t myblasDsymm(myblasHandle_t handle, myblasSideMode_t side, myblasFillMode_t uplo, int m, int n,
                           const double* alpha, const double* A, int lda, const double* B, int ldb, const double* beta,
                           double* C, int ldc);
myblasStatus_t myblasCsymm(myblasHandle_t handle, myblasSideMode_t side, myblasFillMode_t uplo, int m, int n,
                           const myblasComplex* alpha, const myblasComplex* A, int lda, const myblasComplex* B, int ldb,
                           const myblasComplex* beta, myblasComplex* C, int ldc);
myblasStatus_t myblasZsymm(myblasHandle_t handle, myblasSideMode_t side, myblasFillMode_t uplo, int m, int n,
                           const myblasDoubleComplex* alpha, const myblasDoubleComplex* A, int lda,
                           const myblasDoubleComplex* B, int ldb, const myblasDoubleComplex* beta,
                           myblasDoubleComplex* C, int ldc);
myblasStatus_t myblasChemm(myblasHandle_t handle, myblasSideMode_t side, myblasFillMode_t uplo, int m, int n,
                           const myblasComplex* alpha, const myblasComplex* A, int lda, const myblasComplex* B, int ldb,
                           const myblasComplex* beta, myblasComplex* C, int ldc);
myblasStatus_t myblasZhemm(myblasHandle_t handle, myblasSideMode_t side, myblasFillMode_t uplo, int m, int n,
                           const myblasDoubleComplex* alpha, const myblasDoubleComplex* A, int lda,
                           const myblasDoubleComplex* B, int ldb, const myblasDoubleComplex* beta,
                           myblasDoubleComplex* C, int ldc);
myblasStatus_t myblasSsymm_64(myblasHandle_t handle, myblasSideMode_t side, myblasFillMode_t uplo, int64_t m, int64_t n,
                              const float* alpha, const float* A, int64_t lda, const float* B, int64_t ldb,
                              const float* beta, float* C, int64_t ldc);
myblasStatus_t myblasDsymm_64(myblasHandle_t handle, myblasSideMode_t side, myblasFillMode_t uplo, int64_t m, int64_t n,
                              const double* alpha, const double* A, int64_t lda, const double* B, int64_t ldb,
                              const double* beta, double* C, int64_t ldc);
myblasStatus_t myblasCsymm_64(myblasHandle_t handle, myblasSideMode_t side, myblasFillMode_t uplo, int64_t m, int64_t n,
                              const myblasComplex* alpha, const myblasComplex* A, int64_t lda, const myblasComplex* B,
                              int64_t ldb, const myblasComplex* beta, myblasComplex* C, int64_t ldc);
myblasStatus_t myblasZsymm_64(myblasHandle_t handle, myblasSideMode_t side, myblasFillMode_t uplo, int64_t m, int64_t n,
                              const myblasDoubleComplex* alpha, const myblasDoubleComplex* A, int64_t lda,
                              const myblasDoubleComplex* B, int64_t ldb, const myblasDoubleComplex* beta,
                              myblasDoubleComplex* C, int64_t ldc);
myblasStatus_t myblasChemm_64(myblasHandle_t handle, myblasSideMode_t side, myblasFillMode_t uplo, int64_t m, int64_t n,
                              const myblasComplex* alpha, const myblasComplex* A, int64_t lda, const myblasComplex* B,
                              int64_t ldb, const myblasComplex* beta, myblasComplex* C, int64_t ldc);
myblasStatus_t myblasZhemm_64(myblasHandle_t handle, myblasSideMode_t side, myblasFillMode_t uplo, int64_t m, int64_t n,
                              const myblasDoubleComplex* alpha, const myblasDoubleComplex* A, int64_t lda,
                              const myblasDoubleComplex* B, int64_t ldb, const myblasDoubleComplex* beta,
                              myblasDoubleComplex* C, int64_t ldc);

/* syrk: C = alpha op(A) op(A)^T + beta C on the `uplo` triangle of C, where op(A) is n x k. For complex numbers,
 * MYBLAS_OP_C is illegal. */
myblasStatus_t myblasSsyrk(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, int n, int k,
                           const float* alpha, const float* A, int lda, const float* beta, float* C, int ldc);
myblasStatus_t myblasDsyrk(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, int n, int k,
                           const double* alpha, const double* A, int lda, const double* beta, double* C, int ldc);
myblasStatus_t myblasCsyrk(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, int n, int k,
                           const myblasComplex* alpha, const myblasComplex* A, int lda, const myblasComplex* beta,
                           myblasComplex* C, int ldc);
myblasStatus_t myblasZsyrk(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, int n, int k,
                           const myblasDoubleComplex* alpha, const myblasDoubleComplex* A, int lda,
                           const myblasDoubleComplex* beta, myblasDoubleComplex* C, int ldc);
myblasStatus_t myblasSsyrk_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, int64_t n,
                              int64_t k, const float* alpha, const float* A, int64_t lda, const float* beta, float* C,
                              int64_t ldc);
myblasStatus_t myblasDsyrk_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, int64_t n,
                              int64_t k, const double* alpha, const double* A, int64_t lda, const double* beta,
                              double* C, int64_t ldc);
myblasStatus_t myblasCsyrk_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, int64_t n,
                              int64_t k, const myblasComplex* alpha, const myblasComplex* A, int64_t lda,
                              const myblasComplex* beta, myblasComplex* C, int64_t ldc);
myblasStatus_t myblasZsyrk_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, int64_t n,
                              int64_t k, const myblasDoubleComplex* alpha, const myblasDoubleComplex* A, int64_t lda,
                              const myblasDoubleComplex* beta, myblasDoubleComplex* C, int64_t ldc);

/* herk: C = alpha op(A) op(A)^H + beta C on the `uplo` triangle of C, whose diagonal is read and written as real.
 * MYBLAS_OP_T is illegal. */
myblasStatus_t myblasCherk(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, int n, int k,
                           const float* alpha, const myblasComplex* A, int lda, const float* beta, myblasComplex* C,
                           int ldc);
myblasStatus_t myblasZherk(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, int n, int k,
                           const double* alpha, const myblasDoubleComplex* A, int lda, const double* beta,
                           myblasDoubleComplex* C, int ldc);
myblasStatus_t myblasCherk_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, int64_t n,
                              int64_t k, const float* alpha, const myblasComplex* A, int64_t lda, const float* beta,
                              myblasComplex* C, int64_t ldc);
myblasStatus_t myblasZherk_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, int64_t n,
                              int64_t k, const double* alpha, const myblasDoubleComplex* A, int64_t lda,
                              const double* beta, myblasDoubleComplex* C, int64_t ldc);

/* syr2k: C = alpha op(A) op(B)^T + alpha op(B) op(A)^T + beta C; otherwise as syrk. */
myblasStatus_t myblasSsyr2k(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, int n, int k,
                            const float* alpha, const float* A, int lda, const float* B, int ldb, const float* beta,
                            float* C, int ldc);
myblasStatus_t myblasDsyr2k(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, int n, int k,
                            const double* alpha, const double* A, int lda, const double* B, int ldb, const double* beta,
                            double* C, int ldc);
myblasStatus_t myblasCsyr2k(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, int n, int k,
                            const myblasComplex* alpha, const myblasComplex* A, int lda, const myblasComplex* B,
                            int ldb, const myblasComplex* beta, myblasComplex* C, int ldc);
myblasStatus_t myblasZsyr2k(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, int n, int k,
                            const myblasDoubleComplex* alpha, const myblasDoubleComplex* A, int lda,
                            const myblasDoubleComplex* B, int ldb, const myblasDoubleComplex* beta,
                            myblasDoubleComplex* C, int ldc);
myblasStatus_t myblasSsyr2k_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, int64_t n,
                               int64_t k, const float* alpha, const float* A, int64_t lda, const float* B, int64_t ldb,
                               const float* beta, float* C, int64_t ldc);
myblasStatus_t myblasDsyr2k_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, int64_t n,
                               int64_t k, const double* alpha, const double* A, int64_t lda, const double* B,
                               int64_t ldb, const double* beta, double* C, int64_t ldc);
myblasStatus_t myblasCsyr2k_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, int64_t n,
                               int64_t k, const myblasComplex* alpha, const myblasComplex* A, int64_t lda,
                               const myblasComplex* B, int64_t ldb, const myblasComplex* beta, myblasComplex* C,
                               int64_t ldc);
myblasStatus_t myblasZsyr2k_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, int64_t n,
                               int64_t k, const myblasDoubleComplex* alpha, const myblasDoubleComplex* A, int64_t lda,
                               const myblasDoubleComplex* B, int64_t ldb, const myblasDoubleComplex* beta,
                               myblasDoubleComplex* C, int64_t ldc);

/* her2k: C = alpha op(A) op(B)^H + conj(alpha) op(B) op(A)^H + beta C; otherwise as herk. */
myblasStatus_t myblasCher2k(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, int n, int k,
                            const myblasComplex* alpha, const myblasComplex* A, int lda, const myblasComplex* B,
                            int ldb, const float* beta, myblasComplex* C, int ldc);
myblasStatus_t myblasZher2k(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, int n, int k,
                            const myblasDoubleComplex* alpha, const myblasDoubleComplex* A, int lda,
                            const myblasDoubleComplex* B, int ldb, const double* beta, myblasDoubleComplex* C, int ldc);
myblasStatus_t myblasCher2k_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, int64_t n,
                               int64_t k, const myblasComplex* alpha, const myblasComplex* A, int64_t lda,
                               const myblasComplex* B, int64_t ldb, const float* beta, myblasComplex* C, int64_t ldc);
myblasStatus_t myblasZher2k_64(myblasHandle_t handle, myblasFillMode_t uplo, myblasOperation_t trans, int64_t n,
                               int64_t k, const myblasDoubleComplex* alpha, const myblasDoubleComplex* A, int64_t lda,
                               const myblasDoubleComplex* B, int64_t ldb, const double* beta, myblasDoubleComplex* C,
                               int64_t ldc);

/* trmm: C = alpha op(A) B (left) or alpha B op(A) (right), where B and C are m x n and A is triangular. A's other
 * triangle and a unit diagonal are not read. C may be B, and then ldc must equal ldb. */
myblasStatus_t myblasStrmm(myblasHandle_t handle, myblasSideMode_t side, myblasFillMode_t uplo, myblasOperation_t trans,
                           myblasDiagType_t diag, int m, int n, const float* alpha, const float* A, int lda,
                           const float* B, int ldb, float* C, int ldc);
myblasStatus_t myblasDtrmm(myblasHandle_t handle, myblasSideMode_t side, myblasFillMode_t uplo, myblasOperation_t trans,
                           myblasDiagType_t diag, int m, int n, const double* alpha, const double* A, int lda,
                           const double* B, int ldb, double* C, int ldc);
myblasStatus_t myblasCtrmm(myblasHandle_t handle, myblasSideMode_t side, myblasFillMode_t uplo, myblasOperation_t trans,
                           myblasDiagType_t diag, int m, int n, const myblasComplex* alpha, const myblasComplex* A,
                           int lda, const myblasComplex* B, int ldb, myblasComplex* C, int ldc);
myblasStatus_t myblasZtrmm(myblasHandle_t handle, myblasSideMode_t side, myblasFillMode_t uplo, myblasOperation_t trans,
                           myblasDiagType_t diag, int m, int n, const myblasDoubleComplex* alpha,
                           const myblasDoubleComplex* A, int lda, const myblasDoubleComplex* B, int ldb,
                           myblasDoubleComplex* C, int ldc);
myblasStatus_t myblasStrmm_64(myblasHandle_t handle, myblasSideMode_t side, myblasFillMode_t uplo,
                              myblasOperation_t trans, myblasDiagType_t diag, int64_t m, int64_t n, const float* alpha,
                              const float* A, int64_t lda, const float* B, int64_t ldb, float* C, int64_t ldc);
myblasStatus_t myblasDtrmm_64(myblasHandle_t handle, myblasSideMode_t side, myblasFillMode_t uplo,
                              myblasOperation_t trans, myblasDiagType_t diag, int64_t m, int64_t n, const double* alpha,
                              const double* A, int64_t lda, const double* B, int64_t ldb, double* C, int64_t ldc);
myblasStatus_t myblasCtrmm_64(myblasHandle_t handle, myblasSideMode_t side, myblasFillMode_t uplo,
                              myblasOperation_t trans, myblasDiagType_t diag, int64_t m, int64_t n,
                              const myblasComplex* alpha, const myblasComplex* A, int64_t lda, const myblasComplex* B,
                              int64_t ldb, myblasComplex* C, int64_t ldc);
myblasStatus_t myblasZtrmm_64(myblasHandle_t handle, myblasSideMode_t side, myblasFillMode_t uplo,
                              myblasOperation_t trans, myblasDiagType_t diag, int64_t m, int64_t n,
                              const myblasDoubleComplex* alpha, const myblasDoubleComplex* A, int64_t lda,
                              const myblasDoubleComplex* B, int64_t ldb, myblasDoubleComplex* C, int64_t ldc);

/* trsm: overwrites the m x n B with the X that solves op(A) X = alpha B (left) or X op(A) = alpha B (right). A is read
 * as in trmm. A singular A is not detected: it gives Inf or NaN. */
myblasStatus_t myblasStrsm(myblasHandle_t handle, myblasSideMode_t side, myblasFillMode_t uplo, myblasOperation_t trans,
                           myblasDiagType_t diag, int m, int n, const float* alpha, const float* A, int lda, float* B,
                           int ldb);
myblasStatus_t myblasDtrsm(myblasHandle_t handle, myblasSideMode_t side, myblasFillMode_t uplo, myblasOperation_t trans,
                           myblasDiagType_t diag, int m, int n, const double* alpha, const double* A, int lda,
                           double* B, int ldb);
myblasStatus_t myblasCtrsm(myblasHandle_t handle, myblasSideMode_t side, myblasFillMode_t uplo, myblasOperation_t trans,
                           myblasDiagType_t diag, int m, int n, const myblasComplex* alpha, const myblasComplex* A,
                           int lda, myblasComplex* B, int ldb);
myblasStatus_t myblasZtrsm(myblasHandle_t handle, myblasSideMode_t side, myblasFillMode_t uplo, myblasOperation_t trans,
                           myblasDiagType_t diag, int m, int n, const myblasDoubleComplex* alpha,
                           const myblasDoubleComplex* A, int lda, myblasDoubleComplex* B, int ldb);
myblasStatus_t myblasStrsm_64(myblasHandle_t handle, myblasSideMode_t side, myblasFillMode_t uplo,
                              myblasOperation_t trans, myblasDiagType_t diag, int64_t m, int64_t n, const float* alpha,
                              const float* A, int64_t lda, float* B, int64_t ldb);
myblasStatus_t myblasDtrsm_64(myblasHandle_t handle, myblasSideMode_t side, myblasFillMode_t uplo,
                              myblasOperation_t trans, myblasDiagType_t diag, int64_t m, int64_t n, const double* alpha,
                              const double* A, int64_t lda, double* B, int64_t ldb);
myblasStatus_t myblasCtrsm_64(myblasHandle_t handle, myblasSideMode_t side, myblasFillMode_t uplo,
                              myblasOperation_t trans, myblasDiagType_t diag, int64_t m, int64_t n,
                              const myblasComplex* alpha, const myblasComplex* A, int64_t lda, myblasComplex* B,
                              int64_t ldb);
myblasStatus_t myblasZtrsm_64(myblasHandle_t handle, myblasSideMode_t side, myblasFillMode_t uplo,
                              myblasOperation_t trans, myblasDiagType_t diag, int64_t m, int64_t n,
                              const myblasDoubleComplex* alpha, const myblasDoubleComplex* A, int64_t lda,
                              myblasDoubleComplex* B, int64_t ldb);

/* gemmBatched: batchCount gemms, on the matrices that three arrays point to. Each array lies in the same kind of memory
 * as its matrices. No two outputs may overlap. */
myblasStatus_t myblasSgemmBatched(myblasHandle_t handle, myblasOperation_t transa, myblasOperation_t transb, int m,
                                  int n, int k, const float* alpha, const float* const A[], int lda,
                                  const float* const B[], int ldb, const float* beta, float* const C[], int ldc,
                                  int batchCount);
myblasStatus_t myblasDgemmBatched(myblasHandle_t handle, myblasOperation_t transa, myblasOperation_t transb, int m,
                                  int n, int k, const double* alpha, const double* const A[], int lda,
                                  const double* const B[], int ldb, const double* beta, double* const C[], int ldc,
                                  int batchCount);
myblasStatus_t myblasCgemmBatched(myblasHandle_t handle, myblasOperation_t transa, myblasOperation_t transb, int m,
                                  int n, int k, const myblasComplex* alpha, const myblasComplex* const A[], int lda,
                                  const myblasComplex* const B[], int ldb, const myblasComplex* beta,
                                  myblasComplex* const C[], int ldc, int batchCount);
myblasStatus_t myblasZgemmBatched(myblasHandle_t handle, myblasOperation_t transa, myblasOperation_t transb, int m,
                                  int n, int k, const myblasDoubleComplex* alpha, const myblasDoubleComplex* const A[],
                                  int lda, const myblasDoubleComplex* const B[], int ldb,
                                  const myblasDoubleComplex* beta, myblasDoubleComplex* const C[], int ldc,
                                  int batchCount);
myblasStatus_t myblasSgemmBatched_64(myblasHandle_t handle, myblasOperation_t transa, myblasOperation_t transb,
                                     int64_t m, int64_t n, int64_t k, const float* alpha, const float* const A[],
                                     int64_t lda, const float* const B[], int64_t ldb, const float* beta,
                                     float* const C[], int64_t ldc, int64_t batchCount);
myblasStatus_t myblasDgemmBatched_64(myblasHandle_t handle, myblasOperation_t transa, myblasOperation_t transb,
                                     int64_t m, int64_t n, int64_t k, const double* alpha, const double* const A[],
                                     int64_t lda, const double* const B[], int64_t ldb, const double* beta,
                                     double* const C[], int64_t ldc, int64_t batchCount);
myblasStatus_t myblasCgemmBatched_64(myblasHandle_t handle, myblasOperation_t transa, myblasOperation_t transb,
                                     int64_t m, int64_t n, int64_t k, const myblasComplex* alpha,
                                     const myblasComplex* const A[], int64_t lda, const myblasComplex* const B[],
                                     int64_t ldb, const myblasComplex* beta, myblasComplex* const C[], int64_t ldc,
                                     int64_t batchCount);
myblasStatus_t myblasZgemmBatched_64(myblasHandle_t handle, myblasOperation_t transa, myblasOperation_t transb,
                                     int64_t m, int64_t n, int64_t k, const myblasDoubleComplex* alpha,
                                     const myblasDoubleComplex* const A[], int64_t lda,
                                     const myblasDoubleComplex* const B[], int64_t ldb, const myblasDoubleComplex* beta,
                                     myblasDoubleComplex* const C[], int64_t ldc, int64_t batchCount);

/* gemmStridedBatched: batchCount gemms, on matrices that follow each other at signed strides, in elements. A stride of
 * 0 repeats an input. No two outputs may overlap. */
myblasStatus_t myblasSgemmStridedBatched(myblasHandle_t handle, myblasOperation_t transa, myblasOperation_t transb,
                                         int m, int n, int k, const float* alpha, const float* A, int lda,
                                         long long strideA, const float* B, int ldb, long long strideB,
                                         const float* beta, float* C, int ldc, long long strideC, int batchCount);
myblasStatus_t myblasDgemmStridedBatched(myblasHandle_t handle, myblasOperation_t transa, myblasOperation_t transb,
                                         int m, int n, int k, const double* alpha, const double* A, int lda,
                                         long long strideA, const double* B, int ldb, long long strideB,
                                         const double* beta, double* C, int ldc, long long strideC, int batchCount);
myblasStatus_t myblasCgemmStridedBatched(myblasHandle_t handle, myblasOperation_t transa, myblasOperation_t transb,
                                         int m, int n, int k, const myblasComplex* alpha, const myblasComplex* A,
                                         int lda, long long strideA, const myblasComplex* B, int ldb, long long strideB,
                                         const myblasComplex* beta, myblasComplex* C, int ldc, long long strideC,
                                         int batchCount);
myblasStatus_t myblasZgemmStridedBatched(myblasHandle_t handle, myblasOperation_t transa, myblasOperation_t transb,
                                         int m, int n, int k, const myblasDoubleComplex* alpha,
                                         const myblasDoubleComplex* A, int lda, long long strideA,
                                         const myblasDoubleComplex* B, int ldb, long long strideB,
                                         const myblasDoubleComplex* beta, myblasDoubleComplex* C, int ldc,
                                         long long strideC, int batchCount);
myblasStatus_t myblasSgemmStridedBatched_64(myblasHandle_t handle, myblasOperation_t transa, myblasOperation_t transb,
                                            int64_t m, int64_t n, int64_t k, const float* alpha, const float* A,
                                            int64_t lda, long long strideA, const float* B, int64_t ldb,
                                            long long strideB, const float* beta, float* C, int64_t ldc,
                                            long long strideC, int64_t batchCount);
myblasStatus_t myblasDgemmStridedBatched_64(myblasHandle_t handle, myblasOperation_t transa, myblasOperation_t transb,
                                            int64_t m, int64_t n, int64_t k, const double* alpha, const double* A,
                                            int64_t lda, long long strideA, const double* B, int64_t ldb,
                                            long long strideB, const double* beta, double* C, int64_t ldc,
                                            long long strideC, int64_t batchCount);
myblasStatus_t myblasCgemmStridedBatched_64(myblasHandle_t handle, myblasOperation_t transa, myblasOperation_t transb,
                                            int64_t m, int64_t n, int64_t k, const myblasComplex* alpha,
                                            const myblasComplex* A, int64_t lda, long long strideA,
                                            const myblasComplex* B, int64_t ldb, long long strideB,
                                            const myblasComplex* beta, myblasComplex* C, int64_t ldc, long long strideC,
                                            int64_t batchCount);
myblasStatus_t myblasZgemmStridedBatched_64(myblasHandle_t handle, myblasOperation_t transa, myblasOperation_t transb,
                                            int64_t m, int64_t n, int64_t k, const myblasDoubleComplex* alpha,
                                            const myblasDoubleComplex* A, int64_t lda, long long strideA,
                                            const myblasDoubleComplex* B, int64_t ldb, long long strideB,
                                            const myblasDoubleComplex* beta, myblasDoubleComplex* C, int64_t ldc,
                                            long long strideC, int64_t batchCount);

/* trmmStridedBatched: batchCount trmms, laid out as in gemmStridedBatched. If C is B, strideC must equal strideB. */
myblasStatus_t myblasStrmmStridedBatched(myblasHandle_t handle, myblasSideMode_t side, myblasFillMode_t uplo,
                                         myblasOperation_t trans, myblasDiagType_t diag, int m, int n,
                                         const float* alpha, const float* A, int lda, long long strideA, const float* B,
                                         int ldb, long long strideB, float* C, int ldc, long long strideC,
                                         int batchCount);
myblasStatus_t myblasDtrmmStridedBatched(myblasHandle_t handle, myblasSideMode_t side, myblasFillMode_t uplo,
                                         myblasOperation_t trans, myblasDiagType_t diag, int m, int n,
                                         const double* alpha, const double* A, int lda, long long strideA,
                                         const double* B, int ldb, long long strideB, double* C, int ldc,
                                         long long strideC, int batchCount);
myblasStatus_t myblasCtrmmStridedBatched(myblasHandle_t handle, myblasSideMode_t side, myblasFillMode_t uplo,
                                         myblasOperation_t trans, myblasDiagType_t diag, int m, int n,
                                         const myblasComplex* alpha, const myblasComplex* A, int lda, long long strideA,
                                         const myblasComplex* B, int ldb, long long strideB, myblasComplex* C, int ldc,
                                         long long strideC, int batchCount);
myblasStatus_t myblasZtrmmStridedBatched(myblasHandle_t handle, myblasSideMode_t side, myblasFillMode_t uplo,
                                         myblasOperation_t trans, myblasDiagType_t diag, int m, int n,
                                         const myblasDoubleComplex* alpha, const myblasDoubleComplex* A, int lda,
                                         long long strideA, const myblasDoubleComplex* B, int ldb, long long strideB,
                                         myblasDoubleComplex* C, int ldc, long long strideC, int batchCount);
myblasStatus_t myblasStrmmStridedBatched_64(myblasHandle_t handle, myblasSideMode_t side, myblasFillMode_t uplo,
                                            myblasOperation_t trans, myblasDiagType_t diag, int64_t m, int64_t n,
                                            const float* alpha, const float* A, int64_t lda, long long strideA,
                                            const float* B, int64_t ldb, long long strideB, float* C, int64_t ldc,
                                            long long strideC, int64_t batchCount);
myblasStatus_t myblasDtrmmStridedBatched_64(myblasHandle_t handle, myblasSideMode_t side, myblasFillMode_t uplo,
                                            myblasOperation_t trans, myblasDiagType_t diag, int64_t m, int64_t n,
                                            const double* alpha, const double* A, int64_t lda, long long strideA,
                                            const double* B, int64_t ldb, long long strideB, double* C, int64_t ldc,
                                            long long strideC, int64_t batchCount);
myblasStatus_t myblasCtrmmStridedBatched_64(myblasHandle_t handle, myblasSideMode_t side, myblasFillMode_t uplo,
                                            myblasOperation_t trans, myblasDiagType_t diag, int64_t m, int64_t n,
                                            const myblasComplex* alpha, const myblasComplex* A, int64_t lda,
                                            long long strideA, const myblasComplex* B, int64_t ldb, long long strideB,
                                            myblasComplex* C, int64_t ldc, long long strideC, int64_t batchCount);
myblasStatus_t myblasZtrmmStridedBatched_64(myblasHandle_t handle, myblasSideMode_t side, myblasFillMode_t uplo,
                                            myblasOperation_t trans, myblasDiagType_t diag, int64_t m, int64_t n,
                                            const myblasDoubleComplex* alpha, const myblasDoubleComplex* A, int64_t lda,
                                            long long strideA, const myblasDoubleComplex* B, int64_t ldb,
                                            long long strideB, myblasDoubleComplex* C, int64_t ldc, long long strideC,
                                            int64_t batchCount);

/* trsmBatched: batchCount trsms, laid out as in gemmBatched. */
myblasStatus_t myblasStrsmBatched(myblasHandle_t handle, myblasSideMode_t side, myblasFillMode_t uplo,
                                  myblasOperation_t trans, myblasDiagType_t diag, int m, int n, const float* alpha,
                                  const float* const A[], int lda, float* const B[], int ldb, int batchCount);
myblasStatus_t myblasDtrsmBatched(myblasHandle_t handle, myblasSideMode_t side, myblasFillMode_t uplo,
                                  myblasOperation_t trans, myblasDiagType_t diag, int m, int n, const double* alpha,
                                  const double* const A[], int lda, double* const B[], int ldb, int batchCount);
myblasStatus_t myblasCtrsmBatched(myblasHandle_t handle, myblasSideMode_t side, myblasFillMode_t uplo,
                                  myblasOperation_t trans, myblasDiagType_t diag, int m, int n,
                                  const myblasComplex* alpha, const myblasComplex* const A[], int lda,
                                  myblasComplex* const B[], int ldb, int batchCount);
myblasStatus_t myblasZtrsmBatched(myblasHandle_t handle, myblasSideMode_t side, myblasFillMode_t uplo,
                                  myblasOperation_t trans, myblasDiagType_t diag, int m, int n,
                                  const myblasDoubleComplex* alpha, const myblasDoubleComplex* const A[], int lda,
                                  myblasDoubleComplex* const B[], int ldb, int batchCount);
myblasStatus_t myblasStrsmBatched_64(myblasHandle_t handle, myblasSideMode_t side, myblasFillMode_t uplo,
                                     myblasOperation_t trans, myblasDiagType_t diag, int64_t m, int64_t n,
                                     const float* alpha, const float* const A[], int64_t lda, float* const B[],
                                     int64_t ldb, int64_t batchCount);
myblasStatus_t myblasDtrsmBatched_64(myblasHandle_t handle, myblasSideMode_t side, myblasFillMode_t uplo,
                                     myblasOperation_t trans, myblasDiagType_t diag, int64_t m, int64_t n,
                                     const double* alpha, const double* const A[], int64_t lda, double* const B[],
                                     int64_t ldb, int64_t batchCount);
myblasStatus_t myblasCtrsmBatched_64(myblasHandle_t handle, myblasSideMode_t side, myblasFillMode_t uplo,
                                     myblasOperation_t trans, myblasDiagType_t diag, int64_t m, int64_t n,
                                     const myblasComplex* alpha, const myblasComplex* const A[], int64_t lda,
                                     myblasComplex* const B[], int64_t ldb, int64_t batchCount);
myblasStatus_t myblasZtrsmBatched_64(myblasHandle_t handle, myblasSideMode_t side, myblasFillMode_t uplo,
                                     myblasOperation_t trans, myblasDiagType_t diag, int64_t m, int64_t n,
                                     const myblasDoubleComplex* alpha, const myblasDoubleComplex* const A[],
                                     int64_t lda, myblasDoubleComplex* const B[], int64_t ldb, int64_t batchCount);

/* GemmEx and its batched forms: gemm on matrices whose types are arguments: all of one BLAS type, or A and B both FP16
 * or both BF16 with C of their type or FP32, float scalars and MYBLAS_COMPUTE_32F. A combination that the library lacks
 * gives MYBLAS_STATUS_NOT_SUPPORTED, with a message that lists those it has. A PEDANTIC compute type acts as
 * MYBLAS_PEDANTIC_MATH. */
myblasStatus_t myblasGemmEx(myblasHandle_t handle, myblasOperation_t transa, myblasOperation_t transb, int m, int n,
                            int k, const void* alpha, const void* A, myblasDataType_t Atype, int lda, const void* B,
                            myblasDataType_t Btype, int ldb, const void* beta, void* C, myblasDataType_t Ctype, int ldc,
                            myblasComputeType_t computeType, myblasGemmAlgo_t algo);
myblasStatus_t myblasGemmBatchedEx(myblasHandle_t handle, myblasOperation_t transa, myblasOperation_t transb, int m,
                                   int n, int k, const void* alpha, const void* const A[], myblasDataType_t Atype,
                                   int lda, const void* const B[], myblasDataType_t Btype, int ldb, const void* beta,
                                   void* const C[], myblasDataType_t Ctype, int ldc, int batchCount,
                                   myblasComputeType_t computeType, myblasGemmAlgo_t algo);
myblasStatus_t myblasGemmStridedBatchedEx(myblasHandle_t handle, myblasOperation_t transa, myblasOperation_t transb,
                                          int m, int n, int k, const void* alpha, const void* A, myblasDataType_t Atype,
                                          int lda, long long strideA, const void* B, myblasDataType_t Btype, int ldb,
                                          long long strideB, const void* beta, void* C, myblasDataType_t Ctype, int ldc,
                                          long long strideC, int batchCount, myblasComputeType_t computeType,
                                          myblasGemmAlgo_t algo);
myblasStatus_t myblasGemmEx_64(myblasHandle_t handle, myblasOperation_t transa, myblasOperation_t transb, int64_t m,
                               int64_t n, int64_t k, const void* alpha, const void* A, myblasDataType_t Atype,
                               int64_t lda, const void* B, myblasDataType_t Btype, int64_t ldb, const void* beta,
                               void* C, myblasDataType_t Ctype, int64_t ldc, myblasComputeType_t computeType,
                               myblasGemmAlgo_t algo);
myblasStatus_t myblasGemmBatchedEx_64(myblasHandle_t handle, myblasOperation_t transa, myblasOperation_t transb,
                                      int64_t m, int64_t n, int64_t k, const void* alpha, const void* const A[],
                                      myblasDataType_t Atype, int64_t lda, const void* const B[],
                                      myblasDataType_t Btype, int64_t ldb, const void* beta, void* const C[],
                                      myblasDataType_t Ctype, int64_t ldc, int64_t batchCount,
                                      myblasComputeType_t computeType, myblasGemmAlgo_t algo);
myblasStatus_t myblasGemmStridedBatchedEx_64(myblasHandle_t handle, myblasOperation_t transa, myblasOperation_t transb,
                                             int64_t m, int64_t n, int64_t k, const void* alpha, const void* A,
                                             myblasDataType_t Atype, int64_t lda, long long strideA, const void* B,
                                             myblasDataType_t Btype, int64_t ldb, long long strideB, const void* beta,
                                             void* C, myblasDataType_t Ctype, int64_t ldc, long long strideC,
                                             int64_t batchCount, myblasComputeType_t computeType,
                                             myblasGemmAlgo_t algo);

/* TrmmEx: trmm on the types that GemmEx takes. C may be B only if it has the same type. */
myblasStatus_t myblasTrmmEx(myblasHandle_t handle, myblasSideMode_t side, myblasFillMode_t uplo,
                            myblasOperation_t trans, myblasDiagType_t diag, int m, int n, const void* alpha,
                            const void* A, myblasDataType_t Atype, int lda, const void* B, myblasDataType_t Btype,
                            int ldb, void* C, myblasDataType_t Ctype, int ldc, myblasComputeType_t computeType);
myblasStatus_t myblasTrmmEx_64(myblasHandle_t handle, myblasSideMode_t side, myblasFillMode_t uplo,
                               myblasOperation_t trans, myblasDiagType_t diag, int64_t m, int64_t n, const void* alpha,
                               const void* A, myblasDataType_t Atype, int64_t lda, const void* B,
                               myblasDataType_t Btype, int64_t ldb, void* C, myblasDataType_t Ctype, int64_t ldc,
                               myblasComputeType_t computeType);

/* geam: C = alpha op(A) + beta op(B), all m x n. C may be A or B, if that is not transposed and has C's leading
 * dimension. */
myblasStatus_t myblasSgeam(myblasHandle_t handle, myblasOperation_t transa, myblasOperation_t transb, int m, int n,
                           const float* alpha, const float* A, int lda, const float* beta, const float* B, int ldb,
                           float* C, int ldc);
myblasStatus_t myblasDgeam(myblasHandle_t handle, myblasOperation_t transa, myblasOperation_t transb, int m, int n,
                           const double* alpha, const double* A, int lda, const double* beta, const double* B, int ldb,
                           double* C, int ldc);
myblasStatus_t myblasCgeam(myblasHandle_t handle, myblasOperation_t transa, myblasOperation_t transb, int m, int n,
                           const myblasComplex* alpha, const myblasComplex* A, int lda, const myblasComplex* beta,
                           const myblasComplex* B, int ldb, myblasComplex* C, int ldc);
myblasStatus_t myblasZgeam(myblasHandle_t handle, myblasOperation_t transa, myblasOperation_t transb, int m, int n,
                           const myblasDoubleComplex* alpha, const myblasDoubleComplex* A, int lda,
                           const myblasDoubleComplex* beta, const myblasDoubleComplex* B, int ldb,
                           myblasDoubleComplex* C, int ldc);
myblasStatus_t myblasSgeam_64(myblasHandle_t handle, myblasOperation_t transa, myblasOperation_t transb, int64_t m,
                              int64_t n, const float* alpha, const float* A, int64_t lda, const float* beta,
                              const float* B, int64_t ldb, float* C, int64_t ldc);
myblasStatus_t myblasDgeam_64(myblasHandle_t handle, myblasOperation_t transa, myblasOperation_t transb, int64_t m,
                              int64_t n, const double* alpha, const double* A, int64_t lda, const double* beta,
                              const double* B, int64_t ldb, double* C, int64_t ldc);
myblasStatus_t myblasCgeam_64(myblasHandle_t handle, myblasOperation_t transa, myblasOperation_t transb, int64_t m,
                              int64_t n, const myblasComplex* alpha, const myblasComplex* A, int64_t lda,
                              const myblasComplex* beta, const myblasComplex* B, int64_t ldb, myblasComplex* C,
                              int64_t ldc);
myblasStatus_t myblasZgeam_64(myblasHandle_t handle, myblasOperation_t transa, myblasOperation_t transb, int64_t m,
                              int64_t n, const myblasDoubleComplex* alpha, const myblasDoubleComplex* A, int64_t lda,
                              const myblasDoubleComplex* beta, const myblasDoubleComplex* B, int64_t ldb,
                              myblasDoubleComplex* C, int64_t ldc);

/* dgmm: C = diag(x) A on the left side, or A diag(x) on the right, where A is m x n. C may be A, if lda equals ldc.
 * incx may be negative or 0. */
myblasStatus_t myblasSdgmm(myblasHandle_t handle, myblasSideMode_t mode, int m, int n, const float* A, int lda,
                           const float* x, int incx, float* C, int ldc);
myblasStatus_t myblasDdgmm(myblasHandle_t handle, myblasSideMode_t mode, int m, int n, const double* A, int lda,
                           const double* x, int incx, double* C, int ldc);
myblasStatus_t myblasCdgmm(myblasHandle_t handle, myblasSideMode_t mode, int m, int n, const myblasComplex* A, int lda,
                           const myblasComplex* x, int incx, myblasComplex* C, int ldc);
myblasStatus_t myblasZdgmm(myblasHandle_t handle, myblasSideMode_t mode, int m, int n, const myblasDoubleComplex* A,
                           int lda, const myblasDoubleComplex* x, int incx, myblasDoubleComplex* C, int ldc);
myblasStatus_t myblasSdgmm_64(myblasHandle_t handle, myblasSideMode_t mode, int64_t m, int64_t n, const float* A,
                              int64_t lda, const float* x, int64_t incx, float* C, int64_t ldc);
myblasStatus_t myblasDdgmm_64(myblasHandle_t handle, myblasSideMode_t mode, int64_t m, int64_t n, const double* A,
                              int64_t lda, const double* x, int64_t incx, double* C, int64_t ldc);
myblasStatus_t myblasCdgmm_64(myblasHandle_t handle, myblasSideMode_t mode, int64_t m, int64_t n,
                              const myblasComplex* A, int64_t lda, const myblasComplex* x, int64_t incx,
                              myblasComplex* C, int64_t ldc);
myblasStatus_t myblasZdgmm_64(myblasHandle_t handle, myblasSideMode_t mode, int64_t m, int64_t n,
                              const myblasDoubleComplex* A, int64_t lda, const myblasDoubleComplex* x, int64_t incx,
                              myblasDoubleComplex* C, int64_t ldc);

/* ==== Tensors ==== */

#define MYBLAS_TENSOR_MAX_RANK 8

/* Element (i0, i1, ...) lies i0 * strides[0] + i1 * strides[1] + ... elements from the tensor's pointer. Strides have
 * any sign. An input repeats along a dimension whose stride is 0, whose extent is 1, or that it lacks: shapes line up
 * at their ends. An output's elements must be distinct. Layouts lie in host memory, and are read before the call
 * returns. */
typedef struct myblasTensorLayout {
  int rank;
  int64_t shape[MYBLAS_TENSOR_MAX_RANK];
  int64_t strides[MYBLAS_TENSOR_MAX_RANK];
} myblasTensorLayout_t;

/* C = A + B and C = max(A, B), in R_32F, R_64F, R_16F, R_16BF, R_32I or R_64I. Integers wrap, and the maximum passes
 * NaN on. C may be exactly A or B. */
myblasStatus_t myblasTensorAdd(myblasHandle_t handle, myblasDataType_t type, const void* A,
                               const myblasTensorLayout_t* layoutA, const void* B, const myblasTensorLayout_t* layoutB,
                               void* C, const myblasTensorLayout_t* layoutC);
myblasStatus_t myblasTensorMaximum(myblasHandle_t handle, myblasDataType_t type, const void* A,
                                   const myblasTensorLayout_t* layoutA, const void* B,
                                   const myblasTensorLayout_t* layoutB, void* C, const myblasTensorLayout_t* layoutC);

/* C = A, bit for bit, for elements of any size and alignment. Contiguous gives C the shape of A without gaps, the last
 * index running fastest. */
myblasStatus_t myblasTensorCopy(myblasHandle_t handle, size_t elementBytes, const void* A,
                                const myblasTensorLayout_t* layoutA, void* C, const myblasTensorLayout_t* layoutC);
myblasStatus_t myblasTensorContiguous(myblasHandle_t handle, size_t elementBytes, const void* A,
                                      const myblasTensorLayout_t* layoutA, void* C);

/* C = alpha A B + beta C, in R_32F, R_64F, C_32F or C_64F, which is also the scalars' type. The shapes are [m, k],
 * [k, n] and [m, n]. A third dimension in front makes a batch, over which an input may repeat. */
myblasStatus_t myblasTensorMatmul(myblasHandle_t handle, myblasDataType_t type, const void* alpha, const void* A,
                                  const myblasTensorLayout_t* layoutA, const void* B,
                                  const myblasTensorLayout_t* layoutB, const void* beta, void* C,
                                  const myblasTensorLayout_t* layoutC);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif /* MYBLAS_MYBLAS_H */
