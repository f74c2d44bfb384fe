#include "kernels/cpu/level2/sweep.hpp"

#include <algorithm>

#include "kernels/cpu/targets.hpp"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/cpu/level2/sweep.cpp"
#include <hwy/foreach_target.h>

#include "kernels/cpu/vectors-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace myblas::cpu::HWY_NAMESPACE {

// The elements of a vector that belong to a column, where it begins or ends.
template <class T>
struct SomeElements {
  Index begin;
  Index end;
  decltype(first_elements<T>(0)) mask;

  HWY_INLINE SomeElements(Range rows, Index first_row)
      : begin(std::clamp<Index>(rows.begin - first_row, 0, kWidth<T>)),
        end(std::clamp<Index>(rows.end - first_row, 0, kWidth<T>)),
        mask(hn::AndNot(first_elements<T>(begin), first_elements<T>(end))) {}

  HWY_INLINE Vector<T> load(const T* p) const {
    if constexpr (kHasMaskedMemory) {
      return hn::MaskedLoad(mask, Tag<T>(), lanes_of(p));
    } else {
      T elements[kWidth<T>];
      for (Index i = 0; i < kWidth<T>; ++i) elements[i] = begin <= i && i < end ? p[i] : T(0);
      return HWY_NAMESPACE::load(elements);
    }
  }
  // For the other factor: the zeros of load() must not meet an infinity.
  HWY_INLINE Vector<T> keep(Vector<T> v) const { return hn::IfThenElseZero(mask, v); }
};

template <class T>
struct AllElements {
  HWY_INLINE AllElements(Range /*rows*/, Index /*first_row*/) {}
  HWY_INLINE Vector<T> load(const T* p) const { return HWY_NAMESPACE::load(p); }
  HWY_INLINE Vector<T> keep(Vector<T> v) const { return v; }
};

// A few neighbouring columns, which share their loads of x and of the row sums. Complex products are kept as two sums
// of real products, and put together at the end.
template <class T, int kCount, bool kAlongRows, bool kAlongColumns>
class ColumnGroup {
 public:
  HWY_INLINE ColumnGroup(const Sweep<T>& sweep, Range rows, Index first_column)
      : x_(sweep.x.data), row_sums_(sweep.sums - sweep.first_sum) {
    const T* start = sweep.columns.start(first_column);
#pragma GCC unroll 8
    for (int c = 0; c < kCount; ++c) {
      const Index j = first_column + c;
      starts_[c] = start;
      start += sweep.columns.distance(j, 1);
      if constexpr (kAlongRows) set_weight(c, sweep.x(j), sweep.along_rows);
      for (Vector<T>& dot : dots_[c]) dot = zeros<T>();
    }
    first_rows_ = {first_column - sweep.band.above, first_column + sweep.band.below + 1};
    limit_ = rows;
  }

  // The vector of rows that begins at i.
  template <class Elements>
  HWY_INLINE void add_rows(Index i) {
    Vector<T> x[kParts<T>];
    Vector<T> sum[kParts<T>];
    for (Vector<T>& part : sum) part = zeros<T>();
    if constexpr (kAlongColumns) {
      x[0] = Elements(limit_, i).load(x_ + i);
      if constexpr (kIsComplex<T>) x[1] = swap_parts(x[0]);
    }
#pragma GCC unroll 8
    for (int c = 0; c < kCount; ++c) {
      const Elements elements(Range{first_rows_.begin + c, first_rows_.end + c}.clipped_to(limit_), i);
      const Vector<T> entries = elements.load(starts_[c] + i);
#pragma GCC unroll 2
      for (int part = 0; part < kParts<T>; ++part) {
        if constexpr (kAlongRows) sum[part] = hn::MulAdd(entries, elements.keep(weights_[c][part]), sum[part]);
        if constexpr (kAlongColumns) dots_[c][part] = hn::MulAdd(entries, elements.keep(x[part]), dots_[c][part]);
      }
    }
    if constexpr (kAlongRows) {
      if constexpr (kIsComplex<T>) sum[0] = hn::Add(sum[0], swap_parts(sum[1]));
      store(hn::Add(load(row_sums_ + i), sum[0]), row_sums_ + i);
    }
  }

  HWY_INLINE void add_column_sums(T* sums, Reading reading) const {
#pragma GCC unroll 8
    for (int c = 0; c < kCount; ++c) {
      T dot = sum_of_elements<T>(dots_[c][0]);
      if constexpr (kIsComplex<T>) {
        const T same = conjugate_if(reading.conjugated, dot);
        const T crossed = conjugate_if(reading.conjugated, sum_of_elements<T>(dots_[c][1]));
        dot = {same.re - same.im, crossed.re + crossed.im};
      }
      sums[c] += reading.negated ? -dot : dot;
    }
  }

 private:
  HWY_INLINE void set_weight(int c, T x, Reading reading) {
    if (reading.negated) x = -x;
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
  Range first_rows_;  // Of the first column, unclipped: the others' follow one row lower each.
  Range limit_;
  const T* starts_[kCount];
  Vector<T> weights_[kCount][kParts<T>];
  Vector<T> dots_[kCount][kParts<T>];
};

// Vectors begin at multiples of their width in the row number, whatever the address, which fixes the order of sums.
template <class T, int kCount, bool kAlongRows, bool kAlongColumns>
HWY_INLINE void sweep_group(const Sweep<T>& sweep, Range rows, Index j) {
  constexpr Index kStep = kWidth<T>;
  const Range touched = sweep.band.rows_of({j, j + kCount}).clipped_to(rows);
  if (touched.empty()) return;
  const Range common = sweep.band.common_rows({j, j + kCount}).clipped_to(rows);
  ColumnGroup<T, kCount, kAlongRows, kAlongColumns> group(sweep, touched, j);
  for (Index i = touched.begin & -kStep; i < touched.end; i += kStep) {
    if (i >= common.begin) {
      for (; i + kStep <= common.end; i += kStep) group.template add_rows<AllElements<T>>(i);
      if (i >= touched.end) break;
    }
    group.template add_rows<SomeElements<T>>(i);
  }
  if constexpr (kAlongColumns) group.add_column_sums(sweep.sums + (j - sweep.first_sum), sweep.along_columns);
}

template <class T, bool kAlongRows, bool kAlongColumns>
void sweep_block(const Sweep<T>& shared, Range rows, Range cols) {
  // As many columns as leave half of the registers free.
  constexpr int kCount = std::min<int>(kColumnGroup, kVectorRegisters / (2 * kParts<T> * (kAlongRows + kAlongColumns)));
  const Sweep<T> sweep = shared;
  Index j = cols.begin;
  for (; j + kCount <= cols.end; j += kCount) sweep_group<T, kCount, kAlongRows, kAlongColumns>(sweep, rows, j);
  for (; j < cols.end; ++j) sweep_group<T, 1, kAlongRows, kAlongColumns>(sweep, rows, j);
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
