// Spreads a product with few tiles and many terms over the GPU: partial products in workspace, then their sum.
#pragma once

#include "kernels/gpu/launch.cuh"
#include "kernels/gpu/level3/tile_grid.hpp"
#include "kernels/gpu/level3/tile_output.cuh"
#include "runtime/gpu/workspace.hpp"

namespace myblas::gpu {

inline constexpr int kSummingThreads = 128;
// More would spend their time starting blocks and finding their entries.
inline constexpr int kSummingThreadsAMultiprocessor = 1024;

// Adds up the slices' partial products, which lie one batch after another, and finishes C with them. A thread takes
// `width` entries of a row.
template <class T, class In, class Out>
__global__ void __launch_bounds__(kSummingThreads) sum_slices_kernel(const __grid_constant__ Product<T, In, Out> batch,
                                                                     const T* partials, int slices, unsigned width) {
  // C has too few tiles to fill the GPU, so 32 bits hold these, and are much faster to divide.
  const unsigned rows = batch.c.rows();
  const unsigned cols = batch.c.cols();
  const unsigned index = blockIdx.x * kSummingThreads + threadIdx.x;
  const unsigned i = index % rows;
  const unsigned member = index / rows / ceil_div(cols, width);
  const Range own = tile_span(index / rows % ceil_div(cols, width), width, cols);
  await_earlier_kernels();
  if (member >= batch.batch.count) return;
  const TileOutput<T, Index, Out> output(batch.member(member), {i, i + 1}, own);
  const Index all_entries = rows * cols * batch.batch.count;
  const T* first = partials + (member * cols + own.begin) * rows + i;
#pragma unroll 1
  for (int j = max(output.held_columns().x, 0); j < output.held_columns().y; j++) {
    const T previous = output.previous(0, j);
    Doubled<T> total(0);
#pragma unroll 8
    for (int slice = 0; slice < slices; slice++)
      total += with_precision<Doubled<T>>(first[slice * all_entries + j * rows]);
    output.store(0, j, effective_alpha(batch) == T(0) ? Doubled<T>(0) : total, previous);
  }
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
  const Index width = ceil_div<Index>(all_entries, kSummingThreadsAMultiprocessor * queue.device.sms);
  const Index threads = rows * ceil_div(problem.c.cols(), width) * problem.batch.count;
  launch(queue, sum_slices_kernel<T, In, Out>, {dim3(ceil_div<Index>(threads, kSummingThreads)), dim3(kSummingThreads)},
         problem, partials, slices, width);
  return true;
}

}  // namespace myblas::gpu
