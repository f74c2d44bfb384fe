#include "kernels/cpu/level2/sweep.hpp"

#include <algorithm>

#include "kernels/cpu/targets.hpp"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/cpu/level2/sweep.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>

#include "kernels/cpu/vectors-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace myblas::cpu::HWY_NAMESPACE {

// A vector of rows in which each column of a group has all its entries.
template <class T>
struct WholeRows {
  struct Elements {
    HWY_INLINE Vector<T> load(const T* p) const { return load_once(p); }
    HWY_INLINE Vector<T> keep(Vector<T> v) const { return v; }
  };

  HWY_INLINE Elements of_any_column() const { return {}; }
  HWY_INLINE Elements of_column(int /*c*/) const { return {}; }
};

// A vector of rows in which some column of a group begins or ends. With kReadable, what lies beside the columns'
// entries may be loaded and dropped.
template <class T, bool kReadable>
class RaggedRows {
 public:
  template <bool kWhole>
  struct Elements {
    hn::Mask<Tag<T>> mask;

    HWY_INLINE Vector<T> load(const T* p) const {
      if constexpr (kWhole) {
        return keep(HWY_NAMESPACE::load(p));
      } else if constexpr (kHasMaskedMemory) {
        return hn::MaskedLoad(mask, Tag<T>(), lanes_of(p));
      } else {
        Real<T> lanes[kWidth<Real<T>>];
        store(keep(broadcast(Real<T>(1))), lanes);
        for (int i = 0; i < kWidth<Real<T>>; ++i) lanes[i] = lanes[i] != 0 ? lanes_of(p)[i] : 0;
        return HWY_NAMESPACE::load(lanes);
      }
    }
    // For the other factor: the zeros of load() must not meet an infinity.
    HWY_INLINE Vector<T> keep(Vector<T> v) const { return hn::IfThenElseZero(mask, v); }
  };

  // Column c has the rows `first_rows` moved down by c, as far as they lie in `limit`. The vector begins at row i.
  HWY_INLINE RaggedRows(Range first_rows, Range limit, Index i) {
    const Vector<T> lane = hn::Iota(Tag<T>(), 0);
    past_begin_ = hn::Sub(lane, lanes_in(first_rows.begin - i));
    before_end_ = hn::Sub(lanes_in(first_rows.end - i), lane);
    any_ = hn::And(hn::Ge(lane, lanes_in(limit.begin - i)), hn::Lt(lane, lanes_in(limit.end - i)));
    past_begin_ = hn::IfThenElse(any_, past_begin_, lanes_in(-1));
  }

  HWY_INLINE Elements<false> of_any_column() const { return {any_}; }
  HWY_INLINE Elements<kReadable> of_column(int c) const {
    return {hn::And(hn::Ge(past_begin_, lanes_in(c)), hn::Gt(before_end_, lanes_in(-c)))};
  }

 private:
  // Lane numbers are compared as real numbers, which every target does in one instruction. Only far ones are rounded.
  static HWY_INLINE Vector<T> lanes_in(Index rows) { return broadcast(static_cast<Real<T>>(rows * kParts<T>)); }

  Vector<T> past_begin_;
  Vector<T> before_end_;
  hn::Mask<Tag<T>> any_;
};

// Adds the sum of each vector's lanes to its own place in `sums`. Pairs of vectors share the steps.
template <int kSums, int kVectors, int kLanesOfSum, class R>
HWY_INLINE void add_lane_sums(Vector<R> (&vectors)[kSums], R* sums) {
  if constexpr (kLanesOfSum > 1) {
#pragma GCC unroll 8
    for (int k = 0; k < kVectors; k += 2) {
      const Vector<R> low = vectors[k];
      const Vector<R> high = vectors[std::min(k + 1, kVectors - 1)];
      vectors[k / 2] = hn::Add(hn::ConcatEven(Tag<R>(), high, low), hn::ConcatOdd(Tag<R>(), high, low));
    }
    add_lane_sums<kSums, (kVectors + 1) / 2, kLanesOfSum / 2>(vectors, sums);
  } else {
    constexpr int kLanes = std::min(kSums, kWidth<R>);
    const hn::CappedTag<R, kLanes> tag;
    R lanes[kWidth<R>];
#pragma GCC unroll 8
    for (int k = 0; k < kVectors; ++k, sums += kLanes) {
      store(vectors[k], lanes);
      hn::StoreU(hn::Add(hn::LoadU(tag, sums), hn::LoadU(tag, lanes)), tag, sums);
    }
  }
}

