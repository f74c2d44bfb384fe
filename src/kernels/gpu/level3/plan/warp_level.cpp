// How the fragment kernel's warps share a product, and how long they take.
#include <algorithm>
#include <cmath>

#include "core/half.hpp"
#include "kernels/gpu/level3/common/folded_grid.hpp"
#include "kernels/gpu/level3/plan/plan.hpp"

namespace myblas::gpu {
namespace {

// In microseconds, fitted to timings of every plan on 3000 random products on an H100.
struct FragmentCost {
  // The share of a multiprocessor's time that a tile takes besides its steps, that a step takes, and a byte loaded.
  double tile;
  double step;
  double byte;
  double step_alone;
};

template <class In>
constexpr FragmentCost kCost{0.0337, 0.0701, 9.76e-6, 0.86};  // Of 16-bit operands.
template <>
constexpr FragmentCost kCost<float>{0.0315, 0.0697, 1.48e-5, 0.896};
template <>
constexpr FragmentCost kCost<double>{0.0361, 0.0257, 1.81e-5, 0.538};
template <>
constexpr FragmentCost kCost<ComplexFloat>{0.0682, 0.0758, 1.42e-5, 1.12};
template <>
constexpr FragmentCost kCost<ComplexDouble>{0.0628, 0.0626, 4.94e-6, 0.707};

constexpr double kLaunchCost = 1.25;
constexpr double kCostOfFinding = 0.0666;  // A warp's tiles.
constexpr double kSlowingOfReadingC = 1.57;
constexpr double kWaitForC = 0.6;
constexpr double kSlowingOfLinesAlongTerms = 1.51;
constexpr double kSlowingOfSymmetry = 2.08;
constexpr double kCostOfASharer = 0.254;
constexpr double kCostOfSlicing = 1.89;
constexpr double kCostOfASlice = 0.0162;  // Of real sums.

template <class T, class In, class Out>
class FragmentPlanner {
 public:
  FragmentPlanner(const Product<T, In, Out>& problem, const Resources& resources, Index tiles, int parts)
      : multiprocessors_(resources.sms),
        workspace_bytes_(resources.workspace_bytes),
        tiles_(tiles),
        triangle_(problem.has_triangle()),
        bytes_(bytes_moved(problem)) {
    const Index rows = problem.c.rows();
    const Index cols = problem.c.cols();
    const Index eights = ceil_div<Index>(problem.depth(), std::max(rows, cols) <= kFoldedSide ? 16 : 8);
    k_tiles_ = ceil_div<Index>(8 * eights, kTileK<T>);
    const double k_tiles = 8.0 * eights / kTileK<T>;
    const auto loaded = [&](const MatrixView<const In>& operand) {
      return 1.0 * sizeof(In) * operand.cols * operand.rows / ceil_div<Index>(operand.rows, kWarpLevelSide) *
             (operand.by_columns() ? 1 : kSlowingOfLinesAlongTerms);
    };
    const double slowing = problem.a.structure.general() && problem.b.structure.general() ? 1 : kSlowingOfSymmetry;
    const bool reads_c = !problem.beta.known_to_be(T(0));
    const double share_of_terms = triangle_ ? std::min(1.0, 0.5 + 0.5 * kWarpLevelSide / problem.depth()) : parts;
    tile_share_ = kCost<In>.tile * (reads_c ? kSlowingOfReadingC : 1) +
                  share_of_terms * (k_tiles * kCost<In>.step * slowing +
                                    (loaded(problem.a.view) + loaded(problem.b.view.transposed())) * kCost<In>.byte);
    step_alone_ = parts * kCost<In>.step_alone * slowing * std::min(1.0, (1 + k_tiles) / 2);
    wait_for_c_ = reads_c ? kWaitForC : 0;
  }

  WarpLevelPlan best() const {
    WarpLevelPlan best = timed({k_tiles_ <= kMaxStepsInTurn ? tiles_per_warp() : 1});
    const auto consider = [&](const WarpLevelPlan& plan) {
      if (plan.microseconds < best.microseconds) best = plan;
    };
    for (int slices = 2; slices <= std::min<Index>(kMaxSlices, k_tiles_); slices *= 2) consider(timed({1, slices}));
    if (triangle_) return best;
    // Slices fill part of the GPU, or one or several rounds.
    const Index most_slices =
        std::min<Index>(k_tiles_ / kMaxSlices, workspace_bytes_ / (tiles_ * kWarpLevelAccumulatorBytes<T>));
    Index previous = 1;
    for (const Index quarters : {1, 2, 4, 8, 12}) {
      const Index splits = std::min(quarters * resident() / (4 * kMaxSlices * tiles_), most_slices);
      if (splits > previous) consider(timed({1, kMaxSlices, static_cast<int>(previous = splits)}));
    }
    return best;
  }

