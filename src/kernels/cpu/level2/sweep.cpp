#include "kernels/cpu/level2/sweep.hpp"

#include <algorithm>

#include "kernels/cpu/buffer.hpp"
#include "kernels/cpu/opaque.hpp"
#include "kernels/cpu/targets.hpp"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/cpu/level2/sweep.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>

#include "kernels/cpu/level2/rows-inl.hpp"
#include "kernels/cpu/level2/singly-inl.hpp"
#include "kernels/cpu/squares-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace myblas::cpu::HWY_NAMESPACE {

// Complex products are kept as two sums of real products. These signs put them together.
template <class T>
struct Signs {
  Vector<T> of_rows[kParts<T>];     // For A Re(x), and for A Im(x) with its parts swapped.
  Vector<T> of_columns[kParts<T>];  // For the terms of the real part, and of the imaginary part.

  HWY_INLINE explicit Signs(const Sweep<T>& sweep) {
    const Vector<T> one = broadcast(Real<T>(1));
    const auto negated_if = [](bool wanted, Vector<T> v) HWY_ATTR { return wanted ? hn::Neg(v) : v; };
    const auto conjugated_if = [](bool wanted, Vector<T> v) HWY_ATTR { return wanted ? conjugate_elements<T>(v) : v; };
    of_rows[0] = conjugated_if(sweep.along_rows.conjugated, negated_if(sweep.along_rows.negated, one));
    of_columns[kParts<T> - 1] =
        conjugated_if(sweep.along_columns.conjugated, negated_if(sweep.along_columns.negated, one));
    if constexpr (kIsComplex<T>) {
      of_rows[1] = negated_if(sweep.x.conjugated, times_i<T>(of_rows[0]));
      of_columns[0] = conjugate_elements<T>(of_columns[1]);
    }
  }
};

// What the column groups read of a Sweep, in a copy that no store to the sums can change. It is made field by field: a
// wider load would wait for the caller's stores.
template <class T>
struct SweepState {
  const T* x;
  Index x_stride;
  T* sums;  // Of output 0.
  Index growth;
  bool from_memory;
  const T* readable_end;

  HWY_INLINE SweepState(const Sweep<T>& sweep, bool has_edges)
      : x(opaque(sweep.x.data)),
        x_stride(sweep.x.stride),
        sums(sweep.sums - sweep.first_sum),
        growth(sweep.columns.growth),
        from_memory(sweep.from_memory()),
        readable_end(!kHasCheapMasks && has_edges ? sweep.readable_end() : nullptr) {}
};

// A few neighbouring columns, which share their loads of x and of the row sums.
template <class T, int kCount, bool kAlongRows, bool kAlongColumns>
class ColumnGroup {
 public:
  // `start` and `step` are the first column's, and become those of the next group's.
  HWY_INLINE ColumnGroup(const SweepState<T>& sweep, const Signs<T>& signs, Index first_column, const T*& start,
                         Index& step)
      : sweep_(sweep), signs_(signs), sums_(sweep.sums), first_column_(first_column) {
    const T* weight = sweep.x + first_column * sweep.x_stride;
#pragma GCC unroll 8
    for (int c = 0; c < kCount; ++c, start += step, step += sweep.growth, weight += sweep.x_stride) {
      start = opaque(start);
      weight = opaque(weight);
      starts_[c] = start;
      for (int part = 0; part < kParts<T>; ++part) {
        if constexpr (kAlongRows) weights_[c][part] = broadcast(lanes_of(weight)[part]);
        if constexpr (kSignsWeights) weights_[c][part] = hn::Mul(weights_[c][part], signs.of_rows[0]);
        dots_[c * kParts<T> + part] = zeros<T>();
      }
    }
  }

  // From row i, as many whole vectors as lie before `end`. It returns the row after them.
  HWY_INLINE Index add_whole_rows(Index i, Index end) {
    constexpr int kVectors = HWY_MAX_BYTES < 64 ? 2 : 1;
    for (; i + kVectors * kWidth<T> <= end; i += kVectors * kWidth<T>) {
      i = opaque(i);
      if (sweep_.from_memory) prefetch(i);
      add_rows<kVectors>(i, WholeRows<T>());
    }
    if (kVectors == 1 || end < i + kWidth<T>) return i;
    add_rows(i, WholeRows<T>());
    return i + kWidth<T>;
  }

