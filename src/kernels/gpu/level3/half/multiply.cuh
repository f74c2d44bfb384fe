// Products of 16-bit matrices on Hopper's tensor cores, fed straight from tensor maps. A pair of blocks takes a tile
// of C and shares its rows of A. In each block one thread copies, and two warpgroups multiply.
#pragma once

#include "kernels/gpu/level3/cluster.cuh"
#include "kernels/gpu/level3/half/epilogue.cuh"
#include "kernels/gpu/level3/half/half_plan.hpp"
#include "kernels/gpu/level3/half/tensor_map.hpp"
#include "kernels/gpu/level3/ptx.cuh"
#include "kernels/gpu/level3/slices.cuh"
#include "kernels/gpu/level3/stage_ring.cuh"
#include "kernels/gpu/level3/tile_grid.hpp"

namespace myblas::gpu::half {

inline constexpr int kBlockCols = kPairCols / kPair;
inline constexpr int kBand = 8;
inline constexpr int kWarpsAGroup = 4;
inline constexpr int kSummingWarps = 8;
inline constexpr int kThreads = (kWarpsAGroup + kSummingWarps) * kWarpSize;

struct alignas(1024) Box {
  std::uint16_t entries[kBoxSide * kBoxSide];
};

template <int kRows>
struct BlockMemory {
  static constexpr int kStages = kRows == kTallRows ? 4 : 6;
  struct Stage {
    Box a[kRows / kBoxSide];
    Box b[kBlockCols / kBoxSide];
  };
  Stage stages[kStages];
  StagedColumns staged[kSummingWarps];
  StageBarriers<kStages> barriers;
};

template <class In, class Out>
struct Work {
  MappedOperand a;
  MappedOperand b;
  HalfProduct<In, Out> problem;
  TileGrid grid;
  unsigned slices;  // Of the terms, as multiply_in_slices() has them.
};

#if __CUDA_ARCH__ >= 900

template <int kRows>
using Ring = StageRing<BlockMemory<kRows>::kStages>;
template <int kRows>
using Sums = float[kRows * kBlockCols / kSummingWarps / kWarpSize];

struct PairTile {
  int member;
  int output;  // The member of C.
  Range rows;
  Range cols;
  Range terms;

