#include "kernels/gpu/level3/product.hpp"

#include "kernels/gpu/level3/direct/direct.hpp"
#include "kernels/level3.hpp"

namespace myblas::gpu {

template <class T>
void run(const Queue& queue, const Product<T>& problem) {
  const Resources resources = resources_of(queue);
  if (is_tiny(problem, resources)) {
    if (log::enabled()) log::path("kernel for tiny matrices");
    return direct::multiply_tiny(queue, problem);
  }
  const DirectPlan plan = plan_direct(problem, resources);
  if (try_engine(queue, problem, plan)) return;
  if (log::enabled()) log::path(describe(plan));
  direct::multiply(queue, problem, plan);
}

template void run(const Queue&, const Product<float>&);
template void run(const Queue&, const Product<double>&);
template void run(const Queue&, const Product<ComplexFloat>&);
template void run(const Queue&, const Product<ComplexDouble>&);

}  // namespace myblas::gpu
