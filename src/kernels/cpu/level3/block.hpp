// A product whose operands the tile kernels can read, cut into tiles. Structure clips each tile's terms and outputs.
#pragma once

#include <algorithm>

#include "kernels/cpu/level3/kernels.hpp"

namespace myblas::cpu::level3 {

template <class T>
struct Block {
  TileSetup<T> setup;
  const T* a;
  const T* b;
  T* c;
  Index rows;
  Index cols;
  Index depth;
  Index tile_rows;
  Index a_row_advance;  // The tile of A that starts at row i is i times this from `a`: 1 in place, depth when packed.
};

// Cuts `size` into the fewest pieces of at most `most`, and gives the smallest size of piece that does so.
constexpr Index even_piece(Index size, Index most) {
  return size <= most ? size : size <= 2 * most ? (size + 1) / 2 : ceil_div(size, ceil_div(size, most));
}

template <class Visit>
MYBLAS_HD void for_each_piece(Index size, Index piece, bool backwards, const Visit& visit) {
  Index begin = backwards && size > piece ? (size - 1) / piece * piece : 0;
  for (const Index step = backwards ? -piece : piece; begin >= 0 && begin < size; begin += step) {
    visit(Range{begin, std::min(begin + piece, size)});
  }
}

// For general matrices, and a C with contiguous columns.
template <class T>
MYBLAS_HD void multiply_plain_block(const Kernels<T>& kernels, const Block<T>& block) {
  const Index tile_cols = even_piece(block.cols, kernels.tiles_for(block.tile_rows).most_cols);
  for (Index j = 0; j < block.cols; j += tile_cols) {
    const Index cols = std::min(tile_cols, block.cols - j);
    for (Index i = 0; i < block.rows; i += block.tile_rows) {
      const Index rows = std::min(block.tile_rows, block.rows - i);
      kernels.tiles_for(rows).multiply[cols - 1](block.setup, block.a + i * block.a_row_advance,
                                                 block.b + j * block.setup.b_col_stride,
                                                 block.c + i + j * block.setup.c_col_stride, rows, block.depth);
    }
  }
}

// A tile multiplies the zeros that stand for the other half of a triangle, unless `skip_zeros`: then tiles are one row
// or column of the triangle, which is slow and gives the same bits.
struct BlockStructure {
  Structure a;
  Structure b;
  Structure c;
  Index c_row_stride;
  bool skip_zeros;

  // These orders read each entry of the other operand before it is overwritten, so that it may be C.
  bool rows_backwards() const { return a.triangular() && a.stored == Uplo::kLower; }
  bool cols_backwards() const { return b.triangular() && b.stored == Uplo::kUpper; }
};

template <class T>
void multiply_structured_block(const Kernels<T>& kernels, const Block<T>& block, const BlockStructure& structure);

}  // namespace myblas::cpu::level3
