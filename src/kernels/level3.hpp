// What each backend provides for level 3, in the four precisions and for 16-bit matrices.
#pragma once

#include "core/half.hpp"
#include "core/level3_problems.hpp"
#include "runtime/queue.hpp"

namespace myblas::cpu {

template <class T>
void run(const Queue& queue, const Product<T>& problem);
template <class T>
void run(const Queue& queue, const Syr2kProblem<T>& problem);
template <class T>
void run(const Queue& queue, const TriangularProduct<T>& problem);
template <class T>
void run(const Queue& queue, const TriangularSolve<T>& problem);
template <class In, class Out>
requires kIsHalf<In>
void run(const Queue& queue, const HalfProduct<In, Out>& problem);

}  // namespace myblas::cpu

namespace myblas::gpu {

template <class T>
void run(const Queue& queue, const Product<T>& problem);
template <class T>
void run(const Queue& queue, const Syr2kProblem<T>& problem);
template <class T>
void run(const Queue& queue, const TriangularProduct<T>& problem);
template <class T>
void run(const Queue& queue, const TriangularSolve<T>& problem);
template <class In, class Out>
requires kIsHalf<In>
void run(const Queue& queue, const HalfProduct<In, Out>& problem);

}  // namespace myblas::gpu
