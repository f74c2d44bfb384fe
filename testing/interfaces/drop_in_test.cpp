// What netlib's testers leave out: the newer symbols, the calling convention's corners, and handlers that unwind.
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <sys/mman.h>

#include <array>
#include <csetjmp>
#include <exception>
#include <functional>
#include <string>

#include "api/fortran/generated/fortran_64.hpp"
#include "myblas/cblas_64.h"

namespace {

using testing::ElementsAre;

struct Report {
  std::string routine;
  int position = 0;
  std::function<void()> then = [] {};
} report;

constexpr int kOne = 1;
constexpr int kTwo = 2;
constexpr int kNegative = -1;

class DropIn : public testing::Test {
 protected:
  void SetUp() override { report = {}; }
};

void illegal_fortran_call() {
  float x = 0;
  sger_(&kOne, &kNegative, &x, &x, &kOne, &x, &kOne, &x, &kOne);
}

void illegal_cblas_call() {
  float x = 0;
  cblas_sger(CblasRowMajor, 1, -1, 1, &x, 1, &x, 1, &x, 1);
}

TEST_F(DropIn, XerblaGetsThePaddedNameAndThePosition) {
  illegal_fortran_call();
  EXPECT_EQ(report.routine, "SGER  ");
  EXPECT_EQ(report.position, 2);

  double x = 0;
  dgemmtr_("L", "N", "?", &kOne, &kOne, &x, &x, &kOne, &x, &kOne, &x, &x, &kOne);
  EXPECT_EQ(report.routine, "DGEMMTR");
  EXPECT_EQ(report.position, 3);
}

TEST_F(DropIn, CblasCountsPositionsInItsOwnList) {
  illegal_cblas_call();
  EXPECT_EQ(report.routine, "cblas_sger");
  EXPECT_EQ(report.position, 3);

  float x = 0;
  cblas_sger(static_cast<CBLAS_LAYOUT>(0), 1, 1, 1, &x, 1, &x, 1, &x, 1);
  EXPECT_EQ(report.position, 1);
  cblas_saxpy(1, 1, nullptr, 1, &x, 1);
  EXPECT_EQ(report.position, 3);
}

TEST_F(DropIn, AHandlerMayThrow) {
  report.then = [] { throw std::range_error("from the handler"); };
  EXPECT_THROW(illegal_fortran_call(), std::range_error);
  EXPECT_THROW(illegal_cblas_call(), std::range_error);
}

TEST_F(DropIn, AHandlerMayJumpAndLeavesNoExceptionBehind) {
  static std::jmp_buf landing;
  report.then = [] { std::longjmp(landing, 1); };
  if (setjmp(landing) == 0) {
    illegal_fortran_call();
    ADD_FAILURE() << "xerbla_ was not called";
  }
  if (setjmp(landing) == 0) {
    illegal_cblas_call();
    ADD_FAILURE() << "cblas_xerbla was not called";
  }
  EXPECT_EQ(std::current_exception(), nullptr);
}

TEST_F(DropIn, OnlyTheTwoCasesOfALetterAreThatOption) {
  std::string accepted;
  for (int code = 0; code < 256; ++code) {
    const char letter = static_cast<char>(code);
    float x = 1;
    report.position = 0;
    strmv_("upper", &letter, "Unit", &kOne, &x, &kOne, &x, &kOne);
    if (report.position == 0) accepted += letter;
  }
  EXPECT_EQ(accepted, "CNTcnt");
  EXPECT_TRUE(lsame_("n", "No"));
  EXPECT_FALSE(lsame_("@", "`"));
}

TEST_F(DropIn, ComplexResultsReturnAsGfortransDo) {
  const ComplexDouble i{0, 1};
  const ComplexDouble two{2};
  const FortranDoubleComplex returned = zdotc_(&kOne, &i, &kOne, &two, &kOne);
  EXPECT_EQ(__real__ returned, 0);
  EXPECT_EQ(__imag__ returned, -2);

  ComplexDouble stored{};
  zdotusub_(&kOne, &i, &kOne, &two, &kOne, &stored);
  EXPECT_EQ(stored, ComplexDouble(0, 2));
}

TEST_F(DropIn, IamaxCountsFromOneInFortranAndFromZeroInC) {
  const std::array<float, 3> x{1, -7, 7};
  const int n = x.size();
  int stored = 0;
  isamaxsub_(&n, x.data(), &kOne, &stored);
  EXPECT_EQ(stored, 2);
  EXPECT_EQ(isamax_(&n, x.data(), &kOne), 2);
  EXPECT_EQ(cblas_isamax(n, x.data(), 1), 1U);
  EXPECT_EQ(cblas_isamax(0, x.data(), 1), 0U);
}

TEST_F(DropIn, Cabs1AddsTheMagnitudesOfTheParts) {
  const ComplexFloat c{3, -4};
  const ComplexDouble z{-1, 2};
  EXPECT_EQ(scabs1_(&c), 7);
  EXPECT_EQ(dcabs1_(&z), 3);
  EXPECT_EQ(cblas_scabs1(&c), 7);
  EXPECT_EQ(cblas_dcabs1(&z), 3);
}

TEST_F(DropIn, DotsInDoubleKeepWhatFloatWouldLose) {
  const std::array<float, 3> x{0x1p30F, 1, -0x1p30F};
  const std::array<float, 3> ones{1, 1, 1};
  EXPECT_EQ(cblas_dsdot(3, x.data(), 1, ones.data(), 1), 1);
  EXPECT_EQ(cblas_sdsdot(3, 0.5F, x.data(), 1, ones.data(), 1), 1.5F);
}

TEST_F(DropIn, GemmtWritesOneTriangleInEitherLayout) {
  const std::array<double, 2> a{1, 2};
  const std::array<double, 2> b{3, 4};
  const double one = 1;
  const double zero = 0;
  std::array<double, 4> c{9, 9, 9, 9};
  dgemmt_("L", "N", "N", &kTwo, &kOne, &one, a.data(), &kTwo, b.data(), &kOne, &zero, c.data(), &kTwo);
  EXPECT_THAT(c, ElementsAre(3, 6, 9, 8));

  c.fill(9);
  cblas_dgemmtr(CblasRowMajor, CblasLower, CblasNoTrans, CblasNoTrans, 2, 1, 1, a.data(), 1, b.data(), 2, 0, c.data(),
                2);
  EXPECT_THAT(c, ElementsAre(3, 9, 6, 8));
}

TEST_F(DropIn, AxpbyScalesBothVectors) {
  const std::array<float, 2> x{1, 2};
  std::array<float, 2> y{10, 20};
  cblas_saxpby(2, 3, x.data(), 1, -1, y.data(), 1);
  EXPECT_THAT(y, ElementsAre(-7, -14));
}

TEST_F(DropIn, SkewSymmetricRoutinesLeaveTheDiagonalOut) {
  const std::array<double, 2> x{1, 2};
  std::array<double, 2> y{};
  std::array<double, 4> a{9, 9, 3, 9};
  cblas_dskewsymv(CblasRowMajor, CblasLower, 2, 1, a.data(), 2, x.data(), 1, 0, y.data(), 1);
  EXPECT_THAT(y, ElementsAre(-6, 3));
  cblas_dskewsyr2(CblasRowMajor, CblasLower, 2, 1, x.data(), 1, y.data(), 1, a.data(), 2);
  EXPECT_THAT(a, ElementsAre(9, 9, 18, 9));
}

TEST_F(DropIn, SkewSymmetricProductsFollowTheReferencesSigns) {
  const std::array<float, 4> a{9, 3, 9, 9};
  const std::array<float, 2> x{1, 2};
  std::array<float, 2> y{};
  cblas_sskewsymm(CblasColMajor, CblasLeft, CblasLower, 2, 1, 1, a.data(), 2, x.data(), 2, 0, y.data(), 2);
  EXPECT_THAT(y, ElementsAre(-6, 3));
  std::array<float, 4> c{9, 9, 9, 9};
  const float one = 1;
  sskewsyr2k_("L", "N", &kTwo, &kOne, &one, x.data(), &kTwo, y.data(), &kTwo, &one, c.data(), &kTwo);
  EXPECT_THAT(c, ElementsAre(9, 24, 9, 9));
}

TEST_F(DropIn, ExtensionsCountPositionsInTheirOwnLists) {
  float x = 0;
  const auto position_of = [](const auto& call) {
    report.position = 0;
    call();
    return report.position;
  };
  EXPECT_EQ(position_of([&] { somatcopy_("X", "N", &kOne, &kOne, &x, &x, &kOne, &x, &kOne); }), 1);
  EXPECT_EQ(position_of([&] { somatcopy_("C", "T", &kOne, &kTwo, &x, &x, &kOne, &x, &kOne); }), 9);
  EXPECT_EQ(position_of([&] { cblas_simatcopy(CblasRowMajor, CblasTrans, 2, 1, 1, &x, 1, 1); }), 8);
  EXPECT_EQ(position_of([&] { sgeadd_(&kTwo, &kOne, &x, &x, &kTwo, &x, &x, &kOne); }), 8);
  const auto strided = [&](int lda, int ldb, int ldc, int stride_c, int count) {
    return position_of([&] {
      cblas_sgemm_batch_strided(CblasColMajor, CblasNoTrans, CblasNoTrans, 1, 1, 1, 1, &x, lda, 0, &x, ldb, 0, 0, &x,
                                ldc, stride_c, count);
    });
  };
  EXPECT_THAT((std::array{strided(0, 1, 1, 1, 1), strided(1, 0, 1, 1, 1), strided(1, 1, 0, 1, 1),
                          strided(1, 1, 1, 0, 2), strided(1, 1, 1, 1, -1)}),
              ElementsAre(9, 12, 16, 17, 18));
}

TEST_F(DropIn, TwinsTakeStridesAndReturnPositionsOf64Bits) {
  const int64_t far = (int64_t{1} << 32) + 1;
  const int64_t one = 1;
  const int64_t two = 2;
  const std::size_t bytes = (far + 1) * sizeof(float);
  void* const memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  ASSERT_NE(memory, MAP_FAILED);
  auto* const x = static_cast<float*>(memory);
  x[0] = 3;
  x[far] = -4;
  EXPECT_EQ(snrm2_64_(&two, x, &far), 5);
  EXPECT_EQ(cblas_isamax_64(2, x, far), 1U);
  int64_t position = -1;
  isamaxsub_64_(&two, x, &far, &position);
  EXPECT_EQ(position, 2);
  float product = 0;
  const float alpha = 2;
  sgemm_64_("N", "T", &one, &one, &two, &alpha, x, &far, x, &far, &alpha, &product, &one);
  EXPECT_EQ(product, 50);
  munmap(memory, bytes);
}

TEST_F(DropIn, TwinsReportToTheirOwnHandlers) {
  const int64_t negative = -(int64_t{1} << 32);
  const int64_t one = 1;
  float x = 0;
  sger_64_(&one, &negative, &x, &x, &one, &x, &one, &x, &one);
  EXPECT_EQ(report.routine, "64: SGER  ");
  EXPECT_EQ(report.position, 2);
  cblas_sger_64(CblasRowMajor, 1, negative, 1, &x, 1, &x, 1, &x, 1);
  EXPECT_EQ(report.routine, "64: cblas_sger");
  EXPECT_EQ(report.position, 3);
}

TEST_F(DropIn, FortranSetsTheSameLimitOnThreadsAsC) {
  const int five = 5;
  myblas_set_num_threads_(&five);
  EXPECT_EQ(myblas_get_num_threads(), 5);
  myblas_set_num_threads(7);
  EXPECT_EQ(myblas_get_num_threads_(), 7);
  myblas_set_num_threads(0);
}

}  // namespace

void xerbla_64_(const char* routine, const int64_t* position, std::size_t routine_length) {
  report = {"64: " + std::string(routine, routine_length), static_cast<int>(*position)};
}

void cblas_xerbla_64(int64_t position, const char* routine, const char* /*format*/, ...) {
  report = {"64: " + std::string(routine), static_cast<int>(position)};
}

void xerbla_(const char* routine, const int* position, std::size_t routine_length) {
  report.routine.assign(routine, routine_length);
  report.position = *position;
  report.then();
}

void cblas_xerbla(int position, const char* routine, const char* /*format*/, ...) {
  report.routine = routine;
  report.position = position;
  report.then();
}
