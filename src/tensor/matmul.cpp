// A product of matrices with any strides is level 3's problem as it stands.
#include "kernels/dispatch.hpp"
#include "kernels/level3.hpp"
#include "level3/operands.hpp"
#include "tensor/layout.hpp"

namespace myblas {
namespace {

using tensor::CheckedLayout;

// A matrix, or a batch of them along the first of three dimensions.
template <class T>
struct Matrices {
  CheckedLayout layout;
  Matrix<T> first;
  Index count = 1;
  BatchStep step{};

  Matrices(const char* name, T* data, const TensorLayout* given) : layout(name, given, sizeof(T)) {
    const int row = layout.shape.rank - 2;
    if (row != 0 && row != 1) tensor::reject(layout.described() + ", must have 2 or 3 dimensions");
    const PerDimension& extents = layout.shape.extents;
    // An extent of 1 takes no step, so it gets the stride that the kernels like best.
    const auto stride = [&](int d) { return extents[d] > 1 ? layout.strides[d] : 1; };
    first = {{data, extents[row], extents[row + 1], stride(row), stride(row + 1)}};
    if (row == 0) return;
    count = extents[0];
    step = {layout.strides[0]};
  }
};

template <class T>
void multiply(const Call& call, const T* alpha, const Matrices<const T>& a, const Matrices<const T>& b, const T* beta,
              const Matrices<T>& c) {
  const bool batches_agree = (a.count == 1 || a.count == c.count) && (b.count == 1 || b.count == c.count);
  if (!batches_agree || a.first.rows() != c.first.rows() || a.first.cols() != b.first.rows() ||
      b.first.cols() != c.first.cols()) {
    tensor::reject(a.layout.described() + ", " + b.layout.described() + " and " + c.layout.described() +
                   ", which disagree");
  }
  c.layout.check_distinct_elements();
  if (c.layout.empty()) return;

  const Product<T> product{
      level3::checked_scalar<T>(call, {0, "alpha"}, alpha), a.first, b.first,
      level3::checked_scalar<T>(call, {0, "beta"}, beta),   c.first, {c.count, a.step, b.step, c.step}};
  if (!level3::has_work(product, {})) return;
  if (product.k_size() > 0 && (c.first.view.data == a.first.view.data || c.first.view.data == b.first.view.data)) {
    tensor::reject("C must not be A or B");
  }
  if (log::enabled()) log::path("tensor matmul: " + a.layout.described() + ", " + b.layout.described());
  dispatch(call, product);
}

}  // namespace

void tensor_matmul(const Call& call, DataType type, const void* alpha, const void* a, const TensorLayout* a_layout,
                   const void* b, const TensorLayout* b_layout, const void* beta, void* c,
                   const TensorLayout* c_layout) {
  const bool known = visit_data_type<float, double, ComplexFloat, ComplexDouble>(type, [&]<class T>(T) {
    const Matrices left("A", static_cast<const T*>(a), a_layout);
    const Matrices right("B", static_cast<const T*>(b), b_layout);
    const Matrices output("C", static_cast<T*>(c), c_layout);
    multiply(call, static_cast<const T*>(alpha), left, right, static_cast<const T*>(beta), output);
    return true;
  });
  if (!known) throw Failure(Status::kNotSupported, "the type must be R_32F, R_64F, C_32F or C_64F");
}

}  // namespace myblas
