// A float as the two parts that the TF32 tensor cores multiply, and when those will not do. docs/accuracy.md gives the
// bounds.
#pragma once

#include "kernels/gpu/launch.cuh"

namespace myblas::gpu {

// The tensor cores ignore a float's last 13 bits. Adding half of their weight rounds to nearest, and loses nothing.
inline constexpr unsigned kIgnoredBits = 0x1FFF;
inline constexpr unsigned kRounding = (kIgnoredBits + 1) / 2;

__device__ __forceinline__ float entry_with_high_part(unsigned high) { return __uint_as_float(high - kRounding); }

// Splits entries, and finds out whether their k-tile needs exact products instead. The results for its parts add up.
class Splitter {
 public:
  __device__ __forceinline__ void split(const float (&x)[4], uint4& high, uint4& low) {
    const auto split_one = [&](float entry, unsigned& high_part, unsigned& low_part) {
      high_part = __float_as_uint(entry) + kRounding;
      const float rest = entry - __uint_as_float(high_part & ~kIgnoredBits);
      low_part = __float_as_uint(rest);
      least_ = fminf(least_, fabsf(entry));
      return rest;
    };
    lows_ = fmaf(split_one(x[0], high.x, low.x), split_one(x[1], high.y, low.y), lows_);
    lows_ = fmaf(split_one(x[2], high.z, low.z), split_one(x[3], high.w, low.w), lows_);
  }

  // By a whole warp, each lane of which has split these: how many are not zero, or that some are unfit.
  template <int kQuads>
  __device__ __forceinline__ unsigned result(const float (&quads)[kQuads][4]) const {
    if (__all_sync(kWholeWarp, least_ == kMinFit && isfinite(lows_))) return 4 * kQuads * kWarpSize;
    const auto zero_last = [](float x) { return 2 * __float_as_uint(x) - 1; };  // Orders magnitudes.
    unsigned smallest = ~0U;
    float nonzero = 0;
#pragma unroll
    for (int e = 0; e < 4 * kQuads; e++) {
      smallest = min(smallest, zero_last(quads[e / 4][e % 4]));
      nonzero += __saturatef(fabsf(quads[e / 4][e % 4]) * (1 / kMinFit));
    }
    const bool fit = smallest >= zero_last(kMinFit) && isfinite(lows_);
    return __reduce_add_sync(kWholeWarp, fit ? static_cast<unsigned>(nonzero) : kUnfit);
  }

  // With so few entries that each row may have one, users expect the products to be correctly rounded.
  static __device__ bool demands_exactness(unsigned result, unsigned rows) {
    return result >= kUnfit || result - 1 < rows;
  }

 private:
  static constexpr float kMinFit = 0x1p-102F;  // The low part of a smaller entry may be subnormal.
  static constexpr unsigned kUnfit = 1 << 16;

  float least_ = kMinFit;
  float lows_ = 0;  // Not finite after an Inf, a NaN or an entry that rounds to Inf, and maybe after entries over 2^72.
};

}  // namespace myblas::gpu
