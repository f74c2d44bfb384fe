// What the direct kernels take, in microseconds: fitted to timings of every plan on 1500 random products on an H100.
#pragma once

#include <array>

#include "kernels/gpu/level3/tiled/tiles.hpp"

namespace myblas::gpu {

struct TileCost {
  // The share of a multiprocessor's time that a tile takes among others: for a step, and besides its steps in the
  // stream kernel or in a block of its own.
  double step;
  double streamed;
  double separate;
  // The time that it takes alone, launch included.
  double step_alone;
  double fixed_alone;
};

// The same for a warp of the kernel of tiny matrices.
struct WarpCost {
  double fixed;
  double step;
  double k;
  double term_alone;
};

struct Costs {
  std::array<TileCost, 6> tiles;  // By Tile.
  WarpCost tiny;
};

template <class T>
inline constexpr Costs kCosts{};
template <>
inline constexpr Costs kCosts<float>{{{{0.229, 0.22, 0.39, 0.3, 2.3},
                                       {0.255, 0.24, 0.36, 0.33, 2.3},
                                       {0.597, 0.62, 1.1, 0.84, 2.3},
                                       {2.2, 2.3, 4.7, 2.2, 4.3},
                                       {0.762, 1.4, 2.1, 0.76, 2.8},
                                       {1.13, 2.8, 3.5, 1.1, 4}}},
                                     {0.102, 0.02, 0.009, 0.052}};
template <>
inline constexpr Costs kCosts<double>{{{{0.162, 0.23, 0.42, 0.22, 2.3},
                                        {0.177, 0.37, 0.46, 0.21, 2.5},
                                        {0.346, 0.54, 0.85, 0.39, 3.2},
                                        {1.2, 2.4, 3.5, 1.2, 4.8}}},
                                      {0.148, 0.057, 0.026, 0.071}};
template <>
inline constexpr Costs kCosts<ComplexFloat>{{{{0.323, 0.39, 1.5, 0.41, 2.7},
                                              {0.328, 0.43, 1.3, 0.43, 2.7},
                                              {0.603, 0.69, 1.5, 0.73, 3.3},
                                              {2.1, 3.1, 6.3, 2.2, 5.6}}},
                                            {0.0267, 0.11, 0.017, 0.13}};
template <>
inline constexpr Costs kCosts<ComplexDouble>{{{{0.174, 0.51, 1.5, 0.24, 2.2},
                                               {0.183, 0.65, 1.6, 0.26, 2.3},
                                               {0.319, 0.87, 1.8, 0.4, 2.6},
                                               {1.19, 4.4, 5.9, 1.2, 4.8}}},
                                             {0.0312, 0.24, 0.048, 0.19}};

inline constexpr double kLaunchCost = 1.62;
inline constexpr double kTinyLaunchCost = 3.75;
inline constexpr double kSeparateCost = 0.73;             // Of the kernel whose blocks take a tile each.
inline constexpr double kMirroringCost = 1.37;            // Of starting on a symmetric operand's second triangle.
inline constexpr double kDiagonalCost = 0.35;             // Of a triangle, for each tile.
inline constexpr double kSlowingOfReadingC = 1.37;        // Of a tile's time besides its steps.
inline constexpr double kCrowdingOfWideClusters = 1.5;    // They leave multiprocessors unused.
inline constexpr double kCrowdingOfLoneBlocks = 1.1;      // The same where each block has one to itself.
inline constexpr double kCrowdingOfThrees = 1.125;        // An H100 has room for 39 of them.
inline constexpr double kCrowdingOfUnevenClusters = 1.1;  // One waits until several are free at once.
inline constexpr double kSummingCost = 3.55;
inline constexpr double kCostASlice = 0.04;
inline constexpr double kCostAPartialByte = 0.22e-6;

// Of sharing the last round's tiles.
struct MergingCost {
  double fixed;
  double piece;  // For each of a tile's.
};
inline constexpr MergingCost kLargeMerging{6.9, 0.79};
inline constexpr MergingCost kOtherMerging{3.8, 0.28};
inline constexpr double kShortestShared = 12;  // The host takes about as long to get the workspace and launch.
// The pieces are at different terms, so with larger operands this share of their loads goes to memory.
inline constexpr double kMaxCachedOperandBytes = 60e6;
inline constexpr double kMissesOfPieces = 0.7;

// Of split tiles alone.
inline constexpr double kShortestSplit = 4.5;          // A shorter product is not worth planning them for.
inline constexpr double kSlowingOfRaggedLines = 1.16;  // Their entries are loaded singly.
inline constexpr double kSlowingOfRaggedStores = 1.14;
inline constexpr double kSlowingOfRaggedStoresToMemory = 1.5;
inline constexpr double kCostOfStoringAcross = 0.78;  // C's columns, for a tile.

}  // namespace myblas::gpu
