#include "runtime/log.hpp"

#include <algorithm>
#include <array>
#include <cstdio>

#include "runtime/log_outputs.hpp"

namespace myblas::log {

// The line is built on the stack, because a call must also run with the heap full.
void command(std::string_view routine, std::initializer_list<Option> options) {
  std::array<char, 512> line;
  std::size_t length = 0;
  const auto append = [&](auto... words) {
    ((length += std::string_view(words).copy(line.data() + length, line.size() - 2 - length)), ...);
  };
  append("myblas-tester ", routine);
  for (const Option& option : options) append(" --", option.name, "=", option.value.c_str());
  line[length] = '\n';
  line[length + 1] = '\0';
  write(line.data());
}

void path(std::string_view description) {
  std::array<char, 512> line;
  const auto length = static_cast<int>(std::min<std::size_t>(description.size(), line.size() - sizeof "#   \n"));
  std::snprintf(line.data(), line.size(), "#   %.*s\n", length, description.data());
  write(line.data());
}

}  // namespace myblas::log
