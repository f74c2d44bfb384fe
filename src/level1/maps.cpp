// The operations that change each element of a vector, or of two.
#include "kernels/dispatch.hpp"
#include "kernels/level1.hpp"
#include "level1/level1.hpp"
#include "level1/operands.hpp"
#include "level1/shortcut.hpp"

namespace myblas {
namespace {

using namespace level1;

// How messages and the log name a map and its arguments.
struct Signature {
  const char* operation;
  VectorArgument x;
  VectorArgument y;
  std::array<check::Argument, 2> scalars{};
};

constexpr Signature kAxpy{"axpy", x_at(3), y_at(5), {{{2, "alpha"}}}};
constexpr Signature kAxpby{"axpby", x_at(3), y_at(6), {{{2, "alpha"}, {5, "beta"}}}};
constexpr Signature kScal{"scal", x_at(3), x_at(3), {{{2, "alpha"}}}};
constexpr Signature kCopy{"copy", x_at(2), y_at(4)};
constexpr Signature kSwap{"swap", x_at(2), y_at(4)};
constexpr Signature kRot{"rot", x_at(2), y_at(4), {{{6, "c"}, {7, "s"}}}};
constexpr Signature kRotm{"rotm", x_at(2), y_at(4), {{{6, "param"}}}};

template <class T, class... Scalars>
void log_map(const Signature& signature, Index n, Index incx, Index incy) {
  constexpr bool kRealScalars = sizeof...(Scalars) > 0 && (!kIsComplex<Scalars> && ...);
  const std::string name = routine_name<T, T, std::conditional_t<kRealScalars, Real<T>, T>>(signature.operation);
  if (&signature == &kScal) return log::command(name, {{"n", n}, {"incx", incx}});
  log::command(name, {{"n", n}, {"incx", incx}, {"incy", incy}});
}

template <class Function, class T, class... Scalars>
[[gnu::always_inline]] inline void map_short(Index n, typename Function::X* x, Index incx, T* y, Index incy,
                                             const Scalars*... scalars) {
  Function function{{}, {*scalars}...};
  function.fetch();
  if (!function.idle()) cpu::Mapper<Function>::run_short(function, n, x, incx, y, incy);
}

template <const Signature& kSignature, class Function, class T, class... Scalars>
[[gnu::noinline]] void checked_map(const Call& call, Index n, typename Function::X* x, Index incx, T* y, Index incy,
                                   const Scalars*... scalars) {
  if (takes_shortcut_backwards(call, n, incx, incy, x, y, scalars...)) {
    const auto [xs, ys] = paired_views(x, incx, y, incy, n);
    return map_short<Function>(n, xs.data, xs.stride, ys.data, ys.stride, scalars...);
  }
  open_shortcut(call);
  if (n <= 0) return;
  [[maybe_unused]] const check::Argument* argument = kSignature.scalars.data();
  VectorMap<Function> problem{{{}, checked_scalar(call, *argument++, scalars)...}, {}, {}};
  if (problem.function.idle()) return;
  if (problem.function.reads_x()) problem.x = checked_vector(kSignature.x, x, n, incx);
  problem.y = checked_vector(kSignature.y, y, n, incy);
  if (!problem.function.reads_x()) problem.x = {problem.y.data, n, problem.y.stride};
  prefer_forwards(problem.x, problem.y);
  if (log::enabled()) log_map<T, Scalars...>(kSignature, n, incx, incy);
  // MYBLAS_BACKEND=gpu would work on separate copies of the two.
  if (!call.handle && cpu::overlap(problem.x.as_const(), problem.y.as_const())) return run(cpu::Queue{}, problem);
  dispatch(call, problem);
}

// The scalars are the function's members, in order.
template <const Signature& kSignature, class Function, class T, class... Scalars>
[[gnu::always_inline]] inline void map(const Call& call, Index n, typename Function::X* x, Index incx, T* y, Index incy,
                                       const Scalars*... scalars) {
  if (!takes_shortcut(call, n, incx, incy, x, y, scalars...)) {
    return checked_map<kSignature, Function>(call, n, x, incx, y, incy, scalars...);
  }
  map_short<Function>(n, x, incx, y, incy, scalars...);
}

constexpr const char* kComputedAlpha = "alpha and the execution R_32F for the first two, else of x's type";

}  // namespace

template <class T>
void axpy(const Call& call, Index n, const T* alpha, const T* x, Index incx, T* y, Index incy) {
  map<kAxpy, Axpy<T>>(call, n, x, incx, y, incy, alpha);
}

template <class T>
void axpby(const Call& call, Index n, const T* alpha, const T* x, Index incx, const T* beta, T* y, Index incy) {
  map<kAxpby, Axpby<T>>(call, n, x, incx, y, incy, alpha, beta);
}

template <class T, class S>
void scal(const Call& call, Index n, const S* alpha, T* x, Index incx) {
  if (incx > 0) map<kScal, Scal<T, S>>(call, n, x, incx, x, incx, alpha);
}

template <class T>
void copy(const Call& call, Index n, const T* x, Index incx, T* y, Index incy) {
  map<kCopy, Copy<T>>(call, n, x, incx, y, incy);
}

template <class T>
// NOLINTNEXTLINE(bugprone-exception-escape): this is the BLAS routine, not a std::swap.
void swap(const Call& call, Index n, T* x, Index incx, T* y, Index incy) {
  map<kSwap, Swap<T>>(call, n, x, incx, y, incy);
}

template <class T, class S>
void rot(const Call& call, Index n, T* x, Index incx, T* y, Index incy, const Real<T>* c, const S* s) {
  map<kRot, Rot<T, S>>(call, n, x, incx, y, incy, c, s);
}

template <class T>
void rotm(const Call& call, Index n, T* x, Index incx, T* y, Index incy, const T* param) {
  map<kRotm, Rotm<T>>(call, n, x, incx, y, incy, reinterpret_cast<const ModifiedRotation<T>*>(param));
}

void axpy_ex(const Call& call, Index n, const void* alpha, DataType alpha_type, const void* x, DataType x_type,
             Index incx, void* y, DataType y_type, Index incy, DataType execution_type) {
  visit_vector_types(x_type, y_type, kComputedAlpha, [&]<class T>(T) {
    if (alpha_type != kDataType<Computed<T>> || execution_type != alpha_type) return false;
    map<kAxpy, Axpy<T>>(call, n, static_cast<const T*>(x), incx, static_cast<T*>(y), incy,
                        static_cast<const Computed<T>*>(alpha));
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

void copy_ex(const Call& call, Index n, const void* x, DataType x_type, Index incx, void* y, DataType y_type,
             Index incy) {
  visit_vector_types(x_type, y_type, "y of its type", [&]<class T>(T) {
    copy(call, n, static_cast<const T*>(x), incx, static_cast<T*>(y), incy);
    return true;
  });
}

void swap_ex(const Call& call, Index n, void* x, DataType x_type, Index incx, void* y, DataType y_type, Index incy) {
  visit_vector_types(x_type, y_type, "y of its type", [&]<class T>(T) {
    swap(call, n, static_cast<T*>(x), incx, static_cast<T*>(y), incy);
    return true;
  });
}

void rot_ex(const Call& call, Index n, void* x, DataType x_type, Index incx, void* y, DataType y_type, Index incy,
            const void* c, const void* s, DataType cs_type, DataType execution_type) {
  constexpr const char* kCombinations = "c and s of x's type or its real type; the first two execute in R_32F";
  visit_vector_types(x_type, y_type, kCombinations, [&]<class T>(T) {
    return executes_in<T>(execution_type) && visit_data_type<T, Real<T>>(cs_type, [&]<class S>(S) {
             rot(call, n, static_cast<T*>(x), incx, static_cast<T*>(y), incy, static_cast<const Real<T>*>(c),
                 static_cast<const S*>(s));
             return true;
           });
  });
}

void rotm_ex(const Call& call, Index n, void* x, DataType x_type, Index incx, void* y, DataType y_type, Index incy,
             const void* param, DataType param_type, DataType execution_type) {
  const bool alike = y_type == x_type && param_type == x_type && execution_type == x_type;
  const auto rotate = [&]<class T>(T) {
    rotm(call, n, static_cast<T*>(x), incx, static_cast<T*>(y), incy, static_cast<const T*>(param));
    return true;
  };
  if (!alike || !visit_data_type<float, double>(x_type, rotate))
    throw Failure(Status::kNotSupported, "the types must be all R_32F or all R_64F");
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
