// The CPUs that the process may use.
#pragma once

#include <sched.h>

#include <array>

namespace myblas {

class CpuSet {
 public:
  static constexpr int kMaxCpus = 8192;  // Linux's own limit. A cpu_set_t alone holds 1024.
  static constexpr std::size_t kBytes = kMaxCpus / 8;

  void add(int cpu) { CPU_SET_S(cpu, kBytes, data()); }
  void remove(int cpu) { CPU_CLR_S(cpu, kBytes, data()); }
  int count() const { return CPU_COUNT_S(kBytes, data()); }
  cpu_set_t* data() { return sets_.data(); }
  const cpu_set_t* data() const { return sets_.data(); }

 private:
  std::array<cpu_set_t, kMaxCpus / CPU_SETSIZE> sets_{};
};

// The main thread's affinity. Where the program's OpenMP runtime has bound that thread, all of OpenMP's places.
CpuSet allowed_cpus();

// The number of allowed CPUs, or the CPU quota if that is less. It is found once in a process, and again after a fork.
int usable_cores();

// The whole CPUs, at least 1, that the process's control group and its ancestors allow. INT_MAX without a quota.
int cpu_quota(const char* membership_file = "/proc/self/cgroup", const char* mount = "/sys/fs/cgroup");

}  // namespace myblas
