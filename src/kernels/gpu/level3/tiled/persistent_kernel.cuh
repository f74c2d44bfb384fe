// The direct kernel for general A and B. A block takes tile after tile, and its loading and summing warps never meet:
// one tile's loads overlap the sums and stores of those before it. That is most of the time where terms are few.
#pragma once

#include <climits>

#include "kernels/gpu/arch/cp_async.cuh"
#include "kernels/gpu/level3/common/folded_grid.hpp"
#include "kernels/gpu/level3/common/pdl.cuh"
#include "kernels/gpu/level3/kernels.hpp"
#include "kernels/gpu/level3/tiled/main_loop.cuh"
#include "kernels/gpu/level3/tiled/stream_k.cuh"

namespace myblas::gpu {

// Gives every lane the tile that one of them holds, as a product of its own.
template <class T>
__device__ __forceinline__ Product<T> tile_of_lane(Product<T> tile, int lane) {
  const auto share = [lane]<class V>(V value) {
    if constexpr (std::is_pointer_v<V>) {
      const V pointer = reinterpret_cast<V>(__shfl_sync(kWholeWarp, reinterpret_cast<std::uintptr_t>(value), lane));
      __builtin_assume(__isGlobal(pointer));
      return pointer;
    } else {
      return __shfl_sync(kWholeWarp, value, lane);
    }
  };
  auto& a = tile.a.view;
  auto& b = tile.b.view;
  auto& c = tile.c.view;
  a.data = share(a.data), b.data = share(b.data), c.data = share(c.data);
  // The masks show the compiler that these are small.
  a.rows = c.rows = share(static_cast<unsigned>(c.rows)) & UINT8_MAX;
  b.cols = c.cols = share(static_cast<unsigned>(c.cols)) & UINT8_MAX;
  a.cols = b.rows = share(a.cols);
  tile.c.structure.diagonal = share(tile.c.structure.diagonal);
  return tile;
}

inline constexpr int kNotShared = -1;

// Calls visit(tile, its terms, its number among the shared tiles). Tiles count through all members. blockIdx.y is the
// slice of the terms, as multiply_in_slices() has them. Finding a tile takes as long as a step of its sum, so each lane
// finds one of the next 32.
template <class T, Tile kTile, class Visit>
__device__ __forceinline__ void for_each_own_tile(const Product<T>& batch, const FoldedGrid& grid,
                                                  const SharedTiles& shared, Visit visit) {
  const unsigned count = grid.count();
  const unsigned all = count * static_cast<unsigned>(batch.batch.count);
  const std::uint64_t end = shared.quota > 0 ? shared.first + kMaxPieces * gridDim.x : all;
#pragma unroll 1
  for (std::uint64_t first = blockIdx.x; first < end; first += std::uint64_t{gridDim.x} * kWarpSize) {
    std::uint64_t wanted = first + std::uint64_t{gridDim.x} * (threadIdx.x % kWarpSize);
    bool present = wanted < end;
    int number = kNotShared;
    Range k_tiles{};
    if (shares_tiles(kTile) && present && wanted >= shared.first) {
      number = shared.tile_of(static_cast<unsigned>(wanted - shared.first) / gridDim.x);
      k_tiles = shared.k_tiles_of(number);
      wanted = shared.first + number;
      present = wanted < all && !k_tiles.empty();
    }
    const unsigned position = present ? wanted : 0;
    Product<T> problem = batch.member(position / count);
    problem.a.structure = problem.b.structure = {};
    problem.c.view.data += blockIdx.y * batch.batch.count * batch.batch.c.stride;
    const MainLoop<T, kTile> found(problem, grid.at(position % count, problem.c.structure));
    const Range k_range = number == kNotShared
                              ? split_of(found.k_range(), blockIdx.y, gridDim.y, kTileK<T>)
                              : found.k_range().clipped_to({k_tiles.begin * kTileK<T>, k_tiles.end * kTileK<T>});
    const Product<T> own = problem.block(found.rows(), found.cols(), k_range);
#pragma unroll 1
    for (unsigned left = __ballot_sync(kWholeWarp, present && found.has_entries()); left != 0; left &= left - 1) {
      const Product<T> tile = tile_of_lane(own, __ffs(left) - 1);
      visit(MainLoop<T, kTile>(tile, {0, 0}), Range{0, tile.depth()},
            shares_tiles(kTile) ? __shfl_sync(kWholeWarp, number, __ffs(left) - 1) : kNotShared);
    }
  }
}

template <class T, Tile kTile>
__global__ void __launch_bounds__(shape_of<T>(kTile).threads(), shape_of<T>(kTile).resident_blocks)
    persistent_kernel(const __grid_constant__ Product<T> batch, const __grid_constant__ FoldedGrid grid,
                      const __grid_constant__ SharedTiles shared) {
  if constexpr (kFp64Mma || kTile < Tile::kLarge) {
    using Tiles = MainLoop<T, kTile>;
    constexpr bool kUsesSetmaxnreg = kFp64Mma && kTile >= Tile::kMedium && kTile != Tile::kTf32x3Narrow;
    auto pipe = Tiles::open_pipeline();
    pdl_wait_if_indirect(batch);
    if (Tiles::is_consumer()) {
      if constexpr (kUsesSetmaxnreg) RegisterSplit<kTile>::consumer_takes();
      for_each_own_tile<T, kTile>(batch, grid, shared, [&](const Tiles& tile, Range k_range, int number) {
        tile.consume_into_c(pipe, k_range, [&](auto& acc) {
          return number == kNotShared ||
                 shared.merge<Tiles::kShape.warps_down * Tiles::kShape.warps_across>(number, acc);
        });
      });
    } else {
      if constexpr (kUsesSetmaxnreg) RegisterSplit<kTile>::producer_gives();
      for_each_own_tile<T, kTile>(batch, grid, shared, [&](const Tiles& tile, Range k_range, int /*number*/) {
        tile.load_and_prefetch_c(pipe, k_range);
      });
      ptx::cp_async_wait_all();
    }
  }
}

template <Tile kTile, class T>
void launch_persistent(const Queue& queue, const Product<T>& problem, const TiledPlan& plan) {
  constexpr TileShape kShape = shape_of<T>(kTile);
  const FoldedGrid grid = folded_grid(problem, kShape.rows, kShape.cols, kSwizzle);
  const Index batch_count = INT_MAX / grid.count();
  for (Index group = 0; group * batch_count < problem.batch.count; group++) {
    const Product<T> part = problem.members(tile_span(group, batch_count, problem.batch.count));
    const Index tiles = grid.count() * part.batch.count;
    const auto start = [&](Index blocks, const SharedTiles& shared) {
      launch(queue, persistent_kernel<T, kTile>,
             {dim3(blocks, plan.splits), dim3(kShape.threads()), MainLoop<T, kTile>::shared_bytes()}, part, grid,
             shared);
    };
    const LastRound last = last_round_of<T>(tiles, problem.depth(), plan);
    const Workspace pieces(queue, last.quota > 0 ? last.bytes : 0);
    if (last.quota > 0 && pieces.data()) {
      const StreamScratch scratch(queue);
      start(last.blocks, {static_cast<unsigned>(tiles - last.tiles), static_cast<unsigned>(last.k_tiles),
                          static_cast<unsigned>(last.quota), static_cast<uint4*>(pieces.data()), scratch.counters()});
    } else {
      start(std::min<Index>(tiles, plan.most_blocks), {static_cast<unsigned>(tiles)});
    }
  }
}

}  // namespace myblas::gpu
