#include "kernels/gpu/level3/product.hpp"

#include "kernels/gpu/level3/direct/direct.hpp"
#include "kernels/level2.hpp"
#include "kernels/level3.hpp"

namespace myblas::gpu {
namespace {

// False, with nothing done, unless the product is one of a general matrix and a column that level 2 can take.
template <class T>
bool try_matrix_vector(const Queue& queue, const Product<T>& problem) {
  const auto& [alpha, a, b, beta, c, batch, real_alpha, real_beta, conjugate_alpha] = problem;
  if (c.cols() != 1 || problem.depth() == 0 || queue.pedantic || batch.count != 1 || batch.c.pointers) return false;
  if (!a.structure.general() || !b.structure.general() || !c.structure.general()) return false;
  if (real_alpha || real_beta || conjugate_alpha || !StoredMatrix<const T>::can_view(a)) return false;
  if (log::enabled()) log::path("matrix-vector kernel");
  run(queue, MatrixVectorProduct<T>{alpha,
                                    a,
                                    {b.view.data, b.rows(), b.view.row_stride, b.view.conjugated},
                                    beta,
                                    {c.view.data, c.rows(), c.view.row_stride}});
  return true;
}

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
  if (try_matrix_vector(queue, problem.c.rows() == 1 ? problem.transposed() : problem)) return;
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
