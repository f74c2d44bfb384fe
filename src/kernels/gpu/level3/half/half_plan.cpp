#include "kernels/gpu/level3/half/half_plan.hpp"

#include <algorithm>
#include <limits>

#include "kernels/gpu/level3/half/tensor_map.hpp"

namespace myblas::gpu::half {
namespace {

// Here and below, times are in microseconds, measured on Hopper.
double summing_time(const HalfShape& shape, Index slices) {
  constexpr double kLaunchCost = 5;
  constexpr double kCostAPartial = 4e-6;
  return kLaunchCost + kCostAPartial * slices * shape.rows * shape.cols * shape.members;
}

Index tiles_of(const HalfShape& shape, Index rows, Index cols) {
  return ceil_div(shape.rows, rows) * ceil_div(shape.cols, cols) * shape.members;
}

double copying_time(const HalfShape& shape, HalfShape::Operand operand, Index rows) {
  constexpr double kLaunchCost = 4;
  constexpr double kCostAnEntry = 1.7e-6;
  return operand.run == kFullRun && !operand.listed ? 0
                                                    : kLaunchCost + kCostAnEntry * rows * shape.depth * shape.members;
}

double multiplying_time(const HalfShape& shape, const PairPlan& plan, Index pairs) {
  constexpr double kLaunchCost = 2.5;
  constexpr double kCostAnEntry = 0.75e-6;  // Of an operand, at the memory's speed.
  const double tile_cost = (shape.in_quads ? 3.0 : 10.0) * plan.rows / kTallRows;
  const Index rounds = ceil_div(tiles_of(shape, plan.rows, kPairCols), pairs);
  // Low tiles load more for their work, which shows once the whole GPU is busy.
  const double step_cost = plan.rows == kTallRows ? 0.66 : rounds == 1 ? 0.33 : 0.37;
  const Index steps = ceil_div<Index>(shape.depth, kBoxSide * plan.slices);
  const double mean_steps = shape.triangular && rounds > 1 ? steps / 2.0 : steps;
  const double reading = kCostAnEntry * (shape.rows + shape.cols) * shape.depth * shape.members;
  return kLaunchCost + std::max(rounds * mean_steps * step_cost, reading) + rounds * tile_cost +
         (plan.slices > 1 ? summing_time(shape, plan.slices) : 0);
}

}  // namespace

PairPlan plan_pairs(const HalfShape& shape, int multiprocessors) {
  const Index pairs = multiprocessors / kPair;
  PairPlan best{.microseconds = std::numeric_limits<double>::infinity()};
  for (const int rows : {kTallRows, kLowRows}) {
    const Index most_slices = std::min(pairs / tiles_of(shape, rows, kPairCols), shape.depth / (2 * kBoxSide));
    for (const Index slices : {Index{1}, shape.triangular ? 1 : std::max<Index>(1, most_slices)}) {
      PairPlan plan{rows, static_cast<int>(slices)};
      plan.microseconds = multiplying_time(shape, plan, pairs);
      if (plan.microseconds < best.microseconds) best = plan;
    }
  }
  best.microseconds += copying_time(shape, shape.a, shape.rows) + copying_time(shape, shape.b, shape.cols);
  return best;
}

MainPart plan_main_part(const HalfShape& shape, int multiprocessors) {
  const auto time_of = [&](Index rows, Index cols) {
    return plan_pairs({rows, cols, shape.depth, shape.members, {kFullRun, false}, {kFullRun, false}}, multiprocessors)
        .microseconds;
  };
  MainPart best{shape.rows, shape.cols};
  const Index pairs = multiprocessors / kPair;
  const Index in_whole_rounds = tiles_of(shape, kTallRows, kPairCols) / pairs * pairs / shape.members;
  if (shape.triangular || in_whole_rounds == 0) return best;
  double least = time_of(shape.rows, shape.cols);
  const auto consider = [&](MainPart main, Index rest_rows, Index rest_cols) {
    if (std::min({main.rows, main.cols, rest_rows, rest_cols}) <= 0) return;
    const double time = time_of(main.rows, main.cols) + time_of(rest_rows, rest_cols);
    if (time < least) least = time, best = main;
  };
  const Index rows = in_whole_rounds / ceil_div<Index>(shape.cols, kPairCols) * kTallRows;
  const Index cols = in_whole_rounds / ceil_div<Index>(shape.rows, kTallRows) * kPairCols;
  consider({rows, shape.cols}, shape.rows - rows, shape.cols);
  consider({shape.rows, cols}, shape.rows, shape.cols - cols);
  return best;
}

WarpPlan plan_warps(const HalfShape& shape, int multiprocessors) {
  constexpr double kLaunchCost = 4;
  constexpr double kTileCost = 0.12;
  // A step's share of a multiprocessor's time, and the time that it takes alone, for each operand.
  const auto crowded = [](HalfShape::Operand operand) { return operand.run == 1 ? 0.1 : 0.038 + 0.04 / operand.run; };
  const auto alone = [](HalfShape::Operand operand) { return operand.run == 1 ? 0.5 : 0.3; };
  const Index resident = Index{kResidentWarps} * multiprocessors;
  const Index tiles = tiles_of(shape, kWarpSide, kWarpSide);
  const Index steps = ceil_div<Index>(shape.depth, kWarpSide);
  const bool shared = steps > 1 && tiles * std::max<Index>(1, 2 * kWarpsABlock / steps) < 2 * resident;
  const Index sharing = shared ? kWarpsABlock : 1;
  const auto time_of = [&](Index slices) {
    const double all = tiles * (steps * (crowded(shape.a) + crowded(shape.b)) + kTileCost) / multiprocessors;
    const double one = ceil_div(steps, sharing * slices) * (alone(shape.a) + alone(shape.b));
    return kLaunchCost + std::max(all, one) + (slices > 1 ? summing_time(shape, slices) : 0);
  };
  const Index slices = std::max<Index>(1, std::min(resident / (tiles * kWarpsABlock), steps / (2 * kWarpsABlock)));
  return time_of(slices) < time_of(1) ? WarpPlan{true, static_cast<int>(slices), time_of(slices)}
                                      : WarpPlan{shared, 1, time_of(1)};
}

}  // namespace myblas::gpu::half
