// How emulation cuts a product into panels that fit its workspace, and a panel into jobs.
#pragma once

#include <algorithm>
#include <optional>

#include "kernels/gpu/level3/common/traffic.hpp"
#include "kernels/gpu/level3/emulated/layout.hpp"

namespace myblas::gpu::emulated {

// A wave of 132 tiles is then nearly square.
inline constexpr int kSwizzle = 12;
// A triangle's tiles go strictly by their k, unless a row of tiles is so long that a wave would read too much.
inline constexpr int kLongTriangleSwizzle = 8;
inline constexpr Index kLongFrom = Index{40} * kTileSize;

template <class T>
int swizzle_of(const Product<T>& panel) {
  if (!panel.has_triangle()) return kSwizzle;
  return (panel.a.structure.triangular() ? panel.c.cols() : panel.c.rows()) < kLongFrom ? 1 : kLongTriangleSwizzle;
}

// Tiles that C does not store have partials too, so there can be more than one wave of them.
constexpr int max_partials(int sms) { return 2 * sms; }

// The split-K count for the tiles of a tail wave.
constexpr int splits_for(int tail_wave, int k_tiles, int sms) {
  return tail_wave == 0 ? 1 : std::clamp(std::min(sms / tail_wave, k_tiles / kMinKTilesPerSplit), 1, kMaxSplits);
}

template <class T>
Schedule schedule_of(const Product<T>& panel, int sms) {
  const TileRaster grid = tile_raster(panel, kTileRows<T>, kTileSize, swizzle_of(panel));
  const int tiles = grid.count() * static_cast<int>(panel.batch.count);
  const Index stored = panel.batch.count * stored_tiles(panel.c, kTileRows<T>, kTileSize);
  // A triangle's last tiles are short anyway.
  const int tail_wave = panel.has_triangle() && stored > sms ? 0 : static_cast<int>(stored % sms);
  const int splits = splits_for(tail_wave, static_cast<int>(k_tiles_of<T>({0, panel.k_size()}).end), sms);
  if (splits == 1) return {grid, tiles, tiles};

  int whole_tiles = tiles;
  for (int found = 0; found < tail_wave && (tiles - whole_tiles + 1) * splits <= max_partials(sms);) {
    const TileIndex tile = grid[--whole_tiles % grid.count()];
    found += panel.c.stores_any(tile_span(tile.row, kTileRows<T>, panel.c.rows()),
                                tile_span(tile.col, kTileSize, panel.c.cols()));
  }
  return {grid, tiles, whole_tiles, splits};
}

// Only where storing an entry twice is harmless: the other kernels may still get to some of the corner's.
template <class T>
Corner corner_of(const Product<T>& panel) {
  const auto single_row = [](const Matrix<const T>& operand) {
    const Index i = operand.structure.stored == Uplo::kLower ? 0 : operand.rows() - 1;
    return operand.structure.triangular() && operand.nonzero_columns({i, i + 1}).size() == 1 ? static_cast<int>(i) : -1;
  };
  if (!panel.beta.known_to_be(T(0)) || !panel.c.structure.general()) return {};
  return {single_row(panel.a), single_row(panel.b.transposed())};
}

struct Extents {
  Index rows;
  Index cols;
  Index k_size;
  Index batch_count;
};

// Enough for any panel of at most these extents.
template <class T>
std::size_t workspace_bytes(const Extents& panel, int sms) {
  const Index tiles =
      panel.batch_count * ceil_div<Index>(panel.rows, kTileRows<T>) * ceil_div<Index>(panel.cols, kTileSize);
  const int splits = splits_for(1, static_cast<int>(k_tiles_of<T>({0, panel.k_size}).end), sms);
  const Index partials = splits > 1 ? std::min<Index>(tiles * splits, max_partials(sms)) : 0;
  return lay_out_panel<T>(panel.rows, panel.cols, panel.k_size, panel.batch_count, static_cast<int>(partials)).bytes;
}

// The largest panels that fit the workspace. None where they would be too small to repay their launches.
template <class T>
std::optional<Extents> fit_panel(const Extents& whole, int max_side, std::size_t bytes, const Capabilities& device) {
  constexpr Index kMinSide = 512;
  // A shorter k costs one more pass over C, where fewer rows or columns cost packing the other operand again.
  constexpr Index kWeightOfK = 3;
  const auto side = [](Index extent, Index parts, Index grain) { return round_up(ceil_div(extent, parts), grain); };
  const auto parts_of = [&](Index extent) { return max_side > 0 ? ceil_div<Index>(extent, max_side) : 1; };
  // The pack kernel holds whole rows of a panel in one cluster.
  const Index max_k = kMaxK / kMaxCluster * device.max_cluster() / kParts<T>;
  Index row_parts = parts_of(whole.rows);
  Index col_parts = parts_of(whole.cols);
  Index k_parts = std::max(parts_of(whole.k_size), ceil_div(whole.k_size, max_k));
  for (Index batch_count = std::min(whole.batch_count, kMaxBatchPerLaunch);;) {
    const Extents panel{side(whole.rows, row_parts, kTileRows<T>), side(whole.cols, col_parts, kTileSize),
                        side(whole.k_size, k_parts, kTileK), batch_count};
    if (workspace_bytes<T>(panel, device.sms) <= bytes) return panel;
    if (batch_count > 1) {
      batch_count = ceil_div<Index>(batch_count, 2);
      continue;
    }
    const Index widest = std::max(panel.rows, panel.cols);
    if (std::max(widest, panel.k_size) <= kMinSide) return {};
    Index& parts = panel.k_size > kMinSide && kWeightOfK * panel.k_size >= widest ? k_parts
                   : panel.rows == widest                                         ? row_parts
                                                                                  : col_parts;
    parts += ceil_div<Index>(parts, 4);
  }
}

// The panels of a block of C come one after another, and all but the first add to it.
template <class T, class Visit>
void for_each_panel_of_block(const Product<T>& problem, Range rows, Range cols, Index max_k, Visit visit) {
  if (!problem.c.stores_any(rows, cols)) return;
  const Range k_range = problem.k_range(rows, cols);
  const Index panels = std::max<Index>(1, ceil_div(k_range.size(), max_k));
  // The first panel must reach every entry, and in an upper triangle only the end of k does.
  const Structure triangle = problem.a.structure.triangular() ? problem.a.structure : problem.b.structure.transposed();
  const bool backwards = triangle.triangular() && triangle.stored == Uplo::kUpper;
  for (Index panel = 0; panel < panels; panel++) {
    const Range k = split_of(k_range, backwards ? panels - 1 - panel : panel, panels, kTileK);
    const Range i = panel == 0 ? rows : rows.clipped_to(problem.a.transposed().nonzero_columns(k));
    const Range j = panel == 0 ? cols : cols.clipped_to(problem.b.nonzero_columns(k));
    visit(problem.block(i, j, k, panel == 0));
  }
}

template <class T, class Visit>
void for_each_panel(const Product<T>& problem, const Extents& panel, Visit visit) {
  for (Index group = 0; group * panel.batch_count < problem.batch.count; group++) {
    const Product<T> part = problem.sub_batch(tile_span(group, panel.batch_count, problem.batch.count));
    for (int col = 0; col * panel.cols < problem.c.cols(); col++) {
      for (int row = 0; row * panel.rows < problem.c.rows(); row++) {
        for_each_panel_of_block(part, tile_span(row, panel.rows, problem.c.rows()),
                                tile_span(col, panel.cols, problem.c.cols()), panel.k_size, visit);
      }
    }
  }
}

}  // namespace myblas::gpu::emulated
