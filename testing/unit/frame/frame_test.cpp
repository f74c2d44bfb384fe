#include "unit/frame/backend.hpp"

namespace myblas::test {
namespace {

using Frame = OnEachBackend;
INSTANTIATE_TEST_SUITE_P(, Frame, each_backend(), backend_name);

TEST_P(Frame, TellsLiteralValuesApart) {
  for_each_precision([&]<class T>() {
    const Buffer<T> x = buffer<T>({1, kNaN, kInf, {0.1, 3}});
    EXPECT_TRUE(holds(x, {1, kNaN, kInf, {0.1, 3}}));
    EXPECT_TRUE(holds(x, {1.001, kNaN, kInf, {0.1, 3}}, 0.01));
    EXPECT_FALSE(holds(x, {1.001, kNaN, kInf, {0.1, 3}}));
    EXPECT_FALSE(holds(x, {1, 0, kInf, {0.1, 3}}, 0.01));
    EXPECT_FALSE(holds(x, {kInf, kNaN, kInf, {0.1, 3}}, 0.01));
  });
}

}  // namespace
}  // namespace myblas::test
