// Scratch vectors for the kernels.
#pragma once

#include <memory>

#include "core/view.hpp"

namespace myblas::cpu {

// Level 2 keeps sums in windows that begin and end at multiples of this, so that whole vectors of any target fit.
inline constexpr Index kWindowUnit = 16;

// Uninitialized and aligned to a cache line. A short one lies on the stack.
template <class T>
class Buffer {
 public:
  explicit Buffer(Index size) {
    if (size <= kOnStack) return;
    std::size_t room = size * sizeof(T) + kLine;
    heap_ = std::make_unique_for_overwrite<std::byte[]>(room);
    void* start = heap_.get();
    data_ = static_cast<T*>(std::align(kLine, size * sizeof(T), start, room));
  }
  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;

  T* data() const { return data_; }

 private:
  static constexpr std::size_t kLine = 64;
  static constexpr Index kOnStack = 8192 / sizeof(T);

  alignas(kLine) T stack_[kOnStack];
  std::unique_ptr<std::byte[]> heap_;
  T* data_ = stack_;
};

// A vector's values side by side: where they are if they already lie so, else in a copy.
template <class T>
class Contiguous {
 public:
  explicit Contiguous(const VectorView<const T>& x, bool wanted = true)
      : copied_(wanted && (x.stride != 1 || (kIsComplex<T> && x.conjugated))),
        copy_(copied_ ? x.size : 0),
        data_(copied_ ? copy_.data() : x.data) {
    if (!copied_) return;
    for (Index i = 0; i < x.size; ++i) copy_.data()[i] = x(i);
  }

  const T* data() const { return data_; }

 private:
  bool copied_;
  Buffer<T> copy_;
  const T* data_;
};

}  // namespace myblas::cpu
