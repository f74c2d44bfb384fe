#include "core/half.hpp"
#include "kernels/gpu/level3/direct/fragment_kernel.cuh"

namespace myblas::gpu::direct {

template void multiply(const Queue&, const Product<float>&, const FragmentPlan&, Op);
template void multiply(const Queue&, const Product<double>&, const FragmentPlan&, Op);
template void multiply(const Queue&, const Product<ComplexFloat>&, const FragmentPlan&, Op);
template void multiply(const Queue&, const Product<ComplexDouble>&, const FragmentPlan&, Op);
template void multiply(const Queue&, const HalfProduct<Half, Half>&, const FragmentPlan&, Op);
template void multiply(const Queue&, const HalfProduct<Half, float>&, const FragmentPlan&, Op);
template void multiply(const Queue&, const HalfProduct<BFloat16, BFloat16>&, const FragmentPlan&, Op);
template void multiply(const Queue&, const HalfProduct<BFloat16, float>&, const FragmentPlan&, Op);

}  // namespace myblas::gpu::direct
