// The construction of plane rotations, for either backend. Each operand is a short vector of stride 1.
#pragma once

#include <algorithm>

#include "core/access.hpp"
#include "core/map_functions.hpp"
#include "core/view.hpp"

namespace myblas {

// The rotation (c, s) that takes (a, b) to (r, 0). r replaces a, and a number that encodes the rotation a real b.
template <class T>
struct Givens {
  using R = Real<T>;

  VectorView<T> a;
  VectorView<T> b;
  VectorView<R> c;
  VectorView<T> s;

  MYBLAS_HD void solve() const {
    const T f = a(0);
    const T g = b(0);
    const Rotation rotation = g == T(0) ? Rotation{1, 0, f} : rotation_of(f, g);
    c.at(0) = rotation.c;
    s.at(0) = rotation.s;
    a.at(0) = rotation.r;
    if constexpr (!kIsComplex<T>) {
      const bool by_sine = g == 0 || std::fabs(f) > std::fabs(g);
      b.at(0) = by_sine ? rotation.s : 1 / (rotation.c == 0 ? 1 : rotation.c);
    }
  }

  template <class Visit>
  void for_each_operand(Visit&& visit) {
    visit(a, Access::kUpdate);
    visit(b, kIsComplex<T> ? Access::kRead : Access::kUpdate);
    visit(c, Access::kOverwrite);
    visit(s, Access::kOverwrite);
  }

 private:
  struct Rotation {
    R c;
    T s;
    T r;
  };

  static MYBLAS_HD Rotation rotation_of(R f, R g) {
    if (f == 0) return {0, 1, g};
    const R r = std::copysign(std::hypot(f, g), std::fabs(f) > std::fabs(g) ? f : g);
    return {f / r, g / r, r};
  }

  // 0 for a number of moderate size, which saves most of the time.
  static MYBLAS_HD int exponent_of(Complex<R> z) {
    constexpr R kModerate = 1 << 20;
    const R size = std::max(std::fabs(z.re), std::fabs(z.im));
    int exponent = 0;
    if (size < 1 / kModerate || size > kModerate) std::frexp(size, &exponent);
    return exponent;
  }
  static MYBLAS_HD R shifted(R x, int by) { return by == 0 ? x : std::ldexp(x, by); }
  static MYBLAS_HD Complex<R> shifted(Complex<R> z, int by) { return {shifted(z.re, by), shifted(z.im, by)}; }
  static MYBLAS_HD Complex<R> divided(Complex<R> z, R by) { return {z.re / by, z.im / by}; }
  static MYBLAS_HD R squared_modulus(Complex<R> z) { return z.re * z.re + z.im * z.im; }

  // r has the phase of f. Powers of two bring both numbers near 1 first, so that no square leaves the range.
  static MYBLAS_HD Rotation rotation_of(Complex<R> f, Complex<R> g) {
    const bool f_is_zero = f == Complex<R>(0);
    const int f_exponent = exponent_of(f_is_zero ? g : f);
    const int exponent = f_exponent > exponent_of(g) ? f_exponent : exponent_of(g);
    const Complex<R> near_one = shifted(f, -f_exponent);
    const R modulus = std::sqrt(squared_modulus(near_one));
    const Complex<R> phase = f_is_zero ? Complex<R>(1) : divided(near_one, modulus);
    const Complex<R> small_g = shifted(g, -exponent);
    const R length = std::sqrt(squared_modulus(shifted(f, -exponent)) + squared_modulus(small_g));
    return {shifted(modulus / length, f_exponent - exponent), phase * divided(conjugate(small_g), length),
            shifted(phase * length, exponent)};
  }
};

// The H that zeroes the second component of (sqrt(d1) x1, sqrt(d2) y1), without a square root.
template <class T>
struct ModifiedGivens {
  VectorView<T> d1;
  VectorView<T> d2;
  VectorView<T> x1;
  VectorView<const T> y1;
  VectorView<T> param;

  MYBLAS_HD void solve() const {
    State state{d1(0), d2(0), x1(0), {H::kIdentity, 0, 0, 0, 0}};
    if (state.d1 < 0 || state.d2 * y1(0) != 0) {
      state = eliminated(state, y1(0));
      while (const T step = step_into_range(state.d1)) {
        state.h = state.h.in_full();
        state = {state.d1 / (step * step),
                 state.d2,
                 state.x1 * step,
                 {H::kFull, state.h.h11 * step, state.h.h21, state.h.h12 * step, state.h.h22}};
      }
      while (const T step = step_into_range(state.d2)) {
        state.h = state.h.in_full();
        state = {state.d1,
                 state.d2 / (step * step),
                 state.x1,
                 {H::kFull, state.h.h11, state.h.h21 * step, state.h.h12, state.h.h22 * step}};
      }
    }
    store(state);
  }

  template <class Visit>
  void for_each_operand(Visit&& visit) {
    visit(d1, Access::kUpdate);
    visit(d2, Access::kUpdate);
    visit(x1, Access::kUpdate);
    visit(y1, Access::kRead);
    visit(param, Access::kUpdate);
  }

 private:
  using H = ModifiedRotation<T>;
  struct State {
    T d1;
    T d2;
    T x1;
    H h;
  };

  // Where a negative weight leaves no real rotation, everything becomes zero.
  static MYBLAS_HD State eliminated(State old, T y) {
    const State none{0, 0, 0, {H::kFull, 0, 0, 0, 0}};
    const T p1 = old.d1 * old.x1;
    const T p2 = old.d2 * y;
    if (old.d1 < 0) return none;
    if (std::fabs(p1 * old.x1) > std::fabs(p2 * y)) {
      const H h{H::kUnitDiagonal, 0, -y / old.x1, p2 / p1, 0};
      const T growth = 1 - h.h12 * h.h21;
      return growth > 0 ? State{old.d1 / growth, old.d2 / growth, old.x1 * growth, h} : none;
    }
    if (p2 * y < 0) return none;
    const H h{H::kUnitOffDiagonal, p1 / p2, 0, 0, old.x1 / y};
    const T growth = 1 + h.h11 * h.h22;
    return {old.d2 / growth, old.d1 / growth, y * growth, h};
  }

  // The factor on a row of H that moves its weight towards (2^-24, 2^24). 0 if it is there, or can never get there.
  static MYBLAS_HD T step_into_range(T weight) {
    constexpr T kStep = 4096;
    if (weight == 0 || !std::isfinite(weight)) return 0;
    return std::fabs(weight) >= kStep * kStep ? kStep : std::fabs(weight) <= 1 / (kStep * kStep) ? 1 / kStep : 0;
  }

  MYBLAS_HD void store(const State& state) const {
    const H& h = state.h;
    d1.at(0) = state.d1;
    d2.at(0) = state.d2;
    x1.at(0) = state.x1;
    param.at(0) = h.flag;
    if (h.flag == H::kFull || h.flag == H::kUnitOffDiagonal) {
      param.at(1) = h.h11;
      param.at(4) = h.h22;
    }
    if (h.flag == H::kFull || h.flag == H::kUnitDiagonal) {
      param.at(2) = h.h21;
      param.at(3) = h.h12;
    }
  }
};

}  // namespace myblas
