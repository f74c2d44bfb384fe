#include "kernels/gpu/level3/plan/half.hpp"

#include <algorithm>
#include <limits>

#include "kernels/gpu/level3/half/tensor_map.hpp"
#include "kernels/gpu/level3/plan/memory_time.hpp"

namespace myblas::gpu::half {
namespace {

// Here and below, times are in microseconds, fitted to timings of every plan on 500 random products on an H100.
double summing_time(const HalfShape& shape, Index splits) {
  constexpr double kLaunchCost = 3.3;
  constexpr double kCostASlice = 0.025;
  constexpr double kCostAPartial = 2.3e-6;
  return splits > 1 ? kLaunchCost + splits * (kCostASlice + kCostAPartial * shape.rows * shape.cols * shape.batch_count)
                    : 0;
}

Index tiles_of(const HalfShape& shape, Index rows, Index cols) {
  return ceil_div(shape.rows, rows) * ceil_div(shape.cols, cols) * shape.batch_count;
}

double copying_time(const HalfShape& shape, HalfShape::Operand operand, Index rows) {
  constexpr double kLaunchCost = 2.5;
  constexpr double kCostAnEntry = 1.2e-6;
  return operand.run >= kFullRun ? 0 : kLaunchCost + kCostAnEntry * rows * shape.k_size * shape.batch_count;
}

// A step takes what the tensor cores do, what one multiprocessor can receive, or what the L2 cache can send to all.
double step_time(const HalfShape& shape, const TmaPlan& plan, double busy_blocks) {
  constexpr double kCostOfMultiplyingTwoBoxes = 0.078;
  constexpr double kCostOfReceivingABox = 0.086;
  constexpr double kCostOfSendingABox = 0.0006;
  constexpr double kSlowingOfStraddledLines = 1.9;
  const Index a_boxes = ceil_div<Index>(std::min<Index>(plan.rows, shape.rows), kBoxSide);
  const Index b_boxes = ceil_div<Index>(std::min<Index>(kTileCols, shape.cols), kBoxSide);
  const auto sent = [&](Index boxes, HalfShape::Operand operand, Multicast shared) {
    return boxes * (operand.run < kLineRun ? kSlowingOfStraddledLines : 1) / (plan.multicast == shared ? 2 : 1);
  };
  return softly_greater(
      std::max(kCostOfMultiplyingTwoBoxes * plan.rows / kBoxSide * b_boxes, kCostOfReceivingABox * (a_boxes + b_boxes)),
      kCostOfSendingABox * busy_blocks *
          (sent(a_boxes, shape.a, Multicast::kAcross) + sent(b_boxes, shape.b, Multicast::kDown)));
}

double multiplying_time(const HalfShape& shape, const TmaPlan& plan, Index tiles, Index clusters) {
  constexpr double kLaunchCost = 2.5;
  constexpr double kTileCost = 0.37;
  constexpr double kCostOfARowsByte = 0.0022;  // Of each entry of C.
  constexpr double kSlowingOfLooseRows = 1.7;
  const Index rounds = ceil_div(tiles * plan.splits, clusters);
  const Index k_tiles = ceil_div<Index>(shape.k_size, kBoxSide * plan.splits);
  const double mean_steps = shape.triangular && rounds > 1 ? k_tiles / 2.0 : k_tiles;
  const double step = step_time(shape, plan, 1.0 * tiles * plan.splits * plan.blocks() / rounds);
  const double storing = kCostOfARowsByte * plan.rows * (plan.splits > 1 ? sizeof(float) : shape.bytes_an_output) *
                         (shape.rows % kFullRun == 0 ? 1 : kSlowingOfLooseRows);
  const double busy = beside_memory(shape.bytes(), rounds * (mean_steps * step + kTileCost + storing));
  return std::max(kMinMappedTime, kLaunchCost + busy) + summing_time(shape, plan.splits);
}

}  // namespace

TmaPlan plan_mapped(const HalfShape& shape, int sms) {
  TmaPlan best{.microseconds = std::numeric_limits<double>::infinity()};
  const auto consider = [&](TmaPlan plan, Index tiles, Index clusters) {
    plan.microseconds = multiplying_time(shape, plan, tiles, clusters);
    if (plan.microseconds < best.microseconds) best = plan;
  };
  for (const int rows : kTileHeights) {
    for (const Multicast multicast : {Multicast::kNone, Multicast::kAcross, Multicast::kDown}) {
      if (multicast == Multicast::kAcross ? shape.cols <= kTileCols
                                          : multicast == Multicast::kDown && shape.rows <= rows)
        continue;
      const TmaPlan plan{rows, multicast};
      const Index clusters = sms / plan.blocks();
      const Index tiles = tiles_of(shape, plan.all_rows(), plan.all_cols());
      const Index splits = shape.triangular ? 1 : std::min(clusters / tiles, shape.k_size / (2 * kBoxSide));
      consider(plan, tiles, clusters);
      if (splits > 1) consider({rows, multicast, static_cast<int>(splits)}, tiles, clusters);
    }
    if (rows >= shape.rows) break;
  }
  best.microseconds += copying_time(shape, shape.a, shape.rows) + copying_time(shape, shape.b, shape.cols);
  return best;
}

// Short runs keep the error on terms of one sign under 64 u, and take up to a tenth more time. Where its tiles fill the
// GPU several times, cuBLAS cuts a sum into four pieces at most, so as many long runs stay inside twice its error.
int promotion_interval(const HalfShape& shape, int sms) {
  constexpr Index kShortRun = 8;
  constexpr Index kLongRuns = 4;
  constexpr Index kMinRounds = 3;
  constexpr Index kMinSide = 1024;
  const bool large = std::min(shape.rows, shape.cols) >= kMinSide && !shape.triangular &&
                     tiles_of(shape, kTileHeights.back(), kTileCols) >= kMinRounds * sms;
  return static_cast<int>(std::max(kShortRun, large ? ceil_div<Index>(shape.k_size, kLongRuns * kBoxSide) : 0));
}

MainPart plan_main_part(const HalfShape& shape, int sms) {
  const auto time_of = [&](Index rows, Index cols) {
    HalfShape part = shape;
    part.rows = rows, part.cols = cols;
    return plan_mapped(part, sms).microseconds;
  };
  MainPart best{shape.rows, shape.cols};
  constexpr TmaPlan kUsual;
  const Index pairs = sms / kUsual.blocks();
  const Index in_whole_rounds =
      tiles_of(shape, kUsual.all_rows(), kUsual.all_cols()) / pairs * pairs / shape.batch_count;
  // Planning the parts would take longer than a short product gains.
  constexpr double kMinTerms = 8e9;
  if (shape.triangular || in_whole_rounds == 0 ||
      1.0 * shape.rows * shape.cols * shape.k_size * shape.batch_count < kMinTerms)
    return best;
  double least = time_of(shape.rows, shape.cols);
  const auto consider = [&](MainPart main, Index rest_rows, Index rest_cols) {
    if (std::min({main.rows, main.cols, rest_rows, rest_cols}) <= 0) return;
    const double time = time_of(main.rows, main.cols) + time_of(rest_rows, rest_cols);
    if (time < least) least = time, best = main;
  };
  const Index rows = in_whole_rounds / ceil_div<Index>(shape.cols, kUsual.all_cols()) * kUsual.all_rows();
  const Index cols = in_whole_rounds / ceil_div<Index>(shape.rows, kUsual.all_rows()) * kUsual.all_cols();
  consider({rows, shape.cols}, shape.rows - rows, shape.cols);
  consider({shape.rows, cols}, shape.rows, shape.cols - cols);
  return best;
}

HalfWarpPlan plan_warps(const HalfShape& shape, int sms) {
  constexpr double kLaunchCost = 3.3;
  constexpr double kCostOfAnOutputByte = 0.023;  // Of each entry of a tile.
  // A step's share of a multiprocessor's time, and the time that it takes alone, for each operand.
  const auto crowded = [](HalfShape::Operand operand) {
    return operand.run == 1 ? 0.083 : 0.037 + 0.066 / std::min(operand.run, kFullRun);
  };
  const auto alone = [](HalfShape::Operand operand) { return operand.run == 1 ? 0.53 : 0.31; };
  const Index resident = Index{kResidentWarps} * sms;
  const Index tiles = tiles_of(shape, kWarpSide, kWarpSide);
  const Index k_tiles = ceil_div<Index>(shape.k_size, kWarpSide);
  const bool shared = k_tiles > 1 && tiles * std::max<Index>(1, 2 * kWarpsPerBlock / k_tiles) < 2 * resident;
  const Index slices = shared ? kWarpsPerBlock : 1;
  const auto time_of = [&](Index splits) {
    const double all =
        tiles * (k_tiles * (crowded(shape.a) + crowded(shape.b)) + kCostOfAnOutputByte * shape.bytes_an_output) / sms;
    const double one = ceil_div(k_tiles, slices * splits) * (alone(shape.a) + alone(shape.b));
    return kLaunchCost + beside_memory(shape.bytes(), std::max(all, one)) + summing_time(shape, splits);
  };
  const Index splits =
      std::max<Index>(1, std::min(resident / (tiles * kWarpsPerBlock), k_tiles / (2 * kWarpsPerBlock)));
  return time_of(splits) < time_of(1) ? HalfWarpPlan{true, static_cast<int>(splits), time_of(splits)}
                                      : HalfWarpPlan{shared, 1, time_of(1)};
}

}  // namespace myblas::gpu::half
