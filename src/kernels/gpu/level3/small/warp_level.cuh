// Products that would leave most of a block's tile empty, or that have few terms. A warp takes a small tile, and loads
// the tensor cores' fragments straight from global memory. It needs Hopper.
#pragma once

#include "kernels/gpu/level3/common/folded_grid.hpp"
#include "kernels/gpu/level3/common/pdl.cuh"
#include "kernels/gpu/level3/kernels.hpp"
#include "kernels/gpu/level3/small/register_tile.cuh"
#include "kernels/gpu/level3/small/sliced_k.cuh"
#include "kernels/gpu/level3/tiled/accumulators.cuh"

namespace myblas::gpu {

template <class T>
using WarpLevelAccumulators = WarpAccumulators<T, kWarpLevelSide, kWarpLevelSide>;

// Adds every `sharing`-th step, from number `share` on. `b` is transposed.
template <bool kGeneralA, class T, class In>
__device__ __forceinline__ void add_slice(const Matrix<const In>& a, const Matrix<const In>& b, int share, int slices,
                                          bool folded, WarpLevelAccumulators<T>& acc) {
  const auto k_size = static_cast<int>(a.cols());
  const int k_stride = (folded ? 2 : 1) * kTileK<T>;
#pragma unroll 1
  for (int first = share * k_stride; first < k_size; first += slices * k_stride) {
    struct {
      RegisterTile<T, In> a;
      RegisterTile<T, In> b;
    } k_tile;
    k_tile.a.template load<kGeneralA>(a.block({0, a.rows()}, {first, k_size}), k_size - first, folded);
    k_tile.b.template load<true>(b.block({0, b.rows()}, {first, k_size}), k_size - first, folded);
    acc.add_held(k_tile, k_size - first);
  }
}

// A NaN may come from an Inf that met a zero filled in beside a triangle's diagonal. The tile is then summed again,
// entry by entry. `b` is transposed.
template <class T>
__device__ __forceinline__ void fix_up(const Matrix<const T>& a, const Matrix<const T>& b,
                                       WarpLevelAccumulators<T>& acc) {
  if (!a.structure.triangular() || !__any_sync(kWholeWarp, acc.any_nan())) return;
  const Product<T> tile{{}, a, {b.view.transposed()}, {}, {}};
  acc.replace_each([&](int i, int j) {
    return dot_product<Accumulator<T>>(tile, i, j,
                                       i < a.rows() && j < b.rows() ? a.nonzero_columns({i, i + 1}) : Range{});
  });
  __syncwarp();  // C may be B.
}

struct WarpLevelSchedule {
  FoldedGrid grid;
  int tiles_per_warp;
  int slices;
  SharedTerms shared_terms;
  bool prefetches_c;
  Op mirror;
};

// Where a tile's operands lie: first those of A B, and then those of its mirror image.
template <class T, class In, class Out>
struct alignas(16) FoundTile {
  TileEpilogue<T, Index, Out> output;
  const In* a[2];
  const In* b[2];
  int rows;
  int cols;
  int k_size;
  int a_diagonal;

