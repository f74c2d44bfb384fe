#include "runtime/threads.hpp"

#include <gtest/gtest.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <cfenv>

#include <set>
#include <thread>
#include <vector>

#include "runtime/retreat.hpp"

namespace myblas::test {
namespace {

class Team : public testing::Test {
 protected:
  void SetUp() override { force_threads(kThreads); }
  void TearDown() override { force_threads(0); }

  static constexpr int kThreads = 4;

  static size_t threads_that_take_part() {
    std::vector<std::thread::id> ids(kThreads);
    parallel_for(kThreads, kThreads, [&](Index task, int /*thread*/) { ids[task] = std::this_thread::get_id(); });
    return std::set(ids.begin(), ids.end()).size();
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

TEST_F(Team, RunsEachTaskOnceAndGivesEachThreadANumberOfItsOwn) {
  for (const int threads : {4, 2, 1, 3}) {
    for (const Index count : {0, 1, 2, 5, 1000}) {
      std::vector<int> runs(count);
      std::vector<std::atomic<int>> holders(threads);
      parallel_for(count, threads, [&](Index task, int thread) {
        EXPECT_EQ(++holders.at(thread), 1);
        ++runs[task];
        --holders.at(thread);
      });
      EXPECT_EQ(runs, std::vector<int>(count, 1));
    }
  }
}

TEST_F(Team, IsForLongJobsAndDoesNotNest) {
  EXPECT_EQ(threads_for(1e3), 1);
  EXPECT_EQ(threads_for(1e9), kThreads);
  parallel_for(2, 2, [](Index /*task*/, int /*thread*/) {
    EXPECT_EQ(threads_for(1e9), 1);
    EXPECT_EQ(threads_that_take_part(), 1U);
  });
}

TEST_F(Team, ServesSeveralCallersAtOnce) {
  std::vector<std::jthread> callers(3);
  for (std::jthread& caller : callers) caller = std::jthread([] { EXPECT_EQ(threads_that_take_part(), 4U); });
}

TEST_F(Team, HandsAWorkersExceptionToTheCaller) {
  const auto fail_in_worker = [](Index /*task*/, int thread) {
    if (thread == 2) throw std::bad_alloc();
  };
  EXPECT_THROW(parallel_for(kThreads, kThreads, fail_in_worker), std::bad_alloc);
  EXPECT_EQ(threads_that_take_part(), 4U);
}

TEST_F(Team, WorksInTheCallersRoundingModeAndReturnsItsFlags) {
  threads_that_take_part();
  for (const int mode : {FE_UPWARD, FE_TONEAREST}) {
    std::fesetround(mode);
    std::feclearexcept(FE_ALL_EXCEPT);
    parallel_for(kThreads, kThreads, [&](Index /*task*/, int thread) {
      EXPECT_EQ(std::fegetround(), mode);
      if (thread == 3 && mode == FE_UPWARD) std::feraiseexcept(FE_DIVBYZERO);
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

TEST_F(Team, IsGivenUpByAJobWhosePiecesKeepWaitingForIt) {
  const ThreadsForPieces threads(1e9);
  EXPECT_GT(threads.next(), 1);
  for (int piece = 0; piece < 100 && threads.next() > 1; ++piece) {
    parallel_for(2, threads.next(), [](Index /*task*/, int thread) {
      if (thread > 0) std::this_thread::sleep_for(std::chrono::milliseconds(5));
    });
  }
  EXPECT_EQ(threads.next(), 1);
  EXPECT_GT(ThreadsForPieces(1e9).next(), 1);
}

TEST(Retreat, FollowsRepeatedStallsButNotRareOnes) {
  constexpr double kMillisecond = 1e6;
  Retreat retreat;
  for (int round = 0; round < 10; ++round) {
    retreat.record(-4 * kMillisecond, 0);
    EXPECT_FALSE(retreat.applies(kMillisecond, 0));
    for (int job = 0; job < 100; ++job) retreat.record(0.05 * kMillisecond, 0);
  }
  retreat.record(-50 * kMillisecond, 0);
  EXPECT_FALSE(retreat.applies(kMillisecond, 2 * kMillisecond));
  for (int job = 0; job < 10; ++job) retreat.record(-4 * kMillisecond, 0);
  EXPECT_TRUE(retreat.applies(kMillisecond, 10 * kMillisecond));
  EXPECT_FALSE(retreat.applies(100 * kMillisecond, 10 * kMillisecond));
  EXPECT_FALSE(retreat.applies(kMillisecond, 300 * kMillisecond));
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
