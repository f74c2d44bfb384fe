// The kernels that read their operands where they lie.
#pragma once

#include "kernels/gpu/level3/plan/plan.hpp"

namespace myblas::gpu {

// Tiles in a band of the TileGrid.
inline constexpr int kSwizzle = 8;

// With `in_place`, C is B and A is triangular: a block then walks along a strip of columns, or a cluster takes all of
// the strip's tiles at once.
template <class T>
void multiply(const Queue& queue, const Product<T>& problem, const TiledPlan& plan, bool in_place = false);

// A warp takes a tile of one member or several. A and B are general, and 16-bit ones at most kLargestTinyBatch wide.
template <class T, class In, class Out>
void multiply_tiny_batch(const Queue& queue, const Product<T, In, Out>& problem);

// A warp takes a tile, or some of its terms. With a `mirror`, the mirror image of A B is added to it. C may be B
// if the plan was made for that.
template <class T, class In, class Out>
void multiply(const Queue& queue, const Product<T, In, Out>& problem, const WarpLevelPlan& plan, Op mirror = Op::kNone);

// A and B are general, and C has a stride of 1. `mirror` is as above.
template <class T>
void multiply_small_k(const Queue& queue, const Product<T>& problem, Op mirror = Op::kNone);

// A team of lanes takes an entry. C may be B if the plan was made for that.
template <class T>
void multiply_naively(const Queue& queue, const Product<T>& problem, const NaivePlan& plan);

}  // namespace myblas::gpu
