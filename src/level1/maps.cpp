// The operations that change each element of a vector, or of two.
#include "kernels/dispatch.hpp"
#include "kernels/level1.hpp"
#include "level1/level1.hpp"
#include "level1/operands.hpp"

namespace myblas {
namespace {

using namespace level1;

template <class T, class S>
[[gnu::cold, gnu::noinline]] void log_map(const char* operation, Index n, Index incx, Index incy) {
  log::command(routine_name<T, T, S>(operation), {{"n", n}, {"incx", incx}, {"incy", incy}});
}

// The names of a map and of its vectors. S is the type of its scalars, if the routine's name tells it.
template <class S>
struct Signature {
  const char* operation;
  int x_position;
  int y_position;
};

template <class S, class Function, class T>
[[gnu::always_inline]] inline void map_pairs(const Call& call, Signature<S> signature, const Function& function,
                                             Index n, typename Function::X* x, Index incx, T* y, Index incy) {
  if (function.idle()) return;
  VectorMap<Function> problem{function, {}, {}};
  if (function.reads_x()) problem.x = checked_vector(x_at(signature.x_position), x, n, incx);
  problem.y = checked_vector(y_at(signature.y_position), y, n, incy);
  if (!function.reads_x()) problem.x = {problem.y.data, n, problem.y.stride};
  prefer_forwards(problem.x, problem.y);
  if (log::enabled()) log_map<T, S>(signature.operation, n, incx, incy);
  dispatch(call, problem);
}

template <class T>
[[gnu::always_inline]] inline void any_axpy(const Call& call, Index n, const Computed<T>* alpha, const T* x, Index incx,
                                            T* y, Index incy) {
  if (n <= 0) return;
  map_pairs(call, Signature<T>{"axpy", 3, 5}, Axpy<T>{{}, checked_scalar(call, {2, "alpha"}, alpha)}, n, x, incx, y,
            incy);
}

constexpr const char* kComputedAlpha = "alpha and the execution R_32F for the first two, else of x's type";

}  // namespace

template <class T>
void axpy(const Call& call, Index n, const T* alpha, const T* x, Index incx, T* y, Index incy) {
  any_axpy(call, n, alpha, x, incx, y, incy);
}

template <class T>
void axpby(const Call& call, Index n, const T* alpha, const T* x, Index incx, const T* beta, T* y, Index incy) {
  if (n <= 0) return;
  const Axpby<T> function{{}, checked_scalar(call, {2, "alpha"}, alpha), checked_scalar(call, {5, "beta"}, beta)};
  map_pairs(call, Signature<T>{"axpby", 3, 6}, function, n, x, incx, y, incy);
}

template <class T, class S>
void scal(const Call& call, Index n, const S* alpha, T* x, Index incx) {
  if (n <= 0 || incx <= 0) return;
  const Scal<T, S> function{{}, checked_scalar(call, {2, "alpha"}, alpha)};
  if (function.idle()) return;
  const VectorView<T> vector = checked_vector(x_at(3), x, n, incx);
  if (log::enabled()) log::command(routine_name<T, T, S>("scal"), {{"n", n}, {"incx", incx}});
  dispatch(call, VectorMap<Scal<T, S>>{function, vector.as_const(), vector});
}

template <class T>
void copy(const Call& call, Index n, const T* x, Index incx, T* y, Index incy) {
  if (n > 0) map_pairs(call, Signature<T>{"copy", 2, 4}, Copy<T>{}, n, x, incx, y, incy);
}

template <class T>
void swap(const Call& call, Index n, T* x, Index incx, T* y, Index incy) {
  if (n > 0) map_pairs(call, Signature<T>{"swap", 2, 4}, Swap<T>{}, n, x, incx, y, incy);
}

template <class T, class S>
void rot(const Call& call, Index n, T* x, Index incx, T* y, Index incy, const Real<T>* c, const S* s) {
  if (n <= 0) return;
  const Rot<T, S> function{{}, checked_scalar(call, {6, "c"}, c), checked_scalar(call, {7, "s"}, s)};
  map_pairs(call, Signature<S>{"rot", 2, 4}, function, n, x, incx, y, incy);
}

template <class T>
void rotm(const Call& call, Index n, T* x, Index incx, T* y, Index incy, const T* param) {
  if (n <= 0) return;
  const Rotm<T> function{{}, checked_scalar(call, {6, "param"}, reinterpret_cast<const ModifiedRotation<T>*>(param))};
  map_pairs(call, Signature<T>{"rotm", 2, 4}, function, n, x, incx, y, incy);
}

void axpy_ex(const Call& call, Index n, const void* alpha, DataType alpha_type, const void* x, DataType x_type,
             Index incx, void* y, DataType y_type, Index incy, DataType execution_type) {
  if (y_type != x_type) throw Failure(Status::kNotSupported, "x and y must have the same type");
  visit_vector_type(x_type, kComputedAlpha, [&]<class T>(T) {
    if (alpha_type != kDataType<Computed<T>> || execution_type != alpha_type) return false;
    any_axpy(call, n, static_cast<const Computed<T>*>(alpha), static_cast<const T*>(x), incx, static_cast<T*>(y), incy);
    return true;
  });
}

void scal_ex(const Call& call, Index n, const void* alpha, DataType alpha_type, void* x, DataType x_type, Index incx,
             DataType execution_type) {
  visit_vector_type(x_type, kComputedAlpha, [&]<class T>(T) {
    if (alpha_type != kDataType<Computed<T>> || execution_type != alpha_type) return false;
    scal(call, n, static_cast<const Computed<T>*>(alpha), static_cast<T*>(x), incx);
    return true;
  });
}

template decltype(axpy<float>) axpy<float>;
template decltype(axpy<double>) axpy<double>;
template decltype(axpy<ComplexFloat>) axpy<ComplexFloat>;
template decltype(axpy<ComplexDouble>) axpy<ComplexDouble>;
template decltype(axpby<float>) axpby<float>;
template decltype(axpby<double>) axpby<double>;
template decltype(axpby<ComplexFloat>) axpby<ComplexFloat>;
template decltype(axpby<ComplexDouble>) axpby<ComplexDouble>;
template decltype(scal<float, float>) scal<float, float>;
template decltype(scal<double, double>) scal<double, double>;
template decltype(scal<ComplexFloat, ComplexFloat>) scal<ComplexFloat, ComplexFloat>;
template decltype(scal<ComplexDouble, ComplexDouble>) scal<ComplexDouble, ComplexDouble>;
template decltype(scal<ComplexFloat, float>) scal<ComplexFloat, float>;
template decltype(scal<ComplexDouble, double>) scal<ComplexDouble, double>;
template decltype(copy<float>) copy<float>;
template decltype(copy<double>) copy<double>;
template decltype(copy<ComplexFloat>) copy<ComplexFloat>;
template decltype(copy<ComplexDouble>) copy<ComplexDouble>;
template decltype(swap<float>) swap<float>;
template decltype(swap<double>) swap<double>;
template decltype(swap<ComplexFloat>) swap<ComplexFloat>;
template decltype(swap<ComplexDouble>) swap<ComplexDouble>;
template decltype(rot<float, float>) rot<float, float>;
template decltype(rot<double, double>) rot<double, double>;
template decltype(rot<ComplexFloat, ComplexFloat>) rot<ComplexFloat, ComplexFloat>;
template decltype(rot<ComplexDouble, ComplexDouble>) rot<ComplexDouble, ComplexDouble>;
template decltype(rot<ComplexFloat, float>) rot<ComplexFloat, float>;
template decltype(rot<ComplexDouble, double>) rot<ComplexDouble, double>;
template decltype(rotm<float>) rotm<float>;
template decltype(rotm<double>) rotm<double>;

}  // namespace myblas
