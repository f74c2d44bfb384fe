// What each backend provides for level 1.
#pragma once

#include "core/givens.hpp"
#include "core/level1_problems.hpp"
#include "runtime/queue.hpp"

namespace myblas::cpu {

// Each also has an entry for vectors of up to kChunk elements, whose arguments stay in registers.
template <class Function>
struct Mapper {
  static void run(const VectorMap<Function>& problem);
  // The function's scalars are fetched.
  static void run_short(const Function& function, Index n, typename Function::X* x, Index incx,
                        typename Function::Element* y, Index incy);
};

template <class Reducer>
struct Summer {
  using Element = typename Reducer::Element;

  static void run(const Reduction<Reducer>& problem);
  static void run_short(Reducer reducer, Index n, const Element* x, Index incx, const Element* y, Index incy,
                        typename Reducer::Output* result);
};

template <class Function>
void run(const Queue& /*queue*/, const VectorMap<Function>& problem) {
  Mapper<Function>::run(problem);
}
template <class Reducer>
void run(const Queue& /*queue*/, const Reduction<Reducer>& problem) {
  Summer<Reducer>::run(problem);
}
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
