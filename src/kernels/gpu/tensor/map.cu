// The GPU's map over tensors: chooses between rows and tiles.
#include "kernels/gpu/tensor/rows.cuh"
#include "kernels/gpu/tensor/tiles.cuh"
#include "kernels/tensor.hpp"
#include "runtime/log.hpp"

namespace myblas::gpu {
namespace {

template <class Function>
void run_loops(const Queue& queue, const LoopedMap<Function>& map) {
  for_each_launch(map.nest, [&](const LoopNest& nest) {
    const int crossing = nest.crossing_loop();
    const bool by_tiles =
        crossing != 0 && nest.loops[0].extent >= kLeastTileLength && nest.loops[crossing].extent >= kLeastTileWidth;
    if (log::enabled()) log::path(by_tiles ? "tiles" : "rows");
    if (by_tiles) return launch_tiles(queue, map, nest, crossing);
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

}  // namespace myblas::gpu
