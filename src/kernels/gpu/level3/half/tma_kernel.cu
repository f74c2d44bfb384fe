// Products of 16-bit matrices on Hopper's tensor cores, fed by TMA. In each block one warpgroup
// copies, and two multiply.
#include "kernels/gpu/arch/barriers.cuh"
#include "kernels/gpu/arch/cluster.cuh"
#include "kernels/gpu/arch/pipeline.cuh"
#include "kernels/gpu/arch/wgmma.cuh"
#include "kernels/gpu/level3/common/split_k.cuh"
#include "kernels/gpu/level3/half/align.cuh"
#include "kernels/gpu/level3/half/epilogue.cuh"
#include "kernels/gpu/level3/half/promotion.cuh"
#include "kernels/gpu/level3/half/run_panels.hpp"
#include "kernels/gpu/level3/half/tile_scheduler.cuh"
#include "kernels/gpu/level3/half/tma_source.cuh"

namespace myblas::gpu {
namespace half {
namespace {

constexpr int kSwizzle = 8;
constexpr int kWarpsPerGroup = 4;
static_assert(kConsumerWarps * kWarpCols == kTileCols);
constexpr int kThreads = (kWarpsPerGroup + kConsumerWarps) * kWarpSize;

template <class Out, int kRows>
struct BlockMemory {
  struct Stage {
    Box a[kRows / kBoxSide];
    Box b[kTileCols / kBoxSide];
  };
  using Outputs = OutputStage<Out, kPieceRows<Out, kRows>>[kConsumerWarps];
  static constexpr int kStages = (226 * 1024 - sizeof(Outputs)) / sizeof(Stage);
  using Pipe = Pipeline<kStages>;

