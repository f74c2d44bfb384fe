// The functions that the preload library takes from libmyblas and from the CUDA driver. It links neither, so that a
// process without cuBLAS loads nothing more, and a program's own C++ runtime loads first.
#pragma once

#include <cuda.h>
#include <dlfcn.h>

#include "myblas/myblas.h"

namespace myblas::preload {

class Library {
 public:
  explicit Library(void* handle) : handle_(handle), complete_(handle != nullptr) {}

  // Whether it is open and has all of the table's functions.
  bool complete() const { return complete_; }

 protected:
  void* find(const char* name) {
    void* address = complete_ ? dlsym(handle_, name) : nullptr;
    complete_ = address != nullptr;
    return address;
  }

 private:
  void* handle_;
  bool complete_;
};

// NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is a member's name.
#define MYBLAS_IMPORT(name) decltype(&::name) name = reinterpret_cast<decltype(&::name)>(find(#name))

struct Driver : Library {
  using Library::Library;

  MYBLAS_IMPORT(cuDriverGetVersion);
  MYBLAS_IMPORT(cuCtxGetDevice);
  MYBLAS_IMPORT(cuDeviceGetAttribute);
  MYBLAS_IMPORT(cuPointerGetAttributes);
};

struct Myblas : Library {
  using Library::Library;

  MYBLAS_IMPORT(myblasCreate);
  MYBLAS_IMPORT(myblasDestroy);
  MYBLAS_IMPORT(myblasSetStream);
  MYBLAS_IMPORT(myblasSetPointerMode);
  MYBLAS_IMPORT(myblasGetLaunchCount);
  MYBLAS_IMPORT(myblasSgemm_64);
  MYBLAS_IMPORT(myblasCgemm_64);
  MYBLAS_IMPORT(myblasSgemmBatched_64);
  MYBLAS_IMPORT(myblasCgemmBatched_64);
  MYBLAS_IMPORT(myblasSgemmStridedBatched_64);
  MYBLAS_IMPORT(myblasCgemmStridedBatched_64);
  MYBLAS_IMPORT(myblasSgemmtr_64);
  MYBLAS_IMPORT(myblasCgemmtr_64);
  MYBLAS_IMPORT(myblasSsymm_64);
  MYBLAS_IMPORT(myblasCsymm_64);
  MYBLAS_IMPORT(myblasChemm_64);
  MYBLAS_IMPORT(myblasSsyrk_64);
  MYBLAS_IMPORT(myblasCsyrk_64);
  MYBLAS_IMPORT(myblasCherk_64);
  MYBLAS_IMPORT(myblasSsyr2k_64);
  MYBLAS_IMPORT(myblasCsyr2k_64);
  MYBLAS_IMPORT(myblasCher2k_64);
  MYBLAS_IMPORT(myblasStrmm_64);
  MYBLAS_IMPORT(myblasCtrmm_64);
  MYBLAS_IMPORT(myblasStrsm_64);
  MYBLAS_IMPORT(myblasCtrsm_64);
  MYBLAS_IMPORT(myblasStrsmBatched_64);
  MYBLAS_IMPORT(myblasCtrsmBatched_64);
  MYBLAS_IMPORT(myblasTensorAdd);
  MYBLAS_IMPORT(myblasTensorCopy);
  MYBLAS_IMPORT(myblasTensorMatmul);
};

#undef MYBLAS_IMPORT

// Null where the program has loaded no driver, or one that is too old for libmyblas.
const Driver* driver();

// Opens libmyblas at the first call. Null if that fails.
const Myblas* myblas_library();

}  // namespace myblas::preload
