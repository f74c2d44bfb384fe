#include "kernels/lapack/packed.hpp"

#include "kernels/dispatch.hpp"
#include "kernels/lapack.hpp"
#include "lapack/lapack.hpp"
#include "level2/arguments.hpp"

namespace myblas {
namespace {

template <class T>
void copy_triangle(const Call& call, const char* name, Uplo uplo, Index n, const MatrixArgument<const T>& from,
                   const MatrixArgument<T>& to) {
  ArgumentList list(call);
  list.option("uplo", uplo);
  list.size("n", n);
  const check::Argument source = list.matrix(from, triangle(uplo), {"n", n}, {"n", n});
  const check::Argument target = list.matrix(to, triangle(uplo), {"n", n}, {"n", n});
  if (n == 0) return;
  check::pointer(source, from.data);
  check::pointer(target, to.data);

  list.write_log<T>(name);
  dispatch(call, lapack::CopyTriangle<T>{from.view(call.layout, triangle(uplo), n, n, Op::kNone),
                                         to.view(call.layout, triangle(uplo), n, n, Op::kNone)});
}

}  // namespace

template <class T>
void tpttr(const Call& call, Uplo uplo, Index n, const T* ap, T* a, Index lda) {
  copy_triangle(call, "tpttr", uplo, n, packed(ap), full(a, lda));
}

template <class T>
void trttp(const Call& call, Uplo uplo, Index n, const T* a, Index lda, T* ap) {
  copy_triangle(call, "trttp", uplo, n, full(a, lda), packed(ap));
}

template decltype(tpttr<float>) tpttr<float>;
template decltype(tpttr<double>) tpttr<double>;
template decltype(tpttr<ComplexFloat>) tpttr<ComplexFloat>;
template decltype(tpttr<ComplexDouble>) tpttr<ComplexDouble>;
template decltype(trttp<float>) trttp<float>;
template decltype(trttp<double>) trttp<double>;
template decltype(trttp<ComplexFloat>) trttp<ComplexFloat>;
template decltype(trttp<ComplexDouble>) trttp<ComplexDouble>;

}  // namespace myblas
