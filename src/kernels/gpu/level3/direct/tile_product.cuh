// The tile loop that the direct gemm kernels, the strmm kernel and the engine's repair kernel share. Some warps load
// the operands into a ring of stages, and the others multiply them.
#pragma once

#include "kernels/gpu/level3/cluster.cuh"
#include "kernels/gpu/level3/direct/loan.cuh"
#include "kernels/gpu/level3/direct/panel_loader.cuh"
#include "kernels/gpu/level3/direct/split_steps.cuh"
#include "kernels/gpu/level3/direct/warp_sums.cuh"
#include "kernels/gpu/level3/stage_ring.cuh"
#include "kernels/gpu/level3/store_row.cuh"
#include "kernels/gpu/level3/tile_grid.hpp"

namespace myblas::gpu::direct {

// One tile of one member of the batch.
template <class T, Tile kTile, class Offset = Index>
class TileProduct {
 public:
  static constexpr TileShape kShape = shape_of<T>(kTile);
  static constexpr bool kSplits = is_split(kTile);
  using Ring = StageRing<kShape.stages>;
  using Total = std::conditional_t<kSplits, T, Sum<T>>;

  // The stages, and later the finished sums.
  static constexpr std::size_t shared_bytes() {
    if constexpr (kSplits) return sizeof(SplitStages<kTile>);
    return std::max(sizeof(T) * kShape.stages * panel_size<T>(kRows + kCols),
                    sizeof(Doubled<T>) * sums_pitch(kRows) * sums_pitch(kCols));
  }

  // Or else it loads.
  static __device__ bool thread_sums() { return (kSplits ? uniform(threadIdx.x) : threadIdx.x) < kSummingThreads; }

  // Once a kernel.
  static __device__ Ring open_ring() {
    __shared__ StageBarriers<kShape.stages> barriers;
    // In a split tile, a loading thread arrives once for its copies of A and once for its stores of B.
    barriers.initialize((kSplits ? 2 : 1) * kLoadingThreads, kSummingThreads);
    __syncthreads();
    return Ring(barriers);
  }

  __device__ TileProduct(const Product<T>& problem, TileIndex tile)
      : problem_(problem),
        rows_(tile_span(tile.row, kRows, problem.c.rows())),
        cols_(tile_span(tile.col, kCols, problem.c.cols())) {}

  __device__ Range rows() const { return rows_; }
  __device__ Range cols() const { return cols_; }
  __device__ Range terms() const { return effective_alpha(problem_) == T(0) ? Range{} : problem_.terms(rows_, cols_); }
  __device__ bool has_entries() const { return problem_.c.stores_any(rows_, cols_); }

  // Adds up this block's `terms`. The cluster stores nothing before it has read all, and then only where wanted(i, j)
  // within the tile. With `sliced`, its blocks hold slices of one tile, and otherwise a tile each.
  template <class Wanted = EveryEntry>
  __device__ __forceinline__ void compute(Ring& ring, Range terms, bool sliced, Wanted wanted = {}) const {
    // A NaN may come from an Inf that met a zero filled in beside the diagonal. The sum is then taken again without
    // the terms there, which are added entry by entry.
    bool around_diagonal = false;
#pragma unroll 1
    for (;; around_diagonal = true) {
      bool any_nan = false;
      if (thread_sums()) {
        if constexpr (kLendsRegisters) Loan<kTile>::borrow();
        any_nan = sum(ring, terms, around_diagonal);
        if constexpr (kLendsRegisters) Loan<kTile>::repay();
      } else {
        if constexpr (kLendsRegisters) Loan<kTile>::lend();
        load(ring, terms, around_diagonal);
        ptx::sync_at<kStagesRead>(kThreads);
        if constexpr (kLendsRegisters) Loan<kTile>::recover();
      }
      if (!__syncthreads_or(any_nan) || around_diagonal || kSplits) break;
    }
    if (around_diagonal) add_entry_by_entry(diagonal_terms().clipped_to(terms));
    if (around_diagonal || Cluster::size() > 1) Cluster::sync();
    write_tile(sliced ? Cluster::size() : 1, wanted);
    Cluster::sync();
  }

  // Where A and B are general and no other block has a part in the tile, the two kinds of warps may instead go their
  // own ways, with these.
  __device__ __forceinline__ void load(Ring& ring, Range terms, bool around_diagonal = false) const {
    if constexpr (kSplits) {
      SplitStages<kTile>::of_block().fill(ring, problem_.a.view.block(rows_, terms),
                                          problem_.b.view.transposed().block(cols_, terms));
    } else {
      load_panels(ring, terms, around_diagonal);
    }
  }