  template <template <class, bool> class Rows, class... Shape>
  HWY_INLINE void add_some_rows(Index i, const Shape&... shape) {
    if (!kHasCheapMasks && starts_[kCount - 1] + i + kWidth<T> <= sweep_.readable_end) {
      add_rows(i, Rows<T, true>{shape...});
    } else {
      add_rows(i, Rows<T, false>{shape...});
    }
  }

  HWY_INLINE void add_column_sums() {
    constexpr int kSums = kCount * kParts<T>;
    constexpr int kSide = kSquareSide<Real<T>>;
    constexpr int kLanes = std::min(kSums, kSide);
    const hn::Full128<Real<T>> block;
    Real<T>* to = lanes_of(sums_ + first_column_);
#pragma GCC unroll 8
    for (int first = 0; first < kSums; first += kSide, to += kSide) {
      Vector<T> square[kSide];
#pragma GCC unroll 4
      for (int k = 0; k < kSide; ++k) {
        square[k] = dots_[first + k % kLanes];
        if constexpr (kIsComplex<T>) square[k] = hn::Mul(square[k], signs_.of_columns[k % 2]);
      }
      const auto sign = hn::Set(block, kIsComplex<T> ? 1 : hn::GetLane(signs_.of_columns[0]));
      store_first_lanes(block, hn::MulAdd(sums_of_elements(square), sign, load_first_lanes(block, to, kLanes)), to,
                        kLanes);
    }
  }

 private:
  // Where multiplications bound the loop, its last is better an addition.
  static constexpr bool kSignsWeights = kAlongRows && kAlongColumns && !kIsComplex<T>;

  // The hardware alone falls behind on this many streams.
  HWY_INLINE void prefetch(Index i) const {
    constexpr Index kAheadBytes = 384;
#pragma GCC unroll 8
    for (int c = 0; c < kCount; ++c) hwy::Prefetch(starts_[c] + i + kAheadBytes / sizeof(T));
  }

  // The vectors of rows that begin at i. Their sums alternate, because each is one long chain.
  template <int kVectors = 1, class Rows>
  HWY_INLINE void add_rows(Index i, const Rows& rows) {
    constexpr bool kEntriesUsedOnce = kParts<T> * (kAlongRows + kAlongColumns) == 1;
    Vector<T> x[kVectors][kParts<T>];
    Vector<T> sums[kVectors][kParts<T>];
    if constexpr (kAlongColumns) {
      for (int v = 0; v < kVectors; ++v) {
        x[v][0] = rows.load_x(sweep_.x + i + v * kWidth<T>);
        if constexpr (kIsComplex<T>) x[v][1] = swap_parts(x[v][0]);
      }
    }
#pragma GCC unroll 8
    for (int c = 0; c < kCount; ++c) {
#pragma GCC unroll 4
      for (int v = 0; v < kVectors; ++v) {
        Vector<T> entries = rows.load(c, starts_[c] + i + v * kWidth<T>);
        if constexpr (!kEntriesUsedOnce) entries = in_register(entries);
#pragma GCC unroll 2
        for (int part = 0; part < kParts<T>; ++part) {
          if constexpr (kAlongRows) {
            const Vector<T> weight = rows.factor(c, weights_[c][part]);
            sums[v][part] = c == 0 ? hn::Mul(entries, weight) : hn::MulAdd(entries, weight, sums[v][part]);
          }
          Vector<T>& dot = dots_[c * kParts<T> + part];
          if constexpr (kAlongColumns) dot = hn::MulAdd(entries, rows.factor(c, x[v][part]), dot);
        }
      }
    }
    if constexpr (kAlongRows) {
#pragma GCC unroll 4
      for (int v = 0; v < kVectors; ++v) {
        T* const to = sums_ + i + v * kWidth<T>;
        Vector<T> sum = rows.kept(sums[v][0]);
        sum = kSignsWeights ? hn::Add(sum, load(to)) : hn::MulAdd(sum, signs_.of_rows[0], load(to));
        if constexpr (kIsComplex<T>) sum = hn::MulAdd(swap_parts(rows.kept(sums[v][1])), signs_.of_rows[1], sum);
        store(sum, to);
      }
    }
  }

