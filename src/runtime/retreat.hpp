// A team waits for its slowest member, and on busy cores that one may not run for milliseconds. This keeps account of
// what teams have gained over one thread, and while they lose, has short jobs do without. Times are in nanoseconds.
#pragma once

#include <algorithm>
#include <atomic>

namespace myblas {

// Callers may race: a lost entry only delays a decision.
class Retreat {
 public:
  bool applies(double job, double now) const { return job < kLongJob && now < until_.load(std::memory_order_relaxed); }

  void record(double gain, double now) {
    double credit = std::min(credit_.load(std::memory_order_relaxed) + std::min(gain, kMostGain), kMostCredit);
    if (credit < 0) {
      until_ = now + std::min(-credit * kRetreatPerLoss, kLongestRetreat);
      credit = kCreditAfterRetreat;
    }
    credit_.store(credit, std::memory_order_relaxed);
  }

 private:
  static constexpr double kLongJob = 20e6;     // It outlasts a wait for the scheduler.
  static constexpr double kMostCredit = 10e6;  // It pays for starting the workers, or for a rare stall.
  static constexpr double kMostGain = 100e3;   // A caller that was itself held up overrates the gain.
  static constexpr double kRetreatPerLoss = 24;
  static constexpr double kLongestRetreat = 250e6;
  static constexpr double kCreditAfterRetreat = 500e3;  // It pays for waking the workers.

  std::atomic<double> credit_{kMostCredit};
  std::atomic<double> until_{0};
};

}  // namespace myblas
