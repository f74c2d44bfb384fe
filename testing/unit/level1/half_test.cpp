#include "core/half.hpp"

#include <algorithm>
#include <numeric>

#include "level1/level1.hpp"
#include "unit/frame/backend.hpp"
#include "unit/frame/values.hpp"

namespace myblas::test {
namespace {

template <class T>
float value_of(unsigned bits) {
  return float(std::bit_cast<T>(static_cast<std::uint16_t>(bits)));
}

template <class T>
void expect_rounding_to_nearest_even(unsigned infinity) {
  for (unsigned bits = 0; bits + 1 < infinity; ++bits) {
    const float low = value_of<T>(bits);
    const float middle = low + (value_of<T>(bits + 1) - low) / 2;
    ASSERT_EQ(T(-low).bits, bits | 0x8000);
    ASSERT_EQ(T(std::nextafter(middle, low)).bits, bits);
    ASSERT_EQ(T(middle).bits, bits + bits % 2);
    ASSERT_EQ(T(std::nextafter(middle, HUGE_VALF)).bits, bits + 1);
  }
  EXPECT_EQ(float(T(std::numeric_limits<float>::max())), kInf);
  EXPECT_TRUE(std::isnan(float(T(std::bit_cast<float>(0x7F800001U)))));
}

TEST(HalfTypes, RoundToNearestEven) {
  expect_rounding_to_nearest_even<Half>(0x7C00);
  expect_rounding_to_nearest_even<BFloat16>(0x7F80);
}

TEST(HalfTypes, HaveTheStandardEncodings) {
  EXPECT_EQ(value_of<Half>(0x0001), 0x1p-24);
  EXPECT_EQ(value_of<Half>(0xBC00), -1);
  EXPECT_EQ(float(Half(65519)), 65504);
  EXPECT_EQ(float(Half(65520)), kInf);
  EXPECT_EQ(value_of<BFloat16>(0x3F81), 1 + 0x1p-7);
}

using HalfVectors = OnCpu;

// The factors make ties, subnormal results and overflows.
TEST_F(HalfVectors, ConvertEveryValueAsSingleNumbersDo) {
  std::vector<std::uint16_t> patterns(1 << 16);
  std::iota(patterns.begin(), patterns.end(), 0);
  const auto check = [&]<class T>(T, float alpha) {
    std::vector<std::uint16_t> x = patterns;
    scal_ex(call(), std::ssize(x), &alpha, DataType::kFloat, x.data(), kDataType<T>, 1, DataType::kFloat);
    for (const std::uint16_t bits : patterns) {
      const T expected(alpha * value_of<T>(bits));
      const bool both_nan = std::isnan(float(expected)) && std::isnan(value_of<T>(x[bits]));
      ASSERT_TRUE(both_nan || x[bits] == expected.bits) << alpha << " times the pattern " << bits;
    }
  };
  for_each_target([&] {
    for (const float alpha : {-1.0F, 1.5F, 0.3F, 0x1p-7F, 1.001F}) {
      check(Half{}, alpha);
      check(BFloat16{}, alpha);
    }
  });
}

}  // namespace
}  // namespace myblas::test
