// Visits a problem's operands (core/access.hpp) and sums up where they live.
#pragma once

#include <span>

#include "core/access.hpp"
#include "core/batch.hpp"
#include "core/error.hpp"
#include "runtime/memory_space.hpp"

namespace myblas {

struct Placement {
  CUstream_st* stream = nullptr;
  bool any_on_gpu = false;
  bool any_on_host = false;
  int device = kAnyDevice;
  const void* last_pointer = nullptr;
  MemorySpace last_space{};

  template <class T>
  void operator()(const Scalar<T>& scalar) {
    any_on_gpu |= scalar.on_device != nullptr;
  }
  template <class T>
  void operator()(const Result<T>& result) {
    any_on_gpu |= result.on_device;
  }
  template <class T>
  void operator()(const VectorView<T>& vector, Access /*access*/) {
    if (vector.size > 0) add(vector.data);
  }
  template <class T>
  void operator()(const Matrix<T>& matrix, Access /*access*/, const BatchStep& step = {}, Index /*count*/ = 1) {
    if (matrix.view.empty()) return;
    if (!step.pointers) {
      add(matrix.view.data);
    } else if (!add(step.pointers)) {
      add(step.pointers[0]);
    }
  }
  void operator()(const void* data, std::span<const Index> /*extents*/, std::span<const Index> /*strides*/,
                  Access /*access*/, std::size_t /*element_bytes*/) {
    add(data);
  }

  // Returns whether the GPU can address it.
  bool add(const void* pointer) {
    // Many routines name one operand twice, and asking takes a tenth of a microsecond.
    if (pointer != last_pointer) last_space = locate_after(stream, pointer);
    last_pointer = pointer;
    const MemorySpace space = last_space;
    (space.gpu_addressable ? any_on_gpu : any_on_host) = true;
    if (space.device == kAnyDevice) return space.gpu_addressable;
    if (device != kAnyDevice && device != space.device) {
      throw Failure(Status::kNotSupported, "the operands lie on different GPUs");
    }
    device = space.device;
    return true;
  }
};

}  // namespace myblas
