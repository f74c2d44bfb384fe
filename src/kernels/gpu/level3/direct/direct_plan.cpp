// Picks the direct kernel with the least estimated time.
#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "kernels/gpu/level3/plan.hpp"
#include "kernels/gpu/level3/tile_grid.hpp"

namespace myblas::gpu {
namespace {

using direct::Tile;

// In microseconds, fitted to timings of every plan on a few hundred random shapes on Hopper.
struct BlockCost {
  double step;
  double fixed;
};
struct TileCost {
  BlockCost crowded;  // The share of a multiprocessor's time that a block takes among others.
  BlockCost alone;    // The time that it takes alone, launch included.
};
// By Tile. A step has twice the terms in single precision.
constexpr std::array<TileCost, 4> kSingleCosts{
    {{{0.32, 1.0}, {0.55, 4.0}}, {{0.40, 1.0}, {0.60, 4.1}}, {{0.68, 2.0}, {0.94, 5.0}}, {{2.45, 6.0}, {2.50, 8.0}}}};
constexpr std::array<TileCost, 4> kDoubleCosts{
    {{{0.19, 1.1}, {0.40, 3.4}}, {{0.26, 1.1}, {0.43, 3.7}}, {{0.35, 2.1}, {0.50, 5.0}}, {{1.18, 6.1}, {1.20, 7.0}}}};
constexpr int kLargestCluster = 8;
constexpr double kLaunchCost = 3.0;
constexpr double kTinyLaunchCost = 3.6;
constexpr double kClusterCost = 0.8;
constexpr double kCrowdingOfWideClusters = 1.5;  // They leave multiprocessors unused.
constexpr double kSummingCost = 3.0;
constexpr double kCostASlice = 0.03;
constexpr double kCostAPartialByte = 0.6e-6;

// The kernel of tiny matrices: a warp's share of a multiprocessor's time, and its time alone.
struct WarpCost {
  double fixed;
  double step;
  double term;
  double term_alone;
};
template <class T>
constexpr WarpCost kWarpCost = std::is_same_v<T, float>          ? WarpCost{0.04, 0.17, 0.0062, 0.047}
                               : std::is_same_v<T, double>       ? WarpCost{0.10, 0.19, 0.021, 0.073}
                               : std::is_same_v<T, ComplexFloat> ? WarpCost{0, 0.23, 0.013, 0.105}
                                                                 : WarpCost{0, 0.4, 0.035, 0.17};

template <class T>
TileCost cost_of(Tile tile) {
  TileCost cost = (sizeof(Real<T>) == sizeof(float) ? kSingleCosts : kDoubleCosts)[static_cast<int>(tile)];
  if (!kIsComplex<T>) return cost;
  // A step has twice the arithmetic, except in the tiles that are half as wide.
  if (tile == Tile::kSmall || tile == Tile::kThin) cost.crowded.step *= 1.7, cost.alone.step *= 1.1;
  cost.crowded.fixed *= 1.2;
  return cost;
}

template <class T>
class Planner {
 public:
  Planner(const Product<T>& problem, const Resources& resources, DirectLimits limits)
      : problem_(problem),
        resources_(resources),
        limits_(limits),
        // Pedantic mode keeps one order of the terms, and of the parts of a complex product.
        may_rearrange_(!resources.pedantic && !limits.in_place),
        c_bytes_(sizeof(T) * problem.c.rows() * problem.c.cols() * problem.batch.count) {}

  DirectPlan best() {
    consider(Tile::kSmall);
    consider(Tile::kMedium);
    if (!limits_.strmm) consider(Tile::kThin);
    if (!limits_.strmm && resources_.hopper) consider(Tile::kLarge);
    return best_;
  }

 private:
  void consider(Tile tile) {
    const direct::TileShape shape = direct::shape_of<T>(tile);
    const bool transposed = may_rearrange_ && shape.rows != shape.cols && problem_.c.rows() < problem_.c.cols();
    const Index tiles =
        stored_tiles(transposed ? problem_.c.transposed() : problem_.c, shape.rows, shape.cols) * problem_.batch.count;
    consider({tile, 1, 1, transposed}, tiles);
    const Index tiles_down = ceil_div<Index>(problem_.c.rows(), shape.rows);
    if (limits_.in_place && resources_.hopper && tiles_down <= kLargestCluster) {
      consider({tile, static_cast<int>(tiles_down), 1, transposed}, tiles);
    }
    if (!may_rearrange_ || problem_.depth() < 2 * direct::kStepDepth<T>) return;
    if (resources_.hopper) {
      consider({tile, 2, 1, transposed}, tiles);
      if (!kIsComplex<T>) consider({tile, direct::kMostSharingBlocks, 1, transposed}, tiles);
    }
    if (limits_.strmm) return;
    for (const Index blocks_each : {1, shape.resident_blocks, 2 * shape.resident_blocks}) {
      const Index slices = std::min<Index>(resources_.multiprocessors * blocks_each / std::max<Index>(tiles, 1),
                                           resources_.workspace_bytes / c_bytes_);
      if (slices > 1) consider({tile, 1, static_cast<int>(slices), transposed}, tiles);
    }
  }

