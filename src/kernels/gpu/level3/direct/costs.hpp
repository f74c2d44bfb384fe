// What the direct kernels take, in microseconds: fitted to timings of every plan on 1000 random products on an H100.
#pragma once

#include <array>

#include "kernels/gpu/level3/direct/tiles.hpp"

namespace myblas::gpu::direct {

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
  double term;
  double term_alone;
};

struct Costs {
  std::array<TileCost, 6> tiles;  // By Tile.
  WarpCost tiny;
};

template <class T>
inline constexpr Costs kCosts{};
template <>
inline constexpr Costs kCosts<float>{{{{0.228, 0.19, 0.47, 0.29, 3.6},
                                       {0.263, 0.19, 0.36, 0.33, 3.5},
                                       {0.615, 0.5, 0.89, 0.8, 3.8},
                                       {2.2, 2, 4.1, 2.2, 4.9},
                                       {0.787, 1.2, 2.4, 0.79, 3},
                                       {1.18, 2.6, 3.8, 1.2, 4}}},
                                     {0.00418, 0.0038, 0.012, 0.051}};
template <>
inline constexpr Costs kCosts<double>{{{{0.161, 0.19, 0.53, 0.23, 2.3},
                                        {0.191, 0.28, 0.72, 0.23, 2.4},
                                        {0.338, 0.48, 0.55, 0.38, 3.8},
                                        {1.17, 2.1, 3.6, 1.2, 5.3}}},
                                      {0.00608, 0.0072, 0.032, 0.072}};
template <>
inline constexpr Costs kCosts<ComplexFloat>{{{{0.317, 0.36, 1.9, 0.42, 3.2},
                                              {0.324, 0.39, 1.6, 0.42, 3.4},
                                              {0.599, 0.63, 1.8, 0.74, 4.1},
                                              {2.1, 2.8, 6.9, 2.2, 5.8}}},
                                            {0.0138, 0.11, 0.016, 0.12}};
template <>
inline constexpr Costs kCosts<ComplexDouble>{{{{0.175, 0.41, 1.7, 0.24, 2.4},
                                               {0.178, 0.57, 1.6, 0.27, 2.8},
                                               {0.321, 0.76, 1.8, 0.4, 3.1},
                                               {1.11, 3.8, 5.8, 1.2, 6.1}}},
                                             {0.0111, 0.062, 0.057, 0.18}};

inline constexpr double kLaunchCost = 2.34;
inline constexpr double kTinyLaunchCost = 4.44;
inline constexpr double kSeparateCost = 0.4;              // Of the kernel whose blocks take a tile each.
inline constexpr double kSlowingOfReadingC = 1.46;        // Of a tile's time besides its steps.
inline constexpr double kSlowingOfTinyTraffic = 1.09;     // Of the time that memory takes.
inline constexpr double kCrowdingOfWideClusters = 1.5;    // They leave multiprocessors unused.
inline constexpr double kCrowdingOfUnevenClusters = 1.1;  // One waits until several are free at once.
inline constexpr double kSummingCost = 4.43;
inline constexpr double kCostASlice = 0.04;
inline constexpr double kCostAPartialByte = 0.22e-6;

// Of sharing the last round's tiles.
struct MergingCost {
  double fixed;
  double piece;  // For each of a tile's.
};
inline constexpr MergingCost kLargeMerging{5.7, 0.93};
inline constexpr MergingCost kOtherMerging{3.2, 0.34};
inline constexpr double kShortestShared = 12;  // The host takes about as long to get the workspace and launch.
// The pieces are at different terms, so smaller tiles wait for memory unless their operands are cached.
inline constexpr double kMostBytesOfSharedMedium = 60e6;

// Of split tiles alone.
inline constexpr double kShortestSplit = 5;              // A shorter product is not worth planning them for.
inline constexpr double kCrowdingOfSplitClusters = 1.1;  // In place of kCrowdingOfWideClusters.
inline constexpr double kSlowingOfRaggedLines = 1.13;    // Their entries are loaded singly.
inline constexpr double kSlowingOfRaggedStores = 1.12;
inline constexpr double kCostOfStoringAcross = 0.49;  // C's columns, for a tile.

}  // namespace myblas::gpu::direct
