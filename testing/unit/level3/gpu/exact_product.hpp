// A product of small integers on the GPU, for tests that pick the kernel themselves. Every path must get it exactly.
#pragma once

#include <algorithm>
#include <cmath>
#include <random>
#include <vector>

#include "core/level3_problems.hpp"
#include "kernels/level3.hpp"
#include "unit/frame/buffer.hpp"

namespace myblas::test {

// A matrix on the host and on the GPU. Its padding, and every entry that is not stored, is NaN.
template <class T>
class TwinMatrix {
 public:
  TwinMatrix(Index rows, Index cols, Structure structure, Layout layout, unsigned seed)
      : values_((rows + 1) * (cols + 1), from_number<T>(kNaN)),
        host_{matrix_view(layout, values_.data(), rows, cols, (layout == Layout::kColumnMajor ? rows : cols) + 1),
              structure},
        buffer_(Memory::kDevice, values_.size()) {
    std::minstd_rand random(seed + 1);
    const auto draw = [&] { return static_cast<double>(random() % 9) - 4; };
    for (Index j = 0; j < cols; j++) {
      for (Index i = 0; i < rows; i++) {
        const bool implied = structure.shape == Shape::kUnitTriangular && i == j;
        if (structure.stores(i, j) && !implied) host_.view.at(i, j) = from_number<T>({draw(), draw()});
      }
    }
    buffer_.write(values_);
  }

  Matrix<T> on_host() const { return host_; }
  Matrix<T> on_gpu() const {
    Matrix<T> matrix = host_;
    matrix.view.data = buffer_.data();
    return matrix;
  }

  bool twins_agree() const {
    const std::vector<T> found = buffer_.read();
    const auto same = [](T x, T y) { return x == y || (std::isnan(real_part(x)) && std::isnan(real_part(y))); };
    return std::ranges::equal(found, values_, same);
  }

 private:
  std::vector<T> values_;
  Matrix<T> host_;
  Buffer<T> buffer_;
};

struct ProductShape {
  Index m;
  Index n;
  Index k;
  Structure a{};
  Structure b{};
  Structure c{};
  unsigned row_major = 0;  // A bit each for A, B and C.
};

// Whether multiply(problem on the GPU) leaves what the CPU backend does.
template <class T, class Multiply>
bool is_exact(const ProductShape& shape, Multiply multiply) {
  const auto layout = [&](int bit) {
    return (shape.row_major >> bit & 1) != 0 ? Layout::kRowMajor : Layout::kColumnMajor;
  };
  const TwinMatrix<T> a(shape.m, shape.k, shape.a, layout(0), 0);
  const TwinMatrix<T> b(shape.k, shape.n, shape.b, layout(1), 1);
  const TwinMatrix<T> c(shape.m, shape.n, shape.c, layout(2), 2);
  const Scalar<T> alpha{T(2)};
  const Scalar<T> beta{T(-3)};
  run(cpu::Queue{}, Product<T>{alpha, a.on_host().as_const(), b.on_host().as_const(), beta, c.on_host()});
  multiply(Product<T>{alpha, a.on_gpu().as_const(), b.on_gpu().as_const(), beta, c.on_gpu()});
  return c.twins_agree();
}

// Each place that structure can take, with ragged edges, in varying layouts.
inline std::vector<ProductShape> structured_shapes(Index order, Index other) {
  const Structure hermitian{Shape::kHermitian, Uplo::kUpper};
  return {{order, other, order + other},
          {other, order, order + other, {}, {}, {}, 7},
          {order, other, order, triangle(Uplo::kLower, Diag::kUnit), {}, {}, 1},
          {order, other, order, triangle(Uplo::kUpper), {}, {}, 2},
          {other, order, order, {}, triangle(Uplo::kLower), {}, 3},
          {order, other, order, hermitian, {}, {}, 4},
          {other, order, order, {}, {Shape::kSymmetric, Uplo::kLower}, {}, 5},
          {order, order, other, {}, {}, hermitian, 6},
          {order, order, other, {}, {}, triangle(Uplo::kLower)}};
}

}  // namespace myblas::test
