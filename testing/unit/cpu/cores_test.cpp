#include "runtime/cores.hpp"

#include <gtest/gtest.h>
#include <unistd.h>

#include <climits>
#include <filesystem>
#include <fstream>
#include <map>

namespace myblas::test {
namespace {

// The quota of a process with this /proc/self/cgroup, where /sys/fs/cgroup holds these files.
int quota_with(const std::string& membership, std::map<std::string, std::string> files) {
  const std::filesystem::path root = testing::TempDir() + "cgroup-" + std::to_string(getpid());
  files["membership"] = membership;
  for (const auto& [name, text] : files) {
    std::filesystem::create_directories((root / name).parent_path());
    std::ofstream(root / name) << text << '\n';
  }
  const int quota = cpu_quota((root / "membership").c_str(), root.c_str());
  std::filesystem::remove_all(root);
  return quota;
}

TEST(CpuQuota, CountsWholeCpusAndAtLeastOne) {
  EXPECT_EQ(quota_with("0::/", {{"cpu.max", "400000 100000"}}), 4);
  EXPECT_EQ(quota_with("0::/", {{"cpu.max", "125000 50000"}}), 2);
  EXPECT_EQ(quota_with("0::/", {{"cpu.max", "10000 100000"}}), 1);
}

TEST(CpuQuota, IsTheLeastAmongTheGroupAndItsAncestors) {
  EXPECT_EQ(quota_with("0::/pods/a/b", {{"pods/cpu.max", "800000 100000"},
                                        {"pods/a/cpu.max", "300000 100000"},
                                        {"pods/a/b/cpu.max", "max 100000"},
                                        {"pods/c/cpu.max", "100000 100000"}}),
            3);
}

TEST(CpuQuota, IsFoundInVersion1UnderTheHostsPath) {
  EXPECT_EQ(quota_with("5:cpuset:/other\n4:cpuacct,cpu:/docker/1f2e\n0::/", {{"cpu/cpu.cfs_quota_us", "600000"},
                                                                             {"cpu/cpu.cfs_period_us", "100000"},
                                                                             {"cpu/other/cpu.cfs_quota_us", "1000"},
                                                                             {"cpu/other/cpu.cfs_period_us", "1000"}}),
            6);
}

TEST(CpuQuota, IsUnlimitedWhereNoneIsSet) {
  EXPECT_EQ(quota_with("0::/", {{"cpu.max", "max 100000"}}), INT_MAX);
  EXPECT_EQ(quota_with("1:cpu:/", {{"cpu/cpu.cfs_quota_us", "-1"}, {"cpu/cpu.cfs_period_us", "100000"}}), INT_MAX);
  EXPECT_EQ(quota_with("no group", {}), INT_MAX);
  EXPECT_EQ(cpu_quota("/no/such/file"), INT_MAX);
}

// The offload's cost model takes this count.
TEST(UsableCores, FollowTheAffinityAndNotTheMachine) {
  const auto exit_with_count_on_one_core = [] {
    CpuSet one;
    one.add(sched_getcpu());
    sched_setaffinity(0, CpuSet::kBytes, one.data());
    _exit(usable_cores());
  };
  GTEST_FLAG_SET(death_test_style, "fast");
  EXPECT_GE(usable_cores(), 1);
  EXPECT_EXIT(exit_with_count_on_one_core(), testing::ExitedWithCode(1), "");
}

}  // namespace
}  // namespace myblas::test
