#include "kernels/level3.hpp"

namespace myblas::cpu {
namespace {

// Upper triangles go down and lower ones up, so that B may be C.
template <class T>
void multiply(const Product<T>& p) {
  const T alpha = p.alpha_value();
  const T beta = p.beta_value();
  const bool has_terms = !(alpha == T(0)) && p.depth() > 0;
  for (Index j = 0; j < p.c.cols(); ++j) {
    for (Index step = 0; step < p.c.rows(); ++step) {
      const Index i = p.a.structure.stored == Uplo::kLower ? p.c.rows() - 1 - step : step;
      if (!p.c.structure.stores(i, j)) continue;
      T sum(0);
      for (Index k = 0; has_terms && k < p.depth(); ++k) {
        if (p.a.structure.is_term(i, k) && p.b.structure.is_term(k, j)) sum += p.a(i, k) * p.b(k, j);
      }
      if (has_terms) sum = scaled(alpha, sum);
      if (!(beta == T(0))) sum += scaled(beta, p.c(i, j));
      const bool real = p.c.structure.shape == Shape::kHermitian && p.c.structure.depth(i, j) == 0;
      p.c.view.at(i, j) = real ? T(real_part(sum)) : sum;
    }
  }
}

template <class T>
void solve(T alpha, const Matrix<const T>& a, const MatrixView<T>& b) {
  for (Index j = 0; j < b.cols; ++j) {
    for (Index step = 0; step < b.rows; ++step) {
      const bool lower = a.structure.stored == Uplo::kLower;
      const Index i = lower ? step : b.rows - 1 - step;
      T& x = b.at(i, j);
      x = alpha == T(0) ? T(0) : scaled(alpha, x);
      if (alpha == T(0)) continue;
      for (Index k = lower ? 0 : i + 1; k < (lower ? i : b.rows); ++k) x -= a(i, k) * b(k, j);
      if (a.structure.shape != Shape::kUnitTriangular) x = x / a(i, i);
    }
  }
}

}  // namespace

template <class T>
void run(const Queue& /*queue*/, const Product<T>& problem) {
  const bool reads = !(problem.alpha_value() == T(0)) && problem.depth() > 0;
  for (Index index = 0; index < problem.batch.count; ++index) {
    Product<T> member = reads ? problem.member(index) : problem;
    member.c = problem.batch.c.member(problem.c, index);
    multiply(member);
  }
}

template <class T>
void run(const Queue& queue, const TriangularProduct<T>& problem) {
  run(queue, problem.as_product());
}

template <class T>
void run(const Queue& /*queue*/, const TriangularSolve<T>& problem) {
  const T alpha = problem.alpha.get();
  for (Index index = 0; index < problem.batch.count; ++index) {
    const Matrix<const T> a = alpha == T(0) ? problem.a : problem.batch.a.member(problem.a, index);
    solve(alpha, a, problem.batch.b.member(problem.b, index).view);
  }
}

template void run(const Queue&, const Product<float>&);
template void run(const Queue&, const TriangularProduct<float>&);
template void run(const Queue&, const TriangularSolve<float>&);
template void run(const Queue&, const Product<double>&);
template void run(const Queue&, const TriangularProduct<double>&);
template void run(const Queue&, const TriangularSolve<double>&);
template void run(const Queue&, const Product<ComplexFloat>&);
template void run(const Queue&, const TriangularProduct<ComplexFloat>&);
template void run(const Queue&, const TriangularSolve<ComplexFloat>&);
template void run(const Queue&, const Product<ComplexDouble>&);
template void run(const Queue&, const TriangularProduct<ComplexDouble>&);
template void run(const Queue&, const TriangularSolve<ComplexDouble>&);

}  // namespace myblas::cpu