  const SweepState<T>& sweep_;
  const Signs<T>& signs_;
  T* sums_;
  Index first_column_;
  const T* starts_[kCount];
  Vector<T> weights_[kCount][kParts<T>];
  Vector<T> dots_[kCount * kParts<T>];
};

// Vectors begin at multiples of their width in the row number, whatever the address, which fixes the order of sums.
// With kRectangle, so does the block, and each column has all of its rows.
template <class T, bool kAlongRows, bool kAlongColumns, bool kRectangle>
class BlockSweep {
 public:
  HWY_INLINE BlockSweep(const Sweep<T>& sweep, Range rows, Range cols)
      : sweep_(sweep, !kRectangle || rows.end % kWidth<T> != 0),
        above_(sweep.band.above),
        below_(sweep.band.below),
        signs_(sweep),
        rows_(rows),
        cols_(cols),
        start_(sweep.columns.start(cols.begin)),
        step_(sweep.columns.distance(cols.begin, 1)) {
    if (kRectangle && rows.end % kWidth<T> != 0) last_edge_ = edge_at(rows.end & -Index{kWidth<T>}, rows);
  }

  // By default, with as many columns in a group as leave half of the registers free.
  template <int kCount = std::min<int>(kColumnGroup, kVectorRegisters / (2 * kParts<T> * (kAlongRows + kAlongColumns)))>
  HWY_INLINE void run() {
    for (; cols_.begin + kCount <= cols_.end; cols_.begin += kCount) {
      ColumnGroup<T, kCount, kAlongRows, kAlongColumns> group(sweep_, signs_, cols_.begin, start_, step_);
      kRectangle ? add_rectangle(group) : add_band<kCount>(group);
      if constexpr (kAlongColumns) group.add_column_sums();
    }
    if constexpr (kCount > 1) {
      if (cols_.begin < cols_.end) run<kCount / 2>();
    }
  }

 private:
  HWY_INLINE Edge<T> edge_at(Index i, Range limit) const {
    const Range lanes = Range{limit.begin - i, limit.end - i}.clipped_to({0, kWidth<T>});
    auto mask = first_elements<T>(lanes.end);
    if (lanes.begin > 0) mask = hn::AndNot(first_elements<T>(lanes.begin), mask);
    return {mask, kAlongColumns ? load_lanes<false>(mask, sweep_.x + i) : zeros<T>()};
  }

  template <class Group>
  HWY_INLINE void add_rectangle(Group& group) const {
    const Index i = group.add_whole_rows(rows_.begin, rows_.end);
    if (i < rows_.end) group.template add_some_rows<LevelRows>(i, last_edge_);
  }

  template <int kCount, class Group>
  HWY_INLINE void add_band(Group& group) const {
    const Range first_rows{cols_.begin - above_, cols_.begin + below_ + 1};
    const Range touched = Range{first_rows.begin, first_rows.end + kCount - 1}.clipped_to(rows_);
    const Range common = Range{first_rows.begin + kCount - 1, first_rows.end}.clipped_to(rows_);
    for (Index i = touched.begin & -Index{kWidth<T>}; i < touched.end; i += kWidth<T>) {
      if (i >= common.begin && (i = group.add_whole_rows(i, common.end)) >= touched.end) break;
      const Edge<T> edge = edge_at(i, touched);
      if (kCount == 1 || (i >= common.begin && common.end == touched.end)) {
        group.template add_some_rows<LevelRows>(i, edge);
      } else {
        group.template add_some_rows<SteppedRows>(i, edge, Range{first_rows.begin - i, first_rows.end - i});
      }
    }
  }

  const SweepState<T> sweep_;
  const Index above_;
  const Index below_;
  const Signs<T> signs_;
  const Range rows_;
  Range cols_;
  const T* start_;
  Index step_;
  Edge<T> last_edge_{};
};

template <class T, bool kAlongRows, bool kAlongColumns, bool kRectangle>
HWY_NOINLINE void sweep_shape(const Sweep<T>& sweep, Range rows, Range cols) {
  BlockSweep<T, kAlongRows, kAlongColumns, kRectangle>(sweep, rows, cols).run();
}

