#pragma once

#include "core/storage.hpp"
#include "kernels/lapack/team.hpp"

namespace myblas::lapack {

// Copies a triangle between full and packed storage, a column to a team.
template <class T>
struct CopyTriangle {
  StoredMatrix<const T> from;
  StoredMatrix<T> to;

  Demand demand() const { return {to.band.cols, to.band.rows, to.band.rows / 2.0}; }

  template <class Team>
  MYBLAS_HD void operator()(const Team& team, Index column, void* /*scratch*/) const {
    const Range rows = to.band.rows_of(column);
    const T* const source = from.columns.start(column);
    T* const target = to.columns.start(column);
    for (Index i = rows.begin + team.rank; i < rows.end; i += team.size) target[i] = source[i];
  }

  template <class Visit>
  void for_each_operand(Visit&& visit) {
    from.show(visit, Access::kRead);
    to.show(visit, Access::kOverwrite);
  }
};

}  // namespace myblas::lapack
