// Opens a GPU queue for one call.
#pragma once

#include "runtime/call.hpp"
#include "runtime/queue.hpp"

struct CUctx_st;

namespace myblas::gpu {

// Makes `ordinal` the current device, unless it is kAnyDevice, and restores the caller's afterwards.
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

    int ordinal() const { return ordinal_; }

   private:
    CUctx_st* previous_context_ = nullptr;
    int previous_ = 0;
    int ordinal_ = 0;
  };

  CurrentDevice current_;
  Queue queue_;
};

}  // namespace myblas::gpu
