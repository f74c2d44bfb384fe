#include "runtime/gpu/mailbox.hpp"

#include <cstring>
#include <mutex>
#include <vector>

#include "core/error.hpp"
#include "runtime/gpu/device.hpp"

namespace myblas::gpu {
namespace {

// Empty slots, which every GPU can address. There are as many as calls have ever waited at once.
class Slots {
 public:
  // Never destroyed: other static destructors may still call the library.
  static Slots& get() {
    static Slots& slots = *new Slots;
    return slots;
  }

  void* take() {
    const std::lock_guard lock(mutex_);
    if (free_.empty()) add_page();
    void* slot = free_.back();
    free_.pop_back();
    return slot;
  }

  void give_back(void* slot) {
    const std::lock_guard lock(mutex_);
    free_.push_back(slot);
  }

 private:
  void add_page() {
    constexpr std::size_t kPageBytes = 4096;
    free_.reserve(free_.capacity() + kPageBytes / HostMailbox::kBytes);  // So that giving back never allocates.
    const RelaxedCapture relaxed;
    void* page = nullptr;
    check_cuda(cudaHostAlloc(&page, kPageBytes, cudaHostAllocPortable | cudaHostAllocMapped));
    std::memset(page, 0, kPageBytes);
    for (std::size_t at = 0; at < kPageBytes; at += HostMailbox::kBytes) free_.push_back(static_cast<char*>(page) + at);
  }

  std::mutex mutex_;
  std::vector<void*> free_;
};

}  // namespace

HostMailbox::HostMailbox(const Queue& queue) : stream_(queue.stream) {
  if (capturing(stream_)) {
    throw Failure(Status::kNotSupported, "a graph cannot return a result to the host: use the device pointer mode");
  }
  slot_ = Slots::get().take();
}

HostMailbox::~HostMailbox() {
  if (!awaited_) Slots::get().give_back(slot_);
}

void HostMailbox::await_stream() const { check_cuda(cudaStreamSynchronize(stream_)); }

void HostMailbox::report_lost_result() { throw Failure(Status::kInternalError, "a kernel ended without its result"); }

}  // namespace myblas::gpu
