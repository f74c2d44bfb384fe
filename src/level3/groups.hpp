#pragma once

#include "core/config.hpp"

namespace myblas {

// An array with a size for each group of a grouped gemm, in the width of either interface.
class Integers {
 public:
  Integers(const int* narrow) : narrow_(narrow) {}
  Integers(const Index* wide) : wide_(wide) {}

  const void* data() const { return narrow_ ? static_cast<const void*>(narrow_) : wide_; }
  Index operator[](Index group) const { return narrow_ ? narrow_[group] : wide_[group]; }

 private:
  const int* narrow_ = nullptr;
  const Index* wide_ = nullptr;
};

}  // namespace myblas
