// What the speed of memory does to an estimate of a product's time.
#pragma once

#include <cmath>

namespace myblas::gpu {

// Of two limits on a time, both count where they are close.
inline double softly_greater(double x, double y) { return std::sqrt(std::sqrt(x * x * x * x + y * y * y * y)); }

// Whether operands of so many bytes are likely to be in the L2 cache, or to stay there.
inline bool fits_cache(double bytes) { return bytes < 30e6; }

// The time of work that moves `bytes`, and takes `microseconds` where memory keeps up.
inline double beside_memory(double bytes, double microseconds) {
  constexpr double kCostPerByte = 0.41e-6;
  return fits_cache(bytes) ? microseconds : softly_greater(microseconds, bytes * kCostPerByte);
}

}  // namespace myblas::gpu
