#include "core/half.hpp"
#include "kernels/gpu/level3/small/tiny_batch.cuh"

namespace myblas::gpu {

template void multiply_tiny_batch(const Queue&, const HalfProduct<Half, Half>&);
template void multiply_tiny_batch(const Queue&, const HalfProduct<Half, float>&);
template void multiply_tiny_batch(const Queue&, const HalfProduct<BFloat16, BFloat16>&);
template void multiply_tiny_batch(const Queue&, const HalfProduct<BFloat16, float>&);

}  // namespace myblas::gpu
