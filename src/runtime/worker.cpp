#include "runtime/worker.hpp"

#include <omp.h>
#include <pthread.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <memory>
#include <mutex>
#include <thread>

#include "runtime/settings.hpp"

namespace myblas {
namespace {

// Long enough for the system to spread workers that it woke on one core.
constexpr std::chrono::milliseconds kWakefulness{10};

std::array<Worker*, kMostThreads> workers;
std::atomic<int> hired{0};
std::mutex hiring;

void in_forked_child() {
  hired = 0;
  std::construct_at(&hiring);
}

[[maybe_unused]] const int fork_handler = pthread_atfork(nullptr, nullptr, in_forked_child);

// Where OpenMP binds threads, a worker would otherwise inherit the caller's one core.
void bind_to_place(int number) {
  if (omp_get_num_places() == 0) return;
  const int place = number % omp_get_num_places();
  const int count = omp_get_place_num_procs(place);
  std::array<int, CPU_SETSIZE> cores{};
  if (count > CPU_SETSIZE) return;
  omp_get_place_proc_ids(place, cores.data());
  cpu_set_t set{};
  for (int index = 0; index < count; ++index) CPU_SET(cores[index], &set);
  sched_setaffinity(0, sizeof(set), &set);
}

}  // namespace

int Worker::hire(int count) {
  if (hired >= count) return count;
  const std::lock_guard lock(hiring);
  try {
    for (int number = hired + 1; number <= count; hired = number++) {
      std::unique_ptr<Worker> worker(new Worker);
      std::thread(&Worker::serve, worker.get(), number).detach();
      workers[number] = worker.release();
    }
  } catch (const std::exception&) {
    // Fewer threads do the same work.
  }
  return std::min<int>(hired, count);
}

Worker& Worker::numbered(int number) { return *workers[number]; }

bool Worker::invite(Invitation& invitation) {
  Invitation* none = nullptr;
  if (!waiting_.compare_exchange_strong(none, &invitation)) return false;
  if (asleep_ && asleep_.exchange(false)) sem_post(&wake_);
  return true;
}

bool Worker::withdraw(Invitation& invitation) {
  Invitation* own = &invitation;
  return waiting_ == own && waiting_.compare_exchange_strong(own, nullptr);
}

void Worker::serve(int number) {
  bind_to_place(number);
  while (true) {
    await_invitation();
    if (Invitation* invitation = waiting_.exchange(nullptr)) invitation->accept(number);
  }
}

void Worker::await_invitation() {
  const auto bedtime = std::chrono::steady_clock::now() + kWakefulness;
  while (std::chrono::steady_clock::now() < bedtime) {
    if (comes_soon([this] { return waiting_ != nullptr; })) return;
  }
  // Whoever clears the flag decides: a caller then posts once, and the worker itself stays up.
  asleep_ = true;
  if (waiting_ != nullptr && asleep_.exchange(false)) return;
  while (sem_wait(&wake_) != 0) continue;
}

}  // namespace myblas
