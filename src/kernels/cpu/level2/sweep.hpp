// The inner loop of products and solves: one pass over a block of stored entries.
#pragma once

#include "core/storage.hpp"

namespace myblas::cpu {

// Each stored entry (i, j) adds itself times x(j) to sum i, or times x(i) to sum j, or both, as the readings say.
template <class T>
struct Sweep {
  Columns<const T> columns;
  Band band;
  Reading along_rows;
  Reading along_columns;
  VectorView<const T> x;  // Its stride is 1, and it is not conjugated, if along_columns is used.
  T* sums;                // Of the window (buffer.hpp) that begins at `first_sum`.
  Index first_sum = 0;
};

// The block lies in the matrix. The bits of a row's sum do not depend on `rows`; nor those of a column's on `cols`.
template <class T>
using SweepKernel = void (*)(const Sweep<T>& sweep, Range rows, Range cols);

// For this CPU and the readings that `sweep` uses.
template <class T>
SweepKernel<T> kernel_for(const Sweep<T>& sweep);

// Columns are swept in groups of at most this many.
inline constexpr Index kColumnGroup = 8;

// What one core takes for this many entries, when they come from its caches.
template <class T>
constexpr double sweep_nanoseconds(Index entries) {
  constexpr double kBytesPerNanosecond = 50;
  return static_cast<double>(entries) * (sizeof(T) / kBytesPerNanosecond);
}

}  // namespace myblas::cpu
