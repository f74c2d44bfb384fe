// Brings the elements of a strided vector to where whole vectors can read and write them.
#if defined(MYBLAS_KERNELS_CPU_GATHER_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef MYBLAS_KERNELS_CPU_GATHER_INL
#undef MYBLAS_KERNELS_CPU_GATHER_INL
#else
#define MYBLAS_KERNELS_CPU_GATHER_INL
#endif

#include <algorithm>

#include "core/view.hpp"
#include "kernels/cpu/opaque.hpp"
#include "kernels/cpu/vectors-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace myblas::cpu::HWY_NAMESPACE {

// Element e of the result is *address_of(first + e).
template <class T, class D, class AddressOf>
HWY_INLINE hn::Vec<D> load_each(D d, const AddressOf& address_of, int first = 0) {
  constexpr int kElements = hn::MaxLanes(D()) / kParts<T>;
  if constexpr (kElements == 1) {
    return hn::LoadU(d, lanes_of(address_of(first)));
  } else {
    const hn::Half<D> half;
    return hn::Combine(d, load_each<T>(half, address_of, first + kElements / 2), load_each<T>(half, address_of, first));
  }
}

// A whole vector of the elements from p on. T is not a 16-bit type.
template <class T>
inline Vector<T> load_spaced(const T* p, Index stride) {
  if (stride == 1) return load(p);
  if (stride != -1) return load_each<T>(Tag<T>(), [p = opaque(p), stride](int e) { return p + e * stride; });
  const Vector<T> lanes = hn::Reverse(Tag<T>(), load(p - (kWidth<T> - 1)));
  return kIsComplex<T> ? swap_parts(lanes) : lanes;
}

// The first `count` of them, and zeros. Out of line, it is compiled once a type.
template <class T>
HWY_NOINLINE Vector<T> load_first_spaced(const T* p, Index stride, Index count) {
  const auto each = load_each<T>(Tag<T>(), [=](int e) { return p + std::min<Index>(e, count - 1) * stride; });
  return hn::IfThenElseZero(first_elements<T>(count), each);
}

// The elements in a piece. A few such stay in the first-level cache.
template <class T>
inline constexpr Index kGathered = 2048 / sizeof(T);

// The stored elements: where they are if they already lie so, else copied to `room`, which holds whole vectors. A
// vector's load would wait long for the stores of single elements.
template <class T, class Value = std::remove_const_t<T>>
HWY_INLINE T* side_by_side(VectorView<T> x, std::type_identity_t<Value>* room) {
  if (x.stride == 1) return x.data;
  if constexpr (kIsHalf<Value>) {
#pragma GCC unroll 4
    for (Index i = 0; i < x.size; ++i) room[i] = x.at(i);
  } else {
    Index done = 0;
    for (; done + kWidth<Value> <= x.size; done += kWidth<Value>)
      store(load_spaced<Value>(&x.at(done), x.stride), room + done);
    if (done < x.size) store(load_first_spaced<Value>(&x.at(done), x.stride, x.size - done), room + done);
  }
  return room;
}

// For elements that side_by_side gave.
template <class T>
HWY_INLINE void put_back(const T* elements, VectorView<T> x) {
  if (x.stride == 1) return;
#pragma GCC unroll 4
  for (Index i = 0; i < x.size; ++i) x.at(i) = elements[i];
}

}  // namespace myblas::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
