// What the process knows and owns on each GPU. It is set up on first use and lives until the process ends.
#pragma once

#include <cuda_runtime_api.h>

#include <cstddef>
#include <mutex>
#include <unordered_set>
#include <vector>

namespace myblas::gpu {

// Throws a Failure that carries CUDA's message.
[[noreturn]] void throw_cuda_error(cudaError_t error);

inline void check_cuda(cudaError_t error) {
  if (error != cudaSuccess) throw_cuda_error(error);
}

// Whether a GPU can be used. It starts CUDA, except in a forked child.
bool available();

// Whether the current device runs our sm_90a code, and not the portable code.
bool runs_hopper_code();

// Whether work on this stream goes into a graph.
bool capturing(cudaStream_t stream);

// Lets this thread set things up while a stream is being captured into a graph.
class RelaxedCapture {
 public:
  RelaxedCapture() { cudaThreadExchangeStreamCaptureMode(&mode_); }
  ~RelaxedCapture() { cudaThreadExchangeStreamCaptureMode(&mode_); }
  RelaxedCapture(const RelaxedCapture&) = delete;
  RelaxedCapture& operator=(const RelaxedCapture&) = delete;

 private:
  cudaStreamCaptureMode mode_ = cudaStreamCaptureModeRelaxed;
};

class Device {
 public:
  // The calling thread's current device must be `ordinal`.
  static Device& get(int ordinal);

  int multiprocessors() const { return multiprocessors_; }
  bool hopper() const { return hopper_; }
  cudaMemPool_t pool() const { return pool_; }

  // The kStreamScratchBytes that belong to this stream alone, zeroed when first given. Null once many streams have one.
  void* scratch_of(cudaStream_t stream);

  // CUDA loads a kernel at its first launch, which may be in the middle of a call. If that finds no memory, the kernel
  // is lost to the process. So where little is free this gives back a reserve and the idle pool, or else throws.
  void make_room_for(const void* kernel);

 private:
  explicit Device(int ordinal);

  struct OwnedScratch {
    unsigned long long stream_id;
    void* memory;
  };

  int multiprocessors_ = 0;
  bool hopper_ = false;
  cudaMemPool_t pool_ = nullptr;
  std::mutex kernels_mutex_;
  std::unordered_set<const void*> kernels_;
  void* reserve_ = nullptr;
  std::mutex scratch_mutex_;
  std::vector<OwnedScratch> scratch_;
};

inline constexpr std::size_t kWorkspaceLimit = std::size_t{1} << 30;
inline constexpr std::size_t kStreamScratchBytes = std::size_t{64} << 10;

}  // namespace myblas::gpu
