// From level 1's arguments to views.
#pragma once

#include <string>
#include <utility>

#include "core/data_type.hpp"
#include "kernels/cpu/level1/overlap.hpp"
#include "runtime/check.hpp"
#include "runtime/log.hpp"

namespace myblas::level1 {

// A vector argument, which its increment follows in the list.
struct VectorArgument {
  int position;
  const char* name;
  const char* increment_name;
};

constexpr VectorArgument x_at(int position) { return {position, "x", "incx"}; }
constexpr VectorArgument y_at(int position) { return {position, "y", "incy"}; }

template <class T>
inline VectorView<T> checked_vector(VectorArgument argument, T* data, Index n, Index increment) {
  if (n <= 0) return {};
  check::pointer({argument.position, argument.name}, data);
  if (increment == 1) return {data, n};
  check::span<T>({argument.position + 1, argument.increment_name}, increment, n - 1);
  return n == 1 ? VectorView<T>{data, n} : vector_view(data, n, increment);
}

template <class T>
inline Scalar<T> checked_scalar(const Call& call, check::Argument argument, const T* pointer) {
  check::pointer(argument, pointer);
  return call.scalar(pointer);
}

// Two vectors that both walk backwards make the same pairs walking forwards, where the kernels are faster.
template <class X, class Y>
inline void prefer_forwards(VectorView<X>& x, VectorView<Y>& y) {
  if (x.stride >= 0 || y.stride >= 0) return;
  if constexpr (!std::is_const_v<Y>) {
    if (cpu::overlap(x.as_const(), y.as_const())) return;
  }
  x = x.reversed();
  y = y.reversed();
}

template <class X, class Y>
inline auto paired_views(X* x, Index incx, Y* y, Index incy, Index n) {
  std::pair views{vector_view(x, n, incx), vector_view(y, n, incy)};
  prefer_forwards(views.first, views.second);
  return views;
}

// The tester's name for a routine on vectors of T. A Lead or a Scalar of another type shows, as in scnrm2 and csscal.
template <class T, class Lead = T, class Scalar = T>
std::string routine_name(const char* operation) {
  if constexpr (kIsHalf<T>) return std::string(1, std::is_same_v<T, Half> ? 'h' : 'b') + operation + "Ex";
  std::string name{kPrecisionLetter<Lead>};
  if (!std::is_same_v<Lead, T>) name += kPrecisionLetter<T>;
  if (!std::is_same_v<Scalar, T>) name += kPrecisionLetter<Scalar>;
  return name + operation;
}

// Calls visit(T{}) for the type that x_type names. It returns whether the call's other types go with that one.
template <class Visit>
void visit_vector_type(DataType x_type, const char* combinations, const Visit& visit) {
  if (!visit_data_type<Half, BFloat16, float, double, ComplexFloat, ComplexDouble>(x_type, visit)) {
    throw Failure(Status::kNotSupported,
                  std::string("x must be R_16F, R_16BF, R_32F, R_64F, C_32F or C_64F, and ") + combinations);
  }
}

// The same for two vectors.
template <class Visit>
void visit_vector_types(DataType x_type, DataType y_type, const char* combinations, const Visit& visit) {
  if (y_type != x_type) throw Failure(Status::kNotSupported, "x and y must have the same type");
  visit_vector_type(x_type, combinations, visit);
}

// Whether a routine on T may be asked to execute in this type. cuBLAS takes the real one too.
template <class T>
bool executes_in(DataType type) {
  return type == kDataType<Computed<T>> || type == kDataType<Computed<Real<T>>>;
}

}  // namespace myblas::level1
