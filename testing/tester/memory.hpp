// Memory of each kind that a BLAS call can be given.
#pragma once

#include <cstddef>

namespace myblas::tester {

enum class Memory { kHost, kDevice, kManaged, kPinned };

// The end of an allocation past which any access faults. On a GPU it takes compute-sanitizer to see that.
enum class Fence { kNone, kBefore, kAfter };

// Starts CUDA.
bool gpu_present();

// Waits for all work on the GPU, unless the memory is plain host memory. Throws if any of that work failed.
void synchronize(Memory memory);

// Between host memory and memory of the given kind, in either direction, after all earlier work.
void copy_bytes(Memory memory, void* to, const void* from, std::size_t bytes);
void set_bytes(Memory memory, void* to, unsigned char value, std::size_t bytes);

// Host pages cost nothing until they are touched, so an allocation may be far larger than the machine's memory.
class Allocation {
 public:
  Allocation(Memory memory, std::size_t bytes, Fence fence = Fence::kNone);
  ~Allocation();
  Allocation(const Allocation&) = delete;
  Allocation& operator=(const Allocation&) = delete;

  std::byte* data() const { return data_; }
  std::size_t bytes() const { return bytes_; }
  Memory memory() const { return memory_; }

 private:
  Memory memory_;
  std::size_t bytes_;
  std::byte* data_ = nullptr;
  std::byte* mapping_ = nullptr;
  std::size_t mapping_bytes_ = 0;
};

}  // namespace myblas::tester
