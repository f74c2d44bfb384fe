// Triangular solves of small order, by substitution.
#pragma once

#include "core/level3_problems.hpp"
#include "runtime/queue.hpp"

namespace myblas::gpu::direct {

// Beyond this, two halves and a product take less time.
template <class T>
inline constexpr int kLargestSubstitution = kIsComplex<T> ? 128 : 256;

// B becomes zero if `outer_alpha`, that of the solve which this one is a part of, is zero. A warp takes a few
// columns, or with `by_columns` a thread takes one, up to kLargestTinyOrder.
template <class T>
void substitute(const Queue& queue, const TriangularSolve<T>& problem, Scalar<T> outer_alpha, bool by_columns);

}  // namespace myblas::gpu::direct
