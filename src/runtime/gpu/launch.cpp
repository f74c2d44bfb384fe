// A small call is little more than its launch, and the driver's takes 0.3 us less than the runtime's.
#include "runtime/gpu/launch.hpp"

#include <array>
#include <cstdint>

#include "runtime/gpu/device.hpp"
#include "runtime/gpu/driver.hpp"

namespace myblas::gpu {
namespace {

// The driver's name for a kernel, which holds in every context.
cudaError_t find_driver_handle(const void* kernel, CUfunction& function) {
  struct Known {
    const void* kernel;
    cudaKernel_t handle;
  };
  thread_local std::array<Known, 127> recent{};
  Known& known = recent[reinterpret_cast<std::uintptr_t>(kernel) % recent.size()];
  if (known.kernel != kernel) {
    cudaKernel_t handle = nullptr;
    if (const cudaError_t error = cudaGetKernel(&handle, kernel); error != cudaSuccess) return error;
    known = {kernel, handle};
  }
  function = reinterpret_cast<CUfunction>(known.handle);
  return cudaSuccess;
}

// On a thread that has not used CUDA, the runtime has yet to make the device's context current.
void bind_context() {
  int ordinal = 0;
  check_cuda(cudaGetDevice(&ordinal));
  check_cuda(cudaSetDevice(ordinal));
}

cudaError_t try_launch(const Queue& queue, const void* kernel, const LaunchShape& shape, void** arguments) {
  // 48 KiB, less what a kernel may have declared statically.
  constexpr std::size_t kSharedWithoutAsking = std::size_t{40} << 10;
  const auto shared_bytes = static_cast<unsigned>(shape.shared_bytes);
  if (shared_bytes > kSharedWithoutAsking) {
    const cudaError_t error =
        cudaFuncSetAttribute(kernel, cudaFuncAttributeMaxDynamicSharedMemorySize, static_cast<int>(shared_bytes));
    if (error != cudaSuccess) return error;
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
  CUfunction function = nullptr;
  if (const cudaError_t error = find_driver_handle(kernel, function); error != cudaSuccess) return error;
  CUresult status = launch_kernel(&config, function, arguments, nullptr);
  if (status == CUDA_ERROR_INVALID_CONTEXT) {
    bind_context();
    status = launch_kernel(&config, function, arguments, nullptr);
  }
  return static_cast<cudaError_t>(status);  // The two APIs number their errors alike.
}

// The driver calls it an unknown error when a kernel finds no room to load.
bool lacks_memory(cudaError_t error) { return error == cudaErrorMemoryAllocation || error == cudaErrorUnknown; }

}  // namespace

void launch_untyped(const Queue& queue, const void* kernel, const LaunchShape& shape, void** arguments) {
  cudaError_t error = try_launch(queue, kernel, shape, arguments);
  if (lacks_memory(error)) {
    queue.device.make_room_for_kernels();
    error = try_launch(queue, kernel, shape, arguments);
  }
  check_cuda(lacks_memory(error) ? cudaErrorMemoryAllocation : error);
}

}  // namespace myblas::gpu
