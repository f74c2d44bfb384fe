#pragma once

#include <pthread.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace myblas::preload {

// Whether MYBLAS_PRELOAD asks for every call that myBLAS can serve, and not only those on which it is faster.
inline bool takes_all() {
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

}  // namespace myblas::preload
