// Copies between any view and contiguous columns.
#if defined(MYBLAS_KERNELS_CPU_LEVEL3_PACK_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef MYBLAS_KERNELS_CPU_LEVEL3_PACK_INL
#undef MYBLAS_KERNELS_CPU_LEVEL3_PACK_INL
#else
#define MYBLAS_KERNELS_CPU_LEVEL3_PACK_INL
#endif

#include "kernels/cpu/level3/update-inl.hpp"
#include "kernels/cpu/squares-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace myblas::cpu::level3::HWY_NAMESPACE {

using namespace cpu::HWY_NAMESPACE;

inline constexpr Index kMaxEntriesPackedSingly = 36;

// Whether a destination's columns have room for whole vectors.
enum class Ends { kPadded, kExact };

template <Ends kEnds, class T>
HWY_INLINE void store_rows(Vector<T> v, bool conjugated, T* to, const Head<T>& rows) {
  if (kIsComplex<T> && conjugated) v = conjugate_elements<T>(v);
  kEnds == Ends::kPadded ? store(v, to) : rows.store(v, to);
}

template <Ends kEnds, class T>
HWY_INLINE void copy_columns(const MatrixView<const T>& source, T* to, Index to_col_stride) {
  MatrixView<const T> from = source;
  const Index whole = (from.rows - 1) & -Index{kWidth<T>};
  Head<T> rest(from.rows - whole);
  for (Index j = from.cols; j > 0; --j, from.data += from.col_stride, to += to_col_stride) {
    for (Index i = 0; i < whole; i += kWidth<T>)
      store_rows<Ends::kPadded>(load(opaque(from.data + i)), from.conjugated, to + i, rest);
    store_rows<kEnds>(rest.load_padded(from.data + whole), from.conjugated, to + whole, rest);
  }
}

// Block b of the result is the 16 bytes at from + offsets[b * kSquareSide].
template <class T, class D>
HWY_INLINE hn::Vec<D> gather_blocks(D d, const T* from, const Index* offsets) {
  constexpr int kElements = hn::MaxLanes(D()) / kParts<T>;
  if constexpr (kElements == kSquareSide<T>) {
    return hn::LoadU(d, lanes_of(from + *offsets));
  } else {
    const hn::Half<D> half;
    return hn::Combine(d, gather_blocks(half, from, offsets + kElements / 2), gather_blocks(half, from, offsets));
  }
}

// For contiguous rows of at least kSquareSide. Spare lanes repeat the last row, and the last square overlaps.
template <Ends kEnds, class T>
HWY_NOINLINE void copy_rows(const MatrixView<const T>& source, T* to, Index to_col_stride) {
  constexpr int kSide = kSquareSide<T>;
  MatrixView<const T> from = source;
  for (Index i = 0; i < from.rows; i += kWidth<T>) {
    const Index rows = std::min<Index>(kWidth<T>, from.rows - i);
    Head<T> head(rows);
    Index offsets[kWidth<T>];
#pragma GCC unroll 16
    for (int r = 0; r < kWidth<T>; ++r) offsets[r] = std::min<Index>(r, rows - 1) * from.row_stride;
    const auto copy_square = [&](const T* corner, T* column) HWY_ATTR __attribute__((always_inline)) {
      Vector<T> columns[kSide];
#pragma GCC unroll 4
      for (int r = 0; r < kSide; ++r) columns[r] = gather_blocks(Tag<T>(), corner, offsets + r);
      transpose_squares(columns);
#pragma GCC unroll 4
      for (int c = 0; c < kSide; ++c) store_rows<kEnds>(columns[c], from.conjugated, column + c * to_col_stride, head);
    };
    const T* corner = from.data + i * from.row_stride;
    T* column = to + i;
    for (const T* const end = corner + from.cols - kSide; corner <= end;
         corner += kSide, column += kSide * to_col_stride)
      copy_square(corner, column);
    if (const Index rest = from.cols % kSide; rest > 0)
      copy_square(corner + rest - kSide, column + (rest - kSide) * to_col_stride);
  }
}

// Fills the last vector of a column, before its entries are written.
template <class T>
HWY_INLINE void pad_column(T* column, Index rows) {
  store(broadcast(std::numeric_limits<Real<T>>::quiet_NaN()), lanes_of(column + ((rows - 1) & -Index{kWidth<T>})));
}

// Copies these rows of column j.
template <class T>
HWY_INLINE void copy_entries(const MatrixView<const T>& from, Range rows, Index j, T* to) {
  const hn::CappedTag<Real<T>, kParts<T>> one;
  const auto signs = broadcast(conjugate_if(from.conjugated, T(0)), one);
  const T* entry = &from.at(rows.begin, j);
  for (Index i = rows.begin; i < rows.end; i = opaque(i + 1), entry += from.row_stride)
    hn::StoreU(hn::Xor(hn::LoadU(one, lanes_of(entry)), signs), one, lanes_of(to + i));
}

template <Ends kEnds, class T>
HWY_NOINLINE void copy_elements(const MatrixView<const T>& source, T* to, Index to_col_stride) {
  MatrixView<const T> from = source;
  for (Index j = 0; j < from.cols; ++j, to += to_col_stride) {
    if (kEnds == Ends::kPadded) pad_column(to, from.rows);
    copy_entries(from, {0, from.rows}, j, to);
  }
}

template <Ends kEnds, class T>
HWY_INLINE void copy(const MatrixView<const T>& from, T* to, Index to_col_stride) {
  if (from.row_stride == 1) return copy_columns<kEnds>(from, to, to_col_stride);
  if (from.col_stride == 1 && from.cols >= kSquareSide<T>) return copy_rows<kEnds>(from, to, to_col_stride);
  copy_elements<kEnds>(from, to, to_col_stride);
}

