// Keeps the compiler from reasoning about an address.
#pragma once

namespace myblas::cpu {

// GCC would otherwise work out all of a tile's addresses ahead and spill them, or vectorize a loop of a few steps.
template <class T>
[[gnu::always_inline]] inline T* opaque(T* pointer) {
  asm volatile("" : "+r"(pointer));
  return pointer;
}

}  // namespace myblas::cpu
