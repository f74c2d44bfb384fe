// Between vectors of floats and the bits of as many 16-bit numbers, rounding as core/half.hpp does.
#if defined(MYBLAS_KERNELS_CPU_HALVES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef MYBLAS_KERNELS_CPU_HALVES_INL
#undef MYBLAS_KERNELS_CPU_HALVES_INL
#else
#define MYBLAS_KERNELS_CPU_HALVES_INL
#endif

#include "kernels/cpu/targets.hpp"
// Highway must see the choice of targets first.
#include <hwy/highway.h>

#include "core/half.hpp"

HWY_BEFORE_NAMESPACE();
namespace myblas::cpu::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using FloatTag = hn::ScalableTag<float>;
using HalfBitsTag = hn::Rebind<std::uint16_t, FloatTag>;

// Highway's stand-in for the missing instruction neither rounds nor keeps infinities.
inline constexpr bool kConvertsFp16 = HWY_TARGET == HWY_AVX3 || HWY_TARGET == HWY_AVX2 || HWY_TARGET == HWY_NEON;

template <class T>
HWY_INLINE hn::Vec<FloatTag> widened(hn::Vec<HalfBitsTag> bits) {
  const FloatTag floats;
  if constexpr (std::is_same_v<T, BFloat16>) {
    return hn::BitCast(floats, hn::ShiftLeft<16>(hn::PromoteTo(hn::RebindToUnsigned<FloatTag>(), bits)));
  } else if constexpr (kConvertsFp16) {
    return hn::PromoteTo(floats, hn::BitCast(hn::Rebind<hwy::float16_t, FloatTag>(), bits));
  } else {
    std::uint16_t from[hn::MaxLanes(floats)];
    float to[hn::MaxLanes(floats)];
    hn::StoreU(bits, HalfBitsTag(), from);
    for (std::size_t i = 0; i < std::size(to); ++i) to[i] = float(std::bit_cast<T>(from[i]));
    return hn::LoadU(floats, to);
  }
}

template <class T>
HWY_INLINE hn::Vec<HalfBitsTag> narrowed(hn::Vec<FloatTag> values) {
  const FloatTag floats;
  if constexpr (std::is_same_v<T, BFloat16>) {
    const hn::RebindToSigned<FloatTag> words;
    const auto word = hn::BitCast(words, values);
    const auto nan = hn::Gt(hn::BitCast(words, hn::Abs(values)), hn::Set(words, 0x7F800000));
    const auto bias = hn::Add(hn::Set(words, 0x7FFF), hn::And(hn::ShiftRight<16>(word), hn::Set(words, 1)));
    const auto rounded = hn::IfThenElse(nan, hn::Or(word, hn::Set(words, 0x400000)), hn::Add(word, bias));
    return hn::BitCast(HalfBitsTag(), hn::DemoteTo(hn::RebindToSigned<HalfBitsTag>(), hn::ShiftRight<16>(rounded)));
  } else if constexpr (kConvertsFp16) {
    return hn::BitCast(HalfBitsTag(), hn::DemoteTo(hn::Rebind<hwy::float16_t, FloatTag>(), values));
  } else {
    float from[hn::MaxLanes(floats)];
    std::uint16_t to[hn::MaxLanes(floats)];
    hn::StoreU(values, floats, from);
    for (std::size_t i = 0; i < std::size(to); ++i) to[i] = T(from[i]).bits;
    return hn::LoadU(HalfBitsTag(), to);
  }
}

}  // namespace myblas::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
