// Which kernel computes a product, and how. Plain functions of the sizes and the GPU, so they run anywhere.
#pragma once

#include <climits>
#include <cstddef>
#include <limits>
#include <optional>
#include <string>

#include "core/level3_problems.hpp"
#include "kernels/gpu/level3/direct/tiles.hpp"
#include "kernels/gpu/level3/memory_time.hpp"
#include "runtime/gpu/capabilities.hpp"
#include "runtime/gpu/workspace.hpp"

namespace myblas::gpu {

// The time of a way that is not open.
inline constexpr double kNever = std::numeric_limits<double>::infinity();

// What a plan may depend on besides the problem.
struct Resources {
  int multiprocessors = 0;
  bool hopper = false;
  bool pedantic = false;
  std::size_t workspace_bytes = 0;
  int max_cluster = kMaxCluster;
};

inline Resources resources_of(const Queue& queue) {
  return {queue.device.sms, queue.device.wgmma, queue.pedantic, workspace_limit(queue), queue.device.max_cluster()};
}

// The most members of a batch that one launch takes: CUDA's limit on a grid's second dimension.
inline constexpr Index kMostMembers = 65535;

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
struct EntryPlan {
  int team;
  int along;   // Entries along C's contiguous side,
  int across;  // and across it.
};

inline constexpr int kMostEntryThreads = 512;
inline constexpr int kTermsInFlight = 4;  // For each lane of a team.

// None where that kernel would take longer than its launch. In place, C is B and A is triangular.
template <class T>
std::optional<EntryPlan> plan_entries(const Product<T>& problem, const Resources& resources, bool in_place = false);

// The time of the kernel of tiny matrices: zero for those, and infinite where it cannot take the product.
template <class T>
double microseconds_in_tiny_tiles(const Product<T>& problem, const Resources& resources);

struct FragmentPlan {
  int tiles_a_warp = 1;
  int sharing = 1;  // Or else, warps that share a tile's terms through shared memory.
  int slices = 1;   // Blocks that share them through workspace.
  double microseconds = 0;
};

// Mirrored, A B's mirror image is added to it. In place, C is B and A is triangular.
enum class ProductUse { kPlain, kMirrored, kInPlace };

// Its time is kNever where that kernel cannot take the product.
template <class T, class In, class Out>
FragmentPlan plan_fragments(const Product<T, In, Out>& problem, const Resources& resources,
                            ProductUse use = ProductUse::kPlain);

// The same for the kernel of outer products, which does not work in place.
template <class T>
double microseconds_in_outer_products(const Product<T>& problem, const Resources& resources,
                                      ProductUse use = ProductUse::kPlain);

struct DirectPlan {
  direct::Tile tile = direct::Tile::kMedium;
  int cluster = 1;  // Blocks that share a tile's terms through shared memory; in place, the tiles of a strip.
  int slices = 1;   // Clusters that share them through workspace.
  bool transposed = false;
  int most_blocks = INT_MAX;  // Of the stream kernel, whose blocks take the further tiles in turn.
  int most_sharers = 1;       // Of those blocks, how many may share a tile of their last round.
  double microseconds = 0;    // An estimate, to compare plans by.
};

// The stream kernel's last round of tiles, where its blocks share them (direct/shared_tiles.cuh).
struct LastRound {
  Index tiles = 0;
  Index steps = 0;   // Of a tile.
  Index quota = 0;   // Steps for each block. 0 where nothing is shared.
  Index blocks = 0;  // Of the launch.
  std::size_t bytes = 0;
};

template <class T>
LastRound last_round_of(Index all_tiles, Index depth, const DirectPlan& plan) {
  constexpr Index kMostSteps = 1 << 20;  // Those of a whole round fit 32 bits.
  const Index steps = ceil_div<Index>(depth, direct::kStepDepth<T>);
  if (plan.most_sharers == 1 || steps > kMostSteps) return {};
  Index tiles = all_tiles % plan.most_blocks;
  if (tiles == 0) return {};
  // Too few to keep every block busy are shared together with the round before them, unless many blocks may share each.
  if (tiles < all_tiles && tiles * plan.most_sharers < plan.most_blocks && plan.most_sharers < direct::kManySharers)
    tiles += plan.most_blocks;
  const Index quota =
      std::max(ceil_div<Index>(tiles * steps, plan.most_blocks), ceil_div<Index>(steps, plan.most_sharers));
  if (quota == steps) return {};
  const Index sharing = ceil_div(tiles * steps, quota);
  const direct::TileShape shape = direct::shape_of<T>(plan.tile);
  constexpr std::size_t kSumBytes = kIsComplex<T> ? sizeof(ComplexDouble) : sizeof(double);
  return {tiles, steps, quota, all_tiles > tiles ? plan.most_blocks : sharing,
          (sharing + tiles) * shape.rows * shape.cols * kSumBytes};
}

// Whether the stream kernel takes it.
template <class T>
bool streams(const Product<T>& problem, const DirectPlan& plan) {
  return problem.a.structure.general() && problem.b.structure.general() && plan.cluster == 1;
}

// Whether split tiles can take it.
template <class T>
bool can_split(const Product<T>& problem) {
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
DirectPlan plan_direct(const Product<T>& problem, const Resources& resources, DirectLimits limits = {});

// The engine works on panels of at most these extents, which fit the workspace.
struct EnginePlan {
  Index rows = 0;
  Index cols = 0;
  Index depth = 0;
  Index members = 0;
  bool transposed = false;
  double microseconds = 0;
};

template <class T>
inline constexpr bool kHasEngine = std::is_same_v<Real<T>, float>;

// None where the engine cannot run, or where it would not beat `direct_microseconds`.
template <class T>
requires kHasEngine<T> std::optional<EnginePlan> plan_engine(const Product<T>& problem, const Resources& resources,
                                                             double direct_microseconds);

// Of the kernels for products that are not tiny.
template <class T>
double fastest_microseconds(const Product<T>& problem, const Resources& resources, DirectLimits limits = {}) {
  const double direct =
      std::min({plan_direct(problem, resources, limits).microseconds, plan_fragments(problem, resources).microseconds,
                microseconds_in_outer_products(problem, resources)});
  if constexpr (kHasEngine<T>) {
    if (const auto engine = plan_engine(problem, resources, direct)) return engine->microseconds;
  }
  return direct;
}

std::string describe(const FragmentPlan& plan);
std::string describe(const DirectPlan& plan);
std::string describe(const EnginePlan& plan);

}  // namespace myblas::gpu
