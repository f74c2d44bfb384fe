// What each backend provides for level 1.
#pragma once

#include "core/givens.hpp"
#include "core/level1_problems.hpp"
#include "runtime/queue.hpp"

namespace myblas::cpu {

template <class Function>
void run(const Queue& queue, const VectorMap<Function>& problem);
template <class Reducer>
void run(const Queue& queue, const Reduction<Reducer>& problem);

template <class T>
void run(const Queue& /*queue*/, const Givens<T>& problem) {
  problem.solve();
}
template <class T>
void run(const Queue& /*queue*/, const ModifiedGivens<T>& problem) {
  problem.solve();
}

}  // namespace myblas::cpu

namespace myblas::gpu {

template <class Function>
void run(const Queue& queue, const VectorMap<Function>& problem);
template <class Reducer>
void run(const Queue& queue, const Reduction<Reducer>& problem);
template <class T>
void run(const Queue& queue, const Givens<T>& problem);
template <class T>
void run(const Queue& queue, const ModifiedGivens<T>& problem);

}  // namespace myblas::gpu
