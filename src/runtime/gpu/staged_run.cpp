#include "runtime/gpu/staged_run.hpp"

#include "core/error.hpp"
#include "runtime/gpu/host_call.hpp"
#include "runtime/log.hpp"

namespace myblas::gpu {
namespace {

void run_on_copies(const Queue& queue, Link& link, Staging& staging, std::byte* memory, const AnyProblem& problem) {
  if (log::enabled()) log::path("gpu, staging " + std::to_string(staging.bytes()) + " bytes of host memory");
  staging.place_at(memory);
  problem.show(problem.problem, staging);
  for (const Staging::Copy& copy : staging.copies()) {
    if (copy.read) link.upload(copy.array, memory + copy.offset, queue.stream);
  }
  problem.launch(queue, problem.problem);
  for (const Staging::Copy& copy : staging.copies()) {
    if (copy.written) link.download(memory + copy.offset, copy.array, queue.stream);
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
  run_on_copies(queue, *Link::borrow(queue.device, staging.bytes()), staging, static_cast<std::byte*>(memory.data()),
                problem);
}

bool try_with_host_operands(const Call& call, const AnyProblem& problem) {
  if (!available()) return false;
  Staging staging;
  problem.show(problem.problem, staging);
  if (staging.bytes() == 0 || staging.bytes() > call.offload_bytes()) return false;
  const auto session = HostSession::open(call, staging.bytes());
  if (!session) return false;
  try {
    run_on_copies(session->queue(), session->link(), staging, session->memory(), problem);
  } catch (const Failure& failure) {
    // Only the kernels ask for memory, and they come before any download.
    if (failure.status() == Status::kAllocFailed) return false;
    throw;
  }
  return true;
}

}  // namespace myblas::gpu
