// Spreads a product with few tiles and many terms over the GPU: partial products in workspace, then their sum.
#pragma once

#include "kernels/gpu/launch.cuh"
#include "kernels/gpu/level3/tile_output.cuh"
#include "runtime/gpu/workspace.hpp"

namespace myblas::gpu {

inline constexpr int kSummingThreads = 128;

// Adds up the slices' partial products, which lie one batch after another, and finishes C with them.
template <class T, class In, class Out>
__global__ void __launch_bounds__(kSummingThreads)
    sum_slices_kernel(const __grid_constant__ Product<T, In, Out> batch, const T* partials, int slices) {
  await_earlier_kernels();
  const Index rows = batch.c.rows();
  const Index entries = rows * batch.c.cols();
  const Index all_entries = entries * batch.batch.count;
  const Index index = Index{blockIdx.x} * kSummingThreads + threadIdx.x;
  if (index >= all_entries) return;
  const Index i = index % rows;
  const Index j = index % entries / rows;
  const TileOutput<T, Index, Out> output(batch.member(index / entries), {i, i + 1}, {j, j + 1});
  if (!output.holds(0, 0)) return;
  Doubled<T> total(0);
#pragma unroll 8
  for (int slice = 0; slice < slices; slice++)
    total += with_precision<Doubled<T>>(partials[slice * all_entries + index]);
  output.store(0, 0, effective_alpha(batch) == T(0) ? Doubled<T>(0) : total, output.previous(0, 0));
}

// multiply(partial) leaves slice z of the terms in the z-th copy of its C, as if the batch were that much longer.
// False, with nothing done, where there is no workspace for the partial products.
template <class T, class In, class Out, class Multiply>
bool multiply_in_slices(const Queue& queue, const Product<T, In, Out>& problem, int slices, Multiply multiply) {
  const Index rows = problem.c.rows();
  const Index entries = rows * problem.c.cols();
  const Index all_entries = entries * problem.batch.count;
  const Workspace workspace(queue, sizeof(T) * all_entries * slices);
  auto* partials = static_cast<T*>(workspace.data());
  if (!partials) return false;
  const Matrix<T> first_partial{{partials, rows, problem.c.cols(), 1, rows},
                                problem.c.structure.general() ? Structure{} : problem.c.structure.as_triangle()};
  const Batch steps{problem.batch.count, problem.batch.a, problem.batch.b, {entries}};
  multiply(Product<T, In, T>{{T(1)}, problem.a, problem.b, {T(0)}, first_partial, steps});
  launch(queue, sum_slices_kernel<T, In, Out>,
         {dim3(ceil_div<Index>(all_entries, kSummingThreads)), dim3(kSummingThreads)}, problem, partials, slices);
  return true;
}

}  // namespace myblas::gpu
