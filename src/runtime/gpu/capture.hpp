// What a call must know about the capture of streams into CUDA graphs.
#pragma once

#include "runtime/gpu/errors.hpp"

namespace myblas::gpu {

// Whether work on this stream goes into a graph.
inline bool capturing(cudaStream_t stream) {
  if (!stream) return false;  // The default stream cannot be captured.
  cudaStreamCaptureStatus status = cudaStreamCaptureStatusNone;
  check_cuda(cudaStreamIsCapturing(stream, &status));
  return status != cudaStreamCaptureStatusNone;
}

// While any thread captures a graph, CUDA refuses to allocate, free or wait, and ends that capture. This lifts the ban
// for the calling thread, so every CUDA call but a launch or a query needs it.
class RelaxedCapture {
 public:
  RelaxedCapture() { cudaThreadExchangeStreamCaptureMode(&mode_); }
  ~RelaxedCapture() { cudaThreadExchangeStreamCaptureMode(&mode_); }
  RelaxedCapture(const RelaxedCapture&) = delete;
  RelaxedCapture& operator=(const RelaxedCapture&) = delete;

 private:
  cudaStreamCaptureMode mode_ = cudaStreamCaptureModeRelaxed;
};

}  // namespace myblas::gpu
