// The operations that pair the elements of two arrays.
#include "kernels/loop_nest.hpp"
#include "level1/level1.hpp"
#include "operations.hpp"

namespace myblas::python {
namespace {

using enum DataType;

DataType check_vectors(const char* operation, const Array& x, const Array& y) {
  x.check_alike(y);
  if (!has_shape(x, y.shape())) reject_shapes(x, y, "they must be equal");
  return x.type_among(operation, {kFloat, kDouble, kHalf, kBFloat16, kComplexFloat, kComplexDouble});
}

DataType computed(DataType type) { return type == kHalf || type == kBFloat16 ? kFloat : type; }

// Two arrays of one shape as the vector arguments of a BLAS call.
struct Vectors {
  Index n = 0;
  std::byte* x = nullptr;
  Index incx = 1;
  std::byte* y = nullptr;
  Index incy = 1;
};

// Unless they cannot be walked in step with one increment each.
std::optional<Vectors> as_vectors(const Array& x, const Array& y) {
  if (x.size() == 0) return Vectors{};
  const LoopNest nest = loops_over(x.shape(), x.checked_layout().strides, {}, y.checked_layout().strides).simplified();
  if (nest.depth > 1) return {};
  const auto [n, strides] = nest.loops[0];
  // BLAS names a vector by its lowest address.
  const auto lowest = [&](const Array& array, int operand) {
    const Index offset = nest.start[operand] + std::min<Index>(0, (nest.size() - 1) * nest.loops[0].strides[operand]);
    return array.data + offset * static_cast<Index>(array.element_bytes());
  };
  return Vectors{n, lowest(x, kOperandA), strides[kOperandA], lowest(y, kOperandC), strides[kOperandC]};
}

// Replaces one array, or failing that both, by row-major copies where they are not vectors as they stand.
Vectors make_vectors(Array& x, Array& y) {
  for (Array* array : {&x, &y}) {
    if (const auto vectors = as_vectors(x, y)) return *vectors;
    *array = row_major_copy(*array);
  }
  return as_vectors(x, y).value();
}

nb::object combine(const char* name, decltype(tensor_add) operation, nb::handle first, nb::handle second,
                   nb::handle out) {
  Array a("a", first, Use::kInput);
  Array b("b", second, Use::kInput);
  a.check_alike(b);
  const DataType type = a.type_among(name, {kFloat, kDouble, kHalf, kBFloat16, kInt32, kInt64});
  const Array c = output_for(out, broadcast_shape(a, b), a);
  separate(a, c, true);
  separate(b, c, true);
  run_beside(c, c.size(),
             [&](const Call& call) { operation(call, type, a.data, &a.layout, b.data, &b.layout, c.data, &c.layout); });
  return c.object;
}

}  // namespace

nb::object dot(nb::handle first, nb::handle second) {
  Array x("x", first, Use::kConjugableInput);
  Array y("y", second, Use::kInput);
  const DataType type = check_vectors("dot", x, y);
  const DataType sum_type = computed(type);
  const Vectors v = make_vectors(x, y);
  const Array sum = x.new_scalar(sum_type != type);
  run_beside(sum, v.n, [&](const Call& call) {
    (x.conjugated ? dotc_ex : dot_ex)(call, v.n, v.x, type, v.incx, v.y, type, v.incy, sum.data, sum_type, sum_type);
  });
  return sum.object;
}

nb::object axpy(nb::handle alpha, nb::handle first, nb::handle second) {
  Array x("x", first, Use::kInput);
  const Array target("y", second, Use::kOutput);
  const DataType type = check_vectors("axpy", x, target);
  target.checked_layout().check_distinct_elements();
  separate(x, target, true);
  Array y = target;
  const Vectors v = make_vectors(x, y);
  visit_data_type<float, double, ComplexFloat, ComplexDouble>(computed(type), [&]<class T>(T) {
    const T factor = scalar_as<T>("alpha", alpha);
    run_beside(y, v.n, [&](const Call& call) {
      axpy_ex(call, v.n, &factor, kDataType<T>, v.x, type, v.incx, v.y, type, v.incy, kDataType<T>);
    });
    return true;
  });
  if (y.data != target.data) copy_into(target, y);
  target.mark_written();
  return target.object;
}

nb::object add(nb::handle a, nb::handle b, nb::handle out) { return combine("add", tensor_add, a, b, out); }

nb::object maximum(nb::handle a, nb::handle b, nb::handle out) { return combine("maximum", tensor_maximum, a, b, out); }

nb::object contiguous(nb::handle a) { return row_major_copy({"a", a, Use::kInput}).object; }

}  // namespace myblas::python
