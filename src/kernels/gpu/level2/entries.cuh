// How the level-2 kernels read and write stored entries. A thread moves one entry at a time and a warp a run of them,
// which reaches the memory's speed at any alignment, and so in packed and band storage too.
#pragma once

#include "core/storage.hpp"
#include "kernels/gpu/entry_access.cuh"

namespace myblas::gpu {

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
