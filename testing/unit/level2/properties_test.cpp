// Seeded properties over every level-2 routine, layout and instruction set.
#include <algorithm>

#include "runtime/threads.hpp"
#include "unit/frame/heap.hpp"
#include "unit/level2/random_call.hpp"

namespace myblas::test {
namespace {

template <class T>
bool same_bits(const std::vector<T>& x, const std::vector<T>& y) {
  return x.size() == y.size() && std::memcmp(x.data(), y.data(), x.size() * sizeof(T)) == 0;
}

// The sign of a zero is free, and what must not be written holds NaN.
template <class T>
bool same_values(const std::vector<T>& x, const std::vector<T>& y) {
  return std::ranges::equal(x, y,
                            [](T a, T b) { return a == b || (std::isnan(real_part(a)) && std::isnan(real_part(b))); });
}

class Level2Property : public OnEachBackend {
 protected:
  ~Level2Property() override { force_threads(0); }

  // check(call) for `count` calls in each precision, on each instruction set.
  template <class Check>
  void for_each_call(unsigned count, Index longest, double unit, Check check) {
    unsigned seed = longest;
    for_each_precision([&]<class T>() {
      for (const unsigned end = seed + count; seed < end; ++seed) {
        const RandomCall<T> drawn(seed, longest, unit);
        SCOPED_TRACE(testing::Message() << "seed " << seed);
        with_each_kernel([&] { check(drawn); });
      }
    });
  }

  void expect_exact(unsigned count, Index longest) {
    for_each_call(count, longest, 1,
                  [&](const auto& drawn) { EXPECT_TRUE(same_values(drawn.run(call(), memory()), drawn.expected())); });
  }
};
INSTANTIATE_TEST_SUITE_P(, Level2Property, each_backend(), backend_name);

TEST_P(Level2Property, SmallIntegerProblemsAreExact) { expect_exact(400, 70); }

TEST_P(Level2Property, LargeIntegerProblemsAreExact) {
  force_threads(3);
  expect_exact(30, 700);
}

TEST_P(Level2Property, BitsDependOnNeitherAddressNorThreads) {
  for_each_call(12, 1200, 0.1, [&](const auto& drawn) {
    force_threads(1);
    const auto first = drawn.run(call(), memory());
    force_threads(3);
    EXPECT_TRUE(same_bits(drawn.run(call(), memory(), 5), first));
  });
}

using CpuLevel2Property = OnCpu;

// In this precision the stack holds 512 elements of a vector.
TEST_F(CpuLevel2Property, IntegerProblemsAreExactWithoutAHeap) {
  const int before = FullHeap::refusals();
  for (unsigned seed = 0; seed < 150; ++seed) {
    const RandomCall<ComplexDouble> drawn(seed, 1100);
    const auto expected = drawn.expected();
    const FullHeap full;
    EXPECT_TRUE(same_values(drawn.run(call(), memory()), expected)) << "seed " << seed;
  }
  EXPECT_GT(FullHeap::refusals(), before);
}

using GpuLevel2Property = OnGpu;

// At these sizes symmetric matrices go in tiles. With too small a workspace they do not, and a solve uses the pool.
TEST_F(GpuLevel2Property, HugeIntegerProblemsAreExactWithAnyWorkspace) {
  const Buffer<char> workspace(memory(), 512);
  HandleState cramped;
  cramped.workspace = workspace.data();
  cramped.workspace_bytes = workspace.size();
  for (unsigned seed = 0; seed < 16; ++seed) {
    const RandomCall<ComplexDouble> drawn(seed, 2200);
    const auto expected = drawn.expected();
    EXPECT_TRUE(same_values(drawn.run(call(), memory()), expected)) << "seed " << seed;
    EXPECT_TRUE(same_values(drawn.run({&cramped}, memory()), expected)) << "seed " << seed;
  }
}

}  // namespace
}  // namespace myblas::test
