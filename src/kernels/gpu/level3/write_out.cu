#include "kernels/gpu/level3/convert.cuh"
#include "kernels/gpu/level3/write_out.hpp"

namespace myblas::gpu {

template <class T>
void write_out(const Queue& queue, const Matrix<const T>& source, const Matrix<T>& copy) {
  convert(queue, source, {}, copy, {}, 1);
}

template decltype(write_out<float>) write_out<float>;
template decltype(write_out<double>) write_out<double>;
template decltype(write_out<ComplexFloat>) write_out<ComplexFloat>;
template decltype(write_out<ComplexDouble>) write_out<ComplexDouble>;

}  // namespace myblas::gpu
