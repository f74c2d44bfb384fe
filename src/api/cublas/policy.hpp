// Which calls myBLAS takes from cuBLAS: those on which it is measurably faster, or with MYBLAS_PRELOAD=all every call
// that it can serve.
#pragma once

#include <cstdint>
#include <initializer_list>

#include "api/preload/report.hpp"

namespace myblas::preload {

enum class Kind {
  kProduct,     // gemm, symm and the rank updates.
  kTriangular,  // trmm and trsm: m and k are the triangle's order.
};

struct Size {
  Kind kind;
  std::int64_t m;
  std::int64_t n;
  std::int64_t k;
  std::int64_t batch = 1;

  double multiply_adds() const { return static_cast<double>(m) * static_cast<double>(n) * static_cast<double>(k); }
};

// Whether to serve a single-precision call on the calling thread's current GPU, and if not, why.
Outcome verdict_on(const Size& size);

// Whether each pointer is null, or lies in the current GPU's memory or in managed or pinned memory. cuBLAS may also
// reach malloc's memory (Grace Hopper, HMM) and a peer GPU's, but myBLAS would move the work to the CPU or to that GPU.
bool on_current_gpu(std::initializer_list<const void*> pointers);

}  // namespace myblas::preload
