#include "kernels/gpu/level3/direct/product_kernel.cuh"
#include "kernels/gpu/level3/direct/tiny_kernel.cuh"

namespace myblas::gpu::direct {

template decltype(multiply<float>) multiply<float>;
template decltype(multiply_tiny<float>) multiply_tiny<float>;

}  // namespace myblas::gpu::direct
