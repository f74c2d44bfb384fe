// What the GPU's level 3 decides on the host. None of it needs a GPU.
#include <gtest/gtest.h>

#include <cmath>
#include <random>
#include <set>

#include "core/half.hpp"
#include "kernels/gpu/level3/common/folded_grid.hpp"
#include "kernels/gpu/level3/emulated/panels.hpp"
#include "kernels/gpu/level3/plan/half.hpp"
#include "kernels/gpu/level3/plan/plan.hpp"
#include "unit/level3/gpu/half_shapes.hpp"

namespace myblas::gpu {
namespace {

constexpr Resources kHopper{132, true, false, kWorkspaceLimit};

// Its operands lie nowhere.
Product<float> product(Index m, Index n, Index k, Structure a = {}, Structure c = {}, Index batch_count = 1) {
  return {{1}, {{nullptr, m, k, 0, 0}, a}, {{nullptr, k, n, 0, 0}}, {0}, {{nullptr, m, n, 0, 0}, c}, {batch_count}};
}

bool takes_engine(const Product<float>& problem, const Resources& resources) {
  return plan_engine(problem, resources, plan_direct(problem, resources).microseconds).has_value();
}

Index draw(std::mt19937& random, double most) {
  return static_cast<Index>(std::pow(most, std::uniform_real_distribution<>()(random)));
}

TEST(Planning, GivesTheEngineLargeProductsOnHopperOnly) {
  EXPECT_TRUE(takes_engine(product(1024, 1024, 1024), kHopper));
  EXPECT_TRUE(takes_engine(product(1025, 1025, 1025, triangle(Uplo::kLower)), kHopper));
  EXPECT_FALSE(takes_engine(product(256, 256, 256), kHopper));
  EXPECT_FALSE(takes_engine(product(8192, 16, 8192), kHopper));
  EXPECT_FALSE(takes_engine(product(4096, 4096, 4096), {108, false, false, kWorkspaceLimit}));
  EXPECT_FALSE(takes_engine(product(4096, 4096, 4096), {132, true, true, kWorkspaceLimit}));
  EXPECT_FALSE(takes_engine(product(4096, 4096, 4096), {132, true, false, 1000}));
}

TEST(Planning, GivesSplitTilesTheMiddlingAndThinProductsOfContiguousOperands) {
  const auto contiguous = [](Product<float> problem) {
    problem.a.view.row_stride = problem.b.view.row_stride = problem.c.view.row_stride = 1;
    problem.a.view.col_stride = problem.c.view.col_stride = problem.c.rows();
    problem.b.view.col_stride = problem.depth();
    return problem;
  };
  const auto tile_of = [&](const Product<float>& problem, const Resources& resources = kHopper) {
    EXPECT_FALSE(takes_engine(contiguous(problem), resources));
    return plan_direct(contiguous(problem), resources).tile;
  };
  EXPECT_EQ(tile_of(product(499, 499, 499)), Tile::kTf32x3Narrow);
  EXPECT_EQ(tile_of(product(500, 500, 500)), Tile::kTf32x3Narrow);
  EXPECT_EQ(tile_of(product(1000, 1000, 1000)), Tile::kTf32x3Wide);
  EXPECT_EQ(tile_of(product(1001, 999, 700)), Tile::kTf32x3Wide);
  EXPECT_EQ(tile_of(product(8192, 128, 8192)), Tile::kTf32x3Wide);
  EXPECT_FALSE(is_tf32x3(tile_of(product(640, 640, 640, triangle(Uplo::kLower)))));
  EXPECT_FALSE(is_tf32x3(tile_of(product(640, 640, 640), {132, true, true, kWorkspaceLimit})));
  EXPECT_FALSE(is_tf32x3(tile_of(product(640, 640, 640), {108, false, false, kWorkspaceLimit})));
  EXPECT_FALSE(is_tf32x3(plan_direct(product(640, 640, 640), kHopper).tile));
}

TEST(Planning, GivesTinyTilesTheProductsOfFewTerms) {
  const auto takes_tiny_tiles = [](const Product<float>& problem, const Resources& resources = kHopper) {
    return microseconds_in_tiny_tiles(problem, resources) < plan_direct(problem, resources).microseconds;
  };
  EXPECT_TRUE(takes_tiny_tiles(product(16, 16, 16)));
  EXPECT_TRUE(takes_tiny_tiles(product(70, 41, 9, {}, {}, 700)));
  EXPECT_FALSE(takes_tiny_tiles(product(192, 192, 192, {}, {}, 700)));
  EXPECT_FALSE(takes_tiny_tiles(product(8, 8, 8, triangle(Uplo::kLower))));
  EXPECT_FALSE(takes_tiny_tiles(product(8, 8, 8), {132, true, true, kWorkspaceLimit}));
}

TEST(Planning, GivesFragmentsTheProductsThatLeaveABlocksTileEmpty) {
  const auto takes_fragments = [](const Product<float>& problem, const Resources& resources = kHopper) {
    return plan_fragments(problem, resources).microseconds < plan_direct(problem, resources).microseconds;
  };
  EXPECT_TRUE(takes_fragments(product(5, 7, 20000)));
  EXPECT_TRUE(takes_fragments(product(4, 3, 150, {}, {}, 3000)));
  EXPECT_TRUE(takes_fragments(product(12, 50000, 12, {Shape::kSymmetric})));
  EXPECT_FALSE(takes_fragments(product(512, 512, 512)));
  EXPECT_EQ(
      plan_fragments(product(40, 1 << 20, 40, triangle(Uplo::kLower)), kHopper, ProductUse::kInPlace).tiles_per_warp,
      6);
  EXPECT_EQ(plan_fragments(product(129, 900, 129, triangle(Uplo::kLower)), kHopper, ProductUse::kInPlace).microseconds,
            kNever);
  EXPECT_FALSE(takes_fragments(product(5, 7, 20000), {132, true, true, kWorkspaceLimit}));
  EXPECT_FALSE(takes_fragments(product(5, 7, 20000), {108, false, false, kWorkspaceLimit}));
}

TEST(Planning, GivesOuterProductsTheLargeOutputsOfFewTerms) {
  const auto takes_outer_products = [](Product<float> problem, Index row_stride = 1) {
    problem.c.view.row_stride = row_stride, problem.c.view.col_stride = row_stride * problem.c.rows();
    return microseconds_in_outer_products(problem, kHopper) == fastest_microseconds(problem, kHopper);
  };
  EXPECT_TRUE(takes_outer_products(product(4096, 4096, 8)));
  EXPECT_FALSE(takes_outer_products(product(4096, 4096, 8), 2));
  EXPECT_FALSE(takes_outer_products(product(4096, 4096, 100)));
  EXPECT_FALSE(takes_outer_products(product(12, 1 << 20, 8)));
  EXPECT_FALSE(takes_outer_products(product(1 << 22, 1 << 23, 8)));
}

TEST(Planning, SlicesFragmentsWithinTheWorkspaceAndItsCounters) {
  std::mt19937 random(4);
  for (int trial = 0; trial < 20000; trial++) {
    const Product<float> problem =
        product(draw(random, 1e4), draw(random, 1e3), draw(random, 1e8), {}, {}, draw(random, 1e3));
    const Resources resources{132, true, false, static_cast<std::size_t>(draw(random, 1e9))};
    const WarpLevelPlan plan = plan_fragments(problem, resources);
    ASSERT_TRUE(plan.tiles_per_warp <= kMaxTilesPerWarp && (plan.tiles_per_warp == 1 || plan.slices == 1));
    if (plan.splits == 1) continue;
    const Index tiles = warp_level_grid(problem).count() * problem.batch.count;
    ASSERT_TRUE(plan.slices > 1 && tiles <= Index{StreamScratch::kCounters});
    ASSERT_LE(tiles * plan.splits * kWarpLevelAccumulatorBytes<float>, resources.workspace_bytes);
  }
}

TEST(Planning, GivesWarpsTheSmallAndThinHalfProducts) {
  const auto shape = [](Index m, Index n, Index k, Index batch_count = 1) {
    return half::HalfShape{m, n, k, batch_count, {8}, {8}};
  };
  const auto takes_warps = [](const half::HalfShape& given) {
    return half::plan_warps(given, 132).microseconds < half::plan_mapped(given, 132).microseconds;
  };
  EXPECT_TRUE(takes_warps(shape(16, 16, 16, 10000)));
  EXPECT_TRUE(takes_warps(shape(24, 20000, 16, 40)));
  EXPECT_FALSE(takes_warps(shape(2100, 2000, 520, 2)));
  EXPECT_FALSE(takes_warps(shape(512, 504, 20000, 2)));
  EXPECT_GT(half::plan_mapped(shape(512, 504, 20000, 2), 132).splits, 1);
  EXPECT_GT(half::plan_warps(shape(9, 33, 6784, 2), 132).splits, 1);
  EXPECT_TRUE(half::plan_warps(shape(70, 45, 333, 2), 132).shared);
  EXPECT_FALSE(half::plan_warps(shape(900, 700, 20, 2), 132).shared);
}

TEST(Planning, ReachesEachHalfTileAndPairingWithTheShapesThatAreTested) {
  std::set<std::pair<int, half::Multicast>> reached;
  for (const auto& [m, n, k, batch_count] : test::kMappedHalfShapes) {
    const half::HalfShape shape{m, n, k, batch_count, {8}, {8}};
    const half::TmaPlan plan = half::plan_mapped(shape, 132);
    EXPECT_LT(plan.microseconds, half::plan_warps(shape, 132).microseconds);
    const HalfProduct<Half, Half> problem{{1}, {{nullptr, m, k, 1, m}}, {{nullptr, k, n, 1, k}},
                                          {0}, {{nullptr, m, n, 1, m}}, {batch_count}};
    EXPECT_LT(plan.microseconds, plan_fragments(problem, kHopper).microseconds) << m << " x " << n;
    reached.emplace(plan.rows, plan.multicast);
  }
  EXPECT_EQ(reached.size(), 3 * half::kTileHeights.size());
}

TEST(Planning, GivesTeamsOfLanesTheSmallestProductsInBlocksThatFit) {
  EXPECT_TRUE(plan_entries(product(64, 64, 64), kHopper));
  EXPECT_FALSE(plan_entries(product(128, 128, 128), kHopper));
  EXPECT_FALSE(plan_entries(product(2, 2, 2, {}, {}, 20000), kHopper));
  EXPECT_FALSE(plan_entries(product(8, 8, 8), {132, true, true, kWorkspaceLimit}));
  std::mt19937 random(3);
  for (int trial = 0; trial < 20000; trial++) {
    const bool in_place = trial % 2 == 0;
    const bool down = trial % 3 == 0;
    const Index m = draw(random, 3e5);
    Product<float> problem = product(m, draw(random, 3e5), in_place ? m : draw(random, 2e3), {}, {}, draw(random, 9));
    (down ? problem.c.view.col_stride : problem.c.view.row_stride) = 2;
    const std::optional<NaivePlan> plan = plan_entries(problem, kHopper, in_place);
    if (!plan) continue;
    const int threads = plan->team * plan->along * plan->across;
    ASSERT_TRUE(threads % 32 == 0 && threads <= kMaxNaiveThreads && plan->team <= 32 && plan->across <= 64);
    ASSERT_LE(ceil_div<Index>(down ? problem.c.cols() : m, plan->across), 65535);
    ASSERT_TRUE(!in_place || (down ? plan->along : plan->across) >= m);
  }
}

TEST(Planning, DealsOutEveryStepOfASharedRound) {
  std::mt19937 random(4);
  for (int trial = 0; trial < 20000; trial++) {
    const TiledPlan plan{.most_blocks = 132 << trial % 2, .most_sharers = 2 + trial % 23};
    const Index tiles = draw(random, 5000);
    const LastRound last = last_round_of<double>(tiles, 32 + draw(random, 1e5), plan);
    if (last.quota == 0) continue;
    ASSERT_GE(last.quota * last.blocks, last.tiles * last.k_tiles);
    ASSERT_LE(last.quota, 2 * last.k_tiles) << "a block has up to three pieces";
    ASSERT_EQ((tiles - last.tiles) % last.blocks, 0);
    ASSERT_LE(last.tiles * 8, StreamScratch::kCounters);
  }
}

TEST(Planning, CutsOffAHalfProductsNearlyIdleLastRound) {
  const auto main_entries = [](Index order) {
    const auto [rows, cols] = half::plan_main_part({order, order, order, 1, {8}, {8}}, 132);
    return rows * cols;
  };
  EXPECT_EQ(main_entries(4096), 4096 * 4096);
  EXPECT_EQ(main_entries(5000), 5000 * 4864);
}

TEST(Planning, FindsATrianglesCornerWhereCIsOverwritten) {
  const Product<float> upper = product(900, 70, 900, triangle(Uplo::kUpper));
  EXPECT_EQ(emulated::corner_of(upper).row, 899);
  EXPECT_EQ(emulated::corner_of(upper.transposed()).col, 899);
  EXPECT_EQ(emulated::corner_of(product(900, 70, 900, triangle(Uplo::kLower))).row, 0);
  EXPECT_EQ(emulated::corner_of(upper.block({0, 512}, {0, 70}, {0, 900})).row, -1);
  EXPECT_EQ(emulated::corner_of(upper.block({0, 900}, {0, 70}, {0, 900}, false)).row, -1);
}

TEST(Planning, SharesALongSumExceptInPedanticModeOrInPlace) {
  const auto blocks = [](const TiledPlan& plan) { return plan.cluster * plan.splits; };
  const Product<float> long_sum = product(64, 64, 1 << 20);
  EXPECT_GE(blocks(plan_direct(long_sum, kHopper)), 64);
  EXPECT_EQ(blocks(plan_direct(long_sum, {132, true, true, kWorkspaceLimit})), 1);
  EXPECT_EQ(blocks(plan_direct(product(4096, 8, 4096, triangle(Uplo::kLower)), kHopper, {.in_place = true})), 1);
  EXPECT_EQ(plan_direct(long_sum, {108, false, false, 0}).cluster, 1);
}

TEST(Planning, CutsPanelsThatFitTheWorkspaceAndCoverTheProduct) {
  std::mt19937 random(1);
  for (int trial = 0; trial < 300; trial++) {
    const Product<float> problem =
        product(draw(random, 4e4), draw(random, 4e4), draw(random, 4e4), {}, {}, draw(random, 3));
    const Resources resources{132, true, false, kWorkspaceLimit >> trial % 4};
    const EmulatedPlan plan = plan_engine(problem, resources, kNever).value_or(EmulatedPlan{});
    ASSERT_GT(plan.batch_count, 0);
    Index k_range = 0;
    emulated::for_each_panel(problem, plan, [&](const Product<float>& panel) {
      const emulated::Schedule schedule = emulated::schedule_of(panel, resources.sms);
      const std::size_t bytes =
          emulated::lay_out_panel<float>(panel.c.rows(), panel.c.cols(), panel.depth(), panel.batch.count,
                                         schedule.tail_tiles() * schedule.splits)
              .bytes;
      EXPECT_LE(bytes, emulated::workspace_bytes<float>(plan, resources.sms));
      EXPECT_LE(panel.depth(), emulated::kMaxK);
      k_range += panel.c.rows() * panel.c.cols() * panel.depth() * panel.batch.count;
    });
    EXPECT_LE(emulated::workspace_bytes<float>(plan, resources.sms), resources.workspace_bytes);
    EXPECT_EQ(k_range, problem.c.rows() * problem.c.cols() * problem.depth() * problem.batch.count);
  }
}

TEST(Planning, StartsATrianglesPanelsWithOneThatReachesEveryRow) {
  for (const Uplo uplo : {Uplo::kLower, Uplo::kUpper}) {
    std::vector<Index> rows;
    emulated::for_each_panel(product(384, 8, 384, triangle(uplo)), {384, 128, 128, 1},
                             [&](const Product<float>& panel) {
                               EXPECT_EQ(panel.beta.value, rows.empty() ? 0 : 1);
                               rows.push_back(panel.c.rows());
                             });
    EXPECT_EQ(rows, (std::vector<Index>{384, 256, 128}));
  }
}

TEST(TileRaster, VisitsEachTileOnce) {
  std::mt19937 random(2);
  for (int trial = 0; trial < 200; trial++) {
    const Index order = draw(random, 3000);
    const Structure a = trial % 3 == 0 ? Structure{} : triangle(Uplo{trial % 2});
    const Product<float> left = product(order, draw(random, 3000), order, a);
    const TileRaster grid = tile_raster(trial % 5 == 0 ? left.transposed() : left, 64, 128, 1 + trial % 12);
    std::set<int> seen;
    for (int position = 0; position < grid.count(); position++) {
      const TileIndex tile = grid[position];
      ASSERT_TRUE(tile.row >= 0 && tile.row < grid.rows && tile.col >= 0 && tile.col < grid.cols);
      seen.insert(tile.row * grid.cols + tile.col);
    }
    EXPECT_EQ(seen.size(), grid.count());
  }
}

TEST(TileRaster, CountsTheTilesOfATriangularOutput) {
  EXPECT_EQ(stored_tiles(product(4096, 4096, 1, {}, triangle(Uplo::kLower)).c, 128, 128), 32 * 33 / 2);
  EXPECT_EQ(stored_tiles(product(129, 129, 1, {}, triangle(Uplo::kUpper)).c, 64, 128), 2 + 2 + 1);
}

TEST(TileRaster, FoldsATriangularOutputWithEachStoredTileOnce) {
  std::mt19937 random(5);
  for (int trial = 0; trial < 600; trial++) {
    const Index order = draw(random, 3000);
    const int tile_cols = 64 >> trial % 3;
    const Product<float> update = product(order, order, 1, {}, triangle(Uplo{trial % 2}));
    const FoldedGrid grid = folded_grid(update, 64, tile_cols, 8);
    std::set<std::pair<int, int>> seen;
    for (int position = 0; position < grid.count(); position++) {
      const auto [row, col] = grid.at(position, update.c.structure);
      const Range cols = tile_span(col, tile_cols, order);
      if (cols.empty()) continue;
      ASSERT_TRUE(row >= 0 && col >= 0 && update.c.stores_any(tile_span(row, 64, order), cols));
      ASSERT_TRUE(seen.emplace(row, col).second);
    }
    EXPECT_EQ(std::ssize(seen), stored_tiles(update.c, 64, tile_cols));
  }
}

TEST(TileRaster, SlicesARangeWithoutGaps) {
  for (unsigned count = 1; count < 20; count++) {
    Index reached = 5;
    for (unsigned index = 0; index < count; index++) {
      const Range split = split_of({5, 300}, index, count, 32);
      if (split.empty()) continue;
      EXPECT_EQ(split.begin, reached);
      reached = split.end;
    }
    EXPECT_EQ(reached, 300);
  }
}

}  // namespace
}  // namespace myblas::gpu
