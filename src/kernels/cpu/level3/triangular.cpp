// trmm and trsm: halve the triangle, so that most of the work is a general product, down to leaves that fit the stack.
#include "kernels/cpu/level3/block.hpp"
#include "kernels/cpu/level3/blocked.hpp"
#include "kernels/cpu/level3/product.hpp"
#include "kernels/cpu/level3/sharing.hpp"
#include "kernels/level3.hpp"

namespace myblas::cpu {
namespace level3 {
namespace {

// The rows of a triangle that need no others, and the rest.
struct Halves {
  Range free;
  Range dependent;
};

template <class T>
Halves halves_of(const Kernels<T>& kernels, const Matrix<const T>& a) {
  const Index middle = round_up(a.rows() / 2, kernels.most_rows());
  const Range top{0, middle};
  const Range bottom{middle, a.rows()};
  return a.structure.stored == Uplo::kLower ? Halves{top, bottom} : Halves{bottom, top};
}

template <class T>
Matrix<const T> off_diagonal_block(const Matrix<const T>& a, Halves halves) {
  return {a.view.block(halves.dependent, halves.free)};
}

template <class T>
double nanoseconds_beside_triangle(const Kernels<T>& kernels, const Matrix<T>& b) {
  return nanoseconds_for(kernels, b.rows(), b.cols(), b.rows(), 0.6);
}

// Gives threads their own columns of B, if that is the better way to share the work, and says whether it did.
template <class T, class RunColumns>
bool share_columns(const Kernels<T>& kernels, const Matrix<T>& b, const RunColumns& run_columns) {
  const Index unit = kernels.width();
  const int threads = threads_for(nanoseconds_beside_triangle(kernels, b));
  const Index parts = std::min<Index>(threads, ceil_div(b.cols(), unit));
  if (parts == 1) return false;
  if (b.rows() > tuning::kLeafOrder && b.cols() * tuning::kOrderPerOwnColumn < b.rows() * threads) return false;
  parallel_for(parts, threads, [&](Index part, int /*thread*/) { run_columns(share_of(b.cols(), part, parts, unit)); });
  return true;
}

template <class T>
MYBLAS_HD bool is_small(const Matrix<T>& b) {
  return (b.rows() | b.cols()) < tuning::kSmallOrder;
}

// The products inside keep to the order of sums that their shape, and so the number of threads, does not change.
constexpr Queue kFixedOrder{.pedantic = true};

template <class T>
MYBLAS_HD void multiply_leaf(const Kernels<T>& kernels, const Product<T>& p) {
  p.c.view.row_stride == 1 ? multiply_blocked(kernels, p) : multiply_blocked(kernels, p.transposed());
}

// C = alpha A B with the triangle A, where B may be C.
template <class T>
void multiply_triangle(const Kernels<T>& kernels, const Product<T>& p) {
  const Range order{0, p.depth()};
  if (share_columns(kernels, p.c, [&](Range j) { multiply_triangle(kernels, p.block(order, j, order)); })) return;
  if (p.depth() <= tuning::kLeafOrder) return multiply_leaf(kernels, p);
  const Halves halves = halves_of(kernels, p.a);
  const Range j{0, p.c.cols()};
  multiply_triangle(kernels, p.block(halves.dependent, j, halves.dependent));
  Product<T> rest = p.block(halves.dependent, j, halves.free, false);
  rest.a = off_diagonal_block(p.a, halves);
  multiply(kernels, kFixedOrder, rest);
  multiply_triangle(kernels, p.block(halves.free, j, halves.free));
}

// X = alpha X inverse(U) for an upper U and packed rows of X, one tile of columns after another.
template <class T>
MYBLAS_HD void solve_packed(const Kernels<T>& kernels, T alpha, const MatrixView<const T>& u, bool unit, T* x,
                            Index rows, Index x_col_stride) {
  const TileFamily<T>& tiles = kernels.tiles_for(rows);
  const TileSetup<T> setup{T(-1),        alpha, x_col_stride, u.row_stride, u.col_stride,
                           x_col_stride, false, u.conjugated, false};
  // The width shows in the bits, so it does not follow the number of rows.
  for_each_piece(u.cols, kernels.tiles_for(kernels.most_rows()).most_cols, false, [&](Range j) {
    T* const tile = x + j.begin * x_col_stride;
    if (j.begin > 0 || !(alpha == T(1)))
      tiles.multiply[j.end - j.begin - 1](setup, x, &u.at(0, j.begin), tile, rows, j.begin);
    tiles.substitute(u.block(j, j), unit, tile, x_col_stride);
  });
}

// Vectors run across the right-hand sides, which do not depend on each other. An upper A is a lower one, reversed.
template <class T>
[[gnu::noinline]] void solve_leaf(const Kernels<T>& kernels, T alpha, const Matrix<const T>& a,
                                  const MatrixView<T>& b) {
  alignas(kMostVectorBytes) T packed[tuning::kLeafOrder * kMostTileVectors * kMostVectorBytes / sizeof(T)];
  const bool reversed = a.structure.stored == Uplo::kUpper;
  const bool unit = a.structure.shape == Shape::kUnitTriangular;
  const MatrixView<const T> u = (reversed ? a.view.with_rows_reversed().with_cols_reversed() : a.view).transposed();
  const Index strip = even_piece(kernels.vectors_for(b.cols), kernels.most_vectors) << kernels.width_log2;
  for_each_piece(b.cols, strip, false, [&](Range j) {
    const MatrixView<T> x = b.block({0, b.rows}, j).transposed();
    const Index rows = kernels.padded(x.rows);
    kernels.pack({x.as_const()}, packed, rows);
    solve_packed(kernels, alpha, u, unit, reversed ? packed + (x.cols - 1) * rows : packed, rows,
                 reversed ? -rows : rows);
    kernels.unpack(packed, rows, x);
  });
}

template <class T>
void solve(const Kernels<T>& kernels, T alpha, const Matrix<const T>& a, const Matrix<T>& b) {
  if (share_columns(kernels, b, [&](Range j) { solve(kernels, alpha, a, b.block({0, b.rows()}, j)); })) return;
  if (a.rows() <= tuning::kLeafOrder) return solve_leaf(kernels, alpha, a, b.view);
  const Halves halves = halves_of(kernels, a);
  const Matrix<T> first = b.block(halves.free, {0, b.cols()});
  const Matrix<T> second = b.block(halves.dependent, {0, b.cols()});
  solve(kernels, alpha, a.block(halves.free, halves.free), first);
  multiply(kernels, kFixedOrder, Product<T>{{T(-1)}, off_diagonal_block(a, halves), first.as_const(), {alpha}, second});
  solve(kernels, T(1), a.block(halves.dependent, halves.dependent), second);
}

}  // namespace
}  // namespace level3

template <class T>
void run(const Queue& /*queue*/, const TriangularProduct<T>& problem) {
  using namespace level3;
  if (problem.alpha.value == T(0)) return scale(T(0), problem.c, problem.batch.c, problem.batch.count);
  const Kernels<T>& kernels = kernels_for_this_cpu<T>();
  const Product<T> p = problem.as_product();
  if (is_single(p.batch)) return is_small(p.c) ? multiply_leaf(kernels, p) : multiply_triangle(kernels, p);
  for_each_member(p.batch.count, nanoseconds_beside_triangle(kernels, p.c),
                  [&](Index index) { multiply_triangle(kernels, p.member(index)); });
}

template <class T>
void run(const Queue& /*queue*/, const TriangularSolve<T>& problem) {
  using namespace level3;
  const auto& [alpha, a, b, batch] = problem;
  if (alpha.value == T(0)) return scale(T(0), b, batch.b, batch.count);
  const Kernels<T>& kernels = kernels_for_this_cpu<T>();
  if (is_single(batch))
    return is_small(b) ? solve_leaf(kernels, alpha.value, a, b.view) : solve(kernels, alpha.value, a, b);
  for_each_member(batch.count, nanoseconds_beside_triangle(kernels, b), [&](Index index) {
    solve(kernels, problem.alpha.value, problem.batch.a.member(problem.a, index),
          problem.batch.b.member(problem.b, index));
  });
}

template void run(const Queue&, const TriangularProduct<float>&);
template void run(const Queue&, const TriangularProduct<double>&);
template void run(const Queue&, const TriangularProduct<ComplexFloat>&);
template void run(const Queue&, const TriangularProduct<ComplexDouble>&);
template void run(const Queue&, const TriangularSolve<float>&);
template void run(const Queue&, const TriangularSolve<double>&);
template void run(const Queue&, const TriangularSolve<ComplexFloat>&);
template void run(const Queue&, const TriangularSolve<ComplexDouble>&);

}  // namespace myblas::cpu
