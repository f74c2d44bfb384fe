#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>
#include <functional>
#include <utility>

#include "myblas/myblas.hpp"

namespace {

using testing::ElementsAre;

TEST(CppHandle, MovesWithItsSettings) {
  myblas::Handle first;
  first.set_backend(MYBLAS_BACKEND_CPU);
  const myblas::Handle second = std::exchange(first, {});
  myblasBackend_t backend{};
  myblas::check(myblasGetBackend(second, &backend));
  EXPECT_EQ(backend, MYBLAS_BACKEND_CPU);
  EXPECT_NE(myblasHandle_t{first}, myblasHandle_t{second});
}

TEST(CppHandle, AFailureThrowsItsStatusAndMessage) {
  std::array<float, 16> a{};
  try {
    myblas::trmm(myblas::Handle(), MYBLAS_SIDE_LEFT, MYBLAS_FILL_MODE_LOWER, MYBLAS_OP_N, MYBLAS_DIAG_UNIT, 4, 4, 1,
                 a.data(), 3, a.data(), 4, a.data(), 4);
    ADD_FAILURE() << "nothing was thrown";
  } catch (const myblas::Error& error) {
    EXPECT_EQ(error.status(), MYBLAS_STATUS_INVALID_VALUE);
    EXPECT_STREQ(error.what(), "myblasStrmm_64: lda = 3, must be at least m = 4");
  }
}

TEST(CppScalars, AreValuesOrPointers) {
  const myblas::Handle handle;
  const float three = 3;
  const float x = 2;
  float y = 5;
  myblas::axpby(handle, 1, &three, &x, 1, 0, &y, 1);
  EXPECT_EQ(y, 6);
}

TEST(CppComplex, TakesBothKindsOfComplexNumber) {
  const myblas::Handle handle;
  const std::complex<double> i{0, 1};
  EXPECT_EQ(myblas::dot(handle, 1, &i, 1, &i, 1), -1.0);
  EXPECT_EQ(myblas::dotc(handle, 1, &i, 1, &i, 1), 1.0);

  myblasComplex z{3, 4};
  myblas::scal(handle, 1, myblasComplex{0, 2}, &z, 1);
  EXPECT_THAT((std::array{z.x, z.y}), ElementsAre(-8, 6));
  EXPECT_EQ(myblas::nrm2(handle, 1, &z, 1), 10);
}

// With 1 x 1 operands, each routine's result tells it from its relatives.
template <class T>
class CppRoutines : public testing::Test {};
using Precisions = testing::Types<float, std::complex<double>>;
TYPED_TEST_SUITE(CppRoutines, Precisions);

TYPED_TEST(CppRoutines, EachReachesItsOwnOperation) {
  using T = TypeParam;
  using namespace myblas;
  constexpr auto kN = MYBLAS_OP_N;
  constexpr auto kLower = MYBLAS_FILL_MODE_LOWER;
  constexpr auto kLeft = MYBLAS_SIDE_LEFT;
  constexpr auto kDiag = MYBLAS_DIAG_NON_UNIT;
  const Handle h;
  const std::array<T, 2> inputs{4, 5};
  const T* const a = &inputs[0];
  const T* const b = &inputs[1];
  T output;
  T* const c = &output;
  // With alpha = 2, beta = 3 and an output that starts as 8.
  const std::initializer_list<std::pair<int, std::function<void()>>> cases{
      {16, [&] { axpy(h, 1, 2, a, 1, c, 1); }},
      {16, [&] { scal(h, 1, 2, c, 1); }},
      {4, [&] { copy(h, 1, a, 1, c, 1); }},
      {4,
       [&] {
         T x = 4;
         swap(h, 1, &x, 1, c, 1);
       }},
      {4,
       [&] {
         T x = 4;
         rot(h, 1, &x, 1, c, 1, 2, 3);
       }},
      {20, [&] { dot(h, 1, a, 1, b, 1, c); }},
      {9, [&] { output = asum(h, 2, a, 1); }},
      {2, [&] { output = iamax(h, 2, a, 1); }},
      {1, [&] { output = iamin(h, 2, a, 1); }},
      {64, [&] { gemv(h, kN, 1, 1, 2, a, 1, b, 1, 3, c, 1); }},
      {64, [&] { gbmv(h, kN, 1, 1, 0, 0, 2, a, 1, b, 1, 3, c, 1); }},
      {64, [&] { symv(h, kLower, 1, 2, a, 1, b, 1, 3, c, 1); }},
      {64, [&] { hemv(h, kLower, 1, 2, a, 1, b, 1, 3, c, 1); }},
      {64, [&] { hbmv(h, kLower, 1, 0, 2, a, 1, b, 1, 3, c, 1); }},
      {64, [&] { hpmv(h, kLower, 1, 2, a, b, 1, 3, c, 1); }},
      {32, [&] { trmv(h, kLower, kN, kDiag, 1, a, 1, c, 1); }},
      {32, [&] { tbmv(h, kLower, kN, kDiag, 1, 0, a, 1, c, 1); }},
      {32, [&] { tpmv(h, kLower, kN, kDiag, 1, a, c, 1); }},
      {2, [&] { trsv(h, kLower, kN, kDiag, 1, a, 1, c, 1); }},
      {2, [&] { tbsv(h, kLower, kN, kDiag, 1, 0, a, 1, c, 1); }},
      {2, [&] { tpsv(h, kLower, kN, kDiag, 1, a, c, 1); }},
      {48, [&] { geru(h, 1, 1, 2, a, 1, b, 1, c, 1); }},
      {48, [&] { gerc(h, 1, 1, 2, a, 1, b, 1, c, 1); }},
      {40, [&] { syr(h, kLower, 1, 2, a, 1, c, 1); }},
      {40, [&] { her(h, kLower, 1, 2, a, 1, c, 1); }},
      {40, [&] { hpr(h, kLower, 1, 2, a, 1, c); }},
      {88, [&] { syr2(h, kLower, 1, 2, a, 1, b, 1, c, 1); }},
      {88, [&] { her2(h, kLower, 1, 2, a, 1, b, 1, c, 1); }},
      {88, [&] { hpr2(h, kLower, 1, 2, a, 1, b, 1, c); }},
      {64, [&] { gemm(h, kN, kN, 1, 1, 1, 2, a, 1, b, 1, 3, c, 1); }},
      {64, [&] { gemmtr(h, kLower, kN, kN, 1, 1, 2, a, 1, b, 1, 3, c, 1); }},
      {64, [&] { symm(h, kLeft, kLower, 1, 1, 2, a, 1, b, 1, 3, c, 1); }},
      {64, [&] { hemm(h, kLeft, kLower, 1, 1, 2, a, 1, b, 1, 3, c, 1); }},
      {56, [&] { syrk(h, kLower, kN, 1, 1, 2, a, 1, 3, c, 1); }},
      {56, [&] { herk(h, kLower, kN, 1, 1, 2, a, 1, 3, c, 1); }},
      {104, [&] { syr2k(h, kLower, kN, 1, 1, 2, a, 1, b, 1, 3, c, 1); }},
      {104, [&] { her2k(h, kLower, kN, 1, 1, 2, a, 1, b, 1, 3, c, 1); }},
      {40, [&] { trmm(h, kLeft, kLower, kN, kDiag, 1, 1, 2, a, 1, b, 1, c, 1); }},
      {4, [&] { trsm(h, kLeft, kLower, kN, kDiag, 1, 1, 2, a, 1, c, 1); }},
      {23, [&] { geam(h, kN, kN, 1, 1, 2, a, 1, 3, b, 1, c, 1); }},
      {20, [&] { dgmm(h, kLeft, 1, 1, a, 1, b, 1, c, 1); }},
      {64, [&] { gemm_batched(h, kN, kN, 1, 1, 1, 2, &a, 1, &b, 1, 3, &c, 1, 1); }},
      {64, [&] { gemm_strided_batched(h, kN, kN, 1, 1, 1, 2, a, 1, 0, b, 1, 0, 3, c, 1, 0, 1); }},
      {40, [&] { trmm_strided_batched(h, kLeft, kLower, kN, kDiag, 1, 1, 2, a, 1, 0, b, 1, 0, c, 1, 0, 1); }},
      {4, [&] { trsm_batched(h, kLeft, kLower, kN, kDiag, 1, 1, 2, &a, 1, &c, 1, 1); }},
  };
  int index = 0;
  for (const auto& [expected, call] : cases) {
    output = 8;
    call();
    EXPECT_EQ(output, T(expected)) << "case " << index;
    ++index;
  }
}

}  // namespace
