// The two 16-bit floating-point formats. They only store: arithmetic is done in float.
#pragma once

#include <bit>
#include <cstdint>
#include <type_traits>

#include "core/config.hpp"

#ifdef __CUDACC__
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#endif

namespace myblas {

// IEEE binary16. Conversion from float rounds to nearest, ties to even.
struct Half {
  std::uint16_t bits;

  Half() = default;
  MYBLAS_HD explicit Half(float value) : bits(rounded(value)) {}

  MYBLAS_HD explicit operator float() const {
#ifdef __CUDA_ARCH__
    return __half2float(__ushort_as_half(bits));
#else
    const std::uint32_t magnitude = bits & 0x7FFFU;
    const std::uint32_t subnormal = std::bit_cast<std::uint32_t>(static_cast<float>(bits & 0x3FF) * 0x1p-24F);
    const std::uint32_t normal = (magnitude << kDroppedBits) + (magnitude >= kInfinity ? 2 * kRebias : kRebias);
    return std::bit_cast<float>((bits & 0x8000U) << 16 | chosen(magnitude < kMinNormal, subnormal, normal));
#endif
  }

 private:
  static constexpr int kDroppedBits = 13;
  static constexpr std::uint32_t kRebias = (127 - 15) << 23;
  static constexpr std::uint32_t kMinNormal = 0x0400;
  static constexpr std::uint32_t kInfinity = 0x7C00;
  static constexpr std::uint32_t kNan = 0x7E00;

  // Without a branch, so that loops over halves are vectorized.
  static MYBLAS_HD std::uint32_t chosen(bool first, std::uint32_t one, std::uint32_t other) {
    return other ^ ((one ^ other) & -std::uint32_t{first});
  }

  static MYBLAS_HD std::uint16_t rounded(float value) {
#ifdef __CUDA_ARCH__
    return __half_as_ushort(__float2half_rn(value));
#else
    const std::uint32_t word = std::bit_cast<std::uint32_t>(value);
    const std::uint32_t magnitude = word & 0x7FFFFFFFU;
    const std::uint32_t odd = magnitude >> kDroppedBits & 1;
    const std::uint32_t normal = (magnitude - kRebias + 0xFFF + odd) >> kDroppedBits;
    // Floats from 0.5 up are spaced as subnormal halves are, so the addition does the rounding.
    const std::uint32_t subnormal = std::bit_cast<std::uint32_t>(std::bit_cast<float>(magnitude) + 0.5F);
    const std::uint32_t finite = chosen(magnitude < std::bit_cast<std::uint32_t>(0x1p-14F), subnormal, normal);
    const std::uint32_t other = chosen(magnitude > 0x7F800000U, kNan, kInfinity);
    const bool in_range = magnitude < std::bit_cast<std::uint32_t>(0x1p16F);
    return static_cast<std::uint16_t>((word >> 16 & 0x8000U) | chosen(in_range, finite, other));
#endif
  }
};

// The upper half of a float. Conversion from float rounds to nearest, ties to even.
struct BFloat16 {
  std::uint16_t bits;

  BFloat16() = default;
  MYBLAS_HD explicit BFloat16(float value) : bits(rounded(value)) {}

  MYBLAS_HD explicit operator float() const {
#ifdef __CUDA_ARCH__
    return __bfloat162float(__ushort_as_bfloat16(bits));
#else
    return std::bit_cast<float>(std::uint32_t{bits} << 16);
#endif
  }

 private:
  static MYBLAS_HD std::uint16_t rounded(float value) {
#ifdef __CUDA_ARCH__
    return __bfloat16_as_ushort(__float2bfloat16_rn(value));
#else
    const std::uint32_t word = std::bit_cast<std::uint32_t>(value);
    const bool nan = (word & 0x7FFFFFFFU) > 0x7F800000U;
    return static_cast<std::uint16_t>((nan ? word | 0x400000U : word + 0x7FFF + (word >> 16 & 1)) >> 16);
#endif
  }
};

template <class T>
inline constexpr bool kIsHalf =
    std::is_same_v<std::remove_const_t<T>, Half> || std::is_same_v<std::remove_const_t<T>, BFloat16>;

// The type in which values stored as T are computed with.
template <class T>
using Computed = std::conditional_t<kIsHalf<T>, float, std::remove_const_t<T>>;

}  // namespace myblas
