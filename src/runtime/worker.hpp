// The threads that help callers with their jobs. OpenMP's would not do: its regions wait for every member, and one that
// is asleep or off its core may not come for milliseconds. A worker is only invited, and may be too late.
#pragma once

#include <sched.h>
#include <semaphore.h>

#include <atomic>

namespace myblas {

class Invitation {
 public:
  // On the thread of worker `number`.
  virtual void accept(int number) noexcept = 0;

 protected:
  ~Invitation() = default;
};

class alignas(64) Worker {
 public:
  // Starts those of workers 1 to `count` that are missing, and returns how many of them there are. They are never
  // ended.
  static int hire(int count);
  static Worker& numbered(int number);

  // False where another invitation is waiting. A worker that is busy comes when it is done.
  bool invite(Invitation& invitation);
  // True where the invitation was still waiting, and so will never be accepted.
  bool withdraw(Invitation& invitation);

 private:
  Worker() { sem_init(&wake_, 0, 0); }

  [[noreturn]] void serve(int number);
  void await_invitation();

  std::atomic<Invitation*> waiting_{nullptr};
  std::atomic<bool> asleep_{false};
  sem_t wake_;
};

// Polls for a moment, and then leaves the core to any thread that shares it: that may be the one awaited.
template <class Condition>
bool comes_soon(const Condition& condition) {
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
