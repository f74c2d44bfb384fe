#include "runtime/gpu/scoped_queue.hpp"

#include "runtime/gpu/device.hpp"

namespace myblas::gpu {

ScopedQueue::CurrentDevice::CurrentDevice(int ordinal) {
  check_cuda(cudaGetDevice(&previous_));
  ordinal_ = ordinal == kAnyDevice ? previous_ : ordinal;
  if (ordinal_ != previous_) check_cuda(cudaSetDevice(ordinal_));
}

ScopedQueue::CurrentDevice::~CurrentDevice() {
  if (ordinal_ != previous_) cudaSetDevice(previous_);
}

ScopedQueue::ScopedQueue(const Call& call, int ordinal)
    : current_(ordinal), queue_{Device::get(current_.ordinal()), cudaStreamPerThread, call.pedantic()} {
  if (!call.handle) return;
  queue_.stream = call.handle->stream;
  queue_.user_workspace = call.handle->workspace;
  queue_.user_workspace_bytes = call.handle->workspace_bytes;
}

}  // namespace myblas::gpu
