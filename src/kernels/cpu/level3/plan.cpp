#include "kernels/cpu/level3/plan.hpp"

#include <unistd.h>

namespace myblas::cpu::level3 {

// The bounds cover systems that report nothing, and caches that several cores share.
Index level2_cache_bytes() {
  static const Index bytes = std::clamp<Index>(sysconf(_SC_LEVEL2_CACHE_SIZE), 256 << 10, 2 << 20);
  return bytes;
}

}  // namespace myblas::cpu::level3
