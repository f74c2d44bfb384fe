// A level-3 call to another BLAS, in the form in which the preload library offers it to libmyblas.
#pragma once

#include "core/options.hpp"

namespace myblas::openblas {

enum class Routine { kGemm, kSymm, kHemm, kSyrk, kHerk, kSyr2k, kHer2k, kTrmm, kTrsm };

union Argument {
  char letter;  // An option, in lower case.
  Index integer;
  const void* pointer;
};

// C is m by n, and each of its entries sums k terms. A symmetric or triangular factor counts as the left one.
struct Extents {
  Index m;
  Index n;
  Index k;
};

constexpr bool is_triangular(Routine routine) { return routine == Routine::kTrmm || routine == Routine::kTrsm; }

// The place of the first extent in the Fortran routine's list, from 0. At least one more follows it.
constexpr int first_extent(Routine routine) { return is_triangular(routine) ? 4 : 2; }

struct Request {
  Routine routine;
  char precision;  // 's', 'd', 'c' or 'z'.
  Layout layout;
  const Argument* arguments;  // In the Fortran routine's order.

  bool has_side() const { return routine == Routine::kSymm || routine == Routine::kHemm || is_triangular(routine); }

  Extents extents() const {
    const Argument* given = arguments + first_extent(routine);
    const Index first = given[0].integer;
    const Index second = given[1].integer;
    if (routine == Routine::kGemm) return {first, second, given[2].integer};
    if (!has_side()) return {first, first, second};
    return arguments[0].letter == 'l' ? Extents{first, second, first} : Extents{second, first, second};
  }
};

}  // namespace myblas::openblas

// In libmyblas. False, with nothing written, for an illegal argument, and with `only_on_gpu` for a call that does not
// gain from the GPU.
extern "C" [[gnu::visibility("default")]] bool serve_blas_request(const myblas::openblas::Request& request,
                                                                  bool only_on_gpu);
