// What the tensor kernels decide on the host, and the GPU's address arithmetic, which needs no GPU.
#include <gtest/gtest.h>

#include "kernels/gpu/tensor/addressing.hpp"
#include "unit/tensor/random_tensor.hpp"

namespace myblas::test {
namespace {

PerDimension strides_of(const PlacedTensor& tensor) { return std::to_array(tensor.layout.strides); }

TEST(TensorLoops, APerChannelOperandLeavesTheOthersOneRow) {
  const PerDimension images{1024 * 196, 196, 14, 1};
  const LoopNest nest = loops_over({4, {256, 1024, 14, 14}}, images, {0, 1, 0, 0}, images).simplified();
  EXPECT_EQ(nest.depth, 3);
  EXPECT_EQ(nest.loops[0].extent, 196);
  EXPECT_EQ(nest.crossing_loop(), 0);
  char origin = 0;
  EXPECT_EQ(gpu::Addressing(&origin, nest, kOperandA).depth, 1);
}

TEST(TensorLoops, ACopyUsesTheLargestWordsThatFit) {
  alignas(16) std::byte memory[16];
  const auto word_bytes = [&](std::size_t element_bytes, Index skew, const PerDimension& strides) {
    return word_loops({element_bytes, {2, {8, 8}}, {memory + skew, strides}, {memory, {8, 1}}}).word_bytes;
  };
  EXPECT_EQ(word_bytes(2, 0, {8, 1}), 16);
  EXPECT_EQ(word_bytes(2, 0, {10, 1}), 4);
  EXPECT_EQ(word_bytes(12, 0, {1, 8}), 4);
  EXPECT_EQ(word_bytes(8, 2, {1, 8}), 2);
}

TEST(TensorLoops, DivisorsAreExact) {
  RandomTensors random;
  for (int trial = 0; trial < 20000; ++trial) {
    const Index divisor = 1 + random.below(Index{1} << trial % 31);
    const Index multiple = (1 + random.below(INT32_MAX / divisor)) * divisor;
    for (const Index n : {multiple - 1, multiple}) ASSERT_EQ(gpu::Divisor(divisor).quotient(n), n / divisor);
  }
}

TEST(TensorLoops, LaunchesCoverEachElementOnceInThirtyTwoBits) {
  RandomTensors random;
  for (int trial = 0; trial < 200; ++trial) {
    const Extents extents = random.shape(300);
    PlacedTensor c = random.placed(extents, false);
    c.origin = 0;
    for (Index& stride : c.layout.strides) stride *= Index{1} << trial % 31;
    const TensorShape shape{c.layout.rank, std::to_array(c.layout.shape)};
    std::vector<Index> places;
    gpu::for_each_launch(loops_over(shape, {}, {}, strides_of(c)).simplified(), [&](LoopNest piece) {
      const Index start = std::exchange(piece.start[kOperandC], 0);
      const gpu::Addressing<char> addressing(nullptr, piece, kOperandC);
      for (Index i = 0; i < piece.size(); ++i) places.push_back(start + addressing.offset_at(i));
    });
    std::vector<Index> expected = c.places(extents);
    std::ranges::sort(places);
    std::ranges::sort(expected);
    ASSERT_EQ(places, expected);
  }
}

}  // namespace
}  // namespace myblas::test
