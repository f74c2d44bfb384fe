// What the level-3 kernels do to single vectors: padding, masks near a diagonal, and the rounding of alpha and beta.
#if defined(MYBLAS_KERNELS_CPU_LEVEL3_UPDATE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef MYBLAS_KERNELS_CPU_LEVEL3_UPDATE_INL
#undef MYBLAS_KERNELS_CPU_LEVEL3_UPDATE_INL
#else
#define MYBLAS_KERNELS_CPU_LEVEL3_UPDATE_INL
#endif

#include <algorithm>
#include <limits>

#include "kernels/cpu/level3/kernels.hpp"
#include "kernels/cpu/vectors-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace myblas::cpu::level3::HWY_NAMESPACE {

using namespace cpu::HWY_NAMESPACE;

// Spare lanes hold quiet NaNs, the only value on which no arithmetic raises a flag.
template <class T>
HWY_INLINE Vector<T> load_padded(const T* p, Index count) {
  const Vector<T> nan = hn::Set(Tag<T>(), std::numeric_limits<Real<T>>::quiet_NaN());
  return hn::Or(load_first(p, count), hn::IfThenZeroElse(first_elements<T>(count), nan));
}

// A real factor scales the parts separately, so that an infinite part does not spoil the other.
template <class T>
HWY_INLINE Vector<T> add_imaginary_share(T factor, Vector<T> x, Vector<T> sum) {
  if constexpr (kIsComplex<T>) {
    if (factor.im != 0) return hn::MulAdd(broadcast(factor.im), times_i<T>(x), sum);
  }
  return sum;
}

template <class T>
HWY_INLINE Vector<T> times(T factor, Vector<T> x) {
  return add_imaginary_share(factor, x, hn::Mul(broadcast(real_part(factor)), x));
}

template <class T>
HWY_INLINE Vector<T> updated(T alpha, Vector<T> sum, T beta, Vector<T> c) {
  return add_imaginary_share(alpha, sum, hn::MulAdd(broadcast(real_part(alpha)), sum, times(beta, c)));
}

// Of the first `count` elements, loads the lanes of a mask and zeros, or stores those lanes.
template <class T>
HWY_INLINE Vector<T> load_lanes(hn::Mask<Tag<T>> lanes, const T* p, Index count) {
  return kHasMaskedMemory ? hn::MaskedLoad(lanes, Tag<T>(), lanes_of(p))
                          : hn::IfThenElseZero(lanes, load_first(p, count));
}

template <class T>
HWY_INLINE void store_lanes(Vector<T> v, hn::Mask<Tag<T>> lanes, T* p) {
  if constexpr (kHasMaskedMemory) {
    hn::BlendedStore(v, lanes, Tag<T>(), lanes_of(p));
  } else {
    uint8_t bits[8];
    hn::StoreMaskBits(Tag<T>(), lanes, bits);
    HWY_ALIGN Real<T> values[kWidth<Real<T>>];
    hn::Store(v, Tag<T>(), values);
    for (int i = 0; i < kWidth<Real<T>>; ++i) {
      if (bits[0] >> i & 1) lanes_of(p)[i] = values[i];
    }
  }
}

// Where one vector of rows stands to a diagonal, column after column: each lane holds its Structure::depth.
template <class T>
class DiagonalWalk {
 public:
  // For rows 0 to `rows`, from column 0.
  HWY_INLINE DiagonalWalk(Structure structure, Index rows) {
    const bool lower = structure.stored == Uplo::kLower;
    Depths row = hn::ShiftRight<kParts<T> - 1>(hn::Iota(Lanes(), 0));
    Depths below = hn::Add(row, hn::Set(Lanes(), structure.diagonal));
    // Spare lanes are far out in the other triangle.
    depths_ = hn::IfThenElse(hn::FirstN(Lanes(), rows * kParts<T>), lower ? below : hn::Neg(below),
                             hn::Set(Lanes(), -(1 << 30)));
    step_ = hn::Set(Lanes(), lower ? -1 : 1);
  }

  HWY_INLINE void next_column() { depths_ = hn::Add(depths_, step_); }
  HWY_INLINE auto stored() const { return hn::RebindMask(Tag<T>(), hn::Gt(depths_, hn::Set(Lanes(), -1))); }
  HWY_INLINE auto on_diagonal() const { return hn::RebindMask(Tag<T>(), hn::Eq(depths_, hn::Zero(Lanes()))); }
  HWY_INLINE Vector<T> with_real_diagonal(Vector<T> v) const {
    return hn::IfThenElse(on_diagonal(), hn::OddEven(zeros<T>(), v), v);
  }

 private:
  using Lanes = hn::RebindToSigned<Tag<T>>;
  using Depths = hn::Vec<Lanes>;

  Depths depths_;
  Depths step_;
};

}  // namespace myblas::cpu::level3::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
