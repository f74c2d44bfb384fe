// Copies a block that is stored by rows into contiguous columns.
#if defined(MYBLAS_KERNELS_CPU_TENSOR_TRANSPOSE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef MYBLAS_KERNELS_CPU_TENSOR_TRANSPOSE_INL
#undef MYBLAS_KERNELS_CPU_TENSOR_TRANSPOSE_INL
#else
#define MYBLAS_KERNELS_CPU_TENSOR_TRANSPOSE_INL
#endif

#include <hwy/cache_control.h>

#include <algorithm>

#include "core/view.hpp"
#include "kernels/cpu/squares-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace myblas::cpu::HWY_NAMESPACE {

// It reads along the rows: read across them, a power-of-two stride would put all their cache lines in one set.
template <class T>
HWY_NOINLINE void transpose(const MatrixView<const T> from, T* to, Index to_col_stride) {
  constexpr int kSide = kSquareSide<T>;
  constexpr Index kRowsAhead = 16;  // Rows are too short for the hardware to see a stream.
  if (from.col_stride != 1 || std::min(from.rows, from.cols) < kSide) {
    for (Index i = 0; i < from.rows; ++i) {
      for (Index j = 0; j < from.cols; ++j) to[i + j * to_col_stride] = from.at(i, j);
    }
    return;
  }
  const hn::Full128<std::uint8_t> bytes;
  // The last squares overlap those before.
  for (Index next_row = 0; next_row < from.rows; next_row += kSide) {
    const Index i = std::min(next_row, from.rows - kSide);
    for (Index next_col = 0; next_col < from.cols; next_col += kSide) {
      const Index j = std::min(next_col, from.cols - kSide);
      const T* const corner = from.data + i * from.row_stride + j;
      hn::Vec<decltype(bytes)> square[kSide];
#pragma GCC unroll 16
      for (int k = 0; k < kSide; ++k) {
        if (next_col % (4 * kSide) == 0) hwy::Prefetch(corner + (k + kRowsAhead) * from.row_stride);
        square[k] = hn::LoadU(bytes, reinterpret_cast<const std::uint8_t*>(corner + k * from.row_stride));
      }
      transpose_squares(square);
#pragma GCC unroll 16
      for (int k = 0; k < kSide; ++k)
        hn::StoreU(square[k], bytes, reinterpret_cast<std::uint8_t*>(to + i + (j + k) * to_col_stride));
    }
  }
}

}  // namespace myblas::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
