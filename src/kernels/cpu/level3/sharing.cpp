#include "kernels/cpu/level3/sharing.hpp"

#include <algorithm>
#include <cmath>

namespace myblas::cpu::level3 {
namespace {

double stored_entries(Structure output, Range i, Range j) {
  if (output.general()) return static_cast<double>(i.size()) * static_cast<double>(j.size());
  if (output.stored == Uplo::kUpper) return stored_entries(output.transposed(), j, i);
  // Those above row `end` and from column `begin` on form a triangle.
  const auto corner = [&](Index end, Index begin) {
    const auto side = static_cast<double>(std::max<Index>(0, end + output.diagonal - begin));
    return side * (side + 1) / 2;
  };
  return corner(i.end, j.begin) - corner(i.begin, j.begin) - corner(i.end, j.end) + corner(i.begin, j.end);
}

// The row, a whole number of units from the first, that comes nearest to having this share of the entries above it.
Index cut_rows(Structure output, Range i, Range j, Index unit, double share) {
  const auto row = [&](Index units) { return std::min(i.end, i.begin + units * unit); };
  const double wanted = share * stored_entries(output, i, j);
  const auto excess = [&](Index units) { return stored_entries(output, {i.begin, row(units)}, j) - wanted; };
  Index low = 0;
  Index high = ceil_div(i.size(), unit);
  while (high - low > 1) {
    const Index middle = (low + high) / 2;
    (excess(middle) < 0 ? low : high) = middle;
  }
  return row(std::abs(excess(low)) < std::abs(excess(high)) ? low : high);
}

}  // namespace

Region region_of(Structure output, Index rows, Index cols, double tallness, Index row_unit, Index part, Index parts) {
  Region region{{0, rows}, {0, cols}};
  while (parts > 1) {
    const Index first_parts = parts / 2;
    const double share = static_cast<double>(first_parts) / static_cast<double>(parts);
    const Range used_rows = region.rows.clipped_to(output.transposed().stored_columns(region.cols, rows));
    const Range used_cols = region.cols.clipped_to(output.stored_columns(region.rows, cols));
    const bool across = static_cast<double>(used_rows.size()) >= tallness * static_cast<double>(used_cols.size()) &&
                        used_rows.size() >= 2 * row_unit;
    Range& side = across ? region.rows : region.cols;
    const Index cut = across ? cut_rows(output, region.rows, region.cols, row_unit, share)
                             : cut_rows(output.transposed(), region.cols, region.rows, 1, share);
    if (part < first_parts) {
      side.end = cut;
      parts = first_parts;
    } else {
      side.begin = cut;
      part -= first_parts;
      parts -= first_parts;
    }
  }
  return region;
}

}  // namespace myblas::cpu::level3
