#include "kernels/dispatch.hpp"
#include "kernels/tensor.hpp"
#include "level3/level3.hpp"
#include "level3/operands.hpp"

namespace myblas {

using namespace level3;

template <class T>
void geam(const Call& call, Op transa, Op transb, Index m, Index n, const T* alpha, const T* a, Index lda,
          const T* beta, const T* b, Index ldb, T* c, Index ldc) {
  check::option({1, "transa"}, transa);
  check::option({2, "transb"}, transb);
  check::size({3, "m"}, m);
  check::size({4, "n"}, n);
  const MatrixView<const T> left = checked_matrix(call, {7, "lda"}, a, lda, {"m", m}, {"n", n}, transa).view;
  const MatrixView<const T> right = checked_matrix(call, {10, "ldb"}, b, ldb, {"m", m}, {"n", n}, transb).view;
  const MatrixView<T> output = checked_matrix(call, {12, "ldc"}, c, ldc, {"m", m}, {"n", n}).view;
  if (m == 0 || n == 0) return;

  const WeightedSum<T> sum{{},
                           checked_scalar<T>(call, {5, "alpha"}, alpha),
                           checked_scalar<T>(call, {8, "beta"}, beta),
                           left.conjugated,
                           right.conjugated};
  if (sum.reads_a()) check::pointer({6, "A"}, a);
  if (sum.reads_b()) check::pointer({9, "B"}, b);
  check::pointer({11, "C"}, c);
  if (sum.reads_a() && a == c && (transa != Op::kNone || lda != ldc)) {
    check::reject({7, "lda"}, lda, "equal ldc, and A not be transposed, when C is A");
  }
  if (sum.reads_b() && b == c && (transb != Op::kNone || ldb != ldc)) {
    check::reject({10, "ldb"}, ldb, "equal ldc, and B not be transposed, when C is B");
  }

  if (log::enabled()) log::command<T>("geam", {{"transa", transa}, {"transb", transb}, {"m", m}, {"n", n}});
  dispatch(call,
           TensorMap<WeightedSum<T>>{sum, {2, {m, n}}, tensor_view(left), tensor_view(right), tensor_view(output)});
}

template decltype(geam<float>) geam<float>;
template decltype(geam<double>) geam<double>;
template decltype(geam<ComplexFloat>) geam<ComplexFloat>;
template decltype(geam<ComplexDouble>) geam<ComplexDouble>;

}  // namespace myblas
