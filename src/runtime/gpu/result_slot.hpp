// How a kernel's result reaches the host: it is written to mapped memory that the caller polls, which takes a fraction
// of the time of a copy and a synchronization.
#pragma once

#include <chrono>

#include "core/parcel.hpp"
#include "runtime/gpu/free_list.hpp"
#include "runtime/gpu/owner.hpp"
#include "runtime/queue.hpp"

namespace myblas::gpu {

// Host memory that the GPU can write. It holds an empty Parcel between calls.
struct MappedSlot {
  static constexpr std::size_t kBytes = 64;

  explicit MappedSlot(const Owner& owner);

  Owned<void> memory;
};

// Serves one launch on the queue's stream, which must not be capturing a graph.
class HostResult {
 public:
  explicit HostResult(const Queue& queue);
  ~HostResult();
  HostResult(const HostResult&) = delete;
  HostResult& operator=(const HostResult&) = delete;

  template <class T>
  Parcel<T>* parcel() {
    static_assert(sizeof(Parcel<T>) <= MappedSlot::kBytes);
    return static_cast<Parcel<T>*>(slot_->memory.get());
  }

  // Polls for a while, then leaves the waiting to CUDA, which also reports a kernel that failed.
  template <class T>
  T receive() {
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::milliseconds kPollingTime{2};
    const Clock::time_point give_up = Clock::now() + kPollingTime;
    awaited_ = true;
    T value{};
    for (bool finished = false; !parcel<T>()->take(value);) {
      if (finished) report_lost_result();
      finished = Clock::now() > give_up;
      if (finished) await_stream();
    }
    awaited_ = false;
    return value;
  }

 private:
  void await_stream() const;
  [[noreturn]] static void report_lost_result();

  CUstream_st* stream_;
  FreeList<MappedSlot>::Lease slot_;
  bool awaited_ = false;  // A slot that a kernel may still write is never used again.
};

}  // namespace myblas::gpu
