// cublasLtMatmul in FP32: D = alpha op(A) op(B) + beta C, plus a bias for each row.
#include <cublasLt.h>

#include <algorithm>
#include <optional>

#include "api/cublas/intercept.hpp"

namespace myblas::preload {
namespace {

// An attribute that this version of cuBLASLt does not know keeps its default.
template <class T>
T attribute(cublasLtMatmulDesc_t operation, cublasLtMatmulDescAttributes_t name, T value = {}) {
  std::size_t written = 0;
  call_cublas<"cublasLtMatmulDescGetAttribute">(operation, name, &value, sizeof value, &written);
  return value;
}

template <class T>
T attribute(cublasLtMatrixLayout_t layout, cublasLtMatrixLayoutAttribute_t name, T value = {}) {
  std::size_t written = 0;
  call_cublas<"cublasLtMatrixLayoutGetAttribute">(layout, name, &value, sizeof value, &written);
  return value;
}

// The dimensions of an operand's tensor.
enum { kBatch, kRows, kCols, kRank };

// Of op(X), unless X is anything but a strided batch of ordinary FP32 matrices.
std::optional<myblasTensorLayout_t> tensor_of(cublasLtMatrixLayout_t layout, int op = CUBLAS_OP_N) {
  // CUBLASLT_MATRIX_LAYOUT_BATCH_MODE, which older headers lack. It is 0 for a strided batch.
  constexpr auto kBatchMode = static_cast<cublasLtMatrixLayoutAttribute_t>(8);
  if (!layout || attribute<int>(layout, CUBLASLT_MATRIX_LAYOUT_TYPE, -1) != CUDA_R_32F ||
      attribute<int>(layout, kBatchMode) != 0)
    return {};
  const int order = attribute<int>(layout, CUBLASLT_MATRIX_LAYOUT_ORDER);
  const bool by_rows = order == CUBLASLT_ORDER_ROW;
  const auto rows = attribute<std::int64_t>(layout, CUBLASLT_MATRIX_LAYOUT_ROWS);
  const auto cols = attribute<std::int64_t>(layout, CUBLASLT_MATRIX_LAYOUT_COLS);
  const auto ld = attribute<std::int64_t>(layout, CUBLASLT_MATRIX_LAYOUT_LD);
  if ((!by_rows && order != CUBLASLT_ORDER_COL) || ld < (by_rows ? cols : rows) || op < CUBLAS_OP_N || op > CUBLAS_OP_C)
    return {};
  myblasTensorLayout_t tensor{kRank,
                              {attribute<int>(layout, CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT), rows, cols},
                              {attribute<std::int64_t>(layout, CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET),
                               by_rows ? ld : 1, by_rows ? 1 : ld}};
  if (op != CUBLAS_OP_N) {
    std::swap(tensor.shape[kRows], tensor.shape[kCols]);
    std::swap(tensor.strides[kRows], tensor.strides[kCols]);
  }
  return tensor;
}

bool plain_fp32(cublasLtMatmulDesc_t operation) {
  for (const auto scale : {CUBLASLT_MATMUL_DESC_A_SCALE_POINTER, CUBLASLT_MATMUL_DESC_B_SCALE_POINTER,
                           CUBLASLT_MATMUL_DESC_C_SCALE_POINTER, CUBLASLT_MATMUL_DESC_D_SCALE_POINTER,
                           CUBLASLT_MATMUL_DESC_AMAX_D_POINTER}) {
    if (attribute<const void*>(operation, scale)) return false;
  }
  const int epilogue = attribute<int>(operation, CUBLASLT_MATMUL_DESC_EPILOGUE);
  const int bias_type = attribute<int>(operation, CUBLASLT_MATMUL_DESC_BIAS_DATA_TYPE, -1);
  const bool plain_bias = attribute<const void*>(operation, CUBLASLT_MATMUL_DESC_BIAS_POINTER) &&
                          (bias_type == -1 || bias_type == CUDA_R_32F);
  return attribute<int>(operation, CUBLASLT_MATMUL_DESC_COMPUTE_TYPE) == CUBLAS_COMPUTE_32F &&
         attribute<int>(operation, CUBLASLT_MATMUL_DESC_SCALE_TYPE) == CUDA_R_32F &&
         attribute<int>(operation, CUBLASLT_MATMUL_DESC_POINTER_MODE) <= CUBLASLT_POINTER_MODE_DEVICE &&
         attribute<int>(operation, CUBLASLT_MATMUL_DESC_TRANSC) == CUBLAS_OP_N &&
         attribute<int>(operation, CUBLASLT_MATMUL_DESC_FILL_MODE, CUBLAS_FILL_MODE_FULL) == CUBLAS_FILL_MODE_FULL &&
         (epilogue == CUBLASLT_EPILOGUE_DEFAULT || (epilogue == CUBLASLT_EPILOGUE_BIAS && plain_bias));
}

myblasStatus_t add_bias(const Session& session, cublasLtMatmulDesc_t operation, void* d,
                        const myblasTensorLayout_t& layout) {
  const myblasTensorLayout_t per_row{
      kRank,
      {layout.shape[kBatch], layout.shape[kRows], 1},
      {attribute<std::int64_t>(operation, CUBLASLT_MATMUL_DESC_BIAS_BATCH_STRIDE), 1, 0}};
  const void* bias = attribute<const void*>(operation, CUBLASLT_MATMUL_DESC_BIAS_POINTER);
  const myblasStatus_t status = session.call("myblasTensorAdd", MYBLAS_R_32F, d, &layout, bias, &per_row, d, &layout);
  // The product is in D by now, so cuBLAS cannot start over.
  return left_undone(status) ? MYBLAS_STATUS_EXECUTION_FAILED : status;
}

myblasStatus_t matmul(cublasLtHandle_t handle, cublasLtMatmulDesc_t operation, const void* alpha, const void* a,
                      cublasLtMatrixLayout_t a_layout, const void* b, cublasLtMatrixLayout_t b_layout, const void* beta,
                      const void* c, cublasLtMatrixLayout_t c_layout, void* d, cublasLtMatrixLayout_t d_layout,
                      const cublasLtMatmulAlgo_t* /*algorithm*/, void* /*workspace*/, std::size_t /*bytes*/,
                      cudaStream_t stream) {
  if (!handle || !operation || !beta) return kDeclined;
  const auto output = tensor_of(d_layout);
  const auto left = output ? tensor_of(a_layout, attribute<int>(operation, CUBLASLT_MATMUL_DESC_TRANSA)) : std::nullopt;
  if (!left ||
      !takes({Kind::kProduct, output->shape[kRows], output->shape[kCols], left->shape[kCols], output->shape[kBatch]}))
    return kDeclined;
  const auto right = tensor_of(b_layout, attribute<int>(operation, CUBLASLT_MATMUL_DESC_TRANSB));
  const auto addend = tensor_of(c_layout);
  if (!right || !addend || !plain_fp32(operation) || (c == d && !std::ranges::equal(addend->strides, output->strides)))
    return kDeclined;

  const bool on_device = attribute<int>(operation, CUBLASLT_MATMUL_DESC_POINTER_MODE) == CUBLASLT_POINTER_MODE_DEVICE;
  const Session session(stream, on_device);
  myblasStatus_t status = MYBLAS_STATUS_SUCCESS;
  if (c != d && (on_device || *static_cast<const float*>(beta) != 0)) {
    status = session.call("myblasTensorCopy", sizeof(float), c, &*addend, d, &*output);
  }
  if (status == MYBLAS_STATUS_SUCCESS) {
    status = session.call("myblasTensorMatmul", MYBLAS_R_32F, alpha, a, &*left, b, &*right, beta, d, &*output);
  }
  const bool biased = attribute<int>(operation, CUBLASLT_MATMUL_DESC_EPILOGUE) == CUBLASLT_EPILOGUE_BIAS;
  return status == MYBLAS_STATUS_SUCCESS && biased ? add_bias(session, operation, d, *output) : status;
}

}  // namespace
}  // namespace myblas::preload

using namespace myblas::preload;

cublasStatus_t cublasLtMatmul(cublasLtHandle_t lightHandle, cublasLtMatmulDesc_t computeDesc, const void* alpha,
                              const void* A, cublasLtMatrixLayout_t Adesc, const void* B, cublasLtMatrixLayout_t Bdesc,
                              const void* beta, const void* C, cublasLtMatrixLayout_t Cdesc, void* D,
                              cublasLtMatrixLayout_t Ddesc, const cublasLtMatmulAlgo_t* algo, void* workspace,
                              size_t workspaceSizeInBytes, cudaStream_t stream) {
  return intercept<"cublasLtMatmul">(matmul, lightHandle, computeDesc, alpha, A, Adesc, B, Bdesc, beta, C, Cdesc, D,
                                     Ddesc, algo, workspace, workspaceSizeInBytes, stream);
}
