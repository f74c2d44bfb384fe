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

class Context;
struct Capabilities;

struct Queue {
  Context& context;  // Of the stream, on the current device.
  const Capabilities& device;
  CUstream_st* stream = nullptr;
  bool pedantic = false;
  void* user_workspace = nullptr;
  std::size_t user_workspace_bytes = 0;
  // The Workspaces that the callers of whoever has this queue hold, and their bytes.
  int workspaces_held = 0;
  std::size_t workspace_taken = 0;
};

}  // namespace myblas::gpu