  __device__ __forceinline__ void load_and_prefetch_c(Ring& ring, Range terms) const {
    const Ring start = ring;
    load(ring, terms);
    const TileOutput<T> output(problem_, rows_, cols_);
    if (!output.reads_previous()) return;
    // Several tiles ahead, C would leave the cache before it is used.
    if (kTile >= Tile::kMedium && terms.size() <= (kShape.stages - 1) * kStepDepth<T>) start.await_previous_emptied();
    output.template prefetch<kRows, kCols, kLoadingThreads>();
  }

  // completed(a thread's sums) may add those of other terms, and says whether to store them.
  template <class Completed>
  __device__ __forceinline__ void sum_into_c(Ring& ring, Range terms, Completed completed) const {
    Sums sums;
    add_steps(ring, terms, false, sums);
    if (!completed(sums.all())) return;
    const auto own = [](Range all, int first, int count) {
      return all.clipped_to({all.begin + first, all.begin + first + count});
    };
    sums.finish(TileOutput<T>(problem_, own(rows_, first_row(), kWarpRows), own(cols_, first_col(), kWarpCols)));
  }

 private:
  static constexpr int kRows = kShape.rows;
  static constexpr int kCols = kShape.cols;
  static constexpr int kThreads = kShape.threads();
  static constexpr int kSummingThreads = kThreads - kLoadingThreads;
  static constexpr int kWarpsDown = kShape.warps_down;
  static constexpr int kWarpRows = kRows / kWarpsDown;
  static constexpr int kWarpCols = kCols / kShape.warps_across;
  static constexpr bool kLendsRegisters = kTile == Tile::kLarge || kTile == Tile::kSplitWide;
  using Sums = WarpSums<T, kWarpRows, kWarpCols, Total>;

  struct alignas(sizeof(Total)) AlignedSum {
    Total value;
  };

  template <class V>
  static __device__ V* shared() {
    extern __shared__ __align__(16) char tile_memory[];
    return reinterpret_cast<V*>(tile_memory);
  }
  static __device__ T* a_panel(int stage) { return shared<T>() + stage * panel_size<T>(kRows + kCols); }
  static __device__ T* b_panel(int stage) { return a_panel(stage) + panel_size<T>(kRows); }

  __device__ bool down() const { return problem_.c.view.by_columns(); }
  __device__ int row_pitch() const { return down() ? 1 : sums_pitch(kCols); }
  __device__ int col_pitch() const { return down() ? sums_pitch(kRows) : 1; }
  __device__ Total* sum_at(int i, int j) const { return shared<Total>() + i * row_pitch() + j * col_pitch(); }

  // Of A, or else of the transpose of B: at most one of them has any.
  __device__ Structure structure() const {
    if constexpr (kSplits) return {};
    return problem_.a.structure.general() ? problem_.b.structure.transposed() : problem_.a.structure;
  }

  __device__ Range diagonal_terms() const {
    const Range rows = problem_.a.structure.general() ? cols_ : rows_;
    return {rows.begin + structure().diagonal, rows.end + structure().diagonal};
  }

  // Calls visit(A, transposed B, their stored terms, steps): twice for a symmetric or Hermitian operand, which is the
  // sum of two triangles.
  template <class Visit>
  __device__ __forceinline__ void for_each_part(Range terms, bool around_diagonal, Visit visit) const {
    const int parts = structure().general() || structure().triangular() ? 1 : 2;
#pragma unroll 1
    for (int part = 0; part < parts; part++) {
      const Matrix<const T> a = part == 0 ? problem_.a : problem_.a.other_triangle();
      const Matrix<const T> b = part == 0 ? problem_.b.transposed() : problem_.b.transposed().other_triangle();
      Range stored = terms;
      if (parts > 1) {
        stored = terms.clipped_to(a.structure.stored_columns(rows_, a.cols()))
                     .clipped_to(b.structure.stored_columns(cols_, b.cols()));
      }
      if (around_diagonal) {
        const bool lower = (structure().stored == Uplo::kLower) == (part == 0);
        stored = stored.clipped_to(lower ? Range{0, diagonal_terms().begin} : Range{diagonal_terms().end, terms.end});
      }
      visit(a, b, stored, static_cast<int>(ceil_div<std::uint64_t>(stored.size(), kStepDepth<T>)));
    }
  }

  __device__ __forceinline__ void load_panels(Ring& ring, Range terms, bool around_diagonal) const {
    for_each_part(terms, around_diagonal, [&](const auto& a, const auto& b, Range stored, int steps) {
      PanelLoader<T, kRows, kLoadingThreads, Offset> a_loader(a, rows_, stored);
      PanelLoader<T, kCols, kLoadingThreads, Offset> b_loader(b, cols_, stored);
      await_earlier_kernels();
#pragma unroll 1
      for (int step = 0; step < steps; step++, ring.advance()) {
        const bool last = step + 1 == steps;
        ring.await_emptied();
        a_loader.load(step, last, a_panel(ring.stage()));
        b_loader.load(step, last, b_panel(ring.stage()));
        const bool a_mended = a_loader.mend_diagonal(step, last, a_panel(ring.stage()));
        const bool b_mended = b_loader.mend_diagonal(step, last, b_panel(ring.stage()));
        ring.mark_filled_by_copies(a_mended || b_mended);
      }
    });
  }

