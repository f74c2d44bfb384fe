// Level 2 at special values and extreme sizes, against literal results.
#include <algorithm>

#include "kernels/dispatch.hpp"
#include "kernels/level2.hpp"
#include "level2/level2.hpp"
#include "unit/frame/backend.hpp"

namespace myblas::test {
namespace {

constexpr Op kN = Op::kNone;
constexpr Op kT = Op::kTranspose;
constexpr Uplo kLower = Uplo::kLower;
constexpr Uplo kUpper = Uplo::kUpper;

using Level2 = OnEachBackend;
INSTANTIATE_TEST_SUITE_P(, Level2, each_backend(), backend_name);

TEST_P(Level2, ZeroScalarsSkipTheirOperands) {
  for_each_precision([&]<class T>() {
    const T zero = 0, one = 1, two = 2;
    const auto a = buffer<T>({2}), x = buffer<T>({3}), y = buffer<T>({kNaN}), nan = buffer<T>({kNaN});
    gemv<T>(call(), kN, 1, 1, &one, a.data(), 1, x.data(), 1, &zero, y.data(), 1);
    EXPECT_TRUE(holds(y, {6}));
    gemv<T>(call(), kN, 1, 1, &zero, nullptr, 1, nullptr, 1, &two, y.data(), 1);
    EXPECT_TRUE(holds(y, {12}));
    gemv<T>(call(), kN, 1, 0, &one, nullptr, 1, nullptr, 1, &zero, y.data(), 1);
    geru<T>(call(), 1, 1, &zero, nan.data(), 1, nan.data(), 1, y.data(), 1);
    EXPECT_TRUE(holds(y, {12}));
  });
}

TEST_P(Level2, ScalarsMayLieBesideTheData) {
  state.device_pointer_mode = true;
  const auto zero = buffer<ComplexFloat>({0}), i = buffer<ComplexFloat>({{0, 1}}), nan = buffer<ComplexFloat>({kNaN});
  const auto two = buffer<float>({2});
  const auto y = buffer<ComplexFloat>({{3, 1}});
  hemv(call(), kLower, 1, zero.data(), nan.data(), 1, nan.data(), 1, i.data(), y.data(), 1);
  her2(call(), kLower, 1, zero.data(), nan.data(), 1, nan.data(), 1, y.data(), 1);
  EXPECT_TRUE(holds(y, {{-1, 3}}));
  her(call(), kLower, 1, two.data(), i.data(), 1, y.data(), 1);
  EXPECT_TRUE(holds(y, {1}));
}

TEST_P(Level2, ImpliedDiagonalsAreNotRead) {
  const auto nan = buffer<float>({kNaN}), x = buffer<float>({3});
  trsv(call(), kLower, kN, Diag::kUnit, 1, nan.data(), 1, x.data(), 1);
  tpmv(call(), kUpper, kT, Diag::kUnit, 1, nan.data(), x.data(), 1);
  EXPECT_TRUE(holds(x, {3}));

  const ComplexFloat one = 1;
  const auto a = buffer<ComplexFloat>({{2, kNaN}}), z = buffer<ComplexFloat>({{1, 1}}), y = buffer<ComplexFloat>({1});
  hpmv(call(), kUpper, 1, &one, a.data(), z.data(), 1, &one, y.data(), 1);
  EXPECT_TRUE(holds(y, {{3, 2}}));
  hpr2(call(), kUpper, 1, &one, z.data(), 1, z.data(), 1, a.data());
  EXPECT_TRUE(holds(a, {6}));
}

TEST_P(Level2, SkewSymmetricRoutinesUseTheStrictTriangle) {
  const double zero = 0, one = 1;
  const auto a = buffer<double>({kNaN, 5, kNaN, kNaN}), x = buffer<double>({1, 2}), y = buffer<double>({kNaN, kNaN});
  skewsymv(call(), kLower, 2, &one, a.data(), 2, x.data(), 1, &zero, y.data(), 1);
  EXPECT_TRUE(holds(y, {-10, 5}));
  skewsyr2(call(), kLower, 2, &one, x.data(), 1, y.data(), 1, a.data(), 2);
  EXPECT_TRUE(holds(a, {kNaN, 30, kNaN, kNaN}));
}

TEST_P(Level2, AnInfinityStaysWithinTheBand) {
  constexpr Index kOrder = 300, kPlace = 140;
  const float zero = 0, one = 1;
  const auto a = filled<float>(2 * kOrder, 1), x = filled<float>(kOrder, 1), y = filled<float>(kOrder, 0);
  x.write({INFINITY}, kPlace);
  sbmv(call(), kLower, kOrder, 1, &one, a.data(), 2, x.data(), 1, &zero, y.data(), 1);
  EXPECT_EQ(y.read(kPlace - 2, 5), (std::vector<float>{3, INFINITY, INFINITY, INFINITY, 3}));
  for (const Op trans : {kN, kT}) tbsv(call(), kLower, trans, Diag::kNonUnit, kOrder, 0, a.data(), 1, x.data(), 1);
  EXPECT_EQ(std::ranges::count(x.read(), 1), kOrder - 1);
  tbmv(call(), kLower, kN, Diag::kNonUnit, kOrder, 1, a.data(), 2, x.data(), 1);
  EXPECT_EQ(x.read(kPlace - 1, 4), (std::vector<float>{2, INFINITY, INFINITY, 2}));
}

TEST_P(Level2, AnInfinityDoesNotCrossTheDiagonal) {
  constexpr Index kOrder = 200;
  const auto a = filled<double>(kOrder * kOrder, 1), x = filled<double>(kOrder, 1);
  for (const auto& [uplo, trans] : {std::pair{kLower, kN}, std::pair{kUpper, kT}}) {
    x.write({kInf}, kOrder - 1);
    trmv(call(), uplo, trans, Diag::kNonUnit, kOrder, a.data(), kOrder, x.data(), 1);
    EXPECT_EQ(x.read(kOrder - 2, 2), (std::vector<double>{kOrder - 1, kInf}));
    trsv(call(), uplo, trans, Diag::kNonUnit, kOrder, a.data(), kOrder, x.data(), 1);
    EXPECT_EQ(x.read(kOrder - 2, 2), (std::vector<double>{1, kInf}));
  }
}

TEST_P(Level2, SolvesDivideAtTheEndsOfTheRange) {
  const auto diagonal = buffer<float>({0x1p-140, 0x1p127, kInf, 0}), x = buffer<float>({0x3p-140, 0x3p125, 5, -1});
  tbsv(call(), kUpper, kN, Diag::kNonUnit, 4, 0, diagonal.data(), 1, x.data(), 1);
  EXPECT_TRUE(holds(x, {3, 0.75, 0, -kInf}));
  const auto huge = buffer<ComplexFloat>({{0x1p100, 0x1p100}}), z = buffer<ComplexFloat>({0x1p101});
  trsv(call(), kUpper, kN, Diag::kNonUnit, 1, huge.data(), 1, z.data(), 1);
  EXPECT_TRUE(holds(z, {{1, -1}}));
}

// Its dense form would have 10^12 entries.
TEST_P(Level2, ALongBandCostsWhatItStores) {
  constexpr Index kOrder = 1'000'003;
  const auto a = filled<float>(2 * kOrder, 1), x = filled<float>(kOrder, 1), workspace = filled<float>(1000, 0);
  state.workspace = workspace.data();
  state.workspace_bytes = workspace.size() * sizeof(float);
  for (const Uplo uplo : {kLower, kUpper}) {
    for (const Op trans : {kN, kT}) {
      tbmv(call(), uplo, trans, Diag::kNonUnit, kOrder, 1, a.data(), 2, x.data(), 1);
      EXPECT_EQ(std::ranges::count(x.read(), 2), kOrder - 1);
      tbsv(call(), uplo, trans, Diag::kNonUnit, kOrder, 1, a.data(), 2, x.data(), 1);
      EXPECT_EQ(std::ranges::count(x.read(), 1), kOrder);
    }
  }
}

TEST_P(Level2, OffsetsHave64Bits) {
  constexpr Index kLda = 750'000'000;
  const float zero = 0, one = 1;
  const Buffer<float> a(memory(), 3 * kLda + 4);
  for (Index j = 0; j < 4; ++j) a.write({1, 1, 1, 1}, j * kLda);
  const auto x = buffer<float>({1, 2, 3, 4}), y = filled<float>(4, 0);
  syr(call(), kUpper, 4, &one, x.data(), 1, a.data(), kLda);
  EXPECT_EQ(a.read(3 * kLda, 4), (std::vector<float>{5, 9, 13, 17}));
  symv(call(), kUpper, 4, &one, a.data(), kLda, x.data(), 1, &zero, y.data(), 1);
  EXPECT_TRUE(holds(y, {40, 70, 100, 130}));
  trsv(call(), kUpper, kT, Diag::kUnit, 4, a.data(), kLda, x.data(), 1);
  EXPECT_TRUE(holds(x, {1, -1, 6, -70}));
}

TEST_P(Level2, TheProductTakesALevel3View) {
  const auto a = buffer<ComplexFloat>({1, {0, 2}, kNaN, 3}), x = buffer<ComplexFloat>({1, 10}),
             y = filled<ComplexFloat>(2, kNaN);
  const auto matrix =
      call().matrix<const ComplexFloat>(a.data(), 2, 2, 2, triangle(kLower)).after(Op::kConjugateTranspose);
  ASSERT_TRUE(StoredMatrix<const ComplexFloat>::can_view(matrix));
  EXPECT_FALSE(StoredMatrix<const ComplexFloat>::can_view(matrix.block({1, 2}, {0, 1})));
  dispatch(call(), MatrixVectorProduct<ComplexFloat>{{1}, matrix, {x.data(), 2}, {0}, {y.data(), 2}});
  EXPECT_TRUE(holds(y, {{1, -20}, 30}));
}

TEST_P(Level2, SizesBeyondTheAddressSpaceAreRefused) {
  constexpr Index kHuge = std::numeric_limits<Index>::max();
  const float one = 1;
  const auto a = filled<float>(4, 1), x = buffer<float>({7, 7});
  EXPECT_THROW(gbmv(call(), kN, 2, 2, kHuge, kHuge, &one, a.data(), 2, a.data(), 1, &one, x.data(), 1), Failure);
  EXPECT_THROW(tpsv(call(), kLower, kN, Diag::kUnit, Index{1} << 40, a.data(), x.data(), 1), Failure);
  EXPECT_THROW(trmv(call(), kLower, kN, Diag::kUnit, 2, a.data(), 2, x.data(), kHuge), Failure);
  EXPECT_TRUE(holds(x, {7, 7}));
}

}  // namespace
}  // namespace myblas::test
