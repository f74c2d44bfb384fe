#include "runtime/settings.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <initializer_list>
#include <string>
#include <string_view>

namespace myblas {
namespace {

// The position of the variable's value among the choices, of which the first is the default.
int choice_of(const char* variable, std::initializer_list<std::string_view> choices) {
  const char* value = std::getenv(variable);
  if (!value || !*value) return 0;
  const auto* found = std::find(choices.begin(), choices.end(), value);
  if (found != choices.end()) return static_cast<int>(found - choices.begin());
  std::string list;
  for (const std::string_view choice : choices) list.append(list.empty() ? "" : ", ").append(choice);
  std::fprintf(stderr, "myBLAS: %s=%s is ignored: it must be one of %s\n", variable, value, list.c_str());
  return 0;
}

int thread_count() {
  constexpr int kMost = 1024;
  const char* value = std::getenv("MYBLAS_NUM_THREADS");
  if (!value || !*value) return 0;
  char* end = nullptr;
  const long count = std::strtol(value, &end, 10);
  if (!*end && count >= 1 && count <= kMost) return static_cast<int>(count);
  std::fprintf(stderr, "myBLAS: MYBLAS_NUM_THREADS=%s is ignored: it must be from 1 to %d\n", value, kMost);
  return 0;
}

}  // namespace

Settings read_settings() {
  return {.backend = static_cast<Backend>(choice_of("MYBLAS_BACKEND", {"auto", "cpu", "gpu"})),
          .pedantic = choice_of("MYBLAS_MATH", {"default", "pedantic"}) == 1,
          .log = choice_of("MYBLAS_LOG", {"0", "1"}) == 1,
          .threads = thread_count()};
}

}  // namespace myblas
