// The direct kernel for any Product: its structure and strides are run-time values.
#pragma once

#include "kernels/gpu/level3/direct/launch_tiles.cuh"
#include "kernels/gpu/level3/direct/stream_kernel.cuh"
#include "kernels/gpu/level3/slices.cuh"

namespace myblas::gpu::direct {

// With kPlain, no operand has structure or an array of pointers. Knowing so halves the instructions before the first
// load, which is much of a small tile's time.
template <class T, Tile kTile, bool kPlain>
__global__ void __launch_bounds__(shape_of<T>(kTile).threads(), shape_of<T>(kTile).resident_blocks)
    product_kernel(const __grid_constant__ Product<T> given, const __grid_constant__ TileDeal deal) {
  Product<T> problem = given;
  if constexpr (kPlain) {
    problem.a.structure = problem.b.structure = problem.c.structure = {};
    problem.batch.a.pointers = problem.batch.b.pointers = problem.batch.c.pointers = nullptr;
  }
  if constexpr (is_split(kTile)) problem.a.structure = problem.b.structure = {};
  if constexpr (kTensorCores || kTile < Tile::kLarge) compute_dealt_tiles<T, kTile, Index>(problem, deal);
}

template <class T, int kKind = 0>
void launch_product(const Queue& queue, const Product<T>& problem, const DirectPlan& plan, bool in_place) {
  constexpr Tile kTile{kKind};
  if constexpr (kKind + 1 < kTileKinds<T>) {
    if (plan.tile != kTile) return launch_product<T, kKind + 1>(queue, problem, plan, in_place);
  }
  if (streams(problem, plan)) return launch_stream<kTile>(queue, problem, plan);
  const bool plain = problem.a.structure.general() && problem.b.structure.general() && problem.c.structure.general() &&
                     !problem.batch.a.pointers && !problem.batch.b.pointers && !problem.batch.c.pointers;
  // A complex tile has four times the arithmetic to spread its start over, so it does without the second kernel.
  launch_tiles<kTile>(queue, plain ? product_kernel<T, kTile, !kIsComplex<T>> : product_kernel<T, kTile, false>,
                      problem, problem, plan, in_place);
}

template <class T>
void multiply(const Queue& queue, const Product<T>& given, const DirectPlan& plan, bool in_place) {
  const Product<T> problem = plan.transposed ? given.transposed() : given;
  const auto multiply_slices = [&](const Product<T>& partial) { launch_product(queue, partial, plan, false); };
  if (plan.slices > 1 && multiply_in_slices(queue, problem, plan.slices, multiply_slices)) return;
  DirectPlan unsliced = plan;
  unsliced.slices = 1;
  launch_product(queue, problem, unsliced, in_place);
}

}  // namespace myblas::gpu::direct
