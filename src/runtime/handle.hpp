// What a myblasHandle_t holds. The GPU's resources belong to a CUDA context instead (runtime/gpu/context.hpp).
#pragma once

#include <cstddef>

#include "runtime/settings.hpp"

struct CUstream_st;

namespace myblas {

struct HandleState {
  CUstream_st* stream = nullptr;
  bool device_pointer_mode = false;
  bool pedantic = settings().pedantic;
  Backend backend = settings().backend;
  std::size_t offload_bytes = settings().offload_bytes;
  void* workspace = nullptr;  // From myblasSetWorkspace; null for the library's own.
  std::size_t workspace_bytes = 0;
};

}  // namespace myblas
