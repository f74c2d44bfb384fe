#include "kernels/gpu/level3/direct/substitute.hpp"
#include "kernels/gpu/level3/direct/tiles.hpp"
#include "kernels/level3.hpp"

namespace myblas::gpu {
namespace {

// A thread a column has the higher rate, but takes a launch for each tiny block and each product between them.
template <class T>
bool has_many_columns(const TriangularSolve<T>& problem) {
  constexpr Index kColumnsARow = std::is_same_v<T, ComplexDouble> ? 48 : 384;
  const Index order = std::min<Index>(problem.a.rows(), direct::kLargestSubstitution<T>);
  return problem.b.cols() * problem.batch.count >= kColumnsARow * order;
}

// Solves for one half of the unknowns, takes them out of the other half's equations by a product, and solves those.
// No block is ever inverted, which keeps the solve backward stable.
template <class T>
void solve(const Queue& queue, const TriangularSolve<T>& problem, Scalar<T> outer_alpha) {
  const Index order = problem.a.rows();
  const Range cols{0, problem.b.cols()};
  const bool by_columns = !queue.pedantic && has_many_columns(problem);
  const Index leaf = by_columns ? direct::kLargestTinyOrder<T> : direct::kLargestSubstitution<T>;
  if (order <= leaf) return direct::substitute(queue, problem, outer_alpha, by_columns);

  // Whole blocks, of half the size where that evens out the last two.
  const Index grain = leaf / (order < 2 * leaf ? 2 : 1);
  const Index middle = round_up(ceil_div<Index>(order, 2), grain);
  const bool lower = problem.a.structure.stored == Uplo::kLower;
  const Range first = lower ? Range{0, middle} : Range{middle, order};
  const Range second = lower ? Range{middle, order} : Range{0, middle};
  const Matrix<T> solved = problem.b.block(first, cols);
  const Matrix<T> unsolved = problem.b.block(second, cols);
  const Batch batch = problem.batch;
  solve<T>(queue, {problem.alpha, problem.a.block(first, first), solved, batch}, outer_alpha);
  run(queue, Product<T>{{T(-1)},
                        {problem.a.view.block(second, first)},
                        solved.as_const(),
                        problem.alpha,
                        unsolved,
                        {batch.count, batch.a, batch.b, batch.b}});
  solve<T>(queue, {{T(1)}, problem.a.block(second, second), unsolved, batch}, outer_alpha);
}

}  // namespace

template <class T>
void run(const Queue& queue, const TriangularSolve<T>& problem) {
  if (!problem.alpha.known_to_be(T(0))) return solve(queue, problem, problem.alpha);
  const Batch batch{problem.batch.count, {}, {}, problem.batch.b};
  run(queue,
      Product<T>{{T(0)}, {{nullptr, problem.b.rows(), 0}}, {{nullptr, 0, problem.b.cols()}}, {T(0)}, problem.b, batch});
}

template void run(const Queue&, const TriangularSolve<float>&);
template void run(const Queue&, const TriangularSolve<double>&);
template void run(const Queue&, const TriangularSolve<ComplexFloat>&);
template void run(const Queue&, const TriangularSolve<ComplexDouble>&);

}  // namespace myblas::gpu