// A few neighbouring columns, which share their loads of x and of the row sums. Complex products are kept as two sums
// of real products, and put together at the end.
template <class T, int kCount, bool kAlongRows, bool kAlongColumns>
class ColumnGroup {
 public:
  HWY_INLINE ColumnGroup(const Sweep<T>& sweep, Index first_column)
      : x_(sweep.x.data), row_sums_(sweep.sums - sweep.first_sum) {
    const T* start = sweep.columns.start(first_column);
    Index step = sweep.columns.distance(first_column, 1);
#pragma GCC unroll 8
    for (int c = 0; c < kCount; ++c, start += step, step += sweep.columns.growth) {
      starts_[c] = start;
      if constexpr (kAlongRows) set_weight(c, sweep.x(first_column + c), sweep.along_rows);
      for (int part = 0; part < kParts<T>; ++part) dots_[c * kParts<T> + part] = zeros<T>();
    }
  }

  HWY_INLINE const T* last_start() const { return starts_[kCount - 1]; }

  // The hardware alone falls behind on this many streams.
  HWY_INLINE void prefetch(Index i) const {
    constexpr Index kAheadBytes = 384;
#pragma GCC unroll 8
    for (int c = 0; c < kCount; ++c) hwy::Prefetch(starts_[c] + i + kAheadBytes / sizeof(T));
  }

  // The vector of rows that begins at i.
  template <class Rows>
  HWY_INLINE void add_rows(Index i, const Rows& rows, bool negated) {
    Vector<T> x[kParts<T>];
    Vector<T> sum[kParts<T>];
    if constexpr (kAlongColumns) {
      x[0] = rows.of_any_column().load(x_ + i);
      if constexpr (kIsComplex<T>) x[1] = swap_parts(x[0]);
    }
#pragma GCC unroll 8
    for (int c = 0; c < kCount; ++c) {
      const auto elements = rows.of_column(c);
      const Vector<T> entries = elements.load(starts_[c] + i);
#pragma GCC unroll 2
      for (int part = 0; part < kParts<T>; ++part) {
        if constexpr (kAlongRows) {
          const Vector<T> weight = elements.keep(weights_[c][part]);
          sum[part] = c == 0 ? hn::Mul(entries, weight) : hn::MulAdd(entries, weight, sum[part]);
        }
        Vector<T>& dot = dots_[c * kParts<T> + part];
        if constexpr (kAlongColumns) dot = hn::MulAdd(entries, elements.keep(x[part]), dot);
      }
    }
    if constexpr (kAlongRows) {
      if constexpr (kIsComplex<T>) sum[0] = hn::Add(sum[0], swap_parts(sum[1]));
      store(hn::MulAdd(sum[0], broadcast(Real<T>(negated ? -1 : 1)), load(row_sums_ + i)), row_sums_ + i);
    }
  }

  // A column's two complex sums hold the terms of the real part, and of the imaginary part, but for their signs.
  HWY_INLINE void add_column_sums(T* sums, Reading reading) {
    constexpr int kSums = kCount * kParts<T>;
    const Real<T> sign = reading.negated ? -1 : 1;
    Vector<T> signs[kParts<T>];
    if constexpr (kIsComplex<T>) {
      signs[1] = broadcast(conjugate_if(reading.conjugated, T(sign, sign)));
      signs[0] = conjugate_elements<T>(signs[1]);
    } else {
      signs[0] = broadcast(sign);
    }
#pragma GCC unroll 16
    for (int k = 0; k < kSums; ++k) dots_[k] = hn::Mul(dots_[k], signs[k % kParts<T>]);
    add_lane_sums<kSums, kSums, kWidth<Real<T>>>(dots_, lanes_of(sums));
  }

