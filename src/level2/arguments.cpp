#include "level2/arguments.hpp"

#include <limits>
#include <string>

namespace myblas {

void ArgumentList::write_log(char precision, const char* operation) const {
  std::string command = precision + std::string(operation);
  for (int i = 0; i < count_; ++i) {
    const auto& [name, value, letters] = kept_[i];
    command += std::string(" --") + name + "=" + (letters ? std::string(1, letters[value]) : std::to_string(value));
  }
  log::command(command, {});
}

// It saturates, and then no lda is both large enough and within the address space.
check::Extent ArgumentList::band_height(Index below, Index above, Structure structure) {
  const Index other_side = structure.general() ? above : 0;
  const Index room = std::numeric_limits<Index>::max() - 1 - other_side;
  return {structure.general() ? "kl + ku + 1" : "k + 1", std::min(below, room) + other_side + 1};
}

}  // namespace myblas
