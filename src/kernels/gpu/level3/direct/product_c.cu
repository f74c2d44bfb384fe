#include "kernels/gpu/level3/direct/product_kernel.cuh"
#include "kernels/gpu/level3/direct/tiny_kernel.cuh"

namespace myblas::gpu::direct {

template decltype(multiply<ComplexFloat>) multiply<ComplexFloat>;
template decltype(multiply_tiny<ComplexFloat>) multiply_tiny<ComplexFloat>;

}  // namespace myblas::gpu::direct
