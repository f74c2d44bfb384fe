// Element-wise work on strided tensors. No output is empty.
#pragma once

#include <array>
#include <cstddef>
#include <span>

#include "core/access.hpp"
#include "core/half.hpp"
#include "core/view.hpp"

namespace myblas {

inline constexpr int kMaxDimensions = 8;
using PerDimension = std::array<Index, kMaxDimensions>;

struct TensorShape {
  int rank = 0;
  PerDimension extents{};
};

// `data` is the element whose indices are all 0. Strides count elements and have any sign; an input's may be 0.
template <class T>
struct TensorView {
  T* data = nullptr;
  PerDimension strides{};

  template <class Visit>
  void show(Visit& visit, const TensorShape& shape, Access access, std::size_t element_bytes = sizeof(T)) {
    const auto rank = static_cast<std::size_t>(shape.rank);
    visit(data, std::span<const Index>(shape.extents.data(), rank), std::span<Index>(strides.data(), rank), access,
          element_bytes);
  }
};

template <class T>
TensorView<T> tensor_view(const MatrixView<T>& matrix) {
  return {matrix.data, {matrix.row_stride, matrix.col_stride}};
}

// c = function(a, b) at each index. c may be exactly a or b.
template <class Function>
struct TensorMap {
  using Element = typename Function::Element;

  Function function;
  TensorShape shape;
  TensorView<const Element> a;
  TensorView<const Element> b;
  TensorView<Element> c;

  template <class Visit>
  void for_each_operand(Visit&& visit) {
    function.for_each_scalar(visit);
    if (function.reads_a()) a.show(visit, shape, Access::kRead);
    if (function.reads_b()) b.show(visit, shape, Access::kRead);
    c.show(visit, shape, Access::kOverwrite);
  }
};

// Of elements of any size.
struct TensorCopy {
  std::size_t element_bytes = 0;
  TensorShape shape;
  TensorView<const std::byte> source;
  TensorView<std::byte> destination;

  template <class Visit>
  void for_each_operand(Visit&& visit) {
    source.show(visit, shape, Access::kRead, element_bytes);
    destination.show(visit, shape, Access::kOverwrite, element_bytes);
  }
};

// Of `count` matrices, each so many elements after the last.
template <class T>
TensorCopy batch_copy(MatrixView<const T> from, Index from_step, MatrixView<T> to, Index to_step, Index count) {
  return {sizeof(T),
          {3, {from.rows, from.cols, count}},
          {reinterpret_cast<const std::byte*>(from.data), {from.row_stride, from.col_stride, from_step}},
          {reinterpret_cast<std::byte*>(to.data), {to.row_stride, to.col_stride, to_step}}};
}

// The functions of a TensorMap. As in core/map_functions.hpp, fetch() reads the scalars before the first call.
template <class T>
struct TensorFunction {
  using Element = T;

  MYBLAS_HD void fetch() {}
  MYBLAS_HD bool reads_a() const { return true; }
  MYBLAS_HD bool reads_b() const { return true; }
  template <class Visit>
  void for_each_scalar(Visit& /*visit*/) {}
};

template <class T>
struct Identity : TensorFunction<T> {
  MYBLAS_HD bool reads_b() const { return false; }
  MYBLAS_HD T operator()(T a, T /*b*/) const { return a; }
};

// Integers wrap.
template <class T>
struct Add : TensorFunction<T> {
  MYBLAS_HD T operator()(T a, T b) const {
    if constexpr (std::is_integral_v<T>) {
      return static_cast<T>(static_cast<std::make_unsigned_t<T>>(a) + static_cast<std::make_unsigned_t<T>>(b));
    } else {
      return T(Computed<T>(a) + Computed<T>(b));
    }
  }
};

// A NaN on either side is passed on.
template <class T>
struct Maximum : TensorFunction<T> {
  MYBLAS_HD T operator()(T a, T b) const {
    const auto left = Computed<T>(a);
    if constexpr (!std::is_integral_v<T>) {
      if (std::isnan(left)) return a;
    }
    return left >= Computed<T>(b) ? a : b;
  }
};

template <class T>
struct Multiply : TensorFunction<T> {
  MYBLAS_HD T operator()(T a, T b) const { return a * b; }
};

// alpha a + beta b, with either conjugated.
template <class T>
struct WeightedSum : TensorFunction<T> {
  Scalar<T> alpha;
  Scalar<T> beta;
  bool conjugate_a = false;
  bool conjugate_b = false;

  MYBLAS_HD void fetch() { *this = {{}, {alpha.get()}, {beta.get()}, conjugate_a, conjugate_b}; }
  MYBLAS_HD bool reads_a() const { return !alpha.known_to_be(T(0)); }
  MYBLAS_HD bool reads_b() const { return !beta.known_to_be(T(0)); }
  MYBLAS_HD T operator()(T a, T b) const {
    const T left = scaled(alpha.value, conjugate_if(conjugate_a, a));
    const T right = scaled(beta.value, conjugate_if(conjugate_b, b));
    return !reads_b() ? left : !reads_a() ? right : left + right;
  }
  template <class Visit>
  void for_each_scalar(Visit& visit) {
    visit(alpha);
    visit(beta);
  }
};

}  // namespace myblas