template <class T, bool kAlongRows, bool kAlongColumns>
void sweep_block(const Sweep<T>& sweep, Range rows, Range cols) {
  if constexpr (kAlongRows != kAlongColumns) {
    const bool filled = rows.begin >= cols.end - 1 - sweep.band.above && rows.end <= cols.begin + sweep.band.below + 1;
    if (filled && rows.begin % kWidth<T> == 0)
      return sweep_shape<T, kAlongRows, kAlongColumns, true>(sweep, rows, cols);
  }
  sweep_shape<T, kAlongRows, kAlongColumns, false>(sweep, rows, cols);
}

}  // namespace myblas::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace myblas::cpu {

namespace {

template <class T, bool kAlongRows, bool kAlongColumns>
SweepKernel<T> kernel_with_readings(const Band& band) {
  constexpr Index kLongestSingly = kIsComplex<T> ? 6 : 9;
  const bool rectangle = band.below == band.rows - 1 && band.above == band.cols - 1;
  if constexpr (!kIsComplex<T>) {
    if (is_wide<T>(band)) return kernel_for_wide<T>(band.rows);
  }
  if (!rectangle && band.height() <= kLongestSingly)
    return MYBLAS_FOR_THIS_CPU(sweep_singly<T, kAlongRows, kAlongColumns>);
  return MYBLAS_FOR_THIS_CPU(sweep_block<T, kAlongRows, kAlongColumns>);
}

}  // namespace

template <class T>
SweepKernel<T> kernel_for(const Sweep<T>& sweep) {
  if (!sweep.along_columns.used) return kernel_with_readings<T, true, false>(sweep.band);
  if (!sweep.along_rows.used) return kernel_with_readings<T, false, true>(sweep.band);
  return kernel_with_readings<T, true, true>(sweep.band);
}

template <class T>
void sweep_without_heap(const StoredMatrix<const T>& a, VectorView<const T> x, Range terms, Range outputs, T* window,
                        bool subtract) {
  const Band band = a.plain_band();
  const auto signed_reading = [&](Reading reading) {
    return Reading{true, reading.conjugated, reading.negated != subtract};
  };
  if (a.along_rows().used) {
    const Sweep<T> sweep{a.columns, band, signed_reading(a.along_rows()), {}, x, window, outputs.begin};
    const Range cols = band.columns_of(outputs).clipped_to(terms);
    if (!cols.empty()) kernel_for(sweep)(sweep, outputs, cols);
  }
  const Range rows = a.along_columns().used ? band.rows_of(outputs).clipped_to(terms) : Range{};
  for (Index i = rows.begin; i < rows.end; i += kStackBuffer<T>) {
    const Range panel{i, std::min(i + kStackBuffer<T>, rows.end)};
    const Contiguous<T> part(x.part(panel));
    const Sweep<T> sweep{a.columns, band,         {}, signed_reading(a.along_columns()), {part.data() - i, x.size},
                         window,    outputs.begin};
    const Range cols = band.columns_of(panel).clipped_to(outputs);
    if (!cols.empty()) kernel_for(sweep)(sweep, panel, cols);
  }
}

template <class T>
void substitute(const StoredMatrix<const T>& a, T* x, Range part) {
  MYBLAS_FOR_THIS_CPU(substitute_singly<T>)(a, x, part);
}

template decltype(substitute<float>) substitute<float>;
template decltype(substitute<double>) substitute<double>;
template decltype(substitute<ComplexFloat>) substitute<ComplexFloat>;
template decltype(substitute<ComplexDouble>) substitute<ComplexDouble>;
template decltype(sweep_without_heap<float>) sweep_without_heap<float>;
template decltype(sweep_without_heap<double>) sweep_without_heap<double>;
template decltype(sweep_without_heap<ComplexFloat>) sweep_without_heap<ComplexFloat>;
template decltype(sweep_without_heap<ComplexDouble>) sweep_without_heap<ComplexDouble>;
template SweepKernel<float> kernel_for(const Sweep<float>&);
template SweepKernel<double> kernel_for(const Sweep<double>&);
template SweepKernel<ComplexFloat> kernel_for(const Sweep<ComplexFloat>&);
template SweepKernel<ComplexDouble> kernel_for(const Sweep<ComplexDouble>&);

}  // namespace myblas::cpu
#endif
