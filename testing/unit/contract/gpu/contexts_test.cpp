// CUDA contexts that are new, destroyed, absent or small, and what the library keeps in them.
#include <thread>

#include "runtime/gpu/driver.hpp"
#include "unit/contract/gpu/stream.hpp"

namespace myblas::test {
namespace {

constexpr int kOrder = 2048;
constexpr int kLength = kOrder * kOrder;

// It dies with its context.
float* device_ones(std::size_t count) {
  void* memory = nullptr;
  require(cudaMalloc(&memory, count * sizeof(float)));
  require(cudaMemcpy(memory, std::vector<float>(count, 1).data(), count * sizeof(float), cudaMemcpyDefault));
  return static_cast<float*>(memory);
}

bool all_equal(const float* values, std::size_t count, float expected) {
  std::vector<float> copy(count);
  require(cudaMemcpy(copy.data(), values, count * sizeof(float), cudaMemcpyDefault));
  return copy == std::vector<float>(count, expected);
}

int square(const Library& library, int order, const float* a, float* c) {
  const float one = 1;
  const float zero = 0;
  return call_named(library, "sgemm", 0, 0, order, order, order, &one, a, order, a, order, &zero, c, order);
}

// Calls that between them use scratch, a result slot, workspace and staging buffers. Arrays of many sizes come first,
// so that they take the addresses of whatever an earlier context had.
void expect_calls_leave_other_arrays_alone(const Library& library) {
  std::vector<std::pair<float*, std::size_t>> bystanders;
  for (std::size_t count = 1 << 23; count >= 256; count /= 2) {
    for (int copy = 0; copy < 2; copy++) bystanders.emplace_back(device_ones(count), count);
  }
  const float* ones = device_ones(kLength);
  float* c = device_ones(kLength);
  float dot = 0;
  EXPECT_EQ(call_named(library, "sdot", kLength, ones, 1, ones, 1, &dot), 0);
  EXPECT_EQ(dot, kLength);
  EXPECT_EQ(square(library, kOrder, ones, c), 0);
  EXPECT_TRUE(all_equal(c, kLength, kOrder));
  if (library.is_myblas()) {
    std::vector<float> on_host(kLength);
    EXPECT_EQ(square(library, kOrder, ones, on_host.data()), 0);
    EXPECT_TRUE(all_equal(on_host.data(), kLength, kOrder));
  }
  for (const auto& [array, count] : bystanders) EXPECT_TRUE(all_equal(array, count, 1));
}

class GpuContexts : public CasesOnGpu {
 protected:
  // These run in a process of their own, with the fixture's handle as the only other one.

  static void exit_after_contexts_come_and_go() {
    for (const char* name : kControlAndSubject) {
      SCOPED_TRACE(name);
      for (int round = 0; round < 2; round++) {
        CUcontext context = nullptr;
        ASSERT_EQ(MYBLAS_DRIVER(cuCtxCreate_v4, &context, nullptr, 0, 0), CUDA_SUCCESS);
        expect_calls_leave_other_arrays_alone(Library(name));
        ASSERT_EQ(MYBLAS_DRIVER(cuCtxDestroy_v2, context), CUDA_SUCCESS);
      }
      for (int round = 0; round < 2; round++) {
        require(cudaSetDevice(0));
        expect_calls_leave_other_arrays_alone(Library(name));
        require(cudaDeviceReset());
      }
    }
    exit_with_failures();
  }

  void exit_after_the_last_handle() {
    constexpr int kLarge = 12288;
    constexpr std::size_t kMebibytesOfKernels = 16;
    myblasDestroy(std::exchange(handle, nullptr));
    const float* a = device_ones(std::size_t{kLarge} * kLarge);
    float* c = device_ones(std::size_t{kLarge} * kLarge);
    const std::size_t before = free_mebibytes();
    for (int round = 0; round < 2; round++) {
      EXPECT_EQ(square(Library("myblas"), kLarge, a, c), 0);
      EXPECT_TRUE(all_equal(c, kLarge, kLarge));
      EXPECT_GE(free_mebibytes() + kMebibytesOfKernels, before);
    }
    // After a reset, too.
    {
      const Library library("myblas");
      EXPECT_EQ(square(library, kLarge, a, c), 0);
      require(cudaDeviceReset());
      a = device_ones(std::size_t{kLarge} * kLarge);
      c = device_ones(std::size_t{kLarge} * kLarge);
    }
    EXPECT_TRUE(all_equal(a, kLength, 1) && all_equal(c, kLength, 1));
    EXPECT_GE(free_mebibytes() + kMebibytesOfKernels, before);
    exit_with_failures();
  }

