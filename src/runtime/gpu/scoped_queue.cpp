#include "runtime/gpu/scoped_queue.hpp"

#include "runtime/gpu/driver.hpp"

namespace myblas::gpu {

ScopedQueue::CurrentDevice::CurrentDevice(int ordinal) {
  int previous = 0;
  check_cuda(cudaGetDevice(&previous));
  switched_ = ordinal != kAnyDevice && ordinal != previous;
  if (switched_) check_cuda(MYBLAS_DRIVER(cuCtxGetCurrent, &previous_context_));
  // A new thread has no context yet, and after cudaDeviceReset the current one is dead.
  unsigned long long id = 0;
  if (switched_ || MYBLAS_DRIVER(cuCtxGetId, nullptr, &id) != CUDA_SUCCESS) {
    const RelaxedCapture relaxed;
    check_cuda(cudaSetDevice(switched_ ? ordinal : previous));
  }
}

ScopedQueue::CurrentDevice::~CurrentDevice() {
  // cudaSetDevice would make a context on a GPU that the caller may never use, as every MPI rank would on the first.
  if (switched_) MYBLAS_DRIVER(cuCtxSetCurrent, previous_context_);
}

ScopedQueue::ScopedQueue(const Call& call, int ordinal)
    : current_(ordinal),
      state_(Context::of(call.handle ? call.handle->stream : nullptr)),
      queue_{*state_.context, *state_.device, nullptr, call.pedantic()} {
  if (!call.handle) return;
  queue_.stream = call.handle->stream;
  queue_.user_workspace = call.handle->workspace;
  queue_.user_workspace_bytes = call.handle->workspace_bytes;
}

}  // namespace myblas::gpu
