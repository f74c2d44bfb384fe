// The tester's table, CSV file and summaries.
#pragma once

#include <cstdio>
#include <fstream>
#include <string>
#include <vector>

#include "tester/runner.hpp"

namespace myblas::tester {

class Report {
 public:
  // Writes a CSV file too, unless the path is empty.
  Report(Runner& runner, const std::string& csv_path);

  void print_setting(const Case& first);

  // Starts a table whose columns are the parameters that the cases set.
  void print_heading(const Case& first);
  void print_row(const Outcome& outcome) const;

  // Prints a failure with its rerun line, and keeps the case for the summaries.
  void add(const Outcome& outcome);
  void add(const Routine& routine, const Runner::ErrorExits& exits);

  // For a random draw: the geometric mean speed-up of each family, and the slowest rows first.
  void print_survey(std::size_t rows);
  void print_summary() const;
  bool all_passed() const;

 private:
  struct Tally {
    const Routine* routine = nullptr;
    int cases = 0;
    int failed = 0;
    int skipped = 0;
    int error_exits = 0;
    double worst_ratio = 0;
    std::vector<double> speedups{};
  };

  Tally& tally_of(const Routine& routine);
  void write_csv_row(const Outcome& outcome);

  Runner& runner_;
  std::ofstream csv_;
  std::vector<const char*> columns_;
  std::vector<Tally> tallies_;
  std::vector<Outcome> compared_;
};

}  // namespace myblas::tester
