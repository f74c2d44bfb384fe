#include "kernels/gpu/level3/direct/product_kernel.cuh"
#include "kernels/gpu/level3/direct/tiny_kernel.cuh"

namespace myblas::gpu::direct {

template decltype(multiply<ComplexDouble>) multiply<ComplexDouble>;
template decltype(multiply_tiny<ComplexDouble>) multiply_tiny<ComplexDouble>;

}  // namespace myblas::gpu::direct
