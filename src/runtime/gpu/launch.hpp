// The host's half of a kernel launch. Kernels are launched through kernels/gpu/launch.cuh.
#pragma once

#include <cuda_runtime_api.h>

#include <cstddef>

#include "runtime/queue.hpp"

namespace myblas::gpu {

struct LaunchShape {
  dim3 grid;
  dim3 block;
  std::size_t shared_bytes = 0;  // Where it passes 40 KiB, the same in every launch of a kernel.
  unsigned cluster_size = 1;     // Along x. At most the device's max_cluster().
};

// `kernel` is the address of a __global__ function, and `arguments` those of its arguments.
void launch_untyped(const Queue& queue, const void* kernel, const LaunchShape& shape, void** arguments);

}  // namespace myblas::gpu
