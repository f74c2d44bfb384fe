// A short call on the CPU takes a few nanoseconds, less than building and dispatching a problem. One that is plainly
// legal, unlogged and on host memory therefore goes straight to its kernel. All others take the checked way.
#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>

#include "kernels/cpu/level1/tuning.hpp"
#include "runtime/call.hpp"
#include "runtime/log.hpp"

namespace myblas::level1 {

// For calls without and with a handle. The first of each kind goes the checked way, and opens it if the settings allow.
inline std::array<std::atomic<bool>, 2> shortcut_open{};

inline void open_shortcut(const Call& call) {
  std::atomic<bool>& open = shortcut_open[call.handle != nullptr];
  if (open.load(std::memory_order_relaxed) || log::enabled()) return;
  if (call.handle ? !has_gpu_driver() : settings().backend != Backend::kGpu) open = true;
}

// For when the log is switched on.
inline void close_shortcuts() {
  for (std::atomic<bool>& open : shortcut_open) open = false;
}

template <class... Operands>
[[gnu::always_inline]] inline bool takes_shortcut(const Call& call, Index n, Index incx, Index incy,
                                                  const Operands*... operands) {
  const auto from_one_to = [](Index value, std::uint64_t most) { return static_cast<std::uint64_t>(value) - 1 < most; };
  const bool open = shortcut_open[call.handle != nullptr].load(std::memory_order_relaxed) &&
                    (__builtin_expect(!call.handle, true) || call.handle->backend != Backend::kGpu);
  return __builtin_expect(open && from_one_to(n, cpu::kChunk) && from_one_to(incx, INT32_MAX) &&
                              from_one_to(incy, INT32_MAX) && (operands && ...),
                          true);
}

// The same with a negative increment. It is asked on the checked way, which keeps the usual one short.
template <class... Operands>
bool takes_shortcut_backwards(const Call& call, Index n, Index incx, Index incy, const Operands*... operands) {
  const auto size_of = [](Index increment) { return std::abs(std::max<Index>(increment, INT32_MIN)); };
  return n > 1 && takes_shortcut(call, n, size_of(incx), size_of(incy), operands...);
}

}  // namespace myblas::level1
