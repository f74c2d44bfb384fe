#include "api/cublas/policy.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "api/cublas/libraries.hpp"
#include "api/preload/takes_all.hpp"

namespace myblas::preload {
namespace {

// Below these, the passes that pack the operands cost more than the tensor cores save.
constexpr std::int64_t kMinProductExtent = 192;
constexpr double kMinProductTerms = 700.0 * 700 * 700;
constexpr std::int64_t kMinTriangleExtent = 128;

bool large_enough(const Size& size) {
  const std::int64_t shortest = std::min({size.m, size.n, size.k});
  if (size.kind == Kind::kTriangular && size.batch == 1) return shortest >= kMinTriangleExtent;
  return shortest >= kMinProductExtent && size.multiply_adds() >= kMinProductTerms;
}

// The calling thread's GPU. It has none before its first CUDA call.
std::optional<CUdevice> current_device() {
  CUdevice device = 0;
  if (!driver() || driver()->cuCtxGetDevice(&device) != CUDA_SUCCESS) return {};
  return device;
}

// On other GPUs myBLAS has only its portable kernels.
bool on_hopper() {
  constexpr int kHopper = 9;
  const auto device = current_device();
  int major = 0;
  return device &&
         driver()->cuDeviceGetAttribute(&major, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, *device) ==
             CUDA_SUCCESS &&
         major == kHopper;
}

bool lies_on(CUdevice device, const void* pointer) {
  unsigned type = 0;
  unsigned managed = 0;
  int owner = 0;
  std::array names{CU_POINTER_ATTRIBUTE_MEMORY_TYPE, CU_POINTER_ATTRIBUTE_IS_MANAGED,
                   CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL};
  std::array<void*, names.size()> values{&type, &managed, &owner};
  const auto address = reinterpret_cast<CUdeviceptr>(pointer);
  return driver()->cuPointerGetAttributes(names.size(), names.data(), values.data(), address) == CUDA_SUCCESS &&
         (type == CU_MEMORYTYPE_HOST || managed != 0 || (type == CU_MEMORYTYPE_DEVICE && owner == device));
}

}  // namespace

Outcome verdict_on(const Size& size) {
  if (takes_all()) return Outcome::kServed;
  return !large_enough(size) ? Outcome::kTooSmall : on_hopper() ? Outcome::kServed : Outcome::kOtherGpu;
}

bool on_current_gpu(std::initializer_list<const void*> pointers) {
  const auto device = current_device();
  const auto is_usable = [&](const void* pointer) { return !pointer || lies_on(*device, pointer); };
  return device && std::ranges::all_of(pointers, is_usable);
}

}  // namespace myblas::preload
