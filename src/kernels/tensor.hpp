// What each backend provides for tensors.
#pragma once

#include "core/tensor_problems.hpp"
#include "runtime/queue.hpp"

namespace myblas::cpu {

template <class Function>
void run(const Queue& queue, const TensorMap<Function>& problem);
void run(const Queue& queue, const TensorCopy& problem);

}  // namespace myblas::cpu

namespace myblas::gpu {

template <class Function>
void run(const Queue& queue, const TensorMap<Function>& problem);
void run(const Queue& queue, const TensorCopy& problem);

}  // namespace myblas::gpu
