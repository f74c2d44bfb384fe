#include "runtime/log.hpp"

#include <array>
#include <cstdio>

namespace myblas::log {

// The line is built on the stack, because a call must also run with the heap full.
void command(std::string_view routine, std::initializer_list<Option> options) {
  std::array<char, 512> line;
  std::size_t length = 0;
  const auto append = [&](auto... words) {
    ((length += std::string_view(words).copy(line.data() + length, line.size() - length)), ...);
  };
  append("myblas-tester ", routine);
  for (const Option& option : options) append(" --", option.name, "=", option.value.c_str());
  std::fprintf(stderr, "%.*s\n", static_cast<int>(length), line.data());
}

void path(std::string_view description) {
  std::fprintf(stderr, "#   %.*s\n", static_cast<int>(description.size()), description.data());
}

}  // namespace myblas::log
