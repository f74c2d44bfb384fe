// From an element's position in the loops to its address, in 32-bit arithmetic.
#pragma once

#include <bit>
#include <cstdint>
#include <cstdlib>

#include "kernels/loop_nest.hpp"

namespace myblas::gpu {

// No launch has more elements than this, or an operand that spans more.
inline constexpr Index kMaxPerLaunch = Index{1} << 30;

// Divides numbers below 2^31 by a multiplication and a shift.
struct Divisor {
  std::uint32_t value = 1;
  std::uint32_t multiplier = 0;
  std::uint32_t shift = 0;

  Divisor() = default;
  explicit Divisor(Index divisor)
      : value(static_cast<std::uint32_t>(divisor)), shift(static_cast<std::uint32_t>(std::bit_width(value - 1))) {
    multiplier = static_cast<std::uint32_t>((((std::uint64_t{1} << shift) - value) << 32) / value + 1);
  }

  MYBLAS_HD std::uint32_t quotient(std::uint32_t n) const {
    return (static_cast<std::uint32_t>(std::uint64_t{n} * multiplier >> 32) + n) >> shift;
  }
};

// One operand's own view of the loops, merged as far as its strides allow: a contiguous operand has a single row,
// whatever the others look like, and so needs no division.
template <class T>
struct Addressing {
  T* data = nullptr;
  int depth = 0;
  struct {
    Divisor extent;
    int stride;
  } loops[LoopNest::kMaxLoops] = {};

  // LoopNest::merged() for one operand, without the copies: they would be a tenth of a small call.
  Addressing(T* origin, const LoopNest& nest, int operand) : data(origin + nest.start[operand]) {
    Index extent = 1;
    Index stride = 0;
    for (int d = 0; d < nest.depth; ++d) {
      const Loop& loop = nest.loops[d];
      if (loop.extent == 1) continue;
      if (extent > 1 && stride * extent != loop.strides[operand]) {
        loops[depth++] = {Divisor(extent), static_cast<int>(stride)};
        extent = 1;
      }
      if (extent == 1) stride = loop.strides[operand];
      extent *= loop.extent;
    }
    loops[depth++] = {Divisor(extent), static_cast<int>(stride)};
  }

  // The offset at this position in the loops from `first` outwards.
  MYBLAS_HD int offset_at(std::uint32_t position, int first = 0) const {
    int offset = 0;
#ifdef __CUDA_ARCH__
#pragma unroll 1
#endif
    for (int d = first; d < depth - 1; ++d) {
      const std::uint32_t outer = loops[d].extent.quotient(position);
      offset += static_cast<int>(position - outer * loops[d].extent.value) * loops[d].stride;
      position = outer;
    }
    return offset + static_cast<int>(position) * loops[depth - 1].stride;
  }
};

// Calls visit(piece) for pieces of the loops that each fit a launch.
template <class Visit>
void for_each_launch(const LoopNest& nest, const Visit& visit) {
  Index span = 0;
  Index widest_span = 0;
  int widest = 0;
  for (int d = 0; d < nest.depth; ++d) {
    Index step = 0;
    for (const Index stride : nest.loops[d].strides) step = std::max(step, std::abs(stride));
    const Index reach = std::min((nest.loops[d].extent - 1) * step, Index{1} << 58);
    span += reach;
    if (reach > widest_span) {
      widest_span = reach;
      widest = d;
    }
  }
  if (span <= kMaxPerLaunch && nest.size() <= kMaxPerLaunch) return visit(nest);
  const Index extent = nest.loops[widest].extent;
  for_each_launch(nest.part(widest, {0, extent / 2}).merged(), visit);
  for_each_launch(nest.part(widest, {extent / 2, extent}).merged(), visit);
}

}  // namespace myblas::gpu
