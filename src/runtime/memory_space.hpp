// Where a pointer lives.
#pragma once

#include <atomic>

namespace myblas {

inline constexpr int kAnyDevice = -1;

struct MemorySpace {
  bool gpu_addressable = false;  // Device, managed or pinned memory.
  int device = kAnyDevice;       // The owner of device memory.
};

#ifdef MYBLAS_WITH_CUDA
// Never starts CUDA: in a process that has not, every pointer is plain host memory. So it is in a forked child.
MemorySpace locate(const void* pointer);
// Without one, every pointer is plain host memory.
bool has_gpu_driver();
// Set by the first of the two above that finds so.
inline std::atomic<bool> gpu_driver_is_absent{false};
// Whether this process was forked from one in which CUDA had started, and so must not touch it.
bool forked_from_cuda();
#else
inline MemorySpace locate(const void* /*pointer*/) { return {}; }
inline bool has_gpu_driver() { return false; }
#endif

}  // namespace myblas
