// Products too small to fill a tile, which come in large batches. Their speed is the memory's, so a warp takes several
// members at a time, and they pass through shared memory to keep every global access contiguous.
#pragma once

#include "kernels/gpu/launch.cuh"
#include "kernels/gpu/level3/direct/direct.hpp"
#include "kernels/gpu/level3/ptx.cuh"
#include "kernels/gpu/level3/tile_output.cuh"

namespace myblas::gpu::direct {

// One warp's members, each padded with zeros to kOrder x kOrder. A lane sums kRows x kCols entries of one of them.
template <class T, int kOrder>
class TinyProducts {
 public:
  static constexpr int kCols = 4;
  static constexpr int kRows = kOrder == 4 ? 1 : kOrder == 8 ? 2 : kOrder == 16 ? 4 : 8;
  static constexpr int kLanesAMember = kOrder * kOrder / (kRows * kCols);
  static constexpr int kMembers = kWarpSize / kLanesAMember;

  // Column by column. The padding spreads the members and the columns over the banks.
  struct alignas(16) Squares {
    static constexpr int kPitch = kOrder > 4 ? kOrder + 4 : kOrder;
    T entries[kMembers][kOrder * kPitch + 4];

    __device__ T& at(int member, int i, int j) { return entries[member][j * kPitch + i]; }
  };
  // Small blocks let more of them share a multiprocessor's shared memory.
  static constexpr int kWarps = std::clamp<int>(12 * 1024 / sizeof(Squares), 1, 4);

  __device__ TinyProducts(const Product<T>& batch, Index first_member)
      : batch_(batch), first_member_(first_member), members_(min(Index{kMembers}, batch.batch.count - first_member)) {}

  __device__ __forceinline__ void compute(Squares& a, Squares& b) const {
    const int depth = effective_alpha(batch_) == T(0) ? 0 : batch_.depth();
    load(batch_.a.block({0, batch_.c.rows()}, {0, depth}), batch_.batch.a, a);
    load(batch_.b.transposed().block({0, batch_.c.cols()}, {0, depth}), batch_.batch.b, b);
    ptx::await_all_copies();
    __syncwarp();

    const int member = lane() / kLanesAMember;
    const int first_row = lane() % (kOrder / kRows) * kRows;
    const int first_col = lane() % kLanesAMember / (kOrder / kRows) * kCols;
    Line<kRows> sums[kCols] = {};
#pragma unroll 4
    for (int k = 0; k < depth; k++) {
      const auto x = reinterpret_cast<const Line<kRows>&>(a.at(member, first_row, k));
      const auto y = reinterpret_cast<const Line<kCols>&>(b.at(member, first_col, k));
#pragma unroll
      for (int e = 0; e < kRows * kCols; e++) {
        T& sum = sums[e / kRows].entries[e % kRows];
        sum = multiply_add(conjugate_if(batch_.a.view.conjugated, x.entries[e % kRows]),
                           conjugate_if(batch_.b.view.conjugated, y.entries[e / kRows]), sum);
      }
    }
    __syncwarp();
#pragma unroll
    for (int j = 0; j < kCols; j++) reinterpret_cast<Line<kRows>&>(a.at(member, first_row, first_col + j)) = sums[j];
    __syncwarp();
    store(a);
  }

 private:
  // A pass is one access by each lane. It covers two members of order 4, or some columns of a larger one.
  static constexpr int kMembersAPass = std::max(1, kWarpSize / (kOrder * kOrder));
  static constexpr int kColsAPass = std::min(kOrder, kWarpSize / kOrder);
  static constexpr int kPassesAMember = kOrder / kColsAPass;

  template <int kCount>
  struct alignas(std::min<int>(16, kCount * sizeof(T))) Line {
    T entries[kCount];
  };

  static __device__ int lane() { return threadIdx.x % kWarpSize; }
  static __device__ int own_row() { return lane() % kOrder; }
  static __device__ int own_col() { return lane() / kOrder % kOrder; }
  static __device__ int own_member() { return lane() / (kOrder * kOrder); }

