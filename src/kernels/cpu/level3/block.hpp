// A product whose operands the tile kernels can read, cut into tiles.
#pragma once

#include <algorithm>

#include "kernels/cpu/level3/kernels.hpp"

namespace myblas::cpu::level3 {

template <class T>
inline constexpr Index kLineElements = 64 / sizeof(T);

template <class T>
struct Block {
  const TileSetup<T>& setup;
  const T* a;
  const T* b;
  T* c;
  Index rows;
  Index cols;
  Index k_size;
  Index tile_rows;
  Index a_row_advance;  // The tile of A that starts at row i is i times this from `a`: 1 in place, k when packed.
  bool prefetch_c = false;

  bool a_is_in_place() const { return a_row_advance == 1; }

  // The next tile's, of `left` rows. Where A has no panels, a partial vector is not left to form a slow tile alone.
  Index next_rows(Index left, Index width) const {
    if (left <= tile_rows) return left;
    return left < tile_rows + width && tile_rows > width && a_is_in_place() ? tile_rows - width : tile_rows;
  }
};

template <class T>
MYBLAS_HD TileSetup<T> setup_for(T alpha, const MatrixView<const T>& a, const MatrixView<const T>& b, T beta,
                                 const MatrixView<T>& c) {
  return {alpha, beta, a.col_stride, b.row_stride, b.col_stride, c.col_stride, a.conjugated, b.conjugated};
}

// Cuts `size` into the fewest pieces of at most `most`, and gives the smallest size of piece that does so.
constexpr Index even_piece(Index size, Index most) {
  return size <= most ? size : size <= 2 * most ? (size + 1) / 2 : ceil_div(size, ceil_div(size, most));
}

// Pieces are as large as may be, but the last two are even: a narrow tile is slow.
constexpr Index next_piece(Index left, Index most) { return left <= 2 * most ? even_piece(left, most) : most; }

template <class Visit>
MYBLAS_HD void for_each_piece(Index size, Index piece, const Visit& visit) {
  for (Index begin = 0; begin < size; begin += piece) visit(Range{begin, std::min(begin + piece, size)});
}

// Fetches the tile of C that comes after the one at (i, j).
template <class T>
MYBLAS_HD void prefetch_next_tile(const Block<T>& block, Index i, Index j, Index tile_cols) {
  constexpr Index kLine = kLineElements<T>;
  i += block.tile_rows;
  if (i >= block.rows) {
    i = 0;
    j += tile_cols;
  }
  const Index rows = std::min(block.tile_rows, block.rows - i);
  for (const Index end = std::min(j + tile_cols, block.cols); j < end; ++j) {
    const T* column = block.c + i + j * block.setup.c_col_stride;
    for (Index row = rows - 1; row > -kLine; row -= kLine) __builtin_prefetch(column + row, 1);
  }
}

template <class T>
MYBLAS_HD void multiply_block(const Kernels<T>& kernels, const Block<T>& block) {
  const Index max_cols = kernels.tiles_for(block.tile_rows).max_cols;
  for (Index j = 0, cols = 0; j < block.cols; j += cols) {
    cols = next_piece(block.cols - j, max_cols);
    for (Index i = 0, rows = 0; i < block.rows; i += rows) {
      rows = block.next_rows(block.rows - i, kernels.width());
      if (block.prefetch_c) prefetch_next_tile(block, i, j, cols);
      kernels.tiles_for(rows).multiply[cols - 1](block.setup, block.a + i * block.a_row_advance,
                                                 block.b + j * block.setup.b_col_stride,
                                                 block.c + i + j * block.setup.c_col_stride, rows, block.k_size);
    }
  }
}

// The same for the stored triangle of C. Vectors of rows that the diagonal crosses go singly, and the rest as usual.
template <class T>
MYBLAS_HD void multiply_block(const Kernels<T>& kernels, const Block<T>& block, Structure output) {
  const Index width = kernels.width();
  const Index tile_cols = kernels.tiles_for(block.tile_rows).max_cols;
  const bool lower = output.stored == Uplo::kLower;
  const Index panel_rows = block.a_is_in_place() && !block.prefetch_c ? block.rows : block.tile_rows;
  Index first_panel = 0;
  for (Index j = 0; j < block.cols; j += tile_cols) {
    const Index cols = std::min(tile_cols, block.cols - j);
    const T* const b = block.b + j * block.setup.b_col_stride;
    T* const c = block.c + j * block.setup.c_col_stride;
    const Range crossed{(j - output.diagonal) & -width, (j + cols - output.diagonal + width - 1) & -width};
    const Range stored = (lower ? Range{crossed.begin, block.rows} : Range{0, crossed.end}).clipped_to({0, block.rows});
    while (first_panel + panel_rows <= stored.begin) first_panel += panel_rows;
    for (Index panel = first_panel, i = stored.begin; i < stored.end; panel += panel_rows) {
      const T* const a = block.a + panel * (block.a_row_advance - 1);
      const Index end = std::min(panel + panel_rows, stored.end);
      if (block.prefetch_c && end < stored.end) prefetch_next_tile(block, panel, j, tile_cols);
      for (Index rows = 0; i < end; i += rows) {
        if (i < crossed.begin || i >= crossed.end) {
          rows = block.next_rows((lower ? end : std::min(end, crossed.begin)) - i, width);
          kernels.tiles_for(rows).multiply[cols - 1](block.setup, a + i, b, c + i, rows, block.k_size);
        } else {
          rows = std::min(width, end - i);
          kernels.into_triangle[cols - 1](block.setup, a + i, b, c + i, rows, block.k_size, output.from(i, j));
        }
      }
    }
  }
}

}  // namespace myblas::cpu::level3
