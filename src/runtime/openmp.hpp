// The settings of the OpenMP runtimes that the program has loaded. The library loads none: a runtime binds the main
// thread under OMP_PROC_BIND, and takes static thread-local storage, of which a late dlopen may find none left.
#pragma once

#include "runtime/cores.hpp"

namespace myblas::openmp {

// Whether the calling thread is in an active parallel region.
bool in_parallel();

// The least omp_get_max_threads() of the runtimes, or 0 if there is none.
int max_threads();

// The CPUs of all places, and those of the place that member `number` of the main thread's team would get. Both
// are empty unless a runtime binds its threads.
CpuSet all_places();
CpuSet place_of_member(int number, int team_size);

}  // namespace myblas::openmp
