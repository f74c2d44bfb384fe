// Describes a 16-bit operand to Hopper's copy engine.
#pragma once

#include <cuda.h>

#include <cstdint>

#include "core/batch.hpp"

namespace myblas::gpu::half {

// The engine copies boxes of so many rows by as many terms.
inline constexpr int kBoxSide = 64;

// A or the transpose of B, as rows by terms.
struct MappedOperand {
  CUtensorMap map;
  bool along_rows;  // The way in which it is contiguous.
  bool one_for_all_members;
};

// Whether the operand is plain, contiguous one way, and aligned to 16 bytes everywhere.
template <class In>
bool can_map(const Matrix<const In>& operand, BatchStep step) {
  const auto aligned = [](Index elements) { return elements >= 0 && elements % 8 == 0 && elements < Index{1} << 39; };
  const MatrixView<const In> view = operand.view;
  return operand.structure.general() && !step.pointers && reinterpret_cast<std::uintptr_t>(view.data) % 16 == 0 &&
         aligned(step.stride) && std::min(view.row_stride, view.col_stride) == 1 &&
         aligned(std::max(view.row_stride, view.col_stride));
}

MappedOperand map_operand(MatrixView<const std::uint16_t> view, Index member_stride, Index members);

}  // namespace myblas::gpu::half
