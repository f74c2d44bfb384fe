// The 64 variants of the strmm kernel (strmm.cu), and which of them share code.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <limits>

#include "core/level3_problems.hpp"
#include "kernels/gpu/level3/tiled/tiles.hpp"
#include "runtime/queue.hpp"

namespace myblas::gpu {

// As a TiledPlan, with small or medium tiles.
struct StrmmPlan {
  Tile tile = Tile::kMedium;
  int cluster = 1;
};

struct StrmmVariant {
  Side side = Side::kLeft;
  Uplo uplo = Uplo::kLower;
  bool transposed = false;
  Diag diag = Diag::kNonUnit;
  bool alpha0 = false;
  bool fast_imul = false;  // 32-bit index arithmetic.

  static constexpr int kCount = 64;

  // Each bit of the index is one option.
  static constexpr StrmmVariant from_index(int index) {
    const auto bit = [index](int position) { return index >> position & 1; };
    return {Side{bit(0)}, Uplo{bit(1)}, bit(2) == 1, Diag{bit(3)}, bit(4) == 1, bit(5) == 1};
  }
  constexpr int index() const {
    return static_cast<int>(side) | static_cast<int>(uplo) << 1 | static_cast<int>(transposed) << 2 |
           static_cast<int>(diag) << 3 | static_cast<int>(alpha0) << 4 | static_cast<int>(fast_imul) << 5;
  }

  MYBLAS_HD constexpr TriangularForm form() const {
    return {side, uplo, transposed ? Op::kTranspose : Op::kNone, diag};
  }

  // The variant whose code serves this one. With alpha = 0 no other option matters. B op(A) is the mirror image of
  // op(A)' B', so the right side runs the left side's code on transposed views of B and C.
  constexpr StrmmVariant shared() const {
    if (alpha0) return {.alpha0 = true};
    return {Side::kLeft, uplo, transposed != (side == Side::kRight), diag, false, fast_imul};
  }
};

// Whether every offset fits 32 bits, those of the lanes past a ragged edge included.
template <class T>
bool fits_fast_imul(const MatrixView<T>& view) {
  constexpr Index kOverhang = 128;
  constexpr Index kLimit = std::numeric_limits<std::int32_t>::max();
  const Index row_stride = std::abs(view.row_stride);
  const Index col_stride = std::abs(view.col_stride);
  return std::max({row_stride, col_stride, view.rows, view.cols}) < kLimit / kOverhang &&
         (view.rows + kOverhang) * row_stride + (view.cols + kOverhang) * col_stride <= kLimit;
}

inline StrmmVariant variant_of(const TriangularProduct<float>& problem) {
  const TriangularForm form = problem.form;
  return {form.side,
          form.uplo,
          form.trans != Op::kNone,
          form.diag,
          problem.alpha.known_to_be(0),
          fits_fast_imul(problem.a.view) && fits_fast_imul(problem.b.view) && fits_fast_imul(problem.c.view)};
}

// The variant must describe the problem, except that it may decline fast_imul.
void strmm(const Queue& queue, StrmmVariant variant, const TriangularProduct<float>& problem, const StrmmPlan& plan);

}  // namespace myblas::gpu
