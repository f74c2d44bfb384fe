#include "kernels/gpu/level3/emulated/driver.cuh"

namespace myblas::gpu::emulated {

template decltype(multiply<float>) multiply<float>;

}  // namespace myblas::gpu::emulated
