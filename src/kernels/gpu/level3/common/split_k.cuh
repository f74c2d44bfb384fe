// Spreads a product with few tiles and many terms over the GPU: partial products in workspace, then their sum.
#pragma once

#include "kernels/gpu/launch.cuh"
#include "kernels/gpu/level3/common/epilogue.cuh"
#include "kernels/gpu/level3/common/tile_scheduler.hpp"
#include "runtime/gpu/workspace.hpp"

namespace myblas::gpu {

inline constexpr int kConsumerThreads = 128;
// More would spend their time starting blocks and finding their entries.
inline constexpr int kSummingThreadsAMultiprocessor = 1024;

// Adds up the slices' partial products, which lie one batch after another, and finishes C with them. A thread takes
// `width` entries of a row.
template <class T, class In, class Out>
__global__ void __launch_bounds__(kConsumerThreads)
    reduce_splits_kernel(const __grid_constant__ Product<T, In, Out> batch, const T* partials, int splits,
                         unsigned width) {
  // C has too few tiles to fill the GPU, so 32 bits hold these, and are much faster to divide.
  const unsigned rows = batch.c.rows();
  const unsigned cols = batch.c.cols();
  const unsigned index = blockIdx.x * kConsumerThreads + threadIdx.x;
  const unsigned i = index % rows;
  const unsigned batch_index = index / rows / ceil_div(cols, width);
  const Range own = tile_span(index / rows % ceil_div(cols, width), width, cols);
  pdl_wait();
  if (batch_index >= batch.batch.count) return;
  const TileEpilogue<T, Index, Out> output(batch.member(batch_index), {i, i + 1}, own);
  const Index all_entries = rows * cols * batch.batch.count;
  const T* first = partials + (batch_index * cols + own.begin) * rows + i;
#pragma unroll 1
  for (int j = max(output.held_columns().x, 0); j < output.held_columns().y; j++) {
    const T previous = output.previous(0, j);
    Doubled<T> total(0);
#pragma unroll 8
    for (int split = 0; split < splits; split++)
      total += with_precision<Doubled<T>>(first[split * all_entries + j * rows]);
    output.store(0, j, effective_alpha(batch) == T(0) ? Doubled<T>(0) : total, previous);
  }
}

// multiply(partial) leaves slice z of the terms in the z-th copy of its C, as if the batch were that much longer.
// False, with nothing done, where there is no workspace for the partial products.
template <class T, class In, class Out, class Multiply>
bool multiply_with_split_k(const Queue& queue, const Product<T, In, Out>& problem, int splits, Multiply multiply) {
  const Index rows = problem.c.rows();
  const Index entries = rows * problem.c.cols();
  const Index all_entries = entries * problem.batch.count;
  const Workspace workspace(queue, sizeof(T) * all_entries * splits);
  auto* partials = static_cast<T*>(workspace.data());
  if (!partials) return false;
  const Matrix<T> first_partial{{partials, rows, problem.c.cols(), 1, rows},
                                problem.c.structure.general() ? Structure{} : problem.c.structure.as_triangle()};
  const Batch k_tiles{problem.batch.count, problem.batch.a, problem.batch.b, {entries}};
  multiply(Product<T, In, T>{{T(1)}, problem.a, problem.b, {T(0)}, first_partial, k_tiles});
  const Index width = ceil_div<Index>(all_entries, kSummingThreadsAMultiprocessor * queue.device.sms);
  const Index threads = rows * ceil_div(problem.c.cols(), width) * problem.batch.count;
  launch(queue, reduce_splits_kernel<T, In, Out>,
         {dim3(ceil_div<Index>(threads, kConsumerThreads)), dim3(kConsumerThreads)}, problem, partials, splits, width);
  return true;
}

}  // namespace myblas::gpu
