#include "kernels/loop_nest.hpp"

#include <algorithm>
#include <cstdlib>

namespace myblas {
namespace {

bool continues(const Loop& inner, const Loop& outer) {
  return std::ranges::equal(inner.strides, outer.strides, [&](Index step, Index next) {
    Index reach = 0;
    return !__builtin_mul_overflow(step, inner.extent, &reach) && reach == next;
  });
}

Loop in_steps_of(Loop loop, Index step) {
  for (Index& stride : loop.strides) stride *= step < loop.extent ? step : 0;
  return {ceil_div(loop.extent, step), loop.strides};
}

}  // namespace

Index LoopNest::size() const {
  Index size = 1;
  for (int d = 0; d < depth; ++d) size *= loops[d].extent;
  return size;
}

Offsets LoopNest::offsets_at(Index position) const {
  Offsets offsets = start;
  for (int d = 0; d < depth && position > 0; position /= loops[d++].extent) {
    for (std::size_t k = 0; k < offsets.size(); ++k) offsets[k] += position % loops[d].extent * loops[d].strides[k];
  }
  return offsets;
}

LoopNest LoopNest::merged() const {
  LoopNest result{.start = start};
  for (int d = 0; d < depth; ++d) {
    if (loops[d].extent == 1) continue;
    if (result.depth > 0 && continues(result.loops[result.depth - 1], loops[d])) {
      result.loops[result.depth - 1].extent *= loops[d].extent;
    } else {
      result.loops[result.depth++] = loops[d];
    }
  }
  result.depth = std::max(result.depth, 1);
  return result;
}

LoopNest LoopNest::simplified() const {
  LoopNest result = *this;
  const std::span used(result.loops.data(), static_cast<std::size_t>(std::min(depth, kMaxLoops)));
  for (Loop& loop : used) {
    if (loop.strides[kOperandC] >= 0) continue;
    for (std::size_t k = 0; k < start.size(); ++k) {
      result.start[k] += (loop.extent - 1) * loop.strides[k];
      loop.strides[k] = -loop.strides[k];
    }
  }
  std::ranges::partial_sort(used, used.end(), {}, [](const Loop& loop) { return loop.strides[kOperandC]; });
  return result.merged();
}

LoopNest LoopNest::part(int loop, Range steps) const {
  LoopNest result = *this;
  result.loops[loop].extent = steps.size();
  for (std::size_t k = 0; k < start.size(); ++k) result.start[k] += steps.begin * loops[loop].strides[k];
  return result;
}

LoopNest LoopNest::in_blocks(int other, Index length, Index width) const {
  LoopNest result = *this;
  result.depth = std::max(depth, 2);
  result.loops[other] = loops[1];
  result.loops[0] = in_steps_of(loops[0], length);
  result.loops[1] = in_steps_of(loops[other], width);
  return result;
}

int LoopNest::fastest_loop_of(int operand) const {
  int fastest = 0;
  for (int d = 1; d < depth; ++d) {
    const Index step = std::abs(loops[d].strides[operand]);
    if (step != 0 && step < std::abs(loops[fastest].strides[operand])) fastest = d;
  }
  return fastest;
}

int LoopNest::crossing_loop() const {
  const int of_a = fastest_loop_of(kOperandA);
  return of_a != 0 ? of_a : fastest_loop_of(kOperandB);
}

LoopNest loops_over(const TensorShape& shape, const PerDimension& a, const PerDimension& b, const PerDimension& c) {
  LoopNest nest;
  for (int d = 0; d < shape.rank; ++d) {
    if (shape.extents[d] > 1) nest.loops[nest.depth++] = {shape.extents[d], {a[d], b[d], c[d]}};
  }
  return nest;
}

WordLoops word_loops(const TensorCopy& problem) {
  constexpr std::uintptr_t kLargestWord = 16;
  const auto element_bytes = static_cast<Index>(problem.element_bytes);
  LoopNest nest = loops_over(problem.shape, problem.source.strides, {}, problem.destination.strides);
  for (Loop& loop : nest.loops) {
    for (Index& stride : loop.strides) stride *= element_bytes;
  }
  nest.loops[nest.depth++] = {element_bytes, {1, 0, 1}};
  nest = nest.simplified();
  if (nest.loops[0].strides != Offsets{1, 0, 1}) return {nest, 1};

  std::uintptr_t multiples = kLargestWord | nest.loops[0].extent |
                             reinterpret_cast<std::uintptr_t>(problem.source.data) |
                             reinterpret_cast<std::uintptr_t>(problem.destination.data);
  const auto for_each_offset = [&](const auto& use) {
    std::ranges::for_each(nest.start, use);
    for (int d = 1; d < nest.depth; ++d) std::ranges::for_each(nest.loops[d].strides, use);
  };
  for_each_offset([&](Index bytes) { multiples |= bytes; });
  const auto word_bytes = static_cast<Index>(multiples & -multiples);
  for_each_offset([&](Index& bytes) { bytes /= word_bytes; });
  nest.loops[0].extent /= word_bytes;
  return {nest.merged(), static_cast<std::size_t>(word_bytes)};
}

}  // namespace myblas
