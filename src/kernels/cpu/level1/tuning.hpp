// The tuned sizes of level 1 and of tensors on the CPU.
#pragma once

#include "core/half.hpp"

namespace myblas::cpu {

// Two loads a cycle and four cycles an addition keep four sums busy.
inline constexpr int kUnroll = 4;
// Accesses that straddle cache lines take twice as long. From so many vectors, a partial one first is cheaper; later
// for a map, since a load must wait for a partial store to finish.
template <bool kHasCheapMasks>
inline constexpr int kSumVectorsWorthAligning = kHasCheapMasks ? 6 : 48;
inline constexpr int kMapVectorsWorthAligning = 12;
// Strided elements are summed singly until they fill so many vectors, or are enough to repay a contiguous copy.
inline constexpr Index kSumVectorsWorthSpacing = 5;
inline constexpr Index kMinGathered = 16;
// Vectors up to this long never leave the calling thread, and reductions are cut at multiples of it.
inline constexpr Index kChunk = 8192;
// Enough pieces to balance any number of cores, and few enough for their sums to lie on the stack.
inline constexpr Index kMaxChunks = 256;
// A map of at least so many bytes for each thread runs as several streams at once.
inline constexpr Index kMinStreamedBytes = 1 << 20;
inline constexpr Index kStreams = 4;
// Threads divide a map at multiples of this many elements, so that they seldom share a cache line.
inline constexpr Index kShareUnit = 256;
// A tensor is transposed in square blocks of at most 16 KiB, which stay in the first-level cache.
template <class T>
inline constexpr Index kTransposedSide = sizeof(T) <= 4 ? 64 : 32;
template <class T>
inline constexpr Index kTransposedElements = kTransposedSide<T>* kTransposedSide<T>;
// A tensor's loop of fewer steps costs more to start than to run, so the next one goes inside it.
inline constexpr Index kMinTensorColumn = 8;

// The time that one core takes over this many elements in its second-level cache.
template <class T>
constexpr double streaming_nanoseconds(Index elements, bool contiguous) {
  constexpr double kVectorBytesPerNanosecond = 64;
  constexpr double kNanosecondsPerSingleElement = 0.5;
  const double each = contiguous ? sizeof(Computed<T>) / kVectorBytesPerNanosecond : kNanosecondsPerSingleElement;
  return static_cast<double>(elements) * each;
}

}  // namespace myblas::cpu
