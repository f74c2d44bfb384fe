/* The myBLAS handle API, in C99. Its arguments, enum values and status codes are those of cuBLAS v2.
 * This file has the handle's functions; handle/ has the types and the routines, by level.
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

#include "handle/lapack.h"
#include "handle/level1.h"
#include "handle/level2.h"
#include "handle/level3.h"
#include "handle/tensor.h"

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

/* Settings that steer cuBLAS's own kernels. Here they are checked, stored and read back, and change no result: sums
 * always have one order, all SMs are used, and emulation keeps the full accuracy and the special values. Each is 0 at
 * first, except the mask of special values, which is 0xFFFF. Nothing is written through the pointer to the bit count.
 */
myblasStatus_t myblasSetAtomicsMode(myblasHandle_t handle, myblasAtomicsMode_t mode);
myblasStatus_t myblasGetAtomicsMode(myblasHandle_t handle, myblasAtomicsMode_t* mode);
myblasStatus_t myblasSetSmCountTarget(myblasHandle_t handle, int count);
myblasStatus_t myblasGetSmCountTarget(myblasHandle_t handle, int* count);
myblasStatus_t myblasSetEmulationStrategy(myblasHandle_t handle, myblasEmulationStrategy_t strategy);
myblasStatus_t myblasGetEmulationStrategy(myblasHandle_t handle, myblasEmulationStrategy_t* strategy);
myblasStatus_t myblasSetEmulationSpecialValuesSupport(myblasHandle_t handle, int mask);
myblasStatus_t myblasGetEmulationSpecialValuesSupport(myblasHandle_t handle, int* mask);
myblasStatus_t myblasSetFixedPointEmulationMantissaControl(myblasHandle_t handle, int control);
myblasStatus_t myblasGetFixedPointEmulationMantissaControl(myblasHandle_t handle, int* control);
myblasStatus_t myblasSetFixedPointEmulationMaxMantissaBitCount(myblasHandle_t handle, int count);
myblasStatus_t myblasGetFixedPointEmulationMaxMantissaBitCount(myblasHandle_t handle, int* count);
myblasStatus_t myblasSetFixedPointEmulationMantissaBitOffset(myblasHandle_t handle, int offset);
myblasStatus_t myblasGetFixedPointEmulationMantissaBitOffset(myblasHandle_t handle, int* offset);
myblasStatus_t myblasSetFixedPointEmulationMantissaBitCountPointer(myblasHandle_t handle, int* pointer);
myblasStatus_t myblasGetFixedPointEmulationMantissaBitCountPointer(myblasHandle_t handle, int** pointer);

/* Part 0, 1 or 2 (CUDA's MAJOR_VERSION, MINOR_VERSION or PATCH_LEVEL) of the library's version, and the CUDART_VERSION
 * that it was built with, which is 0 without the GPU backend. */
myblasStatus_t myblasGetProperty(int part, int* value);
size_t myblasGetCudartVersion(void);

/* Switches the log of MYBLAS_LOG=1 on or off for the whole process, and says where it goes. A file, unless it is null
 * or
 * "", is appended to. The callback gets each line too, with its newline, on the thread that made the call. MYBLAS_LOG=1
 * keeps the log on, and on standard error. */
myblasStatus_t myblasLoggerConfigure(int on, int toStdout, int toStderr, const char* file);
myblasStatus_t myblasSetLoggerCallback(myblasLogCallback callback);
myblasStatus_t myblasGetLoggerCallback(myblasLogCallback* callback);

/* Reports on standard error that the routine's argument at this position is illegal. The library never calls it. */
void myblasXerbla(const char* routine, int position);

/* The MYBLAS_VERSION that the library was built with. The handle may be null. */
myblasStatus_t myblasGetVersion(myblasHandle_t handle, int* version);

/* The most CPU threads that a call uses, in the whole process and through every interface. A count of 0 or less goes
 * back to the environment's and OpenMP's settings. */
void myblas_set_num_threads(int count);
int myblas_get_num_threads(void);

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

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif /* MYBLAS_MYBLAS_H */
