// Arithmetic on single elements, for columns so short that preparing whole vectors would take longer.
#if defined(MYBLAS_KERNELS_CPU_LEVEL2_SINGLY_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef MYBLAS_KERNELS_CPU_LEVEL2_SINGLY_INL
#undef MYBLAS_KERNELS_CPU_LEVEL2_SINGLY_INL
#else
#define MYBLAS_KERNELS_CPU_LEVEL2_SINGLY_INL
#endif

#include "kernels/cpu/divisor-inl.hpp"
#include "kernels/cpu/level2/sweep.hpp"
#include "kernels/cpu/opaque.hpp"

HWY_BEFORE_NAMESPACE();
namespace myblas::cpu::HWY_NAMESPACE {

// One element in a short vector, so that one instruction serves both parts of a complex number.
template <class T>
using SingleTag = hn::CappedTag<Real<T>, kParts<T>>;
template <class T>
using Single = hn::Vec<SingleTag<T>>;

template <class T>
HWY_INLINE Single<T> load_single(const T* p) {
  return hn::LoadU(SingleTag<T>(), lanes_of(p));
}
template <class T>
HWY_INLINE void store_single(Single<T> v, T* p) {
  hn::StoreU(v, SingleTag<T>(), lanes_of(p));
}

// A Reading as sign bits. With them, a stored entry e times v is Re(e) of_real(v) + Im(e) of_imaginary(v).
template <class T>
class SingleSigns {
 public:
  HWY_INLINE explicit SingleSigns(Reading reading) : real_(hn::Set(SingleTag<T>(), reading.negated ? -Real<T>(0) : 0)) {
    if constexpr (kIsComplex<T>) {
      const Real<T> sign = reading.negated != reading.conjugated ? -Real<T>(0) : 0;
      imaginary_ = hn::Xor(hn::Set(SingleTag<T>(), sign), broadcast(T(-Real<T>(0), 0), SingleTag<T>()));
    }
  }

  HWY_INLINE Single<T> of_real(Single<T> v) const { return hn::Xor(v, real_); }
  HWY_INLINE Single<T> of_imaginary(Single<T> v) const {
    if constexpr (kIsComplex<T>) v = hn::Xor(swap_parts(v), imaginary_);
    return v;
  }

  // `rest` plus the sum of products e v, given the separate sums of Re(e) v and Im(e) v.
  HWY_INLINE Single<T> joined(const Single<T> (&sums)[2], Single<T> rest) const {
    rest = hn::Add(rest, of_real(sums[0]));
    return kIsComplex<T> ? hn::Add(rest, of_imaginary(sums[1])) : rest;
  }

