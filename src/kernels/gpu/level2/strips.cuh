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
template <class T, bool kAligned>
struct Terms {
  Walk<const T> entries;
  Walk<const T> x;
  bool conjugate_x;
  Index count;

  // All loads are issued before the first is used.
  template <int kBatch>
  __device__ __forceinline__ T sum_of_batch() {
    const int present = count < kBatch ? static_cast<int>(count) : kBatch;
    T a[kBatch];
    T b[kBatch];
#pragma unroll
    for (int k = 0; k < kBatch; ++k) {
      const T* const entry = entries.next();
      const T* const element = x.next();
      a[k] = k < present ? load_entry<kAligned>(entry) : T(0);
      b[k] = k < present ? load_entry<kAligned>(element) : T(0);
    }
    T sum = 0;
#pragma unroll
    for (int k = 0; k < kBatch; ++k) sum = multiply_add(a[k], conjugate_if(conjugate_x, b[k]), sum);
    count -= kBatch;
    return sum;
  }

  __device__ __forceinline__ T sum() {
    constexpr int kBatch = 64 / sizeof(T);
    constexpr int kShortBatch = kBatch / 4;
    T total = 0;
    while (count > kShortBatch) total += sum_of_batch<kBatch>();
    if (count > 0) total += sum_of_batch<kShortBatch>();
    return total;
  }
};

// The terms of the outputs that lie along stored rows, or those that lie along stored columns.
struct Pass {
  Band terms;  // Has a column for each output.
  Reading reading;
  Teams teams;
};

// Member m of a team takes the terms numbered m modulo its size, so that neighbouring outputs read neighbouring
// entries.
template <class T, bool kAligned>
__device__ __forceinline__ T share_of_output(const MatrixVectorProduct<T>& problem, const Pass& pass, Range strip,
                                             Index split_length) {
  using Steps = Walk<const T>;
  const Teams& teams = pass.teams;
  const Index output = strip.begin + teams.output();
  Range range = pass.terms.rows_of(output);
  if (gridDim.y > 1) {
    const Index begin = pass.terms.rows_of(strip).begin + blockIdx.y * split_length;
    range = range.clipped_to({begin, begin + split_length});
  }
  const Index first = range.begin + ((teams.member() - static_cast<int>(range.begin)) & (teams.size() - 1));
  const Index count = output < strip.end ? (range.end - first + teams.size() - 1) >> teams.log_size : 0;
  const Columns<const T>& columns = problem.a.columns;
  const Steps entries = teams.outputs_adjacent ? Steps::along_row(columns, output, first, teams.size())
                                               : Steps{columns.start(output) + first, teams.size()};
  const Steps x{&problem.x.at(first), problem.x.stride * teams.size()};
  return pass.reading.applied_to(
      Terms<T, kAligned>{entries, x, problem.x.conjugated != pass.reading.conjugated, count}.sum());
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
struct Strips {
  Range outputs;
  bool last_first;  // So that the longest strips of a triangle start first.
  int pass_count = 0;
  Pass passes[2]{};
  Index split_length = 0;
  SplitSums<T> split{};
};

template <class T, bool kAligned>
__global__ void __launch_bounds__(kMostStripThreads, 2)
    strips_kernel(const MatrixVectorProduct<T> problem, const __grid_constant__ Strips<T> strips) {
  __shared__ T shared[kMostStripThreads];
  const Teams& teams = strips.passes[0].teams;
  const Index place = strips.last_first ? gridDim.x - 1 - blockIdx.x : blockIdx.x;
  const Index begin = strips.outputs.begin + (place << teams.log_outputs);
  const Range strip{begin, min(begin + teams.outputs(), strips.outputs.end)};
  const Index i = begin + threadIdx.x;
  const bool writes = i < strip.end;
  await_earlier_kernels();

  if (problem.alpha.get() == T(0)) {
    if (writes && blockIdx.y == 0) problem.rescale(i, problem.beta.get());
    return;
  }
  T sum = writes && blockIdx.y == 0 ? problem.with_diagonal_term(i, T(0)) : T(0);
#pragma unroll 1
  for (int index = 0; index < strips.pass_count; ++index) {
    const Pass& pass = strips.passes[index];
    sum += pass.teams.sum(share_of_output<T, kAligned>(problem, pass, strip, strips.split_length), shared);
  }
  if (gridDim.y > 1 && !strips.split.merge(sum, {teams.log_outputs, teams.log_size, true}, shared)) return;
  if (writes) problem.store(i, sum, problem.alpha.get(), problem.beta.get());
}

// Computes these outputs. x and y do not overlap.
template <class T>
void multiply_in_strips(const Queue& queue, const MatrixVectorProduct<T>& problem, Range outputs, StripPlan plan) {
  const StoredMatrix<const T>& a = problem.a;
  const Index count = ceil_div(outputs.size(), Index{1} << plan.log_outputs);
  const int log_team = plan.log_threads - plan.log_outputs;
  Strips<T> strips{outputs, !a.general() && a.lower()};
  for (const bool along_row : {true, false}) {
    const Pass pass{along_row ? a.plain_band().transposed() : a.plain_band(),
                    along_row ? a.along_rows() : a.along_columns(),
                    {plan.log_outputs, log_team, along_row}};
    if (pass.reading.used) strips.passes[strips.pass_count++] = pass;
  }
  std::optional<StreamScratch> scratch;
  std::optional<PoolMemory> pool;
  if (plan.splits > 1) {
    const Band& terms = strips.passes[0].terms;
    const Index terms_of_strip = std::min(terms.rows, terms.height() + (Index{1} << plan.log_outputs));
    strips.split_length = round_up(ceil_div<Index>(terms_of_strip, plan.splits), Index{1} << log_team);
    scratch.emplace(queue);
    strips.split = {scratch->counters(), static_cast<T*>(scratch->rest())};
    const std::size_t bytes = (count * plan.splits << plan.log_outputs) * sizeof(T);
    if (bytes > 48 * 1024) strips.split.sums = static_cast<T*>(pool.emplace(queue, bytes).data());
    if (!strips.split.sums) plan.splits = 1;
  }
  const bool aligned = is_aligned(a.columns.origin) && is_aligned(problem.x.data);
  launch(queue, aligned ? strips_kernel<T, true> : strips_kernel<T, !kIsComplex<T>>,
         {dim3(count, plan.splits), dim3(1U << plan.log_threads)}, problem, strips);
}

}  // namespace myblas::gpu
