// Ownership of what CUDA frees together with a context: memory, pinned memory, streams and events.
#pragma once

#include <functional>
#include <memory>

#include "runtime/gpu/capture.hpp"

namespace myblas::gpu {

// Frees its resource, unless the context has done so: the address may by then belong to the program.
template <class Resource>
using Owned = std::unique_ptr<Resource, std::function<void(Resource*)>>;

// Makes a context current for a while, and lets the thread allocate and free in it.
class ContextScope {
 public:
  explicit ContextScope(CUcontext context);
  ~ContextScope();
  ContextScope(const ContextScope&) = delete;
  ContextScope& operator=(const ContextScope&) = delete;

 private:
  RelaxedCapture relaxed_;
  bool pushed_;
};

// Stands for a CUDA context, which the program may destroy at any time between calls.
class Owner : public std::enable_shared_from_this<Owner> {
 public:
  explicit Owner(CUcontext context);
  ~Owner();
  Owner(const Owner&) = delete;
  Owner& operator=(const Owner&) = delete;

  bool alive() const;

  // Null where the GPU lacks that much.
  Owned<void> device_memory(std::size_t bytes) const;
  // The GPU can address it.
  Owned<void> pinned_memory(std::size_t bytes) const;
  Owned<CUstream_st> stream() const;
  Owned<CUevent_st> event() const;

 private:
  template <class Resource, class Create>
  Owned<Resource> make(Create create, cudaError_t (*destroy)(Resource*)) const;

  CUcontext context_;
  // CUDA announces no context's end. It frees this allocation then, and never gives another one its number.
  void* sentinel_ = nullptr;
  unsigned long long sentinel_id_ = 0;
};

}  // namespace myblas::gpu
