// The CPU's level-3 kernels on every instruction set, judged exactly against the definitions.
#include "kernels/level3.hpp"

#include <pthread.h>

#include <cfenv>
#include <functional>

#include "kernels/cpu/level3/sharing.hpp"
#include "runtime/threads.hpp"
#include "unit/cpu/operands.hpp"
#include "unit/frame/heap.hpp"

namespace myblas::test {
namespace {

constexpr int kHarmfulFlags = FE_INVALID | FE_OVERFLOW | FE_DIVBYZERO;

struct Sizes {
  Index m, n, k;
};

Sizes draw_sizes(Draw& draw) {
  const Sizes sizes{draw.size(), draw.size(), draw.size()};
  return sizes.m * sizes.n * sizes.k < 300'000 ? sizes : draw_sizes(draw);
}

// Without a harmful flag.
template <class Problem>
void run_quietly(const Problem& problem, bool pedantic = false) {
  std::feclearexcept(FE_ALL_EXCEPT);
  cpu::run({pedantic}, problem);
  EXPECT_FALSE(std::fetestexcept(kHarmfulFlags));
}

template <class T>
void multiply_by_definition(const Product<T>& p) {
  for (Index j = 0; j < p.c.cols(); ++j) {
    for (Index i = 0; i < p.c.rows(); ++i) {
      if (!p.c.structure.stores(i, j)) continue;
      T sum(0);
      for (Index k = 0; k < p.k_size(); ++k) {
        if (p.a.structure.is_term(i, k) && p.b.structure.is_term(k, j)) sum += p.a(i, k) * p.b(k, j);
      }
      sum = scaled(p.alpha.value, sum);
      if (!(p.beta.value == T(0))) sum += p.beta.value * p.c(i, j);
      const bool real = p.c.structure.shape == Shape::kHermitian && i == j;
      p.c.view.at(i, j) = real ? T(real_part(sum)) : sum;
    }
  }
}

template <class T>
void expect_exact(const Product<T>& problem, const Operand<T>& c) {
  std::vector<T> expected = c.memory();
  Product<T> reference = problem;
  reference.c = c.in(expected);
  multiply_by_definition(reference);
  run_quietly(problem);
  EXPECT_TRUE(c.equals(expected)) << problem.c.rows() << " x " << problem.c.cols() << " x " << problem.k_size();
}

template <class T>
Scalar<T> draw_factor(Draw& draw) {
  return {draw.among({T(0), T(1), T(1), draw.integer<T>(), draw.integer<T>(), draw.integer<T>()})};
}

Structure draw_structure(Draw& draw) {
  return {draw.among({Shape::kTriangular, Shape::kUnitTriangular, Shape::kSymmetric, Shape::kHermitian}), draw.uplo()};
}

TriangularForm draw_form(Draw& draw) {
  return {draw.among({Side::kLeft, Side::kRight}), draw.uplo(),
          draw.among({Op::kNone, Op::kTranspose, Op::kConjugateTranspose}), draw.among({Diag::kNonUnit, Diag::kUnit})};
}

// A triangle and a matrix that it multiplies from the side that the form says.
template <class T>
struct TriangularCase {
  TriangularCase(Draw& draw, Index order, Index width, Values values = Values::kIntegers)
      : form(draw_form(draw)),
        a(draw, order, order, triangle(form.uplo, form.diag), values),
        b(draw, form.side == Side::kLeft ? order : width, form.side == Side::kLeft ? width : order, {}, values) {}

  TriangularProduct<T> product(Scalar<T> alpha, Matrix<T> c) const { return {form, alpha, a.input(), b.input(), c}; }
  TriangularSolve<T> solve(Scalar<T> alpha) const {
    return {alpha, form.left_triangle(a.input().view), form.as_left(b.matrix)};
  }
  // B's memory after the product in place.
  std::vector<T> multiplied(Scalar<T> alpha) const {
    std::vector<T> memory = b.memory();
    multiply_by_definition(product(alpha, b.in(memory)).as_product());
    return memory;
  }
  void set_diagonal(const std::function<T()>& next) const {
    for (Index i = 0; i < a.matrix.rows() && form.diag == Diag::kNonUnit; ++i) a.matrix.view.at(i, i) = next();
  }

