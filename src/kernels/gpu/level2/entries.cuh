// How the level-2 kernels read and write stored entries. A thread moves one entry at a time and a warp a run of them,
// which reaches the memory's speed at any alignment, and so in packed and band storage too.
#pragma once

#include <cstdint>

#include "core/storage.hpp"

namespace myblas::gpu {

// A complex number may lie at any multiple of its part's size. One that is aligned moves in one instruction.
template <class T>
struct alignas(sizeof(T)) AlignedEntry {
  T value;
};

template <class T>
__device__ __forceinline__ bool is_aligned(const T* p) {
  return !kIsComplex<T> || reinterpret_cast<std::uintptr_t>(p) % sizeof(T) == 0;
}

template <bool kAligned, class T>
__device__ __forceinline__ T load_entry(const T* p) {
  if constexpr (kAligned) {
    const AlignedEntry<T> entry = *reinterpret_cast<const AlignedEntry<T>*>(p);
    return entry.value;
  } else {
    return *p;
  }
}

template <bool kAligned, class T>
__device__ __forceinline__ void store_entry(T* p, T value) {
  if constexpr (kAligned) {
    *reinterpret_cast<AlignedEntry<T>*>(p) = {value};
  } else {
    *p = value;
  }
}

// Visits evenly spaced entries of a row or a column by additions alone.
template <class T>
struct Walk {
  T* entry;
  Index step;
  Index growth;

  static __device__ __forceinline__ Walk along_row(const Columns<T>& columns, Index i, Index j, Index spacing) {
    return {columns.start(j) + i, columns.distance(j, spacing), columns.growth * spacing * spacing};
  }
  static __device__ __forceinline__ Walk along_column(const Columns<T>& columns, Index i, Index j, Index spacing) {
    return {columns.start(j) + i, spacing, 0};
  }

  __device__ __forceinline__ T* next() {
    T* const current = entry;
    entry += step;
    step += growth;
    return current;
  }
};

}  // namespace myblas::gpu
