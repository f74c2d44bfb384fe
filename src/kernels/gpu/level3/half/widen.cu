#include "kernels/gpu/level3/common/convert.cuh"
#include "kernels/gpu/level3/half/half.hpp"
#include "kernels/gpu/level3/half/run_panels.hpp"

namespace myblas::gpu {

template <class In, class Out>
void multiply_widened(const Queue& queue, const HalfProduct<In, Out>& problem,
                      const std::function<void(const Queue&, const Product<float>&)>& multiply) {
  half::run_panels(
      queue, HalfPanels<float, float, In, Out>(problem, workspace_limit(queue) / 2),
      [](auto... arguments) { convert(arguments...); }, multiply);
}

template decltype(multiply_widened<Half, Half>) multiply_widened<Half, Half>;
template decltype(multiply_widened<Half, float>) multiply_widened<Half, float>;
template decltype(multiply_widened<BFloat16, BFloat16>) multiply_widened<BFloat16, BFloat16>;
template decltype(multiply_widened<BFloat16, float>) multiply_widened<BFloat16, float>;

}  // namespace myblas::gpu
