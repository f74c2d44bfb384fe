// The one way in which the library uses more than one core.
#pragma once

#include "core/config.hpp"
#include "runtime/thread_limit.hpp"

namespace myblas {

// thread_limit(), but 1 inside a task or an OpenMP region.
int max_threads();

// For tests: sets the limit on threads, and lets short jobs wake sleeping workers too. 0 undoes it.
void force_threads(int count);

namespace detail {

// Posting a job and waiting for its workers costs a few microseconds, so each thread must get at least this much work.
inline constexpr double kNanosecondsPerThread = 6000;

int threads_for_long_job(double nanoseconds);

using Task = void (*)(const void* body, Index task);
void run_on_team(Index count, int threads, Task task, const void* body);

}  // namespace detail

// How many threads gain on a job that takes one core about this long. The bits of a result must not depend on it.
inline int threads_for(double nanoseconds) {
  return nanoseconds < 2 * detail::kNanosecondsPerThread ? 1 : detail::threads_for_long_job(nanoseconds);
}

// Calls body(task) for each task in [0, count) on up to so many threads, and returns when all are done. No task may
// wait for another: the caller alone runs them all if no worker is free. Tasks run in the caller's floating-point mode;
// their flags and their first exception reach the caller.
template <class Body>
void parallel_for(Index count, int threads, const Body& body) {
  const detail::Task call = [](const void* erased, Index task) { (*static_cast<const Body*>(erased))(task); };
  if (threads > 1 && count > 1) return detail::run_on_team(count, threads, call, &body);
  for (Index task = 0; task < count; ++task) body(task);
}

// Part `part` of [0, size) cut into `parts` near-equal ranges that begin at multiples of `unit`. It may be empty.
constexpr Range share_of(Index size, Index part, Index parts, Index unit = 1) {
  const Index units = ceil_div(size, unit);
  const auto start = [&](Index p) { return (units / parts * p + (p < units % parts ? p : units % parts)) * unit; };
  return Range{start(part), start(part + 1)}.clipped_to({0, size});
}

}  // namespace myblas
