// The operations that sum a vector up in one number.
#include "kernels/dispatch.hpp"
#include "kernels/level1.hpp"
#include "level1/level1.hpp"
#include "level1/operands.hpp"

namespace myblas {
namespace {

using namespace level1;

template <class T>
Result<T> checked_result(const Call& call, int position, T* result) {
  check::pointer({position, "result"}, result);
  return call.result(result);
}

template <class T, class Out>
[[gnu::cold, gnu::noinline]] void log_dot(bool conjugate_x, Index n, Index incx, Index incy) {
  const char* operation = !kIsComplex<T> ? "dot" : conjugate_x ? "dotc" : "dotu";
  log::command(routine_name<T, Out>(operation), {{"n", n}, {"incx", incx}, {"incy", incy}});
}

template <class T, class Out>
[[gnu::always_inline]] inline void any_dot(const Call& call, bool conjugate_x, Index n, const T* x, Index incx,
                                           const T* y, Index incy, Result<Out> result) {
  Reduction<Dot<T, Out>> problem{
      {{}, conjugate_x}, checked_vector(x_at(2), x, n, incx), checked_vector(y_at(4), y, n, incy), result};
  prefer_forwards(problem.x, problem.y);
  if (log::enabled()) log_dot<T, Out>(conjugate_x, n, incx, incy);
  dispatch(call, problem);
}

template <class Reducer, class T>
void reduce_one(const Call& call, Reducer reducer, Index n, const T* x, Index incx, typename Reducer::Output* result) {
  VectorView<const T> vector = checked_vector(x_at(2), x, n, incx);
  if (vector.stride < 0) vector = vector.reversed();
  dispatch(call, Reduction<Reducer>{reducer, vector, vector, checked_result(call, 4, result)});
}

template <class T, class Out>
void any_nrm2(const Call& call, Index n, const T* x, Index incx, Out* result) {
  if (log::enabled()) log::command(routine_name<T, Out>("nrm2"), {{"n", n}, {"incx", incx}});
  reduce_one(call, std::conditional_t<std::is_same_v<Out, double>, ScaledNorm<T>, Norm<T, Out>>{}, n, x, incx, result);
}

template <class T, class Position>
void find_extreme(const Call& call, bool smallest, Index n, const T* x, Index incx, Position* result) {
  if (log::enabled())
    log::command(std::string("i") + kPrecisionLetter<T> + (smallest ? "amin" : "amax"), {{"n", n}, {"incx", incx}});
  reduce_one(call, Extreme<T, Position>{smallest}, incx > 0 ? n : 0, x, incx, result);
}

// Calls use(result), typed as either candidate, if that is the type given.
template <class Stored, class Use>
bool with_result(void* result, DataType type, const Use& use) {
  return visit_data_type<Stored, Computed<Stored>>(type, [&]<class Out>(Out) {
    use(static_cast<Out*>(result));
    return true;
  });
}

void any_dot_ex(const Call& call, bool conjugate_x, Index n, const void* x, DataType x_type, Index incx, const void* y,
                DataType y_type, Index incy, void* result, DataType result_type, DataType execution_type) {
  if (y_type != x_type) throw Failure(Status::kNotSupported, "x and y must have the same type");
  constexpr const char* kCombinations =
      "the result and the execution of x's type; the first two execute in R_32F, and their result may be R_32F";
  visit_vector_type(x_type, kCombinations, [&]<class T>(T) {
    return execution_type == kDataType<Computed<T>> && with_result<T>(result, result_type, [&](auto* typed) {
             any_dot(call, conjugate_x, n, static_cast<const T*>(x), incx, static_cast<const T*>(y), incy,
                     checked_result(call, 6, typed));
           });
  });
}

}  // namespace

template <class T>
void dot(const Call& call, Index n, const T* x, Index incx, const T* y, Index incy, T* result) {
  any_dot(call, false, n, x, incx, y, incy, checked_result(call, 6, result));
}

template <class T>
void dotc(const Call& call, Index n, const T* x, Index incx, const T* y, Index incy, T* result) {
  any_dot(call, true, n, x, incx, y, incy, checked_result(call, 6, result));
}

void dsdot(const Call& call, Index n, const float* x, Index incx, const float* y, Index incy, double* result) {
  any_dot(call, false, n, x, incx, y, incy, checked_result(call, 6, result));
}

void sdsdot(const Call& call, Index n, const float* sb, const float* x, Index incx, const float* y, Index incy,
            float* result) {
  if (log::enabled()) log::command("sdsdot", {{"n", n}, {"incx", incx}, {"incy", incy}});
  dispatch(call, Reduction<DotPlus>{{{}, checked_scalar(call, {2, "sb"}, sb)},
                                    checked_vector(x_at(3), x, n, incx),
                                    checked_vector(y_at(5), y, n, incy),
                                    checked_result(call, 7, result)});
}

template <class T>
void nrm2(const Call& call, Index n, const T* x, Index incx, Real<T>* result) {
  any_nrm2(call, n, x, incx, result);
}

template <class T>
void asum(const Call& call, Index n, const T* x, Index incx, Real<T>* result) {
  if (log::enabled()) log::command(routine_name<T, Real<T>>("asum"), {{"n", n}, {"incx", incx}});
  reduce_one(call, Asum<T>{}, incx > 0 ? n : 0, x, incx, result);
}

template <class T, class Position>
void iamax(const Call& call, Index n, const T* x, Index incx, Position* result) {
  find_extreme(call, false, n, x, incx, result);
}

template <class T, class Position>
void iamin(const Call& call, Index n, const T* x, Index incx, Position* result) {
  find_extreme(call, true, n, x, incx, result);
}

void dot_ex(const Call& call, Index n, const void* x, DataType x_type, Index incx, const void* y, DataType y_type,
            Index incy, void* result, DataType result_type, DataType execution_type) {
  any_dot_ex(call, false, n, x, x_type, incx, y, y_type, incy, result, result_type, execution_type);
}

void dotc_ex(const Call& call, Index n, const void* x, DataType x_type, Index incx, const void* y, DataType y_type,
             Index incy, void* result, DataType result_type, DataType execution_type) {
  any_dot_ex(call, true, n, x, x_type, incx, y, y_type, incy, result, result_type, execution_type);
}

void nrm2_ex(const Call& call, Index n, const void* x, DataType x_type, Index incx, void* result, DataType result_type,
             DataType execution_type) {
  constexpr const char* kCombinations =
      "the result and the execution of x's real type; the first two execute in R_32F, and their result may be R_32F";
  visit_vector_type(x_type, kCombinations, [&]<class T>(T) {
    if (execution_type != kDataType<Computed<T>> && execution_type != kDataType<Computed<Real<T>>>) return false;
    return with_result<Real<T>>(result, result_type,
                                [&](auto* typed) { any_nrm2(call, n, static_cast<const T*>(x), incx, typed); });
  });
}

template decltype(dot<float>) dot<float>;
template decltype(dot<double>) dot<double>;
template decltype(dot<ComplexFloat>) dot<ComplexFloat>;
template decltype(dot<ComplexDouble>) dot<ComplexDouble>;
template decltype(dotc<ComplexFloat>) dotc<ComplexFloat>;
template decltype(dotc<ComplexDouble>) dotc<ComplexDouble>;
template decltype(nrm2<float>) nrm2<float>;
template decltype(nrm2<double>) nrm2<double>;
template decltype(nrm2<ComplexFloat>) nrm2<ComplexFloat>;
template decltype(nrm2<ComplexDouble>) nrm2<ComplexDouble>;
template decltype(asum<float>) asum<float>;
template decltype(asum<double>) asum<double>;
template decltype(asum<ComplexFloat>) asum<ComplexFloat>;
template decltype(asum<ComplexDouble>) asum<ComplexDouble>;
template decltype(iamax<float, int>) iamax<float, int>;
template decltype(iamax<float, Index>) iamax<float, Index>;
template decltype(iamax<double, int>) iamax<double, int>;
template decltype(iamax<double, Index>) iamax<double, Index>;
template decltype(iamax<ComplexFloat, int>) iamax<ComplexFloat, int>;
template decltype(iamax<ComplexFloat, Index>) iamax<ComplexFloat, Index>;
template decltype(iamax<ComplexDouble, int>) iamax<ComplexDouble, int>;
template decltype(iamax<ComplexDouble, Index>) iamax<ComplexDouble, Index>;
template decltype(iamin<float, int>) iamin<float, int>;
template decltype(iamin<float, Index>) iamin<float, Index>;
template decltype(iamin<double, int>) iamin<double, int>;
template decltype(iamin<double, Index>) iamin<double, Index>;
template decltype(iamin<ComplexFloat, int>) iamin<ComplexFloat, int>;
template decltype(iamin<ComplexFloat, Index>) iamin<ComplexFloat, Index>;
template decltype(iamin<ComplexDouble, int>) iamin<ComplexDouble, int>;
template decltype(iamin<ComplexDouble, Index>) iamin<ComplexDouble, Index>;

}  // namespace myblas
