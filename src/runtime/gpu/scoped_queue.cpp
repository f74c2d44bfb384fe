#include "runtime/gpu/scoped_queue.hpp"

#include "runtime/gpu/device.hpp"
#include "runtime/gpu/driver.hpp"

namespace myblas::gpu {

ScopedQueue::CurrentDevice::CurrentDevice(int ordinal) {
  check_cuda(cudaGetDevice(&previous_));
  ordinal_ = ordinal == kAnyDevice ? previous_ : ordinal;
  if (ordinal_ == previous_) return;
  static auto* const get_context = driver_function<decltype(cuCtxGetCurrent)>("cuCtxGetCurrent");
  get_context(&previous_context_);
  check_cuda(cudaSetDevice(ordinal_));
}

ScopedQueue::CurrentDevice::~CurrentDevice() {
  if (ordinal_ == previous_) return;
  // cudaSetDevice would make a context on a GPU that the caller may never use, as every MPI rank would on the first.
  static auto* const set_context = driver_function<decltype(cuCtxSetCurrent)>("cuCtxSetCurrent");
  set_context(previous_context_);
}

ScopedQueue::ScopedQueue(const Call& call, int ordinal)
    : current_(ordinal), queue_{Device::get(current_.ordinal()), cudaStreamPerThread, call.pedantic()} {
  if (!call.handle) return;
  queue_.stream = call.handle->stream;
  queue_.user_workspace = call.handle->workspace;
  queue_.user_workspace_bytes = call.handle->workspace_bytes;
}

}  // namespace myblas::gpu
