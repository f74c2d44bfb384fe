#include "api/openblas/intercept.hpp"

#include <dlfcn.h>

#include <algorithm>
#include <cstdio>

#include "api/preload/report.hpp"
#include "api/preload/takes_all.hpp"
#include "myblas/cblas.h"

namespace myblas::openblas {
namespace {

// Order 1625. The first served call starts CUDA, which smaller products would take too many calls to repay.
constexpr double kMinTerms = 0x1p32;

using preload::Outcome;

double multiply_adds(const Request& request) {
  const auto [m, n, k] = request.extents();
  return static_cast<double>(m) * static_cast<double>(n) * static_cast<double>(k);
}

bool is_thin(const Request& request) {
  const auto [m, n, k] = request.extents();
  return std::min({m, n, k}) < kMinExtent;
}

bool large_enough(const Request& request) {
  const double real_terms = request.precision == 'c' || request.precision == 'z' ? 4 : 1;
  return !is_thin(request) && real_terms * multiply_adds(request) >= kMinTerms;
}

// Opens libmyblas at the first call.
bool served(const Request& request, bool only_on_gpu) {
  static constinit std::atomic<decltype(&serve_blas_request)> serve{nullptr};
  static constinit std::atomic<bool> missing{false};
  if (!serve && !missing) {
    void* library = dlopen(MYBLAS_SONAME, RTLD_NOW | RTLD_LOCAL);
    if (void* function = library ? dlsym(library, "serve_blas_request") : nullptr) {
      serve = reinterpret_cast<decltype(&serve_blas_request)>(function);
    } else if (!missing.exchange(true)) {
      std::fprintf(stderr, "myBLAS: every call goes to the program's own BLAS: %s\n", dlerror());
    }
  }
  return serve && serve.load()(request, only_on_gpu);
}

}  // namespace

// The exported routines have no other options. The letters of one kind are illegal for the other.
Argument argument(CblasOption option) {
  switch (static_cast<int>(option)) {
    case CblasNoTrans:
      return {.letter = 'n'};
    case CblasTrans:
      return {.letter = 't'};
    case CblasConjTrans:
      return {.letter = 'c'};
    case CblasUpper:
      return {.letter = 'u'};
    case CblasLower:
      return {.letter = 'l'};
    default:
      return {.letter = '?'};
  }
}

void* serve_or_resolve(const Request& request, Routes& routes, const void* return_address) {
  const auto counted = [&](Outcome outcome, void* function) {
    preload::count_call(preload::Peer::kCpuBlas, outcome, multiply_adds(request));
    return function;
  };
  // With no route remembered, small calls come here too.
  if (preload::takes_all()) {
    return served(request, false) ? counted(Outcome::kServed, nullptr)
                                  : counted(Outcome::kNotRun, routes.search(return_address));
  }
  void* function = routes.resolve(return_address);
  // Most thin calls never come here, so none is counted.
  if (function && !large_enough(request)) return is_thin(request) ? function : counted(Outcome::kTooSmall, function);
  return served(request, function != nullptr) ? counted(Outcome::kServed, nullptr)
                                              : counted(Outcome::kNoGain, function);
}

}  // namespace myblas::openblas
