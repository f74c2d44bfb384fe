#include "kernels/dispatch.hpp"
#include "kernels/level3.hpp"
#include "level3/level3.hpp"
#include "level3/operands.hpp"

namespace myblas {
namespace {

using namespace level3;

template <class T, class In, class Out>
[[gnu::always_inline]] inline void multiply(const Call& call, const char* name, Op transa, Op transb, Index m, Index n,
                                            Index k, const T* alpha, const In* a, Index lda, const In* b, Index ldb,
                                            const T* beta, Out* c, Index ldc, const Batch& batch) {
  check::option({1, "transa"}, transa);
  check::option({2, "transb"}, transb);
  check::size({3, "m"}, m);
  check::size({4, "n"}, n);
  check::size({5, "k"}, k);
  Matrix<const In> left = checked_matrix(call, {8, "lda"}, a, lda, {"m", m}, {"k", k}, transa);
  Matrix<const In> right = checked_matrix(call, {10, "ldb"}, b, ldb, {"k", k}, {"n", n}, transb);
  Matrix<Out> output = checked_matrix(call, {13, "ldc"}, c, ldc, {"m", m}, {"n", n});
  if (m == 0 || n == 0 || batch.count == 0) return;

  Scalar<T> alpha_given = checked_scalar<T>(call, {6, "alpha"}, alpha);
  Scalar<T> beta_given = checked_scalar<T>(call, {11, "beta"}, beta);
  Product<T, In, Out> product{alpha_given, left, right, beta_given, output, batch};
  if (!has_work(product, {7, 9, 12})) return;
  product.for_each_operand(MemberCheck{});

  if (log::enabled()) {
    log_command<In, Out>(
        name, {{"transa", transa}, {"transb", transb}, {"m", m}, {"n", n}, {"k", k}, {"batch", batch.count}});
  }
  dispatch(call, product);
}

}  // namespace

template <class T, class In, class Out>
void gemm(const Call& call, Op transa, Op transb, Index m, Index n, Index k, const T* alpha, const In* a, Index lda,
          const In* b, Index ldb, const T* beta, Out* c, Index ldc) {
  multiply(call, "gemm", transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, {});
}

template <class T, class In, class Out>
void gemm_batched(const Call& call, Op transa, Op transb, Index m, Index n, Index k, const T* alpha, const In* const* a,
                  Index lda, const In* const* b, Index ldb, const T* beta, Out* const* c, Index ldc, Index count) {
  check::size({0, "batchCount"}, count);
  multiply(call, "gemmBatched", transa, transb, m, n, k, alpha, address_of_array(a), lda, address_of_array(b), ldb,
           beta, address_of_array(c), ldc, {count, step_through(a), step_through(b), step_through(c)});
}

template <class T, class In, class Out>
void gemm_strided_batched(const Call& call, Op transa, Op transb, Index m, Index n, Index k, const T* alpha,
                          const In* a, Index lda, Index stride_a, const In* b, Index ldb, Index stride_b, const T* beta,
                          Out* c, Index ldc, Index stride_c, Index count) {
  check_strides<Out>(stride_a, stride_b, stride_c, count);
  multiply(call, "gemmStridedBatched", transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc,
           {count, {stride_a}, {stride_b}, {stride_c}});
}

template decltype(gemm<float>) gemm<float>;
template decltype(gemm<double>) gemm<double>;
template decltype(gemm<ComplexFloat>) gemm<ComplexFloat>;
template decltype(gemm<ComplexDouble>) gemm<ComplexDouble>;
template decltype(gemm_batched<float>) gemm_batched<float>;
template decltype(gemm_batched<double>) gemm_batched<double>;
template decltype(gemm_batched<ComplexFloat>) gemm_batched<ComplexFloat>;
template decltype(gemm_batched<ComplexDouble>) gemm_batched<ComplexDouble>;
template decltype(gemm_strided_batched<float>) gemm_strided_batched<float>;
template decltype(gemm_strided_batched<double>) gemm_strided_batched<double>;
template decltype(gemm_strided_batched<ComplexFloat>) gemm_strided_batched<ComplexFloat>;
template decltype(gemm_strided_batched<ComplexDouble>) gemm_strided_batched<ComplexDouble>;
template decltype(gemm<float, Half, Half>) gemm<float, Half, Half>;
template decltype(gemm<float, Half, float>) gemm<float, Half, float>;
template decltype(gemm<float, BFloat16, BFloat16>) gemm<float, BFloat16, BFloat16>;
template decltype(gemm<float, BFloat16, float>) gemm<float, BFloat16, float>;
template decltype(gemm_batched<float, Half, Half>) gemm_batched<float, Half, Half>;
template decltype(gemm_batched<float, Half, float>) gemm_batched<float, Half, float>;
template decltype(gemm_batched<float, BFloat16, BFloat16>) gemm_batched<float, BFloat16, BFloat16>;
template decltype(gemm_batched<float, BFloat16, float>) gemm_batched<float, BFloat16, float>;
template decltype(gemm_strided_batched<float, Half, Half>) gemm_strided_batched<float, Half, Half>;
template decltype(gemm_strided_batched<float, Half, float>) gemm_strided_batched<float, Half, float>;
template decltype(gemm_strided_batched<float, BFloat16, BFloat16>) gemm_strided_batched<float, BFloat16, BFloat16>;
template decltype(gemm_strided_batched<float, BFloat16, float>) gemm_strided_batched<float, BFloat16, float>;

}  // namespace myblas
