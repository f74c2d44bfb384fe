#include "api/cublas/matmul.hpp"

#include <algorithm>
#include <limits>
#include <optional>

namespace myblas::preload {
namespace {

// A descriptor, with the function of the caller's cuBLASLt that reads it.
template <Name kGetter, class Opaque, class Attribute>
class Descriptor {
 public:
  using Getter = cublasStatus_t (*)(Opaque, Attribute, void*, std::size_t, std::size_t*);

  Descriptor(const Caller& caller, Opaque opaque)
      : getter_(reinterpret_cast<Getter>(bindings_of<kGetter>.address_for(caller))), opaque_(opaque) {}

  // An attribute that this version of cuBLASLt does not know keeps its default.
  template <class T>
  T get(Attribute name, T value = {}) const {
    std::size_t written = 0;
    if (getter_ && opaque_) getter_(opaque_, name, &value, sizeof value, &written);
    return value;
  }

 private:
  Getter getter_;
  Opaque opaque_;
};

using Operation = Descriptor<"cublasLtMatmulDescGetAttribute", cublasLtMatmulDesc_t, cublasLtMatmulDescAttributes_t>;
using Layout = Descriptor<"cublasLtMatrixLayoutGetAttribute", cublasLtMatrixLayout_t, cublasLtMatrixLayoutAttribute_t>;

// The dimensions of an operand's tensor.
enum { kBatch, kRows, kCols, kRank };

// Of op(X), unless X is anything but a strided batch of ordinary FP32 matrices.
std::optional<myblasTensorLayout_t> tensor_of(const Layout& layout, int op = CUBLAS_OP_N) {
  // CUBLASLT_MATRIX_LAYOUT_BATCH_MODE, which older headers lack. It is 0 for a strided batch.
  constexpr auto kBatchMode = static_cast<cublasLtMatrixLayoutAttribute_t>(8);
  if (layout.get<int>(CUBLASLT_MATRIX_LAYOUT_TYPE, -1) != CUDA_R_32F || layout.get<int>(kBatchMode) != 0) return {};
  const int order = layout.get<int>(CUBLASLT_MATRIX_LAYOUT_ORDER);
  const bool by_rows = order == CUBLASLT_ORDER_ROW;
  const auto rows = layout.get<std::int64_t>(CUBLASLT_MATRIX_LAYOUT_ROWS);
  const auto cols = layout.get<std::int64_t>(CUBLASLT_MATRIX_LAYOUT_COLS);
  const auto ld = layout.get<std::int64_t>(CUBLASLT_MATRIX_LAYOUT_LD);
  if ((!by_rows && order != CUBLASLT_ORDER_COL) || ld < (by_rows ? cols : rows) || op < CUBLAS_OP_N || op > CUBLAS_OP_C)
    return {};
  myblasTensorLayout_t tensor{
      kRank,
      {layout.get<int>(CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT), rows, cols},
      {layout.get<std::int64_t>(CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET), by_rows ? ld : 1, by_rows ? 1 : ld}};
  if (op != CUBLAS_OP_N) {
    std::swap(tensor.shape[kRows], tensor.shape[kCols]);
    std::swap(tensor.strides[kRows], tensor.strides[kCols]);
  }
  return tensor;
}

// Whether the operation is a plain product in FP32, with or without a bias, and if not, why.
Outcome verdict_on(const Operation& operation) {
  if (operation.get<int>(CUBLASLT_MATMUL_DESC_COMPUTE_TYPE) != CUBLAS_COMPUTE_32F) return Outcome::kOtherMath;
  for (const auto scale : {CUBLASLT_MATMUL_DESC_A_SCALE_POINTER, CUBLASLT_MATMUL_DESC_B_SCALE_POINTER,
                           CUBLASLT_MATMUL_DESC_C_SCALE_POINTER, CUBLASLT_MATMUL_DESC_D_SCALE_POINTER,
                           CUBLASLT_MATMUL_DESC_AMAX_D_POINTER}) {
    if (operation.get<const void*>(scale)) return Outcome::kOtherTypes;
  }
  if (operation.get<int>(CUBLASLT_MATMUL_DESC_SCALE_TYPE) != CUDA_R_32F ||
      operation.get<int>(CUBLASLT_MATMUL_DESC_POINTER_MODE) > CUBLASLT_POINTER_MODE_DEVICE ||
      operation.get<int>(CUBLASLT_MATMUL_DESC_TRANSC) != CUBLAS_OP_N ||
      operation.get<int>(CUBLASLT_MATMUL_DESC_FILL_MODE, CUBLAS_FILL_MODE_FULL) != CUBLAS_FILL_MODE_FULL) {
    return Outcome::kOtherTypes;
  }
  const int epilogue = operation.get<int>(CUBLASLT_MATMUL_DESC_EPILOGUE);
  const int bias_type = operation.get<int>(CUBLASLT_MATMUL_DESC_BIAS_DATA_TYPE, -1);
  const bool plain_bias =
      operation.get<const void*>(CUBLASLT_MATMUL_DESC_BIAS_POINTER) && (bias_type == -1 || bias_type == CUDA_R_32F);
  const bool known = epilogue == CUBLASLT_EPILOGUE_DEFAULT || (epilogue == CUBLASLT_EPILOGUE_BIAS && plain_bias);
  return known ? Outcome::kServed : Outcome::kOtherEpilogue;
}

myblasStatus_t add_bias(const Session& session, const Operation& operation, const void* bias, void* d,
                        const myblasTensorLayout_t& layout) {
  const myblasTensorLayout_t per_row{kRank,
                                     {layout.shape[kBatch], layout.shape[kRows], 1},
                                     {operation.get<std::int64_t>(CUBLASLT_MATMUL_DESC_BIAS_BATCH_STRIDE), 1, 0}};
  return session.call(&Myblas::myblasTensorAdd, MYBLAS_R_32F, d, &layout, bias, &per_row, d, &layout);
}

Size size_of(const Layout& output, std::int64_t k) {
  return {Kind::kProduct, output.get<std::int64_t>(CUBLASLT_MATRIX_LAYOUT_ROWS),
          output.get<std::int64_t>(CUBLASLT_MATRIX_LAYOUT_COLS), k,
          output.get<int>(CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT)};
}

// Most calls are small or not in FP32, and these few questions tell.
bool may_take(const Layout& output) {
  return output.get<int>(CUBLASLT_MATRIX_LAYOUT_TYPE, -1) == CUDA_R_32F &&
         preload::verdict_on(size_of(output, std::numeric_limits<std::int64_t>::max())) == Outcome::kServed;
}

}  // namespace

myblasStatus_t matmul(const Called<cublasLtHandle_t>& handle, cublasLtMatmulDesc_t description, const void* alpha,
                      const void* a, cublasLtMatrixLayout_t a_layout, const void* b, cublasLtMatrixLayout_t b_layout,
                      const void* beta, const void* c, cublasLtMatrixLayout_t c_layout, void* d,
                      cublasLtMatrixLayout_t d_layout, const cublasLtMatmulAlgo_t* /*algorithm*/, void* /*workspace*/,
                      std::size_t /*bytes*/, cudaStream_t stream) {
  const Caller& caller = handle.caller;
  if (!handle.handle || !description || !beta || !(reporting() || may_take({caller, d_layout}))) return kDeclined;
  const Operation operation(caller, description);
  const int transa = operation.get<int>(CUBLASLT_MATMUL_DESC_TRANSA);
  const auto k_attribute = transa == CUBLAS_OP_N ? CUBLASLT_MATRIX_LAYOUT_COLS : CUBLASLT_MATRIX_LAYOUT_ROWS;
  const Size size = size_of({caller, d_layout}, Layout(caller, a_layout).get<std::int64_t>(k_attribute));
  if (const Outcome verdict = verdict_on(size); verdict != Outcome::kServed) return declined(verdict, size);
  const auto output = tensor_of({caller, d_layout});
  const auto left = tensor_of({caller, a_layout}, transa);
  const auto right = tensor_of({caller, b_layout}, operation.get<int>(CUBLASLT_MATMUL_DESC_TRANSB));
  const auto addend = tensor_of({caller, c_layout});
  if (!output || !left || !right || !addend) return declined(Outcome::kOtherTypes, size);
  if (const Outcome verdict = verdict_on(operation); verdict != Outcome::kServed) return declined(verdict, size);
  if (c == d && !std::ranges::equal(addend->strides, output->strides)) return declined(Outcome::kNotRun, size);

  const bool on_device = operation.get<int>(CUBLASLT_MATMUL_DESC_POINTER_MODE) == CUBLASLT_POINTER_MODE_DEVICE;
  const bool reads_c = on_device || *static_cast<const float*>(beta) != 0;
  const bool biased = operation.get<int>(CUBLASLT_MATMUL_DESC_EPILOGUE) == CUBLASLT_EPILOGUE_BIAS;
  const void* bias = biased ? operation.get<const void*>(CUBLASLT_MATMUL_DESC_BIAS_POINTER) : nullptr;
  if (!on_current_gpu({a, b, reads_c ? c : nullptr, d, bias}) || (on_device && !on_current_gpu({alpha, beta})))
    return declined(Outcome::kOtherMemory, size);

  const Session session(handle.handle, stream, on_device);
  const bool repeatable = c != d || !reads_c;
  myblasStatus_t status = MYBLAS_STATUS_SUCCESS;
  if (c != d && reads_c) status = session.call(&Myblas::myblasTensorCopy, sizeof(float), c, &*addend, d, &*output);
  if (status == MYBLAS_STATUS_SUCCESS) {
    status = session.call(&Myblas::myblasTensorMatmul, MYBLAS_R_32F, alpha, a, &*left, b, &*right, beta, d, &*output);
  }
  if (status == MYBLAS_STATUS_SUCCESS && biased &&
      add_bias(session, operation, bias, d, *output) != MYBLAS_STATUS_SUCCESS) {
    status = MYBLAS_STATUS_EXECUTION_FAILED;
  }
  return counted(status != MYBLAS_STATUS_SUCCESS && repeatable ? kDeclined : status, size);
}

}  // namespace myblas::preload
