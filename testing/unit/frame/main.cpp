#include <gtest/gtest.h>

#include <cstdlib>
#include <string>

#include "runtime/cores.hpp"

int main(int argc, char** argv) {
  constexpr int kCTestSkipped = 77;
  // The references are small, and shards already use the other cores. myBLAS would obey OpenBLAS's limit too.
  setenv("OPENBLAS_NUM_THREADS", "1", 0);
  setenv("MYBLAS_NUM_THREADS", std::to_string(myblas::usable_cores()).c_str(), 0);
  testing::InitGoogleTest(&argc, argv);
  // A death test starts the program afresh, because CUDA and OpenMP may have threads in this process.
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  const int status = RUN_ALL_TESTS();
  const testing::UnitTest& tests = *testing::UnitTest::GetInstance();
  return status == 0 && tests.skipped_test_count() == tests.test_to_run_count() ? kCTestSkipped : status;
}
