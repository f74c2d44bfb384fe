// What is promised about rounding, Inf and NaN, and repeatable bits.
#include <array>
#include <cmath>
#include <optional>
#include <set>

#include "myblas/myblas.h"
#include "unit/frame/cases.hpp"

namespace myblas::test {
namespace {

using tester::ProductModel;

// One routine for each way in which operands are structured, in all four precisions.
const char kProducts[] = "?gemm ?gemmtr ?symm ?hemm ?syr*k ?her*k ?trmm ?gemmStridedBatched batch=2";

using Accuracy = CasesOnEachBackend;
INSTANTIATE_TEST_SUITE_P(, Accuracy, each_backend(), backend_name);

// Entry (i, j) of the output, and the first of three terms of its sum that can all be set.
struct Spot {
  Index i;
  Index j;
  Index k;
};

std::optional<Spot> find_spot(const ProductModel& model) {
  const ProductModel::Term& term = model.terms[0];
  if (model.k_size() < 8) return {};
  for (const Index i : {Index{0}, model.out.rows() - 1}) {
    for (const Index j : {Index{0}, model.out.cols() - 1}) {
      for (const Index k : {Index{1}, model.k_size() - 4}) {
        const bool one_row_twice = i == j && model.out.operand->region.form.mirrored();
        if (model.out.stores(i, j) && !one_row_twice && term.left.holds(i, k) && term.left.holds(i, k + 2) &&
            term.right.holds(k, j) && term.right.holds(k + 2, j)) {
          return Spot{i, j, k};
        }
      }
    }
  }
  return {};
}

// The row's other terms are zero, and so are the column's.
void expect_sum(Trial& trial, const std::array<double, 3>& row, const std::array<double, 3>& column, double sum,
                const std::function<void(Trial&)>& run) {
  const ProductModel& model = *trial.product;
  const std::optional<Spot> spot = find_spot(model);
  ASSERT_TRUE(spot);
  const auto [i, j, k] = *spot;
  for (const ProductModel::Term& term : model.terms) {
    term.left.set_row(i, 0);
    term.right.transposed().set_row(j, 0);
  }
  for (Index t = 0; t < 3; ++t) {
    model.terms[0].left.set(i, k + t, row[t]);
    model.terms[0].right.set(k + t, j, column[t]);
  }
  run(trial);
  EXPECT_TRUE(same_numbers({model.out.get(i, j)}, {sum}, 3e-7));
}

TEST_P(Accuracy, SmallTermsSurviveBesideAHugeOne) {
  const std::string routines = std::string(kProducts) + " [sdcz]dot [cz]dot[uc] ?[gsh][eybp]mv ?t[rbp]mv";
  const auto call = [&](Trial& trial) { run(trial); };
  for_each_trial(routines + " side=l,r uplo=l,u inplace=n,y" + each_path(), [&](Trial& trial) {
    expect_sum(trial, {1e30, 1e-21, 1e-21}, {0, 1e21, 1e21}, 2, call);
  });
  for_each_trial(tf32x3(), [&](Trial& trial) {
    expect_sum(trial, {1e38, 0x1p-50, 0x1p-50}, {0, 0x1p-40, 0x1p-40}, 0x1p-89, call);
    expect_sum(trial, {0x1.234568p-125, 0, 0x1.234568p-125}, {0x1p125, 1, 0x1p125}, 0x1.234568p1, call);
    expect_sum(trial, {0x1.fffffep127, 0, 0}, {0x1p-127, 1, 1}, 0x1.fffffep0, call);
    expect_sum(trial, {0x1p-90, 1, 1}, {0x1.fffffep127, 0, 0}, 0x1.fffffep37, call);
  });
}

TEST_P(Accuracy, HoldsOnEachKindOfRandomData) {
  expect_pass(std::string(kProducts) +
              " ?gemv ?symv ?trmv [sd]dot data=positive,softmax,decay,graded,subnormal,overflow " + "seed=0,1" +
              largest_path());
  expect_pass("[sz]gemm strmm ssyrk hgemmEx data=onehot,sparse,kernel,attention,gradient,rescaled,widened seed=0,1" +
              largest_path());
  expect_pass(tf32x3() + " data=normal,positive,softmax,decay,graded,subnormal,overflow");
}

using GpuAccuracy = CasesOnGpu;

// Whatever cuBLAS's error is.
TEST_F(GpuAccuracy, OfLongHalfSumsInFloatIsWithinTheUsualBound) {
  const std::string sweep =
      "[hb]gemmEx widen=y transa=t dim=300x300x9001,512x512x20000,1024x1024x4000,1536,2048x2048x3000 ";
  for_each_trial(sweep + "data=positive,softmax,overflow seed=856 offset=2",
                 [&](Trial& trial) { EXPECT_TRUE(passes(trial)); });
  for_each_trial("hgemmEx widen=y dim=300x300x20000 data=positive plan=all",
                 [&](Trial& trial) { EXPECT_TRUE(passes(trial)); });
  for_each_trial("htrmmEx widen=y dim=3000 data=positive", [&](Trial& trial) { EXPECT_TRUE(passes(trial)); });
  expect_pass(sweep + "data=identity,diagonal,integers");
  expect_pass("[hb]gemmEx widen=y dim=4096 data=positive offset=0,1");
}

TEST_P(Accuracy, SingleTermsAndIntegersAreExact) {
  for_each_trial("?gemm ?trmm ?symm data=identity,integers", [](Trial& trial) { EXPECT_TRUE(trial.exact); });
  expect_pass(std::string(kProducts) + " ?gemv ?trmv data=identity,permutation,diagonal,integers seed=0,1" +
              largest_path());
  expect_pass(tf32x3() + " data=identity,permutation,diagonal,integers seed=0,1");
  expect_pass("?gemm ?trmm ?gemmEx data=identity,permutation,diagonal,integers seed=0,1 side=l,r dim=9,70");
}

TEST_P(Accuracy, SolvesAreBackwardStableOnIllConditionedTriangles) {
  expect_pass("?trsm ?t[rp]sv [sz]trsmBatched batch=2 data=ill side=l,r uplo=l,u diag=n,u" + each_path());
}

using Entries = std::set<std::pair<Index, Index>>;

// The entries of the output whose sums hold entry (p, q) of this operand's storage.
Entries entries_reached(const ProductModel& model, const tester::Operand& operand, Index p, Index q) {
  Entries entries;
  const auto add_row = [&](View factor, View other, View out, bool flipped) {
    if (factor.operand != &operand) return;
    for (const bool mirror : {false, true}) {
      if (mirror && !operand.region.form.mirrored()) continue;
      const auto [i, k] = factor.is_transposed != mirror ? std::pair(q, p) : std::pair(p, q);
      for (Index j = 0; j < out.cols(); ++j) {
        const bool is_term = other.holds(k, j) || k == j;
        if (is_term && out.stores(i, j)) entries.insert(flipped ? std::pair(j, i) : std::pair(i, j));
      }
    }
  };
  for (const ProductModel::Term& term : model.terms) {
    add_row(term.left, term.right, model.out, false);
    add_row(term.right.transposed(), term.left.transposed(), model.out.transposed(), true);
  }
  return entries;
}

class NotFinite : public CasesOnEachBackend {
 protected:
  // Puts the value next to the diagonal, late in the storage of the first term's left or right factor.
  void expect_reach(const std::string& sweep, bool in_left, double value) {
    for_each_trial(sweep, [&](Trial& trial) {
      if (!trial.product) return;
      const ProductModel& model = *trial.product;
      const View stored(*(in_left ? model.terms[0].left : model.terms[0].right).operand);
      Index p = stored.rows() - 2;
      Index q = std::max<Index>(stored.cols() - 3, 0);
      if (!stored.stores(p, q)) std::swap(p, q);
      stored.set(p, q, value);
      run(trial);
      const Entries reached = entries_reached(model, *stored.operand, p, q);
      ASSERT_EQ(trial.output_digest().not_finite, std::ssize(reached));
      for (const auto& [i, j] : {*reached.begin(), *reached.rbegin()}) {
        EXPECT_FALSE(std::isfinite(std::abs(model.out.get(i, j))));
      }
    });
  }

