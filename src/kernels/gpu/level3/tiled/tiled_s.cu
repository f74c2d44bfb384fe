#include "kernels/gpu/level3/small/tiny_batch.cuh"
#include "kernels/gpu/level3/tiled/tiled_kernel.cuh"

namespace myblas::gpu {

template void multiply(const Queue&, const Product<float>&, const TiledPlan&, bool);
template void multiply_tiny_batch(const Queue&, const Product<float>&);

}  // namespace myblas::gpu
