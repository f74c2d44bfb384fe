// Products too small to fill a tile, which come in large batches: each thread sums a few entries from global memory.
#pragma once

#include "kernels/gpu/launch.cuh"
#include "kernels/gpu/level3/direct/direct.hpp"
#include "kernels/gpu/level3/engine/layout.hpp"
#include "kernels/gpu/level3/tile_output.cuh"

namespace myblas::gpu::direct {

inline constexpr int kTinyThreads = 256;
inline constexpr int kTinyCols = 4;

// A thread takes kRows rows, evenly spaced, by kTinyCols columns. A and B are general, and a block takes whole members.
template <class T, int kRows>
__global__ void __launch_bounds__(kTinyThreads) tiny_kernel(const __grid_constant__ Product<T> batch) {
  await_earlier_kernels();
  const unsigned rows = batch.c.rows();
  const unsigned cols = batch.c.cols();
  const unsigned spacing = ceil_div<unsigned>(rows, kRows);
  const unsigned threads_a_member = spacing * ceil_div<unsigned>(cols, kTinyCols);
  const unsigned members_a_block = kTinyThreads / threads_a_member;
  const unsigned within = threadIdx.x % threads_a_member;
  const Index member = Index{blockIdx.x} * members_a_block + threadIdx.x / threads_a_member;
  if (threadIdx.x >= members_a_block * threads_a_member || member >= batch.batch.count) return;

  const Product<T> problem = batch.member(member);
  const auto for_each = [&](auto visit) {
#pragma unroll
    for (int e = 0; e < kRows * kTinyCols; e++) {
      visit(e, within % spacing + e % kRows * spacing, within / spacing * kTinyCols + e / kRows);
    }
  };
  const int depth = effective_alpha(problem) == T(0) ? 0 : problem.depth();
  T sums[kRows * kTinyCols] = {};
#pragma unroll 4
  for (int k = 0; k < depth; k++) {
    for_each([&](int e, unsigned i, unsigned j) {
      sums[e] = multiply_add(problem.a.view(min(i, rows - 1), k), problem.b.view(k, min(j, cols - 1)), sums[e]);
    });
  }
  const TileOutput<T> output(problem, {0, rows}, {0, cols});
  T previous[kRows * kTinyCols] = {};
  for_each([&](int e, int i, int j) { previous[e] = output.holds(i, j) ? output.previous(i, j) : T(0); });
  for_each([&](int e, int i, int j) { output.store(i, j, sums[e], previous[e], output.holds(i, j)); });
}

template <class T, int kRows>
void launch_tiny(const Queue& queue, const Product<T>& problem) {
  const Index threads_a_member =
      ceil_div<Index>(problem.c.rows(), kRows) * ceil_div<Index>(problem.c.cols(), kTinyCols);
  const dim3 blocks(ceil_div(problem.batch.count, kTinyThreads / threads_a_member));
  launch(queue, tiny_kernel<T, kRows>, {blocks, dim3(kTinyThreads)}, problem);
}

// More rows a thread mean fewer loads, but shorter runs of consecutive addresses in each.
template <class T>
void multiply_tiny(const Queue& queue, const Product<T>& problem) {
#ifdef MYBLAS_TUNING
  if (engine::tuning[4])
    return engine::tuning[4] == 1   ? launch_tiny<T, 1>(queue, problem)
           : engine::tuning[4] == 2 ? launch_tiny<T, 2>(queue, problem)
                                    : launch_tiny<T, 4>(queue, problem);
#endif
  problem.c.rows() <= 4 ? launch_tiny<T, 1>(queue, problem) : launch_tiny<T, 2>(queue, problem);
}

}  // namespace myblas::gpu::direct
