// A seeded level-2 call of any kind, in either layout, with the result that plain loops give.
#pragma once

#include <cstring>
#include <random>

#include "core/storage.hpp"
#include "level2/level2.hpp"
#include "unit/frame/backend.hpp"

namespace myblas::test {

enum class Family { kProduct, kSolve, kRankOne, kRankTwo };

// Every number is a small integer, times `unit`. With a unit of 1 the result is exact in any order of summation.
template <class T>
class RandomCall {
 public:
  RandomCall(unsigned seed, Index longest, Real<T> unit = 1) : random_(seed), unit_(unit) {
    draw_options();
    draw_sizes(longest);
    a_.assign(storage_ == Storage::kPacked ? n_ * (n_ + 1) / 2 : lda_ * (row_major_ ? m_ : n_), T(kNaN));
    for_each_stored([&](Index i, Index j) {
      const T off_diagonal = family_ == Family::kSolve && unit != 1 ? draw_number() * Real<T>(1.0 / n_) : draw_number();
      a_[offset(i, j)] = family_ == Family::kSolve && i == j ? T(pick({3, -1, 7})) : off_diagonal;
    });
    const bool by_rows = updates() || trans_ != Op::kNone;
    for (Index i = 0; i < (by_rows ? m_ : n_); ++i) x_.push_back(draw_number());
    for (Index i = 0; i < (by_rows ? n_ : m_); ++i) y_.push_back(draw_number());
    if (family_ == Family::kSolve) {
      y_ = x_;
      x_ = product(y_);
    }
  }

  std::vector<T> expected() const {
    if (family_ == Family::kSolve) return y_;
    if (updates()) return updated();
    std::vector<T> result = product(x_);
    for (Index i = 0; i < std::ssize(result) && !triangular(); ++i) result[i] = alpha_ * result[i] + beta_ * y_[i];
    return result;
  }

  // Each operand starts `shift` real numbers into its buffer.
  std::vector<T> run(Call call, Memory memory, Index shift = 0) const {
    call.layout = row_major_ ? Layout::kRowMajor : Layout::kColumnMajor;
    const Placed a(memory, a_, 1, shift);
    const Placed x(memory, x_, incx_, shift);
    const Placed y(memory, y_, incy_, shift);
    if (updates()) {
      update(call, x.data, y.data, a.data);
    } else if (triangular()) {
      apply_triangle(call, a.data, x.data);
    } else {
      multiply(call, a.data, x.data, y.data);
    }
    return (updates() ? a : triangular() ? x : y).read();
  }

 private:
  struct Placed {
    static constexpr Index kParts = kIsComplex<T> ? 2 : 1;
    Index count;
    Index increment;
    Index shift;
    Buffer<Real<T>> buffer;
    T* data;

    Placed(Memory memory, const std::vector<T>& values, Index step, Index reals_before)
        : count(std::ssize(values)),
          increment(step),
          shift(reals_before),
          buffer(memory, shift + ((count - 1) * std::abs(step) + 1) * kParts),
          data(reinterpret_cast<T*>(buffer.data() + shift)) {
      std::vector<Real<T>> reals(buffer.size(), kNaN);
      for (Index i = 0; i < count; ++i) std::memcpy(&reals[place(i)], &values[i], sizeof(T));
      buffer.write(reals);
    }
    Index place(Index i) const { return shift + (increment < 0 ? i - (count - 1) : i) * increment * kParts; }
    std::vector<T> read() const {
      const std::vector<Real<T>> reals = buffer.read();
      std::vector<T> values(count);
      for (Index i = 0; i < count; ++i) std::memcpy(&values[i], &reals[place(i)], sizeof(T));
      return values;
    }
  };

  template <class Choice>
  Choice pick(std::initializer_list<Choice> choices) {
    return choices.begin()[random_() % choices.size()];
  }
  Index draw_size(Index longest) { return 1 + random_() % pick<Index>({longest, longest, longest / 8 + 1, 9}); }
  T draw_number() {
    const double re = random_() % 7;
    return from_number<T>({re - 3, static_cast<double>(random_() % 5) - 2}) * unit_;
  }

