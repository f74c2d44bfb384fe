// The tasks as the GPU runs them, by teams of several threads with scratch memory, against a team of one.
#include <barrier>
#include <cstring>
#include <random>
#include <thread>

#include "kernels/lapack.hpp"
#include "kernels/lapack/lu.hpp"
#include "kernels/lapack/qr.hpp"
#include "unit/frame/values.hpp"

namespace myblas::test {
namespace {

using namespace lapack;

struct Meeting {
  std::barrier<> barrier;
  std::array<std::array<std::byte, 16>, 8> values{};
};

// Eight threads, in two warps of four.
struct ThreadTeam {
  int rank;
  int size;
  Meeting* meeting;
  Meeting* warps_meeting = nullptr;

  int warp() const { return rank / 4; }
  int warps() const { return 2; }
  ThreadTeam own_warp() const { return {rank % 4, 4, warps_meeting}; }
  void sync() const { meeting->barrier.arrive_and_wait(); }

  template <class T, class Merge>
  T reduce(T value, const Merge& merge) const {
    std::memcpy(meeting->values[rank].data(), &value, sizeof value);
    sync();
    for (int other = 0; other < size; ++other) {
      T next;
      std::memcpy(&next, meeting->values[other].data(), sizeof next);
      value = other == 0 ? next : merge(value, next);
    }
    sync();
    return value;
  }
};

template <class Task>
void run_on_threads(const Task& task) {
  Meeting all{std::barrier(8)};
  Meeting warps[] = {{std::barrier(4)}, {std::barrier(4)}};
  std::vector<double> scratch(task.demand().scratch_bytes / sizeof(double));
  std::vector<std::jthread> threads;
  threads.reserve(8);
  for (int rank = 0; rank < 8; ++rank) {
    threads.emplace_back([&, rank] { task(ThreadTeam{rank, 8, &all, &warps[rank / 4]}, 0, scratch.data()); });
  }
}

constexpr Index kOrder = 13;

struct Operands {
  std::vector<double> numbers = std::vector<double>(3 * kOrder * kOrder);
  std::vector<int> integers = std::vector<int>(kOrder + 1);

  Operands() {
    std::mt19937 random;
    for (double& number : numbers) number = std::normal_distribution()(random);
    for (int& integer : integers) integer = 1 + random() % kOrder;
  }

  template <class T = double>
  Batched<T> matrix(int which, Index cols = kOrder) {
    return {{{&numbers[which * kOrder * kOrder], kOrder, cols, 1, kOrder}}};
  }
  int* pivots() { return &integers[1]; }
  VectorView<int> info() { return {integers.data(), 1}; }
};

template <class MakeTask>
void expect_same_results(MakeTask task_on) {
  Operands alone;
  Operands shared;
  run(cpu::Queue{}, task_on(alone));
  run_on_threads(task_on(shared));
  EXPECT_NE(alone.numbers, Operands().numbers);
  EXPECT_EQ(shared.integers, alone.integers);
  EXPECT_TRUE(same_numbers({shared.numbers.begin(), shared.numbers.end()}, {alone.numbers.begin(), alone.numbers.end()},
                           1e-10));
}

TEST(TeamsOfThreads, AgreeWithOneThread) {
  expect_same_results([](Operands& x) {
    return FactorPanel<double>{x.matrix(0), x.pivots(), x.info().data, {2, 9}, 1};
  });
  expect_same_results([](Operands& x) {
    return FactorPanel<double>{x.matrix(0), nullptr, x.info().data, {0, kOrder}, 1};
  });
  expect_same_results([](Operands& x) {
    return InvertSmall<double>{x.matrix<const double>(0), x.matrix(1), x.info()};
  });
  expect_same_results([](Operands& x) {
    return StartInverse<double>{x.matrix<const double>(0), {x.matrix(1), x.pivots(), false, 1}, x.info().data};
  });
  expect_same_results([](Operands& x) {
    return FactorQr<double>{x.matrix(0, 9), x.matrix(1, 1), x.matrix(2, 3), x.info(), 1};
  });
}

}  // namespace
}  // namespace myblas::test
