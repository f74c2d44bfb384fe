// Brings kRows rows of an operand into shared memory, one step of the sum at a time.
#pragma once

#include "core/structure.hpp"
#include "kernels/gpu/level3/direct/tiles.hpp"
#include "kernels/gpu/level3/ptx.cuh"

namespace myblas::gpu::direct {

// The operand is A or the transpose of B. Copies are asynchronous and move one entry each, so any strides run at the
// same speed. What lies outside `rows`, `terms` or the stored triangle is not read, and becomes 0
// with kZeros.
// A thread makes kPasses copies a step, and neighbouring threads take neighbouring addresses.
template <class T, int kRows, int kThreads, class Offset, bool kZeros = true>
class PanelLoader {
 public:
  __device__ PanelLoader(const Matrix<const T>& operand, Range rows, Range terms)
      : shape_(operand.structure.shape), along_terms_(operand.view.transposed().by_columns()) {
    const Offset row_stride = operand.view.row_stride;
    const Offset term_stride = operand.view.col_stride;
    const unsigned thread = threadIdx.x % kThreads;
    const int row = along_terms_ ? thread / kDepth : thread % kRows;
    const int k = along_terms_ ? thread % kDepth : thread / kRows;
    next_ = operand.view.data + (Offset(rows.begin + row) * row_stride + Offset(terms.begin + k) * term_stride);
    pass_stride_ = along_terms_ ? row_stride * kRowsAPass : term_stride * kTermsAPass;
    step_stride_ = term_stride * kDepth;
    first_element_ = row_start<T>(row) + k;

    const int rows_left = rows.size() - row;
    const int terms_left = static_cast<unsigned>(terms.size() - 1) % kDepth + 1 - k;
    passes_ = along_terms_ ? passes_below(rows_left, kRowsAPass) & kAllPasses : rows_left > 0 ? kAllPasses : 0;
    last_passes_ = passes_ & (!along_terms_ ? passes_below(terms_left, kTermsAPass) : terms_left > 0 ? kAllPasses : 0);

    plain_end_ = rows.size() == kRows ? static_cast<std::uint64_t>(terms.size()) / kDepth : 0;
    if (shape_ == Shape::kGeneral) return;
    const Structure structure = operand.structure;
    const int diagonal = max(Index{-kFar}, min(Index{kFar}, rows.begin + structure.diagonal - terms.begin));
    lower_ = structure.stored == Uplo::kLower;
    to_diagonal_ = diagonal + row - k;
    plain_begin_ = lower_ ? 0 : ceil_div<unsigned>(max(diagonal + kRows, 0), kDepth);
    plain_end_ = lower_ ? min(plain_end_, max(diagonal, 0) / kDepth) : plain_end_;
  }

  // Steps come in order from 0.
  __device__ void load(int step, bool last, T* panel) {
    if (is_plain(step)) return copy(panel, kAllPasses);
    load_with_edges(step, last, panel);
  }

  __device__ void load_with_edges(int step, bool last, T* panel) {
    copy(panel, (last ? last_passes_ : passes_) & (shape_ == Shape::kGeneral ? kAllPasses : stored_passes(step)));
  }

  // A unit diagonal becomes 1, and a Hermitian one real. The thread that has such an entry in this step first waits for
  // its copies, and returns true. So this comes after the step's last copy, of either operand.
  __device__ bool mend_diagonal(int step, bool last, T* panel) const {
    if (shape_ != Shape::kUnitTriangular && !(kIsComplex<T> && shape_ == Shape::kHermitian)) return false;
    if (is_plain(step)) return false;
    const int moves = moves_to_diagonal(step);
    const unsigned pass = along_terms_ ? moves / kRowsAPass : moves / kTermsAPass;
    if (pass >= kPasses || pass * moves_a_pass() != moves || !((last ? last_passes_ : passes_) >> pass & 1))
      return false;
    ptx::await_all_copies();
    T& entry = panel[first_element_ + (along_terms_ ? row_start<T>(moves) : moves)];
    entry = shape_ == Shape::kHermitian ? T(real_part(entry)) : T(1);
    return true;
  }

