// Random operands for the CPU's level-3 kernels, in layouts that no BLAS call can describe as well as the usual ones.
#pragma once

#include <cstring>
#include <random>

#include "core/structure.hpp"
#include "kernels/cpu/targets.hpp"
#include "unit/frame/backend.hpp"

namespace myblas::test {

class Draw {
 public:
  explicit Draw(unsigned seed) : engine_(seed) {}

  Index between(Index least, Index most) { return least + static_cast<Index>(engine_() % (most - least + 1)); }
  bool chance(Index one_in) { return between(1, one_in) == 1; }
  template <class V>
  V among(std::initializer_list<V> values) {
    return values.begin()[between(0, std::ssize(values) - 1)];
  }
  Uplo uplo() { return among({Uplo::kLower, Uplo::kUpper}); }

  // Mostly within a few tiles, and now and then at a size where the path changes.
  Index size() {
    if (chance(5)) return among<Index>({64, 96, 128, 256, 384, 520}) + between(-1, 1);
    return between(1, among<Index>({4, 18, 70}));
  }

  // Sums of products of these are exact in any order.
  template <class T>
  T integer() {
    return from_number<T>({static_cast<double>(between(-3, 3)), static_cast<double>(between(-3, 3))});
  }
  template <class T>
  T fraction() {
    std::uniform_real_distribution<double> uniform(-1, 1);
    return from_number<T>({uniform(engine_), uniform(engine_)});
  }

 private:
  std::mt19937 engine_;
};

enum class Values { kIntegers, kFractions };

// It ends at an unmapped page, and whatever it does not store is a signalling NaN.
template <class T>
class Operand {
 public:
  Operand(Draw& draw, Index rows, Index cols, Structure structure = {}, Values values = Values::kIntegers)
      : matrix{layout(draw, rows, cols), structure},
        buffer_(Memory::kHost, (rows - 1) * matrix.view.row_stride + (cols - 1) * matrix.view.col_stride + 1) {
    std::fill_n(reinterpret_cast<Real<T>*>(buffer_.data()), buffer_.size() * sizeof(T) / sizeof(Real<T>),
                std::numeric_limits<Real<T>>::signaling_NaN());
    matrix.view.data = buffer_.data();
    if (draw.chance(12)) matrix.view = matrix.view.with_rows_reversed();
    if (draw.chance(12)) matrix.view = matrix.view.with_cols_reversed();
    for_each_stored([&](Index i, Index j) {
      matrix.view.at(i, j) = values == Values::kIntegers ? draw.integer<T>() : draw.fraction<T>();
    });
  }

  template <class Visit>
  void for_each_stored(const Visit& visit) const {
    const Index min_inset = matrix.structure.shape == Shape::kUnitTriangular ? 1 : 0;
    for (Index j = 0; j < matrix.cols(); ++j) {
      for (Index i = 0; i < matrix.rows(); ++i) {
        if (matrix.structure.general() || matrix.structure.inset(i, j) >= min_inset) visit(i, j);
      }
    }
  }

  Matrix<const T> input(bool conjugated = false) const {
    return {conjugated ? matrix.view.conjugate().as_const() : matrix.view.as_const(), matrix.structure};
  }

  std::vector<T> memory() const { return buffer_.read(); }
  void restore(const std::vector<T>& memory) const { buffer_.write(memory); }
  bool has_bits(const std::vector<T>& memory) const {
    return std::memcmp(memory.data(), buffer_.data(), memory.size() * sizeof(T)) == 0;
  }
  // The matrix as it lies in a copy of the memory.
  Matrix<T> in(std::vector<T>& memory) const {
    Matrix<T> copy = matrix;
    copy.view.data = memory.data() + (matrix.view.data - buffer_.data());
    return copy;
  }

  // Each stored entry has the value that it has in `expected`, and the rest of the memory has the same bits.
  testing::AssertionResult equals(std::vector<T> expected) const {
    const Matrix<T> wanted = in(expected);
    testing::AssertionResult result = testing::AssertionSuccess();
    for_each_stored([&](Index i, Index j) {
      if (result && !(wanted.view.at(i, j) == matrix.view.at(i, j))) {
        result = same_numbers({to_number(matrix.view.at(i, j))}, {to_number(wanted.view.at(i, j))});
        if (!result) result << " at (" << i << ", " << j << ")";
      }
      wanted.view.at(i, j) = matrix.view.at(i, j);
    });
    return result && !has_bits(expected) ? testing::AssertionFailure() << "memory outside the matrix changed" : result;
  }

  Matrix<T> matrix;

 private:
  static MatrixView<T> layout(Draw& draw, Index rows, Index cols) {
    const Index step = draw.chance(12) ? 2 : 1;
    const Index gap = draw.between(0, 2);
    if (draw.chance(3)) return {nullptr, rows, cols, cols * step + gap, step};
    return {nullptr, rows, cols, step, rows * step + gap};
  }

  Buffer<T> buffer_;
};

// Calls body.operator()<T>(draw) `cases` times for each instruction set and precision, until one fails.
template <class Body>
void for_each_case(unsigned cases, const Body& body) {
  for_each_target([&] {
    for_each_precision([&]<class T>() {
      for (unsigned number = 0; number < cases && !testing::Test::HasFailure(); ++number) {
        const unsigned seed = (number * 4 + static_cast<unsigned>(cpu::current_target())) * 128 + kPrecisionLetter<T>;
        SCOPED_TRACE(testing::Message() << "seed " << seed);
        Draw draw(seed);
        body.template operator()<T>(draw);
      }
    });
  });
}

}  // namespace myblas::test
