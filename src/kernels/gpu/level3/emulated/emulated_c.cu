#include "kernels/gpu/level3/emulated/driver.cuh"

namespace myblas::gpu {

template bool try_execute(const Queue&, const Product<ComplexFloat>&, const EmulatedPlan&);

}  // namespace myblas::gpu
