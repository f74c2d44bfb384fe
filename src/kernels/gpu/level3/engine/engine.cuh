// Walks a product panel by panel through the engine's three kernels.
#pragma once

#include "kernels/gpu/level3/engine/engine.hpp"
#include "kernels/gpu/level3/engine/multiply.cuh"
#include "kernels/gpu/level3/engine/pack.cuh"
#include "kernels/gpu/level3/engine/panels.hpp"
#include "kernels/gpu/level3/engine/repair.cuh"
#include "runtime/gpu/workspace.hpp"

namespace myblas::gpu::engine {

template <class T>
bool multiply(const Queue& queue, const Product<T>& problem, const EnginePlan& plan) {
  const int multiprocessors = queue.device.sms;
  const Workspace workspace(queue, workspace_bytes<T>(plan, multiprocessors));
  if (!workspace.data()) return false;
  for_each_panel(plan.transposed ? problem.transposed() : problem, plan, [&](const Product<T>& part) {
    const Schedule schedule = schedule_of(part, multiprocessors);
    const Panel<T> panel{part,
                         lay_out_panel<T>(part.c.rows(), part.c.cols(), part.depth(), part.batch.count,
                                          schedule.shared_tiles() * schedule.slices, workspace.data()),
                         schedule, corner_of(part)};
    pack(queue, panel);
    multiply_packed(queue, panel);
    repair(queue, panel);
  });
  return true;
}

}  // namespace myblas::gpu::engine
