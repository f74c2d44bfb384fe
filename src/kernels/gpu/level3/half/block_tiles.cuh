// Which tiles a block of the kernel that is fed from tensor maps takes.
#pragma once

#include "kernels/gpu/launch.cuh"
#include "kernels/gpu/level3/cluster.cuh"
#include "kernels/gpu/level3/half/half_plan.hpp"
#include "kernels/gpu/level3/half/tensor_map.hpp"
#include "kernels/gpu/level3/tile_grid.hpp"

namespace myblas::gpu::half {

template <class In, class Out>
struct Work {
  MappedOperand a;
  MappedOperand b;
  HalfProduct<In, Out> problem;
  TileGrid grid;    // Of the clusters' tiles.
  MappedPlan plan;  // Its slices are as multiply_in_slices() has them.
};

// It may lie past C's edge, where that of the other block of its pair does not.
struct BlockTile {
  int member;
  int output;  // The member of C.
  int row;
  int col;
  int first_term;
  int steps;
};

// The clusters take the tiles in turn, forwards and backwards, which evens out a triangle's sums. Finding a tile takes
// as long as several steps, so each lane finds one of the next 32.
template <class In, class Out>
class BlockTiles {
 public:
  __device__ explicit BlockTiles(const Work<In, Out>& work) : work_(work) { find(); }

  template <class Visit>
  __device__ __forceinline__ void for_each(Visit visit) {
    const bool sums_nothing = work_.problem.alpha_value() == 0;
#pragma unroll 1
    while (true) {
      const auto share = [&](int value) { return __shfl_sync(kWholeWarp, value, round_ % kWarpSize); };
      const int member = share(own_.member);
      if (member < 0) return;
      visit(BlockTile{member, share(own_.output), share(own_.row), share(own_.col), share(own_.first_term),
                      share(sums_nothing ? 0 : own_.steps)});
      if (++round_ % kWarpSize == 0) find();
    }
  }

 private:
  __device__ __forceinline__ void find() {
    const MappedPlan& plan = work_.plan;
    const HalfProduct<In, Out>& problem = work_.problem;
    const unsigned clusters = plan.pairing == Pairing::kNone ? gridDim.x : gridDim.x / 2;
    const unsigned tiles = work_.grid.count();
    const unsigned members = problem.batch.count;
    const unsigned round = round_ + threadIdx.x % kWarpSize;
    const unsigned position = round * clusters + (round % 2 == 0 ? Cluster::index() : clusters - 1 - Cluster::index());
    const unsigned output = position / tiles;
    const TileIndex tile = work_.grid[position % tiles];
    // Whole boxes, which also keeps their addresses aligned.
    Range steps{0, ceil_div<unsigned>(problem.depth(), kBoxSide)};
    if (problem.has_triangle()) {
      const Range terms = problem.terms(tile_span(tile.row, plan.all_rows(), problem.c.rows()),
                                        tile_span(tile.col, plan.all_cols(), problem.c.cols()));
      steps = terms.empty() ? Range{} : Range{terms.begin / kBoxSide, ceil_div<Index>(terms.end, kBoxSide)};
    }
    steps = slice_of(steps, output / members, plan.slices, 1);
    const auto own = [&](int index, Pairing along) {
      return plan.pairing == along ? 2 * index + Cluster::rank() : index;
    };
    own_ = {output < members * plan.slices ? static_cast<int>(output % members) : -1,
            static_cast<int>(output),
            own(tile.row, Pairing::kDown) * plan.rows,
            own(tile.col, Pairing::kAcross) * kTileCols,
            static_cast<int>(steps.begin) * kBoxSide,
            static_cast<int>(steps.size())};
  }

  const Work<In, Out>& work_;
  unsigned round_ = 0;
  BlockTile own_;
};

}  // namespace myblas::gpu::half
