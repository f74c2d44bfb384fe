// The step that products of every kind share before they turn to the direct kernels.
#pragma once

#include "kernels/gpu/level3/engine/engine.hpp"
#include "runtime/log.hpp"

namespace myblas::gpu {

// False, with nothing done, where another kernel is faster or workspace is lacking.
template <class T>
bool try_engine(const Queue& queue, const Product<T>& problem, double other_microseconds) {
  if constexpr (kHasEngine<T>) {
    const std::optional<EnginePlan> plan = plan_engine(problem, resources_of(queue), other_microseconds);
    if (!plan || !engine::multiply(queue, problem, *plan)) return false;
    if (log::enabled()) log::path(describe(*plan));
    return true;
  } else {
    return false;
  }
}

}  // namespace myblas::gpu
