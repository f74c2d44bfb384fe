#include "kernels/gpu/launch.cuh"
#include "kernels/gpu/level3/copy.hpp"

namespace myblas::gpu {
namespace {

template <class T>
__global__ void copy_kernel(Matrix<const T> from, BatchStep from_step, Matrix<T> to, BatchStep to_step, Index count) {
  await_earlier_kernels();
  for (Index member = blockIdx.z; member < count; member += gridDim.z) {
    const auto source = from_step.member(from, member).view;
    const auto target = to_step.member(to, member).view;
    const Index i = Index{blockIdx.x} * blockDim.x + threadIdx.x;
    for (Index j = blockIdx.y * 8; j < from.cols() && i < from.rows(); j += gridDim.y * 8) {
      T values[8];
      for (int e = 0; e < 8; e++)
        if (j + e < from.cols()) values[e] = source(i, j + e);
      for (int e = 0; e < 8; e++)
        if (j + e < from.cols()) target.at(i, j + e) = values[e];
    }
  }
}

}  // namespace

template <class T>
void copy_matrices(const Queue& queue, Matrix<const T> from, BatchStep from_step, Matrix<T> to, BatchStep to_step,
                   Index count) {
  if (from.view.row_stride != 1) from = from.transposed(), to = to.transposed();
  const dim3 grid(ceil_div<Index>(from.rows(), 256), std::min<Index>(65535, ceil_div<Index>(from.cols(), 8)),
                  std::min<Index>(65535, count));
  launch(queue, copy_kernel<T>, {grid, dim3(256)}, from, from_step, to, to_step, count);
}

template decltype(copy_matrices<float>) copy_matrices<float>;
template decltype(copy_matrices<double>) copy_matrices<double>;
template decltype(copy_matrices<ComplexFloat>) copy_matrices<ComplexFloat>;
template decltype(copy_matrices<ComplexDouble>) copy_matrices<ComplexDouble>;

}  // namespace myblas::gpu
