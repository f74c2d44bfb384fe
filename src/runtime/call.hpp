// What an operation knows about the interface that it was called through.
#pragma once

#include "core/structure.hpp"
#include "runtime/handle.hpp"
#include "runtime/memory_space.hpp"

namespace myblas {

struct Call {
  const HandleState* handle = nullptr;  // Null for Fortran and CBLAS, whose data is taken as host memory unasked.
  Layout layout = Layout::kColumnMajor;

  [[gnu::always_inline]] bool pedantic() const { return handle ? handle->pedantic : settings().pedantic; }
  [[gnu::always_inline]] Backend backend() const { return handle ? handle->backend : settings().backend; }
  std::size_t offload_bytes() const { return handle ? handle->offload_bytes : settings().offload_bytes; }

  template <class T>
  Matrix<T> matrix(T* a, Index rows, Index cols, Index leading_dimension, Structure structure = {}) const {
    return {matrix_view(layout, a, rows, cols, leading_dimension), structure};
  }

  template <class T>
  Scalar<T> scalar(const T* pointer) const {
    return scalar_on_device(pointer) ? Scalar<T>{T{}, pointer} : Scalar<T>{*pointer};
  }

  template <class T>
  Result<T> result(T* pointer) const {
    return {pointer, scalar_on_device(pointer)};
  }

 private:
  // Device pointer mode also takes plain host memory, so that one program runs with and without a GPU.
  bool scalar_on_device(const void* pointer) const {
    return handle && handle->device_pointer_mode && locate_after(handle->stream, pointer).gpu_addressable;
  }
};

}  // namespace myblas
