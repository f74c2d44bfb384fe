// The libraries that the preload library finds while the program runs. It links none of them, so that a process
// without cuBLAS loads nothing more, and a program's own C++ and OpenMP runtimes load first.
#pragma once

#include <cublas_v2.h>

#include <algorithm>
#include <atomic>

namespace myblas::preload {

// Each gives a function's address, or null.
void* find_in_cublas(const char* name);  // And in cuBLASLt. It loads neither.
void* find_in_myblas(const char* name);
void* find_in_driver(const char* name);

// A function's name as a template argument, so that each function has a place for its address.
template <std::size_t kSize>
struct Name {
  char text[kSize];

  constexpr Name(const char (&literal)[kSize]) { std::copy_n(literal, kSize, text); }
};

// Calls the real cuBLAS function, whose parameters have the arguments' types.
template <Name kName, class... Arguments>
cublasStatus_t call_cublas(Arguments... arguments) {
  static constinit std::atomic<void*> address{nullptr};
  if (!address) address = find_in_cublas(kName.text);
  if (!address) return CUBLAS_STATUS_NOT_INITIALIZED;
  return reinterpret_cast<cublasStatus_t (*)(Arguments...)>(address.load())(arguments...);
}

}  // namespace myblas::preload
