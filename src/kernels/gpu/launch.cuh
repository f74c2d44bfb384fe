// The one way that kernels are launched.
#pragma once

#include <cuda_runtime.h>

#include <array>
#include <type_traits>

#include "runtime/gpu/capabilities.hpp"
#include "runtime/gpu/errors.hpp"
#include "runtime/gpu/launch.hpp"

namespace myblas::gpu {

inline constexpr int kWarpSize = 32;
inline constexpr unsigned kWholeWarp = 0xFFFFFFFFU;

// With programmatic dependent launch (PDL) a kernel starts while the one before it drains, which hides most of a
// launch's latency. So every thread of every kernel calls this before it first touches global memory, scalars included.
__device__ __forceinline__ void pdl_wait() {
#if __CUDA_ARCH__ >= 900
  cudaGridDependencySynchronize();
  cudaTriggerProgrammaticLaunchCompletion();
#endif
}

template <class... Parameters>
void launch(const Queue& queue, void (*kernel)(Parameters...), const LaunchShape& shape,
            const std::type_identity_t<Parameters>&... arguments) {
  std::array<const void*, sizeof...(Parameters)> addresses{&arguments...};
  launch_untyped(queue, reinterpret_cast<const void*>(kernel), shape, const_cast<void**>(addresses.data()));
}

}  // namespace myblas::gpu
