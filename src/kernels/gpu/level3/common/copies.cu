#include "kernels/gpu/level3/common/convert.cuh"
#include "kernels/gpu/level3/common/copies.hpp"
#include "kernels/gpu/level3/common/epilogue.cuh"

namespace myblas::gpu {
namespace {

constexpr int kSide = 16;

template <class T>
__global__ void __launch_bounds__(kSide* kSide)
    add_with_transpose_kernel(const __grid_constant__ Syr2kProblem<T> problem, const T* square) {
  const Matrix<T>& c = problem.product.c;
  const Index i = blockIdx.x * kSide + threadIdx.x;
  const Index j = blockIdx.y * kSide + threadIdx.y;
  pdl_wait();
  if (i >= c.rows() || j >= c.cols() || !c.structure.stores(i, j)) return;
  Product<T> adding = problem.product;
  adding.alpha = {T(1)};
  const TileEpilogue<T> output(adding, {i, i + 1}, {j, j + 1});
  output.store(0, 0, problem.both_halves(square, i, j), output.previous(0, 0));
}

}  // namespace

template <class T>
void copy_as_general(const Queue& queue, const Matrix<const T>& source, const Matrix<T>& copy) {
  convert(queue, source, {}, copy, {}, 1);
}

template <class T>
void add_with_transpose(const Queue& queue, const Syr2kProblem<T>& problem, const T* square) {
  const auto blocks = static_cast<unsigned>(ceil_div<Index>(problem.product.c.rows(), kSide));
  launch(queue, add_with_transpose_kernel<T>, {dim3(blocks, blocks), dim3(kSide, kSide)}, problem, square);
}

template decltype(copy_as_general<float>) copy_as_general<float>;
template decltype(copy_as_general<double>) copy_as_general<double>;
template decltype(copy_as_general<ComplexFloat>) copy_as_general<ComplexFloat>;
template decltype(copy_as_general<ComplexDouble>) copy_as_general<ComplexDouble>;
template decltype(add_with_transpose<float>) add_with_transpose<float>;
template decltype(add_with_transpose<double>) add_with_transpose<double>;
template decltype(add_with_transpose<ComplexFloat>) add_with_transpose<ComplexFloat>;
template decltype(add_with_transpose<ComplexDouble>) add_with_transpose<ComplexDouble>;

}  // namespace myblas::gpu
