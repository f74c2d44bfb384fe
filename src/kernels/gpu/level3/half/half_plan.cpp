#include "kernels/gpu/level3/half/half_plan.hpp"

#include <algorithm>

#include "kernels/gpu/level3/half/tensor_map.hpp"

namespace myblas::gpu::half {
namespace {

// Here and below, times are in microseconds, measured on Hopper.
double summing_time(const HalfShape& shape, Index slices) {
  constexpr double kLaunchCost = 5;
  constexpr double kCostAPartial = 3e-6;
  return kLaunchCost + kCostAPartial * slices * shape.rows * shape.cols * shape.members;
}

Index tiles_of(const HalfShape& shape, Index side) {
  return ceil_div(shape.rows, side) * ceil_div(shape.cols, side) * shape.members;
}

}  // namespace

SquarePlan plan_squares(const HalfShape& shape, int multiprocessors) {
  constexpr double kLaunchCost = 5;
  constexpr double kStepCost = 0.6;
  const double square_cost = shape.rows % 4 == 0 ? 5 : 10;  // The sums are stored four at a time, or singly.
  constexpr double kCopyCost = 4;
  constexpr double kCostACopiedEntry = 3e-6;
  const auto copying = [&](HalfShape::Operand operand, Index rows) {
    return operand.aligned && !operand.listed ? 0 : kCopyCost + kCostACopiedEntry * rows * shape.depth * shape.members;
  };
  const Index pairs = multiprocessors / kPair;
  const Index squares = tiles_of(shape, kSquare);
  const Index steps = ceil_div<Index>(shape.depth, kBoxSide);
  const auto time_of = [&](Index slices) {
    return kLaunchCost + copying(shape.a, shape.rows) + copying(shape.b, shape.cols) +
           ceil_div(squares, pairs) * (ceil_div(steps, slices) * kStepCost + square_cost) +
           (slices > 1 ? summing_time(shape, slices) : 0);
  };
  const Index slices = std::max<Index>(1, std::min(pairs / squares, steps / 2));
  return time_of(slices) < time_of(1) ? SquarePlan{static_cast<int>(slices), time_of(slices)}
                                      : SquarePlan{1, time_of(1)};
}

WarpPlan plan_warps(const HalfShape& shape, int multiprocessors) {
  constexpr double kLaunchCost = 4;
  constexpr double kTileCost = 0.12;
  // A step's share of a multiprocessor's time, and the time that it takes alone, for each operand.
  const auto crowded = [](HalfShape::Operand operand) { return operand.aligned ? 0.043 : 0.1; };
  const auto alone = [](HalfShape::Operand operand) { return operand.aligned ? 0.3 : 0.5; };
  const Index resident = Index{kResidentWarps} * multiprocessors;
  const Index tiles = tiles_of(shape, kWarpSide);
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
