// A += alpha x y', column by column. Every entry takes the same arithmetic wherever it falls in a vector.
#include <algorithm>
#include <cstdint>

#include "kernels/cpu/level2/buffer.hpp"
#include "kernels/cpu/level2/sweep.hpp"
#include "kernels/cpu/targets.hpp"
#include "kernels/level2.hpp"
#include "runtime/threads.hpp"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/cpu/level2/update.cpp"
#include <hwy/foreach_target.h>

#include "kernels/cpu/vectors-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace myblas::cpu::HWY_NAMESPACE {

// column += x * weight, and for rank two + mirror * mirror_weight.
template <class T, bool kRankTwo>
struct ColumnUpdate {
  T* column;
  const T* x;
  const T* mirror;
  Vector<T> weight;
  Vector<T> mirror_weight;

  HWY_INLINE void whole(Index i) const {
    Vector<T> sum = multiply_add_elements<T>(weight, load(x + i), load(column + i));
    if constexpr (kRankTwo) sum = multiply_add_elements<T>(mirror_weight, load(mirror + i), sum);
    store(sum, column + i);
  }

  HWY_INLINE void first(Index i, Index count) const {
    Vector<T> sum = multiply_add_elements<T>(weight, load_first(x + i, count), load_first(column + i, count));
    if constexpr (kRankTwo) sum = multiply_add_elements<T>(mirror_weight, load_first(mirror + i, count), sum);
    store_first(sum, column + i, count);
  }

  HWY_INLINE void apply(Range rows) const {
    // From this length it pays to keep stores from straddling cache lines.
    constexpr Index kAlignedFrom = 8 * kWidth<T>;
    Index i = rows.begin;
    if (rows.size() >= kAlignedFrom) {
      const Index head = -reinterpret_cast<std::uintptr_t>(column + i) % HWY_MAX_BYTES / sizeof(T);
      if (head > 0) first(i, head);
      i += head;
    }
#pragma GCC unroll 2
    for (; i + kWidth<T> <= rows.end; i += kWidth<T>) whole(i);
    if (i < rows.end) first(i, rows.end - i);
  }
};

template <class T, bool kRankTwo>
void update_block(const RankUpdate<T>& shared, const T* x, const T* mirror, Range rows, Range cols) {
  const RankUpdate<T> problem = shared;
  const T alpha = problem.alpha_value();
  const Band band = problem.changed_band();
  T* column = problem.a.columns.start(cols.begin);
  for (Index j = cols.begin; j < cols.end; column += problem.a.columns.distance(j++, 1)) {
    const Vector<T> mirror_weight = kRankTwo ? broadcast(problem.mirror_weight(j, alpha)) : zeros<T>();
    const ColumnUpdate<T, kRankTwo> update{column, x, mirror, broadcast(problem.weight(j, alpha)), mirror_weight};
    update.apply(band.rows_of(j).clipped_to(rows));
    if constexpr (kIsComplex<T>) {
      if (problem.a.shape == Shape::kHermitian && rows.begin <= j && j < rows.end) column[j].im = 0;
    }
  }
}

}  // namespace myblas::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace myblas::cpu {

template <class T>
void run(const Queue& /*queue*/, const RankUpdate<T>& problem) {
  constexpr Index kPanelRows = (128 << 10) / sizeof(T);  // Keeps x in the second cache.
  constexpr Index kTrianglePartsPerThread = 4;           // They are unequal.
  const Band& band = problem.a.band;
  const Contiguous<T> x(problem.x);
  const Contiguous<T> mirror(problem.mirror_vector(), problem.rank_two);
  const auto kernel =
      problem.rank_two ? MYBLAS_FOR_THIS_CPU(update_block<T, true>) : MYBLAS_FOR_THIS_CPU(update_block<T, false>);

  const int threads = threads_for(sweep_nanoseconds<T>(band.rows * band.cols * (problem.a.general() ? 2 : 1)));
  const Index panels = ceil_div(band.rows, kPanelRows);
  if (threads == 1 && panels == 1) return kernel(problem, x.data(), mirror.data(), {0, band.rows}, {0, band.cols});
  const Index parts = threads * (problem.a.general() ? 1 : kTrianglePartsPerThread);
  parallel_for(panels * parts, threads, [&](Index task, int /*thread*/) {
    const Index part = band.below < band.above ? parts - 1 - task % parts : task % parts;
    const Range rows = share_of(band.rows, task / parts, panels, kWindowUnit);
    kernel(problem, x.data(), mirror.data(), rows, share_of(band.cols, part, parts).clipped_to(band.columns_of(rows)));
  });
}

template void run(const Queue&, const RankUpdate<float>&);
template void run(const Queue&, const RankUpdate<double>&);
template void run(const Queue&, const RankUpdate<ComplexFloat>&);
template void run(const Queue&, const RankUpdate<ComplexDouble>&);

}  // namespace myblas::cpu
#endif
