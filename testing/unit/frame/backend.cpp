#include "unit/frame/backend.hpp"

#include <cstdlib>
#include <string_view>

#include "kernels/cpu/targets.hpp"

namespace myblas::test {
namespace {

bool gpu_required() {
  const char* value = std::getenv("MYBLAS_REQUIRE_GPU");
  return value && std::string_view(value) == "1";
}

bool named_as_gpu_case() {
  const testing::TestInfo& test = *testing::UnitTest::GetInstance()->current_test_info();
  return std::string_view(test.test_suite_name()).starts_with("Gpu") || std::string_view(test.name()).ends_with("/gpu");
}

}  // namespace

void for_each_target(const std::function<void()>& body) {
  for (const cpu::Target target : cpu::supported_targets()) {
    SCOPED_TRACE(cpu::name_of(target));
    cpu::force_target(target);
    body();
  }
  cpu::force_target(cpu::Target::kUnknown);
}

void BackendTest::SetUp() {
  ASSERT_EQ(named_as_gpu_case(), on_gpu()) << "CTest finds the GPU's cases by the names */gpu and Gpu*";
  if (on_gpu() && !tester::gpu_present()) {
    ASSERT_FALSE(gpu_required()) << "MYBLAS_REQUIRE_GPU=1, but there is no GPU";
    GTEST_SKIP() << "no GPU";
  }
  state.backend = on_gpu() ? Backend::kAuto : Backend::kCpu;
  ASSERT_EQ(myblasCreate(&handle), MYBLAS_STATUS_SUCCESS);
  ASSERT_EQ(myblasSetBackend(handle, static_cast<myblasBackend_t>(state.backend)), MYBLAS_STATUS_SUCCESS);
}

void BackendTest::TearDown() {
  if (handle) myblasDestroy(handle);
}

std::string backend_name(const testing::TestParamInfo<Memory>& info) { return testing::PrintToString(info.param); }

}  // namespace myblas::test
