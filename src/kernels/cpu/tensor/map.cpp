// The CPU's one map over tensors. It works on blocks of two loops, seen as matrices whose columns run along the
// innermost loop.
#include <algorithm>

#include "kernels/cpu/level1/tuning.hpp"
#include "kernels/cpu/targets.hpp"
#include "kernels/loop_nest.hpp"
#include "kernels/tensor.hpp"
#include "runtime/threads.hpp"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/cpu/tensor/map.cpp"
#include <hwy/foreach_target.h>

#include "kernels/cpu/tensor/columns-inl.hpp"
#include "kernels/cpu/tensor/transpose-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace myblas::cpu::HWY_NAMESPACE {

// With `crossed`, the block has at most kTransposedElements.
template <class Function, class T = typename Function::Element>
void map_block(const Function& function, MatrixView<const T> a, MatrixView<const T> b, MatrixView<T> c, bool crossed) {
  HWY_ALIGN T copies[2][kTransposedElements<T>];
  const auto with_contiguous_columns = [&](MatrixView<const T>& input, T* copy) HWY_ATTR {
    if (input.col_stride == 0 || input.by_columns()) return;
    transpose(input, copy, c.rows);
    input = {copy, c.rows, c.cols, 1, c.rows};
  };
  if (c.rows < kMinTensorColumn && c.cols > c.rows) {
    a = a.transposed();
    b = b.transposed();
    c = c.transposed();
  } else if (crossed && c.cols >= kMinTensorColumn) {
    with_contiguous_columns(a, copies[0]);
    with_contiguous_columns(b, copies[1]);
  }
  map_columns(function, a, b, c);
}

}  // namespace myblas::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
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

// A crossed block is square, unless one of its loops is too short for that.
Blocking blocking_of(const LoopNest& nest, Index transposed_side) {
  const int crossing = nest.crossing_loop();
  const int other = std::max(crossing, 1);
  const Index area = crossing != 0 ? transposed_side * transposed_side : kChunk;
  const Index min_width = crossing != 0 ? std::min(transposed_side, nest.loops[other].extent) : 1;
  const Index length = std::min(nest.loops[0].extent, area / min_width);
  const Index width = area / length;
  return {nest.loops[0], nest.loops[other], length, width, crossing != 0, nest.in_blocks(other, length, width)};
}

template <class Function>
void run_block(const LoopedMap<Function>& map, const Blocking& blocking, Index block) {
  const Index blocks_along = blocking.blocks.loops[0].extent;
  const Index rows = std::min(blocking.length, blocking.along.extent - block % blocks_along * blocking.length);
  const Index first_col = block / blocks_along % blocking.blocks.loops[1].extent * blocking.width;
  const Index cols = std::min(blocking.width, blocking.across.extent - first_col);
  const Offsets at = blocking.blocks.offsets_at(block);
  const auto view_of = [&]<class T>(T* data, int operand) {
    return MatrixView<T>{data + at[operand], rows, cols, blocking.along.strides[operand],
                         blocking.across.strides[operand]};
  };
  MYBLAS_FOR_THIS_CPU(map_block<Function>)
  (map.function, view_of(map.a, kOperandA), view_of(map.b, kOperandB), view_of(map.c, kOperandC), blocking.crossed);
}

template <class Function>
void run_loops(LoopedMap<Function> map) {
  using T = typename Function::Element;
  const T zero{};  // Stands for an input that is not read, whose strides are 0.
  if (!map.function.reads_a()) map.a = &zero;
  if (!map.function.reads_b()) map.b = &zero;
  const Blocking blocking = blocking_of(map.nest, kTransposedSide<T>);
  const Index blocks = blocking.blocks.size();
  const int threads = threads_for(streaming_nanoseconds<T>(2 * map.nest.size(), map.nest.crossing_loop() == 0));
  parallel_for(threads, threads, [&](Index part) {
    const Range mine = share_of(blocks, part, threads);
    for (Index block = mine.begin; block < mine.end; ++block) run_block(map, blocking, block);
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
template void run(const Queue&, const TensorMap<Add<double>>&);
template void run(const Queue&, const TensorMap<Add<Half>>&);
template void run(const Queue&, const TensorMap<Add<BFloat16>>&);
template void run(const Queue&, const TensorMap<Add<std::int32_t>>&);
template void run(const Queue&, const TensorMap<Add<std::int64_t>>&);
template void run(const Queue&, const TensorMap<Maximum<float>>&);
template void run(const Queue&, const TensorMap<Maximum<double>>&);
template void run(const Queue&, const TensorMap<Maximum<Half>>&);
template void run(const Queue&, const TensorMap<Maximum<BFloat16>>&);
template void run(const Queue&, const TensorMap<Maximum<std::int32_t>>&);
template void run(const Queue&, const TensorMap<Maximum<std::int64_t>>&);
template void run(const Queue&, const TensorMap<Multiply<float>>&);
template void run(const Queue&, const TensorMap<Multiply<double>>&);
template void run(const Queue&, const TensorMap<Multiply<ComplexFloat>>&);
template void run(const Queue&, const TensorMap<Multiply<ComplexDouble>>&);
template void run(const Queue&, const TensorMap<WeightedSum<float>>&);
template void run(const Queue&, const TensorMap<WeightedSum<double>>&);
template void run(const Queue&, const TensorMap<WeightedSum<ComplexFloat>>&);
template void run(const Queue&, const TensorMap<WeightedSum<ComplexDouble>>&);

}  // namespace myblas::cpu
#endif
