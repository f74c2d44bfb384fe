// Copies a matrix into a general one, filling in the mirrored half of a symmetric or Hermitian one.
#pragma once

#include "core/structure.hpp"
#include "runtime/queue.hpp"

namespace myblas::gpu {

template <class T>
void copy_as_general(const Queue& queue, const Matrix<const T>& source, const Matrix<T>& copy);

}  // namespace myblas::gpu
