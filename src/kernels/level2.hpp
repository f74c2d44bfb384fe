// What each backend provides for level 2, in the four precisions.
#pragma once

#include "core/level2_problems.hpp"
#include "runtime/queue.hpp"

namespace myblas::cpu {

template <class T>
void run(const Queue& queue, const MatrixVectorProduct<T>& problem);
template <class T>
void run(const Queue& queue, const VectorSolve<T>& problem);
template <class T>
void run(const Queue& queue, const RankUpdate<T>& problem);

}  // namespace myblas::cpu

namespace myblas::gpu {

template <class T>
void run(const Queue& queue, const MatrixVectorProduct<T>& problem);
template <class T>
void run(const Queue& queue, const VectorSolve<T>& problem);
template <class T>
void run(const Queue& queue, const RankUpdate<T>& problem);

}  // namespace myblas::gpu
