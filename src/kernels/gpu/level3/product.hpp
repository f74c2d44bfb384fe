// The step that products of every kind share before they turn to the direct kernels.
#pragma once

#include "kernels/gpu/level3/engine/engine.hpp"
#include "runtime/log.hpp"

namespace myblas::gpu {

// False, with nothing done, where the direct plan is the better one or workspace is lacking.
template <class T>
bool try_engine(const Queue& queue, const Product<T>& problem, const DirectPlan& direct_plan) {
  if constexpr (kHasEngine<T>) {
    const std::optional<EnginePlan> plan = plan_engine(problem, resources_of(queue), direct_plan.microseconds);
    if (!plan || !engine::multiply(queue, problem, *plan)) return false;
    if (log::enabled()) log::path(describe(*plan));
    return true;
  } else {
    return false;
  }
}

}  // namespace myblas::gpu