// Replaces what a packed square holds outside its stored triangle.
template <class T>
HWY_INLINE void complete_square(Structure structure, const MatrixView<const T>& mirror, T* to, Index to_col_stride) {
  HWY_ALIGN T mirrored[kWidth<T> * kWidth<T>];
  copy<Ends::kPadded>(mirror, mirrored, kWidth<T>);
  DiagonalWalk<T> walk(structure, mirror.rows);
  const Head<T> rows(mirror.rows);
  for (Index j = 0; j < mirror.cols; ++j, to += to_col_stride, walk.next_column()) {
    // Spare lanes may have repeated an entry that is not stored.
    const Vector<T> v = rows.padded(hn::IfThenElse(walk.stored(), load(to), load(mirrored + j * kWidth<T>)));
    store(kIsComplex<T> && structure.shape == Shape::kHermitian ? walk.with_real_diagonal(v) : v, to);
  }
}

// For columns that are few and short, or whose vectors are too short to repay masks.
template <class T>
HWY_INLINE void pack_symmetric_singly(const Matrix<const T>& from, const MatrixView<const T>& mirror, Range cols, T* to,
                                      Index to_col_stride) {
  const Structure structure = from.structure;
  const bool lower = structure.stored == Uplo::kLower;
  const MatrixView<const T> above = lower ? mirror : from.view;
  const MatrixView<const T> below = lower ? from.view : mirror;
  const Index rows = from.rows();
  to += cols.begin * to_col_stride;
  for (Index j = cols.begin; j < cols.end; ++j, to += to_col_stride) {
    pad_column(to, rows);
    const Index diagonal = j - structure.diagonal;
    const Index split = std::clamp<Index>(diagonal, 0, rows);
    copy_entries(above, {0, split}, j, to);
    copy_entries(below, {split, rows}, j, to);
    if (diagonal == split && split < rows) to[split] = from(split, j);
  }
}

template <class T>
HWY_NOINLINE void pack_symmetric(const Matrix<const T>& from, T* to, Index to_col_stride) {
  // A tall block is halved, so that little of it goes strip by strip.
  if (constexpr Index kTallest = 32; from.rows() > kTallest) {
    const Index middle = round_up<Index>(from.rows() / 2, kWidth<T>);
    pack_symmetric(from.block({0, middle}, {0, from.cols()}), to, to_col_stride);
    return pack_symmetric(from.block({middle, from.rows()}, {0, from.cols()}), to + middle, to_col_stride);
  }
  const Structure structure = from.structure;
  MatrixView<const T> mirror = from.view;
  std::swap(mirror.row_stride, mirror.col_stride);
  mirror.data += structure.diagonal * (from.view.col_stride - from.view.row_stride);
  mirror.conjugated ^= structure.shape == Shape::kHermitian;
  const auto copy_part = [&](const MatrixView<const T>& source, Range i, Range j) HWY_ATTR {
    if (!j.empty()) copy<Ends::kPadded>(source.block(i, j), to + i.begin + j.begin * to_col_stride, to_col_stride);
  };
  const bool lower = structure.stored == Uplo::kLower;
  const Range all_rows{0, from.rows()};
  const Range all_cols{0, from.cols()};
  // Only the columns that the diagonal crosses go strip by strip.
  const bool small = from.rows() * from.cols() <= kMaxEntriesPackedSingly;
  const Range band = small ? all_cols : all_cols.clipped_to({structure.diagonal, structure.diagonal + from.rows()});
  copy_part(lower ? from.view : mirror, all_rows, all_cols.clipped_to({0, band.begin}));
  copy_part(lower ? mirror : from.view, all_rows, all_cols.clipped_to({band.end, from.cols()}));
  if (band.empty()) return;
  if (small || kWidth<T> <= 2) return pack_symmetric_singly(from, mirror, band, to, to_col_stride);
  for (Index first = 0; first < from.rows(); first += kWidth<T>) {
    const Range i = all_rows.clipped_to({first, first + kWidth<T>});
    const Range square = band.clipped_to({i.begin + structure.diagonal, i.end + structure.diagonal});
    const Range left = band.clipped_to({0, lower ? square.end : square.begin});
    copy_part(lower ? from.view : mirror, i, left);
    copy_part(lower ? mirror : from.view, i, band.clipped_to({left.end, band.end}));
    if (square.empty()) continue;
    complete_square(structure.from(first, square.begin), mirror.block(i, square),
                    to + first + square.begin * to_col_stride, to_col_stride);
  }
}

template <class T>
void pack(const Matrix<const T>& from, T* to, Index to_col_stride) {
  from.structure.general() ? copy<Ends::kPadded>(from.view, to, to_col_stride)
                           : pack_symmetric(from, to, to_col_stride);
}

template <class T>
void unpack(const T* from, Index from_col_stride, const MatrixView<T>& to) {
  MatrixView<const T> packed{from, to.rows, to.cols, 1, from_col_stride};
  if (to.row_stride == 1) return copy<Ends::kExact>(packed, to.data, to.col_stride);
  if (to.col_stride == 1) return copy<Ends::kExact>(packed.transposed(), to.data, to.row_stride);
  for (Index j = 0; j < to.cols; ++j) {
    for (Index i = 0; i < to.rows; ++i) to.at(i, j) = packed.at(i, j);
  }
}

}  // namespace myblas::cpu::level3::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
