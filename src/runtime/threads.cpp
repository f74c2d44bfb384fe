#include "runtime/threads.hpp"

#include <pthread.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cfenv>
#include <chrono>
#include <cstdint>
#include <exception>
#include <optional>

#include "runtime/openmp.hpp"
#include "runtime/settings.hpp"
#include "runtime/worker.hpp"

namespace myblas {
namespace {

// The job whose task the calling thread is running. A thread_local would not do: in a library that was loaded with
// dlopen, a thread's first access to one allocates, and ends the process if that fails.
class CurrentJob {
 public:
  static const void* get() { return key() ? pthread_getspecific(*key()) : nullptr; }
  // If this fails, a task may start a job of its own, which is only slower.
  static void set(const void* job) {
    if (key()) pthread_setspecific(*key(), job);
  }

 private:
  static const std::optional<pthread_key_t>& key() {
    static const auto created = []() -> std::optional<pthread_key_t> {
      pthread_key_t key{};
      return pthread_key_create(&key, nullptr) == 0 ? std::optional(key) : std::nullopt;
    }();
    return created;
  }
};

// The caller is thread 0. Thread t starts with task t, so that repeated calls find their data in the same caches.
class ParallelLoop final : public Job {
 public:
  ParallelLoop(Index count, int threads, detail::Task task, const void* body)
      : count_(count), threads_(threads), task_(task), body_(body), next_(threads) {
    std::fegetenv(&environment_);
  }

  void run() {
    int helpers = 0;
    for (int number = 1; number < threads_; ++number) helpers += Worker::numbered(number).post(*this) ? 1 : 0;
    run_tasks(0);
    for (int number = 1; number < threads_; ++number) helpers -= Worker::numbered(number).cancel(*this) ? 1 : 0;
    while (!poll_or_yield([&] { return finished_helpers_ == helpers; })) continue;
    if (const int fresh = flags_ & ~std::fetestexcept(FE_ALL_EXCEPT)) std::feraiseexcept(fresh);
    if (failure_) std::rethrow_exception(failure_);
  }

  void help(int number) noexcept override {
    std::fesetenv(&environment_);
    run_tasks(number);
    if (const int raised = std::fetestexcept(FE_ALL_EXCEPT); raised & ~flags_) flags_ |= raised;
    ++finished_helpers_;
  }

 private:
  bool claim_first_task_of(unsigned thread) {
    std::atomic<std::uint64_t>& word = claimed_[thread / 64];
    const std::uint64_t bit = std::uint64_t{1} << thread % 64;
    return (word & bit) == 0 && (word.fetch_or(bit) & bit) == 0;
  }

  void run_tasks(int thread) noexcept {
    CurrentJob::set(this);
    try {
      if (claim_first_task_of(thread)) task_(body_, thread);
      for (Index task = 0; next_ < count_ && (task = next_++) < count_;) task_(body_, task);
      // Steals the first tasks of the workers that have not started.
      for (int other = threads_ - 1; other >= 0; --other) {
        if (claim_first_task_of(other)) task_(body_, other);
      }
    } catch (...) {
      if (!failed_.test_and_set()) failure_ = std::current_exception();
    }
    CurrentJob::set(nullptr);
  }

  const Index count_;
  const int threads_;
  const detail::Task task_;
  const void* const body_;
  std::fenv_t environment_;
  std::exception_ptr failure_;
  alignas(64) std::atomic<Index> next_;
  std::array<std::atomic<std::uint64_t>, kMaxThreads / 64> claimed_{};
  alignas(64) std::atomic<int> finished_helpers_{0};  // Workers that took the job, and no longer touch it.
  std::atomic<int> flags_{0};                         // The floating-point exceptions that the workers raised.
  std::atomic_flag failed_;
};

std::atomic<bool> always_wake{false};

// A worker takes so long to wake that a short job is done sooner without it. Workers are therefore woken for a long
// job, or once a burst of short ones has added up to that length. Callers may race here, which only changes the timing.
bool worth_waking(double nanoseconds) {
  constexpr double kMinNanoseconds = 100'000;
  constexpr std::chrono::microseconds kMaxGapInBurst{250};
  static std::atomic<std::chrono::steady_clock::time_point> last_job;
  static std::atomic<double> burst_nanoseconds;
  const auto now = std::chrono::steady_clock::now();
  if (now - last_job.exchange(now) < kMaxGapInBurst) nanoseconds += burst_nanoseconds;
  burst_nanoseconds = nanoseconds;
  return nanoseconds >= kMinNanoseconds || always_wake;
}

}  // namespace

void force_threads(int count) {
  set_thread_limit(count);
  always_wake = count > 0;
}

int max_threads() { return CurrentJob::get() || openmp::in_parallel() ? 1 : thread_limit(); }

int detail::threads_for_long_job(double nanoseconds) {
  if (Worker::all_asleep() && !worth_waking(nanoseconds)) return 1;
  return static_cast<int>(std::min<double>(max_threads(), nanoseconds / kNanosecondsPerThread));
}

void detail::run_on_team(Index count, int threads, Task task, const void* body) {
  if (CurrentJob::get()) {
    for (Index index = 0; index < count; ++index) task(body, index);
    return;
  }
  const int wanted = static_cast<int>(std::min<Index>(count, threads));
  ParallelLoop(count, 1 + Worker::start(wanted - 1), task, body).run();
}

}  // namespace myblas
