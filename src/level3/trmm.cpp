#include "kernels/dispatch.hpp"
#include "kernels/level3.hpp"
#include "level3/level3.hpp"
#include "runtime/check.hpp"

namespace myblas {

template <class T>
void trmm(const Call& call, Side side, Uplo uplo, Op trans, Diag diag, Index m, Index n, const T* alpha, const T* a,
          Index lda, const T* b, Index ldb, T* c, Index ldc) {
  const check::Extent order = side == Side::kLeft ? check::Extent{"m", m} : check::Extent{"n", n};
  check::option({1, "side"}, side);
  check::option({2, "uplo"}, uplo);
  check::option({3, "trans"}, trans);
  check::option({4, "diag"}, diag);
  check::size({5, "m"}, m);
  check::size({6, "n"}, n);
  check::leading_dimension<T>(call, {9, "lda"}, lda, order, order);
  check::leading_dimension<T>(call, {11, "ldb"}, ldb, {"m", m}, {"n", n});
  check::leading_dimension<T>(call, {13, "ldc"}, ldc, {"m", m}, {"n", n});
  if (m == 0 || n == 0) return;

  check::pointer({7, "alpha"}, alpha);
  const Scalar<T> factor = call.scalar(alpha);
  if (!factor.known_to_be(T(0))) {
    check::pointer({8, "A"}, a);
    check::pointer({10, "B"}, b);
  }
  check::pointer({10, "C"}, c);
  if (c == b && ldc != ldb) check::reject({13, "ldc"}, ldc, "equal ldb when C is B");

  if (log::enabled()) {
    log::command<T>("trmm", {{"side", side}, {"uplo", uplo}, {"trans", trans}, {"diag", diag}, {"m", m}, {"n", n}});
  }
  dispatch(call, TriangularProduct<T>{{side, uplo, trans, diag},
                                      factor,
                                      call.matrix(a, order.value, order.value, lda, triangle(uplo, diag)),
                                      call.matrix(b, m, n, ldb),
                                      call.matrix(c, m, n, ldc)});
}

template decltype(trmm<float>) trmm<float>;
template decltype(trmm<double>) trmm<double>;
template decltype(trmm<ComplexFloat>) trmm<ComplexFloat>;
template decltype(trmm<ComplexDouble>) trmm<ComplexDouble>;

}  // namespace myblas
