// Tensor cores truncate each term to the last bit of the sum that it joins, so the error of one long sum grows with its
// length. Now and then a sum's leading bits are therefore carried off, and the tensor cores go on with the small rest.
#pragma once

#include <cstdint>

#include "kernels/gpu/arch/operands.cuh"

namespace myblas::gpu::half {

// What is carried off is kept in BF16, for which even the tallest tiles have the registers. It is always finite, so an
// Inf or a NaN stays in the rest.
template <int kAccumulators>
class PromotedAccumulators {
 public:
  __device__ __forceinline__ void take_from(float (&acc)[kAccumulators]) {
#pragma unroll
    for (int e = 0; e < kAccumulators; e += 2) {
      pairs_[e / 2] = ptx::finite_bf16_pair(acc[e], acc[e + 1]);
      acc[e] -= at(e), acc[e + 1] -= at(e + 1);
    }
  }

  __device__ __forceinline__ void give_back(float (&acc)[kAccumulators]) const {
#pragma unroll
    for (int e = 0; e < kAccumulators; e++) acc[e] += at(e);
  }

 private:
  __device__ float at(int e) const {
    return __uint_as_float(e % 2 == 0 ? pairs_[e / 2] << 16 : pairs_[e / 2] & ~0xFFFFU);
  }

  std::uint32_t pairs_[kAccumulators / 2];
};

}  // namespace myblas::gpu::half
