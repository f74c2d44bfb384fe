#include "kernels/dispatch.hpp"
#include "kernels/tensor.hpp"
#include "level3/level3.hpp"
#include "level3/operands.hpp"

namespace myblas {

using namespace level3;

template <class T>
void dgmm(const Call& call, Side side, Index m, Index n, const T* a, Index lda, const T* x, Index incx, T* c,
          Index ldc) {
  check::option({1, "side"}, side);
  check::size({2, "m"}, m);
  check::size({3, "n"}, n);
  const MatrixView<const T> input = checked_matrix(call, {5, "lda"}, a, lda, {"m", m}, {"n", n}).view;
  const MatrixView<T> output = checked_matrix(call, {9, "ldc"}, c, ldc, {"m", m}, {"n", n}).view;
  if (m == 0 || n == 0) return;

  const bool scales_rows = side == Side::kLeft;
  check::pointer({4, "A"}, a);
  check::pointer({6, "x"}, x);
  check::span<T>({7, "incx"}, incx, scales_rows ? m : n);
  check::pointer({8, "C"}, c);
  if (a == c && lda != ldc) check::reject({9, "ldc"}, ldc, "equal lda when C is A");

  const TensorView<const T> diagonal{vector_view(x, scales_rows ? m : n, incx).data,
                                     {scales_rows ? incx : 0, scales_rows ? 0 : incx}};
  if (log::enabled()) log::command<T>("dgmm", {{"side", side}, {"m", m}, {"n", n}, {"incx", incx}});
  dispatch(call, TensorMap<Multiply<T>>{{}, {2, {m, n}}, tensor_view(input), diagonal, tensor_view(output)});
}

template decltype(dgmm<float>) dgmm<float>;
template decltype(dgmm<double>) dgmm<double>;
template decltype(dgmm<ComplexFloat>) dgmm<ComplexFloat>;
template decltype(dgmm<ComplexDouble>) dgmm<ComplexDouble>;

}  // namespace myblas
