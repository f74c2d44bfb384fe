// Matrix-vector products so small that the launch takes longer than the work. A team of lanes sums one output. Such a
// kernel's time is that of fetching its instructions, so it has as few as it can.
#pragma once

#include "core/level2_problems.hpp"
#include "kernels/gpu/lanes.cuh"
#include "kernels/gpu/level2/plan.hpp"

namespace myblas::gpu {

// An output's terms along its stored row, and then those along its stored column.
template <class T>
__device__ __forceinline__ T share_of_short_sum(const MatrixVectorProduct<T>& problem, int i) {
  const StoredMatrix<const T>& a = problem.a;
  const Range row = a.along_rows().used ? a.plain_band().columns_of({i, i + 1}) : Range{};
  const Range column = a.along_columns().used ? a.plain_band().rows_of(i) : Range{};
  const int in_row = row.size();
  const int count = in_row + column.size();
  const int team = blockDim.x;
  T sum = 0;
#pragma unroll 1
  for (int first = threadIdx.x; first < count; first += kShortTermsInFlight * team) {
    T entries[kShortTermsInFlight];
    T x[kShortTermsInFlight];
#pragma unroll
    for (int e = 0; e < kShortTermsInFlight; e++) {
      const int term = min(first + e * team, count - 1);
      const bool along_row = term < in_row;
      const int k = along_row ? row.begin + term : column.begin + (term - in_row);
      const T stored = a.columns.start(along_row ? k : i)[along_row ? i : k];
      entries[e] = (along_row ? a.along_rows() : a.along_columns()).applied_to(stored);
      x[e] = problem.x(k);
    }
#pragma unroll
    for (int e = 0; e < kShortTermsInFlight; e++) {
      if (first + e * team < count) sum = multiply_add(entries[e], x[e], sum);
    }
  }
  return sum;
}

// A block's x is the team. In place, there is one block.
template <class T>
__global__ void __launch_bounds__(kMaxShortSumThreads)
    short_sums_kernel(const __grid_constant__ MatrixVectorProduct<T> problem) {
  const int i = blockIdx.x * blockDim.y + threadIdx.y;
  const bool held = i < problem.y.size;
  const bool writes = held && threadIdx.x == 0;
  pdl_wait();
  const T alpha = problem.alpha.get();
  if (alpha == T(0)) {
    if (writes) problem.rescale(i, problem.beta.get());
    return;
  }
  T sum = held ? share_of_short_sum(problem, i) : T(0);
  if (writes) sum = problem.with_diagonal_term(i, sum);
  sum = sum_over_lanes(sum, 1, blockDim.x);
  __syncthreads();
  if (writes) problem.store(i, sum, alpha, problem.beta.get());
}

template <class T>
void multiply_in_short_sums(const Queue& queue, const MatrixVectorProduct<T>& problem, const ShortSumPlan& plan) {
  launch(queue, short_sums_kernel<T>,
         {dim3(ceil_div<Index>(problem.y.size, plan.outputs)), dim3(plan.team, plan.outputs)}, problem);
}

}  // namespace myblas::gpu
