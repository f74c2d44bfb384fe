#include "runtime/gpu/host_call.hpp"

#include "core/error.hpp"
#include "runtime/device_choice.hpp"
#include "runtime/log.hpp"

namespace myblas::gpu {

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

std::unique_ptr<HostSession> HostSession::open(const Call& call, std::size_t bytes) {
  if (!available()) return nullptr;
  try {
    return std::make_unique<HostSession>(call, bytes);
  } catch (const Failure& failure) {
    if (log::enabled()) log::path(std::string("no GPU for this call: ") + failure.what());
    return nullptr;
  }
}

HostSession::HostSession(const Call& call, std::size_t bytes)
    : scope_(call, device_for_host_data()),
      link_(Link::borrow(scope_.get().device, bytes)),
      queue_{scope_.get().device, link_->kernel_stream(), call.pedantic()},
      memory_(queue_, bytes) {
  if (!memory_.data()) throw_cuda_error(cudaErrorMemoryAllocation);
}

HostSession::~HostSession() { link_->wait_for_own_streams(); }

}  // namespace myblas::gpu
