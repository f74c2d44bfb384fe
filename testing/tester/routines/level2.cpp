#include "tester/expect.hpp"
#include "tester/routines.hpp"

namespace myblas::tester {
namespace {

void gemv(Description& d) {
  const Option trans = d.option("trans");
  const Size m = d.size("m"), n = d.size("n");
  const Factor alpha = d.factor("alpha"), beta = d.factor("beta");
  Operand& a = d.input("A", general(m, n));
  Operand& x = d.input("x", vector(a.after(trans).cols()));
  Operand& y = d.output("y", vector(a.after(trans).rows()));
  d.call({trans, m, n, alpha, a, ld(a), x, inc(x), beta, y, inc(y)});
  expect_product(d, alpha, a.after(trans), x, m == 0 || n == 0 ? 1 : beta.value, y);
}

}  // namespace

void add_level2(Catalogue& catalogue) { catalogue.add("?gemv", "sdcz", "trans m n incx incy alpha beta", gemv); }

}  // namespace myblas::tester
