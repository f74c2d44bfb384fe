#include "kernels/gpu/level3/engine/engine.cuh"

namespace myblas::gpu::engine {

template decltype(multiply<float>) multiply<float>;

}  // namespace myblas::gpu::engine
