#include "api/cublas/policy.hpp"

#include <cuda.h>
#include <pthread.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "api/cublas/libraries.hpp"

namespace myblas::preload {
namespace {

// Below these, the passes that pack the operands cost more than the tensor cores save.
constexpr std::int64_t kLeastProductExtent = 192;
constexpr double kLeastProductTerms = 700.0 * 700 * 700;
constexpr std::int64_t kLeastTriangleExtent = 128;

bool large_enough(const Size& size) {
  const std::int64_t shortest = std::min({size.m, size.n, size.k});
  if (size.kind == Kind::kTriangular && size.batch == 1) return shortest >= kLeastTriangleExtent;
  const double terms = static_cast<double>(size.m) * static_cast<double>(size.n) * static_cast<double>(size.k);
  return shortest >= kLeastProductExtent && terms >= kLeastProductTerms;
}

// On other GPUs myBLAS has only its portable kernels.
bool on_hopper() {
  constexpr int kHopper = 9;
  static constinit decltype(cuCtxGetDevice)* get_device = nullptr;
  static constinit decltype(cuDeviceGetAttribute)* get_attribute = nullptr;
  static constinit pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, [] {
    get_device = reinterpret_cast<decltype(get_device)>(find_in_driver("cuCtxGetDevice"));
    get_attribute = reinterpret_cast<decltype(get_attribute)>(find_in_driver("cuDeviceGetAttribute"));
  });
  CUdevice device = 0;
  int major = 0;
  return get_device && get_device(&device) == CUDA_SUCCESS &&
         get_attribute(&major, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, device) == CUDA_SUCCESS &&
         major == kHopper;
}

bool takes_all() {
  static constinit bool all = false;
  static constinit pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, [] {
    const char* value = std::getenv("MYBLAS_PRELOAD");
    if (!value || !*value || std::strcmp(value, "faster") == 0) return;
    all = std::strcmp(value, "all") == 0;
    if (!all) std::fprintf(stderr, "myBLAS: MYBLAS_PRELOAD=%s is ignored: it must be one of faster, all\n", value);
  });
  return all;
}

}  // namespace

bool takes(const Size& size) { return takes_all() || (large_enough(size) && on_hopper()); }

}  // namespace myblas::preload