  __device__ __forceinline__ void load(const Matrix<const T>& operand, BatchStep step, Squares& squares) const {
    constexpr int kPartBytes = sizeof(Real<T>);
    const bool down = abs(operand.view.row_stride) <= abs(operand.view.col_stride);
    Matrix<const T> lines = down ? operand : operand.transposed();
    const int cols = own_row() < lines.rows() ? lines.cols() - own_col() : 0;
    const int pass_bytes = kColsAPass * (down ? Squares::kPitch : 1) * sizeof(T);
    lines.view.data = &lines.view.at(own_row(), own_col());
#pragma unroll
    for (int first = 0; first < kMembers; first += kMembersAPass) {
      const int member = first + own_member();
      const T* from = step.member(lines, first_member_ + min(member, members_ - 1)).view.data;
      std::uint32_t to = ptx::shared_address(down ? &squares.at(member, own_row(), own_col())
                                                  : &squares.at(member, own_col(), own_row()));
#pragma unroll
      for (int pass = 0; pass < kPassesAMember; pass++, to += pass_bytes, from += kColsAPass * lines.view.col_stride) {
#pragma unroll
        for (int byte = 0; byte < sizeof(T); byte += kPartBytes) {
          ptx::copy_or_zero<kPartBytes>(to + byte, reinterpret_cast<const char*>(from) + byte,
                                        pass * kColsAPass < cols);
        }
      }
    }
  }

  __device__ __forceinline__ void store(Squares& sums) const {
    constexpr int kAtOnce = std::min(+kPassesAMember, 8);
#pragma unroll
    for (int first = 0; first < kMembers; first += kMembersAPass) {
      const int member = first + own_member();
      if (member >= members_) return;
      const TileOutput<T> whole(batch_.member(first_member_ + member), {0, batch_.c.rows()}, {0, batch_.c.cols()});
#pragma unroll 1
      for (int col = own_col(); col < kOrder; col += kAtOnce * kColsAPass) {
        const TileOutput<T> output = whole.template from<false>(own_row(), col);
        T previous[kAtOnce] = {};
#pragma unroll
        for (int e = 0; e < kAtOnce; e++) {
          if (output.reads_previous() && output.holds(0, e * kColsAPass))
            previous[e] = output.previous(0, e * kColsAPass);
        }
#pragma unroll
        for (int e = 0; e < kAtOnce; e++) {
          const int j = e * kColsAPass;
          output.store(0, j, sums.at(member, own_row(), col + j), previous[e], output.holds(0, j));
        }
      }
    }
  }

  const Product<T>& batch_;
  const Index first_member_;
  const int members_;
};

// A and B are general.
template <class T, int kOrder>
__global__ void __launch_bounds__(TinyProducts<T, kOrder>::kWarps* kWarpSize)
    tiny_kernel(const __grid_constant__ Product<T> batch) {
  using Products = TinyProducts<T, kOrder>;
  __shared__ typename Products::Squares squares[Products::kWarps][2];
  await_earlier_kernels();
  const int warp = threadIdx.x / kWarpSize;
  const Index first_member = (Index{blockIdx.x} * Products::kWarps + warp) * Products::kMembers;
  if (first_member < batch.batch.count) Products(batch, first_member).compute(squares[warp][0], squares[warp][1]);
}

template <class T, int kOrder = 4>
void launch_tiny(const Queue& queue, const Product<T>& problem, Index order) {
  using Products = TinyProducts<T, kOrder>;
  if constexpr (kOrder < kLargestTinyOrder<T>) {
    if (order > kOrder) return launch_tiny<T, 2 * kOrder>(queue, problem, order);
  }
  const dim3 blocks(ceil_div<Index>(problem.batch.count, Products::kWarps * Products::kMembers));
  launch(queue, tiny_kernel<T, kOrder>, {blocks, dim3(Products::kWarps * kWarpSize)}, problem);
}

template <class T>
void multiply_tiny(const Queue& queue, const Product<T>& problem) {
  const bool down = std::abs(problem.c.view.row_stride) <= std::abs(problem.c.view.col_stride);
  launch_tiny(queue, down ? problem : problem.transposed(),
              std::max({problem.c.rows(), problem.c.cols(), problem.depth()}));
}

}  // namespace myblas::gpu::direct
