#include "tester/expect.hpp"
#include "tester/routines.hpp"

namespace myblas::tester {
namespace {

template <bool kConjugated>
void dot(Description& d) {
  const Size n = d.size("n");
  Operand& x = d.input("x", vector(n));
  Operand& y = d.input("y", vector(n));
  Operand& result = d.result();
  d.call({n, x, inc(x), y, inc(y), returned(result)});
  expect_product(d, 1, x.after(kConjugated ? 'c' : 't'), y, 0, result);
}

void axpy(Description& d) {
  const Size n = d.size("n");
  const Factor alpha = d.factor("alpha");
  Operand& x = d.input("x", vector(n));
  Operand& y = d.output("y", vector(n));
  d.call({n, alpha, x, inc(x), y, inc(y)});
  expect_sum(d, {{alpha, x}, {1, y}}, y);
}

}  // namespace

void add_level1(Catalogue& catalogue) {
  catalogue.add("?dot", "sd", "n incx incy", dot<false>);
  catalogue.add("?dotu", "cz", "n incx incy", dot<false>);
  catalogue.add("?dotc", "cz", "n incx incy", dot<true>);
  catalogue.add("?axpy", "sdcz", "n incx incy alpha", axpy);
}

}  // namespace myblas::tester
