#include "kernels/gpu/level3/direct/product_kernel.cuh"
#include "kernels/gpu/level3/direct/tiny_kernel.cuh"

namespace myblas::gpu::direct {

template decltype(multiply<double>) multiply<double>;
template decltype(multiply_tiny<double>) multiply_tiny<double>;

}  // namespace myblas::gpu::direct
