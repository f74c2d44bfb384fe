#include "kernels/gpu/level3/common/convert.cuh"
#include "kernels/gpu/level3/common/general_copy.hpp"

namespace myblas::gpu {

template <class T>
void copy_as_general(const Queue& queue, const Matrix<const T>& source, const Matrix<T>& copy) {
  convert(queue, source, {}, copy, {}, 1);
}

template decltype(copy_as_general<float>) copy_as_general<float>;
template decltype(copy_as_general<double>) copy_as_general<double>;
template decltype(copy_as_general<ComplexFloat>) copy_as_general<ComplexFloat>;
template decltype(copy_as_general<ComplexDouble>) copy_as_general<ComplexDouble>;

}  // namespace myblas::gpu
