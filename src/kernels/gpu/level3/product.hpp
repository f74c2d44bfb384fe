// The steps that products of every kind share before they turn to the tiles of the direct kernels.
#pragma once

#include "kernels/gpu/level3/emulated/emulated.hpp"
#include "kernels/gpu/level3/kernels.hpp"
#include "runtime/log.hpp"

namespace myblas::gpu {

// False, with nothing done, unless the product is very small.
template <class T>
bool try_entries(const Queue& queue, const Product<T>& problem, bool in_place = false) {
  const std::optional<NaivePlan> plan = plan_entries(problem, resources_of(queue), in_place);
  if (!plan) return false;
  if (log::enabled()) log::path("a team of lanes an entry");
  multiply_naively(queue, problem, *plan);
  return true;
}

template <class T, class In, class Out>
void multiply_in_fragments(const Queue& queue, const Product<T, In, Out>& problem, const WarpLevelPlan& plan,
                           Op mirror = Op::kNone) {
  if (log::enabled()) log::path(describe(plan));
  multiply(queue, problem, plan, mirror);
}

template <class T, class In, class Out>
void multiply_in_tiny_tiles(const Queue& queue, const Product<T, In, Out>& problem) {
  if (log::enabled()) log::path("kernel for tiny matrices");
  multiply_tiny_batch(queue, problem);
}

template <class T>
void multiply_in_outer_products(const Queue& queue, const Product<T>& problem, Op mirror = Op::kNone) {
  if (log::enabled()) log::path("outer products");
  multiply_small_k(queue, problem, mirror);
}

// False, with nothing done, where another kernel is faster or workspace is lacking.
template <class T>
bool try_engine(const Queue& queue, const Product<T>& problem, double other_microseconds) {
  if constexpr (kHasEngine<T>) {
    const std::optional<EmulatedPlan> plan = plan_engine(problem, resources_of(queue), other_microseconds);
    if (!plan || !emulated::multiply(queue, problem, *plan)) return false;
    if (log::enabled()) log::path(describe(*plan));
    return true;
  } else {
    return false;
  }
}

}  // namespace myblas::gpu