  // `operand` is A or the transpose of B.
  __device__ Matrix<const In> as_block(Matrix<const In> operand, const In* corner, int extent) const {
    operand.view.data = corner, operand.view.rows = extent, operand.view.cols = k_size;
    operand.structure.diagonal = a_diagonal;
    return operand;
  }
};

// Finding a tile takes longer than a few terms do, so each lane finds one of the warp's. Returns a bit for each that C
// stores. A triangle's follow each other in the grid, which is the order that a product in place needs.
template <bool kGeneralA, class T, class In, class Out>
__device__ __forceinline__ unsigned find_tiles(const Product<T, In, Out>& batch, const WarpLevelSchedule& schedule,
                                               int warp, FoundTile<T, In, Out>* found) {
  const int lane = threadIdx.x % kWarpSize;
  const bool triangle = !kGeneralA && batch.a.structure.triangular();
  const unsigned in_block = triangle ? warp * schedule.tiles_per_warp + lane : lane * kUnslicedWarps + warp;
  const unsigned number =
      schedule.slices > 1 ? blockIdx.x : blockIdx.x * schedule.tiles_per_warp * kUnslicedWarps + in_block;
  const unsigned batch_index = number / schedule.grid.count();
  const TileIndex tile = schedule.grid.at(number % schedule.grid.count(), batch.c.structure);
  const Range rows = tile_span(tile.row, kWarpLevelSide, batch.c.rows());
  const Range cols = tile_span(tile.col, kWarpLevelSide, batch.c.cols());
  const bool stored =
      lane < schedule.tiles_per_warp && batch_index < batch.batch.count && batch.c.stores_any(rows, cols);
  if (stored) {
    const Product<T, In, Out> own = batch.member(batch_index);
    const Range all = triangle ? own.a.nonzero_columns(rows) : Range{0, own.depth()};
    const Range k_range = split_of(effective_alpha(own) == T(0) ? Range{} : all, blockIdx.y, gridDim.y, kTileK<T>);
    const Matrix<const In> a = own.a.block(rows, k_range);
    found[lane] = {{own, rows, cols},
                   {a.view.data, &own.b.view.at(k_range.begin, rows.begin)},
                   {&own.b.view.at(k_range.begin, cols.begin), &own.a.view.at(cols.begin, k_range.begin)},
                   static_cast<int>(rows.size()),
                   static_cast<int>(cols.size()),
                   static_cast<int>(k_range.size()),
                   static_cast<int>(a.structure.diagonal)};
  }
  __syncwarp();
  return __ballot_sync(kWholeWarp, stored);
}

// B is general. blockIdx.y is the slice of the terms.
template <class T, class In, class Out, bool kGeneralA>
__global__ void __launch_bounds__(kMaxSlices* kWarpSize, kResidentWarpLevelWarps<T> / kMaxSlices)
    warp_level_kernel(const __grid_constant__ Product<T, In, Out> batch,
                      const __grid_constant__ WarpLevelSchedule schedule) {
  if constexpr (kFp64Mma) {
    using Found = FoundTile<T, In, Out>;
    __shared__ alignas(Found) char found_bytes[kMaxSlices][kMaxTilesPerWarp * sizeof(Found)];
    const int warp = uniform(threadIdx.x / kWarpSize);
    const int share = schedule.slices > 1 ? warp : 0;
    auto* const found = reinterpret_cast<Found*>(found_bytes[warp]);
    pdl_wait_if_indirect(batch);
    const int parts = kGeneralA && std::is_same_v<In, T> && schedule.mirror != Op::kNone ? 2 : 1;
    unsigned left = find_tiles<kGeneralA>(batch, schedule, warp, found);
    pdl_wait();
#pragma unroll 1
    for (; left != 0; left &= left - 1) {
      const Found& tile = found[__ffs(left) - 1];
      const auto a_of = [&](int part) {
        return tile.as_block(part == 0 ? batch.a : batch.b.after(schedule.mirror), tile.a[part], tile.rows);
      };
      const auto b_of = [&](int part) {
        return tile.as_block((part == 0 ? batch.b : batch.a.after(schedule.mirror)).transposed(), tile.b[part],
                             tile.cols);
      };
      if (schedule.prefetches_c && share == 0)
        tile.output.template prefetch<kWarpLevelSide, kWarpLevelSide, kWarpSize>();
      const bool folded = max(tile.rows, tile.cols) <= kFoldedSide;
      WarpLevelAccumulators<T> acc;
#pragma unroll 1
      for (int part = 0; part < parts; part++)
        add_slice<kGeneralA, T>(a_of(part), b_of(part), share, schedule.slices, folded, acc);
      if (folded) acc.unfold();
      if (schedule.slices > 1 && !schedule.shared_terms.merge(acc.all(), share, schedule.slices)) continue;
      if constexpr (!kGeneralA) fix_up(a_of(0), b_of(0), acc);
      acc.finish(TileEpilogue(tile.output));
    }
  }
}

template <class T, class In, class Out>
void multiply(const Queue& queue, const Product<T, In, Out>& given, const WarpLevelPlan& plan, Op mirror) {
  const Product<T, In, Out> problem = !given.b.structure.general()  ? given.transposed()
                                      : given.a.structure.general() ? given.with_columns_contiguous()
                                                                    : given;
  const FoldedGrid grid = warp_level_grid(problem);
  const bool shared = plan.slices > 1;
  const Index blocks =
      ceil_div<Index>(grid.count() * problem.batch.count, shared ? 1 : kUnslicedWarps * plan.tiles_per_warp);
  const auto start = [&](int splits, SharedTerms shared_terms) {
    // No 16-bit operand comes here with a structure.
    constexpr bool kAlwaysGeneral = !std::is_same_v<In, T>;
    const bool prefetches_c = !problem.beta.known_to_be(T(0)) && !fits_cache(bytes_moved(problem));
    launch(queue,
           problem.a.structure.general() ? warp_level_kernel<T, In, Out, true>
                                         : warp_level_kernel<T, In, Out, kAlwaysGeneral>,
           {dim3(blocks, splits), dim3((shared ? plan.slices : kUnslicedWarps) * kWarpSize),
            (plan.slices - 1) * kWarpLevelAccumulatorBytes<T>},
           problem, {grid, plan.tiles_per_warp, plan.slices, shared_terms, prefetches_c, mirror});
  };
  if (plan.splits == 1) return start(1, {});
  const Workspace partials(queue, blocks * plan.splits * kWarpLevelAccumulatorBytes<T>);
  if (!partials.data()) return start(1, {});
  const StreamScratch scratch(queue);
  start(plan.splits, {static_cast<double*>(partials.data()), scratch.counters()});
}

}  // namespace myblas::gpu
