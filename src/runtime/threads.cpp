#include "runtime/threads.hpp"

#include <omp.h>
#include <pthread.h>
#include <sys/single_threaded.h>

#include <algorithm>
#include <atomic>
#include <cfenv>
#include <chrono>
#include <exception>
#include <thread>
#include <vector>

#include "runtime/retreat.hpp"
#include "runtime/settings.hpp"

namespace myblas {
namespace {

std::atomic<int> forced_threads{0};
Retreat retreat;

// OpenMP keeps a pool of workers for each thread that starts teams.
struct Pool {
  int size = 0;           // Of the library's largest team so far.
  bool released = false;  // For the fork in progress.
  bool orphaned = false;  // OpenMP may count on workers that a fork left behind.
};
thread_local Pool pool;
thread_local double total_gain = 0;  // Of this thread's teams over working alone, in nanoseconds.

double now() {
  return std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

// Releasing also wipes the program's threadprivate data, so a pool that the library has not used is left alone.
void before_fork() {
  pool.released = __libc_single_threaded || (pool.size > 0 && omp_pause_resource_all(omp_pause_soft) == 0);
  if (pool.released) pool.size = 0;
}

void in_forked_child() {
  pool.orphaned |= !pool.released;
  pool.size = 0;
}

[[maybe_unused]] const int fork_handlers = pthread_atfork(before_fork, nullptr, in_forked_child);

// OpenMP ends the process when it cannot start a worker, so a team first tries whether it could grow this much.
bool can_start(int count) {
  try {
    std::vector<std::jthread> trials;
    while (std::ssize(trials) < count) trials.emplace_back([] {});
    return true;
  } catch (const std::exception&) {
    return false;
  }
}

class Job {
 public:
  Job(Index count, int threads, detail::Task task, const void* body)
      : count_(count), threads_(threads), task_(task), body_(body) {
    std::fegetenv(&environment_);
  }

  void run(int team_size) {
    if (team_size == 1) return take_part(0, 1);
#pragma omp parallel num_threads(team_size)
    take_part(omp_get_thread_num(), std::min(threads_, omp_get_num_threads()));
  }

  // Going by the pace of the caller's own tasks.
  double nanoseconds_on_one_thread() const { return callers_nanoseconds_per_task_ * static_cast<double>(count_); }

  void report_to_caller() const {
    if (const int fresh = flags_ & ~std::fetestexcept(FE_ALL_EXCEPT)) std::feraiseexcept(fresh);
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  void take_part(int thread, int members) noexcept {
    if (thread == 0) {
      const double start = now();
      const Index done = work(thread, members);
      callers_nanoseconds_per_task_ = (now() - start) / static_cast<double>(done);
    } else if (thread < members) {
      std::fenv_t own;
      std::fegetenv(&own);
      std::fesetenv(&environment_);
      work(thread, members);
      if (const int raised = std::fetestexcept(FE_ALL_EXCEPT); raised & ~flags_) flags_ |= raised;
      std::fesetenv(&own);
    }
  }

  Index work(int thread, int members) noexcept {
    Index started = 0;
    try {
      for (Index task = thread; task<count_; task = count_> members ? members + claimed_++ : count_) {
        ++started;
        task_(body_, task, thread);
      }
    } catch (...) {
      if (!failed_.test_and_set()) failure_ = std::current_exception();
    }
    return started;
  }

  const Index count_;
  const int threads_;
  const detail::Task task_;
  const void* const body_;
  std::fenv_t environment_;
  alignas(64) std::atomic<Index> claimed_{0};
  std::atomic<int> flags_{0};
  std::atomic_flag failed_;
  std::exception_ptr failure_;
  double callers_nanoseconds_per_task_ = 0;
};

}  // namespace

int max_threads() {
  if (omp_in_parallel()) return 1;
  if (const int forced = forced_threads) return forced;
  return settings().threads > 0 ? settings().threads : omp_get_max_threads();
}

void force_threads(int count) { forced_threads = count; }

int detail::threads_for_long_job(double nanoseconds) {
  const int most = max_threads();
  if (most == 1 || (!forced_threads && retreat.applies(nanoseconds, now()))) return 1;
  return static_cast<int>(std::min<double>(most, nanoseconds / kNanosecondsPerThread));
}

ThreadsForPieces::ThreadsForPieces(double nanoseconds)
    : threads_(threads_for(nanoseconds)), earlier_gain_(total_gain) {}

int ThreadsForPieces::next() const {
  constexpr double kMostLoss = 15e6;
  return total_gain - earlier_gain_ > -kMostLoss ? threads_ : 1;
}

void detail::run_on_team(Index count, int threads, Task task, const void* body) {
  const int most = max_threads();
  threads = static_cast<int>(std::min<Index>(count, std::min(threads, most)));
  const double start = now();
  const int running = std::max(pool.size, 1);
  if (threads > running && !can_start(threads - running)) threads = running;
  Job job(count, threads, task, body);
  if (threads == 1) {
    job.run(1);
  } else if (pool.orphaned) {
    // A nested team gets new workers instead of the pool's.
#pragma omp parallel num_threads(1)
    job.run(threads);
  } else {
    // GNU OpenMP ends the workers that a smaller team leaves out, so a team never shrinks: its spare members idle.
    pool.size = std::clamp(pool.size, threads, most);
    job.run(pool.size);
  }
  const double end = now();
  // Starting the pool's workers is paid once, and says nothing about the load.
  if (threads > 1 && pool.size <= running) {
    const double gain = job.nanoseconds_on_one_thread() - (end - start);
    retreat.record(gain, end);
    total_gain += gain;
  }
  job.report_to_caller();
}

}  // namespace myblas
