// What lets one definition serve host and device code.
#pragma once

#include <cstdint>

#ifdef __CUDACC__
#define MYBLAS_HD __host__ __device__ __forceinline__
#else
#define MYBLAS_HD inline __attribute__((always_inline))
#endif

namespace myblas {

// Sizes, strides and offsets, whatever the width of the interface's integers.
using Index = std::int64_t;

template <class I>
MYBLAS_HD constexpr I ceil_div(I value, I divisor) {
  return (value + divisor - 1) / divisor;
}

template <class I>
MYBLAS_HD constexpr I round_up(I value, I multiple) {
  return ceil_div(value, multiple) * multiple;
}

// The half-open interval [begin, end).
struct Range {
  Index begin = 0;
  Index end = 0;

  MYBLAS_HD constexpr Index size() const { return end > begin ? end - begin : 0; }
  MYBLAS_HD constexpr bool empty() const { return end <= begin; }
  MYBLAS_HD constexpr Range clipped_to(Range other) const {
    return {begin > other.begin ? begin : other.begin, end < other.end ? end : other.end};
  }
};

}  // namespace myblas
