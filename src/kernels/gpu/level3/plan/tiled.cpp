// Picks the direct kernel with the least estimated time.
#include <algorithm>
#include <array>
#include <cmath>

#include "kernels/gpu/level3/common/tile_scheduler.hpp"
#include "kernels/gpu/level3/plan/costs.hpp"
#include "kernels/gpu/level3/plan/plan.hpp"

namespace myblas::gpu {
namespace {

constexpr int kLargestCluster = 8;
// With more steps a tile, the GPU's own dealing of blocks gains more in balance than streaming does in overlap.
constexpr Index kMaxStepsInTurn = 32;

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

  TiledPlan best() {
    consider(Tile::kSmall);
    consider(Tile::kMedium);
    if (!limits_.strmm) consider(Tile::kThin);
    if (!limits_.strmm && resources_.hopper) consider(Tile::kLarge);
    if (resources_.hopper && !resources_.pedantic && best_.microseconds > kShortestSplit && suits_tf32x3(problem_)) {
      consider(Tile::kTf32x3Narrow);
      consider(Tile::kTf32x3Wide);
    }
    return best_;
  }

 private:
  bool is_better_transposed(Tile tile) const {
    const TileShape shape = shape_of<T>(tile);
    const bool general = is_persistent(problem_, {});
    if (!may_rearrange_) return false;
    const Index m = problem_.c.rows();
    const Index n = problem_.c.cols();
    if (!general || tile == Tile::kThin) return shape.rows != shape.cols && m < n;
    if (tile == Tile::kTf32x3Narrow && std::min(m, n) <= shape.cols) return m < n;
    // The stream kernel stores down C's columns.
    return !problem_.c.view.by_columns();
  }

  // Whether the grid lists only tiles that C stores.
  bool has_even_rounds() const { return problem_.c.structure.general() || is_whole_triangle(problem_.c); }

  bool operands_stay_cached() const {
    const double bytes =
        1.0 * sizeof(T) * problem_.depth() * problem_.batch.count * (problem_.c.rows() + problem_.c.cols());
    return bytes / (problem_.c.structure.general() ? 1 : 2) < kMaxCachedOperandBytes;
  }

  bool may_share_tiles(Tile tile) const {
    return best_.microseconds > kShortestShared && resources_.hopper && shares_tiles(tile) &&
           is_persistent(problem_, {}) && has_even_rounds();
  }

  void consider(Tile tile) {
    const TileShape shape = shape_of<T>(tile);
    const bool transposed = is_better_transposed(tile);
    const Index tiles =
        stored_tiles(transposed ? problem_.c.transposed() : problem_.c, shape.rows, shape.cols) * problem_.batch.count;
    consider({tile, 1, 1, transposed}, tiles);
    const Index tiles_down = ceil_div<Index>(problem_.c.rows(), shape.rows);
    if (limits_.in_place && resources_.hopper && tiles_down <= kLargestCluster) {
      consider({tile, static_cast<int>(tiles_down), 1, transposed}, tiles);
    }
    if (!may_rearrange_ || problem_.depth() < 2 * kTileK<T>) return;
    if (resources_.hopper) {
      consider({tile, 2, 1, transposed}, tiles);
      if (is_tf32x3(tile)) consider({tile, 3, 1, transposed}, tiles);
      if (!kIsComplex<T>) consider({tile, kMaxClusterSplits, 1, transposed}, tiles);
    }
    if (limits_.strmm) return;
    if (may_share_tiles(tile)) {
      const int blocks = resources_.sms * shape.resident_blocks;
      for (const int sharers : {2, 3, 5, kManySharers, 3 * kManySharers}) {
        // Without a round before theirs, slices do better than many sharers: they keep to the same terms.
        if (sharers < kManySharers || tiles > blocks) consider({tile, 1, 1, transposed, blocks, sharers}, tiles);
      }
    }
    for (const Index blocks_each : {1, shape.resident_blocks, 2 * shape.resident_blocks}) {
      const Index splits = std::min<Index>(resources_.sms * blocks_each / std::max<Index>(tiles, 1),
                                           resources_.workspace_bytes / c_bytes_);
      if (splits > 1) consider({tile, 1, static_cast<int>(splits), transposed}, tiles);
    }
  }

