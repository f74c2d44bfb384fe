// Device memory for the length of one call, in stream order. All of it can be captured in a graph.
#pragma once

#include <cstddef>

#include "runtime/queue.hpp"

namespace myblas::gpu {

inline constexpr std::size_t kWorkspaceLimit = std::size_t{1} << 30;
inline constexpr std::size_t kStreamScratchBytes = std::size_t{112} << 10;

// From the context's pool or, under capture, the graph's own. data() is null where the GPU has no memory left.
class PoolMemory {
 public:
  PoolMemory(const Queue& queue, std::size_t bytes);
  ~PoolMemory();
  PoolMemory(const PoolMemory&) = delete;
  PoolMemory& operator=(const PoolMemory&) = delete;

  void* data() const { return data_; }

 private:
  CUstream_st* stream_;
  void* data_ = nullptr;
  bool pooled_ = false;
};

// The most that a Workspace can hold on this queue.
std::size_t workspace_limit(const Queue& queue);

// The user's workspace if the handle has one, else pool memory; aligned to 256 bytes.
// data() is null where that much cannot be had.
class Workspace {
 public:
  Workspace(const Queue& queue, std::size_t bytes);

  void* data() const { return data_; }
  // The queue for work that needs workspace of its own while this one is held.
  const Queue& rest() const { return rest_; }

 private:
  PoolMemory pooled_;
  void* data_;
  Queue rest_;
};

// kStreamScratchBytes for one launch, without the cost of an allocation. Its counters are zero when the kernel starts,
// and the kernel leaves them so.
class StreamScratch {
 public:
  static constexpr std::size_t kCounters = 16384;

  explicit StreamScratch(const Queue& queue);

  unsigned* counters() const { return static_cast<unsigned*>(data_); }
  void* rest() const { return counters() + kCounters; }

 private:
  void* data_;
  PoolMemory fallback_;
};

}  // namespace myblas::gpu
