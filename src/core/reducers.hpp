// What level 1's reductions do with their elements. Each reducer states:
//   Element, kOperands     how the vectors are stored, and whether there is a y
//   Partial, add()         the sum of a run of at most kLongestRun elements; `offset` rises from the run's first
//   Total, total_of(), merged()   the sum of any number of runs; Partial{} and Total{} are those of no elements
//   Output, finish()       the answer
#pragma once

#include <bit>
#include <cstdint>
#include <limits>

#include "core/half.hpp"
#include "core/view.hpp"

namespace myblas {

// The rounding errors of so few single-precision additions stay below 1e-5, even if all go the same way.
inline constexpr int kLongestRun = 128;

// Runs are added in Term, and their sums in double precision, so that a long sum keeps growing.
template <class T, class Term, class Out>
struct Sum {
  using Element = T;
  using Partial = Term;
  using Total = std::conditional_t<kIsComplex<Term>, ComplexDouble, double>;
  using Output = Out;
  static constexpr int kOperands = 1;

  static MYBLAS_HD Total total_of(Partial partial, Index /*first*/) { return converted<Total>(partial); }
  static MYBLAS_HD Total merged(Total left, Total right) { return left + right; }
  MYBLAS_HD Output finish(Total total, VectorView<const T> /*x*/) const {
    return Output(converted<Computed<Output>>(total));
  }

 private:
  template <class To, class From>
  static MYBLAS_HD To converted(From value) {
    if constexpr (kIsComplex<To>) {
      return To(static_cast<Real<To>>(value.re), static_cast<Real<To>>(value.im));
    } else {
      return static_cast<To>(value);
    }
  }
};

template <class T, class Out = T>
struct Dot : Sum<T, Computed<Out>, Out> {
  using Term = Computed<Out>;
  static constexpr int kOperands = 2;

  bool conjugate_x = false;

  MYBLAS_HD void add(Term& sum, Computed<T> x, Computed<T> y, int /*offset*/) const {
    sum = multiply_add<Term>(conjugate_if(conjugate_x, x), y, sum);
  }
};

// sdsdot: the addend joins the sum before that is rounded to single precision.
struct DotPlus : Dot<float, double> {
  using Output = float;

  Scalar<float> addend;

  MYBLAS_HD float finish(double total, VectorView<const float> /*x*/) const {
    return static_cast<float>(addend.get() + total);
  }
};

template <class T, class Out = Real<T>>
struct Asum : Sum<T, Real<Computed<T>>, Out> {
  MYBLAS_HD void add(Real<Computed<T>>& sum, Computed<T> x, Computed<T> /*y*/, int /*offset*/) const {
    if constexpr (kIsComplex<T>) {
      sum += std::fabs(x.re) + std::fabs(x.im);
    } else {
      sum += std::fabs(x);
    }
  }
};

// The norm in single precision and below, whose squares all lie in double's range. Those of FP16 lie in float's.
template <class T, class Out = Real<T>>
struct Norm : Sum<T, std::conditional_t<std::is_same_v<T, Half>, float, double>, Out> {
  template <class Term>
  MYBLAS_HD void add(Term& sum, Computed<T> x, Computed<T> /*y*/, int /*offset*/) const {
    sum = multiply_add<Term>(real_part(x), real_part(x), sum);
    if constexpr (kIsComplex<T>) sum = multiply_add<Term>(x.im, x.im, sum);
  }
  MYBLAS_HD Out finish(double total, VectorView<const T> /*x*/) const {
    return Out(static_cast<float>(std::sqrt(total)));
  }
};

// Blue's three sums of squares: numbers whose squares could overflow or underflow are scaled and summed apart.
struct Squares {
  static constexpr double kSmallBelow = 0x1p-511;
  static constexpr double kBigAbove = 0x1p486;
  static constexpr double kSmallScale = 0x1p537;
  static constexpr double kBigScale = 0x1p-538;

  double small = 0;
  double medium = 0;
  double big = 0;

  MYBLAS_HD void add(double x) {
    const double size = std::fabs(x);
    if (size > kBigAbove) {
      big = std::fma(size * kBigScale, size * kBigScale, big);
    } else if (size < kSmallBelow) {
      small = std::fma(size * kSmallScale, size * kSmallScale, small);
    } else {
      medium = std::fma(size, size, medium);
    }
  }

