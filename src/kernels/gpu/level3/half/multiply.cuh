// Products of 16-bit matrices on Hopper's tensor cores, fed straight from tensor maps. In each block one warpgroup
// copies, and two multiply.
#pragma once

#include "kernels/gpu/level3/cluster.cuh"
#include "kernels/gpu/level3/half/block_tiles.cuh"
#include "kernels/gpu/level3/half/box_source.cuh"
#include "kernels/gpu/level3/half/carried_sums.cuh"
#include "kernels/gpu/level3/half/epilogue.cuh"
#include "kernels/gpu/level3/ptx.cuh"
#include "kernels/gpu/level3/slices.cuh"
#include "kernels/gpu/level3/stage_ring.cuh"

namespace myblas::gpu::half {

inline constexpr int kBand = 8;
inline constexpr int kWarpsAGroup = 4;
inline constexpr int kSummingWarps = kTileCols / kWarpCols;
inline constexpr int kThreads = (kWarpsAGroup + kSummingWarps) * kWarpSize;

template <class Out, int kRows>
struct BlockMemory {
  struct Stage {
    Box a[kRows / kBoxSide];
    Box b[kTileCols / kBoxSide];
  };
  using Outputs = OutputStage<Out, kPieceRows<Out, kRows>>[kSummingWarps];
  static constexpr int kStages = (226 * 1024 - sizeof(Outputs)) / sizeof(Stage);
  using Ring = StageRing<kStages>;

