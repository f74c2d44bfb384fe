// skewsymm and skewsyr2k against plain loops, on integers. Whatever must not be touched holds NaN.
#include <random>

#include "level3/level3.hpp"
#include "unit/frame/backend.hpp"

namespace myblas::test {
namespace {

class SkewSymmetric : public OnEachBackend {
 protected:
  struct Operand {
    std::vector<double> values;
    MatrixView<double> view;
    Index ld;
  };

  Index below(Index limit) { return static_cast<Index>(random_() % limit); }
  Index draw_size() { return 1 + below(std::array{2, 12, 90}[below(3)]); }
  double draw_factor() { return std::array{0, 1, -2, 3}[below(4)]; }

  void draw_options() {
    call_ = {&state, static_cast<Layout>(below(2))};
    uplo_ = static_cast<Uplo>(below(2));
    alpha_ = draw_factor();
    beta_ = draw_factor();
  }
  bool stored(Index i, Index j) const { return uplo_ == Uplo::kLower ? i > j : i < j; }

  // Its entries are NaN unless it is `read`.
  Operand draw_matrix(Index rows, Index cols, bool read, bool skew = false) {
    const Index ld = 1 + (call_.layout == Layout::kRowMajor ? cols : rows);
    Operand x{std::vector<double>(ld * std::max(rows, cols), kNaN), {}, ld};
    x.view = matrix_view(call_.layout, x.values.data(), rows, cols, ld);
    for (Index i = 0; i < rows && read; ++i) {
      for (Index j = 0; j < cols; ++j) x.view.at(i, j) = skew && !stored(i, j) ? kNaN : below(7) - 3.0;
    }
    return x;
  }

  void update(double& entry, double sum) const {
    entry = (alpha_ == 0 ? 0 : alpha_ * sum) + (beta_ == 0 ? 0 : beta_ * entry);
  }

  static bool same(const std::vector<double>& x, const std::vector<double>& y) {
    return std::ranges::equal(x, y, [](double a, double b) { return a == b || (std::isnan(a) && std::isnan(b)); });
  }

  std::mt19937 random_{1};
  Call call_;
  Uplo uplo_{};
  double alpha_ = 0;
  double beta_ = 0;
};
INSTANTIATE_TEST_SUITE_P(, SkewSymmetric, each_backend(), backend_name);

TEST_P(SkewSymmetric, Products) {
  for (int round = 0; round < 200; ++round) {
    draw_options();
    const bool left = below(2) == 0;
    const Index m = draw_size(), n = draw_size(), order = left ? m : n;
    const Operand a = draw_matrix(order, order, alpha_ != 0, true), b = draw_matrix(m, n, alpha_ != 0);
    const Operand c = draw_matrix(m, n, beta_ != 0);
    const Buffer<double> as(memory(), a.values), bs(memory(), b.values), cs(memory(), c.values);
    skewsymm(call_, left ? Side::kLeft : Side::kRight, uplo_, m, n, &alpha_, as.data(), a.ld, bs.data(), b.ld, &beta_,
             cs.data(), c.ld);
    const auto skew = [&](Index i, Index j) { return i == j ? 0 : stored(i, j) ? a.view(i, j) : -a.view(j, i); };
    for (Index i = 0; i < m; ++i) {
      for (Index j = 0; j < n; ++j) {
        double sum = 0;
        for (Index k = 0; k < order; ++k) sum += left ? skew(i, k) * b.view(k, j) : b.view(i, k) * skew(k, j);
        update(c.view.at(i, j), sum);
      }
    }
    ASSERT_TRUE(same(cs.read(), c.values)) << "round " << round;
  }
}

TEST_P(SkewSymmetric, Updates) {
  for (int round = 0; round < 200; ++round) {
    draw_options();
    const auto trans = static_cast<Op>(below(3));
    const Index n = draw_size(), k = draw_size();
    const auto [rows, cols] = trans == Op::kNone ? std::pair(n, k) : std::pair(k, n);
    const Operand a = draw_matrix(rows, cols, alpha_ != 0), b = draw_matrix(rows, cols, alpha_ != 0);
    const Operand c = draw_matrix(n, n, beta_ != 0, true);
    const Buffer<double> as(memory(), a.values), bs(memory(), b.values), cs(memory(), c.values);
    skewsyr2k(call_, uplo_, trans, n, k, &alpha_, as.data(), a.ld, bs.data(), b.ld, &beta_, cs.data(), c.ld);
    const MatrixView<double> x = a.view.after(trans), y = b.view.after(trans);
    for (Index i = 0; i < n; ++i) {
      for (Index j = 0; j < n; ++j) {
        double sum = 0;
        for (Index l = 0; l < k; ++l) sum += y(i, l) * x(j, l) - x(i, l) * y(j, l);
        if (stored(i, j)) update(c.view.at(i, j), sum);
      }
    }
    ASSERT_TRUE(same(cs.read(), c.values)) << "round " << round;
  }
}

}  // namespace
}  // namespace myblas::test
