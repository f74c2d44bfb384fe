// Which tile a warp takes, in the kernels whose warps work alone.
#pragma once

#include "kernels/gpu/level3/common/tile_scheduler.hpp"

namespace myblas::gpu {

// Warps take the tiles of one member, or group of members, and then those of the next.
struct WarpTiles {
  unsigned down;
  unsigned count;

  template <class T>
  static WarpTiles of(const Matrix<T>& c, int side) {
    const auto down = static_cast<unsigned>(ceil_div<Index>(c.rows(), side));
    return {down, down * static_cast<unsigned>(ceil_div<Index>(c.cols(), side))};
  }

  __device__ Index batch_index_of(Index number) const { return static_cast<std::uint64_t>(number) / count; }
  __device__ TileIndex tile_of(Index number) const {
    const unsigned within = number - batch_index_of(number) * count;
    return TileIndex(within % down, within / down);
  }
};

}  // namespace myblas::gpu
