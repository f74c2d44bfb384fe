#include "runtime/gpu/errors.hpp"

#include <string>

#include "core/error.hpp"

namespace myblas::gpu {

void throw_cuda_error(cudaError_t error) {
  const Status status = error == cudaErrorMemoryAllocation         ? Status::kAllocFailed
                        : error == cudaErrorNoKernelImageForDevice ? Status::kArchMismatch
                                                                   : Status::kExecutionFailed;
  throw Failure(status, std::string("CUDA reports: ") + cudaGetErrorString(error));
}

}  // namespace myblas::gpu
