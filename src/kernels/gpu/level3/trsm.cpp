#include "kernels/gpu/level3/tiled/tiles.hpp"
#include "kernels/gpu/level3/trsm/leaves.hpp"
#include "kernels/level3.hpp"
#include "runtime/gpu/capabilities.hpp"

namespace myblas::gpu {
namespace {

enum class Method { kTiny, kBlocks, kSubstitution };

// The kernel that halving leads to, and the largest order that it takes.
struct Leaf {
  Method method;
  Index order;
};

// Found by timing each kernel on random solves on an H100. In pedantic mode the number of columns has no say.
template <class T>
Leaf leaf_for(const Queue& queue, const TriangularSolve<T>& problem) {
  constexpr Index kColumnsPerRowForTiny = 1000;
  constexpr Index kLargestAlwaysInBlocks = kIsComplex<T> ? 64 : 32;
  const Index order = problem.a.rows();
  const Index columns = problem.b.cols() * problem.batch.count;
  const Index sms = queue.device.sms;
  // Other GPUs lack the shared memory.
  const Index largest = sizeof(T) > 8 && !queue.device.wgmma ? kLargestBlockSolve / 2 : kLargestBlockSolve;
  if (queue.pedantic) return {Method::kBlocks, largest};
  if (order <= kLargestTinySolve && columns >= kColumnsPerRowForTiny * order) return {Method::kTiny, kLargestTinySolve};
  if (kLargestSubstitution < T >> 0 && order > kLargestAlwaysInBlocks && columns <= kTileK<T> * sms)
    return {Method::kSubstitution, kLargestSubstitution<T>};
  // The largest triangles leave no room for a second block, and here one would have few warps at work.
  const bool narrow_problems = problem.b.cols() <= 16 && problem.batch.count > sms;
  return {Method::kBlocks, narrow_problems ? kLargestBlockSolve / 2 : largest};
}

template <class T>
void solve_leaf(const Queue& queue, TriangularSolve<T> problem, Scalar<T> outer_alpha, Method method) {
  // An upper triangle is a lower one with its rows and columns reversed.
  if (problem.a.structure.stored == Uplo::kUpper) {
    problem.a = {problem.a.view.with_rows_reversed().with_cols_reversed(), problem.a.structure.transposed()};
    problem.b.view = problem.b.view.with_rows_reversed();
  }
  if constexpr (kLargestSubstitution < T >> 0) {
    if (method == Method::kSubstitution) return substitute(queue, problem, outer_alpha);
  }
  (method == Method::kTiny ? solve_tiny<T> : solve_in_blocks<T>)(queue, problem, outer_alpha);
}

// Solves for one half of the unknowns, takes them out of the other half's equations by a product, and solves those.
// No block is ever inverted, which keeps the solve backward stable.
template <class T>
void solve(const Queue& queue, const TriangularSolve<T>& problem, Scalar<T> outer_alpha) {
  const Index order = problem.a.rows();
  const Range cols{0, problem.b.cols()};
  const auto [method, leaf] = leaf_for(queue, problem);
  if (order <= leaf) return solve_leaf(queue, problem, outer_alpha, method);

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
