// Passes groups of 32 solved unknowns from one block of a solve to the later ones. Each 32 bits travel in one word with
// the number of their group, so a reader needs neither a flag nor a fence: one trip to memory tells it all.
#pragma once

#include <cstring>

#include "core/config.hpp"
#include "kernels/gpu/launch.cuh"

namespace myblas::gpu {

template <class T>
struct Relay {
  using Word = unsigned long long;
  static constexpr int kWords = sizeof(T) / sizeof(unsigned);

  Word* words;  // Zero at first. A ring of `slots` groups, then the count of blocks that have started.
  Index slots;  // A power of two, above the number of later groups that read one: by then they all have.

  static std::size_t bytes(Index slots) { return (slots * kWords * kWarpSize + 1) * sizeof(Word); }

  // Blocks are numbered as they start, so that one never waits for another that is not running.
  __device__ Index take_ticket() const { return atomicAdd(words + slots * kWords * kWarpSize, Word{1}); }

  __device__ void send(Index group, T value) const {
    unsigned bits[kWords];
    memcpy(bits, &value, sizeof(T));
#pragma unroll
    for (int w = 0; w < kWords; ++w)
      slot(group)[w * kWarpSize + threadIdx.x % kWarpSize] = stamp(group) << 32 | bits[w];
  }

  // A reader that is not next in line looks seldom and at one word, to keep the memory free for the one that is.
  __device__ T receive(Index group, bool urgent) const {
    constexpr unsigned kNapNanoseconds = 400;
    for (unsigned tries = 0; !urgent && *slot(group) >> 32 != stamp(group); give_up_if_stuck(++tries))
      __nanosleep(kNapNanoseconds);
    unsigned bits[kWords];
    for (unsigned tries = 0;; give_up_if_stuck(++tries)) {
      bool arrived = true;
#pragma unroll
      for (int w = 0; w < kWords; ++w) {
        const Word word = slot(group)[w * kWarpSize + threadIdx.x % kWarpSize];
        bits[w] = static_cast<unsigned>(word);
        arrived &= word >> 32 == stamp(group);
      }
      if (__all_sync(kWholeWarp, arrived)) break;
    }
    T value;
    memcpy(&value, bits, sizeof(T));
    return value;
  }

 private:
  static __device__ Word stamp(Index group) { return static_cast<unsigned>(group + 1); }
  // After many seconds the workspace must have been overwritten, and an error is better than a hung GPU.
  static __device__ void give_up_if_stuck(unsigned tries) {
    if (tries == 1U << 25) __trap();
  }
  __device__ volatile Word* slot(Index group) const { return words + (group & (slots - 1)) * kWords * kWarpSize; }
};

}  // namespace myblas::gpu
