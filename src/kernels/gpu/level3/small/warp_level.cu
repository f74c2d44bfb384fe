#include "core/half.hpp"
#include "kernels/gpu/level3/small/warp_level.cuh"

namespace myblas::gpu {

template void multiply(const Queue&, const Product<float>&, const WarpLevelPlan&, Op);
template void multiply(const Queue&, const Product<double>&, const WarpLevelPlan&, Op);
template void multiply(const Queue&, const Product<ComplexFloat>&, const WarpLevelPlan&, Op);
template void multiply(const Queue&, const Product<ComplexDouble>&, const WarpLevelPlan&, Op);
template void multiply(const Queue&, const HalfProduct<Half, Half>&, const WarpLevelPlan&, Op);
template void multiply(const Queue&, const HalfProduct<Half, float>&, const WarpLevelPlan&, Op);
template void multiply(const Queue&, const HalfProduct<BFloat16, BFloat16>&, const WarpLevelPlan&, Op);
template void multiply(const Queue&, const HalfProduct<BFloat16, float>&, const WarpLevelPlan&, Op);

}  // namespace myblas::gpu
