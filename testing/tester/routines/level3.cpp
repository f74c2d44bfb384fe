#include "tester/expect.hpp"
#include "tester/routines.hpp"

namespace myblas::tester {
namespace {

enum class Batching { kNone, kStrided, kPointers };

// An argument list that grows by whole matrices, however the routine spells one.
struct ArgumentList {
  Description& d;
  Batching batching;
  bool typed;  // Whether each matrix is followed by its data type, as in GemmEx.
  Size count = batching == Batching::kNone ? Size{} : d.batch();

  ArgumentList& operator<<(const Argument& argument) {
    d.arguments.push_back(argument);
    return *this;
  }
  ArgumentList& operator<<(Operand& matrix) {
    *this << (batching == Batching::kPointers ? member_pointers(matrix) : Argument(matrix));
    if (typed) *this << data_type(matrix);
    *this << ld(matrix);
    return batching == Batching::kStrided ? *this << stride(matrix) : *this;
  }

  // The typed routines have no precision in their names.
  void finish() {
    constexpr int kCompute32F = 68;
    constexpr int kCompute64F = 70;
    if (batching != Batching::kNone) *this << count;
    if (!typed) return;
    d.symbol.erase(0, 1);
    *this << constant(real_type(d.type()) == Type::kDouble ? kCompute64F : kCompute32F);
  }
};

Type output_type(const Description& d) { return d.settings.flag("widen") ? computed_type(d.type()) : d.type(); }

template <Batching kBatching, bool kTyped = false>
void gemm(Description& d) {
  constexpr int kDefaultAlgorithm = -1;
  ArgumentList list{d, kBatching, kTyped};
  const Option transa = d.option("transa"), transb = d.option("transb");
  const Size m = d.size("m"), n = d.size("n"), k = d.size("k");
  const Factor alpha = d.factor("alpha", computed_type(d.type())), beta = d.factor("beta", computed_type(d.type()));
  Operand& a = d.input("A", general_after(transa, m, k));
  Operand& b = d.input("B", general_after(transb, k, n));
  Operand& c = d.output("C", general(m, n), output_type(d));
  (list << transa << transb << m << n << k << alpha << a << b << beta << c).finish();
  if (kTyped) list << constant(kDefaultAlgorithm);
  expect_product(d, alpha, a.after(transa), b.after(transb), beta, c);
}

void gemmtr(Description& d) {
  const Option uplo = d.option("uplo"), transa = d.option("transa"), transb = d.option("transb");
  const Size n = d.size("n"), k = d.size("k");
  const Factor alpha = d.factor("alpha"), beta = d.factor("beta");
  Operand& a = d.input("A", general_after(transa, n, k));
  Operand& b = d.input("B", general_after(transb, k, n));
  Operand& c = d.output("C", triangular(n, uplo, 'n'));
  d.call({uplo, transa, transb, n, k, alpha, a, ld(a), b, ld(b), beta, c, ld(c)});
  expect_product(d, alpha, a.after(transa), b.after(transb), beta, c);
}

template <Shape kShape>
void symm(Description& d) {
  const Option side = d.option("side"), uplo = d.option("uplo");
  const Size m = d.size("m"), n = d.size("n");
  const Factor alpha = d.factor("alpha"), beta = d.factor("beta");
  Operand& a = d.input("A", half_stored(kShape, side == 'l' ? m : n, uplo));
  Operand& b = d.input("B", general(m, n));
  Operand& c = d.output("C", general(m, n));
  d.call({side, uplo, m, n, alpha, a, ld(a), b, ld(b), beta, c, ld(c)});
  expect_product(d, alpha, side == 'l' ? a : b, side == 'l' ? b : a, beta, c);
}

// syrk, herk, syr2k and her2k.
template <Shape kShape, bool kTwoFactors>
void rank_update(Description& d) {
  constexpr bool kHermitian = kShape == Shape::kHermitian;
  constexpr char kMirror = kHermitian ? 'c' : 't';
  const Option uplo = d.option("uplo");
  const Option trans = is_complex(d.type()) ? d.option("trans").transposing_as(kMirror) : d.option("trans");
  const Size n = d.size("n"), k = d.size("k");
  const Factor alpha = d.factor("alpha", kHermitian && !kTwoFactors ? real_type(d.type()) : d.type());
  const Factor beta = d.factor("beta", kHermitian ? real_type(d.type()) : d.type());
  Operand& a = d.input("A", general_after(trans, n, k));
  Operand& b = kTwoFactors ? d.input("B", general_after(trans, n, k)) : a;
  Operand& c = d.output("C", half_stored(kShape, n, uplo));
  ProductModel model{{{alpha, a.after(trans), b.after(trans).after(kMirror)}}, beta, c};
  if (kTwoFactors) {
    d.call({uplo, trans, n, k, alpha, a, ld(a), b, ld(b), beta, c, ld(c)});
    model.terms.push_back(
        {kHermitian ? std::conj(alpha.value) : alpha.value, b.after(trans), a.after(trans).after(kMirror)});
  } else {
    d.call({uplo, trans, n, k, alpha, a, ld(a), beta, c, ld(c)});
  }
  expect_products(d, model);
}

template <Batching kBatching, bool kTyped = false>
void trmm(Description& d) {
  ArgumentList list{d, kBatching, kTyped};
  const Option side = d.option("side"), uplo = d.option("uplo"), trans = d.option("trans"), diag = d.option("diag");
  const Size m = d.size("m"), n = d.size("n");
  const Factor alpha = d.factor("alpha", computed_type(d.type()));
  const bool in_place = d.settings.flag("inplace");
  Operand& a = d.input("A", triangular(side == 'l' ? m : n, uplo, diag));
  Operand& b = in_place ? d.output("B", general(m, n)) : d.input("B", general(m, n));
  Operand& c = in_place ? b : d.output("C", general(m, n));
  list << side << uplo << trans << diag << m << n << alpha << a << b;
  const std::size_t fortran_count = d.arguments.size();
  (list << c).finish();
  for (std::size_t i = fortran_count; i < d.arguments.size(); ++i) d.arguments[i].in_fortran = false;
  expect_product(d, alpha, side == 'l' ? a.after(trans) : b, side == 'l' ? b : a.after(trans), 0, c);
}

template <Batching kBatching>
void trsm(Description& d) {
  ArgumentList list{d, kBatching, false};
  const Option side = d.option("side"), uplo = d.option("uplo"), trans = d.option("trans"), diag = d.option("diag");
  const Size m = d.size("m"), n = d.size("n");
  const Factor alpha = d.factor("alpha");
  Operand& a = d.input("A", triangular(side == 'l' ? m : n, uplo, diag));
  Operand& b = d.output("B", general(m, n));
  (list << side << uplo << trans << diag << m << n << alpha << a << b).finish();
  const char flip = side == 'l' ? 'n' : 't';
  expect_solution(d, alpha, a.after(trans).after(flip), b.after(flip));
}

// In place, C is A, which must then not be transposed.
void geam(Description& d) {
  const Option transa = d.option("transa"), transb = d.option("transb");
  const Size m = d.size("m"), n = d.size("n");
  const Factor alpha = d.factor("alpha"), beta = d.factor("beta");
  const bool in_place = d.settings.flag("inplace") && transa == 'n';
  Operand& a = in_place ? d.output("A", general(m, n)) : d.input("A", general_after(transa, m, n));
  Operand& b = d.input("B", general_after(transb, m, n));
  Operand& c = in_place ? a : d.output("C", general(m, n));
  d.call({transa, transb, m, n, alpha, a, ld(a), beta, b, ld(b), c, ld(c)});
  expect_sum(d, {{alpha, a.after(transa)}, {beta, b.after(transb)}}, c);
}

void dgmm(Description& d) {
  const Option side = d.option("side");
  const Size m = d.size("m"), n = d.size("n");
  const bool in_place = d.settings.flag("inplace");
  Operand& a = in_place ? d.output("A", general(m, n)) : d.input("A", general(m, n));
  Operand& x = d.input("x", vector(side == 'l' ? m : n));
  Operand& c = in_place ? a : d.output("C", general(m, n));
  d.call({side, m, n, a, ld(a), x, constant(x.region.form.increment), c, ld(c)});
  x.recipe.role = Role::kAddend;
  if (!in_place) expect_unread(c);
  expect_entries(d, c, {a, x.after(side == 'l' ? 'n' : 't')}, [](std::span<const Number> entries) {
    return Expected{entries[0] * entries[1], std::abs(entries[0] * entries[1])};
  });
}

}  // namespace

void add_level3(Catalogue& catalogue) {
  using enum Batching;
  const std::string general_product = "transa transb m n k alpha beta";
  const std::string triangular_product = "side uplo trans diag m n alpha";
  catalogue.add("?gemm", "sdcz", general_product, gemm<kNone>);
  catalogue.add("?gemmtr", "sdcz", "uplo transa transb n k alpha beta", gemmtr);
  catalogue.add("?symm", "sdcz", "side uplo m n alpha beta", symm<Shape::kSymmetric>);
  catalogue.add("?hemm", "cz", "side uplo m n alpha beta", symm<Shape::kHermitian>);
  catalogue.add("?syrk", "sdcz", "uplo trans n k alpha beta", rank_update<Shape::kSymmetric, false>);
  catalogue.add("?herk", "cz", "uplo trans n k alpha beta", rank_update<Shape::kHermitian, false>);
  catalogue.add("?syr2k", "sdcz", "uplo trans n k alpha beta", rank_update<Shape::kSymmetric, true>);
  catalogue.add("?her2k", "cz", "uplo trans n k alpha beta", rank_update<Shape::kHermitian, true>);
  catalogue.add("?trmm", "sdcz", triangular_product + " inplace", trmm<kNone>);
  catalogue.add("?trsm", "sdcz", triangular_product, trsm<kNone>);
  catalogue.add("?geam", "sdcz", "transa transb m n alpha beta inplace", geam, {{"beta", "1"}});
  catalogue.add("?dgmm", "sdcz", "side m n incx inplace", dgmm);
  catalogue.add("?gemmBatched", "sdcz", general_product + " batch shared", gemm<kPointers>);
  catalogue.add("?gemmStridedBatched", "sdcz", general_product + " batch shared", gemm<kStrided>);
  catalogue.add("?trmmStridedBatched", "sdcz", triangular_product + " batch inplace", trmm<kStrided>);
  catalogue.add("?trsmBatched", "sdcz", triangular_product + " batch", trsm<kPointers>);
  catalogue.add("?gemmEx", "sdhb", general_product + " widen", gemm<kNone, true>);
  catalogue.add("?gemmBatchedEx", "sdhb", general_product + " batch shared widen", gemm<kPointers, true>);
  catalogue.add("?gemmStridedBatchedEx", "sdhb", general_product + " batch shared widen", gemm<kStrided, true>);
  catalogue.add("?trmmEx", "hb", triangular_product + " inplace", trmm<kNone, true>);
}

}  // namespace myblas::tester
