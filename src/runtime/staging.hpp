// Lays out packed copies of a problem's operands that lie in plain host memory, and points the problem at them.
#pragma once

#include <vector>

#include "core/access.hpp"
#include "runtime/host_array.hpp"
#include "runtime/memory_space.hpp"

namespace myblas {

// Visit the problem (core/access.hpp) once to learn the copies, call place_at(), and visit it again to redirect it.
class Staging {
 public:
  // Operands that are exactly the same elements share one copy.
  struct Copy {
    HostArray array;
    std::size_t offset = 0;
    bool read = false;
    bool written = false;
  };

  using Locate = MemorySpace (*)(const void* pointer);

  // Without `locate`, every operand is taken as plain host memory.
  explicit Staging(Locate locate = nullptr) : locate_(locate) {}

  const std::vector<Copy>& copies() const { return copies_; }
  std::size_t bytes() const { return bytes_; }
  void place_at(void* memory) { memory_ = static_cast<std::byte*>(memory); }

  template <class T>
  void operator()(const Scalar<T>& /*scalar*/) {}
  template <class T>
  void operator()(const Result<T>& /*result*/) {}

  template <class T>
  void operator()(VectorView<T>& vector, Access access) {
    (*this)(vector.data, {&vector.size, 1}, {&vector.stride, 1}, access, sizeof(T));
  }

  template <class T>
  void operator()(T*& data, std::span<const Index> extents, std::span<Index> strides, Access access,
                  std::size_t element_bytes) {
    if (void* copy = stage_tensor(data, extents, strides, access, element_bytes)) data = static_cast<T*>(copy);
  }

  template <class T>
  void operator()(Matrix<T>& matrix, Access access) {
    BatchStep single;
    (*this)(matrix, access, single, 1);
  }

  template <class T>
  void operator()(Matrix<T>& matrix, Access access, BatchStep& step, Index count) {
    if (matrix.view.empty() || !on_host(step.pointers ? static_cast<const void*>(step.pointers) : matrix.view.data)) {
      return;
    }
    if (step.pointers && !on_host(step.pointers[0])) {
      matrix.view.data = static_cast<T*>(stage_pointers(matrix.view.data, step, count));
      return;
    }
    const HostArray array(matrix, step, count);
    if (void* copy = stage(array, access)) {
      matrix = array.packed_at(copy, matrix);
      step = array.packed_step();
    }
  }

 private:
  bool on_host(const void* pointer) const { return !locate_ || !locate_(pointer).gpu_addressable; }

  // These return the copy's address, or null on the first visit.
  void* stage(const HostArray& array, Access access);
  void* stage_tensor(const void* data, std::span<const Index> extents, std::span<Index> strides, Access access,
                     std::size_t element_bytes);
  // For a host array of pointers to GPU memory. Returns where the operand's view starts.
  void* stage_pointers(const void* start, BatchStep& step, Index count);

  Locate locate_;
  std::vector<Copy> copies_;
  std::size_t bytes_ = 0;
  std::byte* memory_ = nullptr;
};

}  // namespace myblas
