// Division of vectors by one number.
#if defined(MYBLAS_KERNELS_CPU_DIVISOR_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef MYBLAS_KERNELS_CPU_DIVISOR_INL
#undef MYBLAS_KERNELS_CPU_DIVISOR_INL
#else
#define MYBLAS_KERNELS_CPU_DIVISOR_INL
#endif

#include "kernels/cpu/vectors-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace myblas::cpu::HWY_NAMESPACE {

// It divides: a reciprocal would round twice and may overflow. A complex divisor is first made real, by Smith's method.
template <class T>
class Divisor {
 public:
  HWY_INLINE explicit Divisor(T y) {
    if constexpr (kIsComplex<T>) {
      const bool real_larger = std::fabs(y.re) >= std::fabs(y.im);
      const Real<T> ratio = real_larger ? y.im / y.re : y.re / y.im;
      rotation_ = real_larger ? T(1, -ratio) : T(ratio, -1);
      divisor_ = real_larger ? y.re + y.im * ratio : y.im + y.re * ratio;
    } else {
      divisor_ = y;
    }
  }

  template <class V>
  HWY_INLINE V divide(V x) const {
    const hn::DFromV<V> d;
    if constexpr (kIsComplex<T>) x = multiply_elements<T>(broadcast(rotation_, d), x);
    return hn::Div(x, broadcast(divisor_, d));
  }

 private:
  T rotation_{};
  Real<T> divisor_;
};

}  // namespace myblas::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
