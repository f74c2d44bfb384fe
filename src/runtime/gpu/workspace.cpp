#include "runtime/gpu/workspace.hpp"

#include <memory>

#include "runtime/gpu/device.hpp"

namespace myblas::gpu {
namespace {

constexpr std::size_t kAlignment = 256;

// A graph may be replayed on any stream, so it cannot use the scratch of the stream that captured it.
void* scratch_unless_capturing(const Queue& queue) {
  cudaStreamCaptureStatus capture = cudaStreamCaptureStatusNone;
  check_cuda(cudaStreamIsCapturing(queue.stream, &capture));
  return capture == cudaStreamCaptureStatusNone ? queue.device.scratch_of(queue.stream) : nullptr;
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
  if (!queue.user_workspace) return kWorkspaceLimit;
  return queue.user_workspace_bytes > kAlignment ? queue.user_workspace_bytes - kAlignment : 0;
}

Workspace::Workspace(const Queue& queue, std::size_t bytes)
    : pooled_(queue, queue.user_workspace || bytes > kWorkspaceLimit ? 0 : bytes), data_(pooled_.data()) {
  void* start = queue.user_workspace;
  std::size_t room = queue.user_workspace_bytes;
  if (start) data_ = std::align(kAlignment, bytes, start, room);
}

StreamScratch::StreamScratch(const Queue& queue)
    : data_(scratch_unless_capturing(queue)), fallback_(queue, data_ ? 0 : kStreamScratchBytes) {
  if (data_) return;
  data_ = fallback_.data();
  if (!data_) throw_cuda_error(cudaErrorMemoryAllocation);
  check_cuda(cudaMemsetAsync(data_, 0, kCounters * sizeof(unsigned), queue.stream));
}

}  // namespace myblas::gpu
