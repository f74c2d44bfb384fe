#include "kernels/gpu/launch.cuh"
#include "kernels/gpu/level2/needed_workspace.hpp"
#include "kernels/half_scalars.hpp"

namespace myblas::gpu {
namespace {

__global__ void widen_scalars_kernel(const Half* alpha, const Half* beta, float* widened) {
  pdl_wait();
  if (alpha) widened[0] = static_cast<float>(*alpha);
  if (beta) widened[1] = static_cast<float>(*beta);
}

}  // namespace

void run(const Queue& queue, const WithHalfScalars& problem) {
  HalfProduct<Half, Half> product = problem.product;
  const NeededWorkspace workspace(queue, 2 * sizeof(float));
  auto* const widened = static_cast<float*>(workspace.data());
  launch(queue, widen_scalars_kernel, {1, 1}, reinterpret_cast<const Half*>(product.alpha.on_device),
         reinterpret_cast<const Half*>(product.beta.on_device), widened);
  if (product.alpha.on_device) product.alpha.on_device = widened;
  if (product.beta.on_device) product.beta.on_device = widened + 1;
  run(workspace.rest(), product);
}

}  // namespace myblas::gpu
