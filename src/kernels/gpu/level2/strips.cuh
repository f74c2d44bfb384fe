// The matrix-vector kernel for every storage, shape and size: a block owns a strip of outputs and gathers their terms.
// It reads a symmetric matrix twice, once as its mirror image.
#pragma once

#include <algorithm>
#include <optional>
#include <utility>

#include "core/level2_problems.hpp"
#include "kernels/gpu/last_block.cuh"
#include "kernels/gpu/level2/entries.cuh"

#include "kernels/gpu/level2/plan.hpp"
#include "kernels/gpu/level2/teams.cuh"
#include "runtime/gpu/workspace.hpp"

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
    constexpr int kBatch = kBatchBytes / sizeof(T);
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
  if (split_length > 0) {
    const Index begin = pass.terms.rows_of(strip).begin + blockIdx.y * split_length;
    range = range.clipped_to({begin, begin + split_length});
  }
  const Index first = range.begin + ((teams.member() - static_cast<int>(range.begin)) & (teams.size() - 1));
  const Index count = output < strip.end ? (range.end - first + teams.size() - 1) >> teams.log_size : 0;
  const Columns<const T>& columns = problem.a.columns;
  const Steps entries = teams.outputs_adjacent ? Steps::along_row(columns, output, first, teams.size())
                                               : Steps{columns.start(output) + first, teams.size()};
  const Steps x{&problem.x.at(first), problem.x.stride * teams.size()};
  pdl_wait();
  return pass.reading.applied_to(
      Terms<T, kAligned>{entries, x, problem.x.conjugated != pass.reading.conjugated, count}.sum());
}

template <class T>
struct Strips {
  StripPlan plan;
  Range outputs;
  bool last_first;  // So that the longest strips of a triangle start first.
  int pass_count = 0;
  Pass passes[2]{};
  Index split_length = 0;  // 0 where strips are not split.
  unsigned* arrivals = nullptr;
  T* scratch = nullptr;      // The sums of splits, or deferred outputs.
  VectorView<T> deferred{};  // In place, where the last block copies the outputs to.

  // True in one block of the strip, where `sum` becomes that of all its splits.
  __device__ bool merge(T& sum, T* shared) const {
    const Teams teams{plan.log_outputs, plan.log_threads - plan.log_outputs, true};
    T* const sums = scratch + (Index{blockIdx.x} * plan.splits << plan.log_outputs);
    if (threadIdx.x < teams.outputs()) sums[(blockIdx.y << plan.log_outputs) + threadIdx.x] = sum;
    if (!last_to_arrive(arrivals + blockIdx.x, plan.splits)) return false;
    T share = 0;
#pragma unroll 4
    for (int i = threadIdx.x; i < plan.splits << plan.log_outputs; i += blockDim.x) share += sums[i];
    sum = teams.sum(share, shared);
    return true;
  }

  __device__ void deliver_deferred() const {
    constexpr int kBatch = kBatchBytes / sizeof(T);
    const int size = static_cast<int>(deferred.size);
    for (int first = threadIdx.x; first < size; first += kBatch * blockDim.x) {
      T values[kBatch];
#pragma unroll
      for (int k = 0; k < kBatch; ++k) values[k] = scratch[min(first + k * static_cast<int>(blockDim.x), size - 1)];
#pragma unroll
      for (int k = 0; k < kBatch; ++k) {
        if (const int i = first + k * blockDim.x; i < size) deferred.at(i) = values[k];
      }
    }
  }
};

