// The engine's third kernel: it computes the entries that the guard refused, from the originals.
#pragma once

#include <cub/block/block_reduce.cuh>

#include "kernels/gpu/level3/direct/tile_product.cuh"
#include "kernels/gpu/level3/engine/row_reader.cuh"

namespace myblas::gpu::engine {

// An entry with up to so many terms is summed by one thread.
inline constexpr int kFewTerms = 2;
// While a patch has one longer entry in so many, each is summed singly by the whole block. More take less time
// together.
inline constexpr int kEntriesASingle = 256;

// A block repairs one patch of a listed tile at a time: a tile of the direct kernels.
template <class T, direct::Tile kTile>
class PatchRepair {
 public:
  using Patch = direct::TileProduct<T, kTile>;
  static constexpr int kRows = Patch::kShape.rows;
  static constexpr int kCols = Patch::kShape.cols;
  static constexpr int kThreads = Patch::kShape.threads();
  static constexpr int kMostSingles = kRows * kCols / kEntriesASingle;
  static constexpr int kDown = kTileRows<T> / kRows;
  static constexpr int kAcross = kTileSize / kCols;

  struct Shared {
    Refusals refusals;
    RowSummary rows[kRows];
    RowSummary cols[kCols];
    int long_count;
    int2 long_entries[kMostSingles];
    int2 row_terms;  // From the first to the last that any row of the patch needs, and the same for its columns.
    int2 col_terms;
    typename cub::BlockReduce<Doubled<T>, kThreads>::TempStorage reduction;
  };

  __device__ PatchRepair(const Panel<T>& panel, Shared& shared, int position, int patch)
      : shared_(shared),
        place_(panel.place_of(position)),
        problem_(panel.problem.member(place_.member)),
        first_row_(patch % kDown * kRows),
        first_col_(patch / kDown * kCols),
        patch_(problem_, {place_.tile.row * kDown + patch % kDown, place_.tile.col * kAcross + patch / kDown}) {
    const PanelMemory& memory = panel.memory;
    const unsigned t = threadIdx.x;
    const std::uint64_t word = memory.refusals[position].words[t % Refusals::kWords];
    const RowSummary row = memory.a.summaries_of(place_.member, place_.tile.row)[first_row_ + t % kRows];
    const RowSummary col = memory.b.summaries_of(place_.member, place_.tile.col)[first_col_ + t % kCols];
    if (t < Refusals::kWords) shared.refusals.words[t] = word;
    if (t < kRows) shared.rows[t] = row;
    if (t < kCols) shared.cols[t] = col;
    if (t == 0) shared.long_count = 0, shared.row_terms = shared.col_terms = {kMostTerms, 0};
    __syncthreads();
  }

  __device__ __forceinline__ void run(typename Patch::Ring& ring) const {
    if (patch_.rows().empty() || patch_.cols().empty()) return;
    const TileOutput<T> output(problem_, patch_.rows(), patch_.cols());
    const std::uint64_t short_entries = survey(output);
    if (shared_.long_count > kMostSingles) {
      return patch_.compute(ring, needed_terms(), false, [this](int i, int j) { return refused(i, j); });
    }
    for (std::uint64_t left = short_entries; left != 0; left &= left - 1) {
      const auto [i, j] = own_entry(__ffsll(left) - 1);
      const T previous = output.previous(i, j);
      output.store(i, j, direct::sum_terms<Doubled<T>>(problem_, row(i), col(j), terms_of(i, j)), previous);
    }
    for (int single = 0; single < shared_.long_count; single++) {
      const auto [i, j] = shared_.long_entries[single];
      const Doubled<T> total = sum_together(i, j);
      if (threadIdx.x == 0) output.store(i, j, total, output.previous(i, j));
      __syncthreads();
    }
  }

 private:
  __device__ Index row(int i) const { return patch_.rows().begin + i; }
  __device__ Index col(int j) const { return patch_.cols().begin + j; }
  __device__ bool refused(int i, int j) const { return shared_.refusals.has(first_row_ + i, first_col_ + j); }

  // Zeros at the ends of a row can be left out, unless they would meet an Inf or a NaN.
  __device__ Range terms_of(int i, int j) const {
    const RowSummary in_a = shared_.rows[i];
    const RowSummary in_b = shared_.cols[j];
    if (in_a.finite() && in_b.finite()) return {max(in_a.begin, in_b.begin), min(in_a.end, in_b.end)};
    return problem_.terms({row(i), row(i) + 1}, {col(j), col(j) + 1});
  }

  // The same for the whole patch, which for banded data is a small part of its terms.
  __device__ Range needed_terms() const {
    const auto widen = [](int2& terms, const RowSummary& summary) {
      atomicMin(&terms.x, summary.begin), atomicMax(&terms.y, summary.end);
      return summary.finite();
    };
    const unsigned t = threadIdx.x;
    const bool finite = t < kRows ? widen(shared_.row_terms, shared_.rows[t])
                                  : t - kRows >= kCols || widen(shared_.col_terms, shared_.cols[t - kRows]);
    if (!__syncthreads_and(finite)) return patch_.terms();
    // Whole steps keep the loads aligned.
    const int begin = max(shared_.row_terms.x, shared_.col_terms.x) / direct::kStepDepth<T> * direct::kStepDepth<T>;
    return patch_.terms().clipped_to({begin, min(shared_.row_terms.y, shared_.col_terms.y)});
  }

