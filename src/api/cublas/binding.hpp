// Finds the cuBLAS function that a caller would have reached without the preload library. A process may hold several
// cuBLAS libraries, and a handle works only with the one that made it.
#pragma once

#include <cublas_v2.h>
#include <pthread.h>

#include <algorithm>

namespace myblas::preload {

struct Caller {
  const void* return_address;
  const char* version;  // The symbol version that it was linked to, such as "libcublas.so.13", or null.
};

// One function of cuBLAS or cuBLASLt, and its address for each call site seen so far.
class Bindings {
 public:
  constexpr explicit Bindings(const char* name) : name_(name) {}

  // Null if no loaded library has the function. It loads none, and keeps none from being unloaded.
  void* address_for(const Caller& caller);

 private:
  struct Binding {
    Caller caller;
    void* address;
  };

  void* recall(const Caller& caller, unsigned long long unloads);
  void remember(const Binding& binding, unsigned long long unloads);

  const char* name_;
  pthread_mutex_t mutex_ = PTHREAD_MUTEX_INITIALIZER;
  unsigned long long unloads_ = 0;  // The process's count of unloaded libraries when the bindings were found.
  Binding* bindings_ = nullptr;
  std::size_t count_ = 0;
};

// A function's name as a template argument, so that each function has its own Bindings.
template <std::size_t kSize>
struct Name {
  char text[kSize];

  constexpr Name(const char (&literal)[kSize]) { std::copy_n(literal, kSize, text); }
};

template <Name kName>
inline constinit Bindings bindings_of{kName.text};

// Calls the real function, whose parameters have the arguments' types.
template <Name kName, class... Arguments>
cublasStatus_t call_cublas(const Caller& caller, Arguments... arguments) {
  auto* function = reinterpret_cast<cublasStatus_t (*)(Arguments...)>(bindings_of<kName>.address_for(caller));
  return function ? function(arguments...) : CUBLAS_STATUS_NOT_INITIALIZED;
}

}  // namespace myblas::preload
