// The handle API over a stand-in driver whose GPU can address malloc memory, as on Grace Hopper or with HMM.
#include <gtest/gtest.h>
#include <myblas/myblas.h>

#include <utility>

#include "mock_driver.hpp"

namespace {

class MallocMemory : public testing::Test {
 protected:
  MallocMemory() {
    myblasCreate(&handle);
    // The stream's earlier work, which runs once.
    mock_driver.queued_work = [this] {
      if (std::exchange(queued, false)) x = 3, alpha = 5;
    };
  }
  ~MallocMemory() override {
    myblasDestroy(handle);
    mock_driver = {};
  }

  myblasHandle_t handle = nullptr;
  bool queued = true;
  float x = 0;
  float alpha = 0;
  float y = 1;
};

TEST_F(MallocMemory, IsReadAfterTheStreamsEarlierWork) {
  const float two = 2;
  EXPECT_EQ(myblasSaxpy(handle, 1, &two, &x, 1, &y, 1), MYBLAS_STATUS_SUCCESS);
  EXPECT_EQ(y, 7);
}

TEST_F(MallocMemory, HoldsAScalarThatIsReadInStreamOrder) {
  myblasSetPointerMode(handle, MYBLAS_POINTER_MODE_DEVICE);
  EXPECT_EQ(myblasSgemm(handle, MYBLAS_OP_N, MYBLAS_OP_N, 1, 1, 1, &alpha, &x, 1, &x, 1, &alpha, &y, 1),
            MYBLAS_STATUS_SUCCESS);
  EXPECT_EQ(y, 50);
}

TEST_F(MallocMemory, IsCopiedAfterTheStreamsEarlierWork) {
  EXPECT_EQ(myblasGetVectorAsync(1, sizeof(float), &x, 1, &y, 1, nullptr), MYBLAS_STATUS_SUCCESS);
  EXPECT_EQ(y, 3);
}

}  // namespace
