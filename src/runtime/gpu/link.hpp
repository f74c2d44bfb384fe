// Moves plain host memory to and from a GPU through pinned buffers: threads fill one while the bus carries another.
#pragma once

#include <cuda_runtime_api.h>

#include <array>
#include <memory>

#include "runtime/host_array.hpp"

namespace myblas::gpu {

class Device;

// One call holds a link at a time. Pinning memory takes many milliseconds, so links are kept for later calls.
class Link {
 public:
  struct GiveBack {
    void operator()(Link* link) const;
  };
  using Lease = std::unique_ptr<Link, GiveBack>;

  // `device` is the current device, and the call will move about this many bytes.
  static Lease borrow(const Device& device, std::size_t bytes);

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
  template <class Resource>
  using Owned = std::unique_ptr<Resource, cudaError_t (*)(Resource*)>;

  struct Slot {
    Owned<void> buffer{nullptr, cudaFreeHost};
    Owned<CUevent_st> copied{nullptr, cudaEventDestroy};
  };
  static constexpr Index kSlots = 4;

  explicit Link(const Device& device);
  static Link* take_idle(const Device& device);
  static Owned<CUevent_st> new_event();
  static Owned<CUstream_st> new_stream();

  const Device& device_;
  std::array<Owned<CUstream_st>, 3> streams_{new_stream(), new_stream(), new_stream()};
  Owned<CUevent_st> ordering_ = new_event();
  std::array<Slot, kSlots> outgoing_;
  std::array<Slot, kSlots> incoming_;
  Index uploads_ = 0;
  int threads_ = 1;
};

}  // namespace myblas::gpu
