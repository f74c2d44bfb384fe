// An array in host or GPU memory. On the host it ends at an unmapped page.
#pragma once

#include <memory>
#include <vector>

#include "tester/memory.hpp"
#include "unit/frame/values.hpp"

namespace myblas::test {

using tester::Memory;

template <class T>
class Buffer {
 public:
  // Its contents are unspecified, and untouched host pages cost nothing.
  Buffer(Memory memory, std::size_t size)
      : allocation_(std::make_unique<tester::Allocation>(memory, size * sizeof(T), tester::Fence::kAfter)) {}
  Buffer(Memory memory, const std::vector<T>& values) : Buffer(memory, values.size()) { write(values); }

  T* data() const { return reinterpret_cast<T*>(allocation_->data()); }
  std::size_t size() const { return allocation_->bytes() / sizeof(T); }

  // Each waits for earlier work on the GPU.
  void write(const std::vector<T>& values, std::size_t first = 0) const {
    tester::copy_bytes(allocation_->memory(), data() + first, values.data(), values.size() * sizeof(T));
  }
  std::vector<T> read(std::size_t first, std::size_t count) const {
    std::vector<T> values(count);
    tester::copy_bytes(allocation_->memory(), values.data(), data() + first, count * sizeof(T));
    return values;
  }
  std::vector<T> read() const { return read(0, size()); }

 private:
  std::unique_ptr<tester::Allocation> allocation_;
};

template <class T>
Buffer<T> buffer_of(Memory memory, const Numbers& numbers) {
  std::vector<T> values;
  for (const Number number : numbers) values.push_back(from_number<T>(number));
  return {memory, values};
}

// EXPECT_TRUE(holds(y, {2, kNaN, {0, 1}})). The expected numbers are rounded to T first.
template <class T>
testing::AssertionResult holds(const Buffer<T>& buffer, Numbers expected, double tolerance = 0) {
  Numbers actual;
  for (const T& value : buffer.read()) actual.push_back(to_number(value));
  for (Number& number : expected) number = to_number(from_number<T>(number));
  return same_numbers(actual, expected, tolerance);
}

}  // namespace myblas::test
