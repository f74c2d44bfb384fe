// Refuses the library's requests for memory. The test program is linked with --wrap=malloc.
#pragma once

namespace myblas::test {

// While one lives, malloc fails in the library's code on this thread.
class FullHeap {
 public:
  FullHeap();
  FullHeap(const FullHeap&) = delete;
  FullHeap& operator=(const FullHeap&) = delete;
  ~FullHeap();

  // The number of requests that this thread has ever been refused.
  static int refusals();
};

}  // namespace myblas::test
