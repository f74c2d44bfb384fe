// Literal values for tests that run in several precisions.
#pragma once

#include <gtest/gtest.h>

#include <complex>
#include <limits>
#include <vector>

#include "core/scalar.hpp"

namespace myblas::test {

// Holds any of the four BLAS number types exactly. Write a complex literal as {re, im}.
using Number = std::complex<double>;
using Numbers = std::vector<Number>;

inline constexpr double kNaN = std::numeric_limits<double>::quiet_NaN();
inline constexpr double kInf = std::numeric_limits<double>::infinity();

// T is real, Complex<R>, or the C API's complex type. A real T drops the imaginary part.
template <class T>
T from_number(Number value) {
  if constexpr (requires(T z) { z.x; }) {
    return {static_cast<decltype(T::x)>(value.real()), static_cast<decltype(T::y)>(value.imag())};
  } else if constexpr (kIsComplex<T>) {
    return {static_cast<Real<T>>(value.real()), static_cast<Real<T>>(value.imag())};
  } else {
    return static_cast<T>(value.real());
  }
}

template <class T>
Number to_number(T value) {
  if constexpr (requires { value.x; }) {
    return {value.x, value.y};
  } else if constexpr (kIsComplex<T>) {
    return {value.re, value.im};
  } else {
    return static_cast<double>(value);
  }
}

// Equal part by part, where NaN equals NaN, or within `tolerance` times the expected modulus.
testing::AssertionResult same_numbers(const Numbers& actual, const Numbers& expected, double tolerance = 0);

// Calls body.operator()<T>() for float, double, ComplexFloat and ComplexDouble: pass [&]<class T>() { ... }.
template <class Body>
void for_each_precision(Body body) {
  const auto run = [&]<class T>(T /*tag*/) {
    SCOPED_TRACE(testing::Message() << "precision " << kPrecisionLetter<T>);
    body.template operator()<T>();
  };
  run(float{});
  run(double{});
  run(ComplexFloat{});
  run(ComplexDouble{});
}

}  // namespace myblas::test
