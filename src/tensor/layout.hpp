// The checks of tensor arguments. Each throws a Failure that names the operand.
#pragma once

#include <string>

#include "core/tensor_problems.hpp"
#include "tensor/tensor.hpp"

namespace myblas::tensor {

// A layout whose rank, extents and span are legal. The stride of a dimension of extent 1 or 0 is 0.
struct CheckedLayout {
  const char* name;
  TensorShape shape;
  PerDimension strides{};

  CheckedLayout(const char* operand, const TensorLayout* layout, std::size_t element_bytes);

  bool empty() const;
  // "A has the shape [2, 3]"
  std::string described() const;

  // For an output: that no two indices name one element through a zero stride.
  void check_distinct_elements() const;
  // An input's strides in the output's dimensions. The shapes line up at their ends, and an extent of 1 repeats.
  PerDimension broadcast_to(const CheckedLayout& output) const;
};

[[noreturn]] void reject(const std::string& message);

}  // namespace myblas::tensor
