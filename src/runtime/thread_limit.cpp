#include "runtime/thread_limit.hpp"

#include <algorithm>
#include <atomic>
#include <cstdlib>

#include "runtime/cores.hpp"
#include "runtime/openmp.hpp"
#include "runtime/settings.hpp"

namespace myblas {
namespace {

std::atomic<int> limit_set{0};

// A variable of another library, whose job it is to report a bad value. A list such as "4,2" counts as its first item.
int count_in(const char* variable) {
  const char* const value = std::getenv(variable);
  const long count = value ? std::strtol(value, nullptr, 10) : 0;
  return count > 0 && count < kMaxThreads ? static_cast<int>(count) : kMaxThreads;
}

// Each is kMaxThreads where it is unset.
struct Variables {
  int openblas = count_in("OPENBLAS_NUM_THREADS");
  int blas = openblas < kMaxThreads ? openblas : count_in("MKL_NUM_THREADS");
  int openmp = count_in("OMP_NUM_THREADS");
  int openmp_limit = count_in("OMP_THREAD_LIMIT");
};

}  // namespace

int thread_limit() {
  if (const int limit = limit_set) return limit;
  if (settings().threads > 0) return settings().threads;
  static const Variables variables;
  const int limit = std::min({usable_cores(), variables.blas, variables.openmp_limit});
  if (limit == 1) return 1;
  const int of_runtime = openmp::max_threads();
  const int of_openmp = of_runtime > 0 ? of_runtime : variables.openmp;
  // A BLAS's own variable overrules OMP_NUM_THREADS, but not a later omp_set_num_threads.
  const bool overruled = variables.blas < kMaxThreads && of_openmp == variables.openmp;
  return overruled ? limit : std::min(limit, of_openmp);
}

void set_thread_limit(int count) { limit_set = std::clamp(count, 0, kMaxThreads); }

}  // namespace myblas
