// Error reporting, and the small functions that are no operations.
#include <array>
#include <cstdarg>
#include <cstdio>
#include <string_view>

#include "api/cblas/serve.hpp"
#include "level1/level1.hpp"

// The reference library's state, which programs built for it import. While RowMajorStrg is set, their handlers take a
// position to be that of the transposed Fortran call.
extern "C" {
[[gnu::visibility("default")]] int RowMajorStrg = 0;
[[gnu::visibility("default")]] int CBLAS_CallFromC = 0;
}

using namespace myblas;

namespace {

void print_error(long long position, const char* routine, const char* format, std::va_list values) {
  if (position > 0) std::fprintf(stderr, "%s: argument %lld is illegal\n", routine, position);
  std::vfprintf(stderr, format, values);
}

}  // namespace

void cblas::report(const char* routine, int extra) {
  constexpr const char* kFormat = "myBLAS: %s\n";
  const FailureRecord& failure = last_failure();
  const int position = failure.status == Status::kInvalidValue ? failure.position + extra : 0;
  if (RowMajorStrg != 0) RowMajorStrg = 0;
  const std::string_view symbol = routine;
  if (!symbol.ends_with("_64")) return cblas_xerbla(position, routine, kFormat, failure.message.data());
  // As in the reference, the handler gets the name without its suffix.
  std::array<char, 32> name{};
  symbol.copy(name.data(), symbol.size() - 3);
  cblas_xerbla_64(position, name.data(), kFormat, failure.message.data());
}

void cblas_xerbla(CBLAS_INT position, const char* routine, const char* format, ...) {
  std::va_list values;
  va_start(values, format);
  print_error(position, routine, format, values);
  va_end(values);
}

void cblas_xerbla_64(int64_t position, const char* routine, const char* format, ...) {
  std::va_list values;
  va_start(values, format);
  print_error(position, routine, format, values);
  va_end(values);
}

float cblas_scabs1(const void* z) { return cabs1(*static_cast<const ComplexFloat*>(z)); }
float cblas_scabs1_64(const void* z) { return cabs1(*static_cast<const ComplexFloat*>(z)); }

double cblas_dcabs1(const void* z) { return cabs1(*static_cast<const ComplexDouble*>(z)); }
double cblas_dcabs1_64(const void* z) { return cabs1(*static_cast<const ComplexDouble*>(z)); }
