#include "api/cublas/libraries.hpp"

#include <dlfcn.h>
#include <pthread.h>

#include <cstdio>
#include <initializer_list>

namespace myblas::preload {
namespace {

// The library stays open, because the address is kept.
void* find_in_loaded(const char* library, const char* name) {
  void* handle = dlopen(library, RTLD_LAZY | RTLD_NOLOAD);
  return handle ? dlsym(handle, name) : nullptr;
}

}  // namespace

void* find_in_cublas(const char* name) {
  if (void* next = dlsym(RTLD_NEXT, name)) return next;
  // Python loads its libraries locally, where RTLD_NEXT does not look.
  for (const char* library : {"libcublas.so.13", "libcublasLt.so.13", "libcublas.so.12", "libcublasLt.so.12"}) {
    if (void* found = find_in_loaded(library, name)) return found;
  }
  return nullptr;
}

void* find_in_myblas(const char* name) {
  static constinit void* library = nullptr;
  static constinit pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, [] {
    library = dlopen(MYBLAS_SONAME, RTLD_NOW | RTLD_LOCAL);
    if (!library) std::fprintf(stderr, "myBLAS: every call goes to cuBLAS: %s\n", dlerror());
  });
  return library ? dlsym(library, name) : nullptr;
}

void* find_in_driver(const char* name) { return find_in_loaded("libcuda.so.1", name); }

}  // namespace myblas::preload
