// Streams and threads.
#include <chrono>
#include <deque>
#include <thread>

#include "tester/draw.hpp"
#include "tester/routines.hpp"
#include "unit/contract/gpu/stream.hpp"

namespace myblas::test {
namespace {

constexpr double kRatio = 64;
constexpr double kRatioOfLongPedanticSums = 1000;  // One chain of 24000 positive terms reaches 128.

// A call with memory and a stream of its own, and the bits that it gives when alone.
struct Job {
  tester::Arena arena;
  Trial trial;
  Stream stream;
  std::uint64_t alone = 0;

  Job(const Case& settings, const tester::Library& library, double threshold = kRatio) : trial(settings, arena) {
    EXPECT_TRUE(sound(trial.run_checked(library), threshold)) << settings.command();
    alone = trial.output_digest().hash;
    trial.refill_outputs();
    trial.synchronize();
  }

  void start(const tester::Library& library) const {
    stream.serve(library);
    EXPECT_EQ(trial.bind(library)(), 0);
  }

  void expect_same_bits() const {
    trial.synchronize();
    EXPECT_EQ(trial.output_digest().hash, alone) << trial.settings.command();
  }
};

class GpuLoad : public CasesOnGpu {
 protected:
  // Sixteen calls that all need workspace.
  std::deque<Job> jobs_for(const tester::Library& library) {
    std::deque<Job> jobs;
    for (const char* sweep : {"sgemm strmm sgemv dim=1100", "sdot dim=2^21"}) {
      for (const Case& settings : cases(std::string(sweep) + " seed=0:3:1 pointers=device"))
        jobs.emplace_back(settings, library);
    }
    return jobs;
  }

  static void repeat(const std::function<void()>& round) {
    const auto end =
        std::chrono::steady_clock::now() + std::chrono::milliseconds(from_environment("MYBLAS_TEST_LOAD_MS", 300));
    do {
      round();
    } while (std::chrono::steady_clock::now() < end && !HasFailure());
  }

  static void repeat_side_by_side(const std::deque<Job>& jobs, const tester::Library& library) {
    repeat([&] {
      for (const Job& job : jobs) job.start(library);
      for (const Job& job : jobs) job.expect_same_bits();
    });
  }
};

TEST_F(GpuLoad, OneHandleMovesBetweenStreams) {
  const tester::Library library("myblas");
  const std::deque<Job> jobs = jobs_for(library);
  repeat_side_by_side(jobs, library);
}

// A warp that sets a unit or Hermitian diagonal has more loads on their way, which the other streams delay.
TEST_F(GpuLoad, NoTileIsSummedBeforeItsLoadsHaveArrived) {
  const tester::Library library("myblas");
  std::deque<Job> jobs;
  for (const char* sweep : {"htrmmEx math=pedantic dim=1024x6105 uplo=l,u diag=u",
                            "dtrmm dim=512x20000 uplo=l,u diag=u", "zhemm dim=96x40000", "scopy dim=2^27 seed=0,1"}) {
    for (const Case& settings : cases(sweep)) jobs.emplace_back(settings, library);
  }
  repeat_side_by_side(jobs, library);
}

// A race that a lone call always wins may be lost while other streams crowd the memory.
TEST_F(GpuLoad, RandomCallsKeepTheirBits) {
  constexpr int kAtOnce = 12;
  const tester::Library library("myblas");
  const std::vector<const tester::Routine*> levels[] = {tester::find_routines("level3"), tester::find_routines("all")};
  const Job copy(cases("scopy dim=2^27")[0], library);
  std::uint64_t seed = from_environment("MYBLAS_TEST_SEED", 0);
  repeat([&] {
    std::deque<Job> jobs;
    for (int index = 0; index < kAtOnce; ++index) {
      const Case drawn = draw_for_speed(levels[index % 2], seed = tester::mix(seed, 1), {true, 2e10});
      const bool pedantic = index % 6 == 0;
      const Case settings = drawn.with("pointers=device").with(pedantic ? "math=pedantic" : "math=default");
      jobs.emplace_back(runner.complete(settings), runner.library("myblas"),
                        pedantic ? kRatioOfLongPedanticSums : kRatio);
    }
    for (int round = 0; round < 4; ++round) {
      for (const Job& job : jobs) copy.start(library), job.start(library);
      for (const Job& job : jobs) job.expect_same_bits(), job.trial.refill_outputs();
      copy.expect_same_bits();
    }
  });
}

TEST_F(GpuLoad, SixteenThreadsHaveTheirOwnHandlesAndStreams) {
  const auto work = [](const Job& job) {
    const tester::Library library("myblas");
    job.stream.serve(library);
    const BoundCall call = job.trial.bind(library);
    repeat([&] {
      for (int i = 0; i < 8; ++i) EXPECT_EQ(call(), 0);
      job.expect_same_bits();
    });
  };
  const std::deque<Job> jobs = jobs_for(runner.library("myblas"));
  std::vector<std::jthread> threads;
  threads.reserve(jobs.size());
  for (const Job& job : jobs) threads.emplace_back(work, std::cref(job));
}

using GpuStreamOrder = CasesOnGpu;

// A kernel may start before the one ahead of it has ended, and a long sdot writes its result last of all.
TEST_F(GpuStreamOrder, HoldsForAScalarOnTheDeviceBesideOneOnTheHost) {
  constexpr int kLength = 1 << 23;
  const Buffer<float> x = filled<float>(kLength, 0);
  x.write({1});
  const Buffer<float> y = filled<float>(kLength, 0.5);
  const char* const sweep =
      "saxpy sscal s[gs]?mv sger ssyr2 sgemm sgemmtr sgemmBatched sgemmStridedBatched ssy*k ssymm strmm strsm sgeam "
      "hgemmEx dim=8,40,200,400,500x500x8 plan=all alpha=0.5 beta=0.5 batch=2 pointers=device";
  for (const std::string late : {"alpha", "beta"}) {
    for_each_trial(sweep, [&](Trial& trial) {
      float on_host = 0.5;
      std::byte* on_device = nullptr;
      for (const tester::Argument& argument : trial.arguments) {
        if (argument.name == late) on_device = argument.operand->region.data;
      }
      if (!on_device) return;
      const auto after_a_dot = [&](const BoundCall& described) {
        // A first call loads the kernels, which would wait for the sdot.
        described();
        trial.refill_outputs();
        tester::Operand other{.name = "other", .region = {}};
        other.region.data = reinterpret_cast<std::byte*>(&on_host);
        std::vector<tester::Argument> arguments = trial.arguments;
        for (tester::Argument& argument : arguments) {
          if (argument.name == (late == "alpha" ? "beta" : "alpha")) argument.operand = &other;
        }
        const std::string_view plan = trial.settings.text("plan");
        const BoundCall call(myblas(trial), trial.symbol, arguments, plan == "auto" ? "" : plan);
        require(cudaMemset(on_device, 0, sizeof(float)));
        EXPECT_EQ(call_named(myblas(trial), "sdot", kLength, x.data(), 1, y.data(), 1, on_device), 0);
        return call();
      };
      EXPECT_TRUE(passes(trial, after_a_dot)) << late;
    });
  }
}

}  // namespace
}  // namespace myblas::test
