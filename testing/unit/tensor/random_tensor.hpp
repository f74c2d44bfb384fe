// Seeded random shapes and strides.
#pragma once

#include <algorithm>
#include <numeric>
#include <random>
#include <vector>

#include "tensor/tensor.hpp"

namespace myblas::test {

using Extents = std::vector<Index>;

inline TensorLayout layout_of(const Extents& shape, const Extents& strides) {
  TensorLayout layout{static_cast<int>(shape.size()), {}, {}};
  std::ranges::copy(shape, layout.shape);
  std::ranges::copy(strides, layout.strides);
  return layout;
}

// A tensor's place in a buffer of `span` elements.
struct PlacedTensor {
  TensorLayout layout{};
  Index origin = 0;
  Index span = 1;

  // The buffer's index for each element of an output of this shape, by plain loops.
  std::vector<Index> places(const Extents& shape) const {
    std::vector<Index> places{origin};
    for (std::size_t d = 0; d < shape.size(); ++d) {
      const Index stride = layout.shape[d] == 1 ? 0 : layout.strides[d];
      std::vector<Index> deeper;
      for (const Index place : places) {
        for (Index i = 0; i < shape[d]; ++i) deeper.push_back(place + i * stride);
      }
      places = std::move(deeper);
    }
    return places;
  }
};

class RandomTensors {
 public:
  Index below(Index limit) { return static_cast<Index>(random_() % limit); }

  Extents shape(Index max_elements) {
    Extents shape(below(3) == 0 ? below(MYBLAS_TENSOR_MAX_RANK + 1) : 2 + below(2));
    for (Index& extent : shape) {
      extent = 1 + below(std::min<Index>(max_elements, shape.size() > 3 || below(4) == 0 ? 7 : 200));
      max_elements /= extent;
    }
    std::ranges::shuffle(shape, random_);
    return shape;
  }

  // Mostly dense; at times permuted, padded, reversed, misaligned or, for an input, broadcast.
  PlacedTensor placed(const Extents& shape, bool may_broadcast) {
    std::vector<std::size_t> order(shape.size());
    std::iota(order.begin(), order.end(), 0);
    if (below(2) == 0) std::ranges::shuffle(order, random_);
    PlacedTensor tensor{layout_of(shape, {})};
    for (const std::size_t d : order) {
      if (may_broadcast && below(4) == 0) {
        if (below(2) == 0) tensor.layout.shape[d] = 1;
        continue;
      }
      const Index step = tensor.span + (below(5) == 0 ? below(4) : 0);
      const bool reversed = below(8) == 0;
      tensor.layout.strides[d] = reversed ? -step : step;
      tensor.origin += reversed ? (shape[d] - 1) * step : 0;
      tensor.span += (shape[d] - 1) * step;
    }
    const Index before = below(2) * below(9);
    return {tensor.layout, tensor.origin + before, tensor.span + before};
  }

 private:
  std::mt19937 random_{11};
};

}  // namespace myblas::test
