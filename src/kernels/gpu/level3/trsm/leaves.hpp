// The kernels that solve with a lower triangle of small order. In each, B becomes zero if `outer_alpha`, that of the
// solve which this one is a part of, is zero.
#pragma once

#include "core/level3_problems.hpp"
#include "runtime/queue.hpp"

namespace myblas::gpu {

// A thread takes a column: for tiny triangles with very many columns.
inline constexpr int kLargestTinySolve = 16;
template <class T>
void solve_tiny(const Queue& queue, const TriangularSolve<T>& lower, Scalar<T> outer_alpha);

// A warp takes 8 or 16 columns, on the tensor cores: the highest rate.
inline constexpr int kLargestBlockSolve = 128;
template <class T>
void solve_in_blocks(const Queue& queue, const TriangularSolve<T>& lower, Scalar<T> outer_alpha);

// A warp takes 1 to 4 columns: the shortest time for few of them, except in double complex.
template <class T>
inline constexpr int kLargestSubstitution = std::is_same_v<T, ComplexDouble> ? 0
                                            : kIsComplex<T>                  ? 128
                                                                             : 256;
template <class T>
void substitute(const Queue& queue, const TriangularSolve<T>& lower, Scalar<T> outer_alpha);

}  // namespace myblas::gpu
