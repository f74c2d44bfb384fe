// Calls that take plain host memory through the GPU.
#include <sys/wait.h>
#include <unistd.h>

#include <thread>

#include "kernels/dispatch.hpp"
#include "runtime/gpu/host_call.hpp"
#include "unit/frame/backend.hpp"
#include "unit/host/random_problem.hpp"

namespace myblas::test {
namespace {

using GpuHostData = OnGpu;

constexpr std::size_t kMebibyte = std::size_t{1} << 20;

template <class T>
void check_on_gpu(const Call& call, unsigned seeds, Index largest) {
  expect_same_as_cpu<T>(seeds, largest,
                        [&](const auto& problem) { EXPECT_TRUE(detail::try_host_operands_on_gpu(call, problem)); });
}

// C = A B + C, of order 2.
Product<float> small_product(const float* a, const float* b, float* c) {
  return {{1}, {{a, 2, 2, 1, 2}}, {{b, 2, 2, 1, 2}}, {1}, {{c, 2, 2, 1, 2}}};
}

TEST_F(GpuHostData, IsStagedWhenTheBackendIsForced) {
  state.backend = Backend::kGpu;
  check_on_gpu<float>(call(), 20, 40);
  check_on_gpu<ComplexDouble>(call(), 20, 40);
}

TEST_F(GpuHostData, GoesInTilesUnderASmallCap) {
  state.backend = Backend::kGpu;
  state.offload_bytes = kMebibyte / 16;
  check_on_gpu<float>(call(), 12, 200);
  check_on_gpu<ComplexDouble>(call(), 12, 100);
}

TEST_F(GpuHostData, TakesCallsFromSeveralThreads) {
  state.backend = Backend::kGpu;
  state.offload_bytes = kMebibyte / 16;
  std::array<std::jthread, 4> callers;
  for (auto& caller : callers) caller = std::jthread([&] { check_on_gpu<float>(call(), 3, 150); });
}

TEST_F(GpuHostData, CrossesInMorePiecesThanThereAreBuffers) {
  constexpr Index kRows = 3'000'001;
  std::vector<double> b(2 * kRows);
  for (Index i = 0; i < 2 * kRows; ++i) b[i] = static_cast<double>(i);
  const double three = 3;
  const Matrix<double> every_other{{b.data(), 1, kRows, 1, 2}};
  state.backend = Backend::kGpu;
  dispatch(call(), TriangularProduct<double>{
                       {}, {1}, {{&three, 1, 1}, triangle(Uplo::kLower)}, every_other.as_const(), every_other});
  for (Index i = 0; i < 2 * kRows; ++i) ASSERT_EQ(b[i], i % 2 == 0 ? 3 * i : i);
}

TEST_F(GpuHostData, MixesWithDeviceMemoryInEveryWay) {
  for (int on_device = 1; on_device < 8; ++on_device) {
    const auto memory = [&](int bit) { return (on_device & bit) != 0 ? Memory::kDevice : Memory::kHost; };
    const auto a = buffer_of<float>(memory(1), {1, 2, 3, 4});
    const auto b = buffer_of<float>(memory(2), {5, 6, 7, 8});
    const auto c = buffer_of<float>(memory(4), {1, 1, 1, 1});
    dispatch(call(), small_product(a.data(), b.data(), c.data()));
    EXPECT_TRUE(holds(c, {24, 35, 32, 47})) << on_device;
  }
}

TEST_F(GpuHostData, MayHoldThePointersOfABatchOnTheDevice) {
  const auto a = buffer<float>({1, 2, 3, 4});
  const auto c = buffer<float>({0, 0, 0, 0, 1, 1, 1, 1});
  std::array<const void*, 2> pointers{c.data() + 4, c.data()};
  Product<float> problem = small_product(a.data(), a.data(), reinterpret_cast<float*>(pointers.data()));
  problem.batch = {.count = 2, .c = {0, pointers.data()}};
  dispatch(call(), problem);
  EXPECT_TRUE(holds(c, {7, 10, 15, 22, 8, 11, 16, 23}));
}

TEST_F(GpuHostData, GetsNoSessionWithoutTheMemory) {
  EXPECT_EQ(gpu::HostSession::open(call(), std::size_t{1} << 42), nullptr);
  EXPECT_NE(gpu::HostSession::open(call(), kMebibyte), nullptr);
}

TEST_F(GpuHostData, StaysOnTheCpuInAForkedChild) {
  state.backend = Backend::kGpu;
  const auto square_is_right = [&] {
    const std::array<float, 4> a{1, 2, 3, 4};
    std::array<float, 4> c{};
    dispatch(call(), small_product(a.data(), a.data(), c.data()));
    return c == std::array<float, 4>{7, 10, 15, 22};
  };
  ASSERT_TRUE(square_is_right());
  const pid_t child = fork();
  if (child == 0) _exit(square_is_right() ? 0 : 1);
  int status = -1;
  waitpid(child, &status, 0);
  EXPECT_EQ(status, 0);
  EXPECT_TRUE(square_is_right());
}

}  // namespace
}  // namespace myblas::test
