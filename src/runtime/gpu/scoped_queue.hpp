// Opens a GPU queue for one call.
#pragma once

#include "runtime/call.hpp"
#include "runtime/gpu/context.hpp"
#include "runtime/queue.hpp"

namespace myblas::gpu {

// Makes `ordinal` the current device, unless it is kAnyDevice, and restores the caller's afterwards. Meanwhile the
// thread has a context.
class ScopedQueue {
 public:
  ScopedQueue(const Call& call, int ordinal);

  const Queue& get() const { return queue_; }

 private:
  class CurrentDevice {
   public:
    explicit CurrentDevice(int ordinal);
    ~CurrentDevice();
    CurrentDevice(const CurrentDevice&) = delete;
    CurrentDevice& operator=(const CurrentDevice&) = delete;

   private:
    CUcontext previous_context_ = nullptr;
    bool switched_ = false;
  };

  CurrentDevice current_;
  Context::OfStream state_;
  Queue queue_;
};

}  // namespace myblas::gpu
