// Illegal arguments, and how options are spelled.
#include <cctype>

#include "unit/frame/cases.hpp"

namespace myblas::test {
namespace {

class IllegalArguments : public CasesOnEachBackend {
 protected:
  // Gives the named argument this value, and returns the message of the refusal.
  std::string refusal(Trial& trial, const std::string& name, Index value) {
    const auto named = [&](const tester::Argument& argument) { return argument.name == name; };
    std::find_if(trial.arguments.rbegin(), trial.arguments.rend(), named)->value = value;
    const std::uint64_t before = trial.output_digest().hash;
    EXPECT_EQ(trial.bind(myblas(trial))(), MYBLAS_STATUS_INVALID_VALUE);
    EXPECT_EQ(trial.output_digest().hash, before);
    return myblasGetLastError();
  }
};
INSTANTIATE_TEST_SUITE_P(, IllegalArguments, each_backend(), backend_name);

TEST_P(IllegalArguments, AreEachRefusedAndNamed) {
  int tried = 0;
  for (const Case& settings : cases("all side=l,r trans=n,t" + each_interface())) {
    if (on_gpu() && (settings.text("side") == "r" || settings.text("trans") == "t")) continue;
    const tester::Runner::ErrorExits exits = runner.error_exits(settings);
    for (const std::string& fault : exits.faults) ADD_FAILURE() << fault << "\n" << tester::rerun_line(settings);
    tried += exits.tried;
  }
  EXPECT_GT(tried, 1000);
}

TEST_P(IllegalArguments, GetAMessageWithTheValueAndTheRule) {
  for_each_trial("strmm dim=4", [&](Trial& trial) {
    EXPECT_EQ(refusal(trial, "lda", 3), "myblasStrmm: lda = 3, must be at least m = 4");
  });
}

TEST_P(IllegalArguments, IncludeTrmmInPlaceWithAnotherLeadingDimension) {
  for_each_trial("?trmm* dim=4 inplace=y",
                 [&](Trial& trial) { EXPECT_NE(refusal(trial, "ldb", 5).find("ldc"), std::string::npos); });
}

TEST_P(IllegalArguments, IncludeTheWrongTranspositionOfAComplexUpdate) {
  for_each_trial("[cz]syr*k ?her*k dim=4", [&](Trial& trial) {
    const char wrong = trial.symbol[1] == 'h' ? 't' : 'c';
    EXPECT_NE(refusal(trial, "trans", wrong).find("trans"), std::string::npos);
  });
}

TEST_P(IllegalArguments, IncludeSizesWhoseBytesOverflow) {
  for_each_trial("level2 level3 dim=4 interface=handle64", [&](Trial& trial) {
    const auto is_lda = [](const tester::Argument& argument) { return argument.name == "lda" && !argument.operand; };
    if (std::none_of(trial.arguments.begin(), trial.arguments.end(), is_lda)) return;
    EXPECT_NE(refusal(trial, "lda", Index{1} << 62).find("lda"), std::string::npos);
  });
}

TEST_P(IllegalArguments, IncludeANullHandle) {
  const Buffer<float> x = buffer<float>({1});
  const float alpha = 2;
  EXPECT_EQ(myblasSaxpy(nullptr, 1, &alpha, x.data(), 1, x.data(), 1), MYBLAS_STATUS_NOT_INITIALIZED);
  EXPECT_TRUE(holds(x, {1}));
}

using FortranOptions = CasesOnCpu;

TEST_F(FortranOptions, MayBeCapitals) {
  for_each_trial("level2 level3 interface=fortran dim=5 side=r uplo=u trans=c transa=t diag=u", [&](Trial& trial) {
    for (tester::Argument& argument : trial.arguments) {
      if (argument.kind == tester::Argument::Kind::kOption) argument.value = std::toupper(argument.value);
    }
    EXPECT_TRUE(passes(trial));
  });
}

}  // namespace
}  // namespace myblas::test
