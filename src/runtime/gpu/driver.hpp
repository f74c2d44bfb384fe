// Functions from the CUDA driver itself, for what the CUDA runtime lacks, or would start CUDA or make a context to do.
#pragma once

#include <cuda.h>
#include <dlfcn.h>

#if CUDA_VERSION < 12050
extern "C" CUresult cuStreamGetCtx_v2(CUstream, CUcontext*, CUgreenCtx*);
#endif

namespace myblas {

// Null where there is no driver. `flags` go to dlopen.
template <class Function>
Function* driver_function(const char* name, int flags = 0) {
  void* driver = dlopen("libcuda.so.1", RTLD_LAZY | flags);
  return driver ? reinterpret_cast<Function*>(dlsym(driver, name)) : nullptr;
}

}  // namespace myblas

// Calls a function of the driver, which is looked up once: MYBLAS_DRIVER(cuCtxGetId, context, &id). The name is the
// exported one, with any _v2. A function that the driver lacks gives CUDA_ERROR_NOT_SUPPORTED.
#define MYBLAS_DRIVER(name, ...)                                                     \
  [&] {                                                                              \
    static auto* const looked_up = ::myblas::driver_function<decltype(name)>(#name); \
    return looked_up ? looked_up(__VA_ARGS__) : CUDA_ERROR_NOT_SUPPORTED;            \
  }()
