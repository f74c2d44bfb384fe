#include "runtime/memory_space.hpp"

#include <pthread.h>

#include <array>
#include <atomic>

#include "runtime/gpu/driver.hpp"
#include "runtime/gpu/errors.hpp"

namespace myblas {
namespace {

std::atomic<bool> cuda_started_before_fork{false};
std::atomic<bool> forked{false};

auto* pointer_query() {
  static auto* const query = driver_function<decltype(cuPointerGetAttributes)>("cuPointerGetAttributes");
  if (!query && !gpu_driver_is_absent.load(std::memory_order_relaxed)) gpu_driver_is_absent = true;
  return query;
}

void before_fork() {
  auto* count_devices = driver_function<decltype(cuDeviceGetCount)>("cuDeviceGetCount", RTLD_NOLOAD);
  int count = 0;
  cuda_started_before_fork = count_devices && count_devices(&count) == CUDA_SUCCESS;
}

void in_child() { forked = forked || cuda_started_before_fork; }

[[maybe_unused]] const int fork_handlers = pthread_atfork(before_fork, nullptr, in_child);

// False until CUDA has started.
bool gpu_addresses_host_memory() {
  enum Answer { kUnknown, kNo, kYes };
  static std::atomic<Answer> answer{kUnknown};
  int devices = 0;
  if (answer == kUnknown && MYBLAS_DRIVER(cuDeviceGetCount, &devices) == CUDA_SUCCESS) {
    int can = 0;
    for (int device = 0; device < devices && can == 0; device++) {
      MYBLAS_DRIVER(cuDeviceGetAttribute, &can, CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS, device);
    }
    answer = can != 0 ? kYes : kNo;
  }
  return answer == kYes;
}

// Through the driver, because the runtime would make a context in a program that has none.
void synchronize(CUstream stream) {
  CUcontext context = nullptr;
  // A host function of a stream, which may not call CUDA, runs in stream order as it is.
  if (MYBLAS_DRIVER(cuCtxGetCurrent, &context) == CUDA_ERROR_NOT_PERMITTED) return;
  unsigned flags = 0;
  int active = 0;
  if (!context) MYBLAS_DRIVER(cuDevicePrimaryCtxGetState, 0, &flags, &active);
  // On a new thread the default stream is that of the first device, whose context the runtime makes current too.
  if (active != 0) gpu::check_cuda(cudaSetDevice(0));
  CUstreamCaptureMode mode = CU_STREAM_CAPTURE_MODE_RELAXED;
  MYBLAS_DRIVER(cuThreadExchangeStreamCaptureMode, &mode);
  const CUresult status = MYBLAS_DRIVER(cuStreamSynchronize, stream);
  MYBLAS_DRIVER(cuThreadExchangeStreamCaptureMode, &mode);
  if (status != CUDA_ERROR_INVALID_CONTEXT && status != CUDA_ERROR_CONTEXT_IS_DESTROYED) gpu::check_cuda(status);
}

}  // namespace

bool forked_from_cuda() { return forked.load(std::memory_order_relaxed); }

bool has_gpu_driver() { return pointer_query() != nullptr; }

MemorySpace locate(const void* pointer) {
  auto* const get_attributes = pointer_query();
  if (!get_attributes || forked_from_cuda()) return {};
  unsigned type = 0;
  unsigned managed = 0;
  int device = kAnyDevice;
  std::array names{CU_POINTER_ATTRIBUTE_MEMORY_TYPE, CU_POINTER_ATTRIBUTE_IS_MANAGED,
                   CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL};
  std::array<void*, names.size()> values{&type, &managed, &device};
  const CUresult status =
      get_attributes(names.size(), names.data(), values.data(), reinterpret_cast<CUdeviceptr>(pointer));
  if (status != CUDA_SUCCESS || type == 0) return {};
  return {true, type == CU_MEMORYTYPE_DEVICE && managed == 0 ? device : kAnyDevice};
}

MemorySpace locate_after(CUstream stream, const void* pointer) {
  const MemorySpace space = locate(pointer);
  if (space.gpu_addressable || gpu_driver_is_absent || forked_from_cuda() || !gpu_addresses_host_memory()) return space;
  CUstreamCaptureStatus capture = CU_STREAM_CAPTURE_STATUS_NONE;
  if (stream) MYBLAS_DRIVER(cuStreamIsCapturing, stream, &capture);
  if (capture != CU_STREAM_CAPTURE_STATUS_NONE) return {true};
  synchronize(stream);
  return space;
}

}  // namespace myblas
