// The CPU's one map over vectors.
#include "kernels/cpu/targets.hpp"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/cpu/level1/map.cpp"
#include <hwy/foreach_target.h>

#include "kernels/cpu/level1/tuning.hpp"
#include "kernels/cpu/vectors-inl.hpp"
#include "kernels/level1.hpp"
#include "runtime/threads.hpp"

HWY_BEFORE_NAMESPACE();
namespace myblas::cpu::HWY_NAMESPACE {
namespace {

// The functions of core/map_functions.hpp again, on whole vectors and with the same roundings.
template <class S, class V>
HWY_INLINE V each_times(S factor, V x) {
  return multiply_elements<S>(broadcast(factor), x);
}
template <class S, class V>
HWY_INLINE V each_times_plus(S factor, V x, V sum) {
  return multiply_add_elements<S>(broadcast(factor), x, sum);
}

template <class T, class V>
HWY_INLINE void apply(const Copy<T>& /*copy*/, V& x, V& y) {
  y = x;
}
template <class T, class V>
HWY_INLINE void apply(const Swap<T>& /*swap*/, V& x, V& y) {
  const V old_x = x;
  x = y;
  y = old_x;
}
template <class T, class S, class V>
HWY_INLINE void apply(const Scal<T, S>& scal, V& /*x*/, V& y) {
  y = each_times(scal.alpha.value, y);
}
template <class T, class V>
HWY_INLINE void apply(const Axpy<T>& axpy, V& x, V& y) {
  y = each_times_plus(axpy.alpha.value, x, y);
}
template <class T, class V>
HWY_INLINE void apply(const Axpby<T>& axpby, V& x, V& y) {
  y = each_times_plus(axpby.alpha.value, x, each_times(axpby.beta.value, y));
}
template <class T, class S, class V>
HWY_INLINE void apply(const Rot<T, S>& rot, V& x, V& y) {
  const V old_x = x;
  x = each_times_plus(rot.c.value, x, each_times(rot.s.value, y));
  y = each_times_plus(rot.c.value, y, each_times(-conjugate(rot.s.value), old_x));
}
template <class T, class V>
HWY_INLINE void apply(const Rotm<T>& rotm, V& x, V& y) {
  const V old_x = x;
  x = each_times_plus(rotm.h.value.h11, x, each_times(rotm.h.value.h12, y));
  y = each_times_plus(rotm.h.value.h22, y, each_times(rotm.h.value.h21, old_x));
}

template <int kCount, class Function, class T>
HWY_INLINE void map_vectors(const Function& function, typename Function::X* x, T* y) {
  Vector<T> xs[kCount];
  Vector<T> ys[kCount];
  for (int k = 0; k < kCount; ++k) {
    xs[k] = function.reads_x() ? load(x + k * kWidth<T>) : zeros<T>();
    ys[k] = function.reads_y() ? load(y + k * kWidth<T>) : zeros<T>();
    apply(function, xs[k], ys[k]);
  }
  for (int k = 0; k < kCount; ++k) store(ys[k], y + k * kWidth<T>);
  if constexpr (Function::kWritesX) {
    for (int k = 0; k < kCount; ++k) store(xs[k], x + k * kWidth<T>);
  }
}

template <class Function, class T>
HWY_INLINE void map_part_of_vector(const Function& function, typename Function::X* x, T* y, Index count) {
  if (count == 0) return;
  Vector<T> xs = function.reads_x() ? load_first(x, count) : zeros<T>();
  Vector<T> ys = function.reads_y() ? load_first(y, count) : zeros<T>();
  apply(function, xs, ys);
  store_first(ys, y, count);
  if constexpr (Function::kWritesX) store_first(xs, x, count);
}

template <class Function, class T>
HWY_INLINE void map_contiguous(const Function& function, typename Function::X* x, T* y, Index n) {
  Index i = 0;
  if (n >= kVectorsWorthAligning * kWidth<T>) {
    i = -reinterpret_cast<std::uintptr_t>(y) % HWY_MAX_BYTES / sizeof(T);
    map_part_of_vector(function, x, y, i);
  }
  for (; i + kUnroll * kWidth<T> <= n; i += kUnroll * kWidth<T>) map_vectors<kUnroll>(function, x + i, y + i);
  for (; i + kWidth<T> <= n; i += kWidth<T>) map_vectors<1>(function, x + i, y + i);
  map_part_of_vector(function, x + i, y + i, n - i);
}

template <class Function>
void map_range(const VectorMap<Function>& given, Range range) {
  VectorMap<Function> problem = given;  // A copy, which no store to the vectors can change.
  problem.function.fetch();
  if constexpr (!kIsHalf<typename Function::Element>) {
    if (problem.contiguous()) {
      return map_contiguous(problem.function, problem.x.data + range.begin, problem.y.data + range.begin,
                            range.end - range.begin);
    }
  }
  problem.apply_in_order(range);
}

}  // namespace
}  // namespace myblas::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace myblas::cpu {
namespace {

template <class Function>
[[gnu::noinline]] void map_long(const VectorMap<Function>& problem) {
  const Index n = problem.y.size;
  const Index streams = problem.function.reads_x() ? 2 : 1;
  const double nanoseconds = streaming_nanoseconds<typename Function::Element>(streams * n, problem.contiguous());
  const int threads = problem.sequential() ? 1 : threads_for(nanoseconds);
  parallel_for(threads, threads, [&](Index part, int /*thread*/) {
    const Range range = share_of(n, part, threads, kShareUnit);
    if (!range.empty()) MYBLAS_FOR_THIS_CPU(map_range<Function>)(problem, range);
  });
}

}  // namespace

