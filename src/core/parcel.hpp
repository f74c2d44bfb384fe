// A value on its way from a thread to another that polls for it, on the GPU or the host.
#pragma once

#include <cstdint>
#include <cstring>

#include "core/config.hpp"

namespace myblas {

// Each 8-byte word holds half a word of the value and a mark. A word arrives whole, so no fence is needed.
// An empty parcel is all zeros.
template <class T>
class Parcel {
 public:
  MYBLAS_HD void send(const T& value) {
    std::uint32_t pieces[kWords] = {};
    memcpy(pieces, &value, sizeof(T));
    for (int i = 0; i < kWords; ++i) words_[i] = kMark | pieces[i];
  }

  // Whether all of it has arrived. Then `value` holds it, and the parcel is empty again.
  MYBLAS_HD bool take(T& value) {
    std::uint32_t pieces[kWords];
    std::uint64_t marks = kMark;
    for (int i = 0; i < kWords; ++i) {
      const std::uint64_t word = words_[i];
      pieces[i] = static_cast<std::uint32_t>(word);
      marks &= word;
    }
    if (marks == 0) return false;
    memcpy(static_cast<void*>(&value), pieces, sizeof(T));
    for (volatile std::uint64_t& word : words_) word = 0;
    return true;
  }

 private:
  static constexpr int kWords = (sizeof(T) + 3) / 4;
  static constexpr std::uint64_t kMark = std::uint64_t{1} << 32;

  // Volatile, and not read by an uncached-load intrinsic: nvcc removes a polling loop around one of those.
  volatile std::uint64_t words_[kWords];
};

}  // namespace myblas
