#include "kernels/gpu/level3/tiled/tiled_kernel.cuh"

namespace myblas::gpu {

template void execute(const Queue&, const Product<float>&, const TiledPlan&);

}  // namespace myblas::gpu
