#include "runtime/cores.hpp"

#include <fcntl.h>
#include <pthread.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <string_view>

#include "runtime/openmp.hpp"

namespace myblas {
namespace {

std::atomic<int> known_cores{0};
// A forked child often narrows its affinity before its first call.
[[maybe_unused]] const int fork_handler = pthread_atfork(nullptr, nullptr, [] { known_cores = 0; });

// Empty if the file cannot be read. A stream would need the heap, which a BLAS call may find full.
template <std::size_t kSize>
std::array<char, kSize> text_of(const char* path) {
  std::array<char, kSize> text{};
  if (const int file = open(path, O_RDONLY | O_CLOEXEC); file >= 0) {
    if (read(file, text.data(), kSize - 1) < 0) text = {};
    close(file);
  }
  return text;
}

// Version 2 of control groups has "QUOTA PERIOD" in one file, with "max" for no quota. Version 1 has two files, and -1.
int quota_of_group(const char* mount, std::string_view group, bool version_2) {
  const auto read_setting = [&](const char* name) {
    std::array<char, PATH_MAX> path;
    std::snprintf(path.data(), path.size(), "%s%s%.*s/%s", mount, version_2 ? "" : "/cpu",
                  static_cast<int>(group.size()), group.data(), name);
    return text_of<64>(path.data());
  };
  const auto first = read_setting(version_2 ? "cpu.max" : "cpu.cfs_quota_us");
  char* rest = nullptr;
  const long quota = std::strtol(first.data(), &rest, 10);
  if (quota <= 0) return INT_MAX;
  const long period = std::atol(version_2 ? rest : read_setting("cpu.cfs_period_us").data());
  return period > 0 ? static_cast<int>(std::clamp<long>(quota / period, 1, INT_MAX)) : INT_MAX;
}

// Removes from `text` what precedes the first separator, and returns it.
std::string_view take_field(std::string_view& text, char separator) {
  const std::string_view field = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), field.size() + 1));
  return field;
}

bool lists_cpu(std::string_view controllers) {
  while (!controllers.empty()) {
    if (take_field(controllers, ',') == "cpu") return true;
  }
  return false;
}

}  // namespace

int cpu_quota(const char* membership_file, const char* mount) {
  int quota = INT_MAX;
  const auto text = text_of<4096>(membership_file);
  // A line is "NUMBER:CONTROLLERS:GROUP". Version 2 lists no controllers.
  for (std::string_view lines = text.data(); !lines.empty();) {
    std::string_view group = take_field(lines, '\n');
    take_field(group, ':');
    const std::string_view controllers = take_field(group, ':');
    if (!controllers.empty() && !lists_cpu(controllers)) continue;
    // The walk ends at the mount's root, which is the container's own group where the path is the host's.
    for (; group.starts_with('/'); group = group.substr(0, group.rfind('/'))) {
      quota = std::min(quota, quota_of_group(mount, group, controllers.empty()));
    }
    quota = std::min(quota, quota_of_group(mount, "", controllers.empty()));
  }
  return quota;
}

CpuSet allowed_cpus() {
  CpuSet cpus = openmp::all_places();
  if (cpus.count() == 0) sched_getaffinity(getpid(), CpuSet::kBytes, cpus.data());
  return cpus;
}

int usable_cores() {
  int cores = known_cores;
  if (cores == 0) known_cores = cores = std::clamp(allowed_cpus().count(), 1, cpu_quota());
  return cores;
}

}  // namespace myblas
