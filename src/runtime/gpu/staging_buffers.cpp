#include "runtime/gpu/staging_buffers.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "runtime/threads.hpp"

namespace myblas::gpu {
namespace {

// Large enough to hide the calls that a piece costs, and small enough that the buffers stay in the last-level cache.
constexpr Index kPieceBytes = Index{4} << 20;
constexpr double kCopyNanosecondsPerByte = 0.15;  // On one core.

// An array's packed form, cut to fit the buffers.
class Pieces {
 public:
  explicit Pieces(const HostArray& array) : array_(array), length_(kPieceBytes / array.element_bytes()) {
    if (length_ == 0) throw Failure(Status::kNotSupported, "an element in host memory is too large to stage");
  }

  Index count() const { return ceil_div(array_.packed_size(), length_); }
  Range elements(Index piece) const { return {piece * length_, std::min((piece + 1) * length_, array_.packed_size())}; }
  Index offset(Index piece) const { return piece * length_ * array_.element_bytes(); }
  Index bytes(Index piece) const { return elements(piece).size() * array_.element_bytes(); }

 private:
  const HostArray& array_;
  Index length_;
};

}  // namespace

StagingBuffers::StagingBuffers(const Owner& owner)
    : streams_{owner.stream(), owner.stream(), owner.stream()}, ordering_(owner.event()) {
  for (auto* ring : {&outgoing_, &incoming_}) {
    for (Slot& slot : *ring) slot = {owner.pinned_memory(kPieceBytes), owner.event()};
  }
}

void StagingBuffers::expect(std::size_t bytes) {
  threads_ = threads_for(kCopyNanosecondsPerByte * static_cast<double>(bytes));
}

void StagingBuffers::upload(const HostArray& from, void* to, cudaStream_t stream) {
  const Pieces pieces(from);
  for (Index piece = 0; piece < pieces.count(); ++piece) {
    const Slot& slot = outgoing_[uploads_++ % kSlots];
    check_cuda(cudaEventSynchronize(slot.copied.get()));
    from.pack(pieces.elements(piece), slot.buffer.get(), threads_);
    check_cuda(cudaMemcpyAsync(static_cast<std::byte*>(to) + pieces.offset(piece), slot.buffer.get(),
                               pieces.bytes(piece), cudaMemcpyHostToDevice, stream));
    check_cuda(cudaEventRecord(slot.copied.get(), stream));
  }
}

void StagingBuffers::download(const void* from, const HostArray& to, cudaStream_t stream) {
  const Pieces pieces(to);
  Index requested = 0;
  for (Index piece = 0; piece < pieces.count(); ++piece) {
    for (; requested < std::min(piece + kSlots, pieces.count()); ++requested) {
      const Slot& slot = incoming_[requested % kSlots];
      check_cuda(cudaMemcpyAsync(slot.buffer.get(), static_cast<const std::byte*>(from) + pieces.offset(requested),
                                 pieces.bytes(requested), cudaMemcpyDeviceToHost, stream));
      check_cuda(cudaEventRecord(slot.copied.get(), stream));
    }
    const Slot& slot = incoming_[piece % kSlots];
    check_cuda(cudaEventSynchronize(slot.copied.get()));
    to.unpack(pieces.elements(piece), slot.buffer.get(), threads_);
  }
}

void StagingBuffers::order(cudaStream_t earlier, cudaStream_t later) {
  check_cuda(cudaEventRecord(ordering_.get(), earlier));
  check_cuda(cudaStreamWaitEvent(later, ordering_.get()));
}

void StagingBuffers::wait_for_own_streams() noexcept {
  for (const auto& stream : streams_) cudaStreamSynchronize(stream.get());
}

}  // namespace myblas::gpu