  void consider(TiledPlan plan, Index tiles) {
    if (plan.cluster > resources_.max_cluster) return;
    const int resident = shape_of<T>(plan.tile).resident_blocks;
    if (has_even_rounds() && (problem_.depth() <= kMaxStepsInTurn * kTileK<T> || resident == 1))
      plan.most_blocks = resources_.sms * resident;
    plan.microseconds =
        plan.most_sharers > 1 ? estimate_shared(plan, tiles) : estimate(plan, static_cast<double>(tiles));
    if (plan.microseconds < best_.microseconds) best_ = plan;
  }

  TileCost cost_of(const TiledPlan& plan) const {
    TileCost cost = kCosts<T>.tiles[static_cast<int>(plan.tile)];
    if (!problem_.beta.known_to_be(T(0))) cost.streamed *= kSlowingOfReadingC;
    if (!is_tf32x3(plan.tile)) return cost;
    const auto ragged = [](const auto& view) { return std::max(view.row_stride, view.col_stride) % 4 != 0; };
    if (ragged(problem_.a.view) || ragged(problem_.b.view))
      cost.step *= kSlowingOfRaggedLines, cost.step_alone *= kSlowingOfRaggedLines;
    if (problem_.c.view.by_columns() == plan.transposed) {
      cost.streamed += kCostOfStoringAcross;
    } else if (ragged(problem_.c.view)) {
      cost.streamed *= fits_cache(c_bytes_) ? kSlowingOfRaggedStores : kSlowingOfRaggedStoresToMemory;
    }
    return cost;
  }

  // Of a multiprocessor's blocks, which it runs a few at a time.
  static double time_of_blocks(Tile tile, const TileCost& cost, Index blocks, double k_tiles, double besides) {
    const auto step_of = [&](Index together) {
      return together > 0 ? std::max(together * cost.step, cost.step_alone) : 0;
    };
    const int resident = shape_of<T>(tile).resident_blocks;
    const Index full_turns = blocks / resident;
    return k_tiles * (full_turns * step_of(resident) + step_of(blocks % resident)) + blocks * besides;
  }

  double estimate_shared(const TiledPlan& plan, Index tiles) const {
    const LastRound last = last_round_of<T>(tiles, problem_.depth(), plan);
    if (last.quota == 0 || last.bytes > resources_.workspace_bytes) return kNever;
    const TileCost cost = cost_of(plan);
    const auto time_of = [&](Index blocks, Index k_tiles) {
      return time_of_blocks(plan.tile, cost, ceil_div<Index>(blocks, resources_.sms), k_tiles, cost.streamed);
    };
    const MergingCost merging = plan.tile == Tile::kLarge ? kLargeMerging : kOtherMerging;
    const Index further_tiles = last.quota / last.k_tiles;
    const TileShape shape = shape_of<T>(plan.tile);
    const double piece_bytes = 1.0 * last.tiles * last.k_tiles * (shape.rows + shape.cols) * kTileK<T> * sizeof(T);
    const double pieces = time_of(ceil_div(last.tiles * last.k_tiles, last.quota), last.quota);
    const double shared = (operands_stay_cached() ? pieces : beside_memory(piece_bytes * kMissesOfPieces, pieces)) +
                          further_tiles * cost.streamed + merging.fixed + merging.piece * last.k_tiles / last.quota;
    return kLaunchCost + beside_memory(bytes_moved(problem_), time_of(tiles - last.tiles, last.k_tiles) + shared);
  }

