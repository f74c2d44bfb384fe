// A stream of a test's own, and the libraries that the tests of CUDA's behaviour compare.
#pragma once

#include <array>

#include "tester/cuda.hpp"
#include "unit/frame/cases.hpp"

namespace myblas::test {

using tester::BoundCall;
using tester::Library;
using tester::require;

// cuBLAS is the control: where it fails too, the test asks for something that CUDA does not allow.
inline constexpr std::array kControlAndSubject{"cublas", "myblas"};

// Calls a function of the handle API by its name without the library's prefix.
template <class... Arguments>
int call_named(const Library& library, const char* function, Arguments... arguments) {
  return reinterpret_cast<int (*)(void*, Arguments...)>(library.find(function))(library.handle(), arguments...);
}

struct Stream {
  cudaStream_t stream = nullptr;

  Stream() { require(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking)); }
  ~Stream() { cudaStreamDestroy(stream); }
  Stream(const Stream&) = delete;
  Stream& operator=(const Stream&) = delete;

  void serve(const Library& library) const { call_named(library, "setStream", stream); }
};

inline std::size_t free_mebibytes() {
  std::size_t free = 0;
  std::size_t total = 0;
  require(cudaMemGetInfo(&free, &total));
  return free >> 20;
}

}  // namespace myblas::test
