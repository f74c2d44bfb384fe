#include <gmock/gmock.h>

#include "core/error.hpp"
#include "level1/level1.hpp"
#include "unit/frame/backend.hpp"

namespace myblas::test {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

using VectorMaps = OnEachBackend;
INSTANTIATE_TEST_SUITE_P(, VectorMaps, each_backend(), backend_name);

TEST_P(VectorMaps, NegativeIncrementsWalkBackwards) {
  for_each_precision([&]<class T>() {
    const T one = 1;
    const auto x = buffer<T>({1, 2});
    const auto y = buffer<T>({0, 0});
    axpy(call(), 2, &one, x.data(), -1, y.data(), 1);
    EXPECT_TRUE(holds(y, {2, 1}));
    axpy(call(), 2, &one, x.data(), -1, y.data(), -1);
    EXPECT_TRUE(holds(y, {3, 3}));
    const auto gapped = buffer<T>({0, kNaN, 0});
    copy(call(), 2, x.data(), 1, gapped.data(), -2);
    EXPECT_TRUE(holds(gapped, {2, kNaN, 1}));
  });
}

TEST_P(VectorMaps, ZeroIncrementsRevisitOneElementInOrder) {
  for_each_precision([&]<class T>() {
    const T two = 2;
    const auto x = buffer<T>({1, 2, 3});
    const auto y = buffer<T>({10});
    axpy(call(), 3, &two, x.data(), 1, y.data(), 0);
    EXPECT_TRUE(holds(y, {22}));
    swap(call(), 3, y.data(), 0, x.data(), 1);
    EXPECT_TRUE(holds(x, {22, 1, 2}));
    EXPECT_TRUE(holds(y, {3}));
    copy(call(), 3, x.data(), -1, y.data(), 0);
    EXPECT_TRUE(holds(y, {22}));
    copy(call(), 3, y.data(), 0, x.data(), 1);
    EXPECT_TRUE(holds(x, {22, 22, 22}));
  });
}

TEST_P(VectorMaps, ALongSumIntoOneElementIsNotSplit) {
  const float one = 1;
  const auto y = buffer<float>({0});
  axpy(call(), 50000, &one, filled<float>(50000, 1).data(), 1, y.data(), 0);
  EXPECT_TRUE(holds(y, {50000}));
}

TEST_P(VectorMaps, ScalMultipliesEvenByZero) {
  const float zero = 0;
  const auto x = buffer<float>({kNaN, 5, kInf});
  scal(call(), 3, &zero, x.data(), 1);
  EXPECT_TRUE(holds(x, {kNaN, 0, kNaN}));
}

TEST_P(VectorMaps, ARealFactorScalesThePartsSeparately) {
  const float two = 2;
  const auto x = buffer<ComplexFloat>({{kInf, 1}});
  scal(call(), 1, &two, x.data(), 1);
  EXPECT_TRUE(holds(x, {{kInf, 2}}));
}

TEST_P(VectorMaps, ScalIgnoresIncrementsBelowOne) {
  const double two = 2;
  const auto x = buffer<double>({1, 2});
  scal(call(), 2, &two, x.data(), 0);
  scal(call(), 2, &two, x.data(), -1);
  EXPECT_TRUE(holds(x, {1, 2}));
}

TEST_P(VectorMaps, ZeroScalarsReadNothingInEitherPointerMode) {
  for_each_precision([&]<class T>() {
    const auto check = [&](const T* zero, const T* two) {
      const auto poison = filled<T>(40, kNaN);
      const auto y = filled<T>(40, 3);
      axpy(call(), 40, zero, poison.data(), 1, y.data(), 1);
      axpby(call(), 40, zero, poison.data(), 1, two, y.data(), 1);
      axpby(call(), 40, two, y.data(), 1, zero, poison.data(), 1);
      EXPECT_TRUE(holds(poison, Numbers(40, 12)));
    };
    const T on_host[] = {0, 2};
    const auto with_data = buffer<T>({0, 2});
    state.device_pointer_mode = false;
    check(on_host, on_host + 1);
    state.device_pointer_mode = true;
    check(with_data.data(), with_data.data() + 1);
  });
}

TEST_P(VectorMaps, AComplexRotationConjugatesItsSine) {
  const double c = 2;
  const ComplexDouble s{0, 1};
  const auto x = buffer<ComplexDouble>({1});
  const auto y = buffer<ComplexDouble>({3});
  rot(call(), 1, x.data(), 1, y.data(), 1, &c, &s);
  EXPECT_TRUE(holds(x, {{2, 3}}));
  EXPECT_TRUE(holds(y, {{6, 1}}));
}

TEST_P(VectorMaps, RotmUsesOnlyTheEntriesThatItsFlagNames) {
  state.device_pointer_mode = true;
  const auto rotated = [&](const Numbers& param) {
    auto pair = buffer<float>({1, 10});
    rotm(call(), 1, pair.data(), 1, pair.data() + 1, 1, buffer<float>(param).data());
    return pair;
  };
  EXPECT_TRUE(holds(rotated({-2, kNaN, kNaN, kNaN, kNaN}), {1, 10}));
  EXPECT_TRUE(holds(rotated({-1, 2, 3, 4, 5}), {42, 53}));
  EXPECT_TRUE(holds(rotated({0, kNaN, 3, 4, kNaN}), {41, 13}));
  EXPECT_TRUE(holds(rotated({1, 2, kNaN, kNaN, 5}), {12, 49}));
}

TEST_P(VectorMaps, OffsetsPassThirtyTwoBits) {
  constexpr Index kIncrement = 1'100'000'000;
  const Buffer<Half> x(memory(), 2 * kIncrement + 1);
  for (const Index i : {0, 1, 2}) x.write({Half(static_cast<float>(i))}, i * kIncrement);
  const float three = 3;
  scal_ex(call(), 3, &three, DataType::kFloat, x.data(), DataType::kHalf, kIncrement, DataType::kFloat);
  EXPECT_EQ(float(x.read(2 * kIncrement, 1)[0]), 6);
  float norm = 0;
  dot_ex(call(), 3, x.data(), DataType::kHalf, kIncrement, x.data(), DataType::kHalf, -kIncrement, &norm,
         DataType::kFloat, DataType::kFloat);
  EXPECT_EQ(norm, 9);
}

TEST_P(VectorMaps, BadArgumentsAreNamed) {
  const float one = 1;
  const auto y = buffer<float>({1, 2, 3});
  float* const data = y.data();
  EXPECT_THAT([&] { axpy<float>(call(), 3, &one, nullptr, 1, data, 1); }, ThrowsMessage<Failure>("x is null"));
  EXPECT_THAT([&] { axpy(call(), 3, &one, data, 1, data, Index{1} << 62); }, ThrowsMessage<Failure>(HasSubstr("incy")));
  EXPECT_THAT([&] { scal_ex(call(), 3, &one, DataType::kHalf, data, DataType::kHalf, 1, DataType::kHalf); },
              ThrowsMessage<Failure>(HasSubstr("R_32F")));
  EXPECT_TRUE(holds(y, {1, 2, 3}));
}

}  // namespace
}  // namespace myblas::test
