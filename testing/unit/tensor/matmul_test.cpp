#include <gmock/gmock.h>

#include "core/error.hpp"
#include "unit/frame/backend.hpp"
#include "unit/tensor/random_tensor.hpp"

namespace myblas::test {
namespace {

class TensorMatmul : public OnEachBackend {
 protected:
  // Small integers, so that the product is exact.
  template <class T>
  std::vector<T> random_values(Index count) {
    const auto draw = [&] { return static_cast<double>(random_.below(9) - 4); };
    std::vector<T> values(count);
    for (T& value : values) value = from_number<T>({draw(), draw()});
    return values;
  }

  template <class T>
  void check(Index count, Index m, Index n, Index k) {
    const std::array<Extents, 3> shapes{{{count, m, k}, {count, k, n}, {count, m, n}}};
    std::array<PlacedTensor, 3> tensors;
    std::array<std::vector<T>, 3> values;
    std::array<std::vector<Index>, 3> places;
    for (int t = 0; t < 3; ++t) {
      tensors[t] = random_.placed(shapes[t], t < 2);
      std::copy_n(shapes[t].begin() + 1, 2, tensors[t].layout.shape + 1);
      values[t] = random_values<T>(tensors[t].span);
      places[t] = tensors[t].places(shapes[t]);
    }
    const T alpha = 2;
    const T beta = -1;
    const Buffer<T> c(memory(), values[2]);
    tensor_matmul(call(), kDataType<T>, &alpha, Buffer<T>(memory(), values[0]).data() + tensors[0].origin,
                  &tensors[0].layout, Buffer<T>(memory(), values[1]).data() + tensors[1].origin, &tensors[1].layout,
                  &beta, c.data() + tensors[2].origin, &tensors[2].layout);
    for (Index entry = 0; entry < count * m * n; ++entry) {
      T sum = 0;
      for (Index l = 0; l < k; ++l) {
        sum +=
            values[0][places[0][entry / n * k + l]] * values[1][places[1][(entry / (m * n) * k + l) * n + entry % n]];
      }
      T& expected = values[2][places[2][entry]];
      expected = alpha * sum + beta * expected;
    }
    EXPECT_TRUE(c.read() == values[2]) << count << " of " << m << " x " << n << " x " << k;
  }

  RandomTensors random_;
};
INSTANTIATE_TEST_SUITE_P(, TensorMatmul, each_backend(), backend_name);

TEST_P(TensorMatmul, MatchesPlainLoopsAtAnyStrides) {
  for_each_precision([&]<class T>() {
    for (int trial = 0; trial < 40; ++trial) {
      const auto extent = [&] { return 1 + random_.below(trial % 4 == 0 ? 90 : 12); };
      const Index m = extent();
      const Index n = extent();
      check<T>(1 + trial % 3, m, n, extent());
    }
  });
}

TEST_P(TensorMatmul, AnEmptySumStillAppliesBeta) {
  const float two = 2;
  const TensorLayout a = layout_of({1, 0}, {1, 1});
  const TensorLayout b = layout_of({0, 1}, {1, 1});
  const TensorLayout c = layout_of({1, 1}, {1, 1});
  const auto output = buffer<float>({4});
  tensor_matmul(call(), DataType::kFloat, &two, nullptr, &a, nullptr, &b, &two, output.data(), &c);
  EXPECT_TRUE(holds(output, {8}));
}

TEST_P(TensorMatmul, BadShapesAreNamed) {
  const float one = 1;
  const auto data = filled<float>(12, 1);
  const auto refused = [&](const TensorLayout& a, const TensorLayout& c, const char* why) {
    const TensorLayout b = layout_of({2, 2}, {2, 1});
    EXPECT_THAT(
        [&] {
          tensor_matmul(call(), DataType::kFloat, &one, data.data(), &a, data.data(), &b, &one, data.data() + 8, &c);
        },
        testing::ThrowsMessage<Failure>(testing::HasSubstr(why)));
  };
  const TensorLayout square = layout_of({2, 2}, {2, 1});
  refused(layout_of({2, 3}, {3, 1}), square, "A has the shape [2, 3], B has the shape [2, 2] and C");
  refused(layout_of({2, 2, 2}, {4, 2, 1}), square, "disagree");
  refused(layout_of({2}, {1}), square, "must have 2 or 3 dimensions");
  refused(square, layout_of({2, 2}, {1, 0}), "C overlaps itself");
  EXPECT_TRUE(holds(data, Numbers(12, 1)));
}

}  // namespace
}  // namespace myblas::test
