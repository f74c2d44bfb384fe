#include "kernels/gpu/level3/plan.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <limits>

#include "kernels/gpu/level3/engine/panels.hpp"
#include "runtime/gpu/device.hpp"
#include "runtime/gpu/workspace.hpp"

namespace myblas::gpu {
namespace {

using direct::Tile;

constexpr std::array kTileNames{"small", "thin", "medium", "large"};

// Fitted to timings on an H100, in microseconds for one block.
struct TileCost {
  double efficiency;  // Its share of the tensor cores' peak when the multiprocessor is full.
  double step_alone;  // The least time that a step takes.
  double fixed;       // Its first loads and last stores.
};
constexpr std::array<TileCost, 4> kTileCosts{{{0.5, 0.25, 2.0}, {0.5, 0.25, 2.0}, {0.8, 0.4, 3.0}, {0.92, 0.6, 6.0}}};
constexpr double kMultiplyAddsAMicrosecond = 128 * 1750.0;  // On one multiprocessor.
constexpr double kClusterCost = 1.0;
constexpr double kSlicesCost = 5.0;
constexpr int kLargestCluster = 8;
constexpr Index kMostSlices = 64;

template <class T>
bool has_triangle(const Product<T>& problem) {
  return problem.a.structure.triangular() || problem.b.structure.triangular();
}

template <class T>
double estimate(const Product<T>& problem, const Resources& resources, const DirectPlan& plan, Index tiles,
                bool in_place) {
  const direct::TileShape shape = direct::shape_of<T>(plan.tile);
  const TileCost cost = kTileCosts[static_cast<int>(plan.tile)];
  const double step =
      shape.rows * shape.cols * direct::kStepDepth<T> * (kIsComplex<T> ? 4 : 1) / kMultiplyAddsAMicrosecond;
  const double parts = plan.cluster * plan.slices;
  const double longest = std::ceil(static_cast<double>(problem.depth()) / (direct::kStepDepth<T> * parts));
  const double mean = has_triangle(problem) ? longest / 2 + shape.rows / (2 * direct::kStepDepth<T> * parts) : longest;
  const double chain = in_place ? static_cast<double>(ceil_div<Index>(problem.c.rows(), shape.rows)) : 1;
  const double share = static_cast<double>(tiles) * parts / resources.multiprocessors;
  const double blocks = has_triangle(problem) ? std::max(share, 1.0) : std::ceil(share);
  const double fixed = cost.fixed + (plan.cluster > 1 ? kClusterCost : 0);
  const double busy = blocks * mean * step / cost.efficiency + fixed * std::max(1.0, blocks / shape.resident_blocks);
  const double alone =
      chain * (fixed + (in_place ? mean : longest) * std::max(cost.step_alone, step / cost.efficiency));
  return std::max(busy, alone) + (plan.slices > 1 ? kSlicesCost : 0);
}

// Halves the panel's longest side until the panel fits.
template <class T>
bool fit_panel(EnginePlan& plan, const Product<T>& problem, const Resources& resources) {
  constexpr Index kSmallestSide = 512;
  constexpr Index kMostMembers = 65535;
  const auto side = [](Index extent, Index parts, Index grain) { return round_up(ceil_div(extent, parts), grain); };
  Index row_parts = 1;
  Index col_parts = 1;
  Index depth_parts = ceil_div<Index>(problem.depth(), engine::kMostTerms / engine::kParts<T>);
  const Index rows = plan.transposed ? problem.c.cols() : problem.c.rows();
  const Index cols = plan.transposed ? problem.c.rows() : problem.c.cols();
  plan.members = std::min(problem.batch.count, kMostMembers);
  while (true) {
    plan.rows = side(rows, row_parts, engine::kTileRows<T>);
    plan.cols = side(cols, col_parts, engine::kTileSize);
    plan.depth = side(problem.depth(), depth_parts, engine::kStepTerms);
    if (engine::workspace_bytes<T>(plan, resources.multiprocessors) <= resources.workspace_bytes) return true;
    // A shorter depth costs only one more pass over C, where fewer rows or columns cost packing the other operand
    // again.
    const Index longest = std::max({plan.rows, plan.cols, 3 * plan.depth});
    if (plan.members > 1) {
      plan.members = ceil_div<Index>(plan.members, 2);
    } else if (longest <= 3 * kSmallestSide && std::max(plan.rows, plan.cols) <= kSmallestSide) {
      return false;
    } else {
      Index& parts = longest == 3 * plan.depth && plan.depth > kSmallestSide ? depth_parts
                     : plan.rows >= plan.cols                                ? row_parts
                                                                             : col_parts;
      parts += ceil_div<Index>(parts, 4);
    }
  }
}

template <class T>
double estimate(const Product<T>& problem, const Resources& resources, const EnginePlan& plan) {
  constexpr double kPanelCost = 10;
  constexpr double kStepCost = 1.0;
  constexpr double kTileCost = 2.0;
  constexpr double kPackedBytesAMicrosecond = 1.3e6;
  const Matrix<T> c = plan.transposed ? problem.c.transposed() : problem.c;
  const auto blocks = static_cast<double>(ceil_div(c.rows(), plan.rows) * ceil_div(c.cols(), plan.cols) *
                                          ceil_div(problem.batch.count, plan.members));
  const auto depth_panels = static_cast<double>(ceil_div(problem.depth(), plan.depth));
  const double tiles = static_cast<double>(stored_tiles(c, engine::kTileRows<T>, engine::kTileSize)) *
                       static_cast<double>(problem.batch.count) / blocks;
  const auto steps = static_cast<double>(engine::steps_of<T>({0, plan.depth}).end);
  const double slices =
      std::clamp(std::floor(std::min(resources.multiprocessors / tiles, steps / engine::kFewestStepsASlice)), 1.0,
                 1.0 * engine::kMostSlices);
  const double mean = has_triangle(problem) ? steps / 2 + 1 : steps;
  const double multiplying = std::max(steps / slices * kStepCost + kTileCost + (slices - 1),
                                      tiles / resources.multiprocessors * (mean * kStepCost + kTileCost));
  const auto packed =
      static_cast<double>(plan.members * (plan.rows * engine::kParts<T> + plan.cols) * plan.depth * sizeof(T));
  return blocks * depth_panels * (kPanelCost + packed / kPackedBytesAMicrosecond + multiplying);
}

}  // namespace

Resources resources_of(const Queue& queue) {
  return {queue.device.multiprocessors(), queue.device.hopper(), queue.pedantic, workspace_limit(queue)};
}

template <class T>
bool is_tiny(const Product<T>& problem, const Resources& resources) {
  return !resources.pedantic && problem.a.structure.general() && problem.b.structure.general() &&
         std::max({problem.c.rows(), problem.c.cols(), problem.depth()}) <= direct::kLargestTinyOrder<T>;
}

template <class T>
DirectPlan plan_direct(const Product<T>& problem, const Resources& resources, DirectLimits limits) {
  // Pedantic mode keeps one order of the terms, and of the parts of a complex product.
  const bool may_share = !resources.pedantic && !limits.in_place;
  const Index entries = problem.c.rows() * problem.c.cols() * problem.batch.count;
  DirectPlan best{.microseconds = std::numeric_limits<double>::infinity()};
  for (const Tile tile : {Tile::kSmall, Tile::kThin, Tile::kMedium, Tile::kLarge}) {
    if (tile == Tile::kLarge && !resources.hopper) continue;
    if (limits.strmm && tile != Tile::kSmall && tile != Tile::kMedium) continue;
    const direct::TileShape shape = direct::shape_of<T>(tile);
    const bool transposed = may_share && shape.rows != shape.cols && problem.c.rows() < problem.c.cols();
    const Index tiles =
        stored_tiles(transposed ? problem.c.transposed() : problem.c, shape.rows, shape.cols) * problem.batch.count;
    const auto consider = [&](int cluster, Index slices) {
      DirectPlan plan{tile, cluster, static_cast<int>(slices), transposed};
      plan.microseconds = estimate(problem, resources, plan, tiles, limits.in_place);
      if (plan.microseconds < best.microseconds) best = plan;
    };
    consider(1, 1);
    if (!may_share) continue;
    for (int cluster = 2; resources.hopper && cluster <= kLargestCluster; cluster *= 2) consider(cluster, 1);
    const Index slices = std::min<Index>(Index{resources.multiprocessors} * shape.resident_blocks / tiles,
                                         resources.workspace_bytes / sizeof(T) / entries);
    if (!limits.strmm && slices > 1)
      consider(slices > kMostSlices && resources.hopper ? 2 : 1,
               slices > kMostSlices && resources.hopper ? slices / 2 : slices);
  }
  return best;
}

template <class T>
std::optional<EnginePlan> plan_engine(const Product<T>& problem, const Resources& resources,
                                      double direct_microseconds) {
  if (!std::is_same_v<Real<T>, float> || !resources.hopper || resources.pedantic) return {};
  if (problem.depth() == 0 || problem.alpha.known_to_be(T(0))) return {};
  // The epilogue's lanes run down the rows of C.
  EnginePlan plan{.transposed = std::abs(problem.c.view.col_stride) < std::abs(problem.c.view.row_stride)};
  if (!fit_panel(plan, problem, resources)) return {};
  plan.microseconds = estimate(problem, resources, plan);
  if (plan.microseconds >= direct_microseconds) return {};
  return plan;
}

std::string describe(const DirectPlan& plan) {
  return std::string("direct kernel: ") + kTileNames[static_cast<int>(plan.tile)] + " tiles, terms shared by " +
         std::to_string(plan.cluster) + " x " + std::to_string(plan.slices) + " blocks";
}

std::string describe(const EnginePlan& plan) {
  return "engine: panels of " + std::to_string(plan.rows) + " x " + std::to_string(plan.cols) + " x " +
         std::to_string(plan.depth);
}

#define INSTANTIATE(T)                              \
  template decltype(is_tiny<T>) is_tiny<T>;         \
  template decltype(plan_direct<T>) plan_direct<T>; \
  template decltype(plan_engine<T>) plan_engine<T>;
INSTANTIATE(float) INSTANTIATE(double) INSTANTIATE(ComplexFloat) INSTANTIATE(ComplexDouble)

}  // namespace myblas::gpu
