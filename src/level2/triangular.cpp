// x = op(A) x and x = inverse(op(A)) x.
#include "kernels/dispatch.hpp"
#include "kernels/level2.hpp"
#include "level2/arguments.hpp"
#include "level2/level2.hpp"

namespace myblas {
namespace {

enum class Action { kMultiply, kSolve };

template <class T>
void apply_triangle(const Call& call, const char* name, Action action, Uplo uplo, Op trans, Diag diag, Index n,
                    const MatrixArgument<const T>& a, VectorArgument<T> x) {
  const Structure structure = triangle(uplo, diag);
  ArgumentList list(call);
  list.option("uplo", uplo);
  list.option("trans", trans);
  list.option("diag", diag);
  list.size("n", n);
  if (a.storage == Storage::kBand) list.size("k", a.below);
  const check::Argument a_place = list.matrix(a, structure, {"n", n}, {"n", n});
  const check::Argument x_place = list.vector("x", "incx", x, n);
  if (n == 0) return;

  check::pointer(a_place, a.data);
  check::pointer(x_place, x.data);

  list.write_log<T>(name);
  if (action == Action::kSolve)
    return dispatch(call, VectorSolve<T>{a.view(call.layout, structure, n, n, trans), x.view(n)});
  const Scalar<T> one{T(1)};
  const Scalar<T> zero{T(0)};
  const VectorArgument<const T> input{x.data, x.increment};
  dispatch(call,
           MatrixVectorProduct<T>{one, a.view(call.layout, structure, n, n, trans), input.view(n), zero, x.view(n)});
}

}  // namespace

template <class T>
[[gnu::flatten]] void trmv(const Call& call, Uplo uplo, Op trans, Diag diag, Index n, const T* a, Index lda, T* x,
                           Index incx) {
  apply_triangle<T>(call, "trmv", Action::kMultiply, uplo, trans, diag, n, full(a, lda), {x, incx});
}

template <class T>
[[gnu::flatten]] void tbmv(const Call& call, Uplo uplo, Op trans, Diag diag, Index n, Index k, const T* a, Index lda,
                           T* x, Index incx) {
  apply_triangle<T>(call, "tbmv", Action::kMultiply, uplo, trans, diag, n, band(a, lda, k, k), {x, incx});
}

template <class T>
[[gnu::flatten]] void tpmv(const Call& call, Uplo uplo, Op trans, Diag diag, Index n, const T* ap, T* x, Index incx) {
  apply_triangle<T>(call, "tpmv", Action::kMultiply, uplo, trans, diag, n, packed(ap), {x, incx});
}

template <class T>
[[gnu::flatten]] void trsv(const Call& call, Uplo uplo, Op trans, Diag diag, Index n, const T* a, Index lda, T* x,
                           Index incx) {
  apply_triangle<T>(call, "trsv", Action::kSolve, uplo, trans, diag, n, full(a, lda), {x, incx});
}

template <class T>
[[gnu::flatten]] void tbsv(const Call& call, Uplo uplo, Op trans, Diag diag, Index n, Index k, const T* a, Index lda,
                           T* x, Index incx) {
  apply_triangle<T>(call, "tbsv", Action::kSolve, uplo, trans, diag, n, band(a, lda, k, k), {x, incx});
}

template <class T>
[[gnu::flatten]] void tpsv(const Call& call, Uplo uplo, Op trans, Diag diag, Index n, const T* ap, T* x, Index incx) {
  apply_triangle<T>(call, "tpsv", Action::kSolve, uplo, trans, diag, n, packed(ap), {x, incx});
}

template decltype(trmv<float>) trmv<float>;
template decltype(trmv<double>) trmv<double>;
template decltype(trmv<ComplexFloat>) trmv<ComplexFloat>;
template decltype(trmv<ComplexDouble>) trmv<ComplexDouble>;

template decltype(tbmv<float>) tbmv<float>;
template decltype(tbmv<double>) tbmv<double>;
template decltype(tbmv<ComplexFloat>) tbmv<ComplexFloat>;
template decltype(tbmv<ComplexDouble>) tbmv<ComplexDouble>;

template decltype(tpmv<float>) tpmv<float>;
template decltype(tpmv<double>) tpmv<double>;
template decltype(tpmv<ComplexFloat>) tpmv<ComplexFloat>;
template decltype(tpmv<ComplexDouble>) tpmv<ComplexDouble>;

template decltype(trsv<float>) trsv<float>;
template decltype(trsv<double>) trsv<double>;
template decltype(trsv<ComplexFloat>) trsv<ComplexFloat>;
template decltype(trsv<ComplexDouble>) trsv<ComplexDouble>;

template decltype(tbsv<float>) tbsv<float>;
template decltype(tbsv<double>) tbsv<double>;
template decltype(tbsv<ComplexFloat>) tbsv<ComplexFloat>;
template decltype(tbsv<ComplexDouble>) tbsv<ComplexDouble>;

template decltype(tpsv<float>) tpsv<float>;
template decltype(tpsv<double>) tpsv<double>;
template decltype(tpsv<ComplexFloat>) tpsv<ComplexFloat>;
template decltype(tpsv<ComplexDouble>) tpsv<ComplexDouble>;

}  // namespace myblas