  double estimate(const TiledPlan& plan, double tiles) const {
    const TileCost cost = cost_of(plan);
    const TileShape shape = shape_of<T>(plan.tile);
    const Index tile_rows = shape.rows;
    const double parts = limits_.in_place ? 1 : plan.cluster * plan.splits;
    const double terms_a_step = kTileK<T> * parts;
    const bool streamed = is_persistent(problem_, plan);
    // A symmetric operand's diagonal block is summed twice.
    const bool mirrored = !is_persistent(problem_, {}) && !problem_.has_triangle();
    const double longest =
        std::ceil(static_cast<double>(problem_.depth()) / terms_a_step) + (mirrored ? tile_rows / terms_a_step : 0);
    const double mean = problem_.has_triangle() ? std::min(longest, (longest + tile_rows / terms_a_step) / 2) : longest;

    const bool one_each = tiles * parts * kCrowdingOfLoneBlocks <= resources_.sms;
    const double crowding = plan.cluster <= 2                           ? 1
                            : plan.cluster == 3 && is_tf32x3(plan.tile) ? kCrowdingOfThrees
                            : one_each || is_tf32x3(plan.tile)          ? kCrowdingOfLoneBlocks
                                                                        : kCrowdingOfWideClusters;
    const double share = tiles * parts * crowding / resources_.sms;
    const double uneven = parts > 1 && share > shape.resident_blocks ? kCrowdingOfUnevenClusters : 1;
    const double besides =
        (streamed ? cost.streamed : cost.separate) + (problem_.has_triangle() ? kDiagonalCost / parts : 0);
    // Blocks that find no room beside as many of the kernel before fill the multiprocessors that are free first.
    const Index blocks =
        std::max<Index>(std::ceil(share), 2 * share > shape.resident_blocks ? shape.resident_blocks : 0);
    const double busy = problem_.has_triangle() ? std::max(share * uneven, 1.0) * (mean * cost.step + besides)
                                                : time_of_blocks(plan.tile, cost, blocks, mean, besides);
    const double crowded = kLaunchCost + beside_memory(bytes_moved(problem_), busy);
    // A triangle's longest block has company for most of its time.
    const double company = problem_.has_triangle() ? std::min<double>(share, shape.resident_blocks) : 0;
    const double step = std::max(cost.step_alone, company * cost.step);
    const double alone = limits_.in_place && plan.cluster == 1
                             ? ceil_div(problem_.c.rows(), tile_rows) * (mean * step + cost.fixed_alone)
                             : longest * step + cost.fixed_alone;
    const double summing = kSummingCost + plan.splits * (kCostASlice + c_bytes_ * kCostAPartialByte);
    return std::max(crowded, alone) + (streamed ? 0 : kSeparateCost) + (mirrored ? kMirroringCost : 0) +
           (plan.splits > 1 ? summing : 0);
  }

  const Product<T>& problem_;
  const Resources& resources_;
  const DirectLimits limits_;
  const bool may_rearrange_;
  const std::size_t c_bytes_;
  TiledPlan best_{.microseconds = kNever};
};

}  // namespace

template <class T>
TiledPlan plan_direct(const Product<T>& problem, const Resources& resources, DirectLimits limits) {
  return Planner<T>(problem, resources, limits).best();
}

template <class T>
double microseconds_in_tiny_tiles(const Product<T>& problem, const Resources& resources) {
  constexpr Index kSide = kLargestTinyOrder<T>;
  // Its sums are in the operands' precision, and in one piece.
  constexpr Index kMaxK = 256;
  // Double complex is faster on the tensor cores.
  const Index always_tiny = resources.hopper && std::is_same_v<T, ComplexDouble> ? 8 : kLargestTinyBatch;
  const Index k_size = problem.depth();
  if (resources.pedantic || !problem.a.structure.general() || !problem.b.structure.general() || k_size > kMaxK) {
    return kNever;
  }
  if (std::max({problem.c.rows(), problem.c.cols(), k_size}) <= always_tiny) return 0;
  const Index tiles = stored_tiles(problem.c, kSide, kSide);
  const double warps = 1.0 * tiles * ceil_div<Index>(problem.batch.count, kIsComplex<T> ? 2 : 1);
  constexpr WarpCost kCost = kCosts<T>.tiny;
  const double each = kCost.fixed * (problem.beta.known_to_be(T(0)) ? 1 : kSlowingOfReadingC) +
                      ceil_div(k_size, kSide) * kCost.step + k_size * kCost.k;
  return kTinyLaunchCost +
         beside_memory(bytes_moved(problem), std::max(warps * each / resources.sms, k_size * kCost.term_alone));
}

std::string describe(const TiledPlan& plan) {
  constexpr std::array kTileNames{"small", "thin", "medium", "large", "narrow split", "wide split"};
  return std::string("direct kernel: ") + kTileNames[static_cast<int>(plan.tile)] + " tiles, terms shared by " +
         std::to_string(plan.cluster) + " x " + std::to_string(plan.splits) + " blocks" +
         (plan.most_sharers > 1 ? ", and in the last round by " + std::to_string(plan.most_sharers) : "");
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
