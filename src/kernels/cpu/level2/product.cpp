// y = alpha A x + beta y. Each part of A is swept into a window of sums; then the windows are added up in order.
#include <algorithm>

#include "kernels/cpu/level2/partition.hpp"
#include "kernels/cpu/level2/sweep.hpp"
#include "kernels/cpu/targets.hpp"
#include "kernels/level2.hpp"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/cpu/level2/product.cpp"
#include <hwy/foreach_target.h>

#include "kernels/cpu/vectors-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace myblas::cpu::HWY_NAMESPACE {

// `count` is a multiple of kWindowUnit.
template <class T>
void add_window(const T* window, T* sums, Index count) {
  for (Index i = 0; i < count; i += kWidth<T>) store(hn::Add(load(sums + i), load(window + i)), sums + i);
}

template <class T>
HWY_INLINE Vector<T> scaled_elements(T factor, Vector<T> v) {
  return factor == T(1) ? v : multiply_elements<T>(broadcast(factor), v);
}

// Writes these outputs, given the sums over A's plain band.
template <class T>
void store_outputs(const MatrixVectorProduct<T>& shared, Range outputs, T* sums) {
  const MatrixVectorProduct<T> problem = shared;
  const T alpha = problem.alpha.value;
  const T beta = problem.beta.value;
  const Index count = outputs.size();
  if (!problem.a.general()) {
    for (Index i = 0; i < count; ++i) sums[i] = problem.with_diagonal_term(outputs.begin + i, sums[i]);
  }
  if (problem.y.stride != 1) {
    for (Index i = 0; i < count; ++i) problem.store(outputs.begin + i, sums[i], alpha, beta);
    return;
  }
  T* const y = problem.y.data + outputs.begin;
  const auto store_some = [&](Index i, Index some) HWY_ATTR {
    Vector<T> result = scaled_elements(alpha, load(sums + i));
    if (!(beta == T(0)))
      result = hn::Add(result, scaled_elements(beta, some == kWidth<T> ? load(y + i) : load_first(y + i, some)));
    some == kWidth<T> ? store(result, y + i) : store_first(result, y + i, some);
  };
  Index i = 0;
  for (; i + kWidth<T> <= count; i += kWidth<T>) store_some(i, kWidth<T>);
  if (i < count) store_some(i, count - i);
}

}  // namespace myblas::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace myblas::cpu {
namespace {

template <class T>
class Multiplication {
 public:
  explicit Multiplication(const MatrixVectorProduct<T>& problem)
      : problem_(problem),
        partition_(problem.a, problem.in_place()),
        x_(problem.x, problem.a.along_columns().used),
        threads_(partition_.count() > 1 ? threads_for(sweep_nanoseconds<T>(partition_.entries())) : 1) {}

  void run() const {
    if (partition_.count() == 1 || partition_.owns_outputs()) {
      parallel_for(partition_.count(), threads_,
                   [&](Index index, int /*thread*/) { finish_alone(partition_.part(index)); });
      return;
    }
    const Index pitch = partition_.longest_window();
    const Buffer<T> windows(partition_.count() * pitch);
    parallel_for(partition_.count(), threads_,
                 [&](Index index, int /*thread*/) { sweep(partition_.part(index), windows.data() + index * pitch); });
    // A diagonal entry costs a cache miss.
    const Index entries =
        partition_.count() * pitch + (problem_.a.general() ? 0 : kDiagonalEntryCost * problem_.y.size);
    const int threads = threads_for(sweep_nanoseconds<T>(entries));
    const Index pieces =
        std::max<Index>(threads, ceil_div<Index>(problem_.y.size * sizeof(T), Partition::kOwnWindowBytes));
    parallel_for(pieces, threads, [&](Index piece, int /*thread*/) {
      finish_together(share_of(problem_.y.size, piece, pieces, kWindowUnit), windows.data(), pitch);
    });
  }

 private:
  static constexpr Index kPanelRows = (32 << 10) / sizeof(T);  // Keeps x and the sums in cache, and each sum short.
  static constexpr Index kDiagonalEntryCost = 256 / sizeof(T);

  void sweep(const Partition::Part& part, T* window) const {
    const StoredMatrix<const T>& a = problem_.a;
    const VectorView<const T> x = a.along_columns().used ? VectorView<const T>{x_.data(), problem_.x.size} : problem_.x;
    const Sweep<T> sweep{a.columns, a.plain_band(), a.along_rows(), a.along_columns(), x, window, part.window.begin};
    const SweepKernel<T> kernel = kernel_for(sweep);
    std::fill_n(reinterpret_cast<Real<T>*>(window), part.window.size() * (sizeof(T) / sizeof(Real<T>)), 0);
    for (Index i = part.rows.begin; i < part.rows.end; i += kPanelRows) {
      const Range panel = Range{i, i + kPanelRows}.clipped_to(part.rows);
      kernel(sweep, panel, sweep.band.columns_of(panel).clipped_to(part.cols));
    }
  }

  void store(Range outputs, T* sums) const {
    MYBLAS_FOR_THIS_CPU(store_outputs<T>)(problem_, outputs.clipped_to({0, problem_.y.size}), sums);
  }

  void finish_alone(Partition::Part part) const {
    if (partition_.count() == 1) part.window = {0, round_up(problem_.y.size, kWindowUnit)};
    const Buffer<T> sums(part.window.size());
    sweep(part, sums.data());
    store(part.window, sums.data());
  }

  void finish_together(Range outputs, const T* windows, Index pitch) const {
    if (outputs.empty()) return;
    outputs.end = round_up(outputs.end, kWindowUnit);
    const Buffer<T> sums(outputs.size());
    std::fill_n(sums.data(), outputs.size(), T(0));
    for (Index index = 0; index < partition_.count(); ++index) {
      const Range window = partition_.part(index).window;
      const Range both = window.clipped_to(outputs);
      if (both.empty()) continue;
      MYBLAS_FOR_THIS_CPU(add_window<T>)
      (windows + index * pitch + (both.begin - window.begin), sums.data() + (both.begin - outputs.begin), both.size());
    }
    store(outputs, sums.data());
  }

  const MatrixVectorProduct<T>& problem_;
  Partition partition_;
  Contiguous<T> x_;
  int threads_;
};

}  // namespace

template <class T>
void run(const Queue& /*queue*/, const MatrixVectorProduct<T>& problem) {
  if (problem.alpha.value == T(0)) {
    for (Index i = 0; i < problem.y.size; ++i) problem.rescale(i, problem.beta.value);
  } else {
    Multiplication<T>(problem).run();
  }
}

template void run(const Queue&, const MatrixVectorProduct<float>&);
template void run(const Queue&, const MatrixVectorProduct<double>&);
template void run(const Queue&, const MatrixVectorProduct<ComplexFloat>&);
template void run(const Queue&, const MatrixVectorProduct<ComplexDouble>&);

}  // namespace myblas::cpu
#endif
