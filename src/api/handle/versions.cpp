#include <array>

#include "api/handle/serve.hpp"
#ifdef MYBLAS_WITH_CUDA
#include <cuda_runtime_api.h>
#endif

using namespace myblas::api;

myblasStatus_t myblasGetVersion(myblasHandle_t /*handle*/, int* version) {
  return guarded(__func__, [&] { output("version", version) = MYBLAS_VERSION; });
}

myblasStatus_t myblasGetProperty(int part, int* value) {
  constexpr std::array kParts{MYBLAS_VER_MAJOR, MYBLAS_VER_MINOR, MYBLAS_VER_PATCH};
  return guarded(__func__, [&] { output("value", value) = kParts[choice_up_to("part", part, kParts.size() - 1)]; });
}

size_t myblasGetCudartVersion() {
#ifdef MYBLAS_WITH_CUDA
  return CUDART_VERSION;
#else
  return 0;
#endif
}
