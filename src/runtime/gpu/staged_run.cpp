#include "runtime/gpu/staged_run.hpp"

#include "core/error.hpp"
#include "runtime/gpu/host_call.hpp"
#include "runtime/log.hpp"

namespace myblas::gpu {
namespace {

void start_on_copies(const Queue& queue, StagingBuffers& buffers, Staging& staging, std::byte* memory,
                     const AnyProblem& problem) {
  if (log::enabled()) log::path("gpu, staging " + std::to_string(staging.bytes()) + " bytes of host memory");
  staging.place_at(memory);
  problem.show(problem.problem, staging);
  for (const Staging::Copy& copy : staging.copies()) {
    if (copy.read) buffers.upload(copy.array, memory + copy.offset, queue.stream);
  }
  problem.launch(queue, problem.problem);
}

void fetch_outputs(const Queue& queue, StagingBuffers& buffers, const Staging& staging, const std::byte* memory) {
  for (const Staging::Copy& copy : staging.copies()) {
    if (copy.written) buffers.download(memory + copy.offset, copy.array, queue.stream);
  }
}

}  // namespace

void run_with_mixed_operands(const Call& call, int device, const AnyProblem& problem) {
  const ScopedQueue scope(call, device);
  const Queue& queue = scope.get();
  if (capturing(queue.stream)) {
    throw Failure(Status::kNotSupported, "an operand in plain host memory cannot be captured in a CUDA graph");
  }
  const RelaxedCapture relaxed;
  Staging staging(locate);
  problem.show(problem.problem, staging);
  const PoolMemory memory(queue, staging.bytes());
  if (!memory.data()) throw Failure(Status::kAllocFailed, "the GPU has no room for the operands in host memory");
  FreeList<StagingBuffers>::Lease buffers(queue.context.staging_buffers, queue.context.owner());
  buffers->expect(staging.bytes());
  start_on_copies(queue, *buffers, staging, static_cast<std::byte*>(memory.data()), problem);
  fetch_outputs(queue, *buffers, staging, static_cast<std::byte*>(memory.data()));
}

bool try_with_host_operands(const Call& call, const AnyProblem& problem) {
  if (!available()) return false;
  Staging staging;
  problem.show(problem.problem, staging);
  if (staging.bytes() == 0 || staging.bytes() > call.offload_bytes()) return false;
  const auto session = HostSession::open(call, staging.bytes());
  if (!session) return false;
  try {
    start_on_copies(session->queue(), session->buffers(), staging, session->memory(), problem);
    check_cuda(cudaStreamSynchronize(session->queue().stream));
  } catch (const Failure& failure) {
    log_retreat(failure);
    return false;
  }
  fetch_outputs(session->queue(), session->buffers(), staging, session->memory());
  return true;
}

}  // namespace myblas::gpu
