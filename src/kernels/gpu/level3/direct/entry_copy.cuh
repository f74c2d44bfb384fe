// Asynchronous copies of single entries to shared memory.
#pragma once

#include "core/scalar.hpp"
#include "kernels/gpu/level3/ptx.cuh"

namespace myblas::gpu::direct {

// Part by part: a complex number may be aligned as its parts are, and no more.
template <class T>
__device__ __forceinline__ void start_entry_copy(std::uint32_t to, const T* from) {
#pragma unroll
  for (int byte = 0; byte < sizeof(T); byte += sizeof(Real<T>))
    ptx::copy<sizeof(Real<T>)>(to + byte, reinterpret_cast<const char*>(from) + byte);
}

}  // namespace myblas::gpu::direct
