// Tests of the tester: it finds planted faults, and its descriptions agree with another BLAS.
#include <gmock/gmock.h>

#include "tester/draw.hpp"
#include "tester/routines.hpp"
#include "tester/runner.hpp"
#include "tester/sweep.hpp"

namespace myblas::tester {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string fault_in(const std::string& parameters) {
  return Runner({.library = FAULTY_BLAS}).run(sweep("sgemm m=9 n=7 pad=1 " + parameters).at(0)).fault;
}

TEST(Tester, FindsEachPlantedFault) {
  EXPECT_THAT(fault_in("k=1"), HasSubstr("C(1, 2)"));
  EXPECT_THAT(fault_in("k=2"), HasSubstr("nan"));
  EXPECT_EQ(fault_in("k=2 beta=1"), "");
  EXPECT_EQ(fault_in("k=3"), "memory around C was written");
  EXPECT_THAT(fault_in("k=4"), HasSubstr("nan"));
  EXPECT_EQ(fault_in("k=5"), "the input A was written");
  EXPECT_EQ(fault_in("k=6 m=1500 n=1500"), "C has 1 entries that are not finite");
  EXPECT_THAT(fault_in("k=7 alpha=0"), HasSubstr("nan"));
  EXPECT_EQ(fault_in("k=8"), "");
}

TEST(Tester, MeasuresAPlantedBias) {
  Runner runner({.library = FAULTY_BLAS});
  EXPECT_NEAR(runner.run(sweep("sgemm dim=200x200x10").at(0)).errors->bias(), -4, 0.1);
  EXPECT_NEAR(runner.run(sweep("sgemm dim=200x200x11").at(0)).errors->bias(), 0, 0.1);
}

TEST(Tester, DescriptionsAgreeWithOpenBlas) {
  Runner runner({.library = "openblas"});
  int compared = 0;
  for (const Case& settings :
       sweep("all dim=7x5x3 kl=2 ku=1 side=l,r uplo=l,u trans=n,t,c transa=n,c transb=n,t diag=n,u "
             "alpha=0.7-0.9i beta=1.3-1.1i incx=1,2 incy=-3 pad=1")) {
    // OpenBLAS 0.3.26 gives these a wrong r.
    if (settings.routine->name.ends_with("rotg") && is_complex(settings.routine->type)) continue;
    const Outcome outcome = runner.run(settings);
    EXPECT_EQ(outcome.fault, "") << rerun_line(settings, runner.options);
    compared += outcome.skipped ? 0 : 1;
  }
  EXPECT_GT(compared, 400);
}

TEST(Tester, LeavesOpenBlasOwnComplexSymmetricUpdatesAlone) {
  Runner runner({.library = "openblas"});
  for (const Case& settings : sweep("csyr zsyr csyr2 zsyr2 n=900 incx=-1 fence=before")) {
    EXPECT_TRUE(runner.run(settings).skipped) << settings.command();
  }
}

std::vector<std::string> commands(const std::string& text) {
  std::vector<std::string> result;
  for (const Case& settings : sweep(text)) result.push_back(settings.command());
  return result;
}

TEST(Tester, SweepsTheProductOfItsLists) {
  EXPECT_THAT(commands("strmm sdot side=l,r dim=2:4:x2"),
              ElementsAre("strmm --side=l --m=2 --n=2", "strmm --side=l --m=4 --n=4", "strmm --side=r --m=2 --n=2",
                          "strmm --side=r --m=4 --n=4", "sdot --n=2", "sdot --n=4"));
  EXPECT_THAT(commands("sgemm dim=1:2:x2x2^4x5:6:1"),
              ElementsAre("sgemm --m=1 --n=16 --k=5", "sgemm --m=2 --n=16 --k=6"));
  EXPECT_THAT(commands("ssyrk dim=3x4,1x2x3 k=9"), ElementsAre("ssyrk --n=3 --k=9", "ssyrk --n=2 --k=9"));
}

TEST(Tester, RefusesBadValues) {
  for (const char* text :
       {"sgem", "sgemm transa=x", "sgemm dim=-1", "sgemm dim=8:4:1", "sgemm dim=0:8:x2", "sgemm dim=1x2x3x4",
        "sgemm dim=1:2^40:1", "sgemm alpha=1+2", "sgemm m=", "sgemm m=3q", "sdot side=q"}) {
    EXPECT_THROW(sweep(text), std::invalid_argument) << text;
  }
}

TEST(Tester, ARerunLineGivesTheSameCase) {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    const Case drawn = draw_for_correctness(find_routines("all"), seed, correctness_limits(false));
    std::string text = drawn.command();
    for (std::size_t dashes = 0; (dashes = text.find(" --")) != std::string::npos;) text.erase(dashes + 1, 2);
    EXPECT_THAT(commands(text), ElementsAre(drawn.command()));
  }
}

TEST(Tester, TheCholeskyFactorGivesTheGaussianKernel) {
  for (const auto& [i, j] : {std::pair(3, 1), std::pair(500, 500), std::pair(500, 480)}) {
    double sum = 0;
    for (int k = 0; k <= j; ++k) sum += data::cholesky_entry(i, k) * data::cholesky_entry(j, k);
    EXPECT_NEAR(sum / std::exp(-(i - j) * (i - j) / 16.0), 1, 1e-6);
  }
}

}  // namespace
}  // namespace myblas::tester
