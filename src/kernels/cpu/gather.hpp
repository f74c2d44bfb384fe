// Brings a piece of a strided vector to where whole vectors can read and write it.
#pragma once

#include "core/view.hpp"

namespace myblas::cpu {

// The elements in a piece. A few such stay in the first-level cache.
template <class T>
inline constexpr Index kGathered = 2048 / sizeof(T);

// The stored elements: where they are if they already lie so, else copied to `room`.
template <class T>
MYBLAS_HD T* side_by_side(VectorView<T> x, std::remove_const_t<T>* room) {
  if (x.stride == 1) return x.data;
#pragma GCC unroll 4
  for (Index i = 0; i < x.size; ++i) room[i] = x.at(i);
  return room;
}

// For elements that side_by_side gave.
template <class T>
MYBLAS_HD void put_back(const T* elements, VectorView<T> x) {
  if (x.stride == 1) return;
#pragma GCC unroll 4
  for (Index i = 0; i < x.size; ++i) x.at(i) = elements[i];
}

}  // namespace myblas::cpu
