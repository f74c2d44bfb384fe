// Seeded level-3 problems of every form on small integers, so that each way of computing them gives the same values.
#pragma once

#include <gtest/gtest.h>

#include <deque>
#include <random>
#include <vector>

#include "kernels/level3.hpp"
#include "unit/frame/values.hpp"

namespace myblas::test {

template <class T>
class RandomProblems {
 public:
  RandomProblems(unsigned seed, Index largest) : random_(seed), largest_(largest) {}

  Product<T> product() {
    const Shape mirrored = kIsComplex<T> && chance() ? Shape::kHermitian : Shape::kSymmetric;
    const Structure structure{mirrored, chance() ? Uplo::kLower : Uplo::kUpper};
    const auto structured = random_() % 4;  // None, A, B or C.
    const Index k = extent();
    const Index m = structured == 1 ? k : extent();
    const Index n = structured == 2 ? k : structured == 3 ? m : extent();
    const auto operand = [&](unsigned which, Index rows, Index cols) {
      return matrix(rows, cols, structured == which ? structure : Structure{});
    };
    return {{T(2)}, input(operand(1, m, k)), input(operand(2, k, n)), {T(chance() ? 0 : -3)}, operand(3, m, n)};
  }

  TriangularProduct<T> triangular_product() {
    const TriangularForm form{Side(chance()), Uplo(chance()), Op(random_() % 3), Diag(chance())};
    const Matrix<T> b = matrix(extent(), extent());
    const Index order = form.as_left(b).rows();
    const Matrix<T> a = matrix(order, order, triangle(form.uplo, form.diag));
    return {form, {T(2)}, a.as_const(), b.as_const(), chance() ? b : matrix(b.rows(), b.cols())};
  }

  // B is A times integers, and A's diagonal is 1.
  TriangularSolve<T> solve() {
    const Index order = extent();
    const Matrix<T> a = matrix(order, order, triangle(Uplo(chance()), Diag(chance())));
    for (Index i = 0; i < order; ++i) a.view.at(i, i) = T(1);
    const Matrix<T> b = matrix(order, extent());
    const TriangularSolve<T> problem{{T(2)}, input(a), b};
    cpu::run({}, Product<T>{{T(1)}, problem.a, matrix(order, b.cols()).as_const(), {T(0)}, b});
    return problem;
  }

  // Of every operand, padding included.
  Numbers memory() const {
    Numbers numbers;
    for (const std::vector<T>& array : arrays_) {
      for (const T value : array) numbers.push_back(to_number(value));
    }
    return numbers;
  }

 private:
  bool chance() { return random_() % 2 == 0; }
  Index extent() { return 1 + static_cast<Index>(random_()) % largest_; }

  Matrix<T> matrix(Index rows, Index cols, Structure structure = {}) {
    const Layout layout = chance() ? Layout::kColumnMajor : Layout::kRowMajor;
    const auto [inner, outer] = layout == Layout::kColumnMajor ? std::pair{rows, cols} : std::pair{cols, rows};
    std::vector<T>& array = arrays_.emplace_back((inner + 1) * outer, from_number<T>(kNaN));
    const Matrix<T> result{matrix_view(layout, array.data(), rows, cols, inner + 1), structure};
    const auto small = [&] { return static_cast<double>(random_() % 5) - 2; };
    for (Index i = 0; i < rows; ++i) {
      for (Index j = 0; j < cols; ++j) {
        if (structure.stores(i, j)) result.view.at(i, j) = from_number<T>({small(), small()});
      }
    }
    return result;
  }

  Matrix<const T> input(Matrix<T> matrix) {
    matrix.view.conjugated = chance();
    return matrix.as_const();
  }

  std::mt19937 random_;
  Index largest_;
  std::deque<std::vector<T>> arrays_;
};

// Expects run(problem) to leave the memory as the CPU backend does, on each of the three kinds of problem.
template <class T, class Run>
void expect_same_as_cpu(unsigned seeds, Index largest, const Run& run) {
  const auto compare = [&](unsigned seed, auto make) {
    RandomProblems<T> expected(seed, largest);
    RandomProblems<T> actual(seed, largest);
    cpu::run({}, (expected.*make)());
    run((actual.*make)());
    return same_numbers(actual.memory(), expected.memory());
  };
  for (unsigned seed = 0; seed < seeds; ++seed) {
    ASSERT_TRUE(compare(seed, &RandomProblems<T>::product)) << "seed " << seed;
    ASSERT_TRUE(compare(seed, &RandomProblems<T>::triangular_product)) << "seed " << seed;
    ASSERT_TRUE(compare(seed, &RandomProblems<T>::solve)) << "seed " << seed;
  }
}

}  // namespace myblas::test