  // Of this warp's part of the tile.
  static __device__ int first_row() { return threadIdx.x / kWarpSize % kWarpsDown * kWarpRows; }
  static __device__ int first_col() { return threadIdx.x / kWarpSize / kWarpsDown * kWarpCols; }

  __device__ __forceinline__ void add_steps(Ring& ring, Range terms, bool around_diagonal, Sums& sums) const {
    await_earlier_kernels();
    for_each_part(terms, around_diagonal, [&](const auto& a, const auto& b, Range /*stored*/, int steps) {
      // Values that outlive a loan of registers get spilled, so the loop has copies of its own.
      ring.refresh();
      if constexpr (kSplits) {
        SplitSteps<kTile>(a.view.block(rows_, terms), cols_.size()).add(ring, uniform(steps), sums.registers());
      } else {
        sums.add_steps(ring, steps,
                       {{a_panel(0) + uniform(row_start<T>(first_row())), a.view.conjugated},
                        {b_panel(0) + uniform(row_start<T>(first_col())), b.view.conjugated}},
                       panel_size<T>(kRows + kCols));
      }
    });
  }

  // Leaves the sums in shared memory. Returns whether a zero that was filled in may have turned one into NaN.
  __device__ __forceinline__ bool sum(Ring& ring, Range terms, bool around_diagonal) const {
    Sums sums;
    add_steps(ring, terms, around_diagonal, sums);
    ptx::sync_at<kStagesRead>(kThreads);
    sums.store(sum_at(first_row(), first_col()), row_pitch(), col_pitch());
    return !structure().general() && sums.any_nan();
  }

  __device__ __forceinline__ void add_entry_by_entry(Range terms) const {
#pragma unroll 1
    for (unsigned entry = threadIdx.x; entry < kRows * kCols; entry += kThreads) {
      const Index i = rows_.begin + entry % kRows;
      const Index j = cols_.begin + entry / kRows;
      if (i >= rows_.end || j >= cols_.end) continue;
      const Range own = terms.clipped_to(problem_.terms({i, i + 1}, {j, j + 1}));
      *sum_at(entry % kRows, entry / kRows) += sum_terms<Total>(problem_, i, j, own);
    }
  }

  // Threads lie along C's contiguous side, and the blocks share out its lines. Slices add up in the order of the terms.
  template <class Wanted>
  __device__ __forceinline__ void write_tile(int blocks, Wanted wanted) const {
    constexpr int kAtOnce = kRows * kCols / kThreads >= 16 && !kIsComplex<T> ? 8 : 4;
    const bool down = this->down();
    const int lines_at_once = down ? kThreads / kRows : kThreads / kCols;
    const int place = down ? threadIdx.x % kRows : threadIdx.x % kCols;
    const int first_line =
        (down ? threadIdx.x / kRows : threadIdx.x / kCols) + (blocks > 1 ? Cluster::rank() : 0) * lines_at_once;
    const int step = blocks * lines_at_once;
    const TileOutput<T, Offset> tile(problem_, rows_, cols_);
    const TileOutput<T, Offset> output = (down ? tile : tile.transposed()).template from<false>(place, first_line);
    const int line_pitch = sums_pitch(down ? kRows : kCols);
    const AlignedSum* sums = shared<AlignedSum>() + place + first_line * line_pitch;
    const auto is_wanted = [&](int j) { return down ? wanted(place, first_line + j) : wanted(first_line + j, place); };
    const auto sum_in = [&](const AlignedSum* block, int j, bool held) {
      AlignedSum sum{};
      if (held) sum = block[j * line_pitch];
      return sum.value;
    };
    if (blocks == 1)
      return store_row<kAtOnce>(
          output, step, [&](int j, bool held) { return sum_in(sums, j, held); }, is_wanted);
    const auto sum_of_slices = [&](int j, bool held) {
      Total total = sum_in(Cluster::of_peer(sums, 0), j, held);
#pragma unroll
      for (int rank = 1; rank < kMostSharingBlocks; rank++) {
        total += sum_in(Cluster::of_peer(sums, min(rank, blocks - 1)), j, held && rank < blocks);
      }
      return total;
    };
    store_row<4>(output, step, sum_of_slices, is_wanted);
  }

  const Product<T> problem_;
  const Range rows_;
  const Range cols_;
};

}  // namespace myblas::gpu::direct
