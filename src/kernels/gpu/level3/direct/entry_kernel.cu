// Products so small that the launch takes longer than the work. A team of lanes sums one entry straight from global
// memory. Such a kernel's time is that of fetching its instructions, so it has as few as it can.
#include "kernels/gpu/lanes.cuh"
#include "kernels/gpu/level3/await_description.cuh"
#include "kernels/gpu/level3/direct/direct.hpp"
#include "kernels/gpu/level3/tile_output.cuh"

namespace myblas::gpu::direct {
namespace {

// This lane's share of the terms of entry (i, j).
template <class T>
__device__ __forceinline__ T share_of_entry(const Product<T>& problem, int i, int j, Range terms) {
  const int team = blockDim.x;
  const int end = terms.end;
  T sum = 0;
#pragma unroll 1
  for (int first = terms.begin + threadIdx.x; first < end; first += kTermsInFlight * team) {
    T a[kTermsInFlight];
    T b[kTermsInFlight];
#pragma unroll
    for (int e = 0; e < kTermsInFlight; e++) {
      const int k = min(first + e * team, end - 1);
      a[e] = problem.a(i, k), b[e] = problem.b(k, j);
    }
#pragma unroll
    for (int e = 0; e < kTermsInFlight; e++) {
      if (first + e * team < end) sum = multiply_add(a[e], b[e], sum);
    }
  }
  return sum;
}

// A block's x is the team, its y runs along C's contiguous side, and its z across. B is general.
template <class T, bool kGeneralA>
__global__ void __launch_bounds__(kMostEntryThreads) entry_kernel(const __grid_constant__ Product<T> batch) {
  await_description(batch);
  Product<T> problem = batch.member(blockIdx.z);
  problem.b.structure = {};
  if constexpr (kGeneralA) problem.a.structure = {};
  const int along = blockIdx.x * blockDim.y + threadIdx.y;
  const int across = blockIdx.y * blockDim.z + threadIdx.z;
  const int i = problem.c.view.by_columns() ? along : across;
  const int j = problem.c.view.by_columns() ? across : along;
  const bool held = i < problem.c.rows() && j < problem.c.cols() && problem.c.structure.stores(i, j);
  const TileOutput<T> output(problem, {i, i + 1}, {j, j + 1});
  const Range terms = held && effective_alpha(problem) != T(0) ? problem.terms({i, i + 1}, {j, j + 1}) : Range{};
  await_earlier_kernels();
  const T previous = held ? output.previous(0, 0) : T(0);
  const T sum = sum_over_lanes(share_of_entry(problem, i, j, terms), 1, blockDim.x);
  if constexpr (!kGeneralA) __syncthreads();  // C may be B.
  if (held && threadIdx.x == 0) output.store(0, 0, sum, previous);
}

}  // namespace

template <class T>
void multiply_by_entries(const Queue& queue, const Product<T>& given, const EntryPlan& plan) {
  const Product<T> problem = given.b.structure.general() ? given : given.transposed();
  const MatrixView<T> c = problem.with_columns_contiguous().c.view;
  const dim3 blocks(ceil_div<Index>(c.rows, plan.along), ceil_div<Index>(c.cols, plan.across), problem.batch.count);
  launch(queue, problem.a.structure.general() ? entry_kernel<T, true> : entry_kernel<T, false>,
         {blocks, dim3(plan.team, plan.along, plan.across)}, problem);
}

template decltype(multiply_by_entries<float>) multiply_by_entries<float>;
template decltype(multiply_by_entries<double>) multiply_by_entries<double>;
template decltype(multiply_by_entries<ComplexFloat>) multiply_by_entries<ComplexFloat>;
template decltype(multiply_by_entries<ComplexDouble>) multiply_by_entries<ComplexDouble>;

}  // namespace myblas::gpu::direct
