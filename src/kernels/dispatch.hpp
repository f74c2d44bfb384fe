// Chooses the backend for a problem from where its operands live. A backend takes part by declaring
// run(const Queue&, const Problem&) in its own namespace.
#pragma once

#include "runtime/call.hpp"
#include "runtime/log.hpp"
#include "runtime/placement.hpp"
#include "runtime/queue.hpp"
#ifdef MYBLAS_WITH_CUDA
#include "kernels/offload/offload.hpp"
#include "runtime/gpu/scoped_queue.hpp"
#include "runtime/gpu/staged_run.hpp"
#endif

namespace myblas {

#ifdef MYBLAS_WITH_CUDA
namespace detail {

inline bool may_have_gpu_operands(const Call& call) {
  return call.handle && (call.handle->device_pointer_mode || !gpu_driver_is_absent.load(std::memory_order_relaxed));
}

// These are out of line, so that they cost a small call on the CPU no registers and no stack. Each returns false where
// the call is left to the CPU.

template <class Problem>
[[gnu::noinline]] bool try_on_gpu_operands(const Call& call, const Problem& given) {
  Placement placement{call.handle->stream};
  const_cast<Problem&>(given).for_each_operand(placement);  // It only looks, and a copy would double a tiny call.
  if (!placement.any_on_gpu) return false;
  Problem problem = given;
  if (placement.any_on_host) {
    gpu::run_with_mixed_operands(call, placement.device, gpu::AnyProblem(problem));
  } else {
    if (log::enabled()) log::path("gpu");
    run(gpu::ScopedQueue(call, placement.device).get(), problem);
  }
  return true;
}

template <class Problem>
[[gnu::noinline]] bool try_host_operands_on_gpu(const Call& call, const Problem& problem) {
  if constexpr (offload::Tileable<Problem>) {
    if (offload::try_in_tiles(call, problem)) return true;
  }
  if (call.backend() != Backend::kGpu) return false;
  Problem staged = problem;
  return gpu::try_with_host_operands(call, gpu::AnyProblem(staged));
}

template <class Problem>
bool may_leave_host(const Call& call, const Problem& problem) {
  if constexpr (offload::Tileable<Problem>) {
    if (offload::large(problem)) return call.backend() != Backend::kCpu;
  }
  return call.backend() == Backend::kGpu;
}

}  // namespace detail
#endif

template <class Problem>
[[gnu::always_inline]] inline void dispatch(const Call& call, const Problem& problem) {
#ifdef MYBLAS_WITH_CUDA
  if (detail::may_have_gpu_operands(call) && detail::try_on_gpu_operands(call, problem)) return;
  if (detail::may_leave_host(call, problem) && detail::try_host_operands_on_gpu(call, problem)) return;
#endif
  if (log::enabled()) log::path("cpu");
  run(cpu::Queue{call.pedantic()}, problem);
}

}  // namespace myblas
