// The one way that kernels are launched.
#pragma once

#include <cuda_runtime.h>

#include <array>
#include <type_traits>

#include "runtime/gpu/device.hpp"
#include "runtime/queue.hpp"

namespace myblas::gpu {

inline constexpr int kWarpSize = 32;
inline constexpr unsigned kWholeWarp = 0xFFFFFFFFU;

struct LaunchShape {
  dim3 grid;
  dim3 block;
  std::size_t shared_bytes = 0;
  unsigned cluster_size = 1;  // Along x. More than 1 needs Hopper.
};

// On Hopper a kernel starts while the one before it drains, which hides most of a launch's latency. So every thread of
// every kernel calls this before it first touches global memory.
__device__ __forceinline__ void await_earlier_kernels() {
#if __CUDA_ARCH__ >= 900
  cudaGridDependencySynchronize();
  cudaTriggerProgrammaticLaunchCompletion();
#endif
}

template <class... Parameters>
void launch(const Queue& queue, void (*kernel)(Parameters...), const LaunchShape& shape,
            const std::type_identity_t<Parameters>&... arguments) {
  // 48 KiB, less what a kernel may have declared statically.
  constexpr std::size_t kSharedWithoutAsking = std::size_t{40} << 10;
  if (shape.shared_bytes > kSharedWithoutAsking) {
    check_cuda(cudaFuncSetAttribute(kernel, cudaFuncAttributeMaxDynamicSharedMemorySize,
                                    static_cast<int>(shape.shared_bytes)));
  }
  std::array<cudaLaunchAttribute, 2> attributes{};
  attributes[0].id = cudaLaunchAttributeProgrammaticStreamSerialization;
  attributes[0].val.programmaticStreamSerializationAllowed = 1;
  attributes[1].id = cudaLaunchAttributeClusterDimension;
  attributes[1].val.clusterDim = {shape.cluster_size, 1, 1};
  const unsigned used = !queue.device.hopper() ? 0 : shape.cluster_size > 1 ? 2 : 1;
  const cudaLaunchConfig_t config{shape.grid, shape.block, shape.shared_bytes, queue.stream, attributes.data(), used};
  std::array<const void*, sizeof...(Parameters)> addresses{&arguments...};
  check_cuda(cudaLaunchKernelExC(&config, reinterpret_cast<const void*>(kernel), const_cast<void**>(addresses.data())));
}

}  // namespace myblas::gpu
