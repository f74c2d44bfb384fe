// The GPU's map over tensors: chooses between rows and tiles.
#include "kernels/gpu/tensor/rows.cuh"
#include "kernels/gpu/tensor/tiles.cuh"
#include "kernels/tensor.hpp"
#include "runtime/log.hpp"

namespace myblas::gpu {
namespace {

// The loop that tiles span besides the innermost, or 0 to go by rows.
template <class T>
int second_loop_of_tiles(const LoopNest& nest) {
  const Loop& inner = nest.loops[0];
  if (const int crossing = nest.crossing_loop(); crossing != 0) {
    return inner.extent >= kMinTileLength && nest.loops[crossing].extent >= kMinTileWidth ? crossing : 0;
  }
  // Where gaps between the output's rows spoil the alignment of its packs, a tile's single elements are faster.
  const Index pitch = nest.loops[1].strides[kOperandC];
  const bool ragged = pitch != inner.extent && (pitch % kPackSize<T> != 0 || inner.extent % kPackSize<T> != 0);
  return ragged && inner.extent >= kTileSide<T> && nest.loops[1].extent >= kTileSide<T> ? 1 : 0;
}

template <class Function>
void run_loops(const Queue& queue, const LoopedMap<Function>& map) {
  for_each_launch(map.nest, [&](const LoopNest& nest) {
    const int second = second_loop_of_tiles<typename Function::Element>(nest);
    if (log::enabled()) log::path(second != 0 ? "tiles" : "rows");
    if (second != 0) return launch_tiles(queue, map, nest, second);
    launch_rows(queue, map, nest);
  });
}

}  // namespace

template <class Function>
void run(const Queue& queue, const TensorMap<Function>& problem) {
  run_loops(queue, looped(problem));
}

void run(const Queue& queue, const TensorCopy& problem) {
  copy_by_words(problem, [&](const auto& map) { run_loops(queue, map); });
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

}  // namespace myblas::gpu
