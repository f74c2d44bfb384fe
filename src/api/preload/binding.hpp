// Finds the function that a caller would have reached without the preload library. A process may hold several libraries
// that define it, and a cuBLAS handle, for one, works only with the library that made it.
#pragma once

#include <pthread.h>

#include <algorithm>

namespace myblas::preload {

struct Caller {
  const void* return_address;
  const char* version;  // The symbol version that it was linked to, such as "libcublas.so.13", or null.
};

// Null if no loaded library has the function. `family` begins the names of its library's other functions, or is null.
void* find_function(const char* name, const char* family, const Caller& caller);

// One function, and its address for each call site seen so far.
class Bindings {
 public:
  constexpr Bindings(const char* name, const char* family) : name_(name), family_(family) {}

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
  const char* family_;
  pthread_mutex_t mutex_ = PTHREAD_MUTEX_INITIALIZER;
  unsigned long long unloads_ = 0;  // The process's count of unloaded libraries when the bindings were found.
  Binding* bindings_ = nullptr;
  std::size_t count_ = 0;
};

// A function's name as a template argument, so that each function has its own variables.
template <std::size_t kSize>
struct Name {
  char text[kSize];

  constexpr Name(const char (&literal)[kSize]) { std::copy_n(literal, kSize, text); }
};

}  // namespace myblas::preload