  __device__ int steps() const { return ceil_div<unsigned>(terms.size(), kBoxSide); }
};

// The pairs take the tiles in turn, forwards and backwards, which evens out a triangle's sums.
template <int kRows, class In, class Out, class Visit>
__device__ __forceinline__ void for_each_tile(const Work<In, Out>& work, Visit visit) {
  const unsigned pairs = gridDim.x / kPair;
  const unsigned tiles = work.grid.count();
  const unsigned members = work.problem.batch.count;
  const bool sums_nothing = work.problem.alpha_value() == 0;
#pragma unroll 1
  for (unsigned round = 0;; round++) {
    const unsigned position = round * pairs + (round % 2 == 0 ? Cluster::index() : pairs - 1 - Cluster::index());
    if (position >= tiles * members * work.slices) return;
    const unsigned output = position / tiles;
    const TileIndex tile = work.grid[position % tiles];
    const Range rows = tile_span(tile.row, kRows, work.problem.c.rows());
    const Range cols = tile_span(tile.col, kPairCols, work.problem.c.cols());
    Range terms = sums_nothing ? Range{} : work.problem.terms(rows, cols);
    // Whole boxes, which also keeps their addresses aligned.
    if (!terms.empty())
      terms = {terms.begin / kBoxSide * kBoxSide, min(work.problem.depth(), round_up<Index>(terms.end, kBoxSide))};
    visit(PairTile{static_cast<int>(output % members), static_cast<int>(output), rows, cols,
                   slice_of(terms, output / members, work.slices, kBoxSide)});
  }
}

template <bool kToBoth>
__device__ __forceinline__ void copy_box(const MappedOperand& operand, int member, int row, int term, Box& box,
                                         std::uint64_t* barrier) {
  using namespace cuda::ptx;
  const std::int32_t corner[] = {operand.along_rows ? row : term, operand.along_rows ? term : row,
                                 operand.one_for_all_members ? 0 : member};
  if constexpr (kToBoth) {
    cp_async_bulk_tensor(space_cluster, space_global, &box, &operand.map, corner, barrier, std::uint16_t{0b11});
  } else {
    cp_async_bulk_tensor(space_cluster, space_global, &box, &operand.map, corner, barrier);
  }
}

// Each block fetches its own columns of B, and half of the rows of A for both.
template <class In, class Out, int kRows>
__device__ __forceinline__ void produce(const Work<In, Out>& work, BlockMemory<kRows>& shared) {
  using namespace cuda::ptx;
  constexpr int kOwnRows = kRows / kPair;
  Ring<kRows> ring(shared.barriers);
  for_each_tile<kRows>(work, [&](const PairTile& tile) {
    const int row = tile.rows.begin;
    const int col = tile.cols.begin + Cluster::rank() * kBlockCols;
#pragma unroll 1
    for (int term = tile.terms.begin; term < tile.terms.end; term += kBoxSide, ring.advance()) {
      auto& stage = shared.stages[ring.stage()];
      ring.await_emptied();
      mbarrier_arrive_expect_tx(sem_release, scope_cta, space_shared, ring.filled(), sizeof(stage));
#pragma unroll
      for (int box = 0; box < kBlockCols / kBoxSide; box++) {
        const int own = Cluster::rank() * (kOwnRows / kBoxSide) + box;
        if (box < kOwnRows / kBoxSide)
          copy_box<true>(work.a, tile.member, row + own * kBoxSide, term, stage.a[own], ring.filled());
        copy_box<false>(work.b, tile.member, col + box * kBoxSide, term, stage.b[box], ring.filled());
      }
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

// One step's products stay in flight while the next step's are issued.
template <class In, bool kAAlongRows, bool kBAlongRows, int kRows>
__device__ __forceinline__ void sum_steps(BlockMemory<kRows>& shared, Ring<kRows>& ring, int steps, int group,
                                          Sums<kRows>& sums) {
  const int lane = threadIdx.x % kWarpSize;
  std::uint64_t* in_use = nullptr;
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
    if (step > 0 && lane < kPair) ptx::arrive_in_block(in_use, lane);
    in_use = ring.emptied();
  }
  ptx::await_group_products<0>();
  ptx::pin(sums);
  if (steps > 0 && lane < kPair) ptx::arrive_in_block(in_use, lane);
}

template <class In, class Out, int kRows>
__device__ __forceinline__ void consume(const Work<In, Out>& work, BlockMemory<kRows>& shared, int warp) {
  Ring<kRows> ring(shared.barriers);
  for_each_tile<kRows>(work, [&](const PairTile& tile) {
    Sums<kRows> sums = {};
    ptx::pin(sums);
    const int group = warp / kWarpsAGroup;
    if (work.a.along_rows) {
      work.b.along_rows ? sum_steps<In, true, true>(shared, ring, tile.steps(), group, sums)
                        : sum_steps<In, true, false>(shared, ring, tile.steps(), group, sums);
    } else {
      work.b.along_rows ? sum_steps<In, false, true>(shared, ring, tile.steps(), group, sums)
                        : sum_steps<In, false, false>(shared, ring, tile.steps(), group, sums);
    }
    constexpr int kCols = Epilogue<In, Out, kRows>::kCols;
    const Index first = tile.cols.begin + Cluster::rank() * kBlockCols + warp * kCols;
    const Range cols = tile.cols.clipped_to({first, first + kCols});
    if (cols.empty()) return;
    Epilogue<In, Out, kRows>(work.problem.member(tile.output), tile.rows, cols, tile.terms)
        .store(sums, shared.staged[warp]);
  });
}

#endif

template <class In, class Out, int kRows>
__global__ void __launch_bounds__(kThreads, 1) multiply_kernel(const __grid_constant__ Work<In, Out> work) {
#if __CUDA_ARCH__ >= 900
  extern __shared__ __align__(1024) char half_memory[];
  auto& shared = *reinterpret_cast<BlockMemory<kRows>*>(half_memory);
  shared.barriers.initialize(1, kPair * kSummingWarps);
  cuda::ptx::fence_mbarrier_init(cuda::ptx::sem_release, cuda::ptx::scope_cluster);
  if (threadIdx.x == 0) ptx::prefetch_tensor_map(&work.a.map), ptx::prefetch_tensor_map(&work.b.map);
  Cluster::sync();
  await_earlier_kernels();
  const int warp = uniform(threadIdx.x / kWarpSize);
  if (warp < kWarpsAGroup) {
    ptx::lower_register_limit<40>();
    if (threadIdx.x == 0) produce(work, shared);
    __syncwarp();
  } else {
    ptx::raise_register_limit<232>();
    consume(work, shared, warp - kWarpsAGroup);
  }
  // The other block may still arrive at this one's barriers.
  Cluster::arrive();
  Cluster::wait();
#endif
}

template <class In, class Out>
void launch_pairs(const Queue& queue, const HalfProduct<In, Out>& problem, int rows, unsigned slices) {
  const auto map = [&](const MatrixView<const In>& view, BatchStep step) {
    return map_operand(
        {reinterpret_cast<const std::uint16_t*>(view.data), view.rows, view.cols, view.row_stride, view.col_stride},
        step.stride, problem.batch.count);
  };
  const TileGrid grid = tile_grid(problem, rows, kPairCols, problem.has_triangle() ? 2 : kBand);
  const Index pairs =
      std::min<Index>(queue.device.multiprocessors() / kPair, grid.count() * problem.batch.count * slices);
  static_assert(sizeof(BlockMemory<kLowRows>) >= sizeof(BlockMemory<kTallRows>));
  launch(
      queue, rows == kTallRows ? multiply_kernel<In, Out, kTallRows> : multiply_kernel<In, Out, kLowRows>,
      {dim3(pairs * kPair), dim3(kThreads), sizeof(BlockMemory<kLowRows>), kPair},
      {map(problem.a.view, problem.batch.a), map(problem.b.view.transposed(), problem.batch.b), problem, grid, slices});
}

template <class In, class Out>
void multiply_part(const Queue& queue, const HalfProduct<In, Out>& problem) {
  if (problem.c.view.empty()) return;
  const PairPlan plan = plan_pairs(HalfShape::of(problem), queue.device.multiprocessors());
  const auto multiply_slices = [&](const HalfProduct<In, float>& partial) {
    launch_pairs(queue, partial, plan.rows, plan.slices);
  };
  if (plan.slices == 1 || !multiply_in_slices(queue, problem, plan.slices, multiply_slices))
    launch_pairs(queue, problem, plan.rows, 1);
}

// A and B can be mapped, except that one may be a triangle whose zeros are stored.
template <class In, class Out>
void multiply_mapped(const Queue& queue, const HalfProduct<In, Out>& given) {
  const HalfProduct<In, Out> problem = given.with_columns_contiguous();
  const auto [rows, cols] = plan_main_part(HalfShape::of(problem), queue.device.multiprocessors());
  const Range terms{0, problem.depth()};
  multiply_part(queue, problem.block({0, rows}, {0, cols}, terms));
  multiply_part(queue, problem.block({rows, problem.c.rows()}, {0, cols}, terms));
  multiply_part(queue, problem.block({0, rows}, {cols, problem.c.cols()}, terms));
}

}  // namespace myblas::gpu::half
