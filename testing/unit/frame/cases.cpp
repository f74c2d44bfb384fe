#include "unit/frame/cases.hpp"

#include <cstdlib>
#include <iostream>

#include "tester/sweep.hpp"

namespace myblas::test {

std::vector<Case> CaseTest::cases(const std::string& sweep) {
  std::vector<Case> result;
  for (const Case& swept : tester::sweep((on_gpu() ? "memory=device " : "memory=host backend=cpu ") + sweep)) {
    for (const Case& settings : runner.each_plan(swept)) result.push_back(runner.complete(settings));
  }
  return result;
}

bool CaseTest::has_sm90() const {
  if (!on_gpu()) return false;
  static const bool found = [] {
    tester::Arena arena;
    const Trial probe(tester::sweep("sgemm memory=device")[0], arena);
    return probe.inspect(tester::Library("myblas")).device.find("wgmma=y") != std::string::npos;
  }();
  return found;
}

void CaseTest::expect_pass(const Case& settings) {
  const tester::Outcome outcome = runner.run(settings);
  if (!outcome.fault.empty()) ADD_FAILURE() << outcome.fault << "\nrerun: " << tester::rerun_line(outcome.settings);
}

void CaseTest::expect_pass(const std::string& sweep) {
  for (const Case& settings : cases(sweep)) expect_pass(settings);
}

void CaseTest::for_each_trial(const std::string& sweep, const std::function<void(Trial&)>& body) {
  for (const Case& settings : cases(sweep)) {
    SCOPED_TRACE(tester::rerun_line(settings));
    try {
      Trial trial(settings, runner.arena);
      if (!myblas(trial).fortran() || myblas(trial).find(trial.symbol)) body(trial);
    } catch (const std::exception& error) {
      ADD_FAILURE() << error.what();
    }
  }
}

testing::AssertionResult CaseTest::passes(const Trial& trial, const Caller& caller) {
  return sound(trial.run_checked(myblas(trial), tester::Check::kSampled, caller));
}

testing::AssertionResult sound(const tester::Finding& finding, double threshold) {
  if (!finding.fault.empty()) return testing::AssertionFailure() << finding.fault;
  if (finding.errors.ratio <= threshold) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "test ratio " << finding.errors.ratio << " at " << finding.errors.where;
}

void exit_with_failures() {
  const testing::TestResult& result = *testing::UnitTest::GetInstance()->current_test_info()->result();
  for (int part = 0; part < result.total_part_count(); ++part) std::cerr << result.GetTestPartResult(part);
  std::exit(result.Failed() ? 1 : 0);
}

Index from_environment(const char* name, Index otherwise) {
  const char* text = std::getenv(name);
  return text ? tester::parse_integer(text) : otherwise;
}

}  // namespace myblas::test
