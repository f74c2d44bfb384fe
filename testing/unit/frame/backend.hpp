// Fixtures for tests that make calls. A case needs a GPU exactly if its name matches "*/gpu" or "Gpu*".
#pragma once

#include <gtest/gtest.h>
#include <myblas/myblas.h>

#include <functional>
#include <string>

#include "runtime/call.hpp"
#include "unit/frame/buffer.hpp"

namespace myblas::tester {

inline void PrintTo(Memory memory, std::ostream* out) { *out << (memory == Memory::kHost ? "cpu" : "gpu"); }

}  // namespace myblas::tester

namespace myblas::test {

// Calls body() on each instruction set that this CPU runs.
void for_each_target(const std::function<void()>& body);

// Without a GPU, a case on GPU memory is skipped; with MYBLAS_REQUIRE_GPU=1 it fails.
class BackendTest : public testing::Test {
 protected:
  virtual Memory memory() const = 0;
  bool on_gpu() const { return memory() != Memory::kHost; }

  void SetUp() override;
  void TearDown() override;

  // For the operations below the exported symbols: trmm(call(), ...). Host data stays on the CPU.
  Call call() const { return {&state}; }

  // On the CPU, once for each instruction set.
  void with_each_kernel(const std::function<void()>& body) const { on_gpu() ? body() : for_each_target(body); }

  // buffer<T>({1, kNaN, {2, 3}})
  template <class T>
  Buffer<T> buffer(const Numbers& numbers) const {
    return buffer_of<T>(memory(), numbers);
  }
  template <class T>
  Buffer<T> filled(std::size_t size, Number value) const {
    return {memory(), std::vector<T>(size, from_number<T>(value))};
  }

  HandleState state;
  myblasHandle_t handle = nullptr;  // For the exported symbols. Host data stays on the CPU.
};

// Runs each case on host memory and on device memory:
//   using Dot = OnEachBackend;
//   INSTANTIATE_TEST_SUITE_P(, Dot, each_backend(), backend_name);
//   TEST_P(Dot, AddsProducts) { ... }
class OnEachBackend : public BackendTest, public testing::WithParamInterface<Memory> {
 protected:
  Memory memory() const override { return GetParam(); }
};

inline auto each_backend() { return testing::Values(Memory::kHost, Memory::kDevice); }
std::string backend_name(const testing::TestParamInfo<Memory>& info);

// using Threads = OnCpu; TEST_F(Threads, ...)
class OnCpu : public BackendTest {
 protected:
  Memory memory() const override { return Memory::kHost; }
};

// using GpuGraph = OnGpu; TEST_F(GpuGraph, ...). The suite's name starts with "Gpu".
class OnGpu : public BackendTest {
 protected:
  Memory memory() const override { return Memory::kDevice; }
};

}  // namespace myblas::test
