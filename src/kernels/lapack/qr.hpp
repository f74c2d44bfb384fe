// QR factorization by Householder reflectors, stored as in LAPACK: H = I - tau v v^H, where v's first entry is 1.
#pragma once

#include "kernels/lapack/team.hpp"

namespace myblas::lapack {

// LAPACK's larfg on column k: leaves R's entry on the diagonal and v below it, and returns tau. It works in units of
// the largest entry, so that no square overflows or underflows.
template <class Team, class T>
MYBLAS_HD T make_reflector(const Team& team, const MatrixView<T>& a, Index k) {
  using R = Real<T>;
  const auto larger = [](R x, R y) { return std::isnan(y) || y > x ? y : x; };
  const auto size_of = [&](T x) { return larger(std::fabs(real_part(x)), std::fabs(imaginary_part(x))); };
  const auto square_of = [](T x) { return real_part(x * conjugate(x)); };
  const T head = a.at(k, k);
  R below = 0;
  for (Index i = k + 1 + team.rank; i < a.rows; i += team.size) below = larger(below, size_of(a.at(i, k)));
  below = team.reduce(below, larger);
  if (below == 0 && imaginary_part(head) == 0) return T(0);

  const T unit = larger(below, size_of(head));
  const T alpha = head / unit;
  R squares = team.rank == 0 ? square_of(alpha) : 0;
  for (Index i = k + 1 + team.rank; i < a.rows; i += team.size) squares += square_of(a.at(i, k) / unit);
  const T beta = -std::copysign(std::sqrt(team.reduce(squares, [](R x, R y) { return x + y; })), real_part(alpha));
  for (Index i = k + 1 + team.rank; i < a.rows; i += team.size) a.at(i, k) = a.at(i, k) / unit / (alpha - beta);
  if (team.rank == 0) a.at(k, k) = real_part(beta) * real_part(unit);
  return (beta - alpha) / beta;
}

// Multiplies the columns of C from `first` on by H^H, for the reflector in A's column k. A warp takes a column.
template <class Team, class T>
MYBLAS_HD void reflect(const Team& team, const MatrixView<T>& a, Index k, T tau, const MatrixView<T>& c, Index first) {
  const Team warp = team.own_warp();
  for (Index j = first + team.warp(); j < c.cols; j += team.warps()) {
    T dot = warp.rank == 0 ? c.at(k, j) : T(0);
    for (Index i = k + 1 + warp.rank; i < a.rows; i += warp.size) dot += conjugate(a.at(i, k)) * c.at(i, j);
    const T weight = conjugate(tau) * warp.reduce(dot, [](T x, T y) { return x + y; });
    if (warp.rank == 0) c.at(k, j) -= weight;
    for (Index i = k + 1 + warp.rank; i < a.rows; i += warp.size) c.at(i, j) -= a.at(i, k) * weight;
  }
}

// LAPACK's geqr2, which also turns C into Q^H C. Of tau, C and `info`, each may be empty. `info` gets the first zero on
// R's diagonal, from 1.
template <class T>
struct FactorQr {
  Batched<T> a;
  Batched<T> tau;
  Batched<T> c;
  VectorView<int> info;
  Index count;

  Demand demand() const {
    const Index m = a.first.rows();
    const Index n = a.first.cols();
    return {count, m, 2.0 * m * n * (n + c.first.cols()), scratch_bytes<T>(m, n)};
  }

  template <class Team>
  MYBLAS_HD void operator()(const Team& team, Index index, void* scratch) const {
    const MatrixView<T> factors = tau[index];
    const MatrixView<T> sides = c[index];
    int zero = 0;
    update(team, a[index], scratch, [&](const MatrixView<T>& own) {
      for (Index k = 0; k < own.rows && k < own.cols; ++k) {
        const T factor = make_reflector(team, own, k);
        if (team.rank == 0 && !factors.empty()) factors.at(k, 0) = factor;
        if (team.rank == 0 && zero == 0 && own.at(k, k) == T(0)) zero = static_cast<int>(k + 1);
        team.sync();
        if (!(factor == T(0))) {
          reflect(team, own, k, factor, own, k + 1);
          reflect(team, own, k, factor, sides, 0);
        }
        team.sync();
      }
    });
    if (team.rank == 0 && info.size > 0) info.at(index) = zero;
  }

  template <class Visit>
  void for_each_operand(Visit&& visit) {
    a.show(visit, Access::kUpdate, count);
    tau.show(visit, Access::kOverwrite, count);
    c.show(visit, Access::kUpdate, count);
    visit(info, Access::kOverwrite);
  }
};

}  // namespace myblas::lapack
