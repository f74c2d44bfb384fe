#include "kernels/gpu/level3/engine/engine.cuh"

namespace myblas::gpu::engine {

template decltype(multiply<ComplexFloat>) multiply<ComplexFloat>;

}  // namespace myblas::gpu::engine
