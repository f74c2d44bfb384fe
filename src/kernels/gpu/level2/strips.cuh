// The matrix-vector kernel for every storage, shape and size: a block owns a strip of outputs and gathers their terms.
// It reads a symmetric matrix twice, once as its mirror image.
#pragma once

#include <optional>

#include "core/level2_problems.hpp"
#include "kernels/gpu/level2/entries.cuh"
#include "kernels/gpu/level2/needed_workspace.hpp"
#include "kernels/gpu/level2/plan.hpp"
#include "kernels/gpu/level2/sums.cuh"

namespace myblas::gpu {

// The terms that one thread adds up.
template <class T>
struct Terms {
  Walk<const T> entries;
  const T* x;
  Index x_step;
  bool conjugate_x;
  Index count;

  // All loads are issued before the first is used.
  template <int kBatch, bool kAligned>
  __device__ __forceinline__ T sum_of_batch() {
    const int present = count < kBatch ? static_cast<int>(count) : kBatch;
    T a[kBatch];
    T b[kBatch];
#pragma unroll
    for (int k = 0; k < kBatch; ++k, x += x_step) {
      const T* const entry = entries.next();
      a[k] = k < present ? load_entry<kAligned>(entry) : T(0);
      b[k] = k < present ? load_entry<kAligned>(x) : T(0);
    }
    T sum = 0;
#pragma unroll
    for (int k = 0; k < kBatch; ++k) sum = multiply_add(a[k], conjugate_if(conjugate_x, b[k]), sum);
    count -= kBatch;
    return sum;
  }

  template <bool kAligned>
  __device__ __forceinline__ T sum() {
    constexpr int kBatch = 64 / sizeof(T);
    constexpr int kShortBatch = kBatch / 4;
    T total = 0;
    while (count > kShortBatch) total += sum_of_batch<kBatch, kAligned>();
    if (count > 0) total += sum_of_batch<kShortBatch, kAligned>();
    return total;
  }
};

// This thread's share of its output's terms, out of those that lie along a stored row, or along a stored column.
// Member m takes the terms numbered m modulo the team's size, so that neighbouring outputs read neighbouring entries.
template <class T>
__device__ __forceinline__ T share_of_output(const MatrixVectorProduct<T>& problem, Range strip, const Teams& teams) {
  const bool along_row = teams.outputs_adjacent;
  const Reading reading = along_row ? problem.a.along_rows() : problem.a.along_columns();
  const Band band = along_row ? problem.a.plain_band().transposed() : problem.a.plain_band();
  const Index output = strip.begin + teams.output();
  Range range = band.rows_of(output);
  if (gridDim.y > 1) {
    const Range all = band.rows_of(strip);
    const Index length = (ceil_div<Index>(all.size(), gridDim.y) + teams.size() - 1) & -teams.size();
    range = range.clipped_to({all.begin + blockIdx.y * length, all.begin + (blockIdx.y + 1) * length});
  }
  const Index first = range.begin + ((teams.member() - range.begin) & (teams.size() - 1));
  const Index count = output < strip.end ? (range.end - first + teams.size() - 1) >> teams.log_size : 0;
  const Columns<const T>& columns = problem.a.columns;
  Terms<T> terms{along_row ? Walk<const T>::along_row(columns, output, first, teams.size())
                           : Walk<const T>::along_column(columns, first, output, teams.size()),
                 &problem.x.at(first), problem.x.stride * teams.size(), problem.x.conjugated != reading.conjugated,
                 count};
  const bool aligned = is_aligned(columns.origin) && is_aligned(problem.x.data);
  return reading.applied_to(aligned ? terms.template sum<true>() : terms.template sum<false>());
}

// Where the blocks that share a strip leave their sums.
template <class T>
struct SplitSums {
  unsigned* arrivals = nullptr;
  T* sums = nullptr;

  // True in the last block of the strip to arrive, where `sum` becomes that of all of them.
  __device__ bool merge(T& sum, const Teams& teams, T* shared) const {
    T* const strip_sums = sums + (static_cast<Index>(blockIdx.x) * gridDim.y << teams.log_outputs);
    if (threadIdx.x < teams.outputs()) {
      strip_sums[(blockIdx.y << teams.log_outputs) + threadIdx.x] = sum;
      __threadfence();
    }
    __syncthreads();
    const bool last = threadIdx.x == 0 && atomicInc(arrivals + blockIdx.x, gridDim.y - 1) == gridDim.y - 1;
    if (last) __threadfence();
    if (!__syncthreads_or(last)) return false;
    T share = 0;
#pragma unroll 4
    for (int i = threadIdx.x; i < gridDim.y << teams.log_outputs; i += blockDim.x) share += strip_sums[i];
    sum = teams.sum(share, shared);
    return true;
  }
};

template <class T>
__global__ void __launch_bounds__(kMostStripThreads, 2)
    strips_kernel(const MatrixVectorProduct<T> problem, Range outputs, StripPlan plan, SplitSums<T> split) {
  __shared__ T shared[kMostStripThreads];
  // The longest strips of a triangle go first.
  const Index place = !problem.a.general() && problem.a.lower() ? gridDim.x - 1 - blockIdx.x : blockIdx.x;
  const Index begin = outputs.begin + (place << plan.log_outputs);
  const Range strip = Range{begin, begin + (1 << plan.log_outputs)}.clipped_to(outputs);
  const Index i = begin + threadIdx.x;
  const int log_team = plan.log_threads - plan.log_outputs;
  await_earlier_kernels();

  const T alpha = problem.alpha.get();
  const T beta = problem.beta.get();
  if (alpha == T(0)) {
    if (i < strip.end && blockIdx.y == 0) problem.rescale(i, beta);
    return;
  }
  T sum = i < strip.end && blockIdx.y == 0 ? problem.with_diagonal_term(i, T(0)) : T(0);
#pragma unroll 1
  for (int along_row = !problem.a.along_columns().used; along_row <= problem.a.along_rows().used; ++along_row) {
    const Teams teams{plan.log_outputs, log_team, along_row == 1};
    sum += teams.sum(share_of_output(problem, strip, teams), shared);
  }
  if (gridDim.y > 1 && !split.merge(sum, {plan.log_outputs, log_team, true}, shared)) return;
  if (i < strip.end) problem.store(i, sum, alpha, beta);
}

// Computes these outputs. x and y do not overlap. `may_use_workspace` is false where the caller holds it.
template <class T>
void multiply_in_strips(const Queue& queue, const MatrixVectorProduct<T>& problem, Range outputs, StripPlan plan) {
  const Index strips = ceil_div(outputs.size(), Index{1} << plan.log_outputs);
  std::optional<StreamScratch> scratch;
  std::optional<PoolMemory> pool;
  SplitSums<T> split;
  if (plan.splits > 1) {
    scratch.emplace(queue);
    split = {scratch->counters(), static_cast<T*>(scratch->rest())};
    const std::size_t bytes = (strips * plan.splits << plan.log_outputs) * sizeof(T);
    if (bytes > 48 * 1024) split.sums = static_cast<T*>(pool.emplace(queue, bytes).data());
    if (!split.sums) plan.splits = 1;
  }
  const LaunchShape shape{dim3(strips, plan.splits), dim3(1U << plan.log_threads)};
  launch(queue, strips_kernel<T>, shape, problem, outputs, plan, split);
}

}  // namespace myblas::gpu
