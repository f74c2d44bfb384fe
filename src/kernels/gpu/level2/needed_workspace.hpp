// Workspace that a call cannot do without: from the pool where the user's is too small, and else an error.
#pragma once

#include "runtime/gpu/errors.hpp"
#include "runtime/gpu/workspace.hpp"

namespace myblas::gpu {

class NeededWorkspace {
 public:
  NeededWorkspace(const Queue& queue, std::size_t bytes)
      : workspace_(bytes <= workspace_limit(queue) ? queue : with_own_workspace(queue), bytes) {
    if (bytes > 0 && !data()) throw_cuda_error(cudaErrorMemoryAllocation);
  }

  void* data() const { return workspace_.data(); }
  const Queue& rest() const { return workspace_.rest(); }

 private:
  static Queue with_own_workspace(const Queue& queue) {
    return {.context = queue.context,
            .device = queue.device,
            .stream = queue.stream,
            .workspaces_held = queue.workspaces_held};
  }

  Workspace workspace_;
};

}  // namespace myblas::gpu
