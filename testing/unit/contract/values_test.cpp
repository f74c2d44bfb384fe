// What zero scalars, empty sums and structured operands mean. The tester puts NaN in whatever must not be read, and
// these tests then ask for literal values.
#include <cmath>

#include "unit/frame/cases.hpp"

namespace myblas::test {
namespace {

using tester::ProductModel;

class Values : public CasesOnEachBackend {
 protected:
  void for_each_product(const std::string& sweep, const std::function<void(Trial&, const ProductModel&)>& body) {
    for_each_trial(sweep + each_pointer_mode(), [&](Trial& trial) {
      const bool takes_all = trial.settings.routine->takes("alpha");
      if (trial.product && takes_all) body(trial, *trial.product);
    });
  }

  // Checks the first entry, and that nothing else went wrong.
  void expect_first_entry(const Trial& trial, View out, Number expected) {
    EXPECT_TRUE(passes(trial));
    EXPECT_TRUE(same_numbers({out.get(0, 0)}, {expected}));
  }
};
INSTANTIATE_TEST_SUITE_P(, Values, each_backend(), backend_name);

TEST_P(Values, BetaZeroOverwritesNaN) {
  for_each_product("level2 level3 beta=0 batch=1" + each_path(), [&](Trial& trial, const ProductModel& model) {
    if (model.beta != 0.0) return;
    ASSERT_TRUE(std::isnan(model.out.get(0, 0).real()));
    const ProductModel::Term& term = model.terms[0];
    for (const ProductModel::Term& each : model.terms) each.left.set_row(0, 0);
    term.left.set(0, 0, 2);
    term.right.set(0, 0, 3);
    const bool one_factor = term.left.operand == term.right.operand;
    expect_first_entry(trial, model.out, one_factor ? 9 : 6 * static_cast<double>(model.terms.size()));
  });
}

TEST_P(Values, AlphaZeroReadsNoInput) {
  const std::string sizes = on_gpu() ? " dim=9,1100" : " dim=9,150";
  for_each_product("level2 level3 alpha=0 beta=0,2 inplace=n,y batch=2" + sizes,
                   [&](Trial& trial, const ProductModel& model) {
                     ASSERT_TRUE(std::isnan(model.terms[0].left.get(0, 0).real()));
                     if (model.beta != 0.0) model.out.set(0, 0, 4);
                     expect_first_entry(trial, model.out, 4.0 * model.beta);
                   });
  for_each_trial("?trsm* alpha=0 side=l,r" + sizes + each_pointer_mode(),
                 [&](Trial& trial) { expect_first_entry(trial, trial.solve->x, 0); });
}

TEST_P(Values, AlphaZeroNeedsNoInputPointers) {
  for_each_trial("level2 level3 alpha=0 beta=2 dim=9", [&](Trial& trial) {
    if (!trial.settings.routine->takes("alpha") || !(trial.product || trial.solve)) return;
    for (tester::Argument& argument : trial.arguments) {
      if (argument.operand && !argument.operand->written && argument.operand->literal.empty())
        argument.operand = nullptr;
    }
    EXPECT_TRUE(passes(trial));
  });
}

TEST_P(Values, AnEmptySumStillAppliesBeta) {
  for_each_product("?gemm* ?syr*k ?her*k k=0 beta=2,0 batch=2 dim=9,300", [&](Trial& trial, const ProductModel& model) {
    if (model.beta != 0.0) model.out.set(0, 0, 4);
    expect_first_entry(trial, model.out, model.beta == 0.0 ? 0 : 8);
  });
}

TEST_P(Values, GemvOfNoColumnsLeavesYAlone) {
  for_each_product("?gemv m=3 n=0 beta=2", [&](Trial& trial, const ProductModel& model) {
    model.out.set(0, 0, 4);
    expect_first_entry(trial, model.out, 4);
  });
}

TEST_P(Values, AUnitDiagonalIsNotRead) {
  for_each_trial("?tr[ms]m* ?t[rbp][ms]v diag=u uplo=l inplace=n,y batch=1" + each_path(), [&](Trial& trial) {
    const View x = trial.solve ? trial.solve->x : trial.product->terms[0].right;
    x.set(0, 0, 3);
    expect_first_entry(trial, trial.solve ? x : trial.product->out, 3);
  });
}

// The first unknown's pivot has no reciprocal.
TEST_P(Values, SolvesDivideAtTheEndsOfTheRange) {
  for (const auto& [routines, exponent] :
       {std::pair{"[sc]trsm", -140}, {"[sc]trsm", 127}, {"[dz]trsm", -1060}, {"[dz]trsm", 1023}}) {
    for_each_trial(std::string(routines) + " dim=9x9,100x9,9x10001,100x5001", [&, power = exponent](Trial& trial) {
      const auto& [alpha, triangle, x] = *trial.solve;
      triangle.set(0, 0, std::ldexp(1.0, power));
      x.set_row(0, std::ldexp(0.75, power));
      expect_first_entry(trial, x, 0.75);
    });
  }
}

TEST_P(Values, HermitianDiagonalsAreReadAndWrittenAsReal) {
  for_each_product("?her*k ?her ?her2 ?hpr ?hpr2 beta=1 uplo=l,u" + each_path(),
                   [&](Trial& trial, const ProductModel& model) {
                     for (const ProductModel::Term& term : model.terms) term.left.set_row(0, 0);
                     for (const ProductModel::Term& term : model.terms) term.left.set(0, 0, 1);
                     model.out.set(0, 0, {2, 9});
                     expect_first_entry(trial, model.out, 2.0 + static_cast<double>(model.terms.size()));
                   });
  for_each_product("?hemm ?h[ebp]mv uplo=l,u" + each_path(), [&](Trial& trial, const ProductModel& model) {
    model.terms[0].left.set_row(0, 0);
    model.terms[0].left.set(0, 0, {2, 9});
    model.terms[0].right.set(0, 0, 3);
    expect_first_entry(trial, model.out, 6);
  });
}

}  // namespace
}  // namespace myblas::test
