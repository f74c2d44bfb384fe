#include "runtime/threads.hpp"

#include <gtest/gtest.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <cfenv>
#include <chrono>
#include <latch>
#include <set>
#include <thread>
#include <vector>

namespace myblas::test {
namespace {

class Team : public testing::Test {
 protected:
  void SetUp() override { force_threads(kThreads); }
  void TearDown() override { force_threads(0); }

  static constexpr int kThreads = 4;

  // Each task waits for the others to start, so that none is taken over. Returns how many threads ran them.
  template <class Body>
  static size_t on_each_thread(const Body& body) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(20);
    std::vector<std::thread::id> ids(kThreads);
    std::atomic<int> started = 0;
    parallel_for(kThreads, kThreads, [&](Index task) {
      ids[task] = std::this_thread::get_id();
      for (++started; started < kThreads && std::chrono::steady_clock::now() < deadline;) std::this_thread::yield();
      body(task);
    });
    return std::set(ids.begin(), ids.end()).size();
  }

  static size_t threads_that_take_part() {
    return on_each_thread([](Index /*task*/) {});
  }

  static bool runs_each_task_once(Index count, int threads) {
    std::vector<int> runs(count);
    parallel_for(count, threads, [&](Index task) { ++runs[task]; });
    return runs == std::vector<int>(count, 1);
  }

  // Not a death test, whose child starts the program afresh.
  static int threads_in_a_forked_child() {
    const pid_t child = fork();
    if (child == 0) {
      alarm(60);
      _exit(static_cast<int>(threads_that_take_part()));
    }
    int status = 0;
    return waitpid(child, &status, 0) == child && WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  }
};

TEST_F(Team, RunsEachTaskOnce) {
  force_threads(70);
  for (const int threads : {4, 2, 1, 3, 70}) {
    for (const Index count : {0, 1, 2, 5, 70, 1000}) EXPECT_TRUE(runs_each_task_once(count, threads));
  }
}

TEST_F(Team, IsForLongJobsAndDoesNotNest) {
  EXPECT_EQ(threads_for(1e3), 1);
  EXPECT_EQ(threads_for(1e9), kThreads);
  on_each_thread([](Index /*task*/) {
    const std::thread::id own = std::this_thread::get_id();
    parallel_for(kThreads, kThreads, [&](Index /*inner*/) { EXPECT_EQ(std::this_thread::get_id(), own); });
    EXPECT_EQ(threads_for(1e9), 1);
  });
  EXPECT_EQ(threads_for(1e9), kThreads);
}

TEST_F(Team, ServesSeveralCallersAtOnce) {
  std::vector<std::jthread> callers(5);
  for (std::jthread& caller : callers) {
    caller = std::jthread([] {
      for (int round = 0; round < 3000; ++round) ASSERT_TRUE(runs_each_task_once(round % 9, kThreads));
    });
  }
}

TEST_F(Team, DoesNotWaitForWorkersThatAreHeldUp) {
  std::latch held(kThreads);
  std::latch released(1);
  const std::jthread holder([&] { on_each_thread([&](Index /*task*/) { held.count_down(), released.wait(); }); });
  held.wait();
  EXPECT_TRUE(runs_each_task_once(kThreads, kThreads));
  released.count_down();
}

TEST_F(Team, WakesWorkersThatFellAsleep) {
  for (const int milliseconds : {0, 1, 2, 40}) {
    std::this_thread::sleep_for(std::chrono::milliseconds(milliseconds));
    EXPECT_EQ(threads_that_take_part(), 4U);
  }
}

TEST_F(Team, HandsAWorkersExceptionToTheCaller) {
  const auto fail_in_worker = [](Index task) {
    if (task == 2) throw std::bad_alloc();
  };
  EXPECT_THROW(on_each_thread(fail_in_worker), std::bad_alloc);
  EXPECT_EQ(threads_that_take_part(), 4U);
}

TEST_F(Team, WorksInTheCallersRoundingModeAndReturnsItsFlags) {
  for (const int mode : {FE_UPWARD, FE_TONEAREST}) {
    std::fesetround(mode);
    std::feclearexcept(FE_ALL_EXCEPT);
    on_each_thread([&](Index task) {
      EXPECT_EQ(std::fegetround(), mode);
      if (task == 3 && mode == FE_UPWARD) std::feraiseexcept(FE_DIVBYZERO);
    });
    EXPECT_EQ(std::fetestexcept(FE_DIVBYZERO) != 0, mode == FE_UPWARD);
  }
}

TEST_F(Team, WorksInBothProcessesAfterAFork) {
  EXPECT_EQ(threads_that_take_part(), 4U);
  EXPECT_EQ(threads_in_a_forked_child(), kThreads);
  EXPECT_EQ(threads_that_take_part(), 4U);
}

TEST_F(Team, WorksInTheChildOfAProgramThatHasOpenMpThreadsOfItsOwn) {
  std::jthread([] {
    std::atomic<int> members = 0;
#pragma omp parallel num_threads(3)
    ++members;
    EXPECT_EQ(members, 3);
    EXPECT_EQ(threads_in_a_forked_child(), kThreads);
  }).join();
}

TEST(ShareOf, CutsAtMultiplesOfTheUnit) {
  const auto ends = [](Index part) { return std::pair(share_of(37, part, 3, 8).begin, share_of(37, part, 3, 8).end); };
  EXPECT_EQ(ends(0), (std::pair<Index, Index>(0, 16)));
  EXPECT_EQ(ends(1), (std::pair<Index, Index>(16, 32)));
  EXPECT_EQ(ends(2), (std::pair<Index, Index>(32, 37)));
  EXPECT_TRUE(share_of(3, 1, 2, 8).empty());
}

}  // namespace
}  // namespace myblas::test
