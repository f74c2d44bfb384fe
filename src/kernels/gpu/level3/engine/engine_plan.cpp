// Sizes the engine's panels, and estimates its time.
#include <algorithm>
#include <cmath>

#include "kernels/gpu/level3/engine/panels.hpp"
#include "kernels/gpu/level3/plan.hpp"

namespace myblas::gpu {
namespace {

// In microseconds, measured on Hopper.
constexpr double kPanelCost = 10.4;  // Three launches, and filling the pipelines.
constexpr double kLeastCost = 18;    // What the host takes for those launches and their workspace.
constexpr double kCostAPackedByte = 0.71e-6;
constexpr double kStepCost = 1.1;
constexpr double kTileCost = 2.8;
constexpr double kCostASlice = 1.5;
constexpr double kTimeOfTriangle = 0.84;  // Half of it is not packed, and its short tiles fill the gaps.

// Cuts the panel down until it fits. False where it would be too small to pay.
template <class T>
bool fit_panel(EnginePlan& plan, const Product<T>& problem, const Resources& resources) {
  constexpr Index kSmallestSide = 512;
  // Less depth costs one more pass over C, where fewer rows or columns cost packing the other operand again.
  constexpr Index kDepthWeight = 3;
  const auto side = [](Index extent, Index parts, Index grain) { return round_up(ceil_div(extent, parts), grain); };
  Index row_parts = 1;
  Index col_parts = 1;
  Index depth_parts =
      ceil_div<Index>(problem.depth(), engine::kMostTerms / kMaxCluster * resources.max_cluster / engine::kParts<T>);
  plan.members = std::min(problem.batch.count, kMostMembers);
  while (true) {
    plan.rows = side(problem.c.rows(), row_parts, engine::kTileRows<T>);
    plan.cols = side(problem.c.cols(), col_parts, engine::kTileSize);
    plan.depth = side(problem.depth(), depth_parts, engine::kStepTerms);
    if (engine::workspace_bytes<T>(plan, resources.multiprocessors) <= resources.workspace_bytes) return true;
    if (plan.members > 1) {
      plan.members = ceil_div<Index>(plan.members, 2);
      continue;
    }
    const Index widest = std::max(plan.rows, plan.cols);
    if (std::max(widest, plan.depth) <= kSmallestSide) return false;
    Index& parts = plan.depth > kSmallestSide && kDepthWeight * plan.depth >= widest ? depth_parts
                   : plan.rows == widest                                             ? row_parts
                                                                                     : col_parts;
    parts += ceil_div<Index>(parts, 4);
  }
}

template <class T>
double estimate(const Product<T>& problem, const Resources& resources, const EnginePlan& plan) {
  const Index blocks = ceil_div(problem.c.rows(), plan.rows) * ceil_div(problem.c.cols(), plan.cols) *
                       ceil_div(problem.batch.count, plan.members);
  const Index tiles =
      ceil_div(stored_tiles(problem.c, engine::kTileRows<T>, engine::kTileSize) * problem.batch.count, blocks);
  const int steps = static_cast<int>(engine::steps_of<T>({0, plan.depth}).end);
  const Index whole_waves = tiles / resources.multiprocessors;
  const int last_wave = static_cast<int>(tiles % resources.multiprocessors);
  const int slices = engine::slices_for(last_wave, steps, resources.multiprocessors);

  const double mean_steps = problem.has_triangle() ? steps / 2.0 + 1 : steps;
  const double last =
      (whole_waves > 0 ? mean_steps : steps) * kStepCost / slices + kTileCost + (slices - 1) * kCostASlice;
  const double multiplying = whole_waves * (mean_steps * kStepCost + kTileCost) + (last_wave > 0 ? last : 0);
  // A block of the pack kernel takes as long for fewer steps as for four.
  const Index packed_tiles = plan.members * (plan.rows / engine::kTileRows<T> + plan.cols / engine::kTileSize);
  const double packed_bytes = packed_tiles * std::max(steps, 4) * engine::kStepBytes;
  const Index panels = blocks * ceil_div(problem.depth(), plan.depth);
  const double time = panels * (kPanelCost + packed_bytes * kCostAPackedByte) +
                      beside_memory(bytes_moved(problem), panels * multiplying);
  return problem.has_triangle() ? kTimeOfTriangle * time : time;
}

}  // namespace

template <class T>
requires kHasEngine<T> std::optional<EnginePlan> plan_engine(const Product<T>& given, const Resources& resources,
                                                             double direct_microseconds) {
  if (!resources.hopper || resources.pedantic || direct_microseconds < kLeastCost) return {};
  if (given.depth() == 0 || given.alpha.known_to_be(T(0))) return {};
  // The epilogue's lanes run down the rows of C.
  EnginePlan plan{.transposed = !given.c.view.by_columns()};
  const Product<T> problem = plan.transposed ? given.transposed() : given;
  if (!fit_panel(plan, problem, resources)) return {};
  plan.microseconds = estimate(problem, resources, plan);
  if (plan.microseconds >= direct_microseconds) return {};
  return plan;
}

std::string describe(const EnginePlan& plan) {
  return "engine: panels of " + std::to_string(plan.rows) + " x " + std::to_string(plan.cols) + " x " +
         std::to_string(plan.depth);
}

template decltype(plan_engine<float>) plan_engine<float>;
template decltype(plan_engine<ComplexFloat>) plan_engine<ComplexFloat>;

}  // namespace myblas::gpu
