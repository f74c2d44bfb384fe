// How the tiles of a product are dealt to the blocks of a launch, on the host's side and on the kernel's.
#pragma once

#include "kernels/gpu/level3/await_description.cuh"
#include "kernels/gpu/level3/direct/direct.hpp"
#include "kernels/gpu/level3/direct/stored_grid.hpp"
#include "kernels/gpu/level3/direct/tile_product.cuh"

namespace myblas::gpu::direct {

struct TileDeal {
  StoredGrid grid;
  int tiles_a_cluster;  // 1, or a whole strip of columns in the order that a product in place needs.
  Index first_member;
};

// blockIdx.x names the tiles and the rank in the cluster, y the member, and z the slice of the terms. Slice z goes to
// the z-th copy of C, as if the batch were that much longer.
template <class T, Tile kTile, class Offset>
__device__ __forceinline__ void compute_dealt_tiles(const Product<T>& batch, const TileDeal& deal) {
  auto ring = TileProduct<T, kTile, Offset>::open_ring();
  await_description(batch);
  Product<T> problem = batch.member(deal.first_member + blockIdx.y);
  problem.c.view.data += blockIdx.z * batch.batch.count * batch.batch.c.stride;
  // In place, the blocks of a cluster take the tiles of a strip together, in place of slices of one tile.
  const bool sliced = is_split(kTile) || deal.tiles_a_cluster == 1;
  const int sharing = sliced ? Cluster::size() : 1;
  const int first = Cluster::index() * deal.tiles_a_cluster;
#pragma unroll 1
  for (int own = sliced ? 0 : Cluster::rank(); own < deal.tiles_a_cluster; own += Cluster::size()) {
    const TileProduct<T, kTile, Offset> tile(problem, deal.grid.at(first + own, problem.c.structure));
    const unsigned slice = blockIdx.z * sharing + (sliced ? Cluster::rank() : 0);
    if (tile.has_entries())
      tile.compute(ring, slice_of(tile.terms(), slice, gridDim.z * sharing, kStepDepth<T>), sliced);
    if constexpr (is_split(kTile)) return;  // Without a loop, less has to outlive the loan of registers.
  }
}

// Bands of one keep a triangle's tiles in order of length. They read the other operand again for each, unless it is
// cached or several of them are in flight.
template <class T>
int band_for(const Product<T>& problem, const TileShape& shape, int multiprocessors) {
  if (!problem.has_triangle()) return kBand;
  const Index across = problem.a.structure.general() ? problem.c.rows() / shape.rows : problem.c.cols() / shape.cols;
  return fits_cache(bytes_moved(problem) / 3) || 4 * across <= multiprocessors * shape.resident_blocks ? 1 : kBand;
}

// `argument` is the problem in the form that the kernel takes.
template <Tile kTile, class T, class Argument>
void launch_tiles(const Queue& queue, void (*kernel)(Argument, TileDeal), const Argument& argument,
                  const Product<T>& problem, const DirectPlan& plan, bool in_place) {
  constexpr TileShape kShape = shape_of<T>(kTile);
  // One band as tall as C lists each strip's tiles together.
  const StoredGrid grid =
      stored_grid(problem, kShape.rows, kShape.cols, in_place ? INT_MAX : band_for(problem, kShape, queue.device.sms));
  const int tiles_a_cluster = in_place ? grid.grid.band : 1;
  for (Index first = 0; first < problem.batch.count; first += kMostMembers) {
    const dim3 blocks(grid.count() / tiles_a_cluster * plan.cluster,
                      std::min(kMostMembers, problem.batch.count - first), plan.slices);
    launch(queue, kernel,
           {blocks, dim3(kShape.threads()), TileProduct<T, kTile>::shared_bytes(), static_cast<unsigned>(plan.cluster)},
           argument, {grid, tiles_a_cluster, first});
  }
}

}  // namespace myblas::gpu::direct
