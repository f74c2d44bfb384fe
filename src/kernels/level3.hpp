// What each backend provides for level 3, in the four precisions.
#pragma once

#include "core/level3_problems.hpp"
#include "runtime/queue.hpp"

namespace myblas::cpu {

template <class T>
void run(const Queue& queue, const Product<T>& problem);
template <class T>
void run(const Queue& queue, const TriangularProduct<T>& problem);
template <class T>
void run(const Queue& queue, const TriangularSolve<T>& problem);

}  // namespace myblas::cpu

namespace myblas::gpu {

template <class T>
void run(const Queue& queue, const Product<T>& problem);
template <class T>
void run(const Queue& queue, const TriangularProduct<T>& problem);
template <class T>
void run(const Queue& queue, const TriangularSolve<T>& problem);

}  // namespace myblas::gpu
