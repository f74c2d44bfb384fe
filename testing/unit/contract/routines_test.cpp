// Every routine, option and precision against OpenBLAS.
#include "tester/routines.hpp"
#include "tester/draw.hpp"
#include "unit/frame/cases.hpp"

namespace myblas::test {
namespace {

class EveryOption : public CasesOnEachBackend {
 protected:
  void expect_all_options_pass(const std::string& routines) {
    const std::string options =
        " side=l,r uplo=l,u trans=n,t,c transa=n,t,c transb=n,t,c diag=n,u inplace=n,y widen=n,y alpha=0.7-0.9i "
        "beta=1.3-1.1i batch=2";
    expect_pass(routines + options + " dim=35x21x18 pad=1");
    expect_pass(routines + options + (on_gpu() ? " dim=150x131x140,1096x1160x1048" : " dim=150x131x140"));
  }
};
INSTANTIATE_TEST_SUITE_P(, EveryOption, each_backend(), backend_name);

TEST_P(EveryOption, OfLevel1) { expect_pass("level1 dim=0,1,1000,70001 incx=1,-2 incy=1,3 alpha=0.7-0.9i"); }
TEST_P(EveryOption, OfLevel2) { expect_all_options_pass("level2"); }
TEST_P(EveryOption, OfGemm) { expect_all_options_pass("?gemm ?gemmtr"); }
TEST_P(EveryOption, OfSymmetricRoutines) { expect_all_options_pass("?symm ?hemm ?syr*k ?her*k"); }
TEST_P(EveryOption, OfTrmm) { expect_all_options_pass("?trmm"); }
TEST_P(EveryOption, OfTrsm) { expect_all_options_pass("?trsm"); }
TEST_P(EveryOption, OfGeamAndDgmm) { expect_all_options_pass("?geam ?dgmm"); }
TEST_P(EveryOption, OfBatchedGemm) { expect_all_options_pass("?gemm*Batched"); }
TEST_P(EveryOption, OfBatchedTriangles) { expect_all_options_pass("[sz]tr?m*Batched"); }
TEST_P(EveryOption, OfUpdatesByTwoFactors) { expect_all_options_pass("[sz]syrkx ?herkx c*rk*Ex"); }
TEST_P(EveryOption, OfCublasOtherNamesForGemm) { expect_all_options_pass("hgemm hSgemmEx cgemm3mEx zgemm3m"); }
TEST_P(EveryOption, OfBatchedGemv) {
  expect_pass(
      "*gemv*Batched dim=1x9,9x1,35x21,300x270 trans=n,t,c incx=1,-1,3 incy=1,-2 widen=n,y alpha=0.7-0.9i beta=2 "
      "pad=1");
}
TEST_P(EveryOption, OfHalfScalars) {
  expect_pass("hgemm hgemm*Batched dim=9,600 alpha=0,0.7 beta=0,2" + each_pointer_mode());
}
TEST_P(EveryOption, OfTypedRoutines) { expect_all_options_pass("?gemmEx [hd]gemm*BatchedEx ?trmmEx"); }

using CpuShapes = CasesOnCpu;

TEST_F(CpuShapes, OfALargeMatrixTimesFewColumns) {
  expect_pass("?gemm dim=1301x1x1003,40001x7x50 transb=n,c alpha=0.7-0.9i beta=0,2 pad=1");
}

TEST_F(CpuShapes, OfFewRowsAndManyColumns) {
  expect_pass("[sd]gemv m=1:5:1 n=31,32,1501,70001 trans=n,t pad=0,1 incx=1,-2 alpha=0.7 beta=2 fence=after");
  expect_pass("[sd]ger m=1:5:1 n=31,32,1501,70001 pad=0,1 incx=1,-2 incy=1,-2 alpha=0.7 fence=after");
  expect_pass("sgemv m=3 n=3000000 data=positive");
}

TEST_F(CpuShapes, OfTinySolves) {
  expect_pass("[sd]trsm m=1:5:1 n=1,4,7 side=l,r uplo=l,u trans=n,t diag=n,u alpha=0.7 pad=1");
}

TEST_F(CpuShapes, InBothLayoutsOfCblas) {
  expect_pass(
      "level2 ?gemm ?gemmtr ?symm ?hemm ?syr*k ?her*k ?trmm ?trsm interface=cblas,cblas-row "
      "dim=1x3x2,3,35x21x18,90x70x80 "
      "side=l,r uplo=l,u trans=n,t,c transa=n,c transb=n,t alpha=0.7-0.9i beta=1.3-1.1i pad=1");
}

TEST_F(CpuShapes, OfBandsThatMissTheLastRowsOrColumns) {
  expect_pass("?gbmv dim=9x20000,20000x9,40x47 kl=0,5 ku=6 trans=n,c beta=0,1,2 incx=1,-2 incy=1,3");
}

TEST_F(CpuShapes, OfRankTwoUpdatesWithFewTermsPassOverTheTriangleOnce) {
  expect_pass("?syr2k ?her2k dim=251x251x7 trans=n,c uplo=l,u alpha=-1,0.7-0.9i beta=0,2 pad=1");
}

TEST_F(CpuShapes, OfStridedVectorsGoSinglyOrAsVectors) {
  expect_pass("level1 dim=2,15,17,81,129,5003 incx=2,-1,-3 incy=1,-1 alpha=0.7-0.9i fence=before,after");
}

TEST_F(CpuShapes, OfManyRightHandSidesGoInPanels) {
  expect_pass("[sz]tr[ms]m side=l dim=130x9001 uplo=l,u inplace=y alpha=0.7-0.9i");
  expect_pass("[sz]tr[ms]m side=r dim=9001x130 uplo=l,u inplace=y alpha=0.7-0.9i");
}

TEST_P(EveryOption, OfTheInterfaces) {
  expect_pass("all dim=0,35x21x18 beta=2" + each_interface() + each_pointer_mode());
}

using GpuShapes = CasesOnGpu;

TEST_F(GpuShapes, OfMatrixVectorProductsOutOfTheCache) {
  expect_pass("?gemv dim=2500x2600,900x30000,40000x800 trans=n,c beta=2 incx=1,-2");
}

using GpuMemory = CasesOnGpu;

TEST_F(GpuMemory, OfEveryKindServesEveryRoutine) {
  expect_pass("all dim=70x41x33 beta=2 memory=managed,pinned");
  expect_pass("level1 level2 ?gemm ?gemmtr ?symm ?her*k ?tr?m ?geam dim=70x41x33 beta=2 memory=mixed seed=0,1");
  expect_pass("level1 level2 ?gemm ?gemmtr ?symm ?her*k ?tr?m ?geam dim=70x41x33 beta=2 memory=host backend=gpu");
}

// The parts are separate cases so that shards share them.
class RandomCases : public CasesOnEachBackend {
 protected:
  void expect_part_passes(const char* routines, int part) {
    constexpr int kParts = 4;
    const Index count = from_environment("MYBLAS_TEST_CASES", on_gpu() ? 1600 : 6000) / kParts;
    const std::uint64_t seed = tester::mix(from_environment("MYBLAS_TEST_SEED", 0), part);
    const std::vector<const tester::Routine*> choice = tester::find_routines(routines);
    for (Index index = 0; index < count; ++index) {
      const Case drawn = draw_for_correctness(choice, tester::mix(seed, index), tester::correctness_limits(on_gpu()));
      expect_pass(on_gpu() ? drawn : drawn.with("backend=cpu"));
    }
  }
};
INSTANTIATE_TEST_SUITE_P(, RandomCases, each_backend(), backend_name);

TEST_P(RandomCases, OfLevel1) { expect_part_passes("level1", 0); }
TEST_P(RandomCases, OfLevel2) { expect_part_passes("level2", 1); }
TEST_P(RandomCases, OfLevel3) { expect_part_passes("level3", 2); }
TEST_P(RandomCases, OfSinglePrecisionProducts) { expect_part_passes("[sc][gt][er]mm", 3); }

}  // namespace
}  // namespace myblas::test
