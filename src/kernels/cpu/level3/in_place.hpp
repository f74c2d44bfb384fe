// Transposes a matrix, or changes its leading dimension, with no memory besides its own.
#pragma once

#include <algorithm>
#include <cstring>
#include <utility>

#include "core/config.hpp"

namespace myblas::cpu {

// The matrix is column-major, and only the entries of the result are written.
template <class T>
struct InPlaceMove {
  T* data;
  Index rows;
  Index cols;
  Index old_ld;
  Index new_ld;
  bool transposed;

  // The other case visits memory at random, and is many times slower than going through a copy.
  bool is_quick() const { return !transposed || (rows == cols && old_ld == new_ld); }

  void run() const { !transposed ? move_columns() : is_quick() ? swap_across_diagonal() : follow_chains(); }

 private:
  void move_columns() const {
    for (Index step = 1; step < cols && old_ld != new_ld; ++step) {
      const Index j = new_ld < old_ld ? step : cols - step;
      std::memmove(data + j * new_ld, data + j * old_ld, rows * sizeof(T));
    }
  }

  void swap_across_diagonal() const {
    constexpr Index kBand = 8;  // So many columns at once use the whole of each cache line of their mirror images.
    for (Index first = 0; first < cols; first += kBand) {
      for (Index i = first + 1; i < rows; ++i) {
        for (Index j = first; j < std::min(first + kBand, i); ++j)
          std::swap(data[i + j * old_ld], data[j + i * old_ld]);
      }
    }
  }

  bool is_source(Index offset) const { return offset % old_ld < rows && offset / old_ld < cols; }
  bool is_target(Index offset) const { return offset % new_ld < cols && offset / new_ld < rows; }
  Index target_of(Index offset) const { return offset / old_ld + offset % old_ld * new_ld; }

  // Each entry displaces the one at its target. Such a chain is either a path, which starts at an offset that is no
  // target, or a cycle, which is taken to start at its least offset.
  bool starts_chain(Index start) const {
    if (!is_target(start)) return true;
    Index offset = target_of(start);
    while (offset > start && is_source(offset)) offset = target_of(offset);
    return offset == start;
  }

  void follow_chains() const {
    for (Index entry = 0; entry < rows * cols; ++entry) {
      const Index start = entry % rows + entry / rows * old_ld;
      if (!starts_chain(start)) continue;
      T carried = data[start];
      Index offset = target_of(start);
      for (; offset != start && is_source(offset); offset = target_of(offset)) std::swap(carried, data[offset]);
      data[offset] = carried;
    }
  }
};

}  // namespace myblas::cpu
