// Functions from the CUDA driver itself, for what the CUDA runtime would start CUDA or make a context to do.
#pragma once

#include <cuda.h>
#include <dlfcn.h>

namespace myblas {

// Null where there is no driver. `flags` go to dlopen.
template <class Function>
Function* driver_function(const char* name, int flags = 0) {
  void* driver = dlopen("libcuda.so.1", RTLD_LAZY | flags);
  return driver ? reinterpret_cast<Function*>(dlsym(driver, name)) : nullptr;
}

}  // namespace myblas