 private:
  HWY_INLINE void set_weight(int c, T x, Reading reading) {
    if constexpr (kIsComplex<T>) {
      const Vector<T> signs = broadcast(T(1, reading.conjugated ? -1 : 1));
      weights_[c][0] = hn::Mul(broadcast(x.re), signs);
      weights_[c][1] = hn::Mul(broadcast(x.im), conjugate_elements<T>(signs));
    } else {
      weights_[c][0] = broadcast(x);
    }
  }

  const T* x_;
  T* row_sums_;
  const T* starts_[kCount];
  Vector<T> weights_[kCount][kParts<T>];
  Vector<T> dots_[kCount * kParts<T>];
};

// Vectors begin at multiples of their width in the row number, whatever the address, which fixes the order of sums.
template <class T, int kCount, bool kAlongRows, bool kAlongColumns>
HWY_INLINE void sweep_group(const Sweep<T>& sweep, Range rows, Index j) {
  constexpr Index kStep = kWidth<T>;
  constexpr Index kLine = 64 / sizeof(T);
  const Range first_rows{j - sweep.band.above, j + sweep.band.below + 1};
  const Range touched = Range{first_rows.begin, first_rows.end + kCount - 1}.clipped_to(rows);
  const Range common = Range{first_rows.begin + kCount - 1, first_rows.end}.clipped_to(rows);
  const bool negated = sweep.along_rows.negated;
  ColumnGroup<T, kCount, kAlongRows, kAlongColumns> group(sweep, j);
  for (Index i = touched.begin & -kStep; i < touched.end; i += kStep) {
    if (i >= common.begin) {
      for (; i + kStep <= common.end; i += kStep) {
        if (sweep.from_memory && i % kLine == 0) group.prefetch(i);
        group.add_rows(i, WholeRows<T>(), negated);
      }
      if (i >= touched.end) break;
    }
    if (!kHasCheapMasks && group.last_start() + i + kStep <= sweep.readable_end) {
      group.add_rows(i, RaggedRows<T, true>(first_rows, touched, i), negated);
    } else {
      group.add_rows(i, RaggedRows<T, false>(first_rows, touched, i), negated);
    }
  }
  if constexpr (kAlongColumns) group.add_column_sums(sweep.sums + (j - sweep.first_sum), sweep.along_columns);
}

// By default, with as many columns in a group as leave half of the registers free.
template <class T, bool kAlongRows, bool kAlongColumns,
          int kCount = std::min<int>(kColumnGroup, kVectorRegisters / (2 * kParts<T> * (kAlongRows + kAlongColumns)))>
void sweep_block(const Sweep<T>& __restrict sweep, Range rows, Range cols) {
  Index j = cols.begin;
  for (; j + kCount <= cols.end; j += kCount) sweep_group<T, kCount, kAlongRows, kAlongColumns>(sweep, rows, j);
  if constexpr (kCount > 1) {
    if (j < cols.end) sweep_block<T, kAlongRows, kAlongColumns, kCount / 2>(sweep, rows, {j, cols.end});
  }
}

}  // namespace myblas::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace myblas::cpu {

template <class T>
SweepKernel<T> kernel_for(const Sweep<T>& sweep) {
  if (!sweep.along_columns.used) return MYBLAS_FOR_THIS_CPU(sweep_block<T, true, false>);
  if (!sweep.along_rows.used) return MYBLAS_FOR_THIS_CPU(sweep_block<T, false, true>);
  return MYBLAS_FOR_THIS_CPU(sweep_block<T, true, true>);
}

template SweepKernel<float> kernel_for(const Sweep<float>&);
template SweepKernel<double> kernel_for(const Sweep<double>&);
template SweepKernel<ComplexFloat> kernel_for(const Sweep<ComplexFloat>&);
template SweepKernel<ComplexDouble> kernel_for(const Sweep<ComplexDouble>&);

}  // namespace myblas::cpu
#endif
