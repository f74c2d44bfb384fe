// Old Fortran codes shift and fill arrays with calls such as dcopy(n, x(2), 1, x(1), 1). Where a map's vectors overlap,
// it must take the pairs in the order of the reference BLAS's loop.
#pragma once

#include <algorithm>
#include <cstdint>

#include "core/view.hpp"

namespace myblas::cpu {

// Whether `start` lies in the n contiguous elements of `vector`, past the first byte.
template <class T>
bool starts_inside(const T* start, const T* vector, Index n) {
  return reinterpret_cast<std::uintptr_t>(start) - reinterpret_cast<std::uintptr_t>(vector) - 1 < n * sizeof(T) - 1;
}

// Whether x(i) and y(j) may share memory for some i other than j. The two have one size, which is not 0.
template <class T>
bool overlap(VectorView<const T> x, VectorView<const T> y) {
  constexpr Index kSize = sizeof(T);
  const auto bytes_spanned = [](VectorView<const T> v) {
    const auto [low, high] = std::minmax({reinterpret_cast<Index>(v.data), reinterpret_cast<Index>(&v.at(v.size - 1))});
    return Range{low, high + kSize};
  };
  if (bytes_spanned(x).clipped_to(bytes_spanned(y)).empty()) return false;
  if (x.stride != y.stride || x.stride == 0) return true;
  // Two rows of one matrix interleave without meeting.
  const Index step = std::abs(x.stride) * kSize;
  const Index distance = std::abs(reinterpret_cast<Index>(x.data) - reinterpret_cast<Index>(y.data));
  return distance != 0 && (distance % step < kSize || distance % step > step - kSize);
}

}  // namespace myblas::cpu
