#include <nanobind/stl/complex.h>

#include "core/error.hpp"
#include "operations.hpp"

namespace {

using namespace myblas;
namespace nb = nanobind;

void translate(const std::exception_ptr& exception, void* /*payload*/) {
  try {
    std::rethrow_exception(exception);
  } catch (const Failure& failure) {
    PyObject* type = PyExc_RuntimeError;
    if (failure.status() == Status::kInvalidValue) type = PyExc_ValueError;
    if (failure.status() == Status::kAllocFailed) type = PyExc_MemoryError;
    PyErr_SetString(type, failure.what());
  }
}

}  // namespace

NB_MODULE(_native, module) {
  using namespace nb::literals;
  nb::register_exception_translator(translate);
  module.attr("version") = MYBLAS_VERSION_TEXT;
  module.def("dot", python::dot);
  module.def("axpy", python::axpy);
  module.def("contiguous", python::contiguous);
  module.def("add", python::add, "a"_a, "b"_a, "out"_a.none());
  module.def("maximum", python::maximum, "a"_a, "b"_a, "out"_a.none());
  module.def("gemm", python::gemm, "a"_a, "b"_a, "alpha"_a, "beta"_a, "out"_a.none());
  module.def("trmm", python::trmm, "a"_a, "b"_a, "left"_a, "lower"_a, "trans"_a, "unit"_a, "alpha"_a, "out"_a.none());
  module.def("trsm", python::trsm, "a"_a, "b"_a, "left"_a, "lower"_a, "trans"_a, "unit"_a, "alpha"_a, "out"_a.none());
}
