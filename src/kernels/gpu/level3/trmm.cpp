#include <algorithm>

#include "kernels/gpu/level3/kernels.hpp"
#include "kernels/gpu/level3/product.hpp"
#include "kernels/gpu/level3/strmm/variants.hpp"
#include "kernels/level3.hpp"
#include "kernels/tensor.hpp"
#include "runtime/gpu/workspace.hpp"

namespace myblas::gpu {
namespace {

// In microseconds.
constexpr double kCopyLaunchCost = 3;
constexpr double kShortestKernel = 4;
constexpr double kLongStrmm = 5.5;
constexpr double kCopiedBytesPerMicrosecond = 1.3e6;

template <class T>
constexpr bool kHasVariants = std::is_same_v<T, float>;

template <class T>
void multiply_by_faster(const Queue& queue, const TriangularProduct<T>& problem, const TiledPlan& plan,
                        const WarpLevelPlan& fragments) {
  if (fragments.microseconds < plan.microseconds) return multiply_in_fragments(queue, problem.as_product(), fragments);
  if (log::enabled()) log::path(describe(plan));
  if constexpr (kHasVariants<T>) {
    strmm(queue, variant_of(problem), problem, plan);
  } else {
    multiply(queue, problem.as_product(), plan, problem.reads_output());
  }
}

// strmm stays with its variants' kernel until that takes clearly longer than its launch.
template <class T>
WarpLevelPlan rival_of(const TiledPlan& plan, const Product<T>& product, const Resources& resources, ProductUse use) {
  if (kHasVariants<T> && plan.microseconds < kLongStrmm) return {.microseconds = kNever};
  return plan_fragments(product, resources, use);
}

template <class T>
void multiply_out_of_place(const Queue& queue, const TriangularProduct<T>& problem) {
  const Product<T> product = problem.as_product();
  if constexpr (!kHasVariants<T>) return run(queue, product);
  const Resources resources = resources_of(queue);
  const TiledPlan plan = plan_direct(product, resources, {.strmm = true});
  const WarpLevelPlan fragments = rival_of(plan, product, resources, ProductUse::kPlain);
  if (try_engine(queue, product, std::min(plan.microseconds, fragments.microseconds))) return;
  multiply_by_faster(queue, problem, plan, fragments);
}

template <class T>
double microseconds_through_copy(const Product<T>& product, const Resources& resources) {
  const auto bytes = static_cast<double>(sizeof(T) * product.c.rows() * product.c.cols() * product.batch.count);
  return kCopyLaunchCost + bytes / kCopiedBytesPerMicrosecond +
         fastest_microseconds(product, resources, {.strmm = kHasVariants<T>});
}

// Copies as many of B's columns as half the workspace holds, and multiplies from the copy. False, with nothing done,
// where that is too few.
template <class T>
bool multiply_through_copy(const Queue& queue, const TriangularProduct<T>& problem) {
  constexpr Index kColumnGrain = 128;
  const Product<T> product = problem.as_product();
  const Index rows = product.c.rows();
  const Index cols = product.c.cols();
  const auto column_bytes = static_cast<Index>(sizeof(T) * rows * problem.batch.count);
  const Index room = static_cast<Index>(workspace_limit(queue) / 2) / column_bytes;
  if (room < std::min(cols, kColumnGrain) || problem.batch.c.pointers) return false;
  const Index panels = room >= cols ? 1 : ceil_div(cols, room / kColumnGrain * kColumnGrain);
  const Index width = std::min(cols, round_up(ceil_div(cols, panels), kColumnGrain));
  const Workspace workspace(queue, column_bytes * width);
  if (!workspace.data()) return false;

  if (log::enabled()) log::path("in place, through a copy of B");
  const Layout layout = product.b.view.row_stride == 1 ? Layout::kColumnMajor : Layout::kRowMajor;
  for (Index first = 0; first < cols; first += width) {
    const Range j{first, std::min(cols, first + width)};
    const Matrix<T> copy{matrix_view(layout, static_cast<T*>(workspace.data()), rows, j.size(),
                                     layout == Layout::kColumnMajor ? rows : j.size())};
    TriangularProduct<T> part = problem;
    part.batch.b = {rows * j.size()};
    part.b = problem.form.as_left(copy.as_const());
    part.c = problem.form.as_left(product.c.block({0, rows}, j));
    run(queue, batch_copy(part.c.view.as_const(), problem.batch.c.stride, problem.form.as_left(copy).view,
                          part.batch.b.stride, problem.batch.count));
    multiply_out_of_place(workspace.rest(), part);
  }
  return true;
}

}  // namespace

template <class T>
void run(const Queue& queue, const TriangularProduct<T>& problem) {
  if (!problem.reads_output()) return multiply_out_of_place(queue, problem);
  const Product<T> product = problem.as_product();
  if (!kHasVariants<T> && try_entries(queue, product, true)) return;
  const Resources resources = resources_of(queue);
  const TiledPlan walk = plan_direct(product, resources, {.strmm = kHasVariants<T>, .in_place = true});
  const WarpLevelPlan fragments = rival_of(walk, product, resources, ProductUse::kInPlace);
  const double least = std::min(walk.microseconds, fragments.microseconds);
  const bool copy_pays =
      least > kCopyLaunchCost + kShortestKernel && microseconds_through_copy(product, resources) < least;
  if (!copy_pays || !multiply_through_copy(queue, problem)) multiply_by_faster(queue, problem, walk, fragments);
}

template void run(const Queue&, const TriangularProduct<float>&);
template void run(const Queue&, const TriangularProduct<double>&);
template void run(const Queue&, const TriangularProduct<ComplexFloat>&);
template void run(const Queue&, const TriangularProduct<ComplexDouble>&);

}  // namespace myblas::gpu
