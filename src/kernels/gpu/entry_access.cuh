// Loads and stores of single entries.
#pragma once

#include <cstdint>
#include <type_traits>

#include "core/scalar.hpp"

namespace myblas::gpu {

// A complex number may lie at any multiple of its part's size. One that is aligned moves in one instruction.
template <class T>
struct alignas(sizeof(T)) AlignedEntry {
  T value;
};

template <class T>
using PartsOf = std::conditional_t<sizeof(T) == sizeof(float2), float2, double2>;

template <class T>
MYBLAS_HD bool is_aligned(const T* p) {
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
    const auto parts = __ldcs(reinterpret_cast<const PartsOf<T>*>(p));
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

// The same where only the running kernel knows. Loads gain nothing so: their second part is in the L1 cache.
template <class T>
__device__ __forceinline__ void store_entry(T* p, T value, bool aligned) {
  if constexpr (kIsComplex<T>) {
    // The compiler would merge a plain store with that of the parts.
    if (aligned) return __stwb(reinterpret_cast<PartsOf<T>*>(p), PartsOf<T>{value.re, value.im});
  }
  *p = value;
}

}  // namespace myblas::gpu