 private:
  Single<T> real_;
  Single<T> imaginary_ = real_;
};

// Adds Re(entry) v and Im(entry) v to the two sums.
template <class T>
HWY_INLINE void add_by_parts(const T* entry, Single<T> v, Single<T> (&sums)[2]) {
#pragma GCC unroll 2
  for (int part = 0; part < kParts<T>; ++part)
    sums[part] = hn::MulAdd(hn::Set(SingleTag<T>(), lanes_of(entry)[part]), v, sums[part]);
}

template <class T, bool kAlongRows, bool kAlongColumns>
void sweep_singly(const Sweep<T>& sweep, Range rows, Range cols) {
  const SingleTag<T> one;
  const SingleSigns<T> row_signs(sweep.along_rows);
  const SingleSigns<T> column_signs(sweep.along_columns);
  const Single<T> x_signs = broadcast(conjugate_if(sweep.x.conjugated, T(0)), one);
  const T* const x = sweep.x.data;
  const Index x_stride = kAlongColumns ? 1 : sweep.x.stride;
  const Index growth = sweep.columns.growth;
  T* const sums = sweep.sums - sweep.first_sum;
  const T* column = sweep.columns.start(cols.begin);
  Index step = sweep.columns.distance(cols.begin, 1);
  Range stored{cols.begin - sweep.band.above, cols.begin + sweep.band.below + 1};
  for (Index j = cols.begin; j < cols.end; ++j, column += step, step += growth, ++stored.begin, ++stored.end) {
    const Range own = stored.clipped_to(rows);
    if (own.empty()) continue;
    const Single<T> weight = kAlongRows ? hn::Xor(load_single(x + j * x_stride), x_signs) : hn::Zero(one);
    const Single<T> weights[] = {row_signs.of_real(weight), row_signs.of_imaginary(weight)};
    Single<T> dots[] = {hn::Zero(one), hn::Zero(one)};
    for (Index i = own.begin; i < own.end; i = opaque(i + 1)) {
      if constexpr (kAlongColumns) add_by_parts(column + i, load_single(x + i), dots);
      if constexpr (kAlongRows) {
        Single<T> sum = hn::MulAdd(hn::Set(one, real_part(column[i])), weights[0], load_single(sums + i));
        if constexpr (kIsComplex<T>) sum = hn::MulAdd(hn::Set(one, column[i].im), weights[1], sum);
        store_single(sum, sums + i);
      }
    }
    if constexpr (kAlongColumns) store_single(column_signs.joined(dots, load_single(sums + j)), sums + j);
  }
}

// Each unknown waits only for the one before it, which therefore stays in its register and is subtracted last. With
// kWholeGroup, `part` is a full triangle of kColumnGroup unknowns, and all of them stay in registers.
template <class T, bool kWholeGroup>
HWY_INLINE void substitute_in_order(const StoredMatrix<const T>& a, T* x, Range part) {
  const SingleTag<T> one;
  const SingleSigns<T> signs({.conjugated = a.conjugated, .negated = true});
  const bool conjugated = a.conjugated;
  const bool unit = a.shape == Shape::kUnitTriangular;
  const Index direction = a.lower() ? 1 : -1;
  const Index first = a.lower() ? part.begin : part.end - 1;
  const T* diagonal = a.columns.start(first) + first;
  T* unknown = x + first;
  // From a diagonal entry to the next, and to the entry of its equation that multiplies the unknown before.
  Index forward = a.columns.distance(first, direction) + direction;
  Index backward = a.transposed ? -direction : a.columns.distance(first, -direction);
  const Index growth = a.columns.growth;
  const Index backward_growth = a.transposed ? 0 : growth;
  Single<T> solved[kWholeGroup ? kColumnGroup : 1] = {hn::Zero(one)};

  const auto solve_next = [&](Index done, Index terms) HWY_ATTR __attribute__((always_inline)) {
    Single<T> rest = load_single(unknown);
    const T* const nearest = diagonal + backward;
    const T* entry = nearest;
    Index step = backward;
    Single<T> sums[] = {hn::Zero(one), hn::Zero(one)};
    const auto add_term = [&](Single<T> known)
                              HWY_ATTR { add_by_parts(entry += step += backward_growth, known, sums); };
    if constexpr (kWholeGroup) {
#pragma GCC unroll 8
      for (Index back = 2; back <= terms; ++back) add_term(solved[done - back]);
    } else {
      for (Index back = 2; back <= terms; back = opaque(back + 1)) add_term(load_single(unknown - back * direction));
    }
    if (terms > 1) rest = signs.joined(sums, rest);
    if (terms > 0) {
      const T factor = -conjugate_if(conjugated, *nearest);
      rest = multiply_add_elements<T>(broadcast(factor, one), solved[kWholeGroup ? done - 1 : 0], rest);
    }
    if (!unit) rest = Divisor<T>(conjugate_if(conjugated, *diagonal)).divide(rest);
    store_single(solved[kWholeGroup ? done : 0] = rest, unknown);
    unknown += direction;
    diagonal += forward;
    forward += growth;
    backward -= backward_growth;
  };
  if constexpr (kWholeGroup) {
#pragma GCC unroll 8
    for (Index done = 0; done < kColumnGroup; ++done) solve_next(done, done);
  } else {
    const Index reach = a.band.height() - 1;
    for (Index done = 0; done < part.size(); ++done) solve_next(done, std::min(done, reach));
  }
}

template <class T>
void substitute_singly(const StoredMatrix<const T>& a, T* x, Range part) {
  const bool whole_group = kColumnGroup == part.size() && a.band.height() >= kColumnGroup;
  whole_group ? substitute_in_order<T, true>(a, x, part) : substitute_in_order<T, false>(a, x, part);
}

}  // namespace myblas::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
