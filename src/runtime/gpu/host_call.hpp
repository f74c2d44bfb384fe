// Runs calls on a GPU although some or all of their operands lie in plain host memory.
#pragma once

#include <memory>

#include "core/error.hpp"
#include "runtime/gpu/scoped_queue.hpp"
#include "runtime/gpu/workspace.hpp"

namespace myblas::gpu {

// Whether a GPU can be used. It starts CUDA, except in a forked child.
bool available();

// The GPU for calls whose data is all on the host, by the rule in runtime/device_choice.hpp. One must be available().
int device_for_host_data();

// Logs why a call on host data that was meant for the GPU runs on the CPU.
void log_retreat(const Failure& failure);

// What such a call needs of the GPU. It works on streams of its own, and leaves none of them busy.
class HostSession {
 public:
  // Null where the GPU cannot be opened or lacks that much memory: the call then belongs on the CPU.
  static std::unique_ptr<HostSession> open(const Call& call, std::size_t bytes);

  HostSession(const Call& call, std::size_t bytes);
  ~HostSession();

  StagingBuffers& buffers() { return *buffers_; }
  const Queue& queue() const { return queue_; }
  // The buffers' kernel stream may use it at once.
  std::byte* memory() const { return static_cast<std::byte*>(memory_.data()); }

 private:
  RelaxedCapture relaxed_;
  ScopedQueue scope_;
  FreeList<StagingBuffers>::Lease buffers_;
  Queue queue_;
  PoolMemory memory_;
};

}  // namespace myblas::gpu
