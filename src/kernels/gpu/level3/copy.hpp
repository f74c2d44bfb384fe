#pragma once

#include "core/batch.hpp"
#include "runtime/queue.hpp"

namespace myblas::gpu {

template <class T>
void copy_matrices(const Queue& queue, Matrix<const T> from, BatchStep from_step, Matrix<T> to, BatchStep to_step,
                   Index count);

}  // namespace myblas::gpu
