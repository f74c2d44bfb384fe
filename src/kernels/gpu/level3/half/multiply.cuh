// Products of 16-bit matrices on Hopper's tensor cores, fed straight from tensor maps. A pair of blocks takes a square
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

inline constexpr int kBlockCols = kSquare / kPair;
inline constexpr int kStages = 4;
inline constexpr int kBand = 8;
inline constexpr int kWarpsAGroup = 4;
inline constexpr int kSummingWarps = 8;
inline constexpr int kThreads = (kWarpsAGroup + kSummingWarps) * kWarpSize;

struct alignas(1024) Box {
  std::uint16_t entries[kBoxSide * kBoxSide];
};

struct BlockMemory {
  struct Stage {
    Box a[kSquare / kBoxSide];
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

using Ring = StageRing<kStages>;
using Sums = float[kSquare * kBlockCols / kSummingWarps / kWarpSize];

struct Square {
  int member;
  int output;  // The member of C.
  Range rows;
  Range cols;
  Range terms;

  __device__ int steps() const { return ceil_div<unsigned>(terms.size(), kBoxSide); }
};

// The pairs take the squares in turn, forwards and backwards, which evens out a triangle's sums.
template <class In, class Out, class Visit>
__device__ __forceinline__ void for_each_square(const Work<In, Out>& work, Visit visit) {
  const unsigned pairs = gridDim.x / kPair;
  const unsigned squares = work.grid.count();
  const unsigned members = work.problem.batch.count;
  const bool sums_nothing = work.problem.alpha_value() == 0;
#pragma unroll 1
  for (unsigned round = 0;; round++) {
    const unsigned position = round * pairs + (round % 2 == 0 ? Cluster::index() : pairs - 1 - Cluster::index());
    if (position >= squares * members * work.slices) return;
    const unsigned output = position / squares;
    const TileIndex tile = work.grid[position % squares];
    const Range rows = tile_span(tile.row, kSquare, work.problem.c.rows());
    const Range cols = tile_span(tile.col, kSquare, work.problem.c.cols());
    Range terms = sums_nothing ? Range{} : work.problem.terms(rows, cols);
    // Whole boxes, which also keeps their addresses aligned.
    if (!terms.empty())
      terms = {terms.begin / kBoxSide * kBoxSide, min(work.problem.depth(), round_up<Index>(terms.end, kBoxSide))};
    visit(Square{static_cast<int>(output % members), static_cast<int>(output), rows, cols,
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
template <class In, class Out>
__device__ __forceinline__ void produce(const Work<In, Out>& work, BlockMemory& shared) {
  using namespace cuda::ptx;
  constexpr int kBoxes = kBlockCols / kBoxSide;
  Ring ring(shared.barriers);
  for_each_square(work, [&](const Square& square) {
    const int row = square.rows.begin + Cluster::rank() * kBlockCols;
    const int col = square.cols.begin + Cluster::rank() * kBlockCols;
#pragma unroll 1
    for (int term = square.terms.begin; term < square.terms.end; term += kBoxSide, ring.advance()) {
      BlockMemory::Stage& stage = shared.stages[ring.stage()];
      ring.await_emptied();
      mbarrier_arrive_expect_tx(sem_release, scope_cta, space_shared, ring.filled(), sizeof(stage));
#pragma unroll
      for (int box = 0; box < kBoxes; box++) {
        copy_box<true>(work.a, square.member, row + box * kBoxSide, term, stage.a[Cluster::rank() * kBoxes + box],
                       ring.filled());
        copy_box<false>(work.b, square.member, col + box * kBoxSide, term, stage.b[box], ring.filled());
      }
    }
  });
}

// How wgmma finds the 16 terms from `term` on, in boxes with the 128-byte swizzle. All in units of 16 bytes.
template <bool kAlongRows>
__device__ __forceinline__ std::uint64_t descriptor(std::uint32_t box, int term) {
  constexpr std::uint32_t kLine = kBoxSide * 2 / 16;
  constexpr std::uint32_t kNextBox = sizeof(Box) / 16;
  constexpr std::uint64_t kNextEightLines = 8 * kLine;
  constexpr std::uint64_t kSwizzle = 1;
  return kSwizzle << 62 | kNextEightLines << 32 |
         (box + (kAlongRows ? term * kLine + (kNextBox << 16) : term / 8 + (1 << 16)));
}

// One step's products stay in flight while the next step's are issued.
template <class In, bool kAAlongRows, bool kBAlongRows>
__device__ __forceinline__ void sum_steps(BlockMemory& shared, Ring& ring, int steps, int group, Sums& sums) {
  const int lane = threadIdx.x % kWarpSize;
  std::uint64_t* in_use = nullptr;
#pragma unroll 1
  for (int step = 0; step < steps; step++, ring.advance()) {
    const std::uint32_t a = uniform(ptx::shared_address(shared.stages[ring.stage()].a) / 16 % (1 << 14));
    const std::uint32_t b = a + (offsetof(BlockMemory::Stage, b) + group * sizeof(Box)) / 16;
    ring.await_filled();
    ptx::begin_group_products();
#pragma unroll
    for (int term = 0; term < kBoxSide; term += 16) {
      ptx::group_multiply_wide<ptx::FormatOf<In>, kBAlongRows, kAAlongRows>(sums, descriptor<kBAlongRows>(b, term),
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

template <class In, class Out>
__device__ __forceinline__ void consume(const Work<In, Out>& work, BlockMemory& shared, int warp) {
  Ring ring(shared.barriers);
  for_each_square(work, [&](const Square& square) {
    Sums sums = {};
    ptx::pin(sums);
    const int group = warp / kWarpsAGroup;
    if (work.a.along_rows) {
      work.b.along_rows ? sum_steps<In, true, true>(shared, ring, square.steps(), group, sums)
                        : sum_steps<In, true, false>(shared, ring, square.steps(), group, sums);
    } else {
      work.b.along_rows ? sum_steps<In, false, true>(shared, ring, square.steps(), group, sums)
                        : sum_steps<In, false, false>(shared, ring, square.steps(), group, sums);
    }
    constexpr int kCols = Epilogue<In, Out>::kCols;
    const Index first = square.cols.begin + Cluster::rank() * kBlockCols + warp * kCols;
    const Range cols = square.cols.clipped_to({first, first + kCols});
    if (cols.empty()) return;
    Epilogue<In, Out>(work.problem.member(square.output), square.rows, cols, square.terms)
        .store(sums, shared.staged[warp]);
  });
}

#endif

template <class In, class Out>
__global__ void __launch_bounds__(kThreads, 1) multiply_kernel(const __grid_constant__ Work<In, Out> work) {
#if __CUDA_ARCH__ >= 900
  extern __shared__ __align__(1024) char half_memory[];
  auto& shared = *reinterpret_cast<BlockMemory*>(half_memory);
  shared.barriers.initialize(1, kPair * kSummingWarps);
  cuda::ptx::fence_mbarrier_init(cuda::ptx::sem_release, cuda::ptx::scope_cluster);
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
void launch_squares(const Queue& queue, const HalfProduct<In, Out>& problem, unsigned slices) {
  const auto map = [&](const MatrixView<const In>& view, BatchStep step) {
    return map_operand(
        {reinterpret_cast<const std::uint16_t*>(view.data), view.rows, view.cols, view.row_stride, view.col_stride},
        step.stride, problem.batch.count);
  };
  const TileGrid grid = tile_grid(problem, kSquare, kSquare, problem.has_triangle() ? 2 : kBand);
  const Index pairs =
      std::min<Index>(queue.device.multiprocessors() / kPair, grid.count() * problem.batch.count * slices);
  launch(
      queue, multiply_kernel<In, Out>, {dim3(pairs * kPair), dim3(kThreads), sizeof(BlockMemory), kPair},
      {map(problem.a.view, problem.batch.a), map(problem.b.view.transposed(), problem.batch.b), problem, grid, slices});
}

// A and B can be mapped, except that one may be a triangle whose zeros are stored.
template <class In, class Out>
void multiply_mapped(const Queue& queue, const HalfProduct<In, Out>& given) {
  const HalfProduct<In, Out> problem = given.with_columns_contiguous();
  const unsigned slices =
      problem.has_triangle() ? 1 : plan_squares(HalfShape::of(problem), queue.device.multiprocessors()).slices;
  const auto multiply_slices = [&](const HalfProduct<In, float>& partial) { launch_squares(queue, partial, slices); };
  if (slices == 1 || !multiply_in_slices(queue, problem, slices, multiply_slices)) launch_squares(queue, problem, 1);
}

}  // namespace myblas::gpu::half