  void exit_after_calls_from_a_host_function() {
    const auto in_host_function = [](const BoundCall& call) {
      const auto run = [](void* bound) { (*static_cast<const BoundCall*>(bound))(); };
      require(cudaLaunchHostFunc(nullptr, run, const_cast<BoundCall*>(&call)));
      require(cudaStreamSynchronize(nullptr));
      return 0;
    };
    // The library's first call of all, and later ones when its GPU state exists.
    for_each_trial("sgemm dtrsm saxpy dim=700 memory=host backend=gpu", [&](Trial& trial) {
      EXPECT_TRUE(passes(trial, in_host_function));
      trial.refill_outputs();
      EXPECT_TRUE(passes(trial));
    });
    for_each_trial("sgemm dim=5000 memory=host interface=fortran",
                   [&](Trial& trial) { EXPECT_TRUE(passes(trial, in_host_function)); });
    exit_with_failures();
  }
};

TEST_F(GpuContexts, TakeWhatTheLibraryKeptWithThem) {
  EXPECT_EXIT(exit_after_contexts_come_and_go(), testing::ExitedWithCode(0), "");
}

TEST_F(GpuContexts, GetTheirMemoryBackWithTheLastHandle) {
  EXPECT_EXIT(exit_after_the_last_handle(), testing::ExitedWithCode(0), "");
}

TEST_F(GpuContexts, AreNotNeededInAStreamsHostFunction) {
  EXPECT_EXIT(exit_after_calls_from_a_host_function(), testing::ExitedWithCode(0), "");
}

TEST_F(GpuContexts, AreFoundByAThreadsFirstCall) {
  const auto on_new_thread = [](const BoundCall& call) {
    int status = 0;
    std::jthread([&] { status = call(); }).join();
    return status;
  };
  for_each_trial("all dim=1024 batch=2", [&](Trial& trial) { EXPECT_TRUE(passes(trial, on_new_thread)); });
}

// A few SMs that need not lie together, so that clusters have two blocks at most.
class GreenContext {
 public:
  explicit GreenContext(unsigned sms) {
    CUdevResource all{};
    CUdevResource part{};
    CUdevResourceDesc description = nullptr;
    unsigned parts = 1;
    const auto ok = [](CUresult status) { require(static_cast<cudaError_t>(status)); };
    ok(MYBLAS_DRIVER(cuDeviceGetDevResource, 0, &all, CU_DEV_RESOURCE_TYPE_SM));
    ok(MYBLAS_DRIVER(cuDevSmResourceSplitByCount, &part, &parts, &all, nullptr,
                     CU_DEV_SM_RESOURCE_SPLIT_IGNORE_SM_COSCHEDULING, sms));
    ok(MYBLAS_DRIVER(cuDevResourceGenerateDesc, &description, &part, 1));
    ok(MYBLAS_DRIVER(cuGreenCtxCreate, &context_, description, 0, CU_GREEN_CTX_DEFAULT_STREAM));
    ok(MYBLAS_DRIVER(cuGreenCtxStreamCreate, &stream, context_, CU_STREAM_NON_BLOCKING, 0));
  }
  ~GreenContext() {
    cudaStreamDestroy(stream);
    MYBLAS_DRIVER(cuGreenCtxDestroy, context_);
  }
  GreenContext(const GreenContext&) = delete;
  GreenContext& operator=(const GreenContext&) = delete;

  CUstream stream = nullptr;

 private:
  CUgreenCtx context_ = nullptr;
};

TEST_F(GpuContexts, ThatAreGreenGetPlansThatFit) {
  for (const unsigned sms : {2, 8}) {
    const GreenContext green(sms);
    const auto on_green_stream = [&](const BoundCall& call) {
      const int status = call();
      require(cudaStreamSynchronize(green.stream));
      return status;
    };
    const Library library("myblas");
    call_named(library, "setStream", green.stream);
    for (const char* sweep : {"[sz]gemm ssy*k ssymm [sd]trmm strsm hgemmEx dim=130,500,1100,64x64x9000 inplace=n,y",
                              "sgemm dim=1100x1100x9000", "sdot snrm2 dim=2^22", "sgemv ssymv strsv strmv dim=3000"}) {
      for_each_trial(sweep, [&](Trial& trial) {
        EXPECT_TRUE(sound(trial.run_checked(library, tester::Check::kSampled, on_green_stream)));
      });
    }
  }
}

}  // namespace
}  // namespace myblas::test
