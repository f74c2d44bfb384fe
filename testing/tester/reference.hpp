// The true value of sampled entries of a product, from OpenBLAS in double precision.
#pragma once

#include <cmath>
#include <vector>

#include "tester/passes.hpp"

namespace myblas::tester {

// Entries rows x cols of some matrix, in column-major order.
struct Sample {
  Picks rows;
  Picks cols;

  Index size() const { return rows.count * cols.count; }
};

// As many entries of an m by n result as can be checked in a few milliseconds, when each takes `k_size` terms.
Sample choose_sample(Index m, Index n, Index k_size, bool all_entries, std::uint64_t seed);

// Adds alpha left right to `sums`, and |alpha| |left| |right| to their gauges.
void add_product(std::vector<Expected>& sums, const Sample& sample, Number alpha, const Source& left,
                 const Source& right, Index k_size);

// Faster than std::abs, which it needs only where the square would overflow or underflow.
inline double modulus(Number x) {
  if (x.imag() == 0) return std::abs(x.real());
  const double square = x.real() * x.real() + x.imag() * x.imag();
  return std::isnormal(square) ? std::sqrt(square) : std::abs(x);
}

}  // namespace myblas::tester
