// Too little memory, and errors that are not the library's.
#include "tester/cuda.hpp"
#include "unit/frame/cases.hpp"

namespace myblas::test {
namespace {

using tester::BoundCall;

const char kHungryCalls[] =
    "sgemm cgemm strmm ssyrk strsm dgemm dtrmm hgemmEx sgemv ssymv strmv strsv sdot dim=1100 inplace=y";

class GpuFaults : public CasesOnGpu {
 protected:
  // The call gives the right result, or a clear error with the output untouched.
  void expect_right_or_refused(const Trial& trial, const Caller& caller) {
    const std::uint64_t before = trial.output_digest().hash;
    int status = 0;
    try {
      EXPECT_TRUE(passes(trial, [&](const BoundCall& call) { return status = caller(call); }));
    } catch (const std::runtime_error& error) {
      EXPECT_EQ(status, MYBLAS_STATUS_ALLOC_FAILED) << error.what();
      EXPECT_EQ(trial.output_digest().hash, before);
    }
  }
};

TEST_F(GpuFaults, AWorkspaceOfAnySizeServesOrIsRefused) {
  constexpr std::size_t kFence = 4096;
  for (const std::size_t bytes : {std::size_t{256}, std::size_t{100} << 10, std::size_t{3} << 20}) {
    const Buffer<unsigned char> workspace(memory(), std::vector<unsigned char>(bytes + kFence, 0xA5));
    for_each_trial(kHungryCalls, [&](Trial& trial) {
      ASSERT_EQ(myblasSetWorkspace(handle_for(trial), workspace.data(), bytes), MYBLAS_STATUS_SUCCESS);
      expect_right_or_refused(trial, [](const BoundCall& call) { return call(); });
      ASSERT_EQ(myblasSetWorkspace(handle_for(trial), nullptr, 0), MYBLAS_STATUS_SUCCESS);
    });
    EXPECT_EQ(workspace.read(bytes, kFence), std::vector<unsigned char>(kFence, 0xA5));
  }
  expect_pass(kHungryCalls);
}

TEST_F(GpuFaults, AnEarlierCudaErrorIsNeitherReportedNorLost) {
  for_each_trial("sgemm sgemv sdot dim=100,1100", [&](Trial& trial) {
    EXPECT_TRUE(passes(trial, [](const BoundCall& call) {
      void* impossible = nullptr;
      EXPECT_EQ(cudaMalloc(&impossible, std::size_t{1} << 60), cudaErrorMemoryAllocation);
      const int status = call();
      EXPECT_EQ(cudaGetLastError(), cudaErrorMemoryAllocation);
      return status;
    }));
  });
}

// Takes all the memory that the GPU has left, for as long as it lives.
class Hoard {
 public:
  Hoard() {
    for (std::size_t bytes = std::size_t{1} << 36; bytes >= (std::size_t{2} << 20); bytes /= 2) {
      for (void* block = nullptr; cudaMalloc(&block, bytes) == cudaSuccess;) blocks_.push_back(block);
    }
    cudaGetLastError();
  }
  ~Hoard() {
    for (void* block : blocks_) cudaFree(block);
  }
  Hoard(const Hoard&) = delete;
  Hoard& operator=(const Hoard&) = delete;

 private:
  std::vector<void*> blocks_;
};

class GpuFullMemory : public GpuFaults {
 protected:
  // In a new process, where the library's pool holds nothing yet.
  void exit_after_calls_on_a_full_gpu() {
    // The tester gets its own memory and kernels first.
    for_each_trial(kHungryCalls, [](Trial& /*trial*/) {});
    for_each_trial("sdot dim=1", [&](Trial& trial) { EXPECT_TRUE(passes(trial)); });
    {
      const Hoard hoard;
      for_each_trial(kHungryCalls, [&](Trial& trial) {
        expect_right_or_refused(trial, [](const BoundCall& call) { return call(); });
      });
      expect_pass("sgemm strmm dim=1100 memory=host backend=gpu");
    }
    expect_pass(kHungryCalls);
    exit_with_failures();
  }
};

TEST_F(GpuFullMemory, GivesTheResultOrAClearError) {
  EXPECT_EXIT(exit_after_calls_on_a_full_gpu(), testing::ExitedWithCode(0), "");
}

}  // namespace
}  // namespace myblas::test
