// The first argument of each backend's run(): what its kernels need to know besides the problem.
#pragma once

#include <cstddef>

struct CUstream_st;

namespace myblas::cpu {

struct Queue {
  bool pedantic = false;
};

}  // namespace myblas::cpu

namespace myblas::gpu {

class Device;

struct Queue {
  Device& device;  // It is the current device.
  CUstream_st* stream = nullptr;
  bool pedantic = false;
  void* user_workspace = nullptr;
  std::size_t user_workspace_bytes = 0;
  std::size_t workspace_taken = 0;  // By the callers of whoever holds this queue.
};

}  // namespace myblas::gpu
