// The kernels on layouts that only the tensor and Python interfaces reach, such as a row-major C beside a structured A.
#include "kernels/gpu/level3/routes.hpp"
#include "runtime/gpu/scoped_queue.hpp"
#include "unit/frame/backend.hpp"
#include "unit/level3/gpu/exact_product.hpp"

namespace myblas::test {
namespace {

using GpuLayouts = OnGpu;

TEST_F(GpuLayouts, AreExactInEveryCandidatePlan) {
  const gpu::ScopedQueue scope(call(), kAnyDevice);
  const gpu::Queue& queue = scope.get();
  for_each_precision([&]<class T>() {
    for (const auto& [order, other] : {std::pair{139, 70}, {5, 1301}, {29, 3}, {401, 270}}) {
      for (const ProductShape& shape : structured_shapes(order, other)) {
        std::vector<gpu::Plan> plans;
        const auto list_and_run = [&](const Product<T>& problem) {
          plans = candidates(gpu::signature_of(queue, problem), queue.device);
          run(queue, problem);
        };
        EXPECT_TRUE(is_exact<T>(shape, list_and_run));
        std::erase_if(plans, [](const gpu::Plan& plan) { return plan.route != gpu::Route::kDirect; });
        // The largest shape is for the emulation, which is listed last.
        for (const gpu::Plan& plan : std::span(plans).last(order > 400 ? 1 : plans.size())) {
          EXPECT_TRUE(is_exact<T>(shape, [&](const Product<T>& problem) { multiply(queue, problem, plan.kernel); }))
              << to_string(plan) << ", order " << order << ", layouts " << shape.row_major;
        }
      }
    }
  });
}

}  // namespace
}  // namespace myblas::test
