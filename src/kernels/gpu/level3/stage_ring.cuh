// A ring of shared-memory stages between threads that fill them and threads that use them.
#pragma once

#include <cstdint>
#include <cuda/ptx>

#include "kernels/gpu/launch.cuh"
#include "kernels/gpu/level3/ptx.cuh"

namespace myblas::gpu {

// A value that is the same in every lane, in a form that tells the compiler so: it can then use the uniform registers.
template <class V>
__device__ __forceinline__ V uniform(V value) {
  return __shfl_sync(kWholeWarp, value, 0);
}

// A pointer to shared memory that stays in its register. The compiler would work it out again in each turn of a loop.
template <class V>
__device__ __forceinline__ V* kept(V* pointer) {
  return static_cast<V*>(
      __cvta_shared_to_generic(__shfl_sync(kWholeWarp, ptx::shared_address(pointer), threadIdx.x % kWarpSize)));
}

template <int kStages>
struct StageBarriers {
  std::uint64_t filled[kStages];
  std::uint64_t emptied[kStages];

  // The block synchronizes before any use.
  __device__ void initialize(int filling_threads, int emptying_threads) {
    if (threadIdx.x >= kStages) return;
    cuda::ptx::mbarrier_init(&filled[threadIdx.x], filling_threads);
    cuda::ptx::mbarrier_init(&emptied[threadIdx.x], emptying_threads);
  }
};

// One thread's place in the ring.
template <int kStages>
class StageRing {
 public:
  __device__ explicit StageRing(StageBarriers<kStages>& barriers) : barriers_(&barriers) {}

  // Moves a whole warp's place to new registers.
  __device__ void refresh() { stage_ = uniform(stage_), parity_ = uniform(parity_); }
  __device__ void keep_address() { barriers_ = kept(barriers_); }

  __device__ int stage() const { return stage_; }
  __device__ void advance() {
    if (++stage_ < kStages) return;
    stage_ = 0;
    parity_ ^= 1;
  }

  __device__ void await_emptied() const { await(*emptied(), parity_ ^ 1); }
  // For the stage that this thread filled last. It may have moved on since, by less than a whole turn.
  __device__ void await_previous_emptied() const {
    stage_ == 0 ? await(barriers_->emptied[kStages - 1], parity_ ^ 1) : await(barriers_->emptied[stage_ - 1], parity_);
  }
  __device__ std::uint64_t* filled() const { return &barriers_->filled[stage_]; }
  __device__ void mark_filled() const { cuda::ptx::mbarrier_arrive(filled()); }
  // `awaited`: this thread has already waited for its copies, and has stored to the stage since.
  __device__ void mark_filled_by_copies(bool awaited) const {
    awaited ? mark_filled() : ptx::arrive_after_copies(filled());
  }

  __device__ void await_filled() const { await(*filled(), parity_); }
  __device__ std::uint64_t* emptied() const { return &barriers_->emptied[stage_]; }
  __device__ void mark_emptied() const { cuda::ptx::mbarrier_arrive(emptied()); }

 private:
  static __device__ void await(std::uint64_t& barrier, unsigned parity) {
#if __CUDA_ARCH__ >= 900
    while (!cuda::ptx::mbarrier_try_wait_parity(&barrier, parity)) {
    }
#else
    while (!cuda::ptx::mbarrier_test_wait_parity(&barrier, parity)) __nanosleep(20);
#endif
  }

  StageBarriers<kStages>* barriers_;
  int stage_ = 0;
  unsigned parity_ = 0;
};

}  // namespace myblas::gpu
