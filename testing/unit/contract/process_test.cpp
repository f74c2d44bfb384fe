// A library shares its process: forks, threads, small stacks, the floating-point mode, and exit.
#include <malloc.h>
#include <pthread.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <barrier>
#include <cfenv>
#include <fstream>
#include <thread>

#include "tester/sweep.hpp"
#include "unit/frame/cases.hpp"

namespace myblas::test {
namespace {

using tester::BoundCall;

const char kThreadedCalls[] = "sgemm ztrsm dsyrk dgemv sdot dim=300";

#ifdef __SANITIZE_ADDRESS__
constexpr bool kOwnAllocator = false;
#else
constexpr bool kOwnAllocator = true;
#endif

// For other threads and processes, which have no fixture.
bool all_pass(const std::vector<Case>& cases) {
  tester::Runner runner;
  return std::all_of(cases.begin(), cases.end(),
                     [&](const Case& settings) { return runner.run(settings).fault.empty(); });
}

using Process = CasesOnEachBackend;
INSTANTIATE_TEST_SUITE_P(, Process, each_backend(), backend_name);

TEST_P(Process, HostCallsWorkOnBothSidesOfAFork) {
  constexpr unsigned kPatienceSeconds = 120;
  expect_pass(kThreadedCalls);
  const std::vector<Case> host_calls =
      tester::sweep(std::string(kThreadedCalls) + " memory=host interface=handle,fortran");
  ASSERT_TRUE(all_pass(host_calls));
  const pid_t child = fork();
  ASSERT_GE(child, 0);
  if (child == 0) {
    alarm(kPatienceSeconds);
    _exit(all_pass(host_calls) ? 0 : 1);
  }
  expect_pass(kThreadedCalls);
  int status = -1;
  waitpid(child, &status, 0);
  EXPECT_EQ(status, 0);
}

// Exits with the number of threads that failed. Each makes its first call at the same moment.
void race_first_calls(const std::vector<Case>& cases) {
  std::barrier start(std::ssize(cases));
  std::atomic<int> failures = 0;
  const auto race = [&](const Case& settings) {
    tester::Runner runner;
    const Trial trial(settings, runner.arena);
    const auto together = [&](const BoundCall& call) { return start.arrive_and_wait(), call(); };
    if (!sound(trial.run_checked(runner.subject(settings), tester::Check::kSampled, together))) ++failures;
  };
  std::vector<std::jthread> threads;
  threads.reserve(cases.size());
  for (const Case& settings : cases) threads.emplace_back(race, settings);
  threads.clear();
  std::exit(failures);
}

TEST_P(Process, ThreadsMayMakeTheFirstCallsAtOnce) {
  const std::vector<Case> calls = cases("sgemm dtrsm sdot sgemv seed=0,1" + largest_path() + each_interface());
  EXPECT_EXIT(race_first_calls(calls), testing::ExitedWithCode(0), "");
}

TEST_P(Process, CallsWorkInsideAnOpenMpRegion) {
  const std::vector<Case> calls = cases(kThreadedCalls);
  int failures = 0;
#pragma omp parallel num_threads(3) reduction(+ : failures)
  failures += all_pass(calls) ? 0 : 1;
  EXPECT_EQ(failures, 0);
}

int call_on_small_stack(const BoundCall& call) {
  constexpr std::size_t kStackBytes = std::size_t{128} << 10;
  struct Job {
    const BoundCall& call;
    int status;
  } job{call, -1};
  const auto work = [](void* argument) -> void* {
    Job& own = *static_cast<Job*>(argument);
    own.status = own.call();
    return nullptr;
  };
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, kStackBytes);
  pthread_t thread;
  if (pthread_create(&thread, &attributes, work, &job) == 0) pthread_join(thread, nullptr);
  pthread_attr_destroy(&attributes);
  return job.status;
}

TEST_P(Process, EveryCallFitsAStackOf128KiB) {
  if (!kOwnAllocator) GTEST_SKIP() << "AddressSanitizer enlarges stack frames";
  for (const std::string& sweep : {"all" + each_path(), std::string("lapack dim=9,150")}) {
    for_each_trial(sweep + " batch=2", [&](Trial& trial) { EXPECT_TRUE(passes(trial, call_on_small_stack)); });
  }
}

TEST_P(Process, HarmlessDataRaisesNoFlagAndTheModeStays) {
  const auto watched = [](const BoundCall& call) {
    std::feclearexcept(FE_ALL_EXCEPT);
    std::fesetround(FE_UPWARD);
    const int status = call();
    EXPECT_EQ(std::fetestexcept(FE_INVALID | FE_OVERFLOW | FE_DIVBYZERO), 0);
    EXPECT_EQ(std::fegetround(), FE_UPWARD);
    std::fesetround(FE_TONEAREST);
    return status;
  };
  for_each_trial("all lapack dim=3,37,150 beta=0,2 batch=2", [&](Trial& trial) { trial.run(myblas(trial), watched); });
  const volatile float subnormal = 0x1p-140F;
  EXPECT_GT(subnormal * 0.5F * 0x1p100F, 0) << "subnormal numbers are flushed to zero";
}

TEST_P(Process, HandlesLeakNothing) {
  if (!kOwnAllocator) GTEST_SKIP() << "LeakSanitizer does this test's job";
  const Buffer<float> x = buffer<float>({3});
  const auto cycle = [&](int count) {
    for (int i = 0; i < count; ++i) {
      myblasHandle_t own = nullptr;
      const float one = 1;
      ASSERT_EQ(myblasCreate(&own), MYBLAS_STATUS_SUCCESS);
      ASSERT_EQ(myblasSscal(own, 1, &one, x.data(), 1), MYBLAS_STATUS_SUCCESS);
      ASSERT_EQ(myblasDestroy(own), MYBLAS_STATUS_SUCCESS);
    }
    EXPECT_TRUE(holds(x, {3}));
  };
  constexpr int kCycles = 10000;
  cycle(kCycles / 10);
  const std::size_t before = mallinfo2().uordblks;
  cycle(kCycles);
  EXPECT_LT(mallinfo2().uordblks, before + kCycles);
}

// Registered before the first call, the handler runs after the library's own objects are gone. Once CUDA has shut
// down, a call on GPU memory may fail, but it must return.
void call_during_exit(const Case& settings, bool may_fail) {
  static const BoundCall* late_call = nullptr;
  static const Trial* late_trial = nullptr;
  static std::uint64_t expected = 0;
  static const bool tolerant = may_fail;
  std::atexit([] {
    if (!tolerant) late_trial->refill_outputs();
    const int status = (*late_call)();
    _exit(tolerant || (status == 0 && late_trial->output_digest().hash == expected) ? 0 : 1);
  });
  auto* const runner = new tester::Runner;
  late_trial = new Trial(settings, runner->arena);
  late_call = new BoundCall(late_trial->bind(runner->subject(settings)));
  late_trial->run(runner->subject(settings));
  expected = late_trial->output_digest().hash;
  std::exit(2);
}

TEST_P(Process, CallsWorkDuringExit) {
  EXPECT_EXIT(call_during_exit(cases("sgemm" + largest_path())[0], on_gpu()), testing::ExitedWithCode(0), "");
}

// Leaves the process too little address space for a packing buffer or a thread's stack.
int call_without_memory(const BoundCall& call) {
  std::size_t pages = 0;
  std::ifstream("/proc/self/statm") >> pages;
  rlimit usual{};
  getrlimit(RLIMIT_AS, &usual);
  const rlimit tight{(pages + 8) * sysconf(_SC_PAGESIZE), usual.rlim_max};
  setrlimit(RLIMIT_AS, &tight);
  const int status = call();
  setrlimit(RLIMIT_AS, &usual);
  return status;
}

class HostMemory : public CasesOnCpu {
 protected:
  void exit_after_starved_calls() {
    mallopt(M_MMAP_THRESHOLD, 1 << 15);
    for_each_trial("sgemm ztrmm dtrsm dsyrk dgemv ssymv sdot dim=400 inplace=y incx=2 interface=handle,fortran",
                   [&](Trial& trial) { EXPECT_TRUE(passes(trial, call_without_memory)); });
    expect_pass("sgemm dim=400");
    exit_with_failures();
  }
};

TEST_F(HostMemory, RunningOutDoesNotStopACall) {
  if (!kOwnAllocator) GTEST_SKIP() << "AddressSanitizer cannot run under a limit on address space";
  EXPECT_EXIT(exit_after_starved_calls(), testing::ExitedWithCode(0), "");
}

}  // namespace
}  // namespace myblas::test
