// The map for inputs that are transposed against the output. A block takes a square tile of two loops, reads each
// input along that input's own rows, and transposes the others in shared memory.
#pragma once

#include "kernels/gpu/launch.cuh"
#include "kernels/gpu/level1/tuning.hpp"
#include "kernels/gpu/tensor/addressing.hpp"

namespace myblas::gpu {

// The part of a tile that is inside the tensor.
struct TileExtents {
  int length;  // Along the rows that are accessed.
  int width;

  __device__ TileExtents transposed_if(bool wanted) const { return wanted ? TileExtents{width, length} : *this; }
};

template <class T>
struct TiledOperand {
  Addressing<T> tiles;  // From a block's number to its tile's corner.
  bool transposed;      // Whether its rows cross the output's.
  int along;            // The strides along its own rows and across them.
  int across;
};

template <class T>
struct TileOperands {
  TiledOperand<const T> a;
  TiledOperand<const T> b;
  TiledOperand<T> c;
  TileExtents whole;
  Divisor tiles_along;
  Divisor tiles_across;
};

// A thread's share of a tile: one column's elements in every kRowsAtOnce-th row.
template <class T>
struct TileShare {
  static constexpr int kSide = kTileSide<T>;
  static constexpr int kRowsAtOnce = kTileThreads / kSide;
  static constexpr int kCount = kSide / kRowsAtOnce;
  // The padding puts a column's elements in different banks.
  using Shared = T[kSide][kSide + (sizeof(T) < 4 ? 4 / sizeof(T) : 1)];

  T elements[kCount] = {};

  static __device__ int column() { return threadIdx.x % kSide; }
  static __device__ int row(int k) { return threadIdx.x / kSide + k * kRowsAtOnce; }

  // Calls access(element of the operand, k) for those inside the tensor.
  template <class U, class Use>
  static __device__ __forceinline__ void for_each(const TiledOperand<U>& operand, TileExtents inside, const Use& use) {
    inside = inside.transposed_if(operand.transposed);
    const int rows_left = column() < inside.length ? inside.width - row(0) : 0;
    U* element = operand.tiles.data + operand.tiles.offset_at(blockIdx.x) + Index{column()} * operand.along +
                 Index{row(0)} * operand.across;
#pragma unroll
    for (int k = 0; k < kCount; ++k, element += Index{kRowsAtOnce} * operand.across) {
      if (k * kRowsAtOnce < rows_left) use(*element, k);
    }
  }

  __device__ void load(const TiledOperand<const T>& operand, TileExtents inside) {
    for_each(operand, inside, [&](const T& element, int k) { elements[k] = element; });
  }

  __device__ void transpose(Shared& shared) {
#pragma unroll
    for (int k = 0; k < kCount; ++k) shared[row(k)][column()] = elements[k];
    __syncthreads();
#pragma unroll
    for (int k = 0; k < kCount; ++k) elements[k] = shared[column()][row(k)];
  }
};

template <class T>
__device__ TileExtents extents_of_tile(const TileOperands<T>& operands) {
  const unsigned outer = operands.tiles_along.quotient(blockIdx.x);
  const int along = blockIdx.x - outer * operands.tiles_along.value;
  const int across = outer - operands.tiles_across.quotient(outer) * operands.tiles_across.value;
  return {operands.whole.length - along * kTileSide<T>, operands.whole.width - across * kTileSide<T>};
}

template <class Function, class T = typename Function::Element>
__global__ void __launch_bounds__(kTileThreads, 4)
    tiles_kernel(Function function, const __grid_constant__ TileOperands<T> operands) {
  __shared__ typename TileShare<T>::Shared shared;
  const TileExtents inside = extents_of_tile(operands);
  pdl_wait();
  function.fetch();
  TileShare<T> a;
  TileShare<T> b;
  if (function.reads_a()) a.load(operands.a, inside);
  if (function.reads_b()) b.load(operands.b, inside);
  if (operands.a.transposed) a.transpose(shared);
  if (function.reads_b() && operands.b.transposed) {
    if (operands.a.transposed) __syncthreads();
    b.transpose(shared);
  }
  TileShare<T>::for_each(operands.c, inside,
                         [&](T& element, int k) { element = function(a.elements[k], b.elements[k]); });
}

template <class Function>
void launch_tiles(const Queue& queue, const LoopedMap<Function>& map, const LoopNest& nest, int second_loop) {
  using T = typename Function::Element;
  const Loop along = nest.loops[0];
  const Loop across = nest.loops[second_loop];
  const LoopNest tiles = nest.in_blocks(second_loop, kTileSide<T>, kTileSide<T>);
  const auto tiled = [&]<class U>(U* data, int operand) -> TiledOperand<U> {
    const auto first = static_cast<int>(along.strides[operand]);
    const auto second = static_cast<int>(across.strides[operand]);
    const bool transposed = second != 0 && std::abs(second) < std::abs(first);
    return {{data, tiles, operand}, transposed, transposed ? second : first, transposed ? first : second};
  };
  const TileOperands<T> operands{
      tiled(map.a, kOperandA),        tiled(map.b, kOperandB),
      tiled(map.c, kOperandC),        {static_cast<int>(along.extent), static_cast<int>(across.extent)},
      Divisor(tiles.loops[0].extent), Divisor(tiles.loops[1].extent)};
  launch(queue, tiles_kernel<Function>, {static_cast<unsigned>(tiles.size()), kTileThreads}, map.function, operands);
}

}  // namespace myblas::gpu
