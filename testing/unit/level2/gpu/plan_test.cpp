// What the GPU's level-2 kernels rely on in their plans. No GPU is needed.
#include "kernels/gpu/level2/plan.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <random>
#include <set>

#include "runtime/gpu/workspace.hpp"

namespace myblas::gpu {
namespace {

TEST(Level2Plan, StripsFitABlockAndTheirScratch) {
  std::mt19937 random(3);
  const auto size = [&] { return static_cast<Index>(std::exp2(std::uniform_real_distribution(0.0, 24.0)(random))); };
  for (int trial = 0; trial < 20000; ++trial) {
    const unsigned directions = 1 + random() % 3;
    const ProductShape shape{
        {size(), size(), size(), size()}, (directions & 1) != 0, (directions & 2) != 0, 4 << random() % 3};
    const StripPlan plan = plan_strips(shape, 1 + static_cast<int>(random() % 200), trial % 2 == 0);
    SCOPED_TRACE(plan.describe());
    ASSERT_LE(1 << plan.log_threads, kMaxStripThreads);
    ASSERT_TRUE(plan.log_threads >= 5 && plan.log_outputs >= 0 && plan.log_outputs <= plan.log_threads);
    ASSERT_TRUE(plan.splits >= 1 && plan.splits < 65536);
    const Index strips = ceil_div(shape.outputs(), Index{1} << plan.log_outputs);
    ASSERT_TRUE(plan.splits == 1 || strips <= Index{StreamScratch::kCounters});
  }
}

TEST(Level2Plan, ShortSumsFillWholeWarpsAndInPlaceOneBlock) {
  for (Index order = 1; order < 3000; order += 1 + order / 16) {
    for (const Index below : {Index{0}, order / 20, order - 1}) {
      for (const bool in_place : {false, true}) {
        const auto plan = plan_short_sums({{order, order, below, 0}, true, !in_place, 4}, in_place);
        ASSERT_TRUE(plan || order > 32);
        if (!plan) continue;
        const int threads = plan->team * plan->outputs;
        ASSERT_TRUE(plan->team <= 32 && threads % 32 == 0 && threads <= kMaxShortSumThreads);
        ASSERT_TRUE(!in_place || plan->outputs >= order);
      }
    }
  }
}

TEST(Level2Plan, EveryTileIsNumberedOnce) {
  for (int stretches = 1; stretches < 20; ++stretches) {
    for (int reach = 0; reach < stretches; ++reach) {
      const TileOrder order{stretches, reach};
      std::set<std::pair<int, int>> seen;
      for (int number = 0; number < order.count(); ++number) {
        const auto [column, depth] = order[number];
        ASSERT_TRUE(column >= 0 && depth >= 0);
        if (column + depth >= stretches) continue;
        ASSERT_LE(depth, reach);
        ASSERT_TRUE(seen.emplace(column, depth).second);
      }
      EXPECT_EQ(std::ssize(seen), stretches * (reach + 1) - reach * (reach + 1) / 2);
    }
  }
}

}  // namespace
}  // namespace myblas::gpu