  MYBLAS_HD double root() const {
    if (big > 0) return std::sqrt(big + medium * kBigScale * kBigScale) / kBigScale;
    if (small > 0) return std::hypot(std::sqrt(medium), std::sqrt(small) / kSmallScale);
    return std::sqrt(medium);
  }
};

// The norm in double precision.
template <class T>
struct ScaledNorm {
  using Element = T;
  using Partial = Squares;
  using Total = Squares;
  using Output = double;
  static constexpr int kOperands = 1;

  MYBLAS_HD void add(Squares& sums, T x, T /*y*/, int /*offset*/) const {
    sums.add(real_part(x));
    if constexpr (kIsComplex<T>) sums.add(x.im);
  }
  static MYBLAS_HD Squares total_of(Squares partial, Index /*first*/) { return partial; }
  static MYBLAS_HD Squares merged(Squares left, Squares right) {
    return {left.small + right.small, left.medium + right.medium, left.big + right.big};
  }
  MYBLAS_HD double finish(Squares total, VectorView<const T> /*x*/) const { return total.root(); }
};

// The element with the highest rank, and of those the first. No element has rank 0.
template <class Rank, class Position>
struct Leader {
  Rank rank = 0;
  Position position = 0;
};

// The position, from 1, of the first largest or smallest |re| + |im|. As in the reference BLAS, a real NaN wins only
// as the first element, and a complex one anywhere.
template <class T, class Position>
struct Extreme {
  using Element = T;
  using Value = Computed<T>;
  using Rank = std::conditional_t<sizeof(Real<Value>) == sizeof(float), std::uint32_t, std::uint64_t>;
  using Partial = Leader<Rank, int>;
  using Total = Leader<std::uint64_t, Index>;
  using Output = Position;
  static constexpr int kOperands = 1;
  static constexpr Rank kInfinity = std::bit_cast<Rank>(std::numeric_limits<Real<Value>>::infinity());

  bool smallest = false;

  // The bits of non-negative numbers sort as the numbers do.
  MYBLAS_HD Rank rank_of_bits(Rank magnitude) const { return (magnitude + 1) ^ (smallest ? ~Rank{0} : 0); }

  MYBLAS_HD void add(Partial& leader, Value x, Value /*y*/, int offset) const {
    const Rank rank = rank_of(x);
    if (rank > leader.rank) leader = {rank, offset};
  }
  static MYBLAS_HD Total total_of(Partial partial, Index first) { return {partial.rank, first + partial.position}; }
  static MYBLAS_HD Total merged(Total left, Total right) {
    return right.rank > left.rank || (right.rank == left.rank && right.position < left.position) ? right : left;
  }
  MYBLAS_HD Position finish(Total total, VectorView<const T> x) const {
    if (x.size == 0) return 0;
    return rank_of(Value(x.at(0))) == 0 ? 1 : static_cast<Position>(total.position + 1);
  }

 private:
  static MYBLAS_HD Rank bits_of(Real<Value> x) { return std::bit_cast<Rank>(x) & ~Rank{0} >> 1; }

  MYBLAS_HD Rank rank_of(Value x) const {
    if constexpr (kIsComplex<T>) {
      const Rank larger = bits_of(x.re) > bits_of(x.im) ? bits_of(x.re) : bits_of(x.im);
      // A sum that could overflow is halved, and doubled again in its exponent field. Infinities sort above those.
      constexpr Rank kBinade = Rank{1} << (std::numeric_limits<Real<Value>>::digits - 1);
      const bool huge = larger >= kInfinity - 2 * kBinade;
      const Real<Value> scale = huge ? 0.5 : 1;
      const Rank sum = bits_of(std::fabs(x.re) * scale + std::fabs(x.im) * scale) + (huge ? kBinade : 0);
      return larger > kInfinity ? ~Rank{0} : rank_of_bits(sum);
    } else {
      return bits_of(x) > kInfinity ? 0 : rank_of_bits(bits_of(x));
    }
  }
};

}  // namespace myblas
