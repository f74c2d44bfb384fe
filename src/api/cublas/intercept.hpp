// How an exported cuBLAS function offers its call to myBLAS, and otherwise hands it to the real cuBLAS.
#pragma once

#include <cstdio>

#include "api/cublas/libraries.hpp"
#include "api/cublas/policy.hpp"
#include "myblas/myblas.h"

namespace myblas::preload {

inline constexpr myblasStatus_t kDeclined = MYBLAS_STATUS_NOT_SUPPORTED;

// A myBLAS handle for the length of one call.
class Session {
 public:
  Session(cudaStream_t stream, bool device_pointer_mode) {
    const auto mode = device_pointer_mode ? MYBLAS_POINTER_MODE_DEVICE : MYBLAS_POINTER_MODE_HOST;
    if (call_by_name("myblasCreate", &handle_) != MYBLAS_STATUS_SUCCESS) return;
    call("myblasSetStream", stream);
    call("myblasSetPointerMode", mode);
  }
  ~Session() { call("myblasDestroy"); }
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  // The arguments follow the handle and have the types of the function's parameters, or cuBLAS's twins of those.
  template <class... Arguments>
  myblasStatus_t call(const char* name, Arguments... arguments) const {
    return handle_ ? call_by_name(name, handle_, arguments...) : kDeclined;
  }

 private:
  template <class... Arguments>
  static myblasStatus_t call_by_name(const char* name, Arguments... arguments) {
    auto* function = reinterpret_cast<myblasStatus_t (*)(Arguments...)>(find_in_myblas(name));
    return function ? function(arguments...) : kDeclined;
  }

  myblasHandle_t handle_ = nullptr;
};

// Calls "myblas<S or C><routine>_64" with the cuBLAS handle's stream and pointer mode, unless the call is cuBLAS's:
// any math mode but the default asks for TF32, for half precision or for cuBLAS's own order of operations.
template <class T, class... Arguments>
myblasStatus_t offer(cublasHandle_t handle, const Size& size, const char* routine, Arguments... arguments) {
  cublasMath_t math{};
  cudaStream_t stream = nullptr;
  cublasPointerMode_t mode{};
  if (!takes(size) || call_cublas<"cublasGetMathMode">(handle, &math) != CUBLAS_STATUS_SUCCESS ||
      (math & ~CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION) != CUBLAS_DEFAULT_MATH ||
      call_cublas<"cublasGetStream_v2">(handle, &stream) != CUBLAS_STATUS_SUCCESS ||
      call_cublas<"cublasGetPointerMode_v2">(handle, &mode) != CUBLAS_STATUS_SUCCESS) {
    return kDeclined;
  }
  char name[64];
  std::snprintf(name, sizeof name, "myblas%c%s_64", sizeof(T) == sizeof(float) ? 'S' : 'C', routine);
  return Session(stream, mode == CUBLAS_POINTER_MODE_DEVICE).call(name, arguments...);
}

// The calls that cuBLAS makes to itself stay its own.
inline thread_local constinit bool inside_cublas = false;

// After these statuses the output is untouched, so cuBLAS can still do the work or report the error in its own way.
inline bool left_undone(myblasStatus_t status) {
  return status == kDeclined || status == MYBLAS_STATUS_INVALID_VALUE || status == MYBLAS_STATUS_ALLOC_FAILED ||
         status == MYBLAS_STATUS_ARCH_MISMATCH;
}

template <Name kName, class Routine, class... Arguments>
cublasStatus_t intercept(Routine routine, Arguments... arguments) {
  const bool nested = inside_cublas;
  const myblasStatus_t status = nested ? kDeclined : routine(arguments...);
  if (!left_undone(status)) return static_cast<cublasStatus_t>(status);
  inside_cublas = true;
  const cublasStatus_t result = call_cublas<kName>(arguments...);
  inside_cublas = nested;
  return result;
}

}  // namespace myblas::preload
