// The operations on matrices, which are the last two dimensions of an array. Those before them are batches.
#include "kernels/dispatch.hpp"
#include "kernels/level3.hpp"
#include "kernels/loop_nest.hpp"
#include "operations.hpp"

namespace myblas::python {
namespace {

using enum DataType;

Index rows_of(const Array& array) { return array.layout.shape[array.layout.rank - 2]; }
Index cols_of(const Array& array) { return array.layout.shape[array.layout.rank - 1]; }

DataType check_matrices(const char* operation, const Array& a, const Array& b) {
  a.check_alike(b);
  if (a.layout.rank < 2 || b.layout.rank < 2) reject_shapes(a, b, "each must have at least 2 dimensions");
  return a.type_among(operation, {kFloat, kDouble, kComplexFloat, kComplexDouble});
}

TensorShape result_shape(const Array& a, const Array& b, Index rows, Index cols) {
  TensorShape shape = broadcast_shape(a, b, 2);
  shape.extents[shape.rank++] = rows;
  shape.extents[shape.rank++] = cols;
  return shape;
}

tensor::CheckedLayout batches_of(const Array& array) {
  TensorLayout leading = array.layout;
  leading.rank -= 2;
  return {array.name, &leading, array.element_bytes()};
}

template <class T>
Matrix<T> matrix_at(const Array& array, Index offset) {
  // An extent of 1 takes no step, so it gets the stride that the kernels like best.
  const auto stride = [&](int d) { return array.layout.shape[d] > 1 ? array.layout.strides[d] : 1; };
  const int row = array.layout.rank - 2;
  return {{reinterpret_cast<T*>(array.data) + offset, rows_of(array), cols_of(array), stride(row), stride(row + 1),
           array.conjugated}};
}

// Dispatches problem_of(A, B, C, Batch) once for each run of matrices that lie at constant strides.
template <class T, class ProblemOf>
void run_batches(const Array& a, const Array& b, const Array& c, const ProblemOf& problem_of) {
  if (c.size() == 0) return;
  const tensor::CheckedLayout batches = batches_of(c);
  const LoopNest nest = loops_over(batches.shape, batches_of(a).broadcast_to(batches),
                                   batches_of(b).broadcast_to(batches), batches.strides)
                            .simplified();
  const Loop& run = nest.loops[0];
  const Batch batch{run.extent, {run.strides[kOperandA]}, {run.strides[kOperandB]}, {run.strides[kOperandC]}};
  run_beside(c, c.size() * cols_of(a), [&](const Call& call) {
    for (Index position = 0; position < nest.size(); position += batch.count) {
      const Offsets at = nest.offsets_at(position);
      dispatch(call, problem_of(matrix_at<const T>(a, at[kOperandA]), matrix_at<const T>(b, at[kOperandB]),
                                matrix_at<T>(c, at[kOperandC]), batch));
    }
  });
}

template <class Run>
void in_precision(DataType type, const Run& run) {
  visit_data_type<float, double, ComplexFloat, ComplexDouble>(type, [&]<class T>(T) {
    run.template operator()<T>();
    return true;
  });
}

TriangularForm form_of(bool left, bool lower, bool trans, bool unit) {
  return {left ? Side::kLeft : Side::kRight, lower ? Uplo::kLower : Uplo::kUpper, trans ? Op::kTranspose : Op::kNone,
          unit ? Diag::kUnit : Diag::kNonUnit};
}

// The output of trmm or trsm, with both inputs made safe from it.
Array triangular_output(Array& a, Array& b, bool left, nb::handle out) {
  if (rows_of(a) != cols_of(a)) reject_shapes(a, b, "a must be square");
  if (rows_of(a) != (left ? rows_of(b) : cols_of(b))) {
    reject_shapes(a, b, left ? "b must have as many rows as a" : "b must have as many columns as a");
  }
  Array c = output_for(out, result_shape(a, b, rows_of(b), cols_of(b)), b);
  separate(a, c, false);
  separate(b, c, true);
  return c;
}

}  // namespace

nb::object gemm(nb::handle first, nb::handle second, Number alpha, Number beta, nb::handle out) {
  Array a("a", first, Use::kConjugableInput);
  Array b("b", second, Use::kConjugableInput);
  const DataType type = check_matrices("gemm", a, b);
  if (cols_of(a) != rows_of(b)) reject_shapes(a, b, "a must have as many columns as b has rows");
  if (out.is_none() && beta != 0.0) tensor::reject("beta must be 0 where no out is given");
  const Array c = output_for(out, result_shape(a, b, rows_of(a), cols_of(b)), a);
  separate(a, c, false);
  separate(b, c, false);
  in_precision(type, [&]<class T>() {
    const Scalar<T> factor{scalar_as<T>("alpha", alpha)};
    const Scalar<T> kept{scalar_as<T>("beta", beta)};
    run_batches<T>(a, b, c, [&](auto left, auto right, auto output, const Batch& batch) {
      return Product<T>{factor, left, right, kept, output, batch};
    });
  });
  return c.object;
}

nb::object trmm(nb::handle first, nb::handle second, bool left, bool lower, bool trans, bool unit, Number alpha,
                nb::handle out) {
  Array a("a", first, Use::kConjugableInput);
  Array b("b", second, Use::kConjugableInput);
  const DataType type = check_matrices("trmm", a, b);
  const Array c = triangular_output(a, b, left, out);
  const TriangularForm form = form_of(left, lower, trans, unit);
  in_precision(type, [&]<class T>() {
    const Scalar<T> factor{scalar_as<T>("alpha", alpha)};
    run_batches<T>(a, b, c, [&](auto square, auto input, auto output, const Batch& batch) {
      return TriangularProduct<T>{form, factor, {square.view, triangle(form.uplo, form.diag)}, input, output, batch};
    });
  });
  return c.object;
}

nb::object trsm(nb::handle first, nb::handle second, bool left, bool lower, bool trans, bool unit, Number alpha,
                nb::handle out) {
  Array a("a", first, Use::kConjugableInput);
  Array b("b", second, Use::kInput);
  const DataType type = check_matrices("trsm", a, b);
  const Array c = triangular_output(a, b, left, out);
  const TriangularForm form = form_of(left, lower, trans, unit);
  in_precision(type, [&]<class T>() {
    const Scalar<T> factor{scalar_as<T>("alpha", alpha)};
    copy_into(c, b);
    run_batches<T>(a, c, c, [&](auto square, auto /*input*/, auto sides, const Batch& batch) {
      return TriangularSolve<T>{factor, form.left_triangle(square.view), form.as_left(sides), batch};
    });
  });
  return c.object;
}

}  // namespace myblas::python
