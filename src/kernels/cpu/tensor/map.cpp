// The CPU's one map over tensors. It works on blocks of two loops; the compiler vectorizes a block's rows.
#include <algorithm>

#include "kernels/cpu/level1/tuning.hpp"
#include "kernels/loop_nest.hpp"
#include "kernels/tensor.hpp"
#include "runtime/threads.hpp"

namespace myblas::cpu {
namespace {

// Blocks of the innermost loop and one other, numbered by their own loops: those two first.
struct Blocking {
  Loop along;
  Loop across;
  Index length;
  Index width;
  bool crossed;
  LoopNest blocks;
};

Blocking blocking_of(const LoopNest& nest, Index turned_side) {
  const int crossing = nest.crossing_loop();
  const int other = std::max(crossing, 1);
  const Index length = std::min(nest.loops[0].extent, crossing != 0 ? turned_side : kChunk);
  const Index width = crossing != 0 ? turned_side : kChunk / length;
  return {nest.loops[0], nest.loops[other], length, width, crossing != 0, nest.in_blocks(other, length, width)};
}

template <class Function, class T>
[[gnu::always_inline]] inline void map_steps(const Function& function, const T* a, const T* b, T* c, Index count,
                                             Offsets strides) {
  for (Index i = 0; i < count; ++i) {
    c[i * strides[kOperandC]] = function(a[i * strides[kOperandA]], b[i * strides[kOperandB]]);
  }
}

// The common strides get loops of their own, as constants.
template <class Function, class T>
void map_row(const Function& function, const T* a, const T* b, T* c, Index count, const Offsets& strides) {
  if (strides == Offsets{1, 1, 1}) return map_steps(function, a, b, c, count, {1, 1, 1});
  if (strides == Offsets{1, 0, 1}) return map_steps(function, a, b, c, count, {1, 0, 1});
  if (strides == Offsets{0, 1, 1}) return map_steps(function, a, b, c, count, {0, 1, 1});
  map_steps(function, a, b, c, count, strides);
}

// An input's part of a block.
template <class T>
struct InputBlock {
  const T* data;
  Index along;
  Index across;
};

// Copies a transposed block, reading along its own rows: read across them, a power-of-two stride would put all its
// cache lines in one set.
template <class T>
InputBlock<T> turned_if_transposed(InputBlock<T> input, Index length, Index width, T* copy) {
  if (input.across == 0 || std::abs(input.across) >= std::abs(input.along)) return input;
  for (Index i = 0; i < length; ++i) {
    for (Index row = 0; row < width; ++row)
      copy[row * kTurnedSide<T> + i] = input.data[i * input.along + row * input.across];
  }
  return {copy, 1, kTurnedSide<T>};
}

template <class Function>
void map_block(const LoopedMap<Function>& map, const Blocking& blocking, Index block) {
  using T = typename Function::Element;
  const Index blocks_along = blocking.blocks.loops[0].extent;
  const Index length = std::min(blocking.length, blocking.along.extent - block % blocks_along * blocking.length);
  const Index first_row = block / blocks_along % blocking.blocks.loops[1].extent * blocking.width;
  const Index width = std::min(blocking.width, blocking.across.extent - first_row);
  const Offsets at = blocking.blocks.offsets_at(block);
  T copies[2][kTurnedSide<T> * kTurnedSide<T>];
  const auto block_of = [&](const T* data, int operand) {
    const InputBlock<T> input{data + at[operand], blocking.along.strides[operand], blocking.across.strides[operand]};
    return blocking.crossed ? turned_if_transposed(input, length, width, copies[operand]) : input;
  };
  const InputBlock<T> a = block_of(map.a, kOperandA);
  const InputBlock<T> b = block_of(map.b, kOperandB);
  const Function function = map.function;
  for (Index row = 0; row < width; ++row) {
    map_row(function, a.data + row * a.across, b.data + row * b.across,
            map.c + at[kOperandC] + row * blocking.across.strides[kOperandC], length,
            {a.along, b.along, blocking.along.strides[kOperandC]});
  }
}

template <class Function>
void run_loops(LoopedMap<Function> map) {
  using T = typename Function::Element;
  const T zero{};  // Stands for an input that is not read, whose strides are 0.
  if (!map.function.reads_a()) map.a = &zero;
  if (!map.function.reads_b()) map.b = &zero;
  const Blocking blocking = blocking_of(map.nest, kTurnedSide<T>);
  const Index blocks = blocking.blocks.size();
  const int threads = threads_for(streaming_nanoseconds<T>(2 * map.nest.size(), map.nest.crossing_loop() == 0));
  parallel_for(threads, threads, [&](Index part) {
    const Range mine = share_of(blocks, part, threads);
    for (Index block = mine.begin; block < mine.end; ++block) map_block(map, blocking, block);
  });
}

}  // namespace

template <class Function>
void run(const Queue& /*queue*/, const TensorMap<Function>& problem) {
  TensorMap<Function> fetched = problem;
  fetched.function.fetch();
  run_loops(looped(fetched));
}

void run(const Queue& /*queue*/, const TensorCopy& problem) {
  copy_by_words(problem, [](const auto& map) { run_loops(map); });
}

template void run(const Queue&, const TensorMap<Add<float>>&);
template void run(const Queue&, const TensorMap<Add<Half>>&);
template void run(const Queue&, const TensorMap<Add<BFloat16>>&);
template void run(const Queue&, const TensorMap<Add<std::int32_t>>&);
template void run(const Queue&, const TensorMap<Maximum<float>>&);
template void run(const Queue&, const TensorMap<Maximum<Half>>&);
template void run(const Queue&, const TensorMap<Maximum<BFloat16>>&);
template void run(const Queue&, const TensorMap<Maximum<std::int32_t>>&);
template void run(const Queue&, const TensorMap<Multiply<float>>&);
template void run(const Queue&, const TensorMap<Multiply<double>>&);
template void run(const Queue&, const TensorMap<Multiply<ComplexFloat>>&);
template void run(const Queue&, const TensorMap<Multiply<ComplexDouble>>&);
template void run(const Queue&, const TensorMap<WeightedSum<float>>&);
template void run(const Queue&, const TensorMap<WeightedSum<double>>&);
template void run(const Queue&, const TensorMap<WeightedSum<ComplexFloat>>&);
template void run(const Queue&, const TensorMap<WeightedSum<ComplexDouble>>&);

}  // namespace myblas::cpu
