#include "runtime/last_failure.hpp"

#include <cstdio>
#include <new>

namespace myblas {
namespace {

thread_local FailureRecord last;

void record(const char* routine, const char* what, Status status, int position = 0) {
  last.status = status;
  last.position = position;
  std::snprintf(last.message.data(), last.message.size(), "%s: %s", routine, what);
}

}  // namespace

const FailureRecord& last_failure() { return last; }

void record_failure(const char* routine) {
  try {
    throw;
  } catch (const Failure& failure) {
    record(routine, failure.what(), failure.status(), failure.position());
  } catch (const std::bad_alloc&) {
    record(routine, "out of host memory", Status::kAllocFailed);
  } catch (const std::exception& exception) {
    record(routine, exception.what(), Status::kInternalError);
  }
}

}  // namespace myblas
