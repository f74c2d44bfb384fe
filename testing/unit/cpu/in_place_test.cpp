#include "kernels/cpu/level3/in_place.hpp"

#include <gtest/gtest.h>

#include <numeric>
#include <random>
#include <vector>

namespace myblas::test {
namespace {

TEST(InPlaceMove, WritesTheEntriesOfTheResultAndNoOthers) {
  std::mt19937 random(1);
  const auto below = [&](Index limit) { return static_cast<Index>(random() % limit); };
  for (int round = 0; round < 2000; ++round) {
    const bool transposed = below(4) != 0;
    const Index rows = 1 + below(20), cols = below(4) != 0 ? 1 + below(20) : rows;
    const Index old_ld = rows + below(4), new_ld = (transposed ? cols : rows) + below(4);
    std::vector<int> data(24 * 24);
    std::iota(data.begin(), data.end(), 0);
    std::vector<int> expected = data;
    for (Index i = 0; i < rows; ++i) {
      for (Index j = 0; j < cols; ++j) expected[transposed ? j + i * new_ld : i + j * new_ld] = data[i + j * old_ld];
    }
    cpu::InPlaceMove<int>{data.data(), rows, cols, old_ld, new_ld, transposed}.run();
    ASSERT_EQ(data, expected) << "round " << round;
  }
}

}  // namespace
}  // namespace myblas::test
