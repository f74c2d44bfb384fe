// Every routine, option and precision against OpenBLAS.
#include "tester/routines.hpp"
#include "tester/draw.hpp"
#include "unit/frame/cases.hpp"
#include "unit/level3/gpu/half_shapes.hpp"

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

// Between them: a warp, a block or many blocks a tile, and tiles from tensor maps, whole or sliced.
TEST_F(GpuShapes, OfHalfProductsReachEachKernel) {
  expect_pass(
      "[hb]gemmEx hgemm*BatchedEx dim=900x700x20,70x45x333,9x33x6784,130x130x16000,512x504x20000,2100x2000x520 "
      "transa=n,t transb=n,t widen=n,y beta=2 batch=2 offset=0,1");
  expect_pass("[hb]gemmEx dim=1000x1001x200,2040x2000x200,4352x4352x2048,4400x4100x2048 alpha=0.7 beta=0 pad=0,8");
}

// With the copy engine's own members, and with those that a warp must copy; C's columns start at every misalignment.
TEST_F(GpuShapes, OfHalfProductsReachEachTileAndPairing) {
  for (const auto& [m, n, k, members] : kMappedHalfShapes) {
    const std::string sizes = " dim=" + std::to_string(m) + "x" + std::to_string(n) + "x" + std::to_string(k) +
                              " batch=" + std::to_string(members);
    expect_pass("hgemmBatchedEx" + sizes + " transa=n,t widen=n,y beta=0,2 offset=0,1");
    expect_pass("bgemmStridedBatchedEx" + sizes + " transb=n,t widen=n,y beta=0,2 ldc=" + std::to_string(m + 1));
  }
}

// A block takes more tiles than it finds at once.
TEST_F(GpuShapes, OfManyTilesAreStreamed) {
  expect_pass("?gemmStridedBatched dgemmBatched dim=60x60x60 batch=9001 transa=c beta=0,2");
  expect_pass("hgemmStridedBatchedEx dim=64x128x64 batch=9001 beta=2");
  expect_pass("[cz]gemm dim=700x900x50 offset=1 transb=n,c beta=2");
}

TEST_F(GpuShapes, OfMatrixVectorProductsOutOfTheCache) {
  expect_pass("?gemv dim=2500x2600,900x30000,40000x800 trans=n,c beta=2 incx=1,-2");
}

TEST_F(GpuShapes, WithFewTermsTakeTinyTiles) {
  expect_pass("?gemmStridedBatched sgemmBatched dim=70x41x9,36x37x38 batch=700 transa=n,c transb=n,c beta=0,2 pad=1");
  expect_pass("?syrk ?herk ?gemmtr dim=1500x1500x5,40 uplo=l,u beta=0,2");
}

TEST_F(GpuShapes, WithLargeOutputsAndFewTermsTakeOuterProducts) {
  const std::string options = " alpha=-1,0.7-0.9i beta=0,2 offset=0,1 ";
  expect_pass("?gemm dim=2304x2048x3,3001x1999x9 transa=n,c transb=n,c" + options);
  expect_pass("?syr*k ?her*k dim=3001x3001x3 trans=n,c uplo=l,u" + options);
  expect_pass("sgemm*Batched dim=250x127x5 batch=300 alpha=0,1 beta=2" + each_pointer_mode());
}

TEST_F(GpuShapes, WithSmallOutputsTakeFragments) {
  const std::string options = " transa=n,c transb=n,c alpha=0.7-0.9i beta=0,2 pad=1 widen=n,y ";
  expect_pass("?gemm [hb]gemmEx" + options + "dim=5x7x20001,37x20x9000");
  expect_pass("?gemmBatched hgemm*BatchedEx" + options + "dim=4x3x150,19x11x70 batch=3001");
  expect_pass("?syr2k ?her2k ?herk dim=7x7x5000,50x50x900,900x900x9 trans=n,c uplo=l,u alpha=0,-1 beta=2 offset=1" +
              each_pointer_mode());
}

TEST_F(GpuShapes, OfTinyHalfProductsGoSeveralToAWarp) {
  expect_pass(
      "[hb]gemm*BatchedEx dim=3x4x2,7x5x8,16x13x15 batch=1001 transa=n,t transb=n,t beta=0,2 widen=n,y offset=1");
}

TEST_F(GpuShapes, WithManyRightHandSidesAreSolvedByColumnsOrInBlocks) {
  const std::string options = " uplo=l,u trans=n,c diag=n,u alpha=0.7-0.9i ";
  expect_pass("?trsm" + options + "side=l dim=3x20001,70x30001");
  expect_pass("?trsm" + options + "side=r dim=20001x13,30001x70");
  expect_pass("?trsmBatched" + options + "side=l,r dim=7x3 batch=3001");
  expect_pass("?trsmBatched" + options + "side=l,r dim=100x9,30x30 batch=601");
  expect_pass("[sz]trsm dim=12x20001,20x20001,300x5001 alpha=0,1 pointers=device data=normal,ill");
}

TEST_F(GpuShapes, OfRankTwoUpdatesPassOverTheTriangleOnce) {
  expect_pass("?syr2k ?her2k dim=384,390x390x2000 uplo=l,u alpha=0,0.7-0.9i beta=0,2 pointers=host,device");
  expect_pass("?syr2k ?her2k dim=5001x5001x19 trans=n,c uplo=l,u alpha=-1,0.7-0.9i beta=2 pad=1");
  expect_pass("[sc]syr2k dim=5001x5001x64 beta=0,2 data=normal,graded pointers=host,device");
}

// On Hopper their last rounds of tiles are shared, with or without the rounds before them.
TEST_F(GpuShapes, OfMiddlingProductsKeepEveryBlockBusy) {
  expect_pass("[dz]gemm [dz]syrk dim=770,1020,1470,1540,2048 uplo=l,u beta=0,2");
  expect_pass("dgemm dim=1470 alpha=0,1 beta=2 pointers=device");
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
