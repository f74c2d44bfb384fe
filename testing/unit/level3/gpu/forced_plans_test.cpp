// Every plan must be right on every problem, not only on those for which it is the fastest.
#include "kernels/gpu/level3/emulated/emulated.hpp"
#include "kernels/gpu/level3/kernels.hpp"
#include "runtime/gpu/scoped_queue.hpp"
#include "unit/frame/backend.hpp"
#include "unit/level3/gpu/exact_product.hpp"

namespace myblas::test {
namespace {

using gpu::Tile;
using GpuForcedPlans = OnGpu;

class ForcedTile : public OnGpu, public testing::WithParamInterface<Tile> {};
INSTANTIATE_TEST_SUITE_P(Gpu, ForcedTile,
                         testing::Values(Tile::kSmall, Tile::kThin, Tile::kMedium, Tile::kLarge, Tile::kTf32x3Narrow,
                                         Tile::kTf32x3Wide));

TEST_P(ForcedTile, IsExactInEveryPlan) {
  const gpu::ScopedQueue queue(call(), kAnyDevice);
  const bool hopper = queue.get().device.wgmma;
  const Tile tile = GetParam();
  if (tile >= Tile::kLarge && !hopper) GTEST_SKIP() << "these tiles need Hopper";
  const int shared = hopper && shares_tiles(tile) ? 3 : 1;
  const std::vector<gpu::TiledPlan> plans{{tile, 1, 1, false, 2},
                                          {tile, hopper ? 4 : 1, 1, true},
                                          {tile, hopper ? 2 : 1, 3},
                                          {tile, 1, 1, false, 5, shared},
                                          {tile, 1, 1, true, 2, shared}};
  for_each_precision([&]<class T>() {
    if (static_cast<int>(tile) >= gpu::kTileKinds<T>) return;
    for (const gpu::TiledPlan& plan : plans) {
      for (const ProductShape& shape : structured_shapes(139, 70)) {
        if (is_tf32x3(tile) && !(shape.a.general() && shape.b.general())) continue;
        EXPECT_TRUE(is_exact<T>(shape, [&](const Product<T>& problem) { gpu::multiply(queue.get(), problem, plan); }))
            << describe(plan) << ", layouts " << shape.row_major;
      }
    }
  });
}

TEST_F(GpuForcedPlans, OfATeamAnEntry) {
  const gpu::ScopedQueue queue(call(), kAnyDevice);
  for_each_precision([&]<class T>() {
    for (const gpu::NaivePlan& plan : {gpu::NaivePlan{1, 32, 4}, {4, 2, 16}, {32, 1, 4}}) {
      for (const ProductShape& shape : structured_shapes(139, 70)) {
        EXPECT_TRUE(
            is_exact<T>(shape, [&](const Product<T>& problem) { gpu::multiply_naively(queue.get(), problem, plan); }))
            << "teams of " << plan.team << ", layouts " << shape.row_major;
      }
    }
  });
}

TEST_F(GpuForcedPlans, OfFragments) {
  const gpu::ScopedQueue queue(call(), kAnyDevice);
  if (!queue.get().device.wgmma) GTEST_SKIP() << "the fragment kernel needs Hopper";
  for_each_precision([&]<class T>() {
    for (const gpu::WarpLevelPlan& plan : {gpu::WarpLevelPlan{1}, {3}, {8}, {1, 2}, {1, 8}, {1, 8, 3}, {1, 8, 19}}) {
      for (const auto& [order, other] : {std::pair{71, 139}, {5, 1301}, {29, 3}}) {
        for (const ProductShape& shape : structured_shapes(order, other)) {
          if (plan.splits > 1 && (shape.a.triangular() || shape.b.triangular())) continue;
          EXPECT_TRUE(is_exact<T>(shape, [&](const Product<T>& problem) { gpu::multiply(queue.get(), problem, plan); }))
              << describe(plan) << ", order " << order << ", layouts " << shape.row_major;
        }
      }
    }
  });
}

TEST_F(GpuForcedPlans, OfOuterProducts) {
  const gpu::ScopedQueue queue(call(), kAnyDevice);
  for_each_precision([&]<class T>() {
    for (const ProductShape& shape : structured_shapes(261, 37)) {
      if (!shape.a.general() || !shape.b.general()) continue;
      EXPECT_TRUE(is_exact<T>(shape, [&](const Product<T>& problem) { gpu::multiply_small_k(queue.get(), problem); }))
          << "layouts " << shape.row_major;
    }
  });
}

TEST_F(GpuForcedPlans, OfTheEngineInOnePanelAndInMany) {
  const gpu::ScopedQueue queue(call(), kAnyDevice);
  if (!queue.get().device.wgmma) GTEST_SKIP() << "the engine needs Hopper";
  for_each_precision([&]<class T>() {
    if constexpr (gpu::kHasEngine<T>) {
      for (const gpu::EmulatedPlan& plan :
           {gpu::EmulatedPlan{640, 640, 960, 1, false}, gpu::EmulatedPlan{256, 128, 192, 1, true}}) {
        for (const ProductShape& shape : structured_shapes(601, 270)) {
          EXPECT_TRUE(is_exact<T>(
              shape,
              [&](const Product<T>& problem) { ASSERT_TRUE(gpu::emulated::multiply(queue.get(), problem, plan)); }))
              << describe(plan) << ", layouts " << shape.row_major;
        }
      }
    }
  });
}

}  // namespace
}  // namespace myblas::test
