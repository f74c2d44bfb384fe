// The engine's second kernel. Each multiprocessor runs one block until no job is left: a producer warp streams packed
// steps into shared memory, and two consumer warpgroups multiply them on the tensor cores.
#pragma once

#include <cuda/ptx>

#include "kernels/gpu/level3/engine/corner.cuh"
#include "kernels/gpu/level3/engine/epilogue.cuh"
#include "kernels/gpu/level3/ptx.cuh"
#include "kernels/gpu/level3/stage_ring.cuh"

namespace myblas::gpu::engine {

inline constexpr int kStages = 3;
inline constexpr int kWarpsAGroup = 4;
inline constexpr int kMultiplyThreads = (kWarpsAGroup + kSummingWarps) * kWarpSize;
inline constexpr int kProducerRegisters = 56;
inline constexpr int kConsumerRegisters = 224;

struct MultiplyMemory {
  struct alignas(128) Stage {
    char a[kStepBytes];
    char b[kStepBytes];
  };
  Stage stages[kStages];
  StagedColumns staged[kSummingWarps];
  StageBarriers<kStages> barriers;
  Job jobs[kStages];  // A job arrives with its first step.
};

#if __CUDA_ARCH__ >= 900

using Ring = StageRing<kStages>;

__device__ __forceinline__ void start_copies(MultiplyMemory& shared, const Ring& ring, const char* a, const char* b) {
  using namespace cuda::ptx;
  mbarrier_arrive_expect_tx(sem_release, scope_cta, space_shared, ring.filled(), 2 * kStepBytes);
  cp_async_bulk(space_cluster, space_global, shared.stages[ring.stage()].a, a, +kStepBytes, ring.filled());
  cp_async_bulk(space_cluster, space_global, shared.stages[ring.stage()].b, b, +kStepBytes, ring.filled());
}

// One thread feeds a job to the consumers. It returns the number of the next, asked for just in time: a job that is
// taken early is one that an idle multiprocessor cannot take.
template <class T>
__device__ __forceinline__ int feed(const Panel<T>& panel, MultiplyMemory& shared, Ring& ring, const Job& job,
                                    int first_step) {
  const char* a = panel.memory.a.step(job.member, job.tile.row, first_step);
  const char* b = panel.memory.b.step(job.member, job.tile.col, first_step);
  int next = 0;
#pragma unroll 1
  for (int step = 0; step < job.steps; step++, ring.advance(), a += kStepBytes, b += kStepBytes) {
    if (step + 1 == job.steps) next = take_job(panel.memory);
    ring.await_emptied();
    if (step == 0) shared.jobs[ring.stage()] = job;
    start_copies(shared, ring, a, b);
  }
  return next;
}

template <class T>
__device__ __forceinline__ void produce(const Panel<T>& panel, MultiplyMemory& shared) {
  Ring ring(shared.barriers);
  for (int number = blockIdx.x; number < panel.schedule.jobs();) {
    const Assignment next = assignment_of(panel, number);
    // Only now, so that the first job is worked out while the pack kernel drains.
    if (number == blockIdx.x) await_earlier_kernels();
    const bool worthwhile = is_worth_multiplying<T>(panel.memory, next);
    if (lane() == 0)
      number = worthwhile ? feed(panel, shared, ring, next.job, next.first_step) : take_job(panel.memory);
    number = gridDim.x + uniform(number);
  }
  if (lane() != 0) return;
  ring.await_emptied();
  shared.jobs[ring.stage()].steps = 0;
  ring.mark_filled();
}

// How wgmma finds 16 terms at this shared address: in units of 16 bytes, the start, the distance between chunks, and
// that between groups of 8 rows.
__device__ __forceinline__ std::uint64_t descriptor(std::uint32_t start_units, int offset_bytes) {
  constexpr std::uint32_t kChunkUnits = chunk_offset(0, 1) / kChunkBytes;
  constexpr std::uint64_t kGroupUnits = chunk_offset(8, 0) / kChunkBytes;
  return kGroupUnits << 32 | (start_units + (offset_bytes / kChunkBytes + (kChunkUnits << 16)));
}

// The warpgroup's 64 columns of B times all rows of A. The leading products of each step are added in ordinary FP32
// while the tensor cores go on with the cross products, which are too small for truncation to matter.
__device__ __forceinline__ void sum_steps(MultiplyMemory& shared, Ring& ring, int steps, int first_col, Sums& sums) {
  Sums leading;
  Sums cross;
#pragma unroll
  for (int e = 0; e < kSumsAThread; e++) sums[e] = leading[e] = cross[e] = 0;
#pragma unroll 1
  for (int step = 0; step < steps; step++, ring.advance()) {
    const std::uint32_t a = uniform(ptx::descriptor_start(shared.stages[ring.stage()].a));
    const std::uint32_t b = a + (kStepBytes + chunk_offset(first_col, 0)) / kChunkBytes;
    const auto multiply = [&](Sums& into, int b_plane, int a_plane, int chunk, bool accumulate) {
      ptx::group_multiply<ptx::F16>(into, descriptor(b, b_plane * kPlaneBytes + chunk_offset(0, chunk)),
                                    descriptor(a, a_plane * kPlaneBytes + chunk_offset(0, chunk)), accumulate);
    };
    ring.await_filled();
    ptx::pin(leading);
    ptx::begin_group_products();
#pragma unroll
    for (int chunk = 0; chunk < kChunksAStep; chunk += 2) multiply(leading, 0, 0, chunk, chunk > 0);
    ptx::commit_group_products();
#pragma unroll
    for (int chunk = 0; chunk < kChunksAStep; chunk += 2) {
      multiply(cross, 0, 1, chunk, true);
      multiply(cross, 1, 0, chunk, true);
    }
    ptx::commit_group_products();
    ptx::await_group_products<1>();
    ptx::pin(leading);
#pragma unroll
    for (int e = 0; e < kSumsAThread; e++) sums[e] += leading[e];
    ptx::pin(sums);
    ptx::await_group_products<0>();
    __syncwarp();
    if (lane() == 0) ring.mark_emptied();
  }
  ptx::pin(cross);
#pragma unroll
  for (int e = 0; e < kSumsAThread; e++) sums[e] = fmaf(cross[e], 1 / kLowWeight, sums[e]);
}

template <class T>
__device__ __forceinline__ void consume(const Panel<T>& panel, MultiplyMemory& shared, int warp) {
  for (Ring ring(shared.barriers);;) {
    ring.await_filled();
    const Job job = (lane() == 0 ? shared.jobs[ring.stage()] : Job{}).as_uniform();
    if (job.steps == 0) return;
    Epilogue<T>::fetch_summaries(panel.memory, job, warp, shared.staged[warp]);
    Sums sums;
    sum_steps(shared, ring, job.steps, warp / kWarpsAGroup * (kTileSize / 2), sums);
    const Epilogue<T> epilogue(panel, job, warp, shared.staged[warp]);
    if (job.slices > 1 && !join_slices(panel.memory, panel.schedule, job, warp, sums)) continue;
    const std::uint64_t refused =
        epilogue.store(sums, shared.staged[warp]) & ~corner_bits<T>(panel.corner, job.tile, warp);
    panel.memory.refusals[job.position].words[warp * kWarpSize + lane()] = refused;
    if (__any_sync(kWholeWarp, refused != 0) && lane() == 0) list_for_repair(panel.memory, job.position);
  }
}

#endif

template <class T>
__global__ void __launch_bounds__(kMultiplyThreads, 1) multiply_kernel(const __grid_constant__ Panel<T> panel) {
#if __CUDA_ARCH__ >= 900
  extern __shared__ __align__(1024) char multiply_memory[];
  auto& shared = *reinterpret_cast<MultiplyMemory*>(multiply_memory);
  shared.barriers.initialize(1, kSummingWarps);
  cuda::ptx::fence_proxy_async(cuda::ptx::space_shared);
  __syncthreads();
  const int warp = uniform(threadIdx.x / kWarpSize);
  if (warp < kWarpsAGroup) {
    ptx::lower_register_limit<kProducerRegisters>();
    if (warp == 0) return produce(panel, shared);
    constexpr int kSpareThreads = (kWarpsAGroup - 1) * kWarpSize;
    await_earlier_kernels();
    compute_corner(panel, blockIdx.x * kSpareThreads + threadIdx.x - kWarpSize, gridDim.x * kSpareThreads);
  } else {
    ptx::raise_register_limit<kConsumerRegisters>();
    await_earlier_kernels();
    consume(panel, shared, warp - kWarpsAGroup);
  }
#endif
}

template <class T>
void multiply_packed(const Queue& queue, const Panel<T>& panel) {
  const int blocks = std::min(queue.device.sms, panel.schedule.jobs());
  launch(queue, multiply_kernel<T>, {dim3(blocks), dim3(kMultiplyThreads), sizeof(MultiplyMemory)}, panel);
}

}  // namespace myblas::gpu::engine
