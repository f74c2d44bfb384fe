// Which of the two kernels takes a product of 16-bit matrices. Addresses have no say, since the choice shows in the
// bits.
#pragma once

#include <array>
#include <bit>
#include <climits>

#include "core/level3_problems.hpp"

namespace myblas::gpu::half {

// The kernel that is fed from tensor maps. Low tiles spread a smaller product over more multiprocessors, and tall ones
// load less.
inline constexpr std::array kTileHeights{64, 128, 192, 256};
inline constexpr int kTileCols = 128;

// Two blocks whose tiles are neighbours each fetch half of the operand that they have in common, for both.
enum class Multicast { kNone, kAcross, kDown };

// The kernel whose warps work alone.
inline constexpr int kWarpSide = 32;
inline constexpr int kWarpsPerBlock = 4;
inline constexpr int kResidentWarps = 20;

// The entries in the longest access, and in a cache line.
inline constexpr int kFullRun = 8;
inline constexpr int kLineRun = 64;

struct HalfShape {
  struct Operand {
    int run;  // Its lines are contiguous and multiples of so many entries apart, up to kLineRun. Otherwise 1.

    template <class In>
    static Operand of(const MatrixView<const In>& view, BatchStep step) {
      const Index line_stride = view.row_stride == 1 ? view.col_stride : view.col_stride == 1 ? view.row_stride : 1;
      return {1 << std::countr_zero(static_cast<unsigned>(line_stride | step.stride | kLineRun))};
    }
  };

  Index rows;
  Index cols;
  Index k_size;
  Index batch_count;
  Operand a;
  Operand b;
  bool triangular = false;
  int bytes_an_output = 2;  // Read and written.

  double bytes() const { return (2.0 * k_size * (rows + cols) + 1.0 * bytes_an_output * rows * cols) * batch_count; }

  template <class In, class Out>
  static HalfShape of(const HalfProduct<In, Out>& problem) {
    return {problem.c.rows(),
            problem.c.cols(),
            problem.depth(),
            problem.batch.count,
            Operand::of(problem.a.view, problem.batch.a),
            Operand::of(problem.b.view, problem.batch.b),
            problem.has_triangle(),
            static_cast<int>(sizeof(Out)) * (problem.beta.known_to_be(0) ? 1 : 2)};
  }
};

// What the host takes to describe the operands and launch, in microseconds.
inline constexpr double kMinMappedTime = 4.7;

// Times are estimates, to compare the two by.
struct TmaPlan {
  int rows = kTileHeights.back();
  Multicast multicast = Multicast::kAcross;
  int splits = 1;
  double microseconds = 0;
  int promotion_interval = INT_MAX;  // Between two carries (carried_sums.cuh).

  // Of a cluster.
  MYBLAS_HD int blocks() const { return multicast == Multicast::kNone ? 1 : 2; }
  MYBLAS_HD int all_rows() const { return multicast == Multicast::kDown ? 2 * rows : rows; }
  MYBLAS_HD int all_cols() const { return multicast == Multicast::kAcross ? 2 * kTileCols : kTileCols; }
};

struct HalfWarpPlan {
  bool shared = false;  // Whether a block's warps share the terms of one tile.
  int splits = 1;
  double microseconds = 0;
};

// Where a last round of tiles would leave most of the GPU idle, C's last rows or columns become a product of their own,
// with smaller tiles or slices. These are the extents of the part before them.
struct MainPart {
  Index rows;
  Index cols;
};

MainPart plan_main_part(const HalfShape& shape, int sms);
TmaPlan plan_mapped(const HalfShape& shape, int sms);
int promotion_interval(const HalfShape& shape, int sms);
HalfWarpPlan plan_warps(const HalfShape& shape, int sms);

}  // namespace myblas::gpu::half
