// The vector code of level 3, as a table for each instruction set. Everything else in this folder is compiled once.
#pragma once

#include <array>

#include "core/structure.hpp"

namespace myblas::cpu::level3 {

// Bounds over all instruction sets.
inline constexpr int kMostTileVectors = 4;
inline constexpr int kMostTileCols = 8;
inline constexpr int kMostVectorBytes = 64;

// What the tiles of one product share. Going down a column of A or C is one step in memory.
template <class T>
struct TileSetup {
  T alpha;
  T beta;
  Index a_col_stride;
  Index b_row_stride;
  Index b_col_stride;
  Index c_col_stride;
  bool conjugate_a;
  bool conjugate_b;
  bool prefetch;  // The operands are too large to be in the nearest caches.
};

// C = alpha A B + beta C on one tile, in registers. Each entry's terms are added in the order of k, with the same
// arithmetic in a tile of any shape.
template <class T>
using TileKernel = void(const TileSetup<T>& setup, const T* a, const T* b, T* c, Index rows, Index depth);

// X = X inverse(U), for whole vectors of X and the upper triangle of a U that is no wider than the tallest tile.
template <class T>
using SubstitutionKernel = void(const MatrixView<const T>& u, bool unit, T* x, Index x_col_stride);

// The kernels for tiles that are a given number of vectors tall.
template <class T>
struct TileFamily {
  Index most_cols;
  std::array<TileKernel<T>*, kMostTileCols> multiply;  // By columns - 1.
  SubstitutionKernel<T>* substitute;
};

template <class T>
struct Kernels {
  int width_log2;
  Index most_vectors;
  std::array<TileFamily<T>, kMostTileVectors> tiles;  // By vectors - 1.

  // Writes a matrix's values by columns, which it extends to whole vectors with values that raise no flag.
  void (*pack)(const Matrix<const T>& from, T* to, Index to_col_stride);
  // The reverse, for any strides of `to`.
  void (*unpack)(const T* from, Index from_col_stride, const MatrixView<T>& to);
  // C = alpha sums + beta C over the entries that C stores, rounded as a tile kernel does.
  void (*merge)(T alpha, const T* sums, Index sums_col_stride, T beta, const Matrix<T>& c);
  bool (*all_finite)(const MatrixView<const T>& matrix);

  // Elements in a vector, and the vectors that hold a column.
  Index width() const { return Index{1} << width_log2; }
  Index vectors_for(Index rows) const { return (rows + width() - 1) >> width_log2; }
  Index padded(Index rows) const { return vectors_for(rows) << width_log2; }
  Index most_rows() const { return most_vectors << width_log2; }
  const TileFamily<T>& tiles_for(Index rows) const { return tiles[(rows - 1) >> width_log2]; }
};

template <class T>
const Kernels<T>& kernels_for_this_cpu();

}  // namespace myblas::cpu::level3
