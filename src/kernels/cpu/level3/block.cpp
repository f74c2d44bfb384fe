#include "kernels/cpu/level3/block.hpp"

namespace myblas::cpu::level3 {
namespace {

// `a` is the tile's first row, at k = 0.
template <class T>
MYBLAS_HD void multiply_tile(const Kernels<T>& kernels, const Block<T>& block, const BlockStructure& structure,
                             const T* a, Range i, Range j, Range k) {
  const TileSetup<T>& setup = block.setup;
  const Index rows = i.end - i.begin;
  const Index cols = j.end - j.begin;
  TileKernel<T>* const kernel = kernels.tiles_for(rows).multiply[cols - 1];
  a += k.begin * setup.a_col_stride;
  const T* b = block.b + k.begin * setup.b_row_stride + j.begin * setup.b_col_stride;
  T* c = block.c + i.begin * structure.c_row_stride + j.begin * setup.c_col_stride;
  if (structure.c_row_stride == 1 && structure.c.plain_in(i, j)) return kernel(setup, a, b, c, rows, k.size());

  constexpr Index kSumsRows = kMostTileVectors * kMostVectorBytes / sizeof(T);
  alignas(kMostVectorBytes) T sums[kSumsRows * kMostTileCols];
  kernel({T(1), T(0), setup.a_col_stride, setup.b_row_stride, setup.b_col_stride, kSumsRows, setup.conjugate_a,
          setup.conjugate_b, false},
         a, b, sums, rows, k.size());
  kernels.merge(setup.alpha, sums, kSumsRows, setup.beta,
                {{c, rows, cols, structure.c_row_stride, setup.c_col_stride}, structure.c.from(i.begin, j.begin)});
}

}  // namespace

template <class T>
void multiply_structured_block(const Kernels<T>& kernels, const Block<T>& block, const BlockStructure& structure) {
  const bool single_rows = structure.skip_zeros && structure.a.triangular();
  const bool single_cols = structure.skip_zeros && structure.b.triangular();
  const Index tile_cols = single_cols ? 1 : even_piece(block.cols, kernels.tiles_for(block.tile_rows).most_cols);
  for_each_piece(block.cols, tile_cols, structure.cols_backwards(), [&](Range j) {
    const Range stored = structure.c.transposed().stored_columns(j, block.rows);
    const Range needed{stored.begin & -kernels.width(), stored.end};
    const Range terms =
        structure.b.triangular() ? structure.b.transposed().stored_columns(j, block.depth) : Range{0, block.depth};
    for_each_piece(block.rows, block.tile_rows, structure.rows_backwards(), [&](Range panel) {
      const Range rows = panel.clipped_to(needed);
      if (stored.clipped_to(rows).empty()) return;
      for_each_piece(rows.size(), single_rows ? 1 : rows.size(), structure.rows_backwards(), [&](Range part) {
        const Range i{rows.begin + part.begin, rows.begin + part.end};
        const Range k = structure.a.triangular() ? terms.clipped_to(structure.a.stored_columns(i, block.depth)) : terms;
        const T* a = block.a + panel.begin * block.a_row_advance + (i.begin - panel.begin);
        multiply_tile(kernels, block, structure, a, i, j, k);
      });
    });
  });
}

template decltype(multiply_structured_block<float>) multiply_structured_block<float>;
template decltype(multiply_structured_block<double>) multiply_structured_block<double>;
template decltype(multiply_structured_block<ComplexFloat>) multiply_structured_block<ComplexFloat>;
template decltype(multiply_structured_block<ComplexDouble>) multiply_structured_block<ComplexDouble>;

}  // namespace myblas::cpu::level3
