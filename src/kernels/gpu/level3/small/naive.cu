// Products so small that the launch takes longer than the work. A team of lanes sums one entry straight from global
// memory. Such a kernel's time is that of fetching its instructions, so it has as few as it can.
#include "kernels/gpu/lanes.cuh"
#include "kernels/gpu/level3/common/epilogue.cuh"
#include "kernels/gpu/level3/common/pdl.cuh"
#include "kernels/gpu/level3/kernels.hpp"

namespace myblas::gpu {
namespace {

// This lane's share of the terms of entry (i, j).
template <class T>
__device__ __forceinline__ T slice_of_entry(const Product<T>& problem, int i, int j, Range k_range) {
  const int team = blockDim.x;
  const int end = k_range.end;
  T sum = 0;
#pragma unroll 1
  for (int first = k_range.begin + threadIdx.x; first < end; first += kLoadsInFlight * team) {
    T a[kLoadsInFlight];
    T b[kLoadsInFlight];
#pragma unroll
    for (int e = 0; e < kLoadsInFlight; e++) {
      const int k = min(first + e * team, end - 1);
      a[e] = problem.a(i, k), b[e] = problem.b(k, j);
    }
#pragma unroll
    for (int e = 0; e < kLoadsInFlight; e++) {
      if (first + e * team < end) sum = multiply_add(a[e], b[e], sum);
    }
  }
  return sum;
}

// A block's x is the team, its y runs along C's contiguous side, and its z across. B is general.
template <class T, bool kGeneralA>
__global__ void __launch_bounds__(kMaxNaiveThreads) naive_kernel(const __grid_constant__ Product<T> batch) {
  pdl_wait_if_indirect(batch);
  Product<T> problem = batch.member(blockIdx.z);
  problem.b.structure = {};
  if constexpr (kGeneralA) problem.a.structure = {};
  const int along = blockIdx.x * blockDim.y + threadIdx.y;
  const int across = blockIdx.y * blockDim.z + threadIdx.z;
  const int i = problem.c.view.by_columns() ? along : across;
  const int j = problem.c.view.by_columns() ? across : along;
  const bool held = i < problem.c.rows() && j < problem.c.cols() && problem.c.structure.stores(i, j);
  const TileEpilogue<T> output(problem, {i, i + 1}, {j, j + 1});
  const Range k_range = held && effective_alpha(problem) != T(0) ? problem.terms({i, i + 1}, {j, j + 1}) : Range{};
  pdl_wait();
  const T previous = held ? output.previous(0, 0) : T(0);
  const T sum = sum_over_lanes(slice_of_entry(problem, i, j, k_range), 1, blockDim.x);
  if constexpr (!kGeneralA) __syncthreads();  // C may be B.
  if (held && threadIdx.x == 0) output.store(0, 0, sum, previous);
}

}  // namespace

template <class T>
void multiply_naively(const Queue& queue, const Product<T>& given, const NaivePlan& plan) {
  const Product<T> problem = given.b.structure.general() ? given : given.transposed();
  const MatrixView<T> c = problem.with_columns_contiguous().c.view;
  const dim3 blocks(ceil_div<Index>(c.rows, plan.along), ceil_div<Index>(c.cols, plan.across), problem.batch.count);
  launch(queue, problem.a.structure.general() ? naive_kernel<T, true> : naive_kernel<T, false>,
         {blocks, dim3(plan.team, plan.along, plan.across)}, problem);
}

template decltype(multiply_naively<float>) multiply_naively<float>;
template decltype(multiply_naively<double>) multiply_naively<double>;
template decltype(multiply_naively<ComplexFloat>) multiply_naively<ComplexFloat>;
template decltype(multiply_naively<ComplexDouble>) multiply_naively<ComplexDouble>;

}  // namespace myblas::gpu
