// Which kernel computes a product, and how. Plain functions of the sizes and the GPU, so they run anywhere.
#pragma once

#include <climits>
#include <cmath>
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

// The time of work that takes `microseconds` where memory keeps up. Both figures count where they are close.
template <class T>
double beside_memory(const Product<T>& problem, double microseconds) {
  constexpr double kCachedBytes = 30e6;
  constexpr double kCostAByte = 0.4e-6;
  const double m = problem.c.rows();
  const double n = problem.c.cols();
  const double entries = problem.depth() * (m + n) + m * n * (problem.beta.known_to_be(T(0)) ? 1 : 2);
  const double bytes = sizeof(T) * entries * problem.batch.count / (problem.c.structure.general() ? 1 : 2);
  const auto square = [](double x) { return x * x; };
  return bytes < kCachedBytes ? microseconds : std::sqrt(std::hypot(square(microseconds), square(bytes * kCostAByte)));
}

// The time of the kernel of tiny matrices: zero for those, and infinite where it cannot take the product.
template <class T>
double microseconds_in_tiny_tiles(const Product<T>& problem, const Resources& resources);

struct DirectPlan {
  direct::Tile tile = direct::Tile::kMedium;
  int cluster = 1;  // Blocks that share a tile's terms through shared memory; in place, the tiles of a strip.
  int slices = 1;   // Clusters that share them through workspace.
  bool transposed = false;
  int most_blocks = INT_MAX;  // Of the stream kernel, whose blocks take the further tiles in turn.
  double microseconds = 0;    // An estimate, to compare plans by.
};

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

std::string describe(const DirectPlan& plan);
std::string describe(const EnginePlan& plan);

}  // namespace myblas::gpu
