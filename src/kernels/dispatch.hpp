// Chooses the backend for a problem from where its operands live. A backend takes part by declaring
// run(const Queue&, const Problem&) in its own namespace.
#pragma once

#include "runtime/call.hpp"
#include "runtime/log.hpp"
#include "runtime/placement.hpp"
#include "runtime/queue.hpp"
#ifdef MYBLAS_WITH_CUDA
#include "runtime/gpu/scoped_queue.hpp"
#endif

namespace myblas {

template <class Problem>
void dispatch(const Call& call, Problem problem) {
#ifdef MYBLAS_WITH_CUDA
  if (call.handle) {
    Placement placement;
    problem.for_each_operand(placement);
    if (placement.any_on_gpu) {
      if (placement.any_on_host) throw Failure(Status::kNotSupported, "operands lie in both host and GPU memory");
      if (log::enabled()) log::path("gpu");
      return run(gpu::ScopedQueue(call, placement.device).get(), problem);
    }
  }
#endif
  if (log::enabled()) log::path("cpu");
  run(cpu::Queue{call.pedantic()}, problem);
}

}  // namespace myblas
