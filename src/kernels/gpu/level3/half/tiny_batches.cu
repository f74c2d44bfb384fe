#include "core/half.hpp"
#include "kernels/gpu/level3/direct/tiny_kernel.cuh"

namespace myblas::gpu::direct {

template void multiply_tiny(const Queue&, const HalfProduct<Half, Half>&);
template void multiply_tiny(const Queue&, const HalfProduct<Half, float>&);
template void multiply_tiny(const Queue&, const HalfProduct<BFloat16, BFloat16>&);
template void multiply_tiny(const Queue&, const HalfProduct<BFloat16, float>&);

}  // namespace myblas::gpu::direct
