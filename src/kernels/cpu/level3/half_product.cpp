// Products of 16-bit matrices: on copies in float.
#include <memory>

#include "kernels/cpu/level3/product.hpp"
#include "kernels/half_panels.hpp"
#include "kernels/level3.hpp"
#include "runtime/threads.hpp"

namespace myblas::cpu {
namespace {

constexpr std::size_t kCopyBytes = std::size_t{128} << 20;
constexpr double kNanosecondsAnEntry = 1;

template <class From, class To>
void convert(Matrix<const From> from, BatchStep from_step, Matrix<To> to, BatchStep to_step, Index count) {
  if (!to.view.by_columns()) from = from.transposed(), to = to.transposed();
  const Index lines = count * to.cols();
  const int threads = threads_for(kNanosecondsAnEntry * static_cast<double>(lines * to.rows()));
  parallel_for(threads, threads, [&](Index part) {
    const Range own = share_of(lines, part, threads);
    for (Index line = own.begin; line < own.end; line++) {
      const Matrix<const From> source = from_step.member(from, line / to.cols());
      const MatrixView<To> target = to_step.member(to, line / to.cols()).view;
      const Index j = line % to.cols();
      for (Index i = 0; i < to.rows(); i++) target.at(i, j) = To(source(i, j));
    }
  });
}

}  // namespace

template <class In, class Out>
requires kIsHalf<In>
void run(const Queue& queue, const HalfProduct<In, Out>& problem) {
  const HalfPanels<float, float, In, Out> panels(problem, kCopyBytes);
  const auto memory = std::make_unique_for_overwrite<float[]>(panels.bytes() / sizeof(float));
  panels.run(
      memory.get(), [](auto... arguments) { convert(arguments...); },
      [&](const Product<float>& part) { level3::multiply_members(queue, part); });
}

template void run(const Queue&, const HalfProduct<Half, Half>&);
template void run(const Queue&, const HalfProduct<Half, float>&);
template void run(const Queue&, const HalfProduct<BFloat16, BFloat16>&);
template void run(const Queue&, const HalfProduct<BFloat16, float>&);

}  // namespace myblas::cpu
