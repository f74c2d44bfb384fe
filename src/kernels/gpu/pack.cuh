// 16-byte accesses to elements at any alignment.
#pragma once

#include <cuda_runtime.h>

#include <bit>
#include <cstdint>

#include "core/config.hpp"

namespace myblas::gpu {

inline constexpr int kPackBytes = 16;

template <class T>
inline constexpr int kPackSize = kPackBytes / sizeof(T);

template <class T>
struct Pack {
  T elements[kPackSize<T>];
};

MYBLAS_HD unsigned misalignment(const void* pointer, unsigned alignment = kPackBytes) {
  return reinterpret_cast<std::uintptr_t>(pointer) % alignment;
}

template <class T>
__device__ __forceinline__ Pack<T> load_aligned(const T* first) {
  return std::bit_cast<Pack<T>>(*reinterpret_cast<const uint4*>(first));
}

template <class T>
__device__ __forceinline__ void store_aligned(const Pack<T>& pack, T* first) {
  // The compiler would split a plain store, to share its last piece with the code for single elements.
  __stwb(reinterpret_cast<uint4*>(first), std::bit_cast<uint4>(pack));
}

// The one or two aligned words that hold a pack, so it reads up to 15 bytes on either side. Loading and shifting are
// separate steps, to let many loads start before the first is waited for.
template <class T>
struct StraddlingPack {
  uint4 low{};
  uint4 high{};

  // `shift` is misalignment(first), which callers work out once.
  __device__ __forceinline__ void load(const T* first, unsigned shift) {
    const auto* words = reinterpret_cast<const uint4*>(reinterpret_cast<const char*>(first) - shift);
    low = words[0];
    if (shift != 0) high = words[1];
  }

  __device__ __forceinline__ Pack<T> shifted(unsigned shift) const {
    unsigned w[] = {low.x, low.y, low.z, low.w, high.x, high.y, high.z, high.w};
#pragma unroll
    for (int i = 0; i < 6; ++i) w[i] = shift & 8 ? w[i + 2] : w[i];
    if constexpr (alignof(T) < 8) {
#pragma unroll
      for (int i = 0; i < 5; ++i) w[i] = shift & 4 ? w[i + 1] : w[i];
    }
    if constexpr (alignof(T) < 4) {
#pragma unroll
      for (int i = 0; i < 4; ++i) w[i] = __funnelshift_r(w[i], w[i + 1], shift % 4 * 8);
    }
    return std::bit_cast<Pack<T>>(uint4{w[0], w[1], w[2], w[3]});
  }
};

// The pack that starts `before` elements into a line, which has `left` from there on. Past its end come zeros.
template <class T>
__device__ __forceinline__ Pack<T> load_padded(const T* source, Index before, Index left) {
  constexpr int kSize = kPackSize<T>;
  const unsigned shift = misalignment(source);
  Pack<T> pack{};
  if (shift == 0 ? left >= kSize : before > 0 && left >= 2 * kSize) {
    StraddlingPack<T> straddling;
    straddling.load(source, shift);
    pack = straddling.shifted(shift);
  } else {
#pragma unroll
    for (int e = 0; e < kSize; e++) pack.elements[e] = e < left ? source[e] : T{};
  }
  return pack;
}

// The elements of a contiguous vector that packs may cover without a read outside it.
template <class T>
constexpr Range packable(Index size, bool straddling) {
  const Index margin = straddling ? kPackSize<T> : 0;
  return {margin, size - margin};
}

}  // namespace myblas::gpu
