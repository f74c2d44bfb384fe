#include "runtime/staging.hpp"

#include <algorithm>

namespace myblas {
namespace {

constexpr std::size_t kAlignment = 256;

}  // namespace

void* Staging::stage(const HostArray& array, Access access) {
  auto copy = std::ranges::find_if(copies_, [&](const Copy& known) { return known.array.same_elements(array); });
  if (copy == copies_.end()) {
    copy = copies_.insert(copy, {array, bytes_});
    bytes_ += round_up<std::size_t>(array.packed_bytes(), kAlignment);
  }
  copy->read |= access != Access::kOverwrite;
  copy->written |= access != Access::kRead;
  return memory_ ? memory_ + copy->offset : nullptr;
}

void* Staging::stage_tensor(const void* data, std::span<const Index> extents, std::span<Index> strides, Access access,
                            std::size_t element_bytes) {
  if (std::ranges::any_of(extents, [](Index extent) { return extent <= 0; }) || !on_host(data)) return nullptr;
  const HostArray array(data, element_bytes, extents, strides);
  void* const copy = stage(array, access);
  for (std::size_t d = 0; copy && d < extents.size(); ++d) strides[d] = array.packed_stride(d);
  return copy;
}

void* Staging::stage_pointers(const void* start, BatchStep& step, Index count) {
  const Index offset = static_cast<const std::byte*>(start) - reinterpret_cast<const std::byte*>(step.pointers);
  VectorView<const void* const> array{step.pointers, count};
  (*this)(array, Access::kRead);
  step.pointers = array.data;
  return const_cast<std::byte*>(reinterpret_cast<const std::byte*>(step.pointers)) + offset;
}

}  // namespace myblas
