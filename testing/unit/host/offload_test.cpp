// The offload's decisions and tiling, with the CPU standing in for the GPU.
#include <cstdlib>
#include <functional>

#include "kernels/offload/tiled.hpp"
#include "runtime/device_choice.hpp"
#include "unit/host/random_problem.hpp"

namespace myblas::test {
namespace {

using offload::Machine;
using offload::Work;

constexpr std::size_t kGibibyte = std::size_t{1} << 30;

// Runs each launch as late as it may, so that a buffer that is reused too soon gives a wrong result.
class LateAccelerator {
 public:
  void upload(const HostArray& from, void* to) const { from.pack({0, from.packed_size()}, to); }
  template <class Problem>
  void launch(const Problem& problem) {
    launched_.emplace_back([problem] { cpu::run({}, problem); });
  }
  void release_results() { released_ = launched_.size(); }
  void download(const void* from, const HostArray& to) {
    while (finished_ < released_) launched_[finished_++]();
    to.unpack({0, to.packed_size()}, from);
  }

 private:
  std::vector<std::function<void()>> launched_;
  std::size_t released_ = 0;
  std::size_t finished_ = 0;
};

template <class T>
void check_tiling(std::size_t budget) {
  const auto run = [&](const auto& problem) {
    const offload::Tiles tiles = offload::plan_tiles(offload::work_of(problem), budget);
    std::vector<std::byte> memory(tiles.bytes() - tiles.workspace_bytes, std::byte{0xFF});
    LateAccelerator accelerator;
    offload::Tiled<T, LateAccelerator>(accelerator, tiles, memory.data()).run(problem);
  };
  expect_same_as_cpu<T>(40, 60, [&]<class Problem>(const Problem& problem) {
    if constexpr (std::is_same_v<Problem, Product<T>>) {
      run(offload::oriented(problem));
    } else if constexpr (std::is_same_v<Problem, TriangularProduct<T>>) {
      run(problem.as_product());
    } else {
      run(problem);
    }
  });
}

TEST(Offload, TilesProblemsThatExceedTheMemory) {
  check_tiling<float>(offload::kMinBudget);
  check_tiling<ComplexDouble>(2 * offload::kMinBudget);
}

TEST(Offload, TilesProblemsThatFit) { check_tiling<ComplexDouble>(kGibibyte); }

TEST(Offload, PlansStayWithinTheBudget) {
  std::mt19937_64 random(1);
  const auto extent = [&] { return static_cast<Index>(1 + random() % (std::size_t{2} << random() % 28)); };
  for (int trial = 0; trial < 10'000; ++trial) {
    Work work{extent(), extent(), extent(), Index{4} << random() % 3};
    work.square_blocks = random() % 2 == 0;
    if (work.square_blocks) work.k = work.m;
    const std::size_t budget = offload::kMinBudget + 64 * extent();
    const offload::Tiles tiles = offload::plan_tiles(work, budget);
    ASSERT_LE(tiles.bytes(), budget) << "trial " << trial;
    ASSERT_GE(std::min({tiles.rows, tiles.k_size, tiles.width}), 1) << "trial " << trial;
    ASSERT_TRUE(!work.square_blocks || tiles.rows == tiles.k_size) << "trial " << trial;
  }
}

TEST(Offload, SendsEachOperandOnceAtOrder8192) {
  const offload::Tiles tiles = offload::plan_tiles({8192, 8192, 8192, sizeof(double)}, kGibibyte);
  EXPECT_EQ(tiles.rows, 8192);
  EXPECT_EQ(tiles.k_size, 8192);
}

bool gains(const Work& work, const Machine& machine) {
  return offload::gains(work, offload::plan_tiles(work, kGibibyte), machine);
}

TEST(Offload, TakesOnlyCallsThatGain) {
  constexpr Machine kDataCentre{16, 132, 2};
  constexpr Machine kDesktop{16, 46, 64};
  EXPECT_TRUE(gains({4096, 4096, 4096, sizeof(float)}, kDataCentre));
  EXPECT_TRUE(gains({4096, 4096, 4096, sizeof(double)}, kDataCentre));
  EXPECT_TRUE(gains({4096, 4096, 4096, sizeof(float)}, kDesktop));
  EXPECT_FALSE(gains({4096, 4096, 4096, sizeof(double)}, kDesktop));
  EXPECT_FALSE(gains({512, 512, 512, sizeof(float)}, Machine{16}));
  EXPECT_FALSE(gains({20'000, 20'000, 64, sizeof(float)}, Machine{16}));
}

// In a process of its own, because it changes the environment.
int device_among_four(std::initializer_list<const char*> settings) {
  clearenv();
  for (const char* setting : settings) putenv(const_cast<char*>(setting));
  return choose_device(4);
}

TEST(OffloadDeathTest, ChoosesTheDeviceByNameThenByLocalRank) {
  const auto choose = [] {
    for (const int device :
         {device_among_four({}), device_among_four({"OMPI_COMM_WORLD_LOCAL_RANK=6", "SLURM_LOCALID=0"}),
          device_among_four({"SLURM_LOCALID=1", "MYBLAS_DEVICE=3"}),
          device_among_four({"SLURM_LOCALID=1", "MYBLAS_DEVICE=4"})}) {
      std::fprintf(stderr, "%d ", device);
    }
    std::_Exit(0);
  };
  EXPECT_EXIT(choose(), testing::ExitedWithCode(0), "MYBLAS_DEVICE=4 is ignored: it must be from 0 to 3\n-1 2 3 1 ");
}

}  // namespace
}  // namespace myblas::test