  void draw_options() {
    using enum Shape;
    family_ = pick(
        {Family::kProduct, Family::kProduct, Family::kProduct, Family::kSolve, Family::kRankOne, Family::kRankTwo});
    shape_ = family_ == Family::kSolve     ? pick({kTriangular, kUnitTriangular})
             : family_ == Family::kRankOne ? pick({kGeneral, kSymmetric, kHermitian})
             : family_ == Family::kRankTwo
                 ? pick({kSymmetric, kHermitian, kSkewSymmetric})
                 : pick({kGeneral, kGeneral, kTriangular, kUnitTriangular, kSymmetric, kHermitian, kSkewSymmetric});
    storage_ = pick({Storage::kFull, Storage::kBand, Storage::kPacked});
    if (shape_ == kSkewSymmetric || (storage_ == Storage::kBand ? updates() : shape_ == kGeneral))
      storage_ = Storage::kFull;
    row_major_ = pick({false, true});
    uplo_ = pick({Uplo::kLower, Uplo::kUpper});
    if (shape_ == kGeneral || triangular())
      trans_ = pick({Op::kNone, Op::kNone, Op::kTranspose, Op::kConjugateTranspose});
    incx_ = pick({1, 1, 1, 2, -1});
    incy_ = pick({1, 1, 1, 3, -2});
    beta_ = draw_number();
    alpha_ = from_number<T>(pick<Number>({1, -2, {2, -1}}));
    if (shape_ == kHermitian && family_ == Family::kRankOne) alpha_ = real_part(alpha_);
  }

  void draw_sizes(Index longest) {
    n_ = draw_size(longest);
    m_ = shape_ == Shape::kGeneral ? draw_size(std::min(longest * longest / n_, 16 * longest)) : n_;
    if (pick({false, true})) std::swap(m_, n_);
    const bool banded = storage_ == Storage::kBand;
    below_ = shape_ != Shape::kGeneral && uplo_ == Uplo::kUpper ? 0 : banded ? draw_size(longest / 3 + 2) - 1 : m_;
    above_ = shape_ != Shape::kGeneral && uplo_ == Uplo::kLower ? 0 : banded ? draw_size(longest / 3 + 2) - 1 : n_;
    lda_ = (banded ? below_ + above_ + 1 : row_major_ ? n_ : m_) + pick({0, 0, 3});
  }

  bool updates() const { return family_ == Family::kRankOne || family_ == Family::kRankTwo; }
  bool triangular() const { return Structure{shape_}.triangular(); }

  template <class Visit>
  void for_each_stored(Visit visit) const {
    const bool has_diagonal = shape_ != Shape::kUnitTriangular && shape_ != kSkewSymmetric;
    for (Index j = 0; j < n_; ++j) {
      for (Index i = std::max<Index>(j - above_, 0); i < std::min(m_, j + below_ + 1); ++i) {
        if (i != j || has_diagonal) visit(i, j);
      }
    }
  }

  Index offset(Index i, Index j) const {
    const Index line = row_major_ ? i : j;
    const Index place = row_major_ ? j : i;
    if (storage_ == Storage::kFull) return line * lda_ + place;
    if (storage_ == Storage::kBand) return line * lda_ + (row_major_ ? below_ : above_) + place - line;
    const bool lines_grow = (uplo_ == Uplo::kUpper) != row_major_;
    return place + (lines_grow ? line * (line + 1) : line * (2 * n_ - line - 1)) / 2;
  }

  T mirror(T value) const {
    return shape_ == kSkewSymmetric ? -value : conjugate_if(shape_ == Shape::kHermitian, value);
  }
  T real_if_hermitian(bool diagonal, T value) const {
    return diagonal && shape_ == Shape::kHermitian ? T(real_part(value)) : value;
  }

  std::vector<T> product(const std::vector<T>& x) const {
    std::vector<T> sums = shape_ == Shape::kUnitTriangular ? x : std::vector<T>(trans_ == Op::kNone ? m_ : n_, T(0));
    for_each_stored([&](Index i, Index j) {
      const T entry = real_if_hermitian(i == j, conjugate_if(trans_ == Op::kConjugateTranspose, a_[offset(i, j)]));
      trans_ == Op::kNone ? sums[i] += entry * x[j] : sums[j] += entry * x[i];
      if (i != j && shape_ != Shape::kGeneral && !triangular()) sums[j] += mirror(entry) * x[i];
    });
    return sums;
  }

