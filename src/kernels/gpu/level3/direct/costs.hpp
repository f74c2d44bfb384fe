// What the direct kernels take, in microseconds: fitted to timings of every plan on 1200 random products on an H100.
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
inline constexpr Costs kCosts<float>{{{{0.275, 0.24, 0.64, 0.39, 2.9},
                                       {0.283, 0.23, 0.53, 0.38, 3.0},
                                       {0.72, 0.85, 1.06, 0.93, 3.8},
                                       {2.37, 2.0, 4.5, 2.35, 5.7},
                                       {0.84, 1.05, 1.0, 0.75, 3.0},
                                       {1.25, 2.1, 3.2, 1.15, 4.0}}},
                                     {0.003, 0.003, 0.013, 0.029}};
template <>
inline constexpr Costs kCosts<double>{{{{0.169, 0.23, 0.62, 0.26, 2.3},
                                        {0.189, 0.28, 0.65, 0.27, 2.4},
                                        {0.36, 0.95, 1.24, 0.48, 3.9},
                                        {1.21, 1.9, 4.8, 1.19, 5.8}}},
                                      {0.005, 0.006, 0.027, 0.068}};
template <>
inline constexpr Costs kCosts<ComplexFloat>{{{{0.364, 0.35, 2.27, 0.49, 3.0},
                                              {0.372, 0.42, 2.22, 0.51, 2.8},
                                              {0.73, 0.96, 1.84, 1.04, 4.3},
                                              {2.34, 3.1, 8.2, 2.33, 6.5}}},
                                            {0.011, 0.06, 0.023, 0.108}};
template <>
inline constexpr Costs kCosts<ComplexDouble>{{{{0.203, 0.38, 1.92, 0.28, 2.4},
                                               {0.230, 0.43, 1.88, 0.28, 2.8},
                                               {0.37, 1.34, 2.04, 0.50, 4.9},
                                               {1.19, 4.1, 8.4, 1.19, 8.5}}},
                                             {0.009, 0.039, 0.058, 0.22}};

inline constexpr double kLaunchCost = 3.3;
inline constexpr double kTinyLaunchCost = 3.75;
inline constexpr double kSeparateCost = 0.4;              // Of the kernel whose blocks take a tile each.
inline constexpr double kCrowdingOfWideClusters = 1.5;    // They leave multiprocessors unused.
inline constexpr double kCrowdingOfUnevenClusters = 1.1;  // One waits until several are free at once.
inline constexpr double kSummingCost = 3.0;
inline constexpr double kCostASlice = 0.046;
inline constexpr double kCostAPartialByte = 0.37e-6;

// Of split tiles alone.
inline constexpr double kShortestSplit = 5;              // A shorter product is not worth planning them for.
inline constexpr double kCrowdingOfSplitClusters = 1.1;  // In place of kCrowdingOfWideClusters.
inline constexpr double kSlowingOfRaggedLines = 1.12;    // Their entries are loaded singly.
inline constexpr double kSlowingOfRaggedStores = 1.5;
inline constexpr double kCostOfStoringAcross = 1.3;  // C's columns, for a tile.

}  // namespace myblas::gpu::direct
