#include "unit/frame/heap.hpp"

#include <cstddef>

namespace {
thread_local bool full = false;
thread_local int refused = 0;
}  // namespace

extern "C" void* __real_malloc(std::size_t bytes);
extern "C" void* __wrap_malloc(std::size_t bytes) {
  refused += full;
  return full ? nullptr : __real_malloc(bytes);
}

namespace myblas::test {

FullHeap::FullHeap() { full = true; }
FullHeap::~FullHeap() { full = false; }
int FullHeap::refusals() { return refused; }

}  // namespace myblas::test
