// A small call is little more than its launch, and the driver's takes 0.3 us less than the runtime's.
#include "runtime/gpu/launch.hpp"

#include <array>
#include <cstdint>

#include "runtime/gpu/device.hpp"
#include "runtime/gpu/driver.hpp"

namespace myblas::gpu {
namespace {

// The driver's name for a kernel, which holds in every context.
CUfunction driver_handle_of(Device& device, const void* kernel) {
  struct Known {
    const Device* device;
    const void* kernel;
    cudaKernel_t handle;
  };
  thread_local std::array<Known, 127> recent{};
  Known& known = recent[reinterpret_cast<std::uintptr_t>(kernel) % recent.size()];
  if (known.kernel != kernel || known.device != &device) {
    device.make_room_for(kernel);
    cudaKernel_t handle = nullptr;
    check_cuda(cudaGetKernel(&handle, kernel));
    known = {&device, kernel, handle};
  }
  return reinterpret_cast<CUfunction>(known.handle);
}

// On a thread that has not used CUDA, the runtime has yet to make the device's context current.
void bind_context() {
  int ordinal = 0;
  check_cuda(cudaGetDevice(&ordinal));
  check_cuda(cudaSetDevice(ordinal));
}

}  // namespace

void launch_untyped(const Queue& queue, const void* kernel, const LaunchShape& shape, void** arguments) {
  CUfunction function = driver_handle_of(queue.device, kernel);
  // 48 KiB, less what a kernel may have declared statically.
  constexpr std::size_t kSharedWithoutAsking = std::size_t{40} << 10;
  const auto shared_bytes = static_cast<unsigned>(shape.shared_bytes);
  if (shared_bytes > kSharedWithoutAsking) {
    check_cuda(
        cudaFuncSetAttribute(kernel, cudaFuncAttributeMaxDynamicSharedMemorySize, static_cast<int>(shared_bytes)));
  }
  std::array<CUlaunchAttribute, 2> attributes{};
  attributes[0].id = CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION;
  attributes[0].value.programmaticStreamSerializationAllowed = 1;
  attributes[1].id = CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION;
  attributes[1].value.clusterDim = {shape.cluster_size, 1, 1};
  const unsigned used = !queue.device.hopper() ? 0 : shape.cluster_size > 1 ? 2 : 1;
  const CUlaunchConfig config{shape.grid.x,  shape.grid.y, shape.grid.z, shape.block.x,     shape.block.y,
                              shape.block.z, shared_bytes, queue.stream, attributes.data(), used};

  static auto* const launch_kernel = driver_function<decltype(cuLaunchKernelEx)>("cuLaunchKernelEx");
  CUresult status = launch_kernel(&config, function, arguments, nullptr);
  if (status == CUDA_ERROR_INVALID_CONTEXT) {
    bind_context();
    status = launch_kernel(&config, function, arguments, nullptr);
  }
  check_cuda(static_cast<cudaError_t>(status));  // The two APIs number their errors alike.
}

}  // namespace myblas::gpu
