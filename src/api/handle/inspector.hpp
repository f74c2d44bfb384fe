// What myblas-tester may ask of the GPU's planner, in text. It is exported for the tester alone, and is no public API.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace myblas {

// Watches the level-3 GPU calls that a thread makes within a Scope, and forces their plan if it has one.
class [[gnu::visibility("default")]] Inspector {
 public:
  // Throws std::invalid_argument unless the text is a plan or empty.
  explicit Inspector(std::string_view forced_plan = {});
  ~Inspector();

  class Scope {
   public:
    explicit Scope(const Inspector& inspector);
    ~Scope();
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
  };

  // Of the latest call. All is empty if none was planned.
  struct Seen {
    std::string problem;
    std::string device;
    std::string plan;
    std::vector<std::string> candidates;
  };
  Seen seen() const;

  // For scripts/fit_costs.py, in JSON: what the plan's estimate counts, and whether the planner chooses it.
  static std::string features(std::string_view problem, std::string_view device, std::string_view plan);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace myblas
