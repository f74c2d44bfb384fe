#include "tester/expect.hpp"
#include "tester/routines.hpp"

namespace myblas::tester {
namespace {

using Entries = std::span<const Number>;

// An Ex routine has no precision in its name. Each operand is followed by its type, and in those that compute,
// the last by the execution's. An index has no type, and c shares that of s.
void call(Description& d, const std::vector<Argument>& arguments, bool computes = true) {
  if (!d.symbol.ends_with("Ex")) return d.call(arguments);
  d.symbol.erase(d.symbol[0] == 'i' ? 1 : 0, 1);
  for (const Argument& argument : arguments) {
    d.arguments.push_back(argument);
    const bool untyped = !argument.operand || argument.name == "c" || argument.operand->region.type == d.integer_type();
    if (!untyped) d.arguments.push_back(data_type(*argument.operand));
  }
  if (computes) d.arguments.push_back(data_type({"", {{}, computed_type(d.type())}}));
}

struct TwoVectors {
  Size n;
  Operand& x;
  Operand& y;

  TwoVectors(Description& d, bool writes_x, bool writes_y)
      : n(d.size("n")), x(d.input("x", vector(n))), y(d.input("y", vector(n))) {
    x.written = writes_x;
    y.written = writes_y;
  }
};

template <bool kConjugated, bool kInDouble = false>
void dot(Description& d) {
  const auto [n, x, y] = TwoVectors(d, false, false);
  Operand& result = d.result(kInDouble ? Type::kDouble : d.type());
  call(d, {n, x, inc(x), y, inc(y), returned(result)});
  expect_product(d, 1, x.after(kConjugated ? 'c' : 't'), y, 0, result);
}

void sdsdot(Description& d) {
  const Number addend = rounded_to(d.type(), d.settings.number("beta"));
  Operand& sb = d.scalars("sb", {addend});
  const auto [n, x, y] = TwoVectors(d, false, false);
  Operand& result = d.scalars("result", {addend});
  result.written = true;
  d.call({n, sb, x, inc(x), y, inc(y), returned(result)});
  expect_product(d, 1, x.transposed(), y, 1, result);
}

void axpy(Description& d) {
  const Factor alpha = d.factor("alpha", computed_type(d.type()));
  const auto [n, x, y] = TwoVectors(d, false, true);
  call(d, {n, alpha, x, inc(x), y, inc(y)});
  expect_sum(d, {{alpha, x}, {1, y}}, y);
}

void axpby(Description& d) {
  const Factor alpha = d.factor("alpha"), beta = d.factor("beta");
  const auto [n, x, y] = TwoVectors(d, false, true);
  d.call({n, alpha, x, inc(x), beta, y, inc(y)});
  expect_sum(d, {{alpha, x}, {beta, y}}, y);
}

template <bool kRealFactor>
void scal(Description& d) {
  const Size n = d.size("n");
  const Factor alpha = d.factor("alpha", kRealFactor ? real_type(d.type()) : computed_type(d.type()));
  Operand& x = d.output("x", vector(n));
  call(d, {n, alpha, x, inc(x)});
  const Number factor = inc(x).value > 0 ? alpha.value : 1;
  expect_entries(d, x, {x}, [=](Entries old) {
    return Expected{factor * old[0], std::abs(factor) * std::abs(old[0])};
  });
}

Expected unchanged(Entries old) { return {old[0], 0}; }

template <bool kBothWays>
void copy(Description& d) {
  const auto [n, x, y] = TwoVectors(d, kBothWays, true);
  call(d, {n, x, inc(x), y, inc(y)}, false);
  expect_entries(d, y, {x}, unchanged);
  if (kBothWays) return expect_entries(d, x, {y}, unchanged);
  expect_unread(y);
}

template <bool kRealSine>
void rot(Description& d) {
  const auto [n, x, y] = TwoVectors(d, true, true);
  const Type sine_type = kRealSine ? real_type(d.type()) : d.type();
  const Number c = rounded_to(real_type(d.type()), 0.6);
  const Number s = rounded_to(sine_type, is_complex(sine_type) ? Number(0.48, -0.64) : 0.8);
  call(d, {n, x, inc(x), y, inc(y), d.scalars("c", {c}, real_type(d.type())), d.scalars("s", {s}, sine_type)});
  expect_sum(d, {{c, x}, {s, y}}, x);
  expect_sum(d, {{-std::conj(s), x}, {c, y}}, y);
}

// The seed picks the form of H.
void rotm(Description& d) {
  const auto [n, x, y] = TwoVectors(d, true, true);
  const auto flag = static_cast<double>(d.settings.integer("seed") % 3 - 1);
  const double c = rounded_to(d.type(), 0.6).real(), s = rounded_to(d.type(), 0.8).real();
  call(d, {n, x, inc(x), y, inc(y), d.scalars("param", {flag, c, -s, s, c})});
  const double diagonal = flag == 0 ? 1 : c, off_diagonal = flag == 1 ? 1 : s;
  expect_sum(d, {{diagonal, x}, {off_diagonal, y}}, x);
  expect_sum(d, {{-off_diagonal, x}, {diagonal, y}}, y);
}

// A scalar that the call overwrites with this value.
Operand& updated(Description& d, const char* name, Number before, Number after, std::optional<Type> type = {}) {
  Operand& scalar = d.scalars(name, {before}, type);
  scalar.written = true;
  expect_entries(d, scalar, {}, [=](Entries /*none*/) { return Expected{after, std::abs(after)}; });
  return scalar;
}

// Of the pair (alpha, beta).
void rotg(Description& d) {
  const Number a = rounded_to(d.type(), d.settings.number("alpha")),
               b = rounded_to(d.type(), d.settings.number("beta"));
  const bool complex = is_complex(d.type());
  const Number leader = complex || std::abs(a) > std::abs(b) ? a : b;
  const Number r = (leader == 0.0 ? 1 : leader / std::abs(leader)) * std::hypot(std::abs(a), std::abs(b));
  const Number c = r == 0.0 ? 1 : (a / r).real();
  const Number s = r == 0.0 ? 0 : std::conj(b / r);
  const Number z = b == 0.0 || leader != b ? s : c == 0.0 ? 1 : 1.0 / c;
  d.call({updated(d, "a", a, r), updated(d, "b", b, complex ? b : z), updated(d, "c", 9, c, real_type(d.type())),
          updated(d, "s", 9, s)});
}

// The formula gets no entries where the increment makes the routine ignore the vector.
void reduction(Description& d, Type result_type, bool any_increment, const Formula& formula) {
  const Size n = d.size("n");
  Operand& x = d.input("x", vector(n));
  Operand& result = d.result(result_type);
  call(d, {n, x, inc(x), returned(result)}, result_type != d.integer_type());
  const bool ignored = !any_increment && inc(x).value <= 0;
  expect_reduction(d, result, x, [=](Entries entries) { return formula(ignored ? Entries() : entries); });
}

void nrm2(Description& d) {
  reduction(d, real_type(d.type()), true, [](Entries entries) {
    long double squares = 0;
    for (const Number entry : entries) squares += std::norm(std::complex<long double>(entry));
    const auto norm = static_cast<double>(std::sqrt(squares));
    return Expected{norm, norm};
  });
}

void asum(Description& d) {
  reduction(d, real_type(d.type()), false, [](Entries entries) {
    long double sum = 0;
    for (const Number entry : entries) sum += std::abs(entry.real()) + std::abs(entry.imag());
    return Expected{static_cast<double>(sum), static_cast<double>(sum)};
  });
}

template <class Before>
void extreme(Description& d) {
  // Rounded as the routine rounds it. Halves tell apart the sums that overflow.
  const auto magnitude = [type = real_type(d.type())](Number z) {
    const double sum = rounded_to(type, std::abs(z.real()) + std::abs(z.imag())).real();
    return std::pair(sum,
                     std::isinf(sum) ? rounded_to(type, std::abs(z.real()) / 2 + std::abs(z.imag()) / 2).real() : 0);
  };
  reduction(d, d.integer_type(), false, [=](Entries entries) {
    const auto first = std::ranges::min_element(entries, Before(), magnitude);
    return Expected{entries.empty() ? 0 : static_cast<double>(first - entries.begin() + 1), 0};
  });
}

}  // namespace

void add_level1(Catalogue& catalogue) {
  const std::string one = "n incx";
  const std::string two = "n incx incy";
  const Values negating{{"alpha", "-1"}};
  catalogue.add("?dot", "sd", two, dot<false>);
  catalogue.add("?dotu", "cz", two, dot<false>);
  catalogue.add("?dotc", "cz", two, dot<true>);
  catalogue.add("dsdot", "s", two, dot<false, true>);
  catalogue.add("sdsdot", "s", two + " beta", sdsdot);
  catalogue.add("?dotEx", "hb", two, dot<false>);
  catalogue.add("?axpy", "sdcz", two + " alpha", axpy);
  catalogue.add("?axpyEx", "hb", two + " alpha", axpy);
  catalogue.add("?axpby", "sdcz", two + " alpha beta", axpby, {{"beta", "-1"}});
  catalogue.add("?scal", "sdcz", one + " alpha", scal<false>, negating);
  catalogue.add("csscal", "c", one + " alpha", scal<true>, negating);
  catalogue.add("zdscal", "z", one + " alpha", scal<true>, negating);
  catalogue.add("?scalEx", "hb", one + " alpha", scal<false>, negating);
  catalogue.add("?copy", "sdcz", two, copy<false>);
  catalogue.add("?swap", "sdcz", two, copy<true>);
  catalogue.add("?copyEx", "zhb", two, copy<false>);
  catalogue.add("?swapEx", "zhb", two, copy<true>);
  catalogue.add("?rotEx", "zhb", two, rot<false>);
  catalogue.add("?rotmEx", "sd", two, rotm);
  catalogue.add("?rot", "sdcz", two, rot<false>);
  catalogue.add("csrot", "c", two, rot<true>);
  catalogue.add("zdrot", "z", two, rot<true>);
  catalogue.add("?rotm", "sd", two, rotm);
  catalogue.add("?rotg", "sdcz", "alpha beta", rotg, {{"beta", "2"}});
  catalogue.add("?nrm2", "sd", one, nrm2);
  catalogue.add("scnrm2", "c", one, nrm2);
  catalogue.add("dznrm2", "z", one, nrm2);
  catalogue.add("?nrm2Ex", "hb", one, nrm2);
  catalogue.add("?asum", "sd", one, asum);
  catalogue.add("scasum", "c", one, asum);
  catalogue.add("dzasum", "z", one, asum);
  catalogue.add("?asumEx", "zhb", one, asum);
  catalogue.add("i?amaxEx", "zhb", one, extreme<std::greater<>>);
  catalogue.add("i?aminEx", "zhb", one, extreme<std::less<>>);
  catalogue.add("i?amax", "sdcz", one, extreme<std::greater<>>);
  catalogue.add("i?amin", "sdcz", one, extreme<std::less<>>);
}

}  // namespace myblas::tester
