#include "runtime/gpu/host_call.hpp"

#include "core/error.hpp"
#include "runtime/blocked_signals.hpp"
#include "runtime/device_choice.hpp"
#include "runtime/gpu/driver.hpp"
#include "runtime/log.hpp"

namespace myblas::gpu {

bool available() {
  const BlockedSignals blocked;  // CUDA starts threads of its own.
  // CUDA refuses every call from a host function of a stream, and the runtime would remember a refused start.
  CUcontext current = nullptr;
  if (forked_from_cuda() || MYBLAS_DRIVER(cuCtxGetCurrent, &current) == CUDA_ERROR_NOT_PERMITTED) return false;
  static const bool found = [] {
    int count = 0;
    return cudaGetDeviceCount(&count) == cudaSuccess && count > 0;
  }();
  return found;
}

int device_for_host_data() {
  static const int chosen = [] {
    int count = 0;
    check_cuda(cudaGetDeviceCount(&count));
    return choose_device(count);
  }();
  int ordinal = chosen;
  if (ordinal == kAnyDevice) check_cuda(cudaGetDevice(&ordinal));
  return ordinal;
}

void log_retreat(const Failure& failure) {
  if (log::enabled()) log::path(std::string("no GPU for this call: ") + failure.what());
}

std::unique_ptr<HostSession> HostSession::open(const Call& call, std::size_t bytes) {
  if (!available()) return nullptr;
  try {
    const BlockedSignals blocked;  // A new context starts another thread.
    return std::make_unique<HostSession>(call, bytes);
  } catch (const Failure& failure) {
    log_retreat(failure);
    return nullptr;
  }
}

HostSession::HostSession(const Call& call, std::size_t bytes)
    : scope_({}, device_for_host_data()),
      buffers_(scope_.get().context.staging_buffers, scope_.get().context.owner()),
      queue_{scope_.get().context, scope_.get().device, buffers_->kernel_stream(), call.pedantic()},
      memory_(queue_, bytes) {
  if (!memory_.data()) throw_cuda_error(cudaErrorMemoryAllocation);
  buffers_->expect(bytes);
}

HostSession::~HostSession() { buffers_->wait_for_own_streams(); }

}  // namespace myblas::gpu
