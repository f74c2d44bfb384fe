// Turns a symmetric or Hermitian matrix into a general one.
#pragma once

#include "core/structure.hpp"
#include "runtime/queue.hpp"

namespace myblas::gpu {

template <class T>
void write_out(const Queue& queue, const Matrix<const T>& mirrored, const Matrix<T>& copy);

}  // namespace myblas::gpu
