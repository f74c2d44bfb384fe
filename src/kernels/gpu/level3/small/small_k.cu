#include "kernels/gpu/level3/small/small_k.cuh"

namespace myblas::gpu {

template decltype(multiply_small_k<float>) multiply_small_k<float>;
template decltype(multiply_small_k<double>) multiply_small_k<double>;
template decltype(multiply_small_k<ComplexFloat>) multiply_small_k<ComplexFloat>;
template decltype(multiply_small_k<ComplexDouble>) multiply_small_k<ComplexDouble>;

}  // namespace myblas::gpu
