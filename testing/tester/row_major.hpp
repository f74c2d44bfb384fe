// A column-major matrix is the row-major storage of its transpose, so most calls have a row-major twin that does the
// same to the same memory.
#pragma once

#include "tester/description.hpp"

namespace myblas::tester {

// The twin's arguments, for a routine of level 2 or 3. None where it would have to conjugate without transposing.
std::optional<std::vector<Argument>> row_major_twin(const std::string& routine, std::vector<Argument> arguments);

}  // namespace myblas::tester