  Stage stages[kStages];
  Outputs outputs;
  StageBarriers<kStages> barriers;
};

#if __CUDA_ARCH__ >= 900

// Boxes that lie wholly past C's edge are left as they are. With kListed, each stage is one of four warps' to fill, and
// otherwise one warp fills all.
template <bool kListed, class In, class Out, int kRows>
__device__ __forceinline__ void produce(const Work<In, Out>& work, BlockTiles<In, Out>& tiles,
                                        BlockMemory<Out, kRows>& shared, int warp) {
  using namespace cuda::ptx;
  typename BlockMemory<Out, kRows>::Ring ring(shared.barriers);
  tiles.for_each([&](const BlockTile& tile) {
    const BoxSource<In, kListed> a(work.a, work.problem.a, work.problem.batch.a, tile.member);
    const BoxSource<In, kListed> b(work.b, work.problem.b.transposed(), work.problem.batch.b, tile.member);
    const auto boxes_from = [](int first, int end) { return (max(end - first, 0) + kBoxSide - 1) / kBoxSide; };
    const int row = tile.row;
    const int col = tile.col;
    const int a_boxes = a.mapped() ? min(boxes_from(row, work.problem.c.rows()), kRows / kBoxSide) : 0;
    const int b_boxes = b.mapped() ? min(boxes_from(col, work.problem.c.cols()), kTileCols / kBoxSide) : 0;
#pragma unroll 1
    for (int term = tile.first_term, end = term + tile.steps * kBoxSide; term < end; term += kBoxSide, ring.advance()) {
      if (kListed && ring.stage() % kWarpsAGroup != warp) continue;
      auto& stage = shared.stages[ring.stage()];
      ring.await_emptied();
      if (!a.mapped()) a.copy_by_warp(row, term, stage.a);
      if (!b.mapped()) b.copy_by_warp(col, term, stage.b);
      if (threadIdx.x % kWarpSize == 0) {
        mbarrier_arrive_expect_tx(sem_release, scope_cta, space_shared, ring.filled(),
                                  (a_boxes + b_boxes) * sizeof(Box));
        a.start_copies(row, a_boxes, term, work.plan.pairing == Pairing::kAcross, stage.a, ring.filled());
        b.start_copies(col, b_boxes, term, work.plan.pairing == Pairing::kDown, stage.b, ring.filled());
      }
      __syncwarp();
    }
  });
}

// How wgmma finds the 16 terms from `term` on, in boxes with the 128-byte swizzle. All in units of 16 bytes.
template <bool kAlongRows>
__device__ __forceinline__ std::uint64_t descriptor(std::uint32_t box, int term) {
  constexpr std::uint32_t kLine = kBoxSide * 2 / 16;
  return kAlongRows ? ptx::swizzled_descriptor(box + term * kLine, sizeof(Box) / 16)
                    : ptx::swizzled_descriptor(box + term / 8);
}

// Each warp tells each block of the cluster when it has done with a stage.
__device__ __forceinline__ void release(std::uint64_t* emptied, int blocks) {
  if (const int lane = threadIdx.x % kWarpSize; lane < blocks) ptx::arrive_in_block(emptied, lane);
}

// One step's products stay in flight while the next step's are issued.
template <class In, bool kAAlongRows, bool kBAlongRows, class Memory, int kSums>
__device__ __forceinline__ void sum_steps(Memory& shared, typename Memory::Ring& ring, int steps, int group, int blocks,
                                          float (&sums)[kSums]) {
  std::uint64_t* in_use = nullptr;
  __builtin_assume(steps > 0);
#pragma unroll 1
  for (int step = 0; step < steps; step++, ring.advance()) {
    const std::uint32_t a = uniform(ptx::descriptor_start(shared.stages[ring.stage()].a));
    const std::uint32_t b = a + (sizeof(shared.stages[0].a) + group * sizeof(Box)) / 16;
    ring.await_filled();
    ptx::begin_group_products();
#pragma unroll
    for (int term = 0; term < kBoxSide; term += 16) {
      ptx::group_multiply<ptx::FormatOf<In>, kBAlongRows, kAAlongRows>(sums, descriptor<kBAlongRows>(b, term),
                                                                       descriptor<kAAlongRows>(a, term));
    }
    ptx::commit_group_products();
    ptx::await_group_products<1>();
    if (step > 0) release(in_use, blocks);
    in_use = ring.emptied();
  }
  ptx::await_group_products<0>();
  ptx::pin(sums);
  release(in_use, blocks);
}

// Between two runs of steps, the sums' leading bits are carried off.
template <class In, class Out, class Memory, int kSums>
__device__ __forceinline__ void sum_in_runs(const Work<In, Out>& work, Memory& shared, typename Memory::Ring& ring,
                                            int steps, int group, float (&sums)[kSums]) {
  const int blocks = work.plan.blocks();
  CarriedSums<kSums> carried;
#pragma unroll 1
  for (bool first = true;; first = false) {
    const int run = std::is_same_v<Out, float> ? min(steps, work.plan.steps_a_run) : steps;
    ptx::pin(sums);
    if (work.a.along_rows) {
      work.b.along_rows ? sum_steps<In, true, true>(shared, ring, run, group, blocks, sums)
                        : sum_steps<In, true, false>(shared, ring, run, group, blocks, sums);
    } else {
      work.b.along_rows ? sum_steps<In, false, true>(shared, ring, run, group, blocks, sums)
                        : sum_steps<In, false, false>(shared, ring, run, group, blocks, sums);
    }
    if (!first) carried.give_back(sums);
    steps -= run;
    if (steps == 0) return;
    carried.take_from(sums);
  }
}

template <class In, class Out, int kRows>
__device__ __forceinline__ void consume(const Work<In, Out>& work, BlockTiles<In, Out>& tiles,
                                        BlockMemory<Out, kRows>& shared, int warp) {
  using Ending = Epilogue<In, Out, kRows>;
  typename BlockMemory<Out, kRows>::Ring ring(shared.barriers);
  const int group = warp / kWarpsAGroup;
  const int blocks = work.plan.blocks();
  tiles.for_each([&](const BlockTile& tile) {
    const int rows = min(static_cast<int>(work.problem.c.rows()) - tile.row, kRows);
    const int cols_left = static_cast<int>(work.problem.c.cols()) - tile.col;
    if (rows <= 0 || cols_left <= group * kBoxSide) {
#pragma unroll 1
      for (int step = 0; step < tile.steps; step++, ring.advance())
        ring.await_filled(), __syncwarp(), release(ring.emptied(), blocks);
      return;
    }
    const int cols = min(cols_left - warp * kWarpCols, kWarpCols);
    const Ending ending(work.problem,
                        {tile.member, tile.output, tile.row, tile.col + warp * kWarpCols, tile.first_term, tile.steps},
                        rows, cols, shared.outputs[warp]);
    if (cols > 0) ending.start_loading();
    typename Ending::Sums sums = {};
    if (tile.steps > 0) sum_in_runs(work, shared, ring, tile.steps, group, sums);
    if (cols > 0) ending.store(sums);
  });
}

#endif

template <class In, class Out, int kRows>
__global__ void __launch_bounds__(kThreads, 1) multiply_kernel(const __grid_constant__ Work<In, Out> work) {
#if __CUDA_ARCH__ >= 900
  extern __shared__ __align__(1024) char half_memory[];
  auto& shared = *reinterpret_cast<BlockMemory<Out, kRows>*>(half_memory);
  shared.barriers.initialize(1, work.plan.blocks() * kSummingWarps);
  cuda::ptx::fence_mbarrier_init(cuda::ptx::sem_release, cuda::ptx::scope_cluster);
  if (threadIdx.x == 0) ptx::prefetch_tensor_map(&work.a.map), ptx::prefetch_tensor_map(&work.b.map);
  BlockTiles<In, Out> tiles(work);
  Cluster::sync();
  await_earlier_kernels();
  const int warp = uniform(threadIdx.x / kWarpSize);
  if (warp < kWarpsAGroup) {
    ptx::lower_register_limit<40>();
    const Batch& batch = work.problem.batch;
    if (batch.a.pointers || batch.b.pointers) {
      produce<true>(work, tiles, shared, warp);
    } else if (warp == 0) {
      produce<false>(work, tiles, shared, warp);
    }
  } else {
    ptx::raise_register_limit<232>();
    consume(work, tiles, shared, warp - kWarpsAGroup);
  }
  if (work.plan.pairing == Pairing::kNone) return;
  // The other block may still arrive at this one's barriers.
  Cluster::arrive();
  Cluster::wait();
#endif
}

template <class In, class Out, int kHeight = 0>
void launch_mapped(const Queue& queue, const HalfProduct<In, Out>& problem, const MappedPlan& plan) {
  constexpr int kRows = kTileHeights[kHeight];
  if constexpr (kHeight + 1 < kTileHeights.size()) {
    if (plan.rows != kRows) return launch_mapped<In, Out, kHeight + 1>(queue, problem, plan);
  }
  const auto map = [&](const MatrixView<const In>& view, BatchStep step) {
    return map_operand(
        {reinterpret_cast<const std::uint16_t*>(view.data), view.rows, view.cols, view.row_stride, view.col_stride},
        step, problem.batch.count);
  };
  const TileGrid grid = tile_grid(problem, plan.all_rows(), plan.all_cols(), problem.has_triangle() ? 2 : kBand);
  const Index clusters =
      std::min<Index>(queue.device.sms / plan.blocks(), grid.count() * problem.batch.count * plan.slices);
  launch(
      queue, multiply_kernel<In, Out, kRows>,
      {dim3(clusters * plan.blocks()), dim3(kThreads), sizeof(BlockMemory<Out, kRows>),
       static_cast<unsigned>(plan.blocks())},
      {map(problem.a.view, problem.batch.a), map(problem.b.view.transposed(), problem.batch.b), problem, grid, plan});
}

template <class In, class Out>
void multiply_part(const Queue& queue, const HalfProduct<In, Out>& problem) {
  if (problem.c.view.empty()) return;
  MappedPlan plan = plan_mapped(HalfShape::of(problem), queue.device.sms);
  // Rounding to 16 bits loses far more than the tensor cores do.
  if constexpr (std::is_same_v<Out, float>) plan.steps_a_run = steps_a_run(HalfShape::of(problem), queue.device.sms);
  const auto multiply_slices = [&](const HalfProduct<In, float>& partial) { launch_mapped(queue, partial, plan); };
  if (plan.slices > 1 && multiply_in_slices(queue, problem, plan.slices, multiply_slices)) return;
  plan.slices = 1;
  launch_mapped(queue, problem, plan);
}

// A and B can be mapped, except that one may be a triangle whose zeros are stored.
template <class In, class Out>
void multiply_mapped(const Queue& queue, const HalfProduct<In, Out>& given) {
  const HalfProduct<In, Out> problem = given.with_columns_contiguous();
  const auto [rows, cols] = plan_main_part(HalfShape::of(problem), queue.device.sms);
  const Range terms{0, problem.depth()};
  multiply_part(queue, problem.block({0, rows}, {0, cols}, terms));
  multiply_part(queue, problem.block({rows, problem.c.rows()}, {0, cols}, terms));
  multiply_part(queue, problem.block({0, rows}, {cols, problem.c.cols()}, terms));
}

}  // namespace myblas::gpu::half
