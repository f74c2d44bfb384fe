#include "kernels/gpu/level3/emulated/driver.cuh"

namespace myblas::gpu::emulated {

template decltype(multiply<ComplexFloat>) multiply<ComplexFloat>;

}  // namespace myblas::gpu::emulated
