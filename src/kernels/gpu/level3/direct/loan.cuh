// The sums of the larger tiles need more than an even share of the registers, which the loading warps can spare. Only
// Hopper can move them.
#pragma once

#include "kernels/gpu/level3/direct/tiles.hpp"
#include "kernels/gpu/level3/ptx.cuh"

namespace myblas::gpu::direct {

template <Tile kTile>
class Loan {
 public:
  static __device__ void lend() { ptx::lower_register_limit<kEvenShare - kBorrowers * kBorrowed>(); }
  static __device__ void borrow() { ptx::raise_register_limit<kEvenShare + kBorrowed>(); }
  static __device__ void repay() {
    ptx::lower_register_limit<kEvenShare>();
    ptx::arrive_at<kRepaid>(kThreads);
  }
  static __device__ void recover() {
    ptx::sync_at<kRepaid>(kThreads);
    ptx::raise_register_limit<kEvenShare>();
  }

 private:
  static constexpr int kThreads = shape_of<float>(kTile).threads();
  static constexpr int kEvenShare = (1 << 16) / (kThreads * shape_of<float>(kTile).resident_blocks) / 8 * 8;
  static constexpr int kBorrowers = kThreads / kLoadingThreads - 1;  // For each lender.
  static constexpr int kBorrowed = is_split(kTile) ? 32 : 40;
  static constexpr int kRepaid = 2;  // A barrier.
};

}  // namespace myblas::gpu::direct
