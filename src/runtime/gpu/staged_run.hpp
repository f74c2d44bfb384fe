// Runs any problem on a GPU by way of whole copies of its operands that lie in plain host memory.
#pragma once

#include "runtime/call.hpp"
#include "runtime/queue.hpp"
#include "runtime/staging.hpp"

namespace myblas::gpu {

// A problem with its type erased, so that staging is compiled once.
struct AnyProblem {
  void* problem;
  void (*show)(void* problem, Staging& staging);
  void (*launch)(const Queue& queue, const void* problem);

  template <class Problem>
  explicit AnyProblem(Problem& typed)
      : problem(&typed),
        show([](void* erased, Staging& staging) { static_cast<Problem*>(erased)->for_each_operand(staging); }),
        launch([](const Queue& queue, const void* erased) { run(queue, *static_cast<const Problem*>(erased)); }) {}
};

// Both point the problem at the copies, and have finished with the host's operands when they return.

// For operands in both kinds of memory, in the order of the handle's stream.
void run_with_mixed_operands(const Call& call, int device, const AnyProblem& problem);
// For operands that are all on the host. Returns false, with none of them written, where the GPU cannot take them.
bool try_with_host_operands(const Call& call, const AnyProblem& problem);

}  // namespace myblas::gpu
