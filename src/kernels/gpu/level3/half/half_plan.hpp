// Which of the two kernels takes a product of 16-bit matrices. Addresses have no say, since the choice shows in the
// bits.
#pragma once

#include <bit>

#include "core/level3_problems.hpp"

namespace myblas::gpu::half {

// The kernel that is fed from tensor maps: a pair of blocks takes a tile of C. Low tiles spread a smaller
// product over more multiprocessors, and tall ones load less.
inline constexpr int kTallRows = 256;
inline constexpr int kLowRows = 128;
inline constexpr int kPairCols = 256;
inline constexpr int kPair = 2;

// The kernel whose warps work alone.
inline constexpr int kWarpSide = 32;
inline constexpr int kWarpsABlock = 4;
inline constexpr int kResidentWarps = 20;

inline constexpr int kFullRun = 8;

struct HalfShape {
  struct Operand {
    int run;      // Its lines are contiguous and multiples of so many entries apart: 8, 4 or 2. Otherwise 1.
    bool listed;  // In an array of pointers.

    template <class In>
    static Operand of(const MatrixView<const In>& view, BatchStep step) {
      const Index line_stride = view.row_stride == 1 ? view.col_stride : view.col_stride == 1 ? view.row_stride : 1;
      return {1 << std::countr_zero(static_cast<unsigned>(line_stride | step.stride | kFullRun)),
              step.pointers != nullptr};
    }
  };

  Index rows;
  Index cols;
  Index depth;
  Index members;
  Operand a;
  Operand b;
  bool triangular = false;
  bool in_quads = true;  // Whether C's lines allow stores of four entries.

  template <class In, class Out>
  static HalfShape of(const HalfProduct<In, Out>& problem) {
    const MatrixView<Out> c = problem.with_columns_contiguous().c.view;
    return {problem.c.rows(),
            problem.c.cols(),
            problem.depth(),
            problem.batch.count,
            Operand::of(problem.a.view, problem.batch.a),
            Operand::of(problem.b.view, problem.batch.b),
            problem.has_triangle(),
            (c.rows | c.col_stride) % 4 == 0};
  }
};

// Times are estimates, to compare the two by.
struct PairPlan {
  int rows = kTallRows;
  int slices = 1;
  double microseconds = 0;
};

struct WarpPlan {
  bool shared = false;  // Whether a block's warps share the terms of one tile.
  int slices = 1;
  double microseconds = 0;
};

// Where a last round of tiles would leave most of the GPU idle, C's last rows or columns become a product of their own,
// with smaller tiles or slices. These are the extents of the part before them.
struct MainPart {
  Index rows;
  Index cols;
};

MainPart plan_main_part(const HalfShape& shape, int multiprocessors);
PairPlan plan_pairs(const HalfShape& shape, int multiprocessors);
WarpPlan plan_warps(const HalfShape& shape, int multiprocessors);

}  // namespace myblas::gpu::half
