#include "kernels/cpu/level3/product.hpp"

#include "kernels/as_matrix_vector.hpp"
#include "kernels/cpu/level3/blocked.hpp"
#include "kernels/cpu/level3/entries.hpp"
#include "kernels/cpu/level3/plan.hpp"
#include "kernels/cpu/level3/sharing.hpp"
#include "kernels/cpu/level3/thin.hpp"
#include "kernels/level2.hpp"
#include "kernels/level3.hpp"

namespace myblas::cpu {
namespace level3 {
namespace {

template <class T>
MYBLAS_HD bool is_small(const Product<T>& p) {
  return (p.c.rows() | p.c.cols() | p.k_size()) < tuning::kSmallOrder &&
         (!kIsComplex<T> || p.c.rows() * p.c.cols() * p.k_size() < tuning::kSmallComplexTerms);
}

// Whether the tiles can read A and write C where they lie.
template <class T>
MYBLAS_HD bool is_ready(const MatrixView<const T>& a, const MatrixView<T>& c) {
  return c.row_stride == 1 && (a.row_stride == 1 || a.rows == 1) &&
         (c.cols <= tuning::kInPlaceACols || !crowds_cache(a));
}

template <class T>
MYBLAS_HD TileSetup<T> setup_in_place(const Product<T>& p) {
  return setup_for(conjugate_if(p.conjugate_alpha, p.alpha.value), p.a.view, p.b.view, p.beta.value, p.c.view);
}

// `output` is C's structure, where it has one.
template <class T, class... Output>
[[gnu::noinline]] void multiply_tiles_in_place(const Kernels<T>& kernels, const Product<T>& p, Output... output) {
  TileSetup<T> setup = setup_in_place(p);
  Block<T> block{setup,      p.a.view.data, p.b.view.data, p.c.view.data,
                 p.c.rows(), p.c.cols(),    p.k_size(),    tile_rows_for(kernels, p),
                 1};
  multiply_block(kernels, block, output...);
}

// Returns false, with nothing done, where C is more than one tile of one vector's height.
template <class T>
MYBLAS_HD bool multiply_one_tile(const Kernels<T>& kernels, const Product<T>& p, MatrixView<const T> a,
                                 MatrixView<const T> b, Matrix<T> c) {
  if (c.rows() > kernels.width() || c.cols() > kernels.tiles[0].max_cols) return false;
  TileSetup<T> setup = setup_for(conjugate_if(p.conjugate_alpha, p.alpha.value), a, b, p.beta.value, c.view);
  if (c.structure.general()) {
    kernels.tiles[0].multiply[c.cols() - 1](setup, a.data, b.data, c.view.data, c.rows(), a.cols);
  } else {
    Structure output = c.structure;
    kernels.into_triangle[c.cols() - 1](setup, a.data, b.data, c.view.data, c.rows(), a.cols, output);
  }
  return true;
}

template <class T>
MYBLAS_HD void multiply_in_place(const Kernels<T>& kernels, const Product<T>& p) {
  p.c.structure.general() ? multiply_tiles_in_place(kernels, p) : multiply_tiles_in_place(kernels, p, p.c.structure);
}

// A row-major C is computed as its transpose. Copying the problem to transpose it would take as long as a tiny product.
template <class T>
[[gnu::noinline]] void multiply_small_by_rows(const Kernels<T>& kernels, const Product<T>& p) {
  if (multiply_one_tile(kernels, p, p.b.view.transposed(), p.a.view.transposed(), p.c.transposed())) return;
  multiply_in_place(kernels, p.transposed());
}

template <class T>
MYBLAS_HD void multiply_member(const Kernels<T>& kernels, const Queue& queue, const Product<T>& p) {
  if (is_small(p) && p.a.structure.general() && p.b.structure.general()) {
    if (is_ready(p.a.view, p.c.view)) {
      if (!multiply_one_tile(kernels, p, p.a.view, p.b.view, p.c)) multiply_in_place(kernels, p);
      return;
    }
    if (is_ready(p.b.view.transposed(), p.c.view.transposed())) return multiply_small_by_rows(kernels, p);
  }
  multiply(kernels, queue, p);
}

// For a large A and few columns. Tiles that crossed all of A's columns would meet a new page at each term.
template <class T>
void multiply_streaming(const Kernels<T>& kernels, const Product<T>& p) {
  const Index max_rows = kernels.padded(tuning::kStreamedOutputBytes / (Index{sizeof(T)} * p.c.cols()));
  for_each_piece(p.c.rows(), max_rows, [&](Range i) {
    for_each_piece(p.k_size(), tuning::kStreamedCols, [&](Range k) {
      multiply_tiles_in_place(kernels, p.block(i, {0, p.c.cols()}, k, k.begin == 0));
    });
  });
}

template <class T>
bool suits_streaming(const Product<T>& p) {
  return p.a.view.row_stride == 1 && p.c.structure.general() && p.c.cols() <= tuning::kInPlaceACols &&
         p.k_size() <= tuning::kMaxStreamedK && p.c.rows() * Index{sizeof(T)} >= tuning::kMinStreamBytes &&
         p.c.rows() * p.k_size() * Index{sizeof(T)} > level2_cache_bytes();
}

template <class T>
using Method = void(const Kernels<T>& kernels, const Product<T>& problem);

// The method is chosen for the whole product, so that the parts' shapes do not show in the bits.
template <class T>
void share(const Kernels<T>& kernels, Method<T>* method, const Product<T>& p) {
  const Index rows = std::max(p.c.rows(), p.c.cols());
  const Index cols = std::min(p.c.rows(), p.c.cols());
  const int threads = threads_for(nanoseconds_for(kernels, rows, cols, p.k_size(), p.c.structure.general() ? 1 : 0.5));
  if (threads == 1) return method(kernels, p);
  parallel_for(threads, threads, [&](Index part) {
    const auto [i, j] =
        region_of(p.c.structure, p.c.rows(), p.c.cols(), best_tallness<T>(p.k_size()), kernels.width(), part, threads);
    if (!i.empty() && !j.empty()) method(kernels, p.block(i, j, {0, p.k_size()}));
  });
}

// In pedantic mode, only those that sum in the tiles' order.
template <class T>
Method<T>* method_for(const Kernels<T>& kernels, const Queue& queue, const Product<T>& p) {
  if (!p.a.structure.general() || !p.b.structure.general()) return multiply_blocked<T>;
  if (p.k_size() >= tuning::kThinKVectors * kernels.width()) {
    if (!queue.pedantic) {
      if (suits_dots_by_columns(kernels, p)) return multiply_by_dots_transposed<T>;
      if (suits_dots_by_rows(kernels, p)) return multiply_by_dots<T>;
      const bool tiles_are_full = p.c.rows() % kernels.max_rows() == 0;
      if (!tiles_are_full && suits_streaming(p.transposed())) return multiply_transposed<T, multiply_streaming<T>>;
    }
    if (suits_transposing(kernels, p)) return multiply_transposed<T, multiply_blocked<T>>;
  }
  return !queue.pedantic && suits_streaming(p) ? multiply_streaming<T> : multiply_blocked<T>;
}

template <class T>
[[gnu::noinline]] void multiply_large(const Kernels<T>& kernels, const Queue& queue, const Product<T>& p) {
  share(kernels, method_for(kernels, queue, p), p);
}

// A block of a triangular A is halved until its parts are general, zero or tiny.
template <class T>
void multiply_with_triangle(const Kernels<T>& kernels, const Queue& queue, Product<T> p) {
  constexpr Index kTiny = 8;
  const Range i{0, p.c.rows()};
  const Range j{0, p.c.cols()};
  const Range k{0, p.k_size()};
  if (p.a.nonzero_columns(i).empty()) return scale(p.beta.value, p.c, {}, 1);
  if (p.a.structure.plain_in(i, k)) {
    p.a.structure = {};
    return multiply(kernels, queue, p);
  }
  if (std::max(i.end, k.end) <= kTiny) return multiply_entry_by_entry(p);
  if (i.end > k.end) {
    multiply_with_triangle(kernels, queue, p.block({0, i.end / 2}, j, k));
    multiply_with_triangle(kernels, queue, p.block({i.end / 2, i.end}, j, k));
  } else {
    multiply_with_triangle(kernels, queue, p.block(i, j, {0, k.end / 2}));
    multiply_with_triangle(kernels, queue, p.block(i, j, {k.end / 2, k.end}, false));
  }
}

// Vectors run down C's columns, so a C stored by rows is computed as its transpose.
template <class T>
[[gnu::noinline]] void multiply_rearranged(const Kernels<T>& kernels, const Queue& queue, const Product<T>& p) {
  if (p.a.structure.triangular()) return multiply_with_triangle(kernels, queue, p);
  if (p.b.structure.triangular()) return multiply_with_triangle(kernels, queue, p.transposed());
  p.c.view.col_stride == 1 ? multiply(kernels, queue, p.transposed()) : multiply_entry_by_entry(p);
}

template <class T>
[[gnu::noinline]] void multiply_batch(const Kernels<T>& kernels, const Queue& queue, const Product<T>& p) {
  for_each_member(p.batch.count, nanoseconds_for(kernels, p.c.rows(), p.c.cols(), p.k_size()),
                  [&](Index index) { multiply_member(kernels, queue, p.in_batch(index)); });
}

template <class T>
[[gnu::noinline]] void multiply_by_either_level(const Queue& queue, const Product<T>& p) {
  const auto by_vector = as_matrix_vector(p);
  by_vector ? run(queue, *by_vector) : multiply_members(queue, p);
}

}  // namespace

template <class T>
[[gnu::noinline]] void multiply(const Kernels<T>& kernels, const Queue& queue, const Product<T>& p) {
  if (p.c.view.row_stride != 1 || p.a.structure.triangular() || p.b.structure.triangular()) {
    return multiply_rearranged(kernels, queue, p);
  }
  is_small(p) ? multiply_blocked(kernels, p) : multiply_large(kernels, queue, p);
}

template <class T>
void multiply_members(const Queue& queue, const Product<T>& problem) {
  if (problem.alpha.value == T(0) || problem.k_size() == 0) {
    return scale(problem.beta.value, problem.c, problem.batch.c, problem.batch.count);
  }
  const Kernels<T>& kernels = kernels_for_this_cpu<T>();
  is_single(problem.batch) ? multiply_member(kernels, queue, problem) : multiply_batch(kernels, queue, problem);
}

template decltype(multiply<float>) multiply<float>;
template decltype(multiply<double>) multiply<double>;
template decltype(multiply<ComplexFloat>) multiply<ComplexFloat>;
template decltype(multiply<ComplexDouble>) multiply<ComplexDouble>;
template decltype(multiply_members<float>) multiply_members<float>;

}  // namespace level3

template <class T>
void run(const Queue& queue, const Product<T>& problem) {
  level3::is_small(problem) || queue.pedantic ? level3::multiply_members(queue, problem)
                                              : level3::multiply_by_either_level(queue, problem);
}

template void run(const Queue&, const Product<float>&);
template void run(const Queue&, const Product<double>&);
template void run(const Queue&, const Product<ComplexFloat>&);
template void run(const Queue&, const Product<ComplexDouble>&);

}  // namespace myblas::cpu
