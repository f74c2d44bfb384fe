// Where exceptions end: each interface runs its calls through succeeds(), and reports a failure in its own way.
#pragma once

#include <array>

#include "core/error.hpp"

namespace myblas {

struct FailureRecord {
  Status status = Status::kSuccess;
  int position = 0;
  std::array<char, 512> message{};  // "<routine>: <what>". Of fixed size, so that lack of memory can be reported too.
};

// The calling thread's.
const FailureRecord& last_failure();

// Records the exception that is being handled.
void record_failure(const char* routine);

template <class Work>
[[gnu::always_inline]] inline bool succeeds(const char* routine, Work work) {
  try {
    work();
    return true;
  } catch (const std::exception&) {
    record_failure(routine);
    return false;
  }
}

}  // namespace myblas
