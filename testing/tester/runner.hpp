// Runs cases from start to verdict.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "tester/timing.hpp"

namespace myblas::tester {

struct RunOptions {
  std::string library = "myblas";  // The one under test.
  std::string peer{};
  bool peer_error = false;
  Check check = Check::kSampled;
  double threshold = 64;
  double seconds = 0;  // For timing each library in each case.
};

// "myblas-tester sgemm --m=3 ..."
std::string rerun_line(const Case& settings, const RunOptions& options = {});

struct Outcome {
  Case settings;
  bool skipped = false;  // The routine has no Fortran interface.
  std::string fault{};   // Empty if the case passed.
  std::optional<Errors> errors{};
  std::optional<Errors> peer_errors{};
  Work work{};
  double seconds = 0;  // 0 where nothing was timed.
  double peer_seconds = 0;

  double speedup() const { return peer_seconds / seconds; }
};

// Each thread needs its own: it holds handles and memory.
class Runner {
 public:
  explicit Runner(RunOptions run_options = {}) : options(std::move(run_options)) {}

  // Settles what the case leaves open: where its data lives, and that Fortran's trmm works in place.
  Case complete(Case settings) const;

  // The case itself. With --plan=all: the planner's choice, and then each other candidate.
  std::vector<Case> each_plan(const Case& settings);

  Outcome run(const Case& settings);

  // Makes each argument illegal in turn, and says which were not refused, named and harmless.
  struct ErrorExits {
    int tried = 0;
    std::vector<std::string> faults;
  };
  ErrorExits error_exits(const Case& settings);

  const Library& library(const std::string& name, std::string_view interface = "handle");
  const Library& subject(const Case& settings) { return library(options.library, settings.text("interface")); }

  const RunOptions options;
  Arena arena;

 private:
  struct Limits {
    double usual;
    double beside_peer;  // Twice the peer's ratio passes too, up to this.
  };

  Limits measure(Outcome& outcome);
  double usual_peers_ratio(const Case& settings);

  std::map<std::string, Library> libraries_;
};

}  // namespace myblas::tester
