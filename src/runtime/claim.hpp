// Decides how long the library keeps its memory on the GPUs.
#pragma once

namespace myblas::gpu {

// Each handle holds one. When the last is destroyed, all that no CUDA graph needs is given back.
struct Claim {
#ifdef MYBLAS_WITH_CUDA
  Claim();
  ~Claim();
  Claim(const Claim&) = delete;
  Claim& operator=(const Claim&) = delete;
#endif
};

}  // namespace myblas::gpu
