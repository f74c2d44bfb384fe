#include "api/cublas/libraries.hpp"

#include <pthread.h>

#include <atomic>
#include <cstdio>
#include <optional>

namespace myblas::preload {
namespace {

// Threads that come at once each fill a table, and one is kept. Waiting for another thread's could deadlock: filling it
// takes the dynamic linker's lock, which a constructor that calls cuBLAS holds.
template <class Table>
const Table* opened_once(std::optional<Table> (*open)()) {
  static constinit std::atomic<bool> known{false};
  static constinit pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
  static constinit std::optional<Table> table;
  if (!known) {
    const std::optional<Table> opened = open();
    pthread_mutex_lock(&mutex);
    if (!known) table = opened;
    known = true;
    pthread_mutex_unlock(&mutex);
  }
  return table ? &*table : nullptr;
}

std::optional<Driver> open_driver() {
  const Driver functions(dlopen("libcuda.so.1", RTLD_LAZY | RTLD_NOLOAD));
  dlerror();  // A failure here is not the program's.
  int version = 0;
  if (!functions.complete() || functions.cuDriverGetVersion(&version) != CUDA_SUCCESS) return {};
  if (version / 1000 >= CUDA_VERSION / 1000) return functions;
  std::fprintf(stderr, "myBLAS: every call goes to cuBLAS: the driver is too old for CUDA %d\n", CUDA_VERSION / 1000);
  return {};
}

std::optional<Myblas> open_myblas() {
  const Myblas functions(dlopen(MYBLAS_SONAME, RTLD_NOW | RTLD_LOCAL));
  if (!functions.complete()) {
    std::fprintf(stderr, "myBLAS: every call goes to cuBLAS: %s\n", dlerror());
    return {};
  }
  return functions;
}

}  // namespace

const Driver* driver() { return opened_once(open_driver); }

const Myblas* myblas_library() { return opened_once(open_myblas); }

}  // namespace myblas::preload
