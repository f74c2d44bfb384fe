// The CPU's one reduction. Chunks, runs and lanes are all cut by element index, so that neither the operands'
// addresses nor the number of threads changes the order of the sum.
#include <algorithm>
#include <array>

#include "kernels/cpu/targets.hpp"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/cpu/level1/reduce.cpp"
#include <hwy/foreach_target.h>

#include "kernels/cpu/level1/lanes-inl.hpp"
#include "kernels/cpu/level1/tuning.hpp"
#include "kernels/level1.hpp"
#include "runtime/threads.hpp"

HWY_BEFORE_NAMESPACE();
namespace myblas::cpu::HWY_NAMESPACE {
namespace {

template <class Reducer>
using Total = typename Reducer::Total;

template <class Reducer>
HWY_NOINLINE Total<Reducer> reduce_singly(const Reduction<Reducer>& problem, Range range) {
  Total<Reducer> total{};
  for (Index first = range.begin; first < range.end; first += kLongestRun) {
    const int count = static_cast<int>(std::min<Index>(kLongestRun, range.end - first));
    typename Reducer::Partial even{};
    typename Reducer::Partial odd{};
    for (int offset = 0; offset + 1 < count; offset += 2) {
      problem.add(even, first, offset);
      problem.add(odd, first, offset + 1);
    }
    if (count % 2 == 1) problem.add(even, first, count - 1);
    total = Reducer::merged(total, Reducer::merged(Reducer::total_of(even, first), Reducer::total_of(odd, first)));
  }
  return total;
}

// Spare lanes hold `spare`. Element i goes to lane i of the kUnroll vectors laid end to end, cyclically.
template <class Reducer, class T>
HWY_INLINE Lanes<Reducer> sweep(const T* x, const T* y, Index n, Vector<T> spare) {
  static_assert(kUnroll == 4);
  constexpr Index kStep = kWidth<T>;
  if constexpr (Reducer::kOperands == 1) y = x;
  Lanes<Reducer> sums[kUnroll] = {Lanes<Reducer>::none(), Lanes<Reducer>::none(), Lanes<Reducer>::none(),
                                  Lanes<Reducer>::none()};
  for (; n >= kUnroll * kStep; n -= kUnroll * kStep, x += kUnroll * kStep, y += kUnroll * kStep) {
    for (int k = 0; k < kUnroll; ++k) sums[k].add(load(x + k * kStep), load(y + k * kStep));
  }
#pragma GCC unroll 4
  for (int k = 0; k < kUnroll; ++k, n -= kStep, x += kStep, y += kStep) {
    if (n < kStep) {
      if (n > 0) sums[k].add(load_first_or(spare, x, n), load_first_or(spare, y, n));
      break;
    }
    sums[k].add(load(x), load(y));
  }
  sums[0].merge(sums[2]);
  sums[1].merge(sums[3]);
  sums[0].merge(sums[1]);
  return sums[0];
}

// The total after a further run of contiguous elements.
template <class Reducer>
HWY_INLINE Total<Reducer> with_run(const Total<Reducer>& total, const Reduction<Reducer>& problem, Range run) {
  using T = typename Reducer::Element;
  const auto lanes =
      sweep<Reducer>(problem.x.data + run.begin, problem.y.data + run.begin, run.end - run.begin, zeros<T>());
  return Reducer::merged(total, Reducer::total_of(lanes.sum(problem.reducer), run.begin));
}

// A first pass finds the extreme magnitude. Only if that takes the lead does a second look for its place.
template <class T, class Position>
HWY_INLINE Total<Extreme<T, Position>> with_run(const Total<Extreme<T, Position>>& total,
                                                const Reduction<Extreme<T, Position>>& problem, Range run) {
  using Reducer = Extreme<T, Position>;
  const typename Lanes<Reducer>::Bits bits;
  const T* x = problem.x.data;
  const auto lanes = sweep<Reducer>(x + run.begin, x, run.end - run.begin, broadcast(x[run.begin]));
  const auto most = hn::MaxOfLanes(bits, lanes.most);
  if (hn::GetLane(most) >= Lanes<Reducer>::kUnsafe) return Reducer::merged(total, reduce_singly(problem, run));
  const auto wanted = problem.reducer.smallest ? hn::MinOfLanes(bits, lanes.least) : most;
  const auto rank = problem.reducer.rank_of_bits(hn::GetLane(wanted));
  if (rank <= total.rank) return total;
  for (Index i = run.begin;; i += kWidth<T>) {
    const Vector<T> elements = i + kWidth<T> <= run.end ? load(x + i) : load_first(x + i, run.end - i);
    const auto lane = hn::FindFirstTrue(bits, hn::Eq(Lanes<Reducer>::magnitudes(elements), wanted));
    if (lane >= 0 || i + kWidth<T> >= run.end) return {rank, i + std::max<Index>(lane, 0) / kParts<T>};
  }
}

template <class Reducer>
Total<Reducer> reduce_range(const Reduction<Reducer>& problem, Range range) {
  using T = typename Reducer::Element;
  if constexpr (!kIsHalf<T>) {
    if (problem.contiguous()) {
      constexpr Index kRun = Index{kLongestRun} * kUnroll * kWidth<T>;
      Total<Reducer> total{};
      for (Index first = range.begin; first < range.end; first += kRun) {
        total = with_run(total, problem, {first, std::min(first + kRun, range.end)});
      }
      return total;
    }
  }
  return reduce_singly(problem, range);
}

}  // namespace
}  // namespace myblas::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace myblas::cpu {
namespace {

template <class Reducer>
[[gnu::noinline]] typename Reducer::Total reduce_long(const Reduction<Reducer>& problem) {
  using Total = typename Reducer::Total;
  const Index n = problem.x.size;
  const Index chunks = std::min(ceil_div(n, kChunk), kMostChunks);
  const int threads =
      threads_for(streaming_nanoseconds<typename Reducer::Element>(Reducer::kOperands * n, problem.contiguous()));
  std::array<Total, kMostChunks> totals;
  parallel_for(threads, threads, [&](Index part, int /*thread*/) {
    const Range mine = share_of(chunks, part, threads);
    for (Index chunk = mine.begin; chunk < mine.end; ++chunk) {
      totals[chunk] = MYBLAS_FOR_THIS_CPU(reduce_range<Reducer>)(problem, share_of(n, chunk, chunks, kChunk));
    }
  });
  Total total{};
  for (Index chunk = 0; chunk < chunks; ++chunk) total = Reducer::merged(total, totals[chunk]);
  return total;
}

}  // namespace

template <class Reducer>
void run(const Queue& /*queue*/, const Reduction<Reducer>& problem) {
  const Index n = problem.x.size;
  const auto total = n > kChunk ? reduce_long(problem) : MYBLAS_FOR_THIS_CPU(reduce_range<Reducer>)(problem, {0, n});
  *problem.result.data = problem.reducer.finish(total, problem.x);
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
template void run(const Queue&, const Reduction<Extreme<float, int>>&);
template void run(const Queue&, const Reduction<Extreme<float, Index>>&);
template void run(const Queue&, const Reduction<Extreme<double, int>>&);
template void run(const Queue&, const Reduction<Extreme<double, Index>>&);
template void run(const Queue&, const Reduction<Extreme<ComplexFloat, int>>&);
template void run(const Queue&, const Reduction<Extreme<ComplexFloat, Index>>&);
template void run(const Queue&, const Reduction<Extreme<ComplexDouble, int>>&);
template void run(const Queue&, const Reduction<Extreme<ComplexDouble, Index>>&);

}  // namespace myblas::cpu
#endif
