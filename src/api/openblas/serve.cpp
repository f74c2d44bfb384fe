// libmyblas's side of the preload library: runs a request as the drop-in would run the call.
#include <cstdio>
#include <utility>

#include "api/fortran/serve.hpp"
#include "api/openblas/request.hpp"
#include "kernels/offload/offload.hpp"
#include "level3/level3.hpp"

namespace myblas::openblas {
namespace {

template <class Parameter>
Parameter converted(Argument argument) {
  if constexpr (std::is_enum_v<Parameter>) {
    return fortran::option_named<Parameter>(argument.letter);
  } else if constexpr (std::is_pointer_v<Parameter>) {
    return static_cast<Parameter>(const_cast<void*>(argument.pointer));
  } else {
    return argument.integer;
  }
}

template <class... Parameters>
void run(void (*operation)(const Call&, Parameters...), const Request& request) {
  const auto call = [&]<std::size_t... kPlaces>(std::index_sequence<kPlaces...>) {
    operation(Call{nullptr, request.layout}, converted<Parameters>(request.arguments[kPlaces])...);
  };
  call(std::index_sequence_for<Parameters...>{});
}

template <class T>
void run(const Request& request) {
  using enum Routine;
  if (request.routine == kGemm) run(gemm<T>, request);
  if (request.routine == kSymm) run(symm<T>, request);
  if (request.routine == kSyrk) run(syrk<T>, request);
  if (request.routine == kSyr2k) run(syr2k<T>, request);
  if (request.routine == kTrmm) run(trmm_in_place<T>, request);
  if (request.routine == kTrsm) run(trsm<T>, request);
  if constexpr (kIsComplex<T>) {
    if (request.routine == kHemm) run(hemm<T>, request);
    if (request.routine == kHerk) run(herk<T>, request);
    if (request.routine == kHer2k) run(her2k<T>, request);
  }
}

template <class T>
bool gains_on_gpu([[maybe_unused]] const Request& request) {
#ifdef MYBLAS_WITH_CUDA
  const auto [m, n, k] = request.extents();
  const bool triangular_output = request.routine != Routine::kGemm && !request.has_side();
  return offload::would_offload(Call{}, {.m = m,
                                         .n = n,
                                         .k = k,
                                         .element_bytes = sizeof(T),
                                         .complex = kIsComplex<T>,
                                         .square_blocks = request.has_side(),
                                         .triangular = triangular_output || is_triangular(request.routine),
                                         .reads_c = !is_triangular(request.routine),
                                         .solve = request.routine == Routine::kTrsm});
#else
  return false;
#endif
}

template <class T>
bool serve(const Request& request, bool only_on_gpu) {
  if (only_on_gpu && !gains_on_gpu<T>(request)) return false;
  if (succeeds("myBLAS", [&] { run<T>(request); })) return true;
  if (last_failure().status == Status::kInvalidValue) return false;
  // The GPU failed after it had overwritten an input, so no other library can repeat the call.
  std::fprintf(stderr, "%s\n", last_failure().message.data());
  return true;
}

}  // namespace
}  // namespace myblas::openblas

bool serve_blas_request(const myblas::openblas::Request& request, bool only_on_gpu) {
  using namespace myblas;
  if (request.precision == 's') return openblas::serve<float>(request, only_on_gpu);
  if (request.precision == 'd') return openblas::serve<double>(request, only_on_gpu);
  if (request.precision == 'c') return openblas::serve<ComplexFloat>(request, only_on_gpu);
  return openblas::serve<ComplexDouble>(request, only_on_gpu);
}