  void consider(DirectPlan plan, Index tiles) {
    plan.microseconds = estimate(plan, static_cast<double>(tiles));
    if (plan.microseconds < best_.microseconds) best_ = plan;
  }

  double estimate(const DirectPlan& plan, double tiles) const {
    const TileCost cost = cost_of<T>(plan.tile);
    const direct::TileShape shape = direct::shape_of<T>(plan.tile);
    const Index tile_rows = shape.rows;
    const double parts = limits_.in_place ? 1 : plan.cluster * plan.slices;
    const double terms_a_step = direct::kStepDepth<T> * parts;
    const double longest = std::ceil(static_cast<double>(problem_.depth()) / terms_a_step);
    const double mean = problem_.has_triangle() ? std::min(longest, (longest + tile_rows / terms_a_step) / 2) : longest;

    const double share = tiles * parts * (plan.cluster > 2 ? kCrowdingOfWideClusters : 1) / resources_.multiprocessors;
    const double blocks = problem_.has_triangle() ? std::max(share + 0.5, 1.0) : std::ceil(share);
    const double crowded = kLaunchCost + blocks * (mean * cost.crowded.step + cost.crowded.fixed);
    // A triangle's longest block has company for most of its time.
    const double company = problem_.has_triangle() ? std::min<double>(share, shape.resident_blocks) : 0;
    const double step = std::max(cost.alone.step, company * cost.crowded.step);
    const double alone = limits_.in_place && plan.cluster == 1
                             ? ceil_div(problem_.c.rows(), tile_rows) * (mean * step + cost.alone.fixed)
                             : longest * step + cost.alone.fixed;
    const double summing = kSummingCost + plan.slices * (kCostASlice + c_bytes_ * kCostAPartialByte);
    return std::max(crowded, alone) + (plan.cluster > 1 ? kClusterCost : 0) + (plan.slices > 1 ? summing : 0);
  }

  const Product<T>& problem_;
  const Resources& resources_;
  const DirectLimits limits_;
  const bool may_rearrange_;
  const std::size_t c_bytes_;
  DirectPlan best_{.microseconds = std::numeric_limits<double>::infinity()};
};

}  // namespace

template <class T>
DirectPlan plan_direct(const Product<T>& problem, const Resources& resources, DirectLimits limits) {
  return Planner<T>(problem, resources, limits).best();
}

template <class T>
double microseconds_in_tiny_tiles(const Product<T>& problem, const Resources& resources) {
  constexpr Index kSide = direct::kLargestTinyOrder<T>;
  // Its sums are in the operands' precision, and in one piece.
  constexpr Index kMostTerms = 256;
  const Index depth = problem.depth();
  if (resources.pedantic || !problem.a.structure.general() || !problem.b.structure.general() || depth > kMostTerms) {
    return std::numeric_limits<double>::infinity();
  }
  if (std::max({problem.c.rows(), problem.c.cols(), depth}) <= kSide) return 0;
  const Index tiles = ceil_div(problem.c.rows(), kSide) * ceil_div(problem.c.cols(), kSide);
  const double warps = 1.0 * tiles * ceil_div<Index>(problem.batch.count, kIsComplex<T> ? 2 : 1);
  constexpr WarpCost kCost = kWarpCost<T>;
  const double each = kCost.fixed + ceil_div(depth, kSide) * kCost.step + depth * kCost.term;
  return kTinyLaunchCost + std::max(warps * each / resources.multiprocessors, depth * kCost.term_alone);
}

std::string describe(const DirectPlan& plan) {
  constexpr std::array kTileNames{"small", "thin", "medium", "large"};
  return std::string("direct kernel: ") + kTileNames[static_cast<int>(plan.tile)] + " tiles, terms shared by " +
         std::to_string(plan.cluster) + " x " + std::to_string(plan.slices) + " blocks";
}

template decltype(microseconds_in_tiny_tiles<float>) microseconds_in_tiny_tiles<float>;
template decltype(microseconds_in_tiny_tiles<double>) microseconds_in_tiny_tiles<double>;
template decltype(microseconds_in_tiny_tiles<ComplexFloat>) microseconds_in_tiny_tiles<ComplexFloat>;
template decltype(microseconds_in_tiny_tiles<ComplexDouble>) microseconds_in_tiny_tiles<ComplexDouble>;
template decltype(plan_direct<float>) plan_direct<float>;
template decltype(plan_direct<double>) plan_direct<double>;
template decltype(plan_direct<ComplexFloat>) plan_direct<ComplexFloat>;
template decltype(plan_direct<ComplexDouble>) plan_direct<ComplexDouble>;

}  // namespace myblas::gpu
