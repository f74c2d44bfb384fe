// Error reporting, and the small functions that are no operations.
#include <algorithm>
#include <array>
#include <cstdio>
#include <string_view>
#include <utility>

#include "api/fortran/serve.hpp"
#include "level1/level1.hpp"
#include "runtime/thread_limit.hpp"

namespace myblas::fortran {
namespace {

// Whether xerbla_ is being called by report(), and not by LAPACK or the program.
thread_local bool failure_is_ours = false;

// Whatever the locale.
char upper_case(char letter) { return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter; }

// A routine's name as xerbla_ takes it, padded with blanks. It needs no destructor, since a handler may longjmp.
using PaddedName = std::array<char, 33>;

PaddedName padded(std::string_view name) {
  PaddedName result{};
  std::fill_n(result.begin(), result.size() - 1, ' ');
  std::copy_n(name.begin(), std::min(name.size(), result.size() - 1), result.begin());
  return result;
}

void print_error(std::string_view routine, long long position) {
  if (std::exchange(failure_is_ours, false)) {
    std::fprintf(stderr, "myBLAS: %s\n", last_failure().message.data());
  } else {
    const int length = static_cast<int>(routine.find_last_not_of(' ') + 1);
    std::fprintf(stderr, "%.*s: argument %lld is illegal\n", length, routine.data(), position);
  }
}

}  // namespace

void report(const char* symbol, int extra) {
  constexpr std::size_t kShortestName = 6;
  std::string_view routine = symbol;
  const bool wide = routine.ends_with("_64_");
  routine.remove_suffix(wide ? 4 : 1);
  PaddedName name = padded(routine);
  std::transform(name.begin(), name.end(), name.begin(), upper_case);
  const std::size_t length = std::max(routine.size(), kShortestName);
  const int position = last_failure().position + extra;
  const std::int64_t wide_position = position;
  failure_is_ours = true;
  wide ? xerbla_64_(name.data(), &wide_position, length) : xerbla_(name.data(), &position, length);
  failure_is_ours = false;
}

}  // namespace myblas::fortran

using namespace myblas;
using namespace myblas::fortran;

void xerbla_(const char* routine, const int* position, std::size_t routine_length) {
  print_error({routine, routine_length}, *position);
}

void xerbla_64_(const char* routine, const int64_t* position, std::size_t routine_length) {
  print_error({routine, routine_length}, *position);
}

void xerbla_array_(const char* routine, const int* routine_length, const int* position) {
  xerbla_(padded(std::string_view(routine, std::max(*routine_length, 0))).data(), position, PaddedName().size() - 1);
}

void xerbla_array_64_(const char* routine, const int64_t* routine_length, const int64_t* position) {
  const std::string_view name(routine, std::max<int64_t>(*routine_length, 0));
  xerbla_64_(padded(name).data(), position, PaddedName().size() - 1);
}

void myblas_set_num_threads_(const int* count) { set_thread_limit(*count); }

int myblas_get_num_threads_() { return thread_limit(); }

int lsame_(const char* a, const char* b) { return upper_case(*a) == upper_case(*b); }

int64_t lsame_64_(const char* a, const char* b) { return upper_case(*a) == upper_case(*b); }

float scabs1_(const ComplexFloat* z) { return cabs1(*z); }
float scabs1_64_(const ComplexFloat* z) { return cabs1(*z); }

void scabs1sub_(const ComplexFloat* z, float* result) { *result = cabs1(*z); }
void scabs1sub_64_(const ComplexFloat* z, float* result) { *result = cabs1(*z); }

double dcabs1_(const ComplexDouble* z) { return cabs1(*z); }
double dcabs1_64_(const ComplexDouble* z) { return cabs1(*z); }

void dcabs1sub_(const ComplexDouble* z, double* result) { *result = cabs1(*z); }
void dcabs1sub_64_(const ComplexDouble* z, double* result) { *result = cabs1(*z); }
