// Where a pointer lives.
#pragma once

#include <atomic>

struct CUstream_st;

namespace myblas {

inline constexpr int kAnyDevice = -1;

struct MemorySpace {
  bool gpu_addressable = false;  // Device, managed or pinned memory.
  int device = kAnyDevice;       // The owner of device memory.
};

#ifdef MYBLAS_WITH_CUDA
// Never starts CUDA: in a process that has not, every pointer is plain host memory. So it is in a forked child.
MemorySpace locate(const void* pointer);
// The same for an operand of a call on this stream. Some GPUs can address plain host memory (Grace Hopper, HMM), so the
// stream's earlier work may still be using it, and this waits for that work. A capture cannot be waited for: there the
// memory counts as the GPU's.
MemorySpace locate_after(CUstream_st* stream, const void* pointer);
// Without one, every pointer is plain host memory.
bool has_gpu_driver();
// Set by the first of the functions above that finds so.
inline std::atomic<bool> gpu_driver_is_absent{false};
// Whether this process was forked from one in which CUDA had started, and so must not touch it.
bool forked_from_cuda();
#else
inline MemorySpace locate(const void* /*pointer*/) { return {}; }
inline MemorySpace locate_after(CUstream_st* /*stream*/, const void* /*pointer*/) { return {}; }
inline bool has_gpu_driver() { return false; }
#endif

}  // namespace myblas
