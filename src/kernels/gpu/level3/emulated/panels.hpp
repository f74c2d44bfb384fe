// How the engine cuts a product into panels that fit its workspace, and a panel into jobs.
#pragma once

#include <algorithm>

#include "kernels/gpu/level3/emulated/layout.hpp"
#include "kernels/gpu/level3/plan/plan.hpp"

namespace myblas::gpu::emulated {

// A wave of 132 tiles is then nearly square.
inline constexpr int kSwizzle = 12;
// A triangle's sums go strictly by length, unless a band of tiles is so long that a wave would read too much.
inline constexpr int kLongTriangleSwizzle = 8;
inline constexpr Index kLongFrom = Index{40} * kTileSize;

template <class T>
int swizzle_of(const Product<T>& panel) {
  if (!panel.has_triangle()) return kSwizzle;
  return (panel.a.structure.triangular() ? panel.c.cols() : panel.c.rows()) < kLongFrom ? 1 : kLongTriangleSwizzle;
}

// Tiles that C does not store have partials too, so there can be more than one wave of them.
constexpr int most_partials(int sms) { return 2 * sms; }

// Into how many slices to cut each of the tiles of a last, partial wave.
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
  const int splits = splits_for(tail_wave, static_cast<int>(k_tiles_of<T>({0, panel.depth()}).end), sms);
  if (splits == 1) return {grid, tiles, tiles};

  int whole_tiles = tiles;
  for (int found = 0; found < tail_wave && (tiles - whole_tiles + 1) * splits <= most_partials(sms);) {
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

// Enough for any panel of the plan.
template <class T>
std::size_t workspace_bytes(const EmulatedPlan& plan, int sms) {
  const Index tiles =
      plan.batch_count * ceil_div<Index>(plan.rows, kTileRows<T>) * ceil_div<Index>(plan.cols, kTileSize);
  const int splits = splits_for(1, static_cast<int>(k_tiles_of<T>({0, plan.k_size}).end), sms);
  const Index partials = splits > 1 ? std::min<Index>(tiles * splits, most_partials(sms)) : 0;
  return lay_out_panel<T>(plan.rows, plan.cols, plan.k_size, plan.batch_count, static_cast<int>(partials)).bytes;
}

// The panels of a block of C come one after another, and all but the first add to it.
template <class T, class Visit>
void for_each_panel_of_block(const Product<T>& problem, Range rows, Range cols, Index max_k, Visit visit) {
  if (!problem.c.stores_any(rows, cols)) return;
  const Range k_range = problem.terms(rows, cols);
  const Index panels = std::max<Index>(1, ceil_div(k_range.size(), max_k));
  // The first panel must reach every entry, and an upper triangle's last terms do.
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
void for_each_panel(const Product<T>& problem, const EmulatedPlan& plan, Visit visit) {
  for (Index group = 0; group * plan.batch_count < problem.batch.count; group++) {
    const Product<T> batch_count = problem.members(tile_span(group, plan.batch_count, problem.batch.count));
    for (int col = 0; col * plan.cols < problem.c.cols(); col++) {
      for (int row = 0; row * plan.rows < problem.c.rows(); row++) {
        for_each_panel_of_block(batch_count, tile_span(row, plan.rows, problem.c.rows()),
                                tile_span(col, plan.cols, problem.c.cols()), plan.k_size, visit);
      }
    }
  }
}

}  // namespace myblas::gpu::emulated
