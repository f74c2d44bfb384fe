#include "runtime/gpu/link.hpp"

#include <algorithm>
#include <mutex>
#include <vector>

#include "core/error.hpp"
#include "runtime/gpu/device.hpp"
#include "runtime/threads.hpp"

namespace myblas::gpu {
namespace {

// Large enough to hide the calls that a piece costs, and small enough that the buffers stay in the last-level cache.
constexpr Index kPieceBytes = Index{4} << 20;
constexpr double kCopyNanosecondsPerByte = 0.15;  // On one core.

struct IdleLinks {
  std::mutex mutex;
  std::vector<Link*> links;
};

// Never destroyed: other static destructors may still call the library.
IdleLinks& idle() {
  static auto* const links = new IdleLinks;
  return *links;
}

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

Link::Lease Link::borrow(const Device& device, std::size_t bytes) {
  Lease link(take_idle(device));
  if (!link) link.reset(new Link(device));
  link->threads_ = threads_for(kCopyNanosecondsPerByte * static_cast<double>(bytes));
  return link;
}

Link* Link::take_idle(const Device& device) {
  const std::lock_guard lock(idle().mutex);
  std::vector<Link*>& links = idle().links;
  const auto found = std::ranges::find_if(links, [&](const Link* link) { return &link->device_ == &device; });
  if (found == links.end()) return nullptr;
  Link* const link = *found;
  links.erase(found);
  return link;
}

void Link::GiveBack::operator()(Link* link) const {
  const std::lock_guard lock(idle().mutex);
  idle().links.push_back(link);
}

Link::Link(const Device& device) : device_(device) {
  for (auto* ring : {&outgoing_, &incoming_}) {
    for (Slot& slot : *ring) {
      void* buffer = nullptr;
      check_cuda(cudaMallocHost(&buffer, kPieceBytes));
      slot.buffer.reset(buffer);
      slot.copied = new_event();
    }
  }
}

Link::Owned<CUevent_st> Link::new_event() {
  cudaEvent_t event = nullptr;
  check_cuda(cudaEventCreateWithFlags(&event, cudaEventDisableTiming));
  return {event, cudaEventDestroy};
}

Link::Owned<CUstream_st> Link::new_stream() {
  cudaStream_t stream = nullptr;
  check_cuda(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
  return {stream, cudaStreamDestroy};
}

void Link::upload(const HostArray& from, void* to, cudaStream_t stream) {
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

void Link::download(const void* from, const HostArray& to, cudaStream_t stream) {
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

void Link::order(cudaStream_t earlier, cudaStream_t later) {
  check_cuda(cudaEventRecord(ordering_.get(), earlier));
  check_cuda(cudaStreamWaitEvent(later, ordering_.get()));
}

void Link::wait_for_own_streams() noexcept {
  for (const auto& stream : streams_) cudaStreamSynchronize(stream.get());
}

}  // namespace myblas::gpu
