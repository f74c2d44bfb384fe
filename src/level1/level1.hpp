// The level-1 operations. Their arguments are the handle API's, after the call. As in the reference BLAS, n <= 0 means
// an empty vector, and the only illegal arguments are null pointers and vectors that no address space could hold.
// T is any of the four precisions unless stated.
#pragma once

#include "core/data_type.hpp"
#include "runtime/call.hpp"

namespace myblas {

template <class T>
void axpy(const Call& call, Index n, const T* alpha, const T* x, Index incx, T* y, Index incy);
template <class T>
void axpby(const Call& call, Index n, const T* alpha, const T* x, Index incx, const T* beta, T* y, Index incy);
// S is T or Real<T>.
template <class T, class S>
void scal(const Call& call, Index n, const S* alpha, T* x, Index incx);
template <class T>
void copy(const Call& call, Index n, const T* x, Index incx, T* y, Index incy);
template <class T>
void swap(const Call& call, Index n, T* x, Index incx, T* y, Index incy);

// S is T or Real<T>.
template <class T, class S>
void rot(const Call& call, Index n, T* x, Index incx, T* y, Index incy, const Real<T>* c, const S* s);
// A complex b is only read.
template <class T>
void rotg(const Call& call, T* a, T* b, Real<T>* c, T* s);
// T is real.
template <class T>
void rotm(const Call& call, Index n, T* x, Index incx, T* y, Index incy, const T* param);
template <class T>
void rotmg(const Call& call, T* d1, T* d2, T* x1, const T* y1, T* param);

// For a complex T, this is dotu.
template <class T>
void dot(const Call& call, Index n, const T* x, Index incx, const T* y, Index incy, T* result);
// T is complex.
template <class T>
void dotc(const Call& call, Index n, const T* x, Index incx, const T* y, Index incy, T* result);
void dsdot(const Call& call, Index n, const float* x, Index incx, const float* y, Index incy, double* result);
void sdsdot(const Call& call, Index n, const float* sb, const float* x, Index incx, const float* y, Index incy,
            float* result);
template <class T>
void nrm2(const Call& call, Index n, const T* x, Index incx, Real<T>* result);
template <class T>
void asum(const Call& call, Index n, const T* x, Index incx, Real<T>* result);
// The position counts from 1, and is 0 for an empty vector. Position is int or Index.
template <class T, class Position>
void iamax(const Call& call, Index n, const T* x, Index incx, Position* result);
template <class T, class Position>
void iamin(const Call& call, Index n, const T* x, Index incx, Position* result);

// |re| + |im|
template <class T>
MYBLAS_HD Real<T> cabs1(T z) {
  return std::fabs(z.re) + std::fabs(z.im);
}

// The forms whose types are arguments. They add FP16 and BF16 vectors, worked on in FP32.
void axpy_ex(const Call& call, Index n, const void* alpha, DataType alpha_type, const void* x, DataType x_type,
             Index incx, void* y, DataType y_type, Index incy, DataType execution_type);
void scal_ex(const Call& call, Index n, const void* alpha, DataType alpha_type, void* x, DataType x_type, Index incx,
             DataType execution_type);
void dot_ex(const Call& call, Index n, const void* x, DataType x_type, Index incx, const void* y, DataType y_type,
            Index incy, void* result, DataType result_type, DataType execution_type);
void dotc_ex(const Call& call, Index n, const void* x, DataType x_type, Index incx, const void* y, DataType y_type,
             Index incy, void* result, DataType result_type, DataType execution_type);
void nrm2_ex(const Call& call, Index n, const void* x, DataType x_type, Index incx, void* result, DataType result_type,
             DataType execution_type);
void copy_ex(const Call& call, Index n, const void* x, DataType x_type, Index incx, void* y, DataType y_type,
             Index incy);
void swap_ex(const Call& call, Index n, void* x, DataType x_type, Index incx, void* y, DataType y_type, Index incy);
void rot_ex(const Call& call, Index n, void* x, DataType x_type, Index incx, void* y, DataType y_type, Index incy,
            const void* c, const void* s, DataType cs_type, DataType execution_type);
void rotm_ex(const Call& call, Index n, void* x, DataType x_type, Index incx, void* y, DataType y_type, Index incy,
             const void* param, DataType param_type, DataType execution_type);
void rotg_ex(const Call& call, void* a, void* b, DataType ab_type, void* c, void* s, DataType cs_type,
             DataType execution_type);
void rotmg_ex(const Call& call, void* d1, DataType d1_type, void* d2, DataType d2_type, void* x1, DataType x1_type,
              const void* y1, DataType y1_type, void* param, DataType param_type, DataType execution_type);
void asum_ex(const Call& call, Index n, const void* x, DataType x_type, Index incx, void* result, DataType result_type,
             DataType execution_type);
template <class Position>
void iamax_ex(const Call& call, Index n, const void* x, DataType x_type, Index incx, Position* result);
template <class Position>
void iamin_ex(const Call& call, Index n, const void* x, DataType x_type, Index incx, Position* result);

}  // namespace myblas
