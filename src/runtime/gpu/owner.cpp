#include "runtime/gpu/owner.hpp"

#include "runtime/gpu/driver.hpp"
#include "runtime/memory_space.hpp"

namespace myblas::gpu {
namespace {

// 0 for memory that CUDA does not know.
unsigned long long allocation_id(const void* pointer) {
  unsigned long long id = 0;
  CUpointer_attribute name = CU_POINTER_ATTRIBUTE_BUFFER_ID;
  void* value = &id;
  MYBLAS_DRIVER(cuPointerGetAttributes, 1, &name, &value, reinterpret_cast<CUdeviceptr>(pointer));
  return id;
}

}  // namespace

ContextScope::ContextScope(CUcontext context) : pushed_(MYBLAS_DRIVER(cuCtxPushCurrent_v2, context) == CUDA_SUCCESS) {}

ContextScope::~ContextScope() {
  CUcontext popped = nullptr;
  if (pushed_) MYBLAS_DRIVER(cuCtxPopCurrent_v2, &popped);
}

Owner::Owner(CUcontext context) : context_(context) {
  const ContextScope scope(context_);
  check_cuda(cudaMallocHost(&sentinel_, 1));
  sentinel_id_ = allocation_id(sentinel_);
}

Owner::~Owner() {
  if (!alive()) return;
  const ContextScope scope(context_);
  cudaFreeHost(sentinel_);
}

bool Owner::alive() const { return !forked_from_cuda() && allocation_id(sentinel_) == sentinel_id_; }

template <class Resource, class Create>
Owned<Resource> Owner::make(Create create, cudaError_t (*destroy)(Resource*)) const {
  const auto release = [self = shared_from_this(), destroy](Resource* resource) {
    if (!self->alive()) return;
    const ContextScope scope(self->context_);
    destroy(resource);
  };
  Owned<Resource> owned(nullptr, release);
  const ContextScope scope(context_);
  Resource* resource = nullptr;
  create(&resource);
  owned.reset(resource);
  return owned;
}

Owned<void> Owner::device_memory(std::size_t bytes) const {
  const auto allocate = [bytes](void** memory) {
    const cudaError_t error = cudaMalloc(memory, bytes);
    if (error != cudaErrorMemoryAllocation) return check_cuda(error);
    *memory = nullptr;
  };
  return make(allocate, cudaFree);
}

Owned<void> Owner::pinned_memory(std::size_t bytes) const {
  return make([bytes](void** memory) { check_cuda(cudaHostAlloc(memory, bytes, cudaHostAllocMapped)); }, cudaFreeHost);
}

Owned<CUstream_st> Owner::stream() const {
  return make([](cudaStream_t* made) { check_cuda(cudaStreamCreateWithFlags(made, cudaStreamNonBlocking)); },
              cudaStreamDestroy);
}

Owned<CUevent_st> Owner::event() const {
  return make([](cudaEvent_t* made) { check_cuda(cudaEventCreateWithFlags(made, cudaEventDisableTiming)); },
              cudaEventDestroy);
}

}  // namespace myblas::gpu
