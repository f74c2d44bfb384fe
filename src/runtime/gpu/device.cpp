#include "runtime/gpu/device.hpp"

#include <array>
#include <atomic>
#include <cstdint>
#include <string>
#include <utility>

#include "core/error.hpp"
#include "runtime/memory_space.hpp"

namespace myblas::gpu {
namespace {

constexpr int kMostDevices = 64;
constexpr std::size_t kKernelReserveBytes = std::size_t{24} << 20;
constexpr std::size_t kRoomForAKernel = std::size_t{8} << 20;
constexpr std::size_t kMostStreamsWithScratch = 128;

std::size_t free_bytes() {
  std::size_t free = 0;
  std::size_t total = 0;
  check_cuda(cudaMemGetInfo(&free, &total));
  return free;
}

Status status_of(cudaError_t error) {
  switch (error) {
    case cudaErrorMemoryAllocation:
      return Status::kAllocFailed;
    case cudaErrorNoKernelImageForDevice:
      return Status::kArchMismatch;
    default:
      return Status::kExecutionFailed;
  }
}

}  // namespace

void throw_cuda_error(cudaError_t error) {
  throw Failure(status_of(error), std::string("CUDA reports: ") + cudaGetErrorString(error));
}

bool capturing(cudaStream_t stream) {
  if (!stream) return false;  // The default stream cannot be captured.
  cudaStreamCaptureStatus status = cudaStreamCaptureStatusNone;
  check_cuda(cudaStreamIsCapturing(stream, &status));
  return status != cudaStreamCaptureStatusNone;
}

bool available() {
  if (forked_from_cuda()) return false;
  static const bool found = [] {
    int count = 0;
    return cudaGetDeviceCount(&count) == cudaSuccess && count > 0;
  }();
  return found;
}

Device& Device::get(int ordinal) {
  // Never destroyed: other static destructors may still call the library.
  static std::array<std::atomic<Device*>, kMostDevices> devices{};
  static std::mutex creating;
  std::atomic<Device*>& device = devices.at(ordinal);
  if (!device.load(std::memory_order_acquire)) {
    const std::lock_guard lock(creating);
    if (!device) device = new Device(ordinal);
  }
  return *device;
}

Device::Device(int ordinal) {
  const RelaxedCapture relaxed;
  check_cuda(cudaDeviceGetAttribute(&multiprocessors_, cudaDevAttrMultiProcessorCount, ordinal));
  hopper_ = runs_hopper_code();
  cudaMemPoolProps properties{};
  properties.allocType = cudaMemAllocationTypePinned;
  properties.location = {cudaMemLocationTypeDevice, ordinal};
  check_cuda(cudaMemPoolCreate(&pool_, &properties));
  // Keeping a call's workspace for the next saves mapping it again, which takes milliseconds.
  std::uint64_t kept_bytes = kWorkspaceLimit;
  check_cuda(cudaMemPoolSetAttribute(pool_, cudaMemPoolAttrReleaseThreshold, &kept_bytes));
  if (cudaMalloc(&reserve_, kKernelReserveBytes) != cudaSuccess) reserve_ = nullptr;
}

void Device::make_room_for(const void* kernel) {
  const std::lock_guard lock(kernels_mutex_);
  if (kernels_.contains(kernel)) return;
  const RelaxedCapture relaxed;
  if (free_bytes() < kRoomForAKernel) {
    cudaFree(std::exchange(reserve_, nullptr));
    cudaMemPoolTrimTo(pool_, 0);
    if (free_bytes() < kRoomForAKernel) throw_cuda_error(cudaErrorMemoryAllocation);
  }
  kernels_.insert(kernel);
}

void* Device::scratch_of(cudaStream_t stream) {
  // A stream's address may pass to another when it is destroyed. The default stream never is.
  unsigned long long id = ~0ULL;
  if (stream) check_cuda(cudaStreamGetId(stream, &id));
  const std::lock_guard lock(scratch_mutex_);
  for (const OwnedScratch& owned : scratch_) {
    if (owned.stream_id == id) return owned.memory;
  }
  const RelaxedCapture relaxed;
  void* memory = nullptr;
  if (scratch_.size() == kMostStreamsWithScratch || cudaMalloc(&memory, kStreamScratchBytes) != cudaSuccess) {
    return nullptr;
  }
  check_cuda(cudaMemsetAsync(memory, 0, kStreamScratchBytes, stream));
  scratch_.push_back({id, memory});
  return memory;
}

}  // namespace myblas::gpu
