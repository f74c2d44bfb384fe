// The GPU's one reduction, in one launch. Which thread adds an element, and when, follows from its index alone.
#include <algorithm>
#include <cub/block/block_reduce.cuh>

#include "kernels/gpu/launch.cuh"
#include "kernels/gpu/level1/tuning.hpp"
#include "kernels/gpu/pack.cuh"
#include "kernels/level1.hpp"
#include "runtime/gpu/result_slot.hpp"
#include "runtime/gpu/workspace.hpp"

namespace myblas::gpu {
namespace {

// A thread's run is kPacks packs, kStep elements apart. The runs of a block's threads make up a tile.
template <class Reducer>
struct Tiling {
  static constexpr int kSize = kPackSize<typename Reducer::Element>;
  static constexpr int kPacks = kReduceLoads / Reducer::kOperands;
  static constexpr int kStep = kReduceThreads * kSize;
  static constexpr int kTile = kPacks * kStep;
  static constexpr int kRunSpan = kTile - kStep + kSize;
  static_assert(kPacks * kSize <= kLongestRun);
};

template <class Reducer>
struct ReducePlan {
  Range packed;                               // Where packs can be used. Empty for a strided vector.
  Parcel<typename Reducer::Total>* totals;    // One for each block but the last, which collects them.
  Parcel<typename Reducer::Output>* to_host;  // Null for a result on the device.
};

template <class Reducer>
__device__ typename Reducer::Partial sum_of_packs(const Reduction<Reducer>& problem, Index first) {
  using T = typename Reducer::Element;
  using Tiles = Tiling<Reducer>;
  const unsigned x_shift = misalignment(problem.x.data);
  const unsigned y_shift = misalignment(problem.y.data);
  StraddlingPack<T> xs[Tiles::kPacks];
  StraddlingPack<T> ys[Tiles::kPacks];
#pragma unroll
  for (int p = 0; p < Tiles::kPacks; ++p) {
    xs[p].load(problem.x.data + first + p * Tiles::kStep, x_shift);
    if (Reducer::kOperands == 2) ys[p].load(problem.y.data + first + p * Tiles::kStep, y_shift);
  }
  typename Reducer::Partial partial{};
#pragma unroll
  for (int p = 0; p < Tiles::kPacks; ++p) {
    const Pack<T> x = xs[p].shifted(x_shift);
    const Pack<T> y = ys[p].shifted(y_shift);
#pragma unroll
    for (int e = 0; e < Tiles::kSize; ++e) {
      problem.reducer.add(partial, Computed<T>(x.elements[e]), Computed<T>(y.elements[e]), p * Tiles::kStep + e);
    }
  }
  return partial;
}

// The same sum in the same order, at a vector's ends and at any stride. Past the end it loads the last element again,
// so that no branch comes between the loads.
template <class Reducer>
__device__ typename Reducer::Partial sum_of_elements(const Reduction<Reducer>& problem, Index first) {
  using T = typename Reducer::Element;
  using Tiles = Tiling<Reducer>;
  const int last = static_cast<int>(std::min<Index>(problem.x.size - 1 - first, Index{Tiles::kRunSpan}));
  const auto x = problem.x.part({first, problem.x.size});
  const auto y = problem.y.part({first, problem.x.size});
  typename Reducer::Partial partial{};
#pragma unroll 1
  for (int start = 0; start < Tiles::kTile && start <= last; start += Tiles::kStep) {
    T xs[Tiles::kSize];
    T ys[Tiles::kSize] = {};
#pragma unroll
    for (int e = 0; e < Tiles::kSize; ++e) {
      xs[e] = x.at(min(start + e, last));
      if (Reducer::kOperands == 2) ys[e] = y.at(min(start + e, last));
    }
#pragma unroll
    for (int e = 0; e < Tiles::kSize; ++e) {
      if (start + e <= last) problem.reducer.add(partial, Computed<T>(xs[e]), Computed<T>(ys[e]), start + e);
    }
  }
  return partial;
}

template <class Reducer>
__device__ typename Reducer::Total total_of_thread(const Reduction<Reducer>& problem, Range packed) {
  using Tiles = Tiling<Reducer>;
  typename Reducer::Total total{};
  const Index round = Index{gridDim.x} * Tiles::kTile;
#pragma unroll 1
  for (Index first = Index{blockIdx.x} * Tiles::kTile + threadIdx.x * Tiles::kSize; first < problem.x.size;
       first += round) {
    const bool whole = first >= packed.begin && first + Tiles::kRunSpan <= packed.end;
    const auto partial = whole ? sum_of_packs(problem, first) : sum_of_elements(problem, first);
    total = Reducer::merged(total, Reducer::total_of(partial, first));
  }
  return total;
}

// Only the last block waits, and for blocks that wait for nothing, so the polling ends however they are scheduled.
template <class Reducer>
__global__ void __launch_bounds__(kReduceThreads, kReduceBlocksPerSm)
    reduce_kernel(Reduction<Reducer> problem, ReducePlan<Reducer> plan) {
  using Total = typename Reducer::Total;
  using BlockReduce = cub::BlockReduce<Total, kReduceThreads>;
  __shared__ typename BlockReduce::TempStorage storage;
  const unsigned collector = gridDim.x - 1;
  pdl_wait();
  Total total = total_of_thread(problem, plan.packed);
  if (blockIdx.x == collector && threadIdx.x < collector) {
    Total other;
    while (!plan.totals[threadIdx.x].take(other)) continue;
    total = Reducer::merged(total, other);
  }
  total = BlockReduce(storage).Reduce(total, [](Total left, Total right) { return Reducer::merged(left, right); });
  if (threadIdx.x != 0) return;
  if (blockIdx.x != collector) return plan.totals[blockIdx.x].send(total);
  const typename Reducer::Output output = problem.reducer.finish(total, problem.x);
  if (plan.to_host) return plan.to_host->send(output);
  *problem.result.data = output;
}

template <class Reducer>
void launch_reduction(const Queue& queue, const Reduction<Reducer>& problem,
                      Parcel<typename Reducer::Output>* to_host) {
  using Totals = Parcel<typename Reducer::Total>;
  constexpr Index kMaxBlocks =
      std::min<Index>(kReduceThreads, StreamScratch::kCounters * sizeof(unsigned) / sizeof(Totals));
  const Index resident = std::min(kMaxBlocks, Index{queue.device.sms} * kReduceBlocksPerSm);
  const Index tiles = ceil_div<Index>(problem.x.size, Tiling<Reducer>::kTile);
  const LaunchShape shape{static_cast<unsigned>(std::clamp<Index>(tiles, 1, resident)), kReduceThreads};
  const bool straddling =
      misalignment(problem.x.data) != 0 || (Reducer::kOperands == 2 && misalignment(problem.y.data) != 0);
  const Range packed = problem.contiguous() ? packable<typename Reducer::Element>(problem.x.size, straddling) : Range{};
  if (tiles <= 1) return launch(queue, reduce_kernel<Reducer>, shape, problem, {packed, nullptr, to_host});
  const StreamScratch scratch(queue);
  launch(queue, reduce_kernel<Reducer>, shape, problem,
         {packed, reinterpret_cast<Totals*>(scratch.counters()), to_host});
}

}  // namespace

template <class Reducer>
void run(const Queue& queue, const Reduction<Reducer>& problem) {
  using Output = typename Reducer::Output;
  if (problem.result.on_device) return launch_reduction(queue, problem, nullptr);
  HostResult result(queue);
  launch_reduction(queue, problem, result.parcel<Output>());
  *problem.result.data = result.receive<Output>();
}

template void run(const Queue&, const Reduction<Dot<Half>>&);
template void run(const Queue&, const Reduction<Dot<BFloat16>>&);
template void run(const Queue&, const Reduction<Dot<float>>&);
template void run(const Queue&, const Reduction<Dot<double>>&);
template void run(const Queue&, const Reduction<Dot<ComplexFloat>>&);
template void run(const Queue&, const Reduction<Dot<ComplexDouble>>&);
template void run(const Queue&, const Reduction<Dot<Half, float>>&);
template void run(const Queue&, const Reduction<Dot<BFloat16, float>>&);
template void run(const Queue&, const Reduction<Dot<float, double>>&);
template void run(const Queue&, const Reduction<DotPlus>&);
template void run(const Queue&, const Reduction<Asum<Half>>&);
template void run(const Queue&, const Reduction<Asum<BFloat16>>&);
template void run(const Queue&, const Reduction<Asum<Half, float>>&);
template void run(const Queue&, const Reduction<Asum<BFloat16, float>>&);
template void run(const Queue&, const Reduction<Asum<float>>&);
template void run(const Queue&, const Reduction<Asum<double>>&);
template void run(const Queue&, const Reduction<Asum<ComplexFloat>>&);
template void run(const Queue&, const Reduction<Asum<ComplexDouble>>&);
template void run(const Queue&, const Reduction<Norm<Half>>&);
template void run(const Queue&, const Reduction<Norm<BFloat16>>&);
template void run(const Queue&, const Reduction<Norm<Half, float>>&);
template void run(const Queue&, const Reduction<Norm<BFloat16, float>>&);
template void run(const Queue&, const Reduction<Norm<float>>&);
template void run(const Queue&, const Reduction<Norm<ComplexFloat>>&);
template void run(const Queue&, const Reduction<ScaledNorm<double>>&);
template void run(const Queue&, const Reduction<ScaledNorm<ComplexDouble>>&);
template void run(const Queue&, const Reduction<Extreme<Half, int>>&);
template void run(const Queue&, const Reduction<Extreme<Half, Index>>&);
template void run(const Queue&, const Reduction<Extreme<BFloat16, int>>&);
template void run(const Queue&, const Reduction<Extreme<BFloat16, Index>>&);
template void run(const Queue&, const Reduction<Extreme<float, int>>&);
template void run(const Queue&, const Reduction<Extreme<float, Index>>&);
template void run(const Queue&, const Reduction<Extreme<double, int>>&);
template void run(const Queue&, const Reduction<Extreme<double, Index>>&);
template void run(const Queue&, const Reduction<Extreme<ComplexFloat, int>>&);
template void run(const Queue&, const Reduction<Extreme<ComplexFloat, Index>>&);
template void run(const Queue&, const Reduction<Extreme<ComplexDouble, int>>&);
template void run(const Queue&, const Reduction<Extreme<ComplexDouble, Index>>&);

}  // namespace myblas::gpu
