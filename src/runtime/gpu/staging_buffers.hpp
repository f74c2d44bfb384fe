// Moves plain host memory to and from a GPU through pinned buffers: threads fill one while the bus carries another.
#pragma once

#include <array>

#include "runtime/gpu/owner.hpp"
#include "runtime/host_array.hpp"

namespace myblas::gpu {

// One call holds them at a time. Pinning memory takes many milliseconds, so the context keeps them for later calls.
class StagingBuffers {
 public:
  explicit StagingBuffers(const Owner& owner);

  // Chooses the number of threads for a call that will move about this many bytes.
  void expect(std::size_t bytes);

  // Returns once the host's array has been read; the copy arrives in the stream's order.
  void upload(const HostArray& from, void* to, cudaStream_t stream);
  // Returns once the host's array has been written.
  void download(const void* from, const HostArray& to, cudaStream_t stream);

  // For calls that bring no stream of their own.
  cudaStream_t upload_stream() const { return streams_[0].get(); }
  cudaStream_t kernel_stream() const { return streams_[1].get(); }
  cudaStream_t download_stream() const { return streams_[2].get(); }
  // What `later` is given from now on waits for what `earlier` has been given so far.
  void order(cudaStream_t earlier, cudaStream_t later);
  void wait_for_own_streams() noexcept;

 private:
  struct Slot {
    Owned<void> buffer;
    Owned<CUevent_st> copied;
  };
  static constexpr Index kSlots = 4;

  std::array<Owned<CUstream_st>, 3> streams_;
  Owned<CUevent_st> ordering_;
  std::array<Slot, kSlots> outgoing_;
  std::array<Slot, kSlots> incoming_;
  Index uploads_ = 0;
  int threads_ = 1;
};

}  // namespace myblas::gpu
