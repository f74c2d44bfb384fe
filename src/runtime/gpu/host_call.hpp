// Runs calls on a GPU although some or all of their operands lie in plain host memory.
#pragma once

#include <memory>

#include "runtime/gpu/device.hpp"
#include "runtime/gpu/link.hpp"
#include "runtime/gpu/scoped_queue.hpp"
#include "runtime/gpu/workspace.hpp"

namespace myblas::gpu {

// The GPU for calls whose data is all on the host, by the rule in runtime/device_choice.hpp. One must be available().
int device_for_host_data();

// What such a call needs of the GPU. It works on streams of its own, and leaves none of them busy.
class HostSession {
 public:
  // Null where the GPU cannot be opened or lacks that much memory: the call then belongs on the CPU.
  static std::unique_ptr<HostSession> open(const Call& call, std::size_t bytes);

  HostSession(const Call& call, std::size_t bytes);
  ~HostSession();

  Link& link() const { return *link_; }
  const Queue& queue() const { return queue_; }
  // The link's kernel stream may use it at once.
  std::byte* memory() const { return static_cast<std::byte*>(memory_.data()); }

 private:
  RelaxedCapture relaxed_;
  ScopedQueue scope_;
  Link::Lease link_;
  Queue queue_;
  PoolMemory memory_;
};

}  // namespace myblas::gpu
