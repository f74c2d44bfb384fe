#include <array>
#include <cstdio>
#include <new>

#include "api/handle/serve.hpp"

namespace myblas::api {
namespace {

// Of fixed size, so that running out of memory can be reported too.
thread_local std::array<char, 512> last_error{};

myblasStatus_t record(const char* routine, const char* message, myblasStatus_t status) {
  std::snprintf(last_error.data(), last_error.size(), "%s: %s", routine, message);
  return status;
}

struct StatusText {
  const char* name;
  const char* meaning;
};

StatusText text_of(myblasStatus_t status) {
  switch (status) {
    case MYBLAS_STATUS_SUCCESS:
      return {"MYBLAS_STATUS_SUCCESS", "success"};
    case MYBLAS_STATUS_NOT_INITIALIZED:
      return {"MYBLAS_STATUS_NOT_INITIALIZED", "the handle was not created"};
    case MYBLAS_STATUS_ALLOC_FAILED:
      return {"MYBLAS_STATUS_ALLOC_FAILED", "out of memory"};
    case MYBLAS_STATUS_INVALID_VALUE:
      return {"MYBLAS_STATUS_INVALID_VALUE", "an argument is illegal"};
    case MYBLAS_STATUS_ARCH_MISMATCH:
      return {"MYBLAS_STATUS_ARCH_MISMATCH", "the library has no code for this GPU"};
    case MYBLAS_STATUS_MAPPING_ERROR:
      return {"MYBLAS_STATUS_MAPPING_ERROR", "GPU memory could not be reached"};
    case MYBLAS_STATUS_EXECUTION_FAILED:
      return {"MYBLAS_STATUS_EXECUTION_FAILED", "CUDA reported an error"};
    case MYBLAS_STATUS_INTERNAL_ERROR:
      return {"MYBLAS_STATUS_INTERNAL_ERROR", "an error inside the library"};
    case MYBLAS_STATUS_NOT_SUPPORTED:
      return {"MYBLAS_STATUS_NOT_SUPPORTED", "the library cannot do what was asked"};
    case MYBLAS_STATUS_LICENSE_ERROR:
      return {"MYBLAS_STATUS_LICENSE_ERROR", "a licence is missing"};
  }
  return {"unknown status", "unknown status"};
}

}  // namespace

myblasStatus_t record_failure(const char* routine) {
  try {
    throw;
  } catch (const Failure& failure) {
    return record(routine, failure.what(), static_cast<myblasStatus_t>(failure.status()));
  } catch (const std::bad_alloc&) {
    return record(routine, "out of host memory", MYBLAS_STATUS_ALLOC_FAILED);
  } catch (const std::exception& exception) {
    return record(routine, exception.what(), MYBLAS_STATUS_INTERNAL_ERROR);
  }
}

}  // namespace myblas::api

const char* myblasGetStatusName(myblasStatus_t status) { return myblas::api::text_of(status).name; }

const char* myblasGetStatusString(myblasStatus_t status) { return myblas::api::text_of(status).meaning; }

const char* myblasGetLastError() { return myblas::api::last_error.data(); }
