// What each backend provides for the batched factorizations: it runs the tasks of kernels/lapack on its teams.
#pragma once

#include "kernels/lapack/team.hpp"
#include "runtime/queue.hpp"

namespace myblas::lapack {

template <class T>
concept Task = requires(const T& task) {
  task.demand();
};

}  // namespace myblas::lapack

namespace myblas::cpu {

template <lapack::Task Task>
void run(const Queue& queue, const Task& task);

}  // namespace myblas::cpu

namespace myblas::gpu {

template <lapack::Task Task>
void run(const Queue& queue, const Task& task);

}  // namespace myblas::gpu