template <class T, bool kAligned>
__global__ void __launch_bounds__(kMaxStripThreads, 2)
    strips_kernel(const MatrixVectorProduct<T> problem, const __grid_constant__ Strips<T> strips) {
  __shared__ T shared[kMaxStripThreads];
  const StripPlan& plan = strips.plan;

  const Index place = strips.last_first ? gridDim.x - 1 - blockIdx.x : blockIdx.x;
  const Index begin = strips.outputs.begin + (place << plan.log_outputs);
  const Range strip{begin, min(begin + (1 << plan.log_outputs), strips.outputs.end)};
  const Index i = begin + threadIdx.x;
  const bool writes = i < strip.end;
  // Otherwise the addresses are worked out while the kernel before this one drains.
  if (problem.alpha.on_device || problem.alpha.value == T(0) || !problem.a.general()) pdl_wait();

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
  if (plan.splits > 1 && !strips.merge(sum, shared)) return;
  if (gridDim.x == 1) __syncthreads();
  if (writes) problem.store(i, sum, problem.alpha.get(), problem.beta.get());
  if (strips.deferred.data && last_to_arrive(strips.arrivals, gridDim.x)) strips.deliver_deferred();
}

inline constexpr std::size_t kStripScratchBytes = kStreamScratchBytes - StreamScratch::kCounters * sizeof(unsigned);

// Whether a product in place can do without a copy of x, by keeping its outputs in scratch until all are known.
template <class T>
bool can_defer_outputs(const MatrixVectorProduct<T>& problem, const StripPlan& plan) {
  return problem.alpha.known_to_be(T(1)) && problem.beta.known_to_be(T(0)) && plan.splits == 1 &&
         problem.y.size * sizeof(T) <= kStripScratchBytes;
}

template <class T>
Strips<T> lay_out_strips(const StoredMatrix<const T>& a, Range outputs, const StripPlan& plan) {
  const int log_team = plan.log_threads - plan.log_outputs;
  const Index width = Index{1} << plan.log_outputs;
  Strips<T> strips{plan, outputs, !a.general() && a.lower()};
  const Pass along_rows{a.plain_band().transposed(), a.along_rows(), {plan.log_outputs, log_team, true}};
  const Pass along_columns{a.plain_band(), a.along_columns(), {plan.log_outputs, log_team, false}};
  for (const Pass& pass : {along_rows, along_columns}) {
    if (pass.reading.used) strips.passes[strips.pass_count++] = pass;
  }
  const Band& terms = strips.passes[0].terms;
  const Index terms_of_strip = std::min(terms.rows, terms.height() + width);
  if (plan.splits > 1)
    strips.split_length = round_up(ceil_div<Index>(terms_of_strip, plan.splits), Index{1} << log_team);
  return strips;
}

// Computes these outputs. Unless they are deferred or one block has them all, x and y do not overlap.
template <class T>
void multiply_in_strips(const Queue& queue, MatrixVectorProduct<T> problem, Range outputs, StripPlan plan, bool defer) {
  const Index count = ceil_div(outputs.size(), Index{1} << plan.log_outputs);
  const std::size_t sum_bytes = plan.splits > 1 ? (count * plan.splits << plan.log_outputs) * sizeof(T) : 0;
  const Workspace large_sums(queue, sum_bytes > kStripScratchBytes ? sum_bytes : 0);
  if (sum_bytes > kStripScratchBytes && !large_sums.data()) plan.splits = 1;
  Strips<T> strips = lay_out_strips(problem.a, outputs, plan);
  std::optional<StreamScratch> scratch;
  if (defer || plan.splits > 1) {
    strips.arrivals = scratch.emplace(queue).counters();
    strips.scratch = static_cast<T*>(sum_bytes > kStripScratchBytes ? large_sums.data() : scratch->rest());
  }
  if (defer) strips.deferred = std::exchange(problem.y, {strips.scratch, problem.y.size});
  const bool aligned = is_aligned(problem.a.columns.origin) && is_aligned(problem.x.data);
  const LaunchShape shape{dim3(count, plan.splits), dim3(1U << plan.log_threads)};
  launch(queue, aligned ? strips_kernel<T, true> : strips_kernel<T, !kIsComplex<T>>, shape, problem, strips);
}

}  // namespace myblas::gpu
