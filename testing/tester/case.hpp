// A case is a routine and values for the tester's parameters, held as they are written on the command line.
#pragma once

#include <complex>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tester/element.hpp"

namespace myblas::tester {

struct Parameter {
  enum class Kind { kChoice, kSize, kInteger, kNumber, kPlan };

  const char* name;
  Kind kind;
  bool common;         // Whether every routine takes it.
  const char* values;  // The default, and for a choice the other words after it.
  const char* help;
};

std::span<const Parameter> parameters();
const Parameter& parameter(std::string_view name);

using Values = std::map<std::string, std::string, std::less<>>;

class Description;

struct Routine {
  std::string name;  // As in the handle API, with a lower-case first letter.
  int level;
  Type type;
  std::vector<std::string> parameters;  // Its own, besides the common ones.
  void (*describe)(Description&);
  Values defaults{};  // Where they differ from the parameters' own.

  bool takes(std::string_view parameter_name) const;
};

struct Case {
  const Routine* routine = nullptr;
  Values values{};

  std::string_view text(std::string_view name) const;
  Index integer(std::string_view name) const;
  std::complex<double> number(std::string_view name) const;
  int choice(std::string_view name) const;  // Its place among the parameter's words.
  bool flag(std::string_view name) const { return text(name) == "y"; }

  // The same case, changed by text such as "m=3 side=r".
  Case with(std::string_view assignments) const;

  // "sgemm --m=3 ...", which after "myblas-tester" runs this case alone.
  std::string command() const;
};

std::vector<std::string> split(std::string_view text, char separator = ' ');

// Each throws std::invalid_argument. An integer may be written "2^20", and a complex number "1.5-2i".
Index parse_integer(std::string_view text);
std::complex<double> parse_number(std::string_view text);
void validate(const Parameter& parameter, std::string_view text);

}  // namespace myblas::tester
