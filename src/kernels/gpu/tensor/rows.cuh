// The map for operands that run the same way as the output, or are broadcast. A thread takes one pack of consecutive
// positions, which may straddle an operand's rows.
#pragma once

#include "kernels/gpu/launch.cuh"
#include "kernels/gpu/level1/tuning.hpp"
#include "kernels/gpu/pack.cuh"
#include "kernels/gpu/tensor/addressing.hpp"

namespace myblas::gpu {

// Where a pack lies in one operand. `used` are its elements that exist: all, except at the ends of the tensor.
template <class T>
class PackCursor {
 public:
  using Element = std::remove_const_t<T>;
  static constexpr int kSize = kPackSize<T>;

  __device__ PackCursor(const Addressing<T>& operand, int first, int size)
      : operand_(operand), begin_(max(-first, 0)), end_(min(size - first, kSize)), column_(first + begin_) {
    if (operand.depth == 1) return;
    row_ = operand.loops[0].extent.quotient(column_);
    column_ -= row_ * row_length();
    row_offset_ = operand.offset_at(row_, 1);
  }

  // As a raw word, so that nothing waits for the load before the other operand's has started.
  __device__ uint4 load() {
    if (step() == 1 && whole() && column_ + kSize <= row_length()) {
      const unsigned shift = misalignment(address());
      if (shift == 0) return *reinterpret_cast<const uint4*>(address());
      if (column_ >= kSize && column_ + 2 * kSize <= row_length()) {
        StraddlingPack<Element> straddling;
        straddling.load(address(), shift);
        return std::bit_cast<uint4>(straddling.shifted(shift));
      }
    }
    if (step() == 0 && whole() && row_length() >= kSize) return load_broadcast();
    Pack<Element> pack{};
    for_each_element([&](int e) { pack.elements[e] = *address(); });
    return std::bit_cast<uint4>(pack);
  }

  __device__ void store(const Pack<Element>& pack) {
    if (step() == 1 && whole() && column_ + kSize <= row_length() && misalignment(address()) == 0) {
      return store_aligned(pack, address());
    }
    for_each_element([&](int e) { *address() = pack.elements[e]; });
  }

 private:
  __device__ int step() const { return operand_.loops[0].stride; }
  __device__ int row_length() const { return static_cast<int>(operand_.loops[0].extent.value); }
  __device__ bool whole() const { return end_ - begin_ == kSize; }
  __device__ T* address() const { return operand_.data + (row_offset_ + column_ * step()); }

  // One value for the rest of this row, and one for the start of the next.
  __device__ uint4 load_broadcast() const {
    const int left = row_length() - column_;
    const Element here = *address();
    const Element next = operand_.data[left < kSize ? operand_.offset_at(row_ + 1, 1) : row_offset_];
    Pack<Element> pack;
#pragma unroll
    for (int e = 0; e < kSize; ++e) pack.elements[e] = e < left ? here : next;
    return std::bit_cast<uint4>(pack);
  }

  template <class Visit>
  __device__ __forceinline__ void for_each_element(const Visit& visit) {
#pragma unroll
    for (int e = 0; e < kSize; ++e) {
      if (e < begin_ || e >= end_) continue;
      if (column_ == row_length()) {
        column_ = 0;
        row_offset_ = operand_.offset_at(++row_, 1);
      }
      visit(e);
      ++column_;
    }
  }

  const Addressing<T>& operand_;
  int begin_;
  int end_;
  int column_;
  int row_ = 0;
  int row_offset_ = 0;
};

template <class T>
struct RowOperands {
  Addressing<const T> a;
  Addressing<const T> b;
  Addressing<T> c;
  int size;
  int lead;  // Packs start this many positions early, which aligns those of a contiguous output.
};

template <class Function, class T = typename Function::Element>
__global__ void __launch_bounds__(kMapThreads, 2048 / kMapThreads)
    rows_kernel(Function function, const __grid_constant__ RowOperands<T> operands) {
  const int first = static_cast<int>(blockIdx.x * kMapThreads + threadIdx.x) * kPackSize<T> - operands.lead;
  pdl_wait();
  if (first >= operands.size) return;
  function.fetch();
  const uint4 a_word = function.reads_a() ? PackCursor(operands.a, first, operands.size).load() : uint4{};
  const uint4 b_word = function.reads_b() ? PackCursor(operands.b, first, operands.size).load() : uint4{};
  PackCursor output(operands.c, first, operands.size);
  const auto a = std::bit_cast<Pack<T>>(a_word);
  const auto b = std::bit_cast<Pack<T>>(b_word);
  Pack<T> c;
#pragma unroll
  for (int e = 0; e < kPackSize<T>; ++e) c.elements[e] = function(a.elements[e], b.elements[e]);
  output.store(c);
}

template <class Function>
void launch_rows(const Queue& queue, const LoopedMap<Function>& map, const LoopNest& nest) {
  using T = typename Function::Element;
  const Addressing<T> c(map.c, nest, kOperandC);
  const RowOperands<T> operands{{map.a, nest, kOperandA},
                                {map.b, nest, kOperandB},
                                c,
                                static_cast<int>(nest.size()),
                                static_cast<int>(misalignment(c.data) / sizeof(T))};
  const auto blocks = static_cast<unsigned>(ceil_div(operands.lead + operands.size, kMapThreads * kPackSize<T>));
  launch(queue, rows_kernel<Function>, {blocks, kMapThreads}, map.function, operands);
}

}  // namespace myblas::gpu
