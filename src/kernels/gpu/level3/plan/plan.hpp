// Which kernel computes a product, and how. Plain functions of the sizes and the GPU, so they run anywhere.
#pragma once

#include <climits>
#include <cstddef>
#include <limits>
#include <optional>
#include <string>

#include "core/level3_problems.hpp"
#include "kernels/gpu/level3/plan/memory_time.hpp"
#include "kernels/gpu/level3/tiled/tiles.hpp"
#include "runtime/gpu/capabilities.hpp"
#include "runtime/gpu/workspace.hpp"

namespace myblas::gpu {

// The time of a way that is not open.
inline constexpr double kNever = std::numeric_limits<double>::infinity();

// What a plan may depend on besides the problem.
struct Resources {
  int sms = 0;
  bool hopper = false;
  bool pedantic = false;
  std::size_t workspace_bytes = 0;
  int max_cluster = kMaxCluster;
};

inline Resources resources_of(const Queue& queue) {
  return {queue.device.sms, queue.device.wgmma, queue.pedantic, workspace_limit(queue), queue.device.max_cluster()};
}

// The most members of a batch that one launch takes: CUDA's limit on a grid's second dimension.
inline constexpr Index kMaxBatchPerLaunch = 65535;

// What a product reads and writes.
template <class T, class In, class Out>
double bytes_moved(const Product<T, In, Out>& problem) {
  const double m = problem.c.rows();
  const double n = problem.c.cols();
  const double bytes =
      sizeof(In) * problem.depth() * (m + n) + sizeof(Out) * m * n * (problem.beta.known_to_be(T(0)) ? 1 : 2);
  return bytes * problem.batch.count / (problem.c.structure.general() ? 1 : 2);
}

// The extents of a block of the kernel that gives each entry a team of lanes.
struct NaivePlan {
  int team;
  int along;   // Entries along C's contiguous side,
  int across;  // and across it.
};

inline constexpr int kMaxNaiveThreads = 512;
inline constexpr int kLoadsInFlight = 4;  // For each lane of a team.

// None where that kernel would take longer than its launch. In place, C is B and A is triangular.
template <class T>
std::optional<NaivePlan> plan_entries(const Product<T>& problem, const Resources& resources, bool in_place = false);

// The time of the kernel of tiny matrices: zero for those, and infinite where it cannot take the product.
template <class T>
double microseconds_in_tiny_tiles(const Product<T>& problem, const Resources& resources);

struct WarpLevelPlan {
  int tiles_per_warp = 1;
  int slices = 1;  // Or else, warps that share a tile's terms through shared memory.
  int splits = 1;  // Blocks that share them through workspace.
  double microseconds = 0;
};

// Mirrored, A B's mirror image is added to it. In place, C is B and A is triangular.
enum class ProductUse { kPlain, kMirrored, kInPlace };

// Its time is kNever where that kernel cannot take the product.
template <class T, class In, class Out>
WarpLevelPlan plan_fragments(const Product<T, In, Out>& problem, const Resources& resources,
                             ProductUse use = ProductUse::kPlain);

// The same for the kernel of outer products, which does not work in place.
template <class T>
double microseconds_in_outer_products(const Product<T>& problem, const Resources& resources,
                                      ProductUse use = ProductUse::kPlain);

struct TiledPlan {
  Tile tile = Tile::kMedium;
  int cluster = 1;  // Blocks that share a tile's terms through shared memory; in place, the tiles of a strip.
  int splits = 1;   // Clusters that share them through workspace.
  bool transposed = false;
  int most_blocks = INT_MAX;  // Of the stream kernel, whose blocks take the further tiles in turn.
  int most_sharers = 1;       // Of those blocks, how many may share a tile of their last round.
  double microseconds = 0;    // An estimate, to compare plans by.
};

// The stream kernel's last round of tiles, where its blocks share them (direct/shared_tiles.cuh).
struct LastRound {
  Index tiles = 0;
  Index k_tiles = 0;  // Of a tile.
  Index quota = 0;    // Steps for each block. 0 where nothing is shared.
  Index blocks = 0;   // Of the launch.
  std::size_t bytes = 0;
};

template <class T>
LastRound last_round_of(Index all_tiles, Index k_size, const TiledPlan& plan) {
  constexpr Index kMaxSteps = 1 << 20;  // Those of a whole round fit 32 bits.
  const Index k_tiles = ceil_div<Index>(k_size, kTileK<T>);
  if (plan.most_sharers == 1 || k_tiles > kMaxSteps) return {};
  Index tiles = all_tiles % plan.most_blocks;
  if (tiles == 0) return {};
  // Too few to keep every block busy are shared together with the round before them, unless many blocks may share each.
  if (tiles < all_tiles && tiles * plan.most_sharers < plan.most_blocks && plan.most_sharers < kManySharers)
    tiles += plan.most_blocks;
  const Index quota =
      std::max(ceil_div<Index>(tiles * k_tiles, plan.most_blocks), ceil_div<Index>(k_tiles, plan.most_sharers));
  if (quota == k_tiles) return {};
  const Index slices = ceil_div(tiles * k_tiles, quota);
  const TileShape shape = shape_of<T>(plan.tile);
  constexpr std::size_t kSumBytes = kIsComplex<T> ? sizeof(ComplexDouble) : sizeof(double);
  return {tiles, k_tiles, quota, all_tiles > tiles ? plan.most_blocks : slices,
          (slices + tiles) * shape.rows * shape.cols * kSumBytes};
}

// Whether the stream kernel takes it.
template <class T>
bool is_persistent(const Product<T>& problem, const TiledPlan& plan) {
  return problem.a.structure.general() && problem.b.structure.general() && plan.cluster == 1;
}

// Whether split tiles can take it.
template <class T>
bool suits_tf32x3(const Product<T>& problem) {
  const auto suits = [](const Matrix<const T>& operand) {
    return operand.structure.general() && (operand.view.row_stride == 1 || operand.view.col_stride == 1);
  };
  return std::is_same_v<T, float> && suits(problem.a) && suits(problem.b) && problem.depth() <= INT_MAX;
}

// What narrows the choice among the direct kernels.
struct DirectLimits {
  bool strmm = false;     // Only what the strmm kernel has.
  bool in_place = false;  // C is B.
};

template <class T>
TiledPlan plan_direct(const Product<T>& problem, const Resources& resources, DirectLimits limits = {});

// The engine works on panels of at most these extents, which fit the workspace.
struct EmulatedPlan {
  Index rows = 0;
  Index cols = 0;
  Index k_size = 0;
  Index batch_count = 0;
  bool transposed = false;
  double microseconds = 0;
};

template <class T>
inline constexpr bool kHasEngine = std::is_same_v<Real<T>, float>;

// None where the engine cannot run, or where it would not beat `direct_microseconds`.
template <class T>
requires kHasEngine<T> std::optional<EmulatedPlan> plan_engine(const Product<T>& problem, const Resources& resources,
                                                               double direct_microseconds);

// Of the kernels for products that are not tiny.
template <class T>
double fastest_microseconds(const Product<T>& problem, const Resources& resources, DirectLimits limits = {}) {
  const double direct =
      std::min({plan_direct(problem, resources, limits).microseconds, plan_fragments(problem, resources).microseconds,
                microseconds_in_outer_products(problem, resources)});
  if constexpr (kHasEngine<T>) {
    if (const auto emulated = plan_engine(problem, resources, direct)) return emulated->microseconds;
  }
  return direct;
}

std::string describe(const WarpLevelPlan& plan);
std::string describe(const TiledPlan& plan);
std::string describe(const EmulatedPlan& plan);

}  // namespace myblas::gpu
