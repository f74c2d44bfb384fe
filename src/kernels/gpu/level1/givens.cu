// Rotations are constructed by one thread, so that numbers in device memory need no trip to the host.
#include "kernels/gpu/launch.cuh"
#include "kernels/level1.hpp"

namespace myblas::gpu {
namespace {

template <class Problem>
__global__ void givens_kernel(Problem problem) {
  pdl_wait();
  problem.solve();
}

}  // namespace

template <class T>
void run(const Queue& queue, const Givens<T>& problem) {
  launch(queue, givens_kernel<Givens<T>>, {1, 1}, problem);
}

template <class T>
void run(const Queue& queue, const ModifiedGivens<T>& problem) {
  launch(queue, givens_kernel<ModifiedGivens<T>>, {1, 1}, problem);
}

template void run(const Queue&, const Givens<float>&);
template void run(const Queue&, const Givens<double>&);
template void run(const Queue&, const Givens<ComplexFloat>&);
template void run(const Queue&, const Givens<ComplexDouble>&);
template void run(const Queue&, const ModifiedGivens<float>&);
template void run(const Queue&, const ModifiedGivens<double>&);

}  // namespace myblas::gpu
