// What the instructions' wrappers share: shared-memory addresses and the 16-bit formats.
#pragma once

#include <cstdint>
#include <type_traits>

#include "core/half.hpp"

namespace myblas::gpu::ptx {

__device__ __forceinline__ std::uint32_t shared_address(const void* pointer) {
  return static_cast<std::uint32_t>(__cvta_generic_to_shared(pointer));
}

struct F16 {
  static constexpr char kTypes[] = "f16.f16";
};
struct Bf16 {
  static constexpr char kTypes[] = "bf16.bf16";
};

template <class In>
using FormatOf = std::conditional_t<std::is_same_v<In, Half>, F16, Bf16>;

// Two numbers rounded to BF16, the first in the low half. What would be infinite becomes the largest finite number.
__device__ __forceinline__ std::uint32_t finite_bf16_pair(float first, float second) {
  std::uint32_t pair;
  asm("cvt.rn.satfinite.bf16x2.f32 %0, %1, %2;" : "=r"(pair) : "f"(second), "f"(first));
  return pair;
}

}  // namespace myblas::gpu::ptx
