// The four BLAS number types and the arithmetic that generic code needs from them.
#pragma once

#include <cmath>
#include <type_traits>

#include "core/config.hpp"

namespace myblas {

// Unlike cuComplex it needs only the alignment of one real number, and unlike std::complex it multiplies by the
// plain formula, as Fortran does.
template <class R>
struct Complex {
  R re;
  R im;

  Complex() = default;
  MYBLAS_HD constexpr Complex(R real, R imaginary = 0) : re(real), im(imaginary) {}

  friend MYBLAS_HD constexpr bool operator==(Complex x, Complex y) { return x.re == y.re && x.im == y.im; }
  friend MYBLAS_HD constexpr Complex operator-(Complex x) { return {-x.re, -x.im}; }
  friend MYBLAS_HD constexpr Complex operator+(Complex x, Complex y) { return {x.re + y.re, x.im + y.im}; }
  friend MYBLAS_HD constexpr Complex operator-(Complex x, Complex y) { return {x.re - y.re, x.im - y.im}; }
  friend MYBLAS_HD constexpr Complex operator*(R x, Complex y) { return {x * y.re, x * y.im}; }
  friend MYBLAS_HD constexpr Complex operator*(Complex x, R y) { return y * x; }
  friend MYBLAS_HD constexpr Complex operator*(Complex x, Complex y) {
    return {x.re * y.re - x.im * y.im, x.re * y.im + x.im * y.re};
  }
  // Smith's method: the squared modulus of y would overflow or underflow long before the quotient does.
  friend MYBLAS_HD Complex operator/(Complex x, Complex y) {
    const bool real_larger = std::fabs(y.re) >= std::fabs(y.im);
    const Complex top = real_larger ? x : Complex{x.im, -x.re};
    const Complex bottom = real_larger ? y : Complex{y.im, -y.re};
    const R ratio = bottom.im / bottom.re;
    const R divisor = bottom.re + bottom.im * ratio;
    return {(top.re + top.im * ratio) / divisor, (top.im - top.re * ratio) / divisor};
  }
  MYBLAS_HD constexpr Complex& operator+=(Complex x) { return *this = *this + x; }
  MYBLAS_HD constexpr Complex& operator-=(Complex x) { return *this = *this - x; }
};

using ComplexFloat = Complex<float>;
using ComplexDouble = Complex<double>;

template <class T>
struct RealOf {
  using Type = T;
};
template <class R>
struct RealOf<Complex<R>> {
  using Type = R;
};

template <class T>
using Real = typename RealOf<std::remove_const_t<T>>::Type;

template <class T>
inline constexpr bool kIsComplex = !std::is_same_v<Real<T>, std::remove_const_t<T>>;

// The letter that BLAS names start with.
template <class T>
inline constexpr char kPrecisionLetter = "sdcz"[(kIsComplex<T> ? 2 : 0) + (sizeof(Real<T>) == sizeof(double) ? 1 : 0)];

template <class T>
MYBLAS_HD constexpr Real<T> real_part(T x) {
  if constexpr (kIsComplex<T>) {
    return x.re;
  } else {
    return x;
  }
}

template <class T>
MYBLAS_HD constexpr T conjugate(T x) {
  if constexpr (kIsComplex<T>) x.im = -x.im;
  return x;
}

template <class T>
MYBLAS_HD constexpr T conjugate_if(bool wanted, T x) {
  return kIsComplex<T> && wanted ? conjugate(x) : x;
}

// x * y + sum with one rounding a real product, so that the bits do not depend on what a compiler contracts.
template <class T>
MYBLAS_HD T multiply_add(T x, T y, T sum) {
  if constexpr (kIsComplex<T>) {
    return {std::fma(-x.im, y.im, std::fma(x.re, y.re, sum.re)), std::fma(x.im, y.re, std::fma(x.re, y.im, sum.im))};
  } else {
    return std::fma(x, y, sum);
  }
}

// factor * x, where a complex factor of 1 leaves an infinite x as it is.
template <class T>
MYBLAS_HD T scaled(T factor, T x) {
  return kIsComplex<T> && factor == T(1) ? x : factor * x;
}

// An alpha or beta: its value, or in device pointer mode the address where a kernel finds it.
template <class T>
struct Scalar {
  T value{};
  const T* on_device = nullptr;

  MYBLAS_HD T get() const { return on_device ? *on_device : value; }
  // Whether the host can tell that it equals x.
  MYBLAS_HD bool known_to_be(T x) const { return !on_device && value == x; }
};

// Where a reduction leaves its answer. A host result is complete when the call returns.
template <class T>
struct Result {
  T* data = nullptr;
  bool on_device = false;
};

}  // namespace myblas
