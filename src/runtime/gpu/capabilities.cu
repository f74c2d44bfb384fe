#include "runtime/gpu/capabilities.hpp"
#include "runtime/gpu/driver.hpp"
#include "runtime/gpu/errors.hpp"

namespace myblas::gpu {
namespace {

// Stands for all our kernels when CUDA is asked which code runs, and where.
__global__ void probe_kernel() {}

int attribute(cudaDeviceAttr name) {
  int device = 0;
  int value = 0;
  check_cuda(cudaGetDevice(&device));
  check_cuda(cudaDeviceGetAttribute(&value, name, device));
  return value;
}

int sms_of_context() {
  CUcontext context = nullptr;
  CUdevResource resource{};
  check_cuda(MYBLAS_DRIVER(cuCtxGetCurrent, &context));
  const bool known = MYBLAS_DRIVER(cuCtxGetDevResource, context, &resource, CU_DEV_RESOURCE_TYPE_SM) == CUDA_SUCCESS;
  return known ? static_cast<int>(resource.sm.smCount) : attribute(cudaDevAttrMultiProcessorCount);
}

int resident_clusters(unsigned size, int shared_bytes) {
  cudaLaunchAttribute cluster{};
  cluster.id = cudaLaunchAttributeClusterDimension;
  cluster.val.clusterDim = {size, 1, 1};
  const cudaLaunchConfig_t config{dim3(size), dim3(1), static_cast<std::size_t>(shared_bytes), nullptr, &cluster, 1};
  int count = 0;
  return cudaOccupancyMaxActiveClusters(&count, probe_kernel, &config) == cudaSuccess ? count : 0;
}

}  // namespace

Capabilities query_capabilities() {
  constexpr int kSm90Ptx = 90;
  cudaFuncAttributes code{};
  check_cuda(cudaFuncGetAttributes(&code, probe_kernel));
  const bool sm90 = code.ptxVersion == kSm90Ptx;
  Capabilities device{
      .architecture = 10 * attribute(cudaDevAttrComputeCapabilityMajor) + attribute(cudaDevAttrComputeCapabilityMinor),
      .sms = sms_of_context(),
      .shared_bytes = attribute(cudaDevAttrMaxSharedMemoryPerBlockOptin),
      .l2_bytes = attribute(cudaDevAttrL2CacheSize),
      .tma = sm90,
      .wgmma = sm90,
      .pdl = sm90,
      .fp64_mma = sm90};
  device.clusters[1] = device.sms;
  if (!sm90) return device;
  check_cuda(cudaFuncSetAttribute(probe_kernel, cudaFuncAttributeMaxDynamicSharedMemorySize, device.shared_bytes));
  for (int size = 2; size <= kMaxCluster; size++) device.clusters[size] = resident_clusters(size, device.shared_bytes);
  return device;
}

}  // namespace myblas::gpu
