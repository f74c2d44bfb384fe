// Which kernel computes a product, and how. Plain functions of the sizes and the GPU, so they run anywhere.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "core/level3_problems.hpp"
#include "kernels/gpu/level3/direct/tiles.hpp"
#include "runtime/gpu/device.hpp"
#include "runtime/gpu/workspace.hpp"

namespace myblas::gpu {

// What a plan may depend on besides the problem.
struct Resources {
  int multiprocessors = 0;
  bool hopper = false;
  bool pedantic = false;
  std::size_t workspace_bytes = 0;
};

inline Resources resources_of(const Queue& queue) {
  return {queue.device.multiprocessors(), queue.device.hopper(), queue.pedantic, workspace_limit(queue)};
}

// The most members of a batch that one launch takes: CUDA's limit on a grid's second dimension.
inline constexpr Index kMostMembers = 65535;

// The time of the kernel of tiny matrices: zero for those, and infinite where it cannot take the product.
template <class T>
double microseconds_in_tiny_tiles(const Product<T>& problem, const Resources& resources);

struct DirectPlan {
  direct::Tile tile = direct::Tile::kMedium;
  int cluster = 1;  // Blocks that share a tile's terms through shared memory; in place, the tiles of a strip.
  int slices = 1;   // Clusters that share them through workspace.
  bool transposed = false;
  double microseconds = 0;  // An estimate, to compare plans by.
};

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

std::string describe(const DirectPlan& plan);
std::string describe(const EnginePlan& plan);

}  // namespace myblas::gpu
