// Times whole calls.
#pragma once

#include <vector>

#include "tester/trial.hpp"

namespace myblas::tester {

// The median seconds of a call in each library, all of which have made this call before. They take turns, and each
// runs for about `budget` seconds.
std::vector<double> time_calls(const Trial& trial, const std::vector<const Library*>& libraries, double budget);

// The seconds of a GPU call on the CPU and on the GPU, where neither waits for the other. A call that takes the GPU
// longer than `hopeless` is timed once.
struct SplitTime {
  double host;
  double device;
};
SplitTime time_host_and_device(const Trial& trial, const BoundCall& call, double hopeless);

// What a call must do at least: floating-point operations in level 3, and otherwise bytes moved.
struct Work {
  double amount = 0;
  const char* unit = "";  // Of 10^9 of the amount a second.
};
Work work_of(const Description& description);

}  // namespace myblas::tester
