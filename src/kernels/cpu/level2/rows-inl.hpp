// Which lanes of a vector of rows hold entries, for each column of a group. Each kind has:
//   load_x(p)        those of x that any column meets, and zeros
//   load(c, p)       column c's entries, and zeros
//   factor(c, v)     v for column c: in a sum that is kept, those zeros must not meet an infinity
//   kept(v)          the sums of the rows that have entries, and zeros
#if defined(MYBLAS_KERNELS_CPU_LEVEL2_ROWS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef MYBLAS_KERNELS_CPU_LEVEL2_ROWS_INL
#undef MYBLAS_KERNELS_CPU_LEVEL2_ROWS_INL
#else
#define MYBLAS_KERNELS_CPU_LEVEL2_ROWS_INL
#endif

#include "kernels/cpu/vectors-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace myblas::cpu::HWY_NAMESPACE {

// These lanes, and zeros. With kReadable, what lies in the others may be loaded and dropped.
template <bool kReadable, class T>
HWY_INLINE Vector<T> load_lanes(hn::Mask<Tag<T>> mask, const T* p) {
  if constexpr (kReadable) {
    return hn::IfThenElseZero(mask, load(p));
  } else if constexpr (kHasMaskedMemory) {
    return hn::MaskedLoad(mask, Tag<T>(), lanes_of(p));
  } else {
    Real<T> lanes[kWidth<Real<T>>];
    store(hn::IfThenElseZero(mask, broadcast(Real<T>(1))), lanes);
    for (int i = 0; i < kWidth<Real<T>>; ++i) lanes[i] = lanes[i] != 0 ? lanes_of(p)[i] : 0;
    return load(lanes);
  }
}

// Each column has all the rows.
template <class T>
struct WholeRows {
  HWY_INLINE Vector<T> load_x(const T* p) const { return in_register(HWY_NAMESPACE::load(p)); }
  HWY_INLINE Vector<T> load(int /*c*/, const T* p) const { return HWY_NAMESPACE::load(p); }
  HWY_INLINE Vector<T> factor(int /*c*/, Vector<T> v) const { return v; }
  HWY_INLINE Vector<T> kept(Vector<T> v) const { return v; }
};

// The rows of a vector that any column has, and x in those rows where it is wanted.
template <class T>
struct Edge {
  hn::Mask<Tag<T>> mask;
  Vector<T> x;
};

// Each column has all of an edge's rows.
template <class T, bool kReadable>
struct LevelRows {
  Edge<T> edge;

  HWY_INLINE Vector<T> load_x(const T* /*p*/) const { return edge.x; }
  HWY_INLINE Vector<T> load(int /*c*/, const T* p) const { return load_lanes<kReadable>(edge.mask, p); }
  HWY_INLINE Vector<T> factor(int /*c*/, Vector<T> v) const { return v; }
  HWY_INLINE Vector<T> kept(Vector<T> v) const { return hn::IfThenElseZero(edge.mask, v); }
};

// A border of the band passes through.
template <class T, bool kReadable>
class SteppedRows {
 public:
  // Of the edge's rows, column c has `first_rows` moved down by c. They count from the vector's first.
  HWY_INLINE SteppedRows(const Edge<T>& edge, Range first_rows) : x_(edge.x) {
    // Far borders are brought near, so that every number fits a lane.
    const Range near = first_rows.clipped_to({-kFar, kFar});
    const Places row = hn::ShiftRight<kParts<T> - 1>(hn::Iota(Lanes(), 0));
    const Places place = hn::IfThenElse(hn::RebindMask(Lanes(), edge.mask), hn::Sub(row, hn::Set(Lanes(), near.begin)),
                                        hn::Set(Lanes(), -1));
    places_ = hn::Xor(place, hn::Set(Lanes(), kFirst));
    end_ = hn::Set(Lanes(), kFirst + near.size());
  }

  HWY_INLINE Vector<T> load_x(const T* /*p*/) const { return x_; }
  HWY_INLINE Vector<T> load(int c, const T* p) const { return load_lanes<kReadable>(mask(c), p); }
  HWY_INLINE Vector<T> factor(int c, Vector<T> v) const { return hn::IfThenElseZero(mask(c), v); }
  HWY_INLINE Vector<T> kept(Vector<T> v) const { return v; }

 private:
  using Lanes = hn::RebindToSigned<Tag<T>>;
  using Places = hn::Vec<Lanes>;
  static constexpr Index kFar = 64;
  // Places in a column count from the least integer, so that those before the first wrap round to the largest.
  static constexpr Index kFirst = std::numeric_limits<hn::TFromD<Lanes>>::min();

  HWY_INLINE hn::Mask<Tag<T>> mask(int c) const {
    return hn::RebindMask(Tag<T>(), hn::Lt(hn::Sub(places_, hn::Set(Lanes(), c)), end_));
  }

  Vector<T> x_;
  Places places_;
  Places end_;
};

}  // namespace myblas::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
