#include "runtime/worker.hpp"

#include <pthread.h>

#include <algorithm>
#include <array>
#include <memory>
#include <mutex>

#include "runtime/blocked_signals.hpp"
#include "runtime/cores.hpp"
#include "runtime/openmp.hpp"
#include "runtime/settings.hpp"
#include "runtime/thread_limit.hpp"

namespace myblas {
namespace {

// An idle worker calls poll_or_yield this often before it sleeps: for a few times as long as waking it takes. A count
// is used in place of a clock so that a worker that shares the caller's core stays runnable until the system moves it.
constexpr int kIdleRounds = 256;

constinit std::array<Worker, kMaxThreads> workers;
std::atomic<int> started{0};
std::mutex starting;

void forget_workers() {
  started = 0;
  std::construct_at(&starting);
}

[[maybe_unused]] const int fork_handler = pthread_atfork(nullptr, nullptr, forget_workers);

// A new thread would otherwise inherit the caller's affinity, which may be a single core.
void set_affinity(pthread_t thread, int number) {
  CpuSet cpus = openmp::place_of_member(number, thread_limit());
  if (cpus.count() == 0) cpus = allowed_cpus();
  // Linux often starts a thread on its creator's core, and takes milliseconds to move it. This moves it at once.
  CpuSet others = cpus;
  others.remove(sched_getcpu());
  pthread_setaffinity_np(thread, CpuSet::kBytes, others.data());
  pthread_setaffinity_np(thread, CpuSet::kBytes, cpus.data());
}

}  // namespace

int Worker::start(int count) {
  if (started >= count) return count;
  const std::lock_guard lock(starting);
  // In a forked child, a worker still holds its state from the parent.
  while (started < count && std::construct_at(&workers[started + 1])->start_thread(started + 1)) ++started;
  return std::min<int>(started, count);
}

Worker& Worker::numbered(int number) { return workers[number]; }

bool Worker::all_asleep() { return started > 0 && workers[1].asleep_; }

// std::thread would report a failure with an exception, which itself needs memory.
bool Worker::start_thread(int number) {
  number_ = number;
  sem_init(&wake_, 0, 0);
  const BlockedSignals blocked;
  pthread_t thread{};
  const auto run = [](void* worker) -> void* { static_cast<Worker*>(worker)->serve(); };
  if (pthread_create(&thread, nullptr, run, this) != 0) return false;
  set_affinity(thread, number);
  pthread_setname_np(thread, "myblas");
  pthread_detach(thread);
  return true;
}

bool Worker::post(Job& job) {
  Job* none = nullptr;
  if (!pending_.compare_exchange_strong(none, &job)) return false;
  if (asleep_ && asleep_.exchange(false)) sem_post(&wake_);
  return true;
}

bool Worker::cancel(Job& job) {
  Job* own = &job;
  return pending_ == own && pending_.compare_exchange_strong(own, nullptr);
}

void Worker::serve() {
  while (true) {
    await_job();
    if (Job* job = pending_.exchange(nullptr)) job->help(number_);
  }
}

void Worker::await_job() {
  for (int round = 0; round < kIdleRounds; ++round) {
    if (poll_or_yield([this] { return pending_ != nullptr; })) return;
  }
  // If a job arrives now, either its caller clears the flag and posts the semaphore, or the worker clears it and goes
  // on.
  asleep_ = true;
  if (pending_ != nullptr && asleep_.exchange(false)) return;
  while (sem_wait(&wake_) != 0) continue;
}

}  // namespace myblas
