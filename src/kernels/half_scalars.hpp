// Hgemm in device pointer mode, whose scalars the kernels of a product cannot read.
#pragma once

#include "kernels/level3.hpp"

namespace myblas {

// The product's scalars that lie on the device are FP16 numbers there.
struct WithHalfScalars {
  HalfProduct<Half, Half> product;

  template <class Visit>
  void for_each_operand(Visit&& visit) {
    product.for_each_operand(visit);
  }
};

namespace cpu {
// A scalar on the device takes its call to the GPU.
inline void run(const Queue& queue, const WithHalfScalars& problem) { run(queue, problem.product); }
}  // namespace cpu

namespace gpu {
void run(const Queue& queue, const WithHalfScalars& problem);
}

}  // namespace myblas
