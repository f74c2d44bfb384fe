#include "tester/row_major.hpp"

#include <algorithm>

namespace myblas::tester {

std::optional<std::vector<Argument>> row_major_twin(const std::string& routine, std::vector<Argument> arguments) {
  const auto find = [&](const char* name) {
    const auto found = std::ranges::find(arguments, name, &Argument::name);
    return found == arguments.end() ? nullptr : &*found;
  };
  const auto exchange = [&](std::initializer_list<std::pair<const char*, const char*>> pairs) {
    for (const auto& [first, second] : pairs) {
      if (find(first) && find(second)) std::swap(*find(first), *find(second));
    }
  };
  const auto flip = [&](const char* name, Index one, Index other) {
    if (Argument* option = find(name)) option->value = option->value == one ? other : one;
  };
  const bool hermitian = routine[1] == 'h';
  const bool on_vectors = find("x") != nullptr;
  const bool conjugating = (routine[0] == 'c' || routine[0] == 'z') && find("trans") && find("trans")->value == 'c';
  if (on_vectors && (hermitian || conjugating || routine.ends_with("gerc"))) return {};

  flip("uplo", 'l', 'u');
  flip("side", 'l', 'r');
  if (!find("side")) flip("trans", 'n', hermitian ? 'c' : 't');
  exchange({{"m", "n"}, {"kl", "ku"}, {"transa", "transb"}});
  if (find("transa") || routine.ends_with("her2k")) exchange({{"A", "B"}, {"lda", "ldb"}});
  if (routine.substr(1, 3) == "ger") exchange({{"x", "y"}, {"incx", "incy"}});
  return arguments;
}

}  // namespace myblas::tester
