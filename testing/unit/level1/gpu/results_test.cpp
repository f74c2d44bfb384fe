// How reductions hand their sums over: between blocks, to the host, and in graphs.
#include <cuda_runtime_api.h>
#include <gmock/gmock.h>

#include <thread>

#include "core/error.hpp"
#include "level1/level1.hpp"
#include "unit/frame/backend.hpp"

namespace myblas::test {
namespace {

constexpr Index kLength = 1 << 20;

class GpuReductions : public OnGpu {
 protected:
  using Stream = std::unique_ptr<CUstream_st, decltype(&cudaStreamDestroy)>;

  static Stream new_stream() {
    cudaStream_t stream = nullptr;
    EXPECT_EQ(cudaStreamCreate(&stream), cudaSuccess);
    return {stream, cudaStreamDestroy};
  }
};

TEST_F(GpuReductions, ThreadsGetTheirOwnResultsOnSharedAndSeparateStreams) {
  const auto ones = filled<float>(kLength, 1);
  std::vector<std::jthread> threads;
  threads.reserve(4);
  for (int t = 0; t < 4; ++t) {
    threads.emplace_back([&, t] {
      const Stream stream = new_stream();
      const HandleState own{.stream = t < 2 ? nullptr : stream.get()};
      for (Index n = kLength - t; n > kLength - 800; n -= 4) {
        float sum = 0;
        dot({&own}, n, ones.data(), 1, ones.data(), 1, &sum);
        ASSERT_EQ(sum, n);
      }
    });
  }
}

TEST_F(GpuReductions, AThreadThatHasNotUsedCudaCanCall) {
  const auto x = filled<float>(4, 1);
  const float two = 2;
  scal(call(), 4, &two, x.data(), 1);
  std::jthread([&] { scal(call(), 4, &two, x.data(), 1); }).join();
  EXPECT_TRUE(holds(x, {4, 4, 4, 4}));
}

TEST_F(GpuReductions, EachCallSeesTheOneBefore) {
  state.device_pointer_mode = true;
  const auto ones = filled<double>(kLength, 1);
  const auto y = filled<double>(kLength, 0);
  const auto sums = filled<double>(100, kNaN);
  Numbers expected;
  for (Index step = 0; step < 100; ++step) {
    axpy(call(), kLength, ones.data(), ones.data(), 1, y.data(), 1);
    asum(call(), kLength, y.data(), 1, sums.data() + step);
    expected.emplace_back((step + 1) * kLength);
  }
  EXPECT_TRUE(holds(sums, expected));
}

TEST_F(GpuReductions, AHostResultWaitsForSlowWorkOnTheStream) {
  const auto x = filled<float>(4, 1);
  const auto pause = [](void*) { std::this_thread::sleep_for(std::chrono::milliseconds(20)); };
  float sum = 0;
  asum(call(), 4, x.data(), 1, &sum);
  ASSERT_EQ(cudaLaunchHostFunc(nullptr, pause, nullptr), cudaSuccess);
  asum(call(), 3, x.data(), 1, &sum);
  EXPECT_EQ(sum, 3);
}

TEST_F(GpuReductions, AGraphTakesDeviceResultsAndRefusesHostResults) {
  const auto x = filled<float>(kLength, 1);
  const auto sum = buffer<float>({kNaN});
  const Stream stream = new_stream();
  state.stream = stream.get();
  state.device_pointer_mode = true;
  const float two = 2;
  float on_host = 0;
  ASSERT_EQ(cudaStreamBeginCapture(state.stream, cudaStreamCaptureModeGlobal), cudaSuccess);
  scal(call(), kLength, &two, x.data(), 1);
  asum(call(), kLength, x.data(), 1, sum.data());
  EXPECT_THAT([&] { asum(call(), kLength, x.data(), 1, &on_host); },
              testing::ThrowsMessage<Failure>(testing::HasSubstr("graph")));
  cudaGraph_t graph = nullptr;
  cudaGraphExec_t executable = nullptr;
  ASSERT_EQ(cudaStreamEndCapture(state.stream, &graph), cudaSuccess);
  ASSERT_EQ(cudaGraphInstantiate(&executable, graph), cudaSuccess);
  for (const double factor : {2, 4}) {
    ASSERT_EQ(cudaGraphLaunch(executable, state.stream), cudaSuccess);
    EXPECT_TRUE(holds(sum, {factor * kLength}));
  }
  cudaGraphExecDestroy(executable);
  cudaGraphDestroy(graph);
}

}  // namespace
}  // namespace myblas::test
