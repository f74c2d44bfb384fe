#include "tester/memory.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <new>
#include <stdexcept>

#include "core/config.hpp"
#include "tester/cuda.hpp"

namespace myblas::tester {
namespace {

#ifdef MYBLAS_WITH_CUDA
std::byte* gpu_allocate(Memory memory, std::size_t bytes) {
  void* data = nullptr;
  require(memory == Memory::kDevice    ? cudaMalloc(&data, bytes)
          : memory == Memory::kManaged ? cudaMallocManaged(&data, bytes)
                                       : cudaMallocHost(&data, bytes));
  return static_cast<std::byte*>(data);
}
#else
std::byte* gpu_allocate(Memory /*memory*/, std::size_t /*bytes*/) {
  throw std::runtime_error("this build has no GPU backend");
}
#endif

}  // namespace

bool gpu_present() {
  int count = 0;
#ifdef MYBLAS_WITH_CUDA
  if (cudaGetDeviceCount(&count) != cudaSuccess) return false;
#endif
  return count > 0;
}

void synchronize([[maybe_unused]] Memory memory) {
#ifdef MYBLAS_WITH_CUDA
  if (memory != Memory::kHost) require(cudaDeviceSynchronize());
#endif
}

void copy_bytes(Memory memory, void* to, const void* from, std::size_t bytes) {
  if (bytes == 0) return;
  if (memory == Memory::kHost) std::memcpy(to, from, bytes);
#ifdef MYBLAS_WITH_CUDA
  synchronize(memory);
  if (memory != Memory::kHost) require(cudaMemcpy(to, from, bytes, cudaMemcpyDefault));
  synchronize(memory);
#endif
}

void set_bytes(Memory memory, void* to, unsigned char value, std::size_t bytes) {
  if (memory == Memory::kHost) std::memset(to, value, bytes);
#ifdef MYBLAS_WITH_CUDA
  if (memory != Memory::kHost) require(cudaMemset(to, value, bytes));
#endif
}

Allocation::Allocation(Memory memory, std::size_t bytes, Fence fence) : memory_(memory), bytes_(bytes) {
  if (memory != Memory::kHost) {
    data_ = gpu_allocate(memory, std::max<std::size_t>(bytes, 1));
    return;
  }
  const auto page = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
  const std::size_t usable = round_up(bytes, page);
  mapping_bytes_ = usable + 2 * page;
  void* mapping = mmap(nullptr, mapping_bytes_, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (mapping == MAP_FAILED) throw std::bad_alloc();
  mapping_ = static_cast<std::byte*>(mapping);
  if (usable > 0 && mprotect(mapping_ + page, usable, PROT_READ | PROT_WRITE) != 0) {
    munmap(mapping_, mapping_bytes_);
    throw std::bad_alloc();
  }
  data_ = mapping_ + page + (fence == Fence::kAfter ? usable - bytes : 0);
}

Allocation::~Allocation() {
  if (mapping_) munmap(mapping_, mapping_bytes_);
#ifdef MYBLAS_WITH_CUDA
  if (!mapping_) memory_ == Memory::kPinned ? cudaFreeHost(data_) : cudaFree(data_);
#endif
}

}  // namespace myblas::tester