  // A warp takes whole strips of columns.
  WarpLevelPlan in_place(Index tiles_down) const {
    if (tiles_down > kMaxTilesPerWarp) return {.microseconds = kNever};
    return timed({static_cast<int>(std::max<Index>(tiles_per_warp() / tiles_down, 1) * tiles_down)});
  }

 private:
  // With more, finding a tile is little of its time.
  static constexpr Index kMaxStepsInTurn = 8;

  Index resident() const { return Index{multiprocessors_} * kResidentWarpLevelWarps<T>; }
  int tiles_per_warp() const {
    return static_cast<int>(std::clamp<Index>(tiles_ / (2 * resident()), 1, kMaxTilesPerWarp));
  }

  WarpLevelPlan timed(WarpLevelPlan plan) const {
    const int sharers = plan.slices * plan.splits;
    const double warps = 1.0 * tiles_ * sharers / plan.tiles_per_warp;
    const double busy = (warps * kCostOfFinding + tiles_ * tile_share_) / multiprocessors_;
    const double warp_alone = plan.tiles_per_warp * (ceil_div<Index>(k_tiles_, sharers) * step_alone_ + wait_for_c_) +
                              (plan.slices - 1) * kCostOfASharer;
    const double slicing = kCostOfSlicing + plan.splits * kCostOfASlice * (kIsComplex<T> ? 2 : 1);
    plan.microseconds = kLaunchCost + (plan.splits > 1 ? slicing : 0) +
                        beside_memory(bytes_, softly_greater(busy, std::ceil(warps / resident()) * warp_alone));
    return plan;
  }

  int multiprocessors_;
  std::size_t workspace_bytes_;
  Index tiles_;
  bool triangle_;
  double bytes_;
  Index k_tiles_ = 0;
  double tile_share_ = 0;
  double step_alone_ = 0;
  double wait_for_c_ = 0;
};

}  // namespace

template <class T, class In, class Out>
WarpLevelPlan plan_fragments(const Product<T, In, Out>& problem, const Resources& resources, ProductUse use) {
  // The kernel counts tiles and terms in 32 bits.
  constexpr double kMaxCounted = 1 << 29;
  const double most_tiles = 1.0 * ceil_div<Index>(problem.c.rows(), kWarpLevelSide) *
                            ceil_div<Index>(problem.c.cols(), kWarpLevelSide) * problem.batch.count;
  if (!resources.hopper || resources.pedantic || std::max<double>(most_tiles, problem.depth()) > kMaxCounted)
    return {.microseconds = kNever};
  const FragmentPlanner planner(problem, resources, warp_level_grid(problem).count() * problem.batch.count,
                                use == ProductUse::kMirrored ? 2 : 1);
  return use == ProductUse::kInPlace ? planner.in_place(ceil_div<Index>(problem.c.rows(), kWarpLevelSide))
                                     : planner.best();
}

std::string describe(const WarpLevelPlan& plan) {
  return plan.slices == 1 ? "fragment kernel: " + std::to_string(plan.tiles_per_warp) + " tiles a warp"
                          : "fragment kernel: terms shared by " + std::to_string(plan.slices) + " x " +
                                std::to_string(plan.splits) + " warps";
}

template WarpLevelPlan plan_fragments(const Product<float>&, const Resources&, ProductUse);
template WarpLevelPlan plan_fragments(const Product<double>&, const Resources&, ProductUse);
template WarpLevelPlan plan_fragments(const Product<ComplexFloat>&, const Resources&, ProductUse);
template WarpLevelPlan plan_fragments(const Product<ComplexDouble>&, const Resources&, ProductUse);
template WarpLevelPlan plan_fragments(const HalfProduct<Half, Half>&, const Resources&, ProductUse);
template WarpLevelPlan plan_fragments(const HalfProduct<Half, float>&, const Resources&, ProductUse);
template WarpLevelPlan plan_fragments(const HalfProduct<BFloat16, BFloat16>&, const Resources&, ProductUse);
template WarpLevelPlan plan_fragments(const HalfProduct<BFloat16, float>&, const Resources&, ProductUse);

}  // namespace myblas::gpu
