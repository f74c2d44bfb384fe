#pragma once

#include <cstdint>

namespace myblas {

// The kernels that this thread has launched. Only a kernel writes an output in GPU memory, so the preload library can
// tell from this whether cuBLAS may still take over a call that failed.
inline thread_local constinit std::uint64_t launch_count = 0;

}  // namespace myblas
