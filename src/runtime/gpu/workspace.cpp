#include "runtime/gpu/workspace.hpp"

#include <algorithm>
#include <cstdint>

#include "core/config.hpp"
#include "runtime/gpu/device.hpp"

namespace myblas::gpu {
namespace {

constexpr std::size_t kAlignment = 256;

// A graph may be replayed on any stream, so it cannot use the scratch of the stream that captured it.
void* scratch_unless_capturing(const Queue& queue) {
  return capturing(queue.stream) ? nullptr : queue.device.scratch_of(queue.stream);
}

}  // namespace

PoolMemory::PoolMemory(const Queue& queue, std::size_t bytes) : stream_(queue.stream) {
  if (bytes == 0) return;
  const cudaError_t error = cudaMallocFromPoolAsync(&data_, bytes, queue.device.pool(), stream_);
  if (error == cudaErrorMemoryAllocation) {
    data_ = nullptr;
  } else {
    check_cuda(error);
  }
}

PoolMemory::~PoolMemory() {
  if (data_) cudaFreeAsync(data_, stream_);
}

std::size_t workspace_limit(const Queue& queue) {
  // Allowing for the worst alignment keeps the limit, and with it the results, independent of the address.
  const std::size_t whole = queue.user_workspace ? queue.user_workspace_bytes : kWorkspaceLimit;
  return whole - std::min(whole, queue.workspace_taken + kAlignment);
}

Workspace::Workspace(const Queue& queue, std::size_t bytes)
    : pooled_(queue, queue.user_workspace || bytes > workspace_limit(queue) ? 0 : bytes),
      data_(pooled_.data()),
      rest_(queue) {
  rest_.workspace_taken += round_up(bytes, kAlignment);
  if (!queue.user_workspace || bytes > workspace_limit(queue)) return;
  const std::uintptr_t start = round_up(reinterpret_cast<std::uintptr_t>(queue.user_workspace), kAlignment);
  data_ = reinterpret_cast<void*>(start + queue.workspace_taken);
}

StreamScratch::StreamScratch(const Queue& queue)
    : data_(scratch_unless_capturing(queue)), fallback_(queue, data_ ? 0 : kStreamScratchBytes) {
  if (data_) return;
  data_ = fallback_.data();
  if (!data_) throw_cuda_error(cudaErrorMemoryAllocation);
  check_cuda(cudaMemsetAsync(data_, 0, kCounters * sizeof(unsigned), queue.stream));
}

}  // namespace myblas::gpu
