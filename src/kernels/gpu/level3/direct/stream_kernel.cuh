// The direct kernel for general A and B. A block takes tile after tile, and its loading and summing warps never meet:
// one tile's loads overlap the sums and stores of those before it. That is most of the time where terms are few.
#pragma once

#include <climits>

#include "kernels/gpu/level3/await_description.cuh"
#include "kernels/gpu/level3/direct/direct.hpp"
#include "kernels/gpu/level3/direct/tile_product.cuh"

namespace myblas::gpu::direct {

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

// Tiles count through all members. blockIdx.y is the slice of the terms, as multiply_in_slices() has them. Finding a
// tile takes as long as a step of its sum, so each lane finds one of the next 32.
template <class T, Tile kTile, class Visit>
__device__ __forceinline__ void for_each_own_tile(const Product<T>& batch, const TileGrid& grid, Visit visit) {
  const unsigned count = grid.count();
  const unsigned all = count * static_cast<unsigned>(batch.batch.count);
#pragma unroll 1
  for (std::uint64_t first = blockIdx.x; first < all; first += std::uint64_t{gridDim.x} * kWarpSize) {
    const std::uint64_t wanted = first + std::uint64_t{gridDim.x} * (threadIdx.x % kWarpSize);
    const unsigned position = wanted < all ? wanted : first;
    Product<T> problem = batch.member(position / count);
    problem.a.structure = problem.b.structure = {};
    problem.c.view.data += blockIdx.y * batch.batch.count * batch.batch.c.stride;
    const TileProduct<T, kTile> found(problem, grid[position % count]);
    const Product<T> own =
        problem.block(found.rows(), found.cols(), slice_of(found.terms(), blockIdx.y, gridDim.y, kStepDepth<T>));
#pragma unroll 1
    for (unsigned left = __ballot_sync(kWholeWarp, wanted < all && found.has_entries()); left != 0; left &= left - 1) {
      const Product<T> tile = tile_of_lane(own, __ffs(left) - 1);
      visit(TileProduct<T, kTile>(tile, {0, 0}), Range{0, tile.depth()});
    }
  }
}

template <class T, Tile kTile>
__global__ void __launch_bounds__(shape_of<T>(kTile).threads(), shape_of<T>(kTile).resident_blocks)
    stream_kernel(const __grid_constant__ Product<T> batch, const __grid_constant__ TileGrid grid) {
  if constexpr (kTensorCores || kTile < Tile::kLarge) {
    using Tiles = TileProduct<T, kTile>;
    constexpr bool kLendsRegisters = kTensorCores && kTile >= Tile::kMedium && kTile != Tile::kSplitNarrow;
    auto ring = Tiles::open_ring();
    await_description(batch);
    if (Tiles::thread_sums()) {
      if constexpr (kLendsRegisters) Loan<kTile>::borrow();
      for_each_own_tile<T, kTile>(batch, grid, [&](const Tiles& tile, Range terms) { tile.sum_into_c(ring, terms); });
    } else {
      if constexpr (kLendsRegisters) Loan<kTile>::lend();
      for_each_own_tile<T, kTile>(batch, grid, [&](const Tiles& tile, Range terms) {
        tile.load(ring, terms);
        // Several large tiles ahead, C would leave the cache before it is used.
        if (kTile < Tile::kLarge || terms.size() >= Tiles::kShape.stages * kStepDepth<T>) tile.prefetch_c();
      });
      ptx::await_all_copies();
    }
  }
}

template <Tile kTile, class T>
void launch_stream(const Queue& queue, const Product<T>& problem, const DirectPlan& plan) {
  constexpr TileShape kShape = shape_of<T>(kTile);
  const TileGrid grid = tile_grid(problem, kShape.rows, kShape.cols, kBand);
  const Index members = INT_MAX / grid.count();
  for (Index group = 0; group * members < problem.batch.count; group++) {
    const Product<T> part = problem.members(tile_span(group, members, problem.batch.count));
    const Index blocks = std::min<Index>(grid.count() * part.batch.count, plan.most_blocks);
    launch(queue, stream_kernel<T, kTile>,
           {dim3(blocks, plan.slices), dim3(kShape.threads()), TileProduct<T, kTile>::shared_bytes()}, part, grid);
  }
}

}  // namespace myblas::gpu::direct