  std::vector<T> updated() const {
    const std::vector<T>& y = family_ == Family::kRankOne && shape_ != Shape::kGeneral ? x_ : y_;
    const bool conjugates = shape_ == Shape::kHermitian || trans_ == Op::kConjugateTranspose;
    const T alpha = shape_ == kSkewSymmetric ? -alpha_ : alpha_;
    const auto term = [&](Index i, Index j) { return alpha * x_[i] * conjugate_if(conjugates, y[j]); };
    std::vector<T> a = a_;
    for_each_stored([&](Index i, Index j) {
      T& entry = a[offset(i, j)];
      entry = real_if_hermitian(i == j, entry + term(i, j) + (family_ == Family::kRankTwo ? mirror(term(j, i)) : T(0)));
    });
    return a;
  }

  void multiply(const Call& call, const T* a, const T* x, T* y) const {
    const auto finish = [&](auto routine, auto... first) { routine(call, first..., x, incx_, &beta_, y, incy_); };
    const bool hermitian = shape_ == Shape::kHermitian;
    if (shape_ == Shape::kGeneral) {
      if (storage_ == Storage::kFull) return finish(gemv<T>, trans_, m_, n_, &alpha_, a, lda_);
      return finish(gbmv<T>, trans_, m_, n_, below_, above_, &alpha_, a, lda_);
    }
    if (storage_ == Storage::kBand)
      return finish(hermitian ? hbmv<T> : sbmv<T>, uplo_, n_, below_ + above_, &alpha_, a, lda_);
    if (storage_ == Storage::kPacked) return finish(hermitian ? hpmv<T> : spmv<T>, uplo_, n_, &alpha_, a);
    finish(hermitian ? hemv<T> : shape_ == Shape::kSymmetric ? symv<T> : skewsymv<T>, uplo_, n_, &alpha_, a, lda_);
  }

  void apply_triangle(const Call& call, const T* a, T* x) const {
    const Diag diag = shape_ == Shape::kUnitTriangular ? Diag::kUnit : Diag::kNonUnit;
    const auto finish = [&](auto multiplying, auto solving, auto... matrix) {
      (family_ == Family::kSolve ? solving : multiplying)(call, uplo_, trans_, diag, n_, matrix..., x, incx_);
    };
    if (storage_ == Storage::kBand) return finish(tbmv<T>, tbsv<T>, below_ + above_, a, lda_);
    storage_ == Storage::kPacked ? finish(tpmv<T>, tpsv<T>, a) : finish(trmv<T>, trsv<T>, a, lda_);
  }

  void update(const Call& call, const T* x, const T* y, T* a) const {
    const bool hermitian = shape_ == Shape::kHermitian;
    const bool full = storage_ == Storage::kFull;
    const Real<T> real_alpha = real_part(alpha_);
    if (shape_ == Shape::kGeneral) {
      (trans_ == Op::kConjugateTranspose ? gerc<T> : geru<T>)(call, m_, n_, &alpha_, x, incx_, y, incy_, a, lda_);
    } else if (family_ == Family::kRankOne && hermitian) {
      full ? her(call, uplo_, n_, &real_alpha, x, incx_, a, lda_) : hpr(call, uplo_, n_, &real_alpha, x, incx_, a);
    } else if (family_ == Family::kRankOne) {
      full ? syr(call, uplo_, n_, &alpha_, x, incx_, a, lda_) : spr(call, uplo_, n_, &alpha_, x, incx_, a);
    } else if (full) {
      (hermitian                     ? her2<T>
       : shape_ == Shape::kSymmetric ? syr2<T>
                                     : skewsyr2<T>)(call, uplo_, n_, &alpha_, x, incx_, y, incy_, a, lda_);
    } else {
      (hermitian ? hpr2<T> : spr2<T>)(call, uplo_, n_, &alpha_, x, incx_, y, incy_, a);
    }
  }

  std::mt19937 random_;
  Real<T> unit_;
  Family family_{};
  Shape shape_{};
  Storage storage_{};
  bool row_major_ = false;
  Uplo uplo_{};
  Op trans_ = Op::kNone;
  Index m_ = 0, n_ = 0, below_ = 0, above_ = 0, lda_ = 0, incx_ = 0, incy_ = 0;
  T alpha_{}, beta_{};
  std::vector<T> a_, x_, y_;
};

}  // namespace myblas::test