 private:
  static constexpr int kDepth = kStepDepth<T>;
  static constexpr int kPasses = kRows * kDepth / kThreads;
  static constexpr int kRowsAPass = kThreads / kDepth;
  static constexpr int kTermsAPass = kThreads / kRows;
  static constexpr unsigned kAllPasses = ~0U >> (32 - kPasses);
  static constexpr int kFar = 1 << 30;

  __device__ bool is_plain(int step) const { return step >= plain_begin_ && step < plain_end_; }

  // A set of passes has a bit for each. These have moved on by fewer than `moves` rows or terms.
  static __device__ unsigned passes_below(int moves, unsigned a_pass) {
    return __funnelshift_lc(~0U, 0, ceil_div<unsigned>(max(moves, 0), a_pass));
  }
  __device__ unsigned passes_below(int moves) const {
    return along_terms_ ? passes_below(moves, kRowsAPass) : passes_below(moves, kTermsAPass);
  }
  __device__ int moves_a_pass() const { return along_terms_ ? kRowsAPass : kTermsAPass; }

  __device__ int moves_to_diagonal(int step) const {
    const int terms = to_diagonal_ - step * kDepth;
    return along_terms_ ? -terms : terms;
  }

  // Moving down leads into a lower triangle, and moving right out of it.
  __device__ unsigned stored_passes(int step) const {
    const int moves = moves_to_diagonal(step);
    const int diagonal = shape_ == Shape::kUnitTriangular ? 0 : 1;
    return lower_ == along_terms_ ? ~passes_below(moves + 1 - diagonal) : passes_below(moves + diagonal);
  }

  template <int kBytes, class ElementOf>
  __device__ __forceinline__ void copy_passes(T* panel, unsigned wanted, ElementOf element_of) const {
    // Complex numbers that are aligned only as their parts are too rare to spend code on.
    constexpr int kUnrolled = kBytes < sizeof(T) ? 2 : kPasses;
    const std::uint32_t first = ptx::shared_address(panel + first_element_);
    const T* from = next_;
#pragma unroll kUnrolled
    for (int pass = 0; pass < kPasses; pass++, from += pass_stride_) {
#pragma unroll
      for (int byte = 0; byte < sizeof(T); byte += kBytes) {
        if (!kZeros && !(wanted >> pass & 1)) continue;
        ptx::copy_or_zero<kBytes>(first + element_of(pass) * sizeof(T) + byte,
                                  reinterpret_cast<const char*>(from) + byte, wanted & 1U << pass);
      }
    }
  }

  __device__ __forceinline__ void copy(T* panel, unsigned wanted) {
    const auto down = [](int pass) { return row_start<T>(pass * kRowsAPass); };
    const auto across = [](int pass) { return pass * kTermsAPass; };
    if (kIsComplex<T> && reinterpret_cast<std::uintptr_t>(next_) % sizeof(T) != 0) {
      copy_passes<sizeof(Real<T>)>(panel, wanted, [&](int pass) { return along_terms_ ? down(pass) : across(pass); });
    } else if (along_terms_) {
      copy_passes<sizeof(T)>(panel, wanted, down);
    } else {
      copy_passes<sizeof(T)>(panel, wanted, across);
    }
    next_ += step_stride_;
  }

  const Shape shape_;
  const bool along_terms_;
  bool lower_ = false;
  const T* next_;
  Offset pass_stride_;
  Offset step_stride_;
  int first_element_;
  int plain_begin_ = 0;  // The steps that lie clear of the edges and the diagonal, as most do.
  int plain_end_;
  unsigned passes_;       // Those that lie within the operand,
  unsigned last_passes_;  // and the same for the last step.
  int to_diagonal_ = 0;   // Terms from this thread's first entry to the diagonal in its row.
};

}  // namespace myblas::gpu::direct
