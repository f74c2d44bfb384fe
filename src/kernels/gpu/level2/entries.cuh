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
bool is_aligned(const T* p) {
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

// The entry is the first to leave the caches, which keeps room for what is read again.
template <bool kAligned, class T>
__device__ __forceinline__ T load_once(const T* p) {
  if constexpr (!kAligned) {
    return *p;
  } else if constexpr (kIsComplex<T>) {
    const auto parts =
        __ldcs(reinterpret_cast<const std::conditional_t<sizeof(T) == sizeof(float2), float2, double2>*>(p));
    return {parts.x, parts.y};
  } else {
    return __ldcs(p);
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

// Visits evenly spaced entries of a row, a column or a vector by additions alone. It counts in bytes, which saves the
// compiler a shift at each step.
template <class T>
class Walk {
 public:
  __device__ __forceinline__ Walk(T* first, Index step, Index growth = 0)
      : entry_(first), step_(step * kBytes), growth_(growth * kBytes) {}

  static __device__ __forceinline__ Walk along_row(const Columns<T>& columns, Index i, Index j, int spacing) {
    return {columns.start(j) + i, columns.distance(j, spacing), columns.growth * (spacing * spacing)};
  }

  __device__ __forceinline__ T* next() {
    T* const current = entry_;
    entry_ = reinterpret_cast<T*>(reinterpret_cast<Byte*>(entry_) + step_);
    __builtin_assume(__isGlobal(entry_));
    step_ += growth_;
    return current;
  }

 private:
  using Byte = std::conditional_t<std::is_const_v<T>, const char, char>;
  static constexpr Index kBytes = sizeof(T);

  T* entry_;
  Index step_;
  Index growth_;
};

}  // namespace myblas::gpu
