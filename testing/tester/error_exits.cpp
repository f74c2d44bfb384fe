#include <algorithm>
#include <cctype>

#include "core/error.hpp"
#include "tester/runner.hpp"

namespace myblas::tester {
namespace {

std::string upper_case(std::string text) {
  for (char& letter : text) letter = static_cast<char>(std::toupper(letter));
  return text;
}

// The argument made illegal, if it can be. Level 1 takes any size and increment.
std::optional<Argument> spoiled(Argument argument, int level, bool fortran) {
  if (argument.operand && !argument.may_be_null && !fortran) {
    argument.operand = nullptr;
  } else if (argument.illegal && level > 1) {
    argument.value = *argument.illegal;
  } else {
    return {};
  }
  return argument;
}

std::string complaint_about_status(const Library& library, int status, const std::string& name) {
  if (status != static_cast<int>(Status::kInvalidValue)) return "status " + std::to_string(status);
  const std::string message = library.last_error();
  const bool named = upper_case(message).find(": " + upper_case(name)) != std::string::npos;
  return named ? "" : "the message does not name it: " + message;
}

std::string complaint_about_xerbla(std::string routine, int position) {
  constexpr std::size_t kNameLength = 6;
  routine.resize(std::max(routine.size(), kNameLength), ' ');
  const ReportedError& error = reported_error();
  if (error.routine == upper_case(routine) && error.position == position) return "";
  return "xerbla_ got '" + error.routine + "' and " + std::to_string(error.position) + ", not " +
         std::to_string(position);
}

}  // namespace

Runner::ErrorExits Runner::error_exits(const Case& settings) {
  const Library& library = subject(settings);
  const Case small = complete(settings).with("m=4 n=3 k=2 kl=1 ku=1 batch=2 alpha=2 beta=2 incx=1 incy=1");
  const Trial trial(library.fortran() ? small : small.with("inplace=n"), arena);
  ErrorExits result;
  if (!library.is_myblas() || library.cblas() || !trial.bind(library).exists()) return result;
  const std::uint64_t outputs = trial.output_digest().hash;

  int position = 0;
  for (std::size_t i = 0; i < trial.arguments.size(); ++i) {
    if (library.fortran() && !trial.arguments[i].in_fortran) continue;
    ++position;
    const std::optional<Argument> bad = spoiled(trial.arguments[i], settings.routine->level, library.fortran());
    if (!bad) continue;
    std::vector<Argument> arguments = trial.arguments;
    arguments[i] = *bad;
    reported_error() = {};
    const int status = BoundCall(library, trial.symbol, arguments)();
    std::string complaint = library.fortran() ? complaint_about_xerbla(trial.symbol, position)
                                              : complaint_about_status(library, status, bad->name);
    if (trial.output_digest().hash != outputs) {
      complaint = "the output was written";
      trial.refill_outputs();
    }
    ++result.tried;
    if (!complaint.empty())
      result.faults.push_back(settings.routine->name + " with an illegal " + bad->name + ": " + complaint);
  }
  return result;
}

}  // namespace myblas::tester