  Stage stages[kStages];
  Outputs outputs;
  PipelineBarriers<kStages> barriers;
};

#if __CUDA_ARCH__ == 900

// Boxes that lie wholly past C's edge are left as they are. With kIndirect, each of four warps fills its own stage, and
// otherwise one warp fills all.
template <bool kIndirect, class In, class Out, int kRows>
__device__ __forceinline__ void produce(const Work<In, Out>& work, TileScheduler<In, Out>& tiles,
                                        BlockMemory<Out, kRows>& shared, int warp) {
  typename BlockMemory<Out, kRows>::Pipe pipe(shared.barriers);
  tiles.for_each([&](const BlockTile& tile) {
    const TmaSource<In, kIndirect> a(work.a, work.problem.a, work.problem.batch.a, tile.batch_index);
    const TmaSource<In, kIndirect> b(work.b, work.problem.b.transposed(), work.problem.batch.b, tile.batch_index);
    const auto boxes_from = [](int first, int end) { return (max(end - first, 0) + kBoxSide - 1) / kBoxSide; };
    const int row = tile.row;
    const int col = tile.col;
    const int a_boxes = a.by_tma() ? min(boxes_from(row, work.problem.c.rows()), kRows / kBoxSide) : 0;
    const int b_boxes = b.by_tma() ? min(boxes_from(col, work.problem.c.cols()), kTileCols / kBoxSide) : 0;
#pragma unroll 1
    for (int k = tile.first_k, end = k + tile.k_tiles * kBoxSide; k < end; k += kBoxSide, pipe.advance()) {
      if (kIndirect && pipe.stage() % kWarpsPerGroup != warp) continue;
      auto& stage = shared.stages[pipe.stage()];
      pipe.producer_acquire();
      if (!a.by_tma()) a.copy_by_warp(row, k, stage.a);
      if (!b.by_tma()) b.copy_by_warp(col, k, stage.b);
      if (threadIdx.x % kWarpSize == 0) {
        pipe.producer_commit_bytes((a_boxes + b_boxes) * sizeof(Box));
        a.start_copies(row, a_boxes, k, work.plan.multicast == Multicast::kAcross, stage.a, pipe.full());
        b.start_copies(col, b_boxes, k, work.plan.multicast == Multicast::kDown, stage.b, pipe.full());
      }
      __syncwarp();
    }
  });
}

// wgmma's descriptor of the 16 values from `k` on, in boxes with the 128-byte swizzle. All in units of 16 bytes.
template <bool kAlongRows>
__device__ __forceinline__ std::uint64_t descriptor(std::uint32_t box, int k) {
  constexpr std::uint32_t kLine = kBoxSide * 2 / 16;
  return kAlongRows ? ptx::swizzled_descriptor(box + k * kLine, sizeof(Box) / 16)
                    : ptx::swizzled_descriptor(box + k / 8);
}

// Each warp tells each block of the cluster when it has done with a stage.
__device__ __forceinline__ void release(std::uint64_t* empty, int blocks) {
  if (const int lane = threadIdx.x % kWarpSize; lane < blocks) ptx::arrive_in_block(empty, lane);
}

// One k-tile's products stay in flight while the next one's are issued.
template <class In, bool kAAlongRows, bool kBAlongRows, class Memory, int kAccumulators>
__device__ __forceinline__ void main_loop(Memory& shared, typename Memory::Pipe& pipe, int k_tiles, int group,
                                          int blocks, float (&acc)[kAccumulators]) {
  std::uint64_t* in_use = nullptr;
  __builtin_assume(k_tiles > 0);
#pragma unroll 1
  for (int k_tile = 0; k_tile < k_tiles; k_tile++, pipe.advance()) {
    const std::uint32_t a = uniform(ptx::descriptor_start(shared.stages[pipe.stage()].a));
    const std::uint32_t b = a + (sizeof(shared.stages[0].a) + group * sizeof(Box)) / 16;
    pipe.consumer_wait();
    ptx::wgmma_fence();
#pragma unroll
    for (int k = 0; k < kBoxSide; k += 16) {
      ptx::wgmma<In, kBAlongRows, kAAlongRows>(acc, descriptor<kBAlongRows>(b, k), descriptor<kAAlongRows>(a, k));
    }
    ptx::wgmma_commit();
    ptx::wgmma_wait<1>();
    if (k_tile > 0) release(in_use, blocks);
    in_use = pipe.empty();
  }
  ptx::wgmma_wait<0>();
  ptx::pin(acc);
  release(in_use, blocks);
}

// Promotes the accumulators after each interval of k-tiles.
template <class In, class Out, class Memory, int kAccumulators>
__device__ __forceinline__ void main_loop_with_promotion(const Work<In, Out>& work, Memory& shared,
                                                         typename Memory::Pipe& pipe, int k_tiles, int group,
                                                         float (&acc)[kAccumulators]) {
  const int blocks = work.plan.blocks();
  PromotedAccumulators<kAccumulators> promoted;
#pragma unroll 1
  for (bool first = true;; first = false) {
    const int run = std::is_same_v<Out, float> ? min(k_tiles, work.promotion_interval) : k_tiles;
    ptx::pin(acc);
    if (work.a.along_rows) {
      work.b.along_rows ? main_loop<In, true, true>(shared, pipe, run, group, blocks, acc)
                        : main_loop<In, true, false>(shared, pipe, run, group, blocks, acc);
    } else {
      work.b.along_rows ? main_loop<In, false, true>(shared, pipe, run, group, blocks, acc)
                        : main_loop<In, false, false>(shared, pipe, run, group, blocks, acc);
    }
    if (!first) promoted.give_back(acc);
    k_tiles -= run;
    if (k_tiles == 0) return;
    promoted.take_from(acc);
  }
}

template <class In, class Out, int kRows>
__device__ __forceinline__ void consume(const Work<In, Out>& work, TileScheduler<In, Out>& scheduler,
                                        BlockMemory<Out, kRows>& shared, int warp) {
  using Ending = Epilogue<In, Out, kRows>;
  typename BlockMemory<Out, kRows>::Pipe pipe(shared.barriers);
  const int group = warp / kWarpsPerGroup;
  const int blocks = work.plan.blocks();
  scheduler.for_each([&](const BlockTile& tile) {
    const int rows = min(static_cast<int>(work.problem.c.rows()) - tile.row, kRows);
    const int cols_left = static_cast<int>(work.problem.c.cols()) - tile.col;
    if (rows <= 0 || cols_left <= group * kBoxSide) {
#pragma unroll 1
      for (int k_tile = 0; k_tile < tile.k_tiles; k_tile++, pipe.advance())
        pipe.consumer_wait(), __syncwarp(), release(pipe.empty(), blocks);
      return;
    }
    const int cols = min(cols_left - warp * kWarpCols, kWarpCols);
    const Ending ending(
        work.problem,
        {tile.batch_index, tile.position, tile.row, tile.col + warp * kWarpCols, tile.first_k, tile.k_tiles}, rows,
        cols, shared.outputs[warp]);
    const int splits = work.split_k.splits;
    if (cols > 0 && splits == 1) ending.start_loading();
    typename Ending::Accumulators acc = {};
    if (tile.k_tiles > 0) main_loop_with_promotion(work, shared, pipe, tile.k_tiles, group, acc);
    if (cols <= 0) return;
    if (splits > 1) {
      const unsigned tiles = work.grid.count() * static_cast<unsigned>(work.problem.batch.count);
      const unsigned unit = (tile.position % tiles * blocks + Cluster::rank()) * kConsumerWarps + warp;
      if (!reduce_splits(work.split_k, unit, tile.position / tiles, splits, acc)) return;
      ending.start_loading();
    }
    ending.store(acc);
  });
}

#endif

template <class In, class Out, int kRows>
__global__ void __launch_bounds__(kThreads, 1) tma_kernel(const __grid_constant__ Work<In, Out> work) {
#if __CUDA_ARCH__ == 900
  extern __shared__ __align__(1024) char half_memory[];
  auto& shared = *reinterpret_cast<BlockMemory<Out, kRows>*>(half_memory);
  shared.barriers.initialize(1, work.plan.blocks() * kConsumerWarps);
  ptx::fence_mbarrier_init();
  if (threadIdx.x == 0) ptx::prefetch_tensor_map(&work.a.map), ptx::prefetch_tensor_map(&work.b.map);
  TileScheduler<In, Out> tiles(work);
  Cluster::sync();
  pdl_wait();
  const int warp = uniform(threadIdx.x / kWarpSize);
  if (warp < kWarpsPerGroup) {
    ptx::setmaxnreg_dec<40>();
    const Batch& batch = work.problem.batch;
    if (batch.a.pointers || batch.b.pointers) {
      produce<true>(work, tiles, shared, warp);
    } else if (warp == 0) {
      produce<false>(work, tiles, shared, warp);
    }
  } else {
    ptx::setmaxnreg_inc<232>();
    consume(work, tiles, shared, warp - kWarpsPerGroup);
  }
  if (work.plan.multicast == Multicast::kNone) return;
  // The other block may still arrive at this one's barriers.
  Cluster::arrive();
  Cluster::wait();
#else
  __trap();
#endif
}

// A and B suit TMA, except that one may be a triangle whose zeros are stored.
template <class In, class Out, int kHeight = 0>
void launch_tma(const Queue& queue, const HalfProduct<In, Out>& problem, const HalfTmaPlan& plan) {
  constexpr int kRows = kTileHeights[kHeight];
  if constexpr (kHeight + 1 < kTileHeights.size()) {
    if (plan.rows != kRows) return launch_tma<In, Out, kHeight + 1>(queue, problem, plan);
  }
  const auto map = [&](const MatrixView<const In>& view, BatchStep step) {
    return map_operand(
        {reinterpret_cast<const std::uint16_t*>(view.data), view.rows, view.cols, view.row_stride, view.col_stride},
        step, problem.batch.count);
  };
  const TileRaster grid = tile_raster(problem, plan.all_rows(), plan.all_cols(), problem.has_triangle() ? 2 : kSwizzle);
  const Index tiles = grid.count() * problem.batch.count;
  const SplitKWorkspace split_k(queue, {plan.splits, tiles * plan.blocks() * kConsumerWarps, plan.accumulator_bytes()});
  const Index clusters = std::min<Index>(queue.device.clusters[plan.blocks()], tiles * split_k.get().splits);
  launch(queue, tma_kernel<In, Out, kRows>,
         {dim3(clusters * plan.blocks()), dim3(kThreads), sizeof(BlockMemory<Out, kRows>),
          static_cast<unsigned>(plan.blocks())},
         {map(problem.a.view, problem.batch.a), map(problem.b.view.transposed(), problem.batch.b), problem, grid, plan,
          split_k.get(), promotion_interval(problem, queue.device.sms)});
}

}  // namespace
}  // namespace half

template <class In, class Out>
requires kIsHalf<In>
void execute(const Queue& queue, const HalfProduct<In, Out>& problem, const HalfTmaPlan& plan) {
  using namespace half;
  const HalfPanels<In, Out, In, Out> panels(problem, workspace_limit(queue), !suits_tma(problem.a, problem.batch.a),
                                            !suits_tma(problem.b, problem.batch.b));
  run_panels(queue, panels, align<In>, [&](const Queue& rest, const HalfProduct<In, Out>& panel) {
    launch_tma(rest, panel.with_columns_contiguous(), plan);
  });
}

template void execute(const Queue&, const HalfProduct<Half, Half>&, const HalfTmaPlan&);
template void execute(const Queue&, const HalfProduct<Half, float>&, const HalfTmaPlan&);
template void execute(const Queue&, const HalfProduct<BFloat16, BFloat16>&, const HalfTmaPlan&);
template void execute(const Queue&, const HalfProduct<BFloat16, float>&, const HalfTmaPlan&);

}  // namespace myblas::gpu
