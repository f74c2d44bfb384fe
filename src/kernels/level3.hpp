// What each backend provides for level 3, in the four precisions and for 16-bit matrices.
#pragma once

#include "core/half.hpp"
#include "core/level3_problems.hpp"
#include "runtime/queue.hpp"

namespace myblas::cpu {

template <class T>
void run(const Queue& queue, const Product<T>& problem);
template <class T>
void run(const Queue& queue, const MirroredProduct<T>& problem);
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
void run(const Queue& queue, const MirroredProduct<T>& problem);
template <class T>
void run(const Queue& queue, const TriangularProduct<T>& problem);
template <class T>
void run(const Queue& queue, const TriangularSolve<T>& problem);
template <class In, class Out>
requires kIsHalf<In>
void run(const Queue& queue, const HalfProduct<In, Out>& problem);

}  // namespace myblas::gpu

namespace myblas {

// On either backend.
template <class Queue, class T>
void run_in_two_passes(const Queue& queue, const MirroredProduct<T>& problem) {
  run(queue, problem.product);
  if (!problem.adds_nothing()) run(queue, problem.mirror_image());
}

}  // namespace myblas
