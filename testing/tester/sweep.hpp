// The product of lists of parameter values.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "tester/case.hpp"

namespace myblas::tester {

// Each list is written as on the command line: "l,u", or for sizes "100,256:1024:x2,2000:3000:500".
// The list "dim" holds N, MxN or MxNxK, each of which may be such a range.
using Lists = std::map<std::string, std::string>;

// Parameters that the routine does not take are left out. Throws std::invalid_argument for a bad value.
std::vector<Case> sweep(const Routine& routine, const Lists& lists);

// The same from text such as "?gemm ?trmm side=l,r dim=64:256:x2".
std::vector<Case> sweep(std::string_view text);

}  // namespace myblas::tester
