// Workspace that a call cannot do without: from the pool where the user's is too small, and else an error.
#pragma once

#include "runtime/gpu/device.hpp"
#include "runtime/gpu/workspace.hpp"

namespace myblas::gpu {

class NeededWorkspace {
 public:
  NeededWorkspace(const Queue& queue, std::size_t bytes)
      : workspace_(bytes <= workspace_limit(queue) ? queue : Queue{queue.device, queue.stream}, bytes) {
    if (bytes > 0 && !data()) throw_cuda_error(cudaErrorMemoryAllocation);
  }

  void* data() const { return workspace_.data(); }
  const Queue& rest() const { return workspace_.rest(); }

 private:
  Workspace workspace_;
};

}  // namespace myblas::gpu
