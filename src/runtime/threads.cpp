#include "runtime/threads.hpp"

#include <omp.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cfenv>
#include <cstdint>
#include <exception>
#include <utility>

#include "runtime/settings.hpp"
#include "runtime/worker.hpp"

namespace myblas {
namespace {

std::atomic<int> forced_threads{0};
thread_local bool in_job = false;

// The caller is thread 0. Thread t starts with task t, so that repeated calls find their data in the same caches.
class Job final : public Invitation {
 public:
  Job(Index count, int threads, detail::Task task, const void* body)
      : count_(count), threads_(threads), task_(task), body_(body), next_(threads) {
    std::fegetenv(&environment_);
  }

  void run() {
    int coming = 0;
    for (int number = 1; number < threads_; ++number) coming += Worker::numbered(number).invite(*this) ? 1 : 0;
    take_part(0);
    for (int number = 1; number < threads_; ++number) coming -= Worker::numbered(number).withdraw(*this) ? 1 : 0;
    while (!comes_soon([&] { return gone_ == coming; })) continue;
    if (const int fresh = flags_ & ~std::fetestexcept(FE_ALL_EXCEPT)) std::feraiseexcept(fresh);
    if (failure_) std::rethrow_exception(failure_);
  }

  void accept(int number) noexcept override {
    std::fesetenv(&environment_);
    take_part(number);
    if (const int raised = std::fetestexcept(FE_ALL_EXCEPT); raised & ~flags_) flags_ |= raised;
    ++gone_;
  }

 private:
  bool claim_first_task_of(unsigned thread) {
    std::atomic<std::uint64_t>& word = claimed_[thread / 64];
    const std::uint64_t bit = std::uint64_t{1} << thread % 64;
    return (word & bit) == 0 && (word.fetch_or(bit) & bit) == 0;
  }

  void take_part(int thread) noexcept {
    const bool nested = std::exchange(in_job, true);
    try {
      if (claim_first_task_of(thread)) task_(body_, thread);
      for (Index task = 0; next_ < count_ && (task = next_++) < count_;) task_(body_, task);
      // Those of the threads that have not come.
      for (int other = threads_ - 1; other >= 0; --other) {
        if (claim_first_task_of(other)) task_(body_, other);
      }
    } catch (...) {
      if (!failed_.test_and_set()) failure_ = std::current_exception();
    }
    in_job = nested;
  }

  const Index count_;
  const int threads_;
  const detail::Task task_;
  const void* const body_;
  std::fenv_t environment_;
  std::exception_ptr failure_;
  alignas(64) std::atomic<Index> next_;
  std::array<std::atomic<std::uint64_t>, kMostThreads / 64> claimed_{};
  alignas(64) std::atomic<int> gone_{0};  // Workers that came, and no longer touch the job.
  std::atomic<int> flags_{0};
  std::atomic_flag failed_;
};

}  // namespace

int max_threads() {
  if (in_job || omp_in_parallel()) return 1;
  if (const int forced = forced_threads) return forced;
  return std::min(kMostThreads, settings().threads > 0 ? settings().threads : omp_get_max_threads());
}

void force_threads(int count) { forced_threads = count; }

int detail::threads_for_long_job(double nanoseconds) {
  return static_cast<int>(std::min<double>(max_threads(), nanoseconds / kNanosecondsPerThread));
}

void detail::run_on_team(Index count, int threads, Task task, const void* body) {
  const int wanted = static_cast<int>(std::min<Index>({count, threads, max_threads()}));
  Job(count, 1 + Worker::hire(wanted - 1), task, body).run();
}

}  // namespace myblas
