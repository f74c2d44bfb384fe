// A warp's tensor core instructions, and the loads that feed them.
//
// Each 16 x 8 block of accumulators is spread over the warp. wgmma repeats this pattern for every 8 columns.
//
//                     column 2 (lane % 4)   the next column
//   row lane / 4            acc[0]              acc[1]
//   row lane / 4 + 8        acc[2]              acc[3]
#pragma once

#include "kernels/gpu/arch/operands.cuh"

namespace myblas::gpu::ptx {

// A warp's 16 x 8 accumulators += (16 x 8)(8 x 8), on Hopper's FP64 tensor cores.
__device__ __forceinline__ void mma_f64(double (&acc)[4], const double (&a)[4], const double (&b)[2]) {
  asm("mma.sync.aligned.m16n8k8.row.col.f64.f64.f64.f64 {%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};"
      : "+d"(acc[0]), "+d"(acc[1]), "+d"(acc[2]), "+d"(acc[3])
      : "d"(a[0]), "d"(a[1]), "d"(a[2]), "d"(a[3]), "d"(b[0]), "d"(b[1]));
}

// mma_f64 for k = 4.
__device__ __forceinline__ void mma_f64(double (&acc)[4], const double (&a)[2], double b) {
  asm("mma.sync.aligned.m16n8k4.row.col.f64.f64.f64.f64 {%0,%1,%2,%3}, {%4,%5}, {%6}, {%0,%1,%2,%3};"
      : "+d"(acc[0]), "+d"(acc[1]), "+d"(acc[2]), "+d"(acc[3])
      : "d"(a[0]), "d"(a[1]), "d"(b));
}

// A warp's 16 x 8 accumulators += (16 x 16)(16 x 8), in either 16-bit type.
template <class In>
__device__ __forceinline__ void mma_16_bit(float (&acc)[4], const std::uint32_t (&a)[4], std::uint32_t b_first,
                                           std::uint32_t b_second) {
  MYBLAS_FOR_16_BITS(asm, In, "mma.sync.aligned.m16n8k16.row.col.f32.",
                     ".f32 {%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};"
                     : "+f"(acc[0]), "+f"(acc[1]), "+f"(acc[2]), "+f"(acc[3])
                     : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "r"(b_first), "r"(b_second));
}

// A warp reads four 8 x 8 matrices of 16-bit entries from shared memory. Each lane names one row of one.
__device__ __forceinline__ void ldmatrix(std::uint32_t (&to)[4], const void* row) {
  asm volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0,%1,%2,%3}, [%4];"
               : "=r"(to[0]), "=r"(to[1]), "=r"(to[2]), "=r"(to[3])
               : "r"(shared_address(row))
               : "memory");
}

__device__ __forceinline__ void ldmatrix_transposed(std::uint32_t (&to)[4], const void* row) {
  asm volatile("ldmatrix.sync.aligned.m8n8.x4.trans.shared.b16 {%0,%1,%2,%3}, [%4];"
               : "=r"(to[0]), "=r"(to[1]), "=r"(to[2]), "=r"(to[3])
               : "r"(shared_address(row))
               : "memory");
}

}  // namespace myblas::gpu::ptx
