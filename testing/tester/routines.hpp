// The routines that the tester knows. routines/level3.cpp shows how one is described.
#pragma once

#include <string_view>
#include <vector>

#include "tester/case.hpp"

namespace myblas::tester {

class Catalogue {
 public:
  // One routine for each letter of `types` (see kTypeLetters), which takes the place of the name's '?'.
  // `parameters` lists those that the description reads, besides the common ones.
  void add(std::string_view name, std::string_view types, std::string_view parameters, void (*describe)(Description&),
           const Values& defaults = {});

  int level = 0;
  std::vector<Routine> routines;
};

void add_level1(Catalogue& catalogue);
void add_level2(Catalogue& catalogue);
void add_level3(Catalogue& catalogue);
void add_lapack(Catalogue& catalogue);

// For a name, a shell pattern such as "?gemm", "level1", "level2", "level3", "all" for those three, or "lapack". Throws
// if none matches.
std::vector<const Routine*> find_routines(const std::string& pattern);

}  // namespace myblas::tester
