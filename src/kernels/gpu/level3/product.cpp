#include "kernels/gpu/level3/product.hpp"

#include "kernels/as_matrix_vector.hpp"
#include "kernels/gpu/level3/direct/direct.hpp"
#include "kernels/level2.hpp"
#include "kernels/level3.hpp"

namespace myblas::gpu {
namespace {

template <class T>
void multiply_in_tiny_tiles(const Queue& queue, const Product<T>& problem) {
  if (log::enabled()) log::path("kernel for tiny matrices");
  direct::multiply_tiny(queue, problem);
}

}  // namespace

template <class T>
void run(const Queue& queue, const Product<T>& problem) {
  const Resources resources = resources_of(queue);
  const double tiny = microseconds_in_tiny_tiles(problem, resources);
  if (tiny == 0) return multiply_in_tiny_tiles(queue, problem);
  if (const auto by_vector = as_matrix_vector(problem); by_vector && !queue.pedantic) {
    if (log::enabled()) log::path("matrix-vector kernel");
    return run(queue, *by_vector);
  }
  const DirectPlan plan = plan_direct(problem, resources);
  if (try_engine(queue, problem, std::min(tiny, plan.microseconds))) return;
  if (tiny < plan.microseconds) return multiply_in_tiny_tiles(queue, problem);
  if (log::enabled()) log::path(describe(plan));
  direct::multiply(queue, problem, plan);
}

template void run(const Queue&, const Product<float>&);
template void run(const Queue&, const Product<double>&);
template void run(const Queue&, const Product<ComplexFloat>&);
template void run(const Queue&, const Product<ComplexDouble>&);

}  // namespace myblas::gpu