  // A thread's entries lie along a diagonal, so that a refused row or column is spread over many threads.
  static constexpr int kSurveyors = 256;
  static __device__ int2 own_entry(int e) {
    const unsigned j = threadIdx.x / kRows + e * (kSurveyors / kRows);
    return int2((threadIdx.x + j) % kRows, j);
  }

  // Lists the long entries and returns this thread's short ones, unless the long ones turn out too many.
  __device__ __forceinline__ std::uint64_t survey(const TileOutput<T>& output) const {
    std::uint64_t own = 0;
    if (threadIdx.x < kSurveyors) {
#pragma unroll
      for (int e = 0; e < kRows * kCols / kSurveyors; e++)
        own |= std::uint64_t{refused(own_entry(e).x, own_entry(e).y)} << e;
    }
    std::uint64_t short_entries = 0;
    for (; own != 0; own &= own - 1) {
      const auto [i, j] = own_entry(__ffsll(own) - 1);
      if (!output.holds(i, j)) continue;
      if (terms_of(i, j).size() <= kFewTerms) {
        short_entries |= own & -own;
        continue;
      }
      const int place = atomicAdd(&shared_.long_count, 1);
      if (place >= kMostSingles) break;
      shared_.long_entries[place] = {i, j};
    }
    __syncthreads();
    return short_entries;
  }

  // Thread 0 gets the sum.
  __device__ __forceinline__ Doubled<T> sum_together(int i, int j) const {
    constexpr int kEntries = RowReader<T>::kEntries;
    const RowReader<T> a(problem_.a, row(i));
    const RowReader<T> b(problem_.b.transposed(), col(j));
    const Range terms = terms_of(i, j);
    Doubled<T> total(0);
    for (int first = (terms.begin / kEntries + threadIdx.x) * kEntries; first < terms.end;
         first += kThreads * kEntries) {
      T x[kEntries];
      T y[kEntries];
      a.load(first, x), b.load(first, y);
      a.finish(first, x), b.finish(first, y);
#pragma unroll
      for (int e = 0; e < kEntries; e++) {
        if (first + e < terms.begin || first + e >= terms.end) continue;
        total = multiply_add(with_precision<Doubled<T>>(x[e]), with_precision<Doubled<T>>(y[e]), total);
      }
    }
    return cub::BlockReduce<Doubled<T>, kThreads>(shared_.reduction).Sum(total);
  }

  Shared& shared_;
  const typename Panel<T>::Place place_;
  const Product<T> problem_;
  const int first_row_;  // Within the engine's tile.
  const int first_col_;
  const Patch patch_;
};

template <class T, direct::Tile kTile>
__global__ void __launch_bounds__(direct::shape_of<T>(kTile).threads(), direct::shape_of<T>(kTile).resident_blocks)
    repair_kernel(const __grid_constant__ Panel<T> panel) {
#if __CUDA_ARCH__ >= 900
  using Repair = PatchRepair<T, kTile>;
  constexpr unsigned kPatches = Repair::kDown * Repair::kAcross;
  __shared__ typename Repair::Shared shared;
  __shared__ unsigned next;
  auto ring = Repair::Patch::open_ring();
  await_earlier_kernels();
  Counters& counters = *panel.memory.counters;
  const unsigned repairs = counters.tiles_to_repair * kPatches;
  for (unsigned repair = blockIdx.x; repair < repairs; repair = next) {
    Repair(panel, shared, panel.memory.tiles_to_repair[repair / kPatches], repair % kPatches).run(ring);
    if (repairs <= gridDim.x) return;
    __syncthreads();
    if (threadIdx.x == 0) next = gridDim.x + atomicAdd(&counters.repairs_taken, 1);
    __syncthreads();
  }
#endif
}

template <class T, direct::Tile kTile>
void launch_repair(const Queue& queue, const Panel<T>& panel) {
  constexpr direct::TileShape kShape = direct::shape_of<T>(kTile);
  const int blocks = std::min(queue.device.sms * kShape.resident_blocks,
                              panel.schedule.tiles * PatchRepair<T, kTile>::kDown * PatchRepair<T, kTile>::kAcross);
  launch(queue, repair_kernel<T, kTile>,
         {dim3(blocks), dim3(kShape.threads()), direct::TileProduct<T, kTile>::shared_bytes()}, panel);
}

// Split patches are twice as fast where every tile is refused, provided that there are enough to fill the GPU.
template <class T>
void repair(const Queue& queue, const Panel<T>& panel) {
  if constexpr (!kIsComplex<T>) {
    if (can_split(panel.problem) && 3 * panel.schedule.tiles >= 2 * queue.device.sms) {
      return launch_repair<T, direct::Tile::kSplitWide>(queue, panel);
    }
  }
  launch_repair<T, direct::Tile::kMedium>(queue, panel);
}

}  // namespace myblas::gpu::engine
