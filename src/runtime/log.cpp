#include "runtime/log.hpp"

#include <cstdio>

namespace myblas::log {

void command(std::string_view routine, std::initializer_list<Option> options) {
  std::string line = "myblas-tester " + std::string(routine);
  for (const Option& option : options) line.append(" --").append(option.name).append("=").append(option.value);
  std::fprintf(stderr, "%s\n", line.c_str());
}

void path(std::string_view description) {
  std::fprintf(stderr, "#   %.*s\n", static_cast<int>(description.size()), description.data());
}

}  // namespace myblas::log
