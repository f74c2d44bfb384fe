// The loops over a tensor problem, simplified for either backend.
#pragma once

#include <array>

#include "core/tensor_problems.hpp"

namespace myblas {

// One number for each operand.
using Offsets = std::array<Index, 3>;
inline constexpr int kOperandA = 0;
inline constexpr int kOperandB = 1;
inline constexpr int kOperandC = 2;

struct Loop {
  Index extent = 1;
  Offsets strides{};
};

// The innermost loop comes first.
struct LoopNest {
  static constexpr int kMaxLoops = kMaxDimensions + 1;  // A copy has one more, over the bytes of an element.

  int depth = 0;
  std::array<Loop, kMaxLoops> loops{};
  Offsets start{};

  Index size() const;
  Offsets offsets_at(Index position) const;

  // Without loops of one step, with those merged that continue each other, and at least one loop deep.
  LoopNest merged() const;
  // Merged, with the output walked forwards and in the order of its strides.
  LoopNest simplified() const;
  // With the steps of one loop restricted to a range.
  LoopNest part(int loop, Range steps) const;
  // The loops over blocks of `length` steps of the innermost loop and `width` steps of another, which comes second.
  LoopNest in_blocks(int other, Index length, Index width) const;
  // The loop in which an input has its shortest steps, or 0 if they are short in the innermost.
  int fastest_loop_of(int operand) const;
  // The loop in which an input is transposed against the output, or 0 if none is.
  int crossing_loop() const;
};

LoopNest loops_over(const TensorShape& shape, const PerDimension& a, const PerDimension& b, const PerDimension& c);

// What a backend's map runs: a function, and the operands with their loops.
template <class Function>
struct LoopedMap {
  using Element = typename Function::Element;

  Function function;
  LoopNest nest;
  const Element* a;
  const Element* b;
  Element* c;
};

template <class Function>
LoopedMap<Function> looped(const TensorMap<Function>& problem) {
  const PerDimension unused{};
  const LoopNest nest = loops_over(problem.shape, problem.function.reads_a() ? problem.a.strides : unused,
                                   problem.function.reads_b() ? problem.b.strides : unused, problem.c.strides);
  return {problem.function, nest.simplified(), problem.a.data, problem.b.data, problem.c.data};
}

template <std::size_t kBytes>
struct [[gnu::may_alias]] alignas(kBytes) Word {
  std::array<
      std::conditional_t<kBytes == 1, std::uint8_t, std::conditional_t<kBytes == 2, std::uint16_t, std::uint32_t>>,
      (kBytes + 3) / 4>
      parts;
};

// A copy's loops over the largest words, of up to 16 bytes, that its addresses and strides allow.
struct WordLoops {
  LoopNest nest;
  std::size_t word_bytes;
};

WordLoops word_loops(const TensorCopy& problem);

// Calls run(LoopedMap<Identity<Word<bytes>>>).
template <class Run>
void copy_by_words(const TensorCopy& problem, const Run& run) {
  const WordLoops loops = word_loops(problem);
  const auto run_if_size_fits = [&]<class W>(W) {
    if (sizeof(W) != loops.word_bytes) return;
    run(LoopedMap<Identity<W>>{{},
                               loops.nest,
                               reinterpret_cast<const W*>(problem.source.data),
                               nullptr,
                               reinterpret_cast<W*>(problem.destination.data)});
  };
  run_if_size_fits(Word<1>{});
  run_if_size_fits(Word<2>{});
  run_if_size_fits(Word<4>{});
  run_if_size_fits(Word<8>{});
  run_if_size_fits(Word<16>{});
}

}  // namespace myblas
