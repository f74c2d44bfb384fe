#include "kernels/gpu/level3/direct/outer_kernel.cuh"

namespace myblas::gpu::direct {

template decltype(multiply_by_outer_products<float>) multiply_by_outer_products<float>;
template decltype(multiply_by_outer_products<double>) multiply_by_outer_products<double>;
template decltype(multiply_by_outer_products<ComplexFloat>) multiply_by_outer_products<ComplexFloat>;
template decltype(multiply_by_outer_products<ComplexDouble>) multiply_by_outer_products<ComplexDouble>;

}  // namespace myblas::gpu::direct
