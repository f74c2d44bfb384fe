#include "runtime/gpu/result_slot.hpp"

#include <cstring>

#include "core/error.hpp"
#include "runtime/gpu/context.hpp"

namespace myblas::gpu {

MappedSlot::MappedSlot(const Owner& owner) : memory(owner.pinned_memory(kBytes)) {
  std::memset(memory.get(), 0, kBytes);
}

HostResult::HostResult(const Queue& queue)
    : stream_(queue.stream), slot_(queue.context.result_slots, queue.context.owner()) {
  if (capturing(stream_)) {
    throw Failure(Status::kNotSupported, "a graph cannot return a result to the host: use the device pointer mode");
  }
}

HostResult::~HostResult() {
  if (awaited_) slot_.discard();
}

void HostResult::await_stream() const {
  const RelaxedCapture relaxed;
  check_cuda(cudaStreamSynchronize(stream_));
}

void HostResult::report_lost_result() { throw Failure(Status::kInternalError, "a kernel ended without its result"); }

}  // namespace myblas::gpu
