#include "runtime/memory_space.hpp"

#include <pthread.h>

#include <array>
#include <atomic>

#include "runtime/gpu/driver.hpp"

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

}  // namespace myblas
