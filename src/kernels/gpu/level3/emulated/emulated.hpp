// Single-precision products on Hopper's half-precision tensor cores: pack, multiply, repair.
#pragma once

#include "kernels/gpu/level3/plan/plan.hpp"

namespace myblas::gpu::emulated {

// C overlaps neither A nor B. False, with nothing done, where the plan's workspace cannot be had.
template <class T>
bool multiply(const Queue& queue, const Product<T>& problem, const EmulatedPlan& plan);

}  // namespace myblas::gpu::emulated
