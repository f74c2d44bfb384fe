// Walks a product panel by panel through the emulation's three kernels.
#pragma once

#include "kernels/gpu/level3/emulated/emulated.hpp"
#include "kernels/gpu/level3/emulated/fallback.cuh"
#include "kernels/gpu/level3/emulated/fp16x3/main_loop.cuh"
#include "kernels/gpu/level3/emulated/fp16x3/pack.cuh"
#include "kernels/gpu/level3/emulated/panels.hpp"
#include "runtime/gpu/workspace.hpp"

namespace myblas::gpu {

template <class T>
requires std::is_same_v < Real<T>,
float > bool try_execute(const Queue& queue, const Product<T>& given, const EmulatedPlan& plan) {
  using namespace emulated;
  const int sms = queue.device.sms;
  // The epilogue's lanes run down the rows of C.
  const Product<T> problem = given.with_columns_contiguous();
  const auto extents = fit_panel<T>({problem.c.rows(), problem.c.cols(), problem.k_size(), problem.batch.count},
                                    plan.max_panel, workspace_limit(queue), queue.device);
  if (!extents) return false;
  const Workspace workspace(queue, workspace_bytes<T>(*extents, sms));
  if (!workspace.data()) return false;
  for_each_panel(problem, *extents, [&](const Product<T>& part) {
    const Schedule schedule = schedule_of(part, sms);
    const emulated::Panel<T> panel{part,
                                   lay_out_panel<T>(part.c.rows(), part.c.cols(), part.k_size(), part.batch.count,
                                                    schedule.tail_tiles() * schedule.splits, workspace.data()),
                                   schedule, corner_of(part)};
    pack(queue, panel);
    multiply_packed(queue, panel);
    fallback(queue, panel);
  });
  return true;
}

}  // namespace myblas::gpu
