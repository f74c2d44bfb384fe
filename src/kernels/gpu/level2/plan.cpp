#include "kernels/gpu/level2/plan.hpp"

#include <algorithm>
#include <bit>

namespace myblas::gpu {
namespace {

// Found by timing every plan on square, thin and band matrices on Hopper.
constexpr int kLogWarp = 5;
constexpr int kLogUsualThreads = 8;
constexpr int kLogMostThreads = std::countr_zero<unsigned>(kMostStripThreads);
constexpr Index kResidentThreads = 1024;  // On one multiprocessor.
// A thread takes this many batches, to outweigh its set-up. Along a column or in a band it takes fewer, to keep a
// warp's run of entries long.
constexpr Index kBatchesAlongRow = 8;
constexpr Index kBatchesAlongColumn = 2;
constexpr int kLogLargestEfficientTeam = 6;
constexpr Index kLeastBatchesToSplit = 4;  // Merging costs about as much.
// Along rows, a strip is a sector, half a line or a line wide: narrow for many blocks while the matrix is in cache.
constexpr Index kSectorBytes = 32;
constexpr Index kHalfLineFromBytes = 6 << 20;
constexpr Index kLineFromBytes = 30 << 20;
// Below this a second reading comes from the cache, and costs less than a second launch.
constexpr Index kTilesFromBytes = 30 << 20;
constexpr Index kTilesFromHeight = 512;

int ceil_log(Index value) { return std::bit_width(static_cast<std::uint64_t>(std::max<Index>(value, 1) - 1)); }

int log_least_outputs(const ProductShape& shape) {
  if (!shape.along_rows) return 1;
  const int log_sectors = (shape.bytes() >= kHalfLineFromBytes) + (shape.bytes() >= kLineFromBytes);
  return ceil_log(kSectorBytes / shape.element_bytes) + log_sectors;
}

Index batches_of_output(const ProductShape& shape) {
  return ceil_div<Index>(shape.terms(), kBatchBytes / shape.element_bytes);
}

// Large enough for efficient reads, and larger if that leaves the GPU's `resident` threads idle.
int log_wanted_team(const ProductShape& shape, Index resident) {
  const Index batches = batches_of_output(shape);
  const bool long_rows = !shape.along_columns && shape.terms() == shape.band.cols;
  const int efficient = ceil_log(batches / (long_rows ? kBatchesAlongRow : kBatchesAlongColumn));
  const int filling = std::min(ceil_log(resident / shape.outputs() + 1) - 1, ceil_log(batches));
  return std::max(std::min(efficient, kLogLargestEfficientTeam), filling);
}

}  // namespace

std::string StripPlan::describe() const {
  return "strips of " + std::to_string(1 << log_outputs) + " outputs on " + std::to_string(1 << log_threads) +
         " threads, split " + std::to_string(splits);
}

StripPlan plan_strips(const ProductShape& shape, int multiprocessors, bool in_place) {
  if (const int log_outputs = ceil_log(shape.outputs()); in_place && log_outputs <= kLogMostThreads) {
    // One block needs no copy, so it takes all that gives its threads two batches at most.
    const int log_threads = log_outputs + ceil_log(batches_of_output(shape));
    if (log_threads <= kLogMostThreads + 1) return {std::clamp(log_threads, kLogWarp, kLogMostThreads), log_outputs};
  }
  const Index resident = kResidentThreads * multiprocessors;
  const int least_outputs = std::min(log_least_outputs(shape), ceil_log(shape.outputs()));
  const int log_team = std::min(log_wanted_team(shape, resident),
                                (shape.along_rows ? kLogMostThreads : kLogUsualThreads) - least_outputs);
  const int log_threads = std::max(kLogUsualThreads, log_team + least_outputs);
  StripPlan plan{log_threads, log_threads - log_team};

  const Index threads = ceil_div(shape.outputs(), Index{1} << plan.log_outputs) << log_threads;
  const Index batches_of_thread = batches_of_output(shape) >> log_team;
  if (3 * threads <= resident && batches_of_thread > kLeastBatchesToSplit) {
    plan.splits = static_cast<int>(std::min(batches_of_thread, resident / threads));
  }
  return plan;
}

bool prefers_tiles(const ProductShape& shape) {
  return shape.along_rows && shape.along_columns && shape.terms() >= kTilesFromHeight &&
         shape.bytes() >= kTilesFromBytes;
}

}  // namespace myblas::gpu
