#include "kernels/gpu/level2/plan.hpp"

#include <algorithm>
#include <bit>

namespace myblas::gpu {
namespace {

constexpr int kLogThreads = 9;
constexpr Index kLineBytes = 128;
constexpr Index kBatchBytes = 64;
constexpr Index kLeastTileMatrixBytes = 12 << 20;
constexpr Index kLeastTileHeight = 512;

int floor_log(Index value) { return std::bit_width(static_cast<std::uint64_t>(std::max<Index>(value, 1))) - 1; }
int ceil_log(Index value) { return value <= 1 ? 0 : floor_log(value - 1) + 1; }

}  // namespace

std::string StripPlan::describe() const {
  return "strips of " + std::to_string(1 << log_outputs) + " outputs, " + std::to_string(1 << log_threads) +
         " threads, split " + std::to_string(splits);
}

StripPlan plan_strips(const ProductShape& shape, int multiprocessors) {
  const Index outputs = shape.along_rows ? shape.band.rows : shape.band.cols;
  const Index terms = (shape.along_rows ? shape.band.transposed() : shape.band).height();
  const Index batch = kBatchBytes / shape.element_bytes;
  const int log_line = floor_log(kLineBytes / shape.element_bytes);
  StripPlan plan{kLogThreads};
  const int least = std::min(shape.along_rows ? log_line : 2, ceil_log(outputs));
  plan.log_outputs = std::clamp(kLogThreads - ceil_log(ceil_div(terms, batch)), least,
                                std::max(least, std::min(kLogThreads, floor_log(outputs / multiprocessors))));
  const Index strips = ceil_div(outputs, Index{1} << plan.log_outputs);
  const Index batches = terms / (batch << (kLogThreads - plan.log_outputs));
  plan.splits = static_cast<int>(std::max<Index>(1, std::min<Index>(batches / 4, 2 * multiprocessors / strips)));
  return plan;
}

bool prefers_tiles(const ProductShape& shape) {
  const Index height = shape.band.height();
  return shape.along_rows && shape.along_columns && height >= kLeastTileHeight &&
         shape.band.cols * height * shape.element_bytes / 2 >= kLeastTileMatrixBytes;
}

}  // namespace myblas::gpu
