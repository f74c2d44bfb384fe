// Walks a product panel by panel through the engine's three kernels.
#pragma once

#include "kernels/gpu/level3/emulated/emulated.hpp"
#include "kernels/gpu/level3/emulated/fallback.cuh"
#include "kernels/gpu/level3/emulated/fp16x3/main_loop.cuh"
#include "kernels/gpu/level3/emulated/fp16x3/pack.cuh"
#include "kernels/gpu/level3/emulated/panels.hpp"
#include "runtime/gpu/workspace.hpp"

namespace myblas::gpu::emulated {

template <class T>
bool multiply(const Queue& queue, const Product<T>& problem, const EmulatedPlan& plan) {
  const int sms = queue.device.sms;
  const Workspace workspace(queue, workspace_bytes<T>(plan, sms));
  if (!workspace.data()) return false;
  for_each_panel(plan.transposed ? problem.transposed() : problem, plan, [&](const Product<T>& part) {
    const Schedule schedule = schedule_of(part, sms);
    const Panel<T> panel{part,
                         lay_out_panel<T>(part.c.rows(), part.c.cols(), part.depth(), part.batch.count,
                                          schedule.tail_tiles() * schedule.splits, workspace.data()),
                         schedule, corner_of(part)};
    pack(queue, panel);
    multiply_packed(queue, panel);
    fallback(queue, panel);
  });
  return true;
}

}  // namespace myblas::gpu::emulated