  TriangularForm form;
  Operand<T> a;
  Operand<T> b;
};

template <class T>
TriangularCase<T> draw_triangular_case(Draw& draw) {
  const Index order = std::min<Index>(draw.size(), 270);
  return {draw, order, std::min(draw.size(), 500'000 / (order * order))};
}

TEST(CpuLevel3, MultipliesInAnyLayout) {
  for_each_case(60, []<class T>(Draw& draw) {
    const auto [m, n, k] = draw_sizes(draw);
    const Structure output = draw.among<Structure>({{}, {}, triangle(draw.uplo()), {Shape::kHermitian, draw.uplo()}});
    const Operand<T> a(draw, m, k), b(draw, k, n), c(draw, m, n, output);
    const Scalar<T> beta = draw_factor<T>(draw);
    if (beta.value == T(0)) c.for_each_stored([&](Index i, Index j) { c.matrix.view.at(i, j) = T(kNaN); });
    expect_exact<T>({draw_factor<T>(draw), a.input(draw.chance(2)), b.input(draw.chance(2)), beta, c.matrix}, c);
  });
}

TEST(CpuLevel3, MultipliesThinShapes) {
  for_each_case(30, []<class T>(Draw& draw) {
    Index m = draw.between(1, 9), n = draw.between(1, 150), k = draw.between(16, 260);
    if (draw.chance(4)) n = draw.between(1, 20), k = draw.between(1000, 1100);
    if (draw.chance(15)) m = 3, n = 1500, k = 64;
    if (draw.chance(2)) std::swap(m, n);
    const Structure output = draw.among<Structure>({{}, {}, {}, {Shape::kHermitian, draw.uplo()}});
    const Operand<T> a(draw, m, k), b(draw, k, n), c(draw, m, n, output);
    expect_exact<T>(
        {draw_factor<T>(draw), a.input(draw.chance(2)), b.input(draw.chance(2)), draw_factor<T>(draw), c.matrix}, c);
  });
}

TEST(CpuLevel3, MultipliesBlocksOfStructuredMatrices) {
  for_each_case(40, []<class T>(Draw& draw) {
    const auto [m, n, k] = draw_sizes(draw);
    const Index order = std::max(m, k) + draw.among<Index>({0, 0, 5, 40});
    const Operand<T> whole(draw, order, order, draw_structure(draw)), b(draw, k, n), c(draw, m, n);
    const Index i = draw.between(0, order - m);
    const Index j = draw.between(0, order - k);
    const Matrix<const T> a = whole.input(draw.chance(2)).block({i, i + m}, {j, j + k});
    expect_exact<T>({draw_factor<T>(draw), a, b.input(), draw_factor<T>(draw), c.matrix}, c);
  });
}

TEST(CpuLevel3, TheOtherTriangleOfASymmetricMatrixRaisesNoFlagInSpareLanes) {
  for_each_case(8, []<class T>(Draw& draw) {
    for (Index order = 1; order <= 20; ++order) {
      const Operand<T> a(draw, order, order, {Shape::kSymmetric, draw.uplo()}), b(draw, order, 2), c(draw, order, 2);
      expect_exact<T>({{T(1)}, a.input(), b.input(), {T(1)}, c.matrix}, c);
    }
  });
}

TEST(CpuLevel3, MultipliesByTrianglesInAndOutOfPlace) {
  for_each_case(40, []<class T>(Draw& draw) {
    const TriangularCase<T> t = draw_triangular_case<T>(draw);
    const Scalar<T> alpha = draw_factor<T>(draw);
    const std::vector<T> expected = t.multiplied(alpha);
    std::vector<T> other = t.b.memory();
    run_quietly(t.product(alpha, t.b.in(other)));
    run_quietly(t.product(alpha, t.b.matrix));
    EXPECT_TRUE(t.b.equals(expected));
    EXPECT_TRUE(t.b.has_bits(other));
  });
}

// With positive real numbers, every sum is a number or +Inf and nothing invalid happens.
TEST(CpuLevel3, InfinitiesMeetNeitherATrianglesZerosNorSpareLanes) {
  for_each_case(25, []<class T>(Draw& draw) {
    using R = Real<T>;
    const TriangularCase<R> t = draw_triangular_case<R>(draw);
    t.a.for_each_stored([&](Index i, Index j) { t.a.matrix.view.at(i, j) = draw.between(1, 3); });
    t.b.matrix.view.at(draw.between(0, t.b.matrix.rows() - 1), draw.between(0, t.b.matrix.cols() - 1)) = kInf;
    const std::vector<R> expected = t.multiplied({1});
    run_quietly(t.product({1}, t.b.matrix));
    EXPECT_TRUE(t.b.equals(expected));
  });
}

TEST(CpuLevel3, SolvesIntegerSystemsExactly) {
  for_each_case(40, []<class T>(Draw& draw) {
    const TriangularCase<T> t = draw_triangular_case<T>(draw);
    t.set_diagonal([&] { return from_number<T>(draw.among<Number>({-1, 49, {1, 1}, {1, -2}, {4, 2}})); });
    const Scalar<T> alpha = draw_factor<T>(draw);
    std::vector<T> expected = t.b.memory();
    t.b.for_each_stored([&](Index i, Index j) { t.b.in(expected).view.at(i, j) = alpha.value * t.b.matrix(i, j); });
    t.b.restore(t.multiplied({T(1)}));
    run_quietly(t.solve(alpha));
    EXPECT_TRUE(t.b.equals(expected));
  });
}

// Runs a product, a product with a triangle and a solve on rounded data, as usual and then through `run_otherwise`.
template <class RunOtherwise>
void expect_same_bits(unsigned cases, const RunOtherwise& run_otherwise) {
  for_each_case(cases, [&]<class T>(Draw& draw) {
    const auto compare = [&](const auto& problem, const Operand<T>& output) {
      const std::vector<T> before = output.memory();
      force_threads(1);
      cpu::run({}, problem);
      force_threads(0);
      const std::vector<T> usual = output.memory();
      output.restore(before);
      run_otherwise(draw, [&] { cpu::run({}, problem); });
      EXPECT_TRUE(output.has_bits(usual));
    };
    const auto size = [&] { return draw.chance(4) ? draw.between(1, 9) : draw.between(100, 420); };
    const Index m = size(), n = size(), k = size();
    const Structure output = draw.among({Structure{}, triangle(draw.uplo())});
    const Operand<T> a(draw, m, k, {}, Values::kFractions), b(draw, k, n, {}, Values::kFractions),
        c(draw, m, n, output, Values::kFractions);
    compare(Product<T>{{draw.fraction<T>()}, a.input(), b.input(), {draw.fraction<T>()}, c.matrix}, c);
    const TriangularCase<T> t(draw, m, n, Values::kFractions);
    compare(t.product({draw.fraction<T>()}, t.b.matrix), t.b);
    t.a.for_each_stored(
        [&](Index i, Index j) { t.a.matrix.view.at(i, j) = i == j ? T(3) : Real<T>(0.1) * t.a.matrix(i, j); });
    compare(t.solve({draw.fraction<T>()}), t.b);
  });
}

TEST(CpuLevel3, GivesTheSameBitsOnAnyNumberOfThreads) {
  expect_same_bits(4, [](Draw& draw, const auto& run) {
    force_threads(draw.among({2, 3, 7, 16}));
    run();
    force_threads(0);
  });
}

TEST(CpuLevel3, GivesTheSameBitsOnASmallStack) {
  expect_same_bits(2, [](Draw& /*draw*/, std::function<void()> run) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, 128 << 10);
    pthread_attr_setguardsize(&attributes, 1 << 20);
    const auto start = [](void* work) -> void* { return (*static_cast<std::function<void()>*>(work))(), nullptr; };
    pthread_t thread;
    ASSERT_EQ(pthread_create(&thread, &attributes, start, &run), 0);
    pthread_join(thread, nullptr);
    pthread_attr_destroy(&attributes);
  });
}

TEST(CpuLevel3, GivesTheSameBitsWithoutAHeap) {
  const int before = FullHeap::refusals();
  expect_same_bits(2, [](Draw& /*draw*/, const auto& run) {
    force_threads(1);
    const FullHeap full;
    run();
    force_threads(0);
  });
  EXPECT_GT(FullHeap::refusals(), before);
}

TEST(CpuLevel3, APedanticEntryDependsOnItsRowAndColumnAlone) {
  for_each_case(12, []<class T>(Draw& draw) {
    const Index m = draw.between(1, 130), n = draw.between(1, 40), k = draw.between(1, 900);
    const Operand<T> a(draw, m, k, {}, Values::kFractions), b(draw, k, n, {}, Values::kFractions),
        c(draw, m, n, {}, Values::kFractions);
    const Product<T> whole{{draw.fraction<T>()}, a.input(draw.chance(2)), b.input(), {draw.fraction<T>()}, c.matrix};
    std::vector<T> by_parts = c.memory();
    Product<T> parts = whole;
    parts.c = c.in(by_parts);
    const Index i = draw.between(0, m - 1), j = draw.between(0, n - 1);
    for (const Range rows : {Range{0, i}, Range{i, i + 1}, Range{i + 1, m}}) {
      for (const Range cols : {Range{0, j}, Range{j, n}}) {
        if (!rows.empty() && !cols.empty()) run_quietly(parts.block(rows, cols, {0, k}), true);
      }
    }
    run_quietly(whole, true);
    EXPECT_TRUE(c.has_bits(by_parts));
  });
}

TEST(CpuLevel3, ThreadsGetNearEqualSharesThatCoverTheOutputOnce) {
  constexpr Index kOrder = 500;
  for (const Structure output : {Structure{}, triangle(Uplo::kLower), triangle(Uplo::kUpper)}) {
    for (const auto& [parts, tallness] : {std::pair{2, 1.0}, {3, 1.5}, {7, 50.0}, {16, 1.0}, {16, 4.0}}) {
      std::vector<int> visits(kOrder * kOrder);
      for (Index part = 0; part < parts; ++part) {
        const auto [rows, cols] = cpu::level3::region_of(output, kOrder, kOrder, tallness, 4, part, parts);
        double entries = 0;
        for (Index j = cols.begin; j < cols.end; ++j) {
          for (Index i = rows.begin; i < rows.end; ++i) {
            ++visits[i + j * kOrder];
            entries += output.stores(i, j);
          }
        }
        EXPECT_NEAR(entries * parts / (kOrder * kOrder * (output.general() ? 1 : 0.5)), 1, 0.06);
      }
      EXPECT_EQ(std::count(visits.begin(), visits.end(), 1), kOrder * kOrder);
    }
  }
}

TEST(CpuLevel3, ThreadsShareNoColumnOfASquareOutputWithFewTerms) {
  constexpr Index kOrder = 500;
  constexpr Index kParts = 8;
  for (Index part = 0; part < kParts; ++part) {
    const auto region =
        cpu::level3::region_of({}, kOrder, kOrder, cpu::level3::best_tallness<float>(16), 4, part, kParts);
    EXPECT_EQ(region.rows.size(), kOrder);
  }
}

}  // namespace
}  // namespace myblas::test