template <class Function>
void run(const Queue& /*queue*/, const VectorMap<Function>& problem) {
  if (problem.y.size > kChunk) return map_long(problem);
  MYBLAS_FOR_THIS_CPU(map_range<Function>)(problem, {0, problem.y.size});
}

template void run(const Queue&, const VectorMap<Copy<float>>&);
template void run(const Queue&, const VectorMap<Copy<double>>&);
template void run(const Queue&, const VectorMap<Copy<ComplexFloat>>&);
template void run(const Queue&, const VectorMap<Copy<ComplexDouble>>&);
template void run(const Queue&, const VectorMap<Swap<float>>&);
template void run(const Queue&, const VectorMap<Swap<double>>&);
template void run(const Queue&, const VectorMap<Swap<ComplexFloat>>&);
template void run(const Queue&, const VectorMap<Swap<ComplexDouble>>&);
template void run(const Queue&, const VectorMap<Scal<Half>>&);
template void run(const Queue&, const VectorMap<Scal<BFloat16>>&);
template void run(const Queue&, const VectorMap<Scal<float>>&);
template void run(const Queue&, const VectorMap<Scal<double>>&);
template void run(const Queue&, const VectorMap<Scal<ComplexFloat>>&);
template void run(const Queue&, const VectorMap<Scal<ComplexDouble>>&);
template void run(const Queue&, const VectorMap<Scal<ComplexFloat, float>>&);
template void run(const Queue&, const VectorMap<Scal<ComplexDouble, double>>&);
template void run(const Queue&, const VectorMap<Axpy<Half>>&);
template void run(const Queue&, const VectorMap<Axpy<BFloat16>>&);
template void run(const Queue&, const VectorMap<Axpy<float>>&);
template void run(const Queue&, const VectorMap<Axpy<double>>&);
template void run(const Queue&, const VectorMap<Axpy<ComplexFloat>>&);
template void run(const Queue&, const VectorMap<Axpy<ComplexDouble>>&);
template void run(const Queue&, const VectorMap<Axpby<float>>&);
template void run(const Queue&, const VectorMap<Axpby<double>>&);
template void run(const Queue&, const VectorMap<Axpby<ComplexFloat>>&);
template void run(const Queue&, const VectorMap<Axpby<ComplexDouble>>&);
template void run(const Queue&, const VectorMap<Rot<float>>&);
template void run(const Queue&, const VectorMap<Rot<double>>&);
template void run(const Queue&, const VectorMap<Rot<ComplexFloat>>&);
template void run(const Queue&, const VectorMap<Rot<ComplexDouble>>&);
template void run(const Queue&, const VectorMap<Rot<ComplexFloat, float>>&);
template void run(const Queue&, const VectorMap<Rot<ComplexDouble, double>>&);
template void run(const Queue&, const VectorMap<Rotm<float>>&);
template void run(const Queue&, const VectorMap<Rotm<double>>&);

}  // namespace myblas::cpu
#endif
