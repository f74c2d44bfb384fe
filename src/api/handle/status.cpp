#include <cstdio>

#include "myblas/myblas.h"
#include "runtime/last_failure.hpp"
#include "runtime/launch_count.hpp"

namespace {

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

const char* myblasGetStatusName(myblasStatus_t status) { return text_of(status).name; }

const char* myblasGetStatusString(myblasStatus_t status) { return text_of(status).meaning; }

const char* myblasGetLastError() { return myblas::last_failure().message.data(); }

uint64_t myblasGetLaunchCount() { return myblas::launch_count; }

void myblasXerbla(const char* routine, int position) {
  std::fprintf(stderr, "%s: argument %d is illegal\n", routine ? routine : "myBLAS", position);
}
