// Products that would leave most of a block's tile empty, or that have few terms. A warp takes a small tile, and loads
// the tensor cores' fragments straight from global memory. It needs Hopper.
#pragma once

#include "kernels/gpu/level3/await_description.cuh"
#include "kernels/gpu/level3/direct/direct.hpp"
#include "kernels/gpu/level3/direct/held_panel.cuh"
#include "kernels/gpu/level3/direct/shared_terms.cuh"
#include "kernels/gpu/level3/direct/stored_grid.hpp"
#include "kernels/gpu/level3/direct/warp_sums.cuh"

namespace myblas::gpu::direct {

template <class T>
using FragmentSums = WarpSums<T, kFragmentSide, kFragmentSide>;

// Adds every `sharing`-th step, from number `share` on. `b` is transposed.
template <bool kGeneralA, class T, class In>
__device__ __forceinline__ void add_share(const Matrix<const In>& a, const Matrix<const In>& b, int share, int sharing,
                                          bool folded, FragmentSums<T>& sums) {
  const auto depth = static_cast<int>(a.cols());
  const int step_depth = (folded ? 2 : 1) * kStepDepth<T>;
#pragma unroll 1
  for (int first = share * step_depth; first < depth; first += sharing * step_depth) {
    struct {
      HeldPanel<T, In> a;
      HeldPanel<T, In> b;
    } step;
    step.a.template load<kGeneralA>(a.block({0, a.rows()}, {first, depth}), depth - first, folded);
    step.b.template load<true>(b.block({0, b.rows()}, {first, depth}), depth - first, folded);
    sums.add_held(step, depth - first);
  }
}

// A NaN may come from an Inf that met a zero filled in beside a triangle's diagonal. The tile is then summed again,
// entry by entry. `b` is transposed.
template <class T>
__device__ __forceinline__ void mend_nans(const Matrix<const T>& a, const Matrix<const T>& b, FragmentSums<T>& sums) {
  if (!a.structure.triangular() || !__any_sync(kWholeWarp, sums.any_nan())) return;
  const Product<T> tile{{}, a, {b.view.transposed()}, {}, {}};
  sums.replace_each([&](int i, int j) {
    return sum_terms<Sum<T>>(tile, i, j, i < a.rows() && j < b.rows() ? a.nonzero_columns({i, i + 1}) : Range{});
  });
  __syncwarp();  // C may be B.
}

struct FragmentDeal {
  StoredGrid grid;
  int tiles_a_warp;
  int sharing;
  SharedTerms shared_terms;
  bool prefetches_c;
  Op mirror;
};

// Where a tile's operands lie: first those of A B, and then those of its mirror image.
template <class T, class In, class Out>
struct alignas(16) FoundTile {
  TileOutput<T, Index, Out> output;
  const In* a[2];
  const In* b[2];
  int rows;
  int cols;
  int depth;
  int a_diagonal;

