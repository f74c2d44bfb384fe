// Keeps the compiler from reasoning about an address or an index.
#pragma once

namespace myblas::cpu {

// GCC would otherwise work out all of a tile's addresses ahead and spill them, or vectorize a loop of a few steps.
template <class T>
[[gnu::always_inline]] inline T opaque(T value) {
  asm volatile("" : "+r"(value));
  return value;
}

}  // namespace myblas::cpu
