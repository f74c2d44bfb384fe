// Where each call site of one exported function would have gone without the preload library. A tiny product costs
// less than a lock, so reading takes none, and the libraries that are found stay loaded.
#pragma once

#include <atomic>
#include <cstdint>

namespace myblas::openblas {

struct Route {
  const void* return_address;
  void* function;
  const Route* older;
};

class Routes {
 public:
  constexpr explicit Routes(const char* name) : name_(name) {}

  // A guess, which may be another call site's route or an empty one. The address dependency orders the reads of its
  // fields; an acquire would make GCC save the exported function's arguments.
  const Route* likely(const void* return_address) const {
    return lists_[list_of(return_address)].newest.load(std::memory_order_relaxed);
  }
  // Each gives null if no loaded library has the function. The first remembers what it finds.
  void* resolve(const void* return_address);
  void* search(const void* return_address) const;

 private:
  static constexpr unsigned kLists = 16;
  static constexpr Route kEnd{};

  struct List {
    std::atomic<const Route*> newest{&kEnd};
  };

  static unsigned list_of(const void* address) { return reinterpret_cast<std::uintptr_t>(address) / 8 % kLists; }

  const char* name_;
  List lists_[kLists]{};
};

}  // namespace myblas::openblas
