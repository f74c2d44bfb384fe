// Turns CUDA's errors into a Failure.
#pragma once

#include <cuda.h>
#include <cuda_runtime_api.h>

namespace myblas::gpu {

[[noreturn]] void throw_cuda_error(cudaError_t error);

inline void check_cuda(cudaError_t error) {
  if (error != cudaSuccess) throw_cuda_error(error);
}

// The driver and the runtime number their errors alike.
inline void check_cuda(CUresult error) { check_cuda(static_cast<cudaError_t>(error)); }

}  // namespace myblas::gpu
