// The tensor operations that work element by element.
#include "kernels/dispatch.hpp"
#include "kernels/tensor.hpp"
#include "runtime/check.hpp"
#include "tensor/layout.hpp"

namespace myblas {
namespace {

using tensor::CheckedLayout;

template <class T>
TensorView<T> checked_output(void* data, const CheckedLayout& layout) {
  layout.check_distinct_elements();
  if (!layout.empty()) check::pointer({0, layout.name}, data);
  return {static_cast<T*>(data), layout.strides};
}

template <class T>
TensorView<const T> checked_input(const void* data, const CheckedLayout& layout, const void* output,
                                  const CheckedLayout& output_layout) {
  const TensorView<const T> view{static_cast<const T*>(data), layout.broadcast_to(output_layout)};
  if (output_layout.empty()) return view;
  check::pointer({0, layout.name}, data);
  if (data == output && view.strides != output_layout.strides) {
    tensor::reject(std::string(layout.name) + " starts where C does, so it must have C's shape and strides");
  }
  return view;
}

template <template <class> class Function>
void combine(const Call& call, const char* operation, DataType type, const void* a, const TensorLayout* a_layout,
             const void* b, const TensorLayout* b_layout, void* c, const TensorLayout* c_layout) {
  const bool known = visit_data_type<float, double, Half, BFloat16, std::int32_t, std::int64_t>(type, [&]<class T>(T) {
    const CheckedLayout output("C", c_layout, sizeof(T));
    const TensorMap<Function<T>> problem{{},
                                         output.shape,
                                         checked_input<T>(a, {"A", a_layout, sizeof(T)}, c, output),
                                         checked_input<T>(b, {"B", b_layout, sizeof(T)}, c, output),
                                         checked_output<T>(c, output)};
    if (log::enabled()) log::path(std::string(operation) + ": " + output.described());
    if (!output.empty()) dispatch(call, problem);
    return true;
  });
  if (!known) throw Failure(Status::kNotSupported, "the type must be R_32F, R_64F, R_16F, R_16BF, R_32I or R_64I");
}

CheckedLayout checked_source(std::size_t element_bytes, const TensorLayout* layout) {
  if (element_bytes == 0) check::reject({0, "elementBytes"}, 0, "be at least 1");
  return {"A", layout, element_bytes};
}

void copy_between(const Call& call, std::size_t element_bytes, const void* a, const CheckedLayout& source, void* c,
                  const CheckedLayout& output) {
  const TensorCopy problem{element_bytes, output.shape, checked_input<std::byte>(a, source, c, output),
                           checked_output<std::byte>(c, output)};
  if (log::enabled()) log::path("tensor copy: " + output.described());
  if (!output.empty() && a != c) dispatch(call, problem);
}

}  // namespace

void tensor_add(const Call& call, DataType type, const void* a, const TensorLayout* a_layout, const void* b,
                const TensorLayout* b_layout, void* c, const TensorLayout* c_layout) {
  combine<Add>(call, "tensor add", type, a, a_layout, b, b_layout, c, c_layout);
}

void tensor_maximum(const Call& call, DataType type, const void* a, const TensorLayout* a_layout, const void* b,
                    const TensorLayout* b_layout, void* c, const TensorLayout* c_layout) {
  combine<Maximum>(call, "tensor maximum", type, a, a_layout, b, b_layout, c, c_layout);
}

void tensor_copy(const Call& call, std::size_t element_bytes, const void* a, const TensorLayout* a_layout, void* c,
                 const TensorLayout* c_layout) {
  const CheckedLayout source = checked_source(element_bytes, a_layout);
  copy_between(call, element_bytes, a, source, c, {"C", c_layout, element_bytes});
}

void tensor_contiguous(const Call& call, std::size_t element_bytes, const void* a, const TensorLayout* a_layout,
                       void* c) {
  const CheckedLayout source = checked_source(element_bytes, a_layout);
  if (source.empty()) return;
  TensorLayout row_major = *a_layout;
  Index stride = 1;
  for (int d = row_major.rank - 1; d >= 0; stride *= row_major.shape[d--]) row_major.strides[d] = stride;
  copy_between(call, element_bytes, a, source, c, {"C", &row_major, element_bytes});
}

}  // namespace myblas
