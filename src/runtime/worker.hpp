// The threads that help callers with their jobs. An OpenMP region waits for every member of its team, and a member that
// is asleep or off its core may take milliseconds to arrive. A job is taken back from a worker that has not started it.
#pragma once

#include <sched.h>
#include <semaphore.h>

#include <atomic>

namespace myblas {

class Job {
 public:
  // Runs on the thread of worker `number`.
  virtual void help(int number) noexcept = 0;

 protected:
  ~Job() = default;
};

class alignas(64) Worker {
 public:
  // Starts those of workers 1 to `count` that are missing, as far as the system allows, and returns how many of them
  // there are. Workers never end.
  static int start(int count);
  static Worker& numbered(int number);
  // Worker 1 is posted every job, so the others sleep whenever it does.
  static bool all_asleep();

  // Returns false if the worker already has a pending job. A worker that is busy takes this one next.
  bool post(Job& job);
  // Returns true if the job was still pending, so that the worker will never touch it.
  bool cancel(Job& job);

 private:
  bool start_thread(int number);
  [[noreturn]] void serve();
  void await_job();

  std::atomic<Job*> pending_{nullptr};
  std::atomic<bool> asleep_{false};
  sem_t wake_{};
  int number_ = 0;
};

// Polls the condition for about a microsecond. If it stays false, yields the core: the awaited thread may share it.
template <class Condition>
bool poll_or_yield(const Condition& condition) {
  constexpr int kPolls = 32;
  for (int poll = 0; poll < kPolls; ++poll) {
    if (condition()) return true;
#ifdef __x86_64__
    __builtin_ia32_pause();
#endif
  }
  sched_yield();
  return false;
}

}  // namespace myblas