  void expect_reach(const std::string& sweep) {
    expect_reach(sweep, true, kNaN);
    expect_reach(sweep, true, kInf);
    expect_reach(sweep, false, kInf);
  }
};
INSTANTIATE_TEST_SUITE_P(, NotFinite, each_backend(), backend_name);

TEST_P(NotFinite, ReachesOnlyItsOwnSumsInLevel2) { expect_reach("level2 uplo=l,u trans=n,c beta=1 dim=9,150"); }
TEST_P(NotFinite, ReachesOnlyItsOwnSumsInLevel3) { expect_reach(kProducts + std::string(" ?gemmEx") + each_path()); }

TEST_P(NotFinite, OutlastsTheRestOfALongHalfSum) {
  for (const double value : {kInf, -kInf, kNaN}) {
    for_each_trial("[hb]gemmEx widen=y data=positive" + largest_path(), [&](Trial& trial) {
      const ProductModel& model = *trial.product;
      model.terms[0].left.set(3, 1, value);
      model.terms[0].right.set(1, 5, 1);
      run(trial);
      EXPECT_TRUE(same_numbers({model.out.get(3, 5)}, {value}));
      EXPECT_EQ(trial.output_digest().not_finite, model.out.cols());
    });
  }
}

using GpuNotFinite = NotFinite;
INSTANTIATE_TEST_SUITE_P(, GpuNotFinite, testing::Values(Memory::kDevice), backend_name);

TEST_P(GpuNotFinite, ReachesOnlyItsOwnSumsInEveryPlan) {
  for (const std::string sweep : kReachEveryPlan) {
    expect_reach(sweep + " plan=all");
  }
}

TEST_P(NotFinite, ReachesOnlyItsOwnSumsInEachLayout) { expect_reach(tf32x3()); }

TEST_P(NotFinite, ReachesOnlyItsOwnSumsBesideASmallSymmetricMatrix) {
  for (const char* shape : {" side=l dim=9x50000", " side=r dim=50000x9"}) {
    const std::string sweep = "?symm ?hemm uplo=l,u plan=all" + std::string(shape);
    expect_pass(sweep + " beta=0.5");
    expect_reach(sweep, true, kInf);
  }
}

TEST_P(NotFinite, NeverMeetsTheZerosOfASmallTriangle) {
  for (const char* shape : {" side=l dim=7x30001,27x9001", " side=r dim=30001x7,9001x27"}) {
    const std::string sweep = "?trmm uplo=l,u inplace=n,y plan=all" + std::string(shape);
    expect_pass(sweep + " diag=n,u trans=n,c");
    expect_reach(sweep, true, kInf);
    expect_reach(sweep, false, kInf);
  }
}

TEST_P(NotFinite, NeverMeetsTheZerosOfATriangle) {
  expect_reach("[sd]trmm htrmmEx side=l,r uplo=l,u inplace=n,y" + each_path());
  expect_reach("[cz]trmm btrmmEx side=l,r trans=n,c diag=u" + each_path());
}

TEST_P(NotFinite, SparesTheUnknownsThatAreSolvedEarlier) {
  for_each_trial("?trsm ?t[rbp]sv side=l,r uplo=l,u" + each_path() + ",60", [&](Trial& trial) {
    const auto& [alpha, triangle, x] = *trial.solve;
    const Index last_but_one = triangle.holds(1, 0) ? x.rows() - 2 : 1;
    x.set(last_but_one, 0, kInf);
    run(trial);
    EXPECT_EQ(trial.output_digest().not_finite, 2);
  });
}

using RepeatableBits = CasesOnEachBackend;
INSTANTIATE_TEST_SUITE_P(, RepeatableBits, each_backend(), backend_name);

TEST_P(RepeatableBits, OnEveryRunAtAnyAddressWithAnyThreads) {
  std::uint64_t first = 0;
  for (const char* sweep : {"level1 dim=300001", "level2 dim=700", "lapack dim=9,150",
                            on_gpu() ? "level3 dim=30,130,1096" : "level3 dim=9,150",
                            on_gpu() ? "sgemm dim=500,1000 transa=n,t transb=n,t" : "sgbmv dim=90"}) {
    for (const Case& settings : cases(std::string(sweep) + " beta=0.5 batch=2")) {
      for (const int offset : {0, 1, 0}) {
        const Trial trial(settings.with("offset=" + std::to_string(offset)), runner.arena);
        myblas_set_num_threads(first == 0 ? 1 : 2 + offset);
        run(trial);
        const std::uint64_t hash = trial.output_digest().hash;
        if (first == 0) first = hash;
        EXPECT_EQ(hash, first) << tester::rerun_line(trial.settings);
      }
      first = 0;
    }
  }
  myblas_set_num_threads(0);
}

// The data at (i, j) does not depend on the sizes, so all these cases share the first entries of their outputs.
TEST_P(RepeatableBits, InPedanticModeWhateverTheOtherSizes) {
  const std::string sizes = on_gpu() ? " m=1,3,1100 n=3,1100" : " m=1,3,150 n=3,130";
  const std::string options = sizes + " k=300 batch=1,5 math=pedantic alpha=0.7-0.9i beta=0.3";
  for (const char* routines :
       {"sgemm sgemm*Batched", "dgemm dgemm*Batched", "cgemm cgemm*Batched", "zgemm zgemm*Batched"}) {
    std::optional<Numbers> first;
    for_each_trial(routines + options, [&](Trial& trial) {
      run(trial);
      const Numbers row = gather(trial.product->out.source(), tester::only(0), tester::all_of(3)).values;
      EXPECT_TRUE(same_numbers(row, first ? *first : first.emplace(row)));
    });
  }
}

}  // namespace
}  // namespace myblas::test
