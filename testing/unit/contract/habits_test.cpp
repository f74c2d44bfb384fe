// What programs take for granted of a BLAS without being promised it: no drift, exact symmetry, equal rows.
#include "tester/reference.hpp"
#include "unit/frame/cases.hpp"

namespace myblas::test {
namespace {

using tester::all_of;
using tester::only;

// The GPU's tensor cores do not keep these: see docs/accuracy.md.
using Habits = CasesOnCpu;

// Tiny, thin, ragged and blocked products take different paths.
const char kShapes[] = " dim=3x3x5,2x2x500,5x5x900,37x37x70,130x130x500";

Numbers row_of(View matrix, Index i) { return gather(matrix.source(), only(i), all_of(matrix.cols())).values; }

TEST_F(Habits, ProductsDoNotDrift) {
  tester::Runner beside_openblas({.peer = "openblas", .peer_error = true, .check = tester::Check::kAll});
  for (const Case& settings :
       cases("[sc]gemm strmm ssymm dim=400x400x150 data=normal,positive,sparse,attention,widened")) {
    const tester::Outcome outcome = beside_openblas.run(settings);
    const bool dense = settings.text("data") == "normal" || settings.text("data") == "positive";
    EXPECT_LT(std::abs(outcome.peer_errors->bias()), dense ? 0.2 : 0.75) << "the control: " << settings.command();
    EXPECT_LT(std::abs(outcome.errors->bias()), dense ? 0.2 : 0.75) << settings.command();
  }
}

TEST_F(Habits, AMatrixTimesItsTransposeIsExactlySymmetric) {
  for (const char* transposes : {"?gemm transa=n transb=t", "?gemm transa=t transb=n"}) {
    for_each_trial(transposes + std::string(kShapes) + " alpha=0.7-0.9i", [&](Trial& trial) {
      const auto& [alpha, left, right] = trial.product->terms[0];
      for (Index i = 0; i < left.rows(); ++i) {
        const Numbers row = row_of(left, i);
        for (Index k = 0; k < left.cols(); ++k) right.set(k, i, row[k]);
      }
      with_each_kernel([&] {
        run(trial);
        const View out = trial.product->out;
        for (Index i = 0; i < out.rows(); ++i) ASSERT_TRUE(same_numbers(row_of(out, i), row_of(out.transposed(), i)));
      });
    });
  }
}

TEST_F(Habits, EqualRowsAndColumnsGiveEqualResults) {
  const std::string sweep = "?gemm transa=n,t transb=n,t" + std::string(kShapes) + ",203x1x90,2x203x300,203x7x300";
  for_each_trial(sweep, [&](Trial& trial) {
    const auto& [alpha, left, right] = trial.product->terms[0];
    for (Index k = 0; k < left.cols(); ++k) {
      left.transposed().set_row(k, left.get(0, k));
      right.set_row(k, right.get(k, 0));
    }
    run(trial);
    const View out = trial.product->out;
    const Numbers expected(out.cols(), out.get(0, 0));
    for (Index i = 0; i < out.rows(); ++i) ASSERT_TRUE(same_numbers(row_of(out, i), expected));
  });
}

}  // namespace
}  // namespace myblas::test
