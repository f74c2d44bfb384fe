#include "operands.hpp"

#include <nanobind/stl/complex.h>

#include <algorithm>

namespace myblas::python {
namespace {

// The addresses from the lowest element to the end of the highest.
Range bytes_spanned(const Array& array) {
  if (array.size() == 0) return {};
  const auto element_bytes = static_cast<Index>(array.element_bytes());
  const auto start = reinterpret_cast<Index>(array.data);
  Range span{start, start + element_bytes};
  for (int d = 0; d < array.layout.rank; ++d) {
    const Index reach = (array.layout.shape[d] - 1) * array.layout.strides[d] * element_bytes;
    (reach < 0 ? span.begin : span.end) += reach;
  }
  return span;
}

bool same_elements(const Array& a, const Array& b) {
  return a.data == b.data && a.conjugated == b.conjugated && has_shape(a, b.shape()) &&
         a.checked_layout().strides == b.checked_layout().strides;
}

}  // namespace

std::complex<double> number_of(const char* name, nb::handle number) {
  std::complex<double> value;
  if (nb::isinstance<nb::str>(number) || !nb::try_cast(number, value)) {
    reject_type(std::string(name) + " is a " + nb::inst_name(number).c_str() + ", must be a number");
  }
  return value;
}

void reject_shapes(const Array& a, const Array& b, const char* reason) {
  tensor::reject(a.checked_layout().described() + " and " + b.checked_layout().described() + ": " + reason);
}

TensorShape broadcast_shape(const Array& a, const Array& b, int omitted) {
  const int rank = std::max(a.layout.rank, b.layout.rank);
  const auto extent = [&](const Array& array, int d) {
    const int own = d - (rank - array.layout.rank);
    return own < 0 ? 1 : array.layout.shape[own];
  };
  TensorShape shape{std::max(rank - omitted, 0)};
  for (int d = 0; d < shape.rank; ++d) {
    shape.extents[d] = extent(a, d) == 1 ? extent(b, d) : extent(a, d);
    if (extent(b, d) != 1 && extent(b, d) != shape.extents[d]) reject_shapes(a, b, "they do not broadcast");
  }
  return shape;
}

bool has_shape(const Array& array, const TensorShape& shape) {
  return array.layout.rank == shape.rank &&
         std::equal(array.layout.shape, array.layout.shape + shape.rank, shape.extents.begin());
}

Array output_for(nb::handle out, const TensorShape& shape, const Array& input) {
  if (out.is_none()) return input.new_like(shape);
  Array output("out", out, Use::kOutput);
  input.check_alike(output);
  if (!has_shape(output, shape)) {
    TensorLayout wanted{shape.rank, {}, {}};
    std::ranges::copy(shape.extents, wanted.shape);
    tensor::reject(output.checked_layout().described() + ", but " +
                   tensor::CheckedLayout("the result", &wanted, 1).described());
  }
  output.checked_layout().check_distinct_elements();
  output.mark_written();
  return output;
}

void copy_into(const Array& output, const Array& input) {
  run_beside(output, output.size(), [&](const Call& call) {
    tensor_copy(call, input.element_bytes(), input.data, &input.layout, output.data, &output.layout);
  });
}

Array row_major_copy(const Array& input) {
  Array copy = input.new_like(input.shape());
  copy_into(copy, input);
  copy.name = input.name;
  copy.conjugated = input.conjugated;
  return copy;
}

void separate(Array& input, const Array& output, bool in_place) {
  const bool disjoint = bytes_spanned(input).clipped_to(bytes_spanned(output)).empty();
  if (!disjoint && !(in_place && same_elements(input, output))) input = row_major_copy(input);
}

}  // namespace myblas::python
