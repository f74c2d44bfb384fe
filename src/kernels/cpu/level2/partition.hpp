// How a matrix-vector product is cut into parts. The cut depends on the shape alone, so the bits of the result do not
// depend on the number of threads.
#pragma once

#include <algorithm>
#include <bit>

#include "core/storage.hpp"
#include "kernels/cpu/buffer.hpp"
#include "runtime/threads.hpp"

namespace myblas::cpu {

class Partition {
 public:
  struct Part {
    Range rows;
    Range cols;
    Range window;  // The outputs that it adds to.
  };

  template <class T>
  Partition(const StoredMatrix<const T>& a, bool in_place) : band_(a.band), along_rows_(a.along_rows().used) {
    const Index outputs = along_rows_ ? band_.rows : band_.cols;
    const Index terms = (along_rows_ ? band_.transposed() : band_).height();
    entries_ = outputs * terms / (a.general() || terms < outputs ? 1 : 2);
    const Index worthwhile = std::clamp<Index>(entries_ * Index{sizeof(T)} / kMinPartBytes, 1, kMaxParts);
    const Index runs = band_.rows * Index{sizeof(T)} / kMinRunBytes;
    const bool many_outputs =
        along_rows_ ? outputs > kTallRatio * terms : outputs >= kMinOwnColumns * std::min(worthwhile, runs);
    owns_outputs_ = many_outputs && !in_place && !a.mirrored();
    by_rows_ = !a.mirrored() && (along_rows_ ? owns_outputs_ : !many_outputs && a.general());
    const Index possible = by_rows_ ? runs : band_.cols / (owns_outputs_ ? kMinOwnColumns : kMinColumns);
    count_ = std::bit_floor<std::size_t>(std::clamp<Index>(possible, 1, worthwhile));
    if (owns_outputs_) count_ = std::max(count_, ceil_div<Index>(outputs * sizeof(T), kOwnWindowBytes));
  }

  // A quick test that leaves a matrix whole. A tall one is cut anyway, so that its sums stay in the first cache.
  template <class T>
  static bool too_small(const StoredMatrix<const T>& a) {
    const Band& band = a.band;
    if (band.rows > kStackBuffer<T> && !a.transposed && band.rows > kTallRatio * band.cols) return false;
    return band.height() * band.cols + band.rows < 2 * kMinPartBytes / Index{sizeof(T)};
  }

  Index count() const { return count_; }
  Index entries() const { return entries_; }
  // Whether each output belongs to one part, which may write it at once.
  bool owns_outputs() const { return owns_outputs_; }

  // Those of a triangle come longest first.
  Part part(Index index) const {
    const Index place = band_.below < band_.above ? count_ - 1 - index : index;
    const Index length = by_rows_ ? band_.rows : band_.cols;
    const Range cut = share_of(length, place, count_, kWindowUnit);
    const Range rows = by_rows_ ? cut : band_.rows_of(cut);
    const Range cols = by_rows_ ? band_.columns_of(cut) : cut;
    const Range outputs = along_rows_ ? rows : cols;
    if (outputs.empty()) return {};
    return {rows, cols, {outputs.begin / kWindowUnit * kWindowUnit, round_up(outputs.end, kWindowUnit)}};
  }

  Index longest_window() const {
    Index longest = 0;
    for (Index index = 0; index < count_; ++index) longest = std::max(longest, part(index).window.size());
    return longest;
  }

  static constexpr Index kOwnWindowBytes = kStackBuffer<char>;  // Fits on the stack and stays in the first cache.

 private:
  static constexpr Index kMinPartBytes = 128 << 10;  // A few microseconds of work.
  static constexpr Index kMaxParts = 64;
  static constexpr Index kMinRunBytes = 4096;  // Of one column in a part: shorter runs do not stream.
  static constexpr Index kMinColumns = 64;     // In a part, against which its window is small.
  static constexpr Index kTallRatio = 16;      // Whole columns stream best, until their windows outweigh that.
  static constexpr Index kMinOwnColumns = 16;  // Fewer would read x too often.

  Band band_;
  bool along_rows_;
  bool owns_outputs_;
  bool by_rows_;
  Index entries_;
  Index count_;
};

}  // namespace myblas::cpu
