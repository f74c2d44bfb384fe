#include <random>

#include "level1/level1.hpp"
#include "unit/frame/backend.hpp"

namespace myblas::test {
namespace {

class Rotations : public OnEachBackend {
 protected:
  Rotations() { state.device_pointer_mode = true; }

  // {r, the new b, c, s}
  template <class T>
  Buffer<T> givens(Number a, Number b) {
    auto all = buffer<T>({a, b, 0, kNaN});
    rotg(call(), all.data(), all.data() + 1, reinterpret_cast<Real<T>*>(all.data() + 2), all.data() + 3);
    return all;
  }

  // {d1, d2, x1, y1, flag, h11, h21, h12, h22}, with 9 for an entry that is not written.
  Buffer<double> modified_givens(double d1, double d2, double x1, double y1) {
    auto all = buffer<double>({d1, d2, x1, y1, 9, 9, 9, 9, 9});
    rotmg(call(), all.data(), all.data() + 1, all.data() + 2, all.data() + 3, all.data() + 4);
    return all;
  }
};
INSTANTIATE_TEST_SUITE_P(, Rotations, each_backend(), backend_name);

TEST_P(Rotations, RealRotg) {
  EXPECT_TRUE(holds(givens<double>(4, -3), {5, -0.6, 0.8, -0.6}, 1e-15));
  EXPECT_TRUE(holds(givens<double>(3, -4), {-5, -1 / 0.6, -0.6, 0.8}, 1e-15));
  EXPECT_TRUE(holds(givens<float>(-2, 0), {-2, 0, 1, 0}));
  EXPECT_TRUE(holds(givens<float>(0, -2), {-2, 1, 0, 1}));
  EXPECT_TRUE(holds(givens<float>(0, 0), {0, 0, 1, 0}));
  EXPECT_TRUE(holds(givens<float>(4e37, 3e37), {5e37, 0.6, 0.8, 0.6}, 1e-6));
  EXPECT_TRUE(holds(givens<double>(4e-300, 3e-300), {5e-300, 0.6, 0.8, 0.6}, 1e-15));
}

TEST_P(Rotations, ComplexRotg) {
  EXPECT_TRUE(holds(givens<ComplexDouble>({0, 3}, 4), {{0, 5}, 4, 0.6, {0, 0.8}}, 1e-15));
  EXPECT_TRUE(holds(givens<ComplexDouble>(0, {3, 4}), {5, {3, 4}, 0, {0.6, -0.8}}, 1e-15));
  EXPECT_TRUE(holds(givens<ComplexFloat>({1, 2}, 0), {{1, 2}, 0, 1, 0}));
  EXPECT_TRUE(holds(givens<ComplexFloat>({0, 3e37}, 4e37), {{0, 5e37}, 4e37, 0.6, {0, 0.8}}, 1e-6));
  EXPECT_TRUE(holds(givens<ComplexFloat>({0, 1e-30}, 1e30), {{0, 1e30}, 1e30, 0, {0, 1}}, 1e-6));
}

TEST_P(Rotations, RotmgWritesOnlyTheEntriesThatItsFlagNames) {
  EXPECT_TRUE(holds(modified_givens(5, 5, 2, 1), {4, 4, 2.5, 1, 0, 9, -0.5, 0.5, 9}));
  EXPECT_TRUE(holds(modified_givens(5, 5, 1, 2), {4, 4, 2.5, 2, 1, 0.5, 9, 9, 0.5}));
  EXPECT_TRUE(holds(modified_givens(1, 2, 3, 0), {1, 2, 3, 0, -2, 9, 9, 9, 9}));
  EXPECT_TRUE(holds(modified_givens(-1, 2, 3, 4), {0, 0, 0, 4, -1, 0, 0, 0, 0}));
}

TEST_P(Rotations, RotmgReturnsOnAnInfiniteWeight) { EXPECT_EQ(modified_givens(kInf, 1, 1, 1).read()[0], kInf); }

// The reference loses entries of H when it rescales more than once.
TEST_P(Rotations, RotmgZeroesTheSecondComponentAtAnyScale) {
  std::mt19937 random(1);
  const auto draw = [&](int binades) { return std::exp2(std::uniform_real_distribution<>(-binades, binades)(random)); };
  for (int trial = 0; trial < 50; ++trial) {
    const double d1 = draw(100);
    const double d2 = draw(100);
    const Numbers vector{draw(20), draw(20)};
    const auto all = modified_givens(d1, d2, vector[0].real(), vector[1].real());
    const auto rotated = buffer<double>(vector);
    rotm(call(), 1, rotated.data(), 1, rotated.data() + 1, 1, all.data() + 4);
    const std::vector<double> after = all.read();
    const double length = std::sqrt(d1 * std::norm(vector[0]) + d2 * std::norm(vector[1]));
    EXPECT_NEAR(std::sqrt(after[0]) * after[2] / length, 1, 1e-14);
    EXPECT_NEAR(rotated.read()[0] / after[2], 1, 1e-14);
    EXPECT_NEAR(std::sqrt(after[1]) * rotated.read()[1] / length, 0, 1e-14);
  }
}

}  // namespace
}  // namespace myblas::test
