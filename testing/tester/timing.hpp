// Times whole calls.
#pragma once

#include <vector>

#include "tester/trial.hpp"

namespace myblas::tester {

// The median seconds of a call in each library, all of which have made this call before. They take turns, and each
// runs for about `budget` seconds.
std::vector<double> time_calls(const Trial& trial, const std::vector<const Library*>& libraries, double budget);

// What a call must do at least: floating-point operations in level 3, and otherwise bytes moved.
struct Work {
  double amount = 0;
  const char* unit = "";  // Of 10^9 of the amount a second.
};
Work work_of(const Description& description);

}  // namespace myblas::tester
