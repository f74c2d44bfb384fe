// Single-precision products on Hopper's half-precision tensor cores: pack, multiply, repair.
#pragma once

#include "kernels/gpu/level3/plan.hpp"

namespace myblas::gpu::engine {

// C overlaps neither A nor B. False, with nothing done, where the plan's workspace cannot be had.
template <class T>
bool multiply(const Queue& queue, const Product<T>& problem, const EnginePlan& plan);

}  // namespace myblas::gpu::engine
