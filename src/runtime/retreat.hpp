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
      // New or long-idle workers stall a few times before the system spreads them, so the first retreats are short.
      const double length = length_ = std::clamp(kGrowth * length_, kShortestRetreat, kLongestRetreat);
      until_ = now + length;
      credit = kCreditAfterRetreat;
    } else if (credit > kTrustedCredit) {
      length_.store(0, std::memory_order_relaxed);
    }
    credit_.store(credit, std::memory_order_relaxed);
  }

 private:
  static constexpr double kLongJob = 20e6;     // It outlasts a wait for the scheduler.
  static constexpr double kMostCredit = 10e6;  // It pays for a rare stall.
  static constexpr double kMostGain = 100e3;   // A caller that was itself held up overrates the gain.
  static constexpr double kTrustedCredit = 5e6;
  static constexpr double kShortestRetreat = 1e6;
  static constexpr double kGrowth = 3;
  static constexpr double kLongestRetreat = 250e6;
  static constexpr double kCreditAfterRetreat = 500e3;  // It pays for waking the workers.

  std::atomic<double> credit_{kMostCredit};
  std::atomic<double> length_{0};
  std::atomic<double> until_{0};
};

}  // namespace myblas
