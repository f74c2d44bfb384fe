// Error reporting, and the small functions that are no operations.
#include <cstdarg>
#include <cstdio>

#include "api/cblas/serve.hpp"
#include "level1/level1.hpp"

// The reference library's state, which programs built for it import. While RowMajorStrg is set, their handlers take a
// position to be that of the transposed Fortran call.
extern "C" {
[[gnu::visibility("default")]] int RowMajorStrg = 0;
[[gnu::visibility("default")]] int CBLAS_CallFromC = 0;
}

using namespace myblas;

void cblas::report(const char* routine, int extra) {
  const FailureRecord& failure = last_failure();
  if (RowMajorStrg != 0) RowMajorStrg = 0;
  cblas_xerbla(failure.status == Status::kInvalidValue ? failure.position + extra : 0, routine, "myBLAS: %s\n",
               failure.message.data());
}

void cblas_xerbla(CBLAS_INT position, const char* routine, const char* format, ...) {
  if (position > 0) std::fprintf(stderr, "%s: argument %d is illegal\n", routine, position);
  std::va_list values;
  va_start(values, format);
  std::vfprintf(stderr, format, values);
  va_end(values);
}

float cblas_scabs1(const void* z) { return cabs1(*static_cast<const ComplexFloat*>(z)); }

double cblas_dcabs1(const void* z) { return cabs1(*static_cast<const ComplexDouble*>(z)); }
