// The CUDA runtime as the tests use it.
#pragma once

#ifdef MYBLAS_WITH_CUDA
#include <cuda_runtime_api.h>

#include <stdexcept>
#include <string>

namespace myblas::tester {

inline void require(cudaError_t error) {
  if (error != cudaSuccess) throw std::runtime_error(std::string("CUDA: ") + cudaGetErrorString(error));
}

}  // namespace myblas::tester
#endif
