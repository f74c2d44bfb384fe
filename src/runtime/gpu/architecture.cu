#include "runtime/gpu/device.hpp"

namespace myblas::gpu {
namespace {

__global__ void architecture_probe() {}

}  // namespace

// The compute capability does not tell: a later GPU, or CUDA_FORCE_PTX_JIT=1, runs the portable code.
bool runs_hopper_code() {
  constexpr int kHopperPtx = 90;
  cudaFuncAttributes attributes{};
  check_cuda(cudaFuncGetAttributes(&attributes, architecture_probe));
  return attributes.ptxVersion == kHopperPtx;
}

}  // namespace myblas::gpu
