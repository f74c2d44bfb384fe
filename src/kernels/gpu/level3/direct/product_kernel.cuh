// The direct kernel for any Product: its structure and strides are run-time values.
#pragma once

#include <array>

#include "kernels/gpu/level3/direct/launch_tiles.cuh"
#include "runtime/gpu/workspace.hpp"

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
  if constexpr (kTensorCores || kTile != Tile::kLarge) compute_dealt_tiles<T, kTile, Index>(problem, deal);
}

template <class T, bool kPlain>
inline constexpr std::array kProductKernels{
    product_kernel<T, Tile::kSmall, kPlain>, product_kernel<T, Tile::kThin, kPlain>,
    product_kernel<T, Tile::kMedium, kPlain>, product_kernel<T, Tile::kLarge, kPlain>};

inline constexpr int kSummingThreads = 128;

// Adds up the slices' partial products, which lie one batch after another, and finishes C with them.
template <class T>
__global__ void __launch_bounds__(kSummingThreads)
    sum_slices_kernel(const __grid_constant__ Product<T> batch, const T* partials, int slices) {
  await_earlier_kernels();
  const Index rows = batch.c.rows();
  const Index entries = rows * batch.c.cols();
  const Index all_entries = entries * batch.batch.count;
  const Index index = Index{blockIdx.x} * kSummingThreads + threadIdx.x;
  if (index >= all_entries) return;
  const Index i = index % rows;
  const Index j = index % entries / rows;
  const TileOutput<T> output(batch.member(index / entries), {i, i + 1}, {j, j + 1});
  if (!output.holds(0, 0)) return;
  Doubled<T> total(0);
#pragma unroll 8
  for (int slice = 0; slice < slices; slice++)
    total += with_precision<Doubled<T>>(partials[slice * all_entries + index]);
  output.store(0, 0, effective_alpha(batch) == T(0) ? Doubled<T>(0) : total, output.previous(0, 0));
}

template <class T>
void launch_product(const Queue& queue, const Product<T>& problem, const DirectPlan& plan, bool in_place) {
  const bool plain = problem.a.structure.general() && problem.b.structure.general() && problem.c.structure.general() &&
                     !problem.batch.a.pointers && !problem.batch.b.pointers && !problem.batch.c.pointers;
  // A complex tile has four times the arithmetic to spread its start over, so it does without the second kernel.
  const auto& kernels = plain ? kProductKernels<T, !kIsComplex<T>> : kProductKernels<T, false>;
  launch_tiles(queue, kernels[static_cast<int>(plan.tile)], problem, problem, plan, in_place);
}

// False, with nothing done, where there is no workspace for the partial products.
template <class T>
bool multiply_in_slices(const Queue& queue, const Product<T>& problem, const DirectPlan& plan) {
  const Index rows = problem.c.rows();
  const Index entries = rows * problem.c.cols();
  const Index all_entries = entries * problem.batch.count;
  const Workspace workspace(queue, sizeof(T) * all_entries * plan.slices);
  auto* partials = static_cast<T*>(workspace.data());
  if (!partials) return false;
  const Matrix<T> first_partial{{partials, rows, problem.c.cols(), 1, rows},
                                problem.c.structure.general() ? Structure{} : problem.c.structure.as_triangle()};
  const Batch steps{problem.batch.count, problem.batch.a, problem.batch.b, {entries}};
  launch_product(queue, Product<T>{{T(1)}, problem.a, problem.b, {T(0)}, first_partial, steps}, plan, false);
  launch(queue, sum_slices_kernel<T>, {dim3(ceil_div<Index>(all_entries, kSummingThreads)), dim3(kSummingThreads)},
         problem, partials, plan.slices);
  return true;
}

template <class T>
void multiply(const Queue& queue, const Product<T>& given, const DirectPlan& plan, bool in_place) {
  const Product<T> problem = plan.transposed ? given.transposed() : given;
  if (plan.slices > 1 && multiply_in_slices(queue, problem, plan)) return;
  launch_product(queue, problem, {plan.tile, plan.cluster}, in_place);
}

}  // namespace myblas::gpu::direct
