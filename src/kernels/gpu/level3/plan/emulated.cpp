// Sizes the engine's panels, and estimates its time.
#include <algorithm>
#include <cmath>

#include "kernels/gpu/level3/emulated/panels.hpp"
#include "kernels/gpu/level3/plan/plan.hpp"

namespace myblas::gpu {
namespace {

// In microseconds, measured on Hopper.
constexpr double kPanelCost = 10.4;  // Three launches, and filling the pipelines.
constexpr double kMinCost = 18;      // What the host takes for those launches and their workspace.
constexpr double kCostAPackedByte = 0.71e-6;
constexpr double kStepCost = 1.1;
constexpr double kTileCost = 2.8;
constexpr double kCostASlice = 1.5;
constexpr double kTimeOfTriangle = 0.84;  // Half of it is not packed, and its short tiles fill the gaps.

// Cuts the panel down until it fits. False where it would be too small to pay.
template <class T>
bool fit_panel(EmulatedPlan& plan, const Product<T>& problem, const Resources& resources) {
  constexpr Index kSmallestSide = 512;
  // Less depth costs one more pass over C, where fewer rows or columns cost packing the other operand again.
  constexpr Index kDepthWeight = 3;
  const auto side = [](Index extent, Index parts, Index grain) { return round_up(ceil_div(extent, parts), grain); };
  Index row_parts = 1;
  Index col_parts = 1;
  Index depth_parts =
      ceil_div<Index>(problem.depth(), emulated::kMaxK / kMaxCluster * resources.max_cluster / emulated::kParts<T>);
  plan.batch_count = std::min(problem.batch.count, kMaxBatchPerLaunch);
  while (true) {
    plan.rows = side(problem.c.rows(), row_parts, emulated::kTileRows<T>);
    plan.cols = side(problem.c.cols(), col_parts, emulated::kTileSize);
    plan.k_size = side(problem.depth(), depth_parts, emulated::kTileK);
    if (emulated::workspace_bytes<T>(plan, resources.sms) <= resources.workspace_bytes) return true;
    if (plan.batch_count > 1) {
      plan.batch_count = ceil_div<Index>(plan.batch_count, 2);
      continue;
    }
    const Index widest = std::max(plan.rows, plan.cols);
    if (std::max(widest, plan.k_size) <= kSmallestSide) return false;
    Index& parts = plan.k_size > kSmallestSide && kDepthWeight * plan.k_size >= widest ? depth_parts
                   : plan.rows == widest                                               ? row_parts
                                                                                       : col_parts;
    parts += ceil_div<Index>(parts, 4);
  }
}

template <class T>
double estimate(const Product<T>& problem, const Resources& resources, const EmulatedPlan& plan) {
  const Index blocks = ceil_div(problem.c.rows(), plan.rows) * ceil_div(problem.c.cols(), plan.cols) *
                       ceil_div(problem.batch.count, plan.batch_count);
  const Index tiles =
      ceil_div(stored_tiles(problem.c, emulated::kTileRows<T>, emulated::kTileSize) * problem.batch.count, blocks);
  const int k_tiles = static_cast<int>(emulated::k_tiles_of<T>({0, plan.k_size}).end);
  const Index whole_waves = tiles / resources.sms;
  const int tail_wave = static_cast<int>(tiles % resources.sms);
  const int splits = emulated::splits_for(tail_wave, k_tiles, resources.sms);

  const double mean_steps = problem.has_triangle() ? k_tiles / 2.0 + 1 : k_tiles;
  const double last =
      (whole_waves > 0 ? mean_steps : k_tiles) * kStepCost / splits + kTileCost + (splits - 1) * kCostASlice;
  const double multiplying = whole_waves * (mean_steps * kStepCost + kTileCost) + (tail_wave > 0 ? last : 0);
  // A block of the pack kernel takes as long for fewer steps as for four.
  const Index packed_tiles = plan.batch_count * (plan.rows / emulated::kTileRows<T> + plan.cols / emulated::kTileSize);
  const double packed_bytes = packed_tiles * std::max(k_tiles, 4) * emulated::kKTileBytes;
  const Index panels = blocks * ceil_div(problem.depth(), plan.k_size);
  const double time = panels * (kPanelCost + packed_bytes * kCostAPackedByte) +
                      beside_memory(bytes_moved(problem), panels * multiplying);
  return problem.has_triangle() ? kTimeOfTriangle * time : time;
}

}  // namespace

template <class T>
requires kHasEngine<T> std::optional<EmulatedPlan> plan_engine(const Product<T>& given, const Resources& resources,
                                                               double direct_microseconds) {
  if (!resources.hopper || resources.pedantic || direct_microseconds < kMinCost) return {};
  if (given.depth() == 0 || given.alpha.known_to_be(T(0))) return {};
  // The epilogue's lanes run down the rows of C.
  EmulatedPlan plan{.transposed = !given.c.view.by_columns()};
  const Product<T> problem = plan.transposed ? given.transposed() : given;
  if (!fit_panel(plan, problem, resources)) return {};
  plan.microseconds = estimate(problem, resources, plan);
  if (plan.microseconds >= direct_microseconds) return {};
  return plan;
}

std::string describe(const EmulatedPlan& plan) {
  return "engine: panels of " + std::to_string(plan.rows) + " x " + std::to_string(plan.cols) + " x " +
         std::to_string(plan.k_size);
}

template decltype(plan_engine<float>) plan_engine<float>;
template decltype(plan_engine<ComplexFloat>) plan_engine<ComplexFloat>;

}  // namespace myblas::gpu
