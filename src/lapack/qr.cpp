#include "kernels/dispatch.hpp"
#include "kernels/lapack/problems.hpp"
#include "lapack/lapack.hpp"
#include "lapack/operands.hpp"

namespace myblas {

using namespace lapack;

template <class T>
void geqrf_batched(const Call& call, Index m, Index n, T* const* a, Index lda, T* const* tau, int* info, Index count) {
  reporting_to(info, [&] {
    check::size({1, "m"}, m);
    check::size({2, "n"}, n);
    const Batched<T> matrices = checked_batch(call, {3, "A"}, "lda", a, lda, {"m", m}, {"n", n}, count);
    const Index reflectors = std::min(m, n);
    const Batched<T> factors =
        checked_batch(call, {5, "tau"}, "", tau, reflectors + 1, {"", reflectors}, {"", 1}, count);
    check::size({7, "batchCount"}, count);
    if (reflectors == 0 || count == 0) return;

    if (log::enabled()) log::command<T>("geqrfBatched", {{"m", m}, {"n", n}, {"batch", count}});
    dispatch(call, FactorQr<T>{matrices, factors, {}, {}, count});
  });
}

template <class T>
void gels_batched(const Call& call, Op trans, Index m, Index n, Index nrhs, T* const* a, Index lda, T* const* c,
                  Index ldc, int* info, int* zeros, Index count) {
  reporting_to(info, [&] {
    check::option({1, "trans"}, trans);
    check::size({2, "m"}, m);
    check::size({3, "n"}, n);
    check::size({4, "nrhs"}, nrhs);
    const Batched<T> matrices = checked_batch(call, {5, "A"}, "lda", a, lda, {"m", m}, {"n", n}, count);
    const Batched<T> sides = checked_batch(call, {7, "C"}, "ldc", c, ldc, {"m", m}, {"nrhs", nrhs}, count);
    check::size({11, "batchCount"}, count);
    if (trans != Op::kNone || m < n) throw Failure(Status::kNotSupported, "trans must be N, and m at least n");
    if (count == 0) return;

    if (log::enabled()) log::command<T>("gelsBatched", {{"m", m}, {"n", n}, {"k", nrhs}, {"batch", count}});
    dispatch(call, LeastSquares<T>{{matrices, {}, sides, optional_integers(zeros, count), count}});
  });
}

template decltype(geqrf_batched<float>) geqrf_batched<float>;
template decltype(geqrf_batched<double>) geqrf_batched<double>;
template decltype(geqrf_batched<ComplexFloat>) geqrf_batched<ComplexFloat>;
template decltype(geqrf_batched<ComplexDouble>) geqrf_batched<ComplexDouble>;
template decltype(gels_batched<float>) gels_batched<float>;
template decltype(gels_batched<double>) gels_batched<double>;
template decltype(gels_batched<ComplexFloat>) gels_batched<ComplexFloat>;
template decltype(gels_batched<ComplexDouble>) gels_batched<ComplexDouble>;

}  // namespace myblas
