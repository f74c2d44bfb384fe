// How an exported cuBLAS function offers its call to myBLAS, and otherwise hands it to the real cuBLAS.
#pragma once

#include <cublas_v2.h>

#include <atomic>
#include <span>

#include "api/cublas/libraries.hpp"
#include "api/cublas/policy.hpp"
#include "api/preload/binding.hpp"

namespace myblas::preload {

template <Name kName>
inline constinit Bindings bindings_of{kName.text, "cublas"};

// Calls the real function, whose parameters have the arguments' types.
template <Name kName, class... Arguments>
cublasStatus_t call_cublas(const Caller& caller, Arguments... arguments) {
  auto* function = reinterpret_cast<cublasStatus_t (*)(Arguments...)>(bindings_of<kName>.address_for(caller));
  return function ? function(arguments...) : CUBLAS_STATUS_NOT_INITIALIZED;
}

// The call's inputs are as they were, so cuBLAS can still do the work, or report the error in its own way.
inline constexpr myblasStatus_t kDeclined = MYBLAS_STATUS_NOT_SUPPORTED;

// Counts a call for the report, and passes its status on.
inline myblasStatus_t counted(myblasStatus_t status, const Size& size, Outcome if_declined = Outcome::kNotRun) {
  count_call(Peer::kCublas, status == kDeclined ? if_declined : Outcome::kServed,
             size.multiply_adds() * static_cast<double>(size.batch));
  return status;
}

inline myblasStatus_t declined(Outcome reason, const Size& size) { return counted(kDeclined, size, reason); }

// The program's handle, which only the caller's own cuBLAS can read.
template <class Opaque>
struct Called {
  Caller caller;
  Opaque handle;
};
using Handle = Called<cublasHandle_t>;

// A myBLAS handle for the length of one call.
class Session {
 public:
  Session(const void* program_handle, cudaStream_t stream, bool device_pointer_mode) : library_(myblas_library()) {
    last_served_ = program_handle;
    if (!library_ || library_->myblasCreate(&handle_) != MYBLAS_STATUS_SUCCESS) return;
    library_->myblasSetStream(handle_, stream);
    library_->myblasSetPointerMode(handle_,
                                   device_pointer_mode ? MYBLAS_POINTER_MODE_DEVICE : MYBLAS_POINTER_MODE_HOST);
  }
  ~Session() {
    if (handle_) keep(handle_);
  }
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  // For a handle of the program's that is being destroyed.
  static myblasStatus_t forget(const void* program_handle) {
    if (program_handle == last_served_) keep(nullptr);
    return kDeclined;
  }

  // The arguments follow the handle. Any failure that leaves the output untouched becomes kDeclined.
  template <class... Parameters, class... Arguments>
  myblasStatus_t call(myblasStatus_t (*Myblas::*function)(myblasHandle_t, Parameters...),
                      Arguments... arguments) const {
    if (!handle_) return kDeclined;
    const std::uint64_t launches = library_->myblasGetLaunchCount();
    const myblasStatus_t status = (library_->*function)(handle_, static_cast<Parameters>(arguments)...);
    if (status == MYBLAS_STATUS_SUCCESS) return status;
    // myBLAS takes all the memory that it needs before it writes.
    if (status == MYBLAS_STATUS_ALLOC_FAILED || library_->myblasGetLaunchCount() == launches) return kDeclined;
    return status == kDeclined ? MYBLAS_STATUS_EXECUTION_FAILED : status;
  }

 private:
  // myBLAS gives its workspace back with its last handle. So the latest session's lives on, until the program destroys
  // the handle that it served.
  static void keep(myblasHandle_t handle) {
    if (myblasHandle_t previous = kept_.exchange(handle)) myblas_library()->myblasDestroy(previous);
  }

  static inline constinit std::atomic<myblasHandle_t> kept_{nullptr};
  static inline constinit std::atomic<const void*> last_served_{nullptr};
  const Myblas* library_;
  myblasHandle_t handle_ = nullptr;
};

template <class Opaque>
myblasStatus_t destroy(const Called<Opaque>& called) {
  return Session::forget(called.handle);
}

struct Operands {
  const void* alpha;
  const void* a;
  const void* b;
  const void* output;
  std::span<const float> beta{};  // Its real and imaginary parts, if the routine has one.

  bool overwrites_output() const {
    return beta.data() && std::ranges::all_of(beta, [](float part) { return part == 0; });
  }
};

template <class T>
std::span<const float> as_floats(const void* scalar) {
  return {static_cast<const float*>(scalar), std::is_same_v<T, float> ? 1U : 2U};
}

// Calls a function of myBLAS with the cuBLAS handle's stream and pointer mode, unless the call is cuBLAS's: any math
// mode but the default asks for TF32, for half precision or for cuBLAS's own order of operations.
template <class Function, class... Arguments>
myblasStatus_t offer(const Handle& called, const Size& size, const Operands& operands, Function function,
                     Arguments... arguments) {
  const auto& [caller, handle] = called;
  if (const Outcome verdict = verdict_on(size); verdict != Outcome::kServed) return declined(verdict, size);
  cublasMath_t math{};
  cudaStream_t stream = nullptr;
  cublasPointerMode_t mode{};
  if (call_cublas<"cublasGetMathMode">(caller, handle, &math) != CUBLAS_STATUS_SUCCESS ||
      call_cublas<"cublasGetStream_v2">(caller, handle, &stream) != CUBLAS_STATUS_SUCCESS ||
      call_cublas<"cublasGetPointerMode_v2">(caller, handle, &mode) != CUBLAS_STATUS_SUCCESS) {
    return declined(Outcome::kNotRun, size);
  }
  if ((math & ~CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION) != CUBLAS_DEFAULT_MATH) {
    return declined(Outcome::kOtherMath, size);
  }
  const bool on_device = mode == CUBLAS_POINTER_MODE_DEVICE;
  if (!on_current_gpu({operands.a, operands.b, operands.output}) ||
      (on_device && !on_current_gpu({operands.alpha, operands.beta.data()}))) {
    return declined(Outcome::kOtherMemory, size);
  }
  const myblasStatus_t status = Session(handle, stream, on_device).call(function, arguments...);
  const bool cublas_can_redo = status != MYBLAS_STATUS_SUCCESS && !on_device && operands.overwrites_output();
  return counted(cublas_can_redo ? kDeclined : status, size);
}

// The calls that cuBLAS makes to itself stay its own.
inline thread_local constinit bool inside_cublas = false;

template <Name kName, class Routine, class Opaque, class... Arguments>
cublasStatus_t intercept(const Caller& caller, Routine routine, Opaque handle, Arguments... arguments) {
  const bool nested = inside_cublas;
  const myblasStatus_t status = nested ? kDeclined : routine({caller, handle}, arguments...);
  if (status != kDeclined) return static_cast<cublasStatus_t>(status);
  inside_cublas = true;
  const cublasStatus_t result = call_cublas<kName>(caller, handle, arguments...);
  inside_cublas = nested;
  return result;
}

}  // namespace myblas::preload
