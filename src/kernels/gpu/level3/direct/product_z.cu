#include "kernels/gpu/level3/direct/product_kernel.cuh"
#include "kernels/gpu/level3/direct/tiny_kernel.cuh"

namespace myblas::gpu::direct {

template void multiply(const Queue&, const Product<ComplexDouble>&, const DirectPlan&, bool);
template void multiply_tiny(const Queue&, const Product<ComplexDouble>&);

}  // namespace myblas::gpu::direct
