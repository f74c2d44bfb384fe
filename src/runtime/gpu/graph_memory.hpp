// Workspace for captured calls. A graph with allocation nodes can be neither cloned, nested nor instantiated twice, so
// the memory is allocated during the capture. It lives until the graph and all its copies have been destroyed.
#pragma once

#include <cstddef>

#include "runtime/queue.hpp"

namespace myblas::gpu {

// In these two, the queue's stream is being captured. They return null where the GPU has no memory left.

// The calls captured on one stream run in turn, so they share their blocks. Workspaces that are held at the same time
// differ in the queue's `workspaces_held`.
void* graph_workspace(const Queue& queue, std::size_t bytes);
// kStreamScratchBytes, zeroed by the graph before their first use.
void* graph_scratch(const Queue& queue);

// CUDA tells of a graph's end where it may not be called, so the memory waits for this.
void free_memory_of_destroyed_graphs();

}  // namespace myblas::gpu