  // `operand` is A or the transpose of B.
  __device__ Matrix<const In> as_block(Matrix<const In> operand, const In* corner, int extent) const {
    operand.view.data = corner, operand.view.rows = extent, operand.view.cols = depth;
    operand.structure.diagonal = a_diagonal;
    return operand;
  }
};

// Finding a tile takes longer than a few terms do, so each lane finds one of the warp's. Returns a bit for each that C
// stores. A triangle's follow each other in the grid, which is the order that a product in place needs.
template <bool kGeneralA, class T, class In, class Out>
__device__ __forceinline__ unsigned find_tiles(const Product<T, In, Out>& batch, const FragmentDeal& deal, int warp,
                                               FoundTile<T, In, Out>* found) {
  const int lane = threadIdx.x % kWarpSize;
  const bool triangle = !kGeneralA && batch.a.structure.triangular();
  const unsigned in_block = triangle ? warp * deal.tiles_a_warp + lane : lane * kLoneFragmentWarps + warp;
  const unsigned number =
      deal.sharing > 1 ? blockIdx.x : blockIdx.x * deal.tiles_a_warp * kLoneFragmentWarps + in_block;
  const unsigned member = number / deal.grid.count();
  const TileIndex tile = deal.grid.at(number % deal.grid.count(), batch.c.structure);
  const Range rows = tile_span(tile.row, kFragmentSide, batch.c.rows());
  const Range cols = tile_span(tile.col, kFragmentSide, batch.c.cols());
  const bool stored = lane < deal.tiles_a_warp && member < batch.batch.count && batch.c.stores_any(rows, cols);
  if (stored) {
    const Product<T, In, Out> own = batch.member(member);
    const Range all = triangle ? own.a.nonzero_columns(rows) : Range{0, own.depth()};
    const Range terms = slice_of(effective_alpha(own) == T(0) ? Range{} : all, blockIdx.y, gridDim.y, kStepDepth<T>);
    const Matrix<const In> a = own.a.block(rows, terms);
    found[lane] = {{own, rows, cols},
                   {a.view.data, &own.b.view.at(terms.begin, rows.begin)},
                   {&own.b.view.at(terms.begin, cols.begin), &own.a.view.at(cols.begin, terms.begin)},
                   static_cast<int>(rows.size()),
                   static_cast<int>(cols.size()),
                   static_cast<int>(terms.size()),
                   static_cast<int>(a.structure.diagonal)};
  }
  __syncwarp();
  return __ballot_sync(kWholeWarp, stored);
}

// B is general. blockIdx.y is the slice of the terms.
template <class T, class In, class Out, bool kGeneralA>
__global__ void __launch_bounds__(kMostFragmentWarps* kWarpSize, kResidentFragmentWarps<T> / kMostFragmentWarps)
    fragment_kernel(const __grid_constant__ Product<T, In, Out> batch, const __grid_constant__ FragmentDeal deal) {
  if constexpr (kTensorCores) {
    using Found = FoundTile<T, In, Out>;
    __shared__ alignas(Found) char found_bytes[kMostFragmentWarps][kMostTilesAWarp * sizeof(Found)];
    const int warp = uniform(threadIdx.x / kWarpSize);
    const int share = deal.sharing > 1 ? warp : 0;
    auto* const found = reinterpret_cast<Found*>(found_bytes[warp]);
    await_description(batch);
    const int parts = kGeneralA && std::is_same_v<In, T> && deal.mirror != Op::kNone ? 2 : 1;
    unsigned left = find_tiles<kGeneralA>(batch, deal, warp, found);
    await_earlier_kernels();
#pragma unroll 1
    for (; left != 0; left &= left - 1) {
      const Found& tile = found[__ffs(left) - 1];
      const auto a_of = [&](int part) {
        return tile.as_block(part == 0 ? batch.a : batch.b.after(deal.mirror), tile.a[part], tile.rows);
      };
      const auto b_of = [&](int part) {
        return tile.as_block((part == 0 ? batch.b : batch.a.after(deal.mirror)).transposed(), tile.b[part], tile.cols);
      };
      if (deal.prefetches_c && share == 0) tile.output.template prefetch<kFragmentSide, kFragmentSide, kWarpSize>();
      const bool folded = max(tile.rows, tile.cols) <= kFoldedSide;
      FragmentSums<T> sums;
#pragma unroll 1
      for (int part = 0; part < parts; part++)
        add_share<kGeneralA, T>(a_of(part), b_of(part), share, deal.sharing, folded, sums);
      if (folded) sums.unfold();
      if (deal.sharing > 1 && !deal.shared_terms.merge(sums.all(), share, deal.sharing)) continue;
      if constexpr (!kGeneralA) mend_nans(a_of(0), b_of(0), sums);
      sums.finish(TileOutput(tile.output));
    }
  }
}

template <class T, class In, class Out>
void multiply(const Queue& queue, const Product<T, In, Out>& given, const FragmentPlan& plan, Op mirror) {
  const Product<T, In, Out> problem = !given.b.structure.general()  ? given.transposed()
                                      : given.a.structure.general() ? given.with_columns_contiguous()
                                                                    : given;
  const StoredGrid grid = fragment_grid(problem);
  const bool shared = plan.sharing > 1;
  const Index blocks =
      ceil_div<Index>(grid.count() * problem.batch.count, shared ? 1 : kLoneFragmentWarps * plan.tiles_a_warp);
  const auto start = [&](int slices, SharedTerms shared_terms) {
    // No 16-bit operand comes here with a structure.
    constexpr bool kAlwaysGeneral = !std::is_same_v<In, T>;
    const bool prefetches_c = !problem.beta.known_to_be(T(0)) && !fits_cache(bytes_moved(problem));
    launch(
        queue,
        problem.a.structure.general() ? fragment_kernel<T, In, Out, true> : fragment_kernel<T, In, Out, kAlwaysGeneral>,
        {dim3(blocks, slices), dim3((shared ? plan.sharing : kLoneFragmentWarps) * kWarpSize),
         (plan.sharing - 1) * kFragmentSumBytes<T>},
        problem, {grid, plan.tiles_a_warp, plan.sharing, shared_terms, prefetches_c, mirror});
  };
  if (plan.slices == 1) return start(1, {});
  const Workspace partials(queue, blocks * plan.slices * kFragmentSumBytes<T>);
  if (!partials.data()) return start(1, {});
  const StreamScratch scratch(queue);
  start(plan.slices, {static_cast<double*>(partials.data()), scratch.counters()});
}

}  // namespace myblas::gpu::direct
