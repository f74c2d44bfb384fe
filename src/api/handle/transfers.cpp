#include "api/handle/serve.hpp"
#include "runtime/transfer.hpp"

using namespace myblas;

myblasStatus_t myblasSetVector(int n, int elemSize, const void* x, int incx, void* y, int incy) {
  return api::guarded(__func__, [&] { transfer_vector(n, elemSize, x, incx, y, incy); });
}

myblasStatus_t myblasGetVector(int n, int elemSize, const void* x, int incx, void* y, int incy) {
  return api::guarded(__func__, [&] { transfer_vector(n, elemSize, x, incx, y, incy); });
}

myblasStatus_t myblasSetVectorAsync(int n, int elemSize, const void* x, int incx, void* y, int incy,
                                    myblasStream_t stream) {
  return api::guarded(__func__, [&] { transfer_vector(n, elemSize, x, incx, y, incy, stream); });
}

myblasStatus_t myblasGetVectorAsync(int n, int elemSize, const void* x, int incx, void* y, int incy,
                                    myblasStream_t stream) {
  return api::guarded(__func__, [&] { transfer_vector(n, elemSize, x, incx, y, incy, stream); });
}

myblasStatus_t myblasSetVector_64(int64_t n, int64_t elemSize, const void* x, int64_t incx, void* y, int64_t incy) {
  return api::guarded(__func__, [&] { transfer_vector(n, elemSize, x, incx, y, incy); });
}

myblasStatus_t myblasGetVector_64(int64_t n, int64_t elemSize, const void* x, int64_t incx, void* y, int64_t incy) {
  return api::guarded(__func__, [&] { transfer_vector(n, elemSize, x, incx, y, incy); });
}

myblasStatus_t myblasSetVectorAsync_64(int64_t n, int64_t elemSize, const void* x, int64_t incx, void* y, int64_t incy,
                                       myblasStream_t stream) {
  return api::guarded(__func__, [&] { transfer_vector(n, elemSize, x, incx, y, incy, stream); });
}

myblasStatus_t myblasGetVectorAsync_64(int64_t n, int64_t elemSize, const void* x, int64_t incx, void* y, int64_t incy,
                                       myblasStream_t stream) {
  return api::guarded(__func__, [&] { transfer_vector(n, elemSize, x, incx, y, incy, stream); });
}

myblasStatus_t myblasSetMatrix(int rows, int cols, int elemSize, const void* A, int lda, void* B, int ldb) {
  return api::guarded(__func__, [&] { transfer_matrix(rows, cols, elemSize, A, lda, B, ldb); });
}

myblasStatus_t myblasGetMatrix(int rows, int cols, int elemSize, const void* A, int lda, void* B, int ldb) {
  return api::guarded(__func__, [&] { transfer_matrix(rows, cols, elemSize, A, lda, B, ldb); });
}

myblasStatus_t myblasSetMatrixAsync(int rows, int cols, int elemSize, const void* A, int lda, void* B, int ldb,
                                    myblasStream_t stream) {
  return api::guarded(__func__, [&] { transfer_matrix(rows, cols, elemSize, A, lda, B, ldb, stream); });
}

myblasStatus_t myblasGetMatrixAsync(int rows, int cols, int elemSize, const void* A, int lda, void* B, int ldb,
                                    myblasStream_t stream) {
  return api::guarded(__func__, [&] { transfer_matrix(rows, cols, elemSize, A, lda, B, ldb, stream); });
}

myblasStatus_t myblasSetMatrix_64(int64_t rows, int64_t cols, int64_t elemSize, const void* A, int64_t lda, void* B,
                                  int64_t ldb) {
  return api::guarded(__func__, [&] { transfer_matrix(rows, cols, elemSize, A, lda, B, ldb); });
}

myblasStatus_t myblasGetMatrix_64(int64_t rows, int64_t cols, int64_t elemSize, const void* A, int64_t lda, void* B,
                                  int64_t ldb) {
  return api::guarded(__func__, [&] { transfer_matrix(rows, cols, elemSize, A, lda, B, ldb); });
}

myblasStatus_t myblasSetMatrixAsync_64(int64_t rows, int64_t cols, int64_t elemSize, const void* A, int64_t lda,
                                       void* B, int64_t ldb, myblasStream_t stream) {
  return api::guarded(__func__, [&] { transfer_matrix(rows, cols, elemSize, A, lda, B, ldb, stream); });
}

myblasStatus_t myblasGetMatrixAsync_64(int64_t rows, int64_t cols, int64_t elemSize, const void* A, int64_t lda,
                                       void* B, int64_t ldb, myblasStream_t stream) {
  return api::guarded(__func__, [&] { transfer_matrix(rows, cols, elemSize, A, lda, B, ldb, stream); });
}
