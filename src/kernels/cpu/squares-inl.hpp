// Transposition in registers. Shuffles are cheap inside the 16-byte blocks of a vector, so it moves squares of that
// side.
#if defined(MYBLAS_KERNELS_CPU_SQUARES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef MYBLAS_KERNELS_CPU_SQUARES_INL
#undef MYBLAS_KERNELS_CPU_SQUARES_INL
#else
#define MYBLAS_KERNELS_CPU_SQUARES_INL
#endif

#include "kernels/cpu/vectors-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace myblas::cpu::HWY_NAMESPACE {

template <class T>
inline constexpr int kSquareSide = 16 / sizeof(T);

template <class Lane, class V>
HWY_INLINE void interleave(V& x, V& y) {
  const hn::DFromV<V> d;
  const hn::Repartition<Lane, decltype(d)> lanes;
  const V lower = hn::BitCast(d, hn::InterleaveLower(lanes, hn::BitCast(lanes, x), hn::BitCast(lanes, y)));
  y = hn::BitCast(d, hn::InterleaveUpper(lanes, hn::BitCast(lanes, x), hn::BitCast(lanes, y)));
  x = lower;
}

// Each block of the vectors is a row of a square.
template <class V, int kSide>
HWY_INLINE void transpose_squares(V (&v)[kSide]) {
  if constexpr (kSide > 1) {
    using Bits = hwy::UnsignedFromSize<16 / kSide>;
    using Lane = std::conditional_t<kSide == 2, double, std::conditional_t<kSide == 4, float, Bits>>;
#pragma GCC unroll 4
    for (int distance = kSide / 2; distance > 0; distance /= 2) {
#pragma GCC unroll 16
      for (int k = 0; k < kSide; ++k) {
        if ((k & distance) == 0) interleave<Lane>(v[k], v[k + distance]);
      }
    }
  }
}

template <class V>
HWY_INLINE auto sum_of_blocks(V v) {
  if constexpr (sizeof(V) == 16) {
    return v;
  } else {
    const hn::Half<hn::DFromV<V>> half;
    return sum_of_blocks(hn::Add(hn::LowerHalf(half, v), hn::UpperHalf(half, v)));
  }
}

// One block, whose element k is the sum of the elements of v[k]. They share the steps of a transposition.
template <class V, int kSide>
HWY_INLINE auto sums_of_elements(V (&v)[kSide]) {
  if constexpr (kSide == 4) {
    interleave<float>(v[0], v[1]);
    interleave<float>(v[2], v[3]);
    V pairs[2] = {hn::Add(v[0], v[1]), hn::Add(v[2], v[3])};
    return sums_of_elements(pairs);
  } else if constexpr (kSide == 2) {
    interleave<double>(v[0], v[1]);
    return sum_of_blocks(hn::Add(v[0], v[1]));
  } else {
    return sum_of_blocks(v[0]);
  }
}

}  // namespace myblas::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
