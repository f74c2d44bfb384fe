// A PyTorch, CuPy or NumPy array as the library sees it. Its data is not copied.
#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>

#include <initializer_list>

#include "tensor/layout.hpp"

namespace myblas::python {

namespace nb = nanobind;

struct Framework;

[[noreturn]] void reject_type(const std::string& message);

enum class Use {
  kInput,
  kConjugableInput,  // The caller heeds `conjugated`, so a lazily conjugated tensor is not resolved into a copy.
  kOutput,
  kNew,  // Made by the library, so known to be plain and writable.
};

class Array {
 public:
  Array(const char* argument, nb::handle source, Use use);

  const char* name;
  nb::object object;
  std::byte* data = nullptr;
  TensorLayout layout{};
  bool conjugated = false;

  std::size_t element_bytes() const { return dtype_.bits / 8; }
  tensor::CheckedLayout checked_layout() const { return {name, &layout, element_bytes()}; }
  TensorShape shape() const;
  Index size() const;
  bool on_gpu() const;
  // The framework's current stream on the array's GPU.
  CUstream_st* stream() const;

  // The element type, which must be one of those that `operation` takes.
  DataType type_among(const char* operation, std::initializer_list<DataType> types) const;
  // That the other has this array's framework, device and element type.
  void check_alike(const Array& other) const;

  // A row-major array, otherwise like this one.
  Array new_like(const TensorShape& shape) const;
  Array new_zeros(const TensorShape& shape) const;
  // One without dimensions. `widened` makes it FP32.
  Array new_scalar(bool widened) const;
  // Tells the framework that the array has been written.
  void mark_written() const;

 private:
  void describe(const nb::dlpack::dltensor& tensor);
  void import_through_exchange_api();
  void import_through_capsule(bool writable);

  const Framework* framework_;
  nb::ndarray<nb::ro> export_;  // Keeps the data valid.
  nb::dlpack::dtype dtype_;
  nb::dlpack::device device_;
};

}  // namespace myblas::python
