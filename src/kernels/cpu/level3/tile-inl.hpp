// The micro-kernel: a tile of C in registers, fed with vectors from A's columns and single numbers from B.
#if defined(MYBLAS_KERNELS_CPU_LEVEL3_TILE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef MYBLAS_KERNELS_CPU_LEVEL3_TILE_INL
#undef MYBLAS_KERNELS_CPU_LEVEL3_TILE_INL
#else
#define MYBLAS_KERNELS_CPU_LEVEL3_TILE_INL
#endif

#include "kernels/cpu/level3/update-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace myblas::cpu::level3::HWY_NAMESPACE {

using namespace cpu::HWY_NAMESPACE;

// Three quarters of the registers hold sums. Eight columns are enough to hide a multiply-add's latency.
inline constexpr int kTileVectors = kVectorRegisters / 8;
template <class T>
constexpr int most_tile_cols(int vectors) {
  return std::min(kMostTileCols, kVectorRegisters * 3 / 4 / vectors) / kParts<T>;
}

// With complex numbers, A times B's real parts and A times its imaginary parts are summed apart, so the loop over k
// is the real one and conjugation is a choice of signs at the end.
template <class T, int kVectors, int kCols>
class Tile {
 public:
  HWY_INLINE explicit Tile(Index rows) : last_rows_(rows - (kVectors - 1) * kWidth<T>) {
    each([&](int v, int j) HWY_ATTR {
      for (int part = 0; part < kParts<T>; ++part) sums_[part][j][v] = zeros<T>();
    });
  }

  HWY_INLINE bool ragged() const { return last_rows_ < kWidth<T>; }

  template <bool kRagged>
  HWY_INLINE void add_terms(const TileSetup<T>& setup, const T* a, const T* b, Index depth) {
    const Index a_step = setup.a_col_stride;
    const Index b_step = setup.b_row_stride;
    const Index b_col_stride = setup.b_col_stride;
    for (; depth > 0; --depth, a += a_step, b += b_step) {
      Vector<T> column[kVectors];
#pragma GCC unroll 4
      for (int v = 0; v < kVectors; ++v) column[v] = load_vector<kRagged>(a, v);
#pragma GCC unroll 8
      for (int j = 0; j < kCols; ++j) {
#pragma GCC unroll 2
        for (int part = 0; part < kParts<T>; ++part) {
          const Vector<T> factor = broadcast(lanes_of(b + j * b_col_stride)[part]);
#pragma GCC unroll 4
          for (int v = 0; v < kVectors; ++v) sums_[part][j][v] = hn::MulAdd(column[v], factor, sums_[part][j][v]);
        }
      }
    }
  }

  HWY_INLINE void join_parts(bool conjugate_a, bool conjugate_b) {
    if constexpr (kIsComplex<T>) {
      const Real<T> a_sign = conjugate_a ? -1 : 1;
      const Real<T> b_sign = conjugate_b ? -1 : 1;
      const Vector<T> by_real = broadcast(T(1, a_sign));
      const Vector<T> by_imaginary = broadcast(T(-a_sign * b_sign, b_sign));
      each([&](int v, int j) HWY_ATTR {
        sums_[0][j][v] = hn::MulAdd(swap_parts(sums_[1][j][v]), by_imaginary, hn::Mul(sums_[0][j][v], by_real));
      });
    }
  }

  // All of C is loaded before any is stored: a load waits long for a partial store to the same vector's span.
  HWY_INLINE void update(T alpha, T beta, T* c, Index c_col_stride) {
    auto& sums = sums_[0];
    if (!(beta == T(0))) {
      each([&](int v, int j)
               HWY_ATTR { sums[j][v] = updated(alpha, sums[j][v], beta, load_vector<true>(c + j * c_col_stride, v)); });
    } else if (!(alpha == T(1))) {
      each([&](int v, int j) HWY_ATTR { sums[j][v] = times(alpha, sums[j][v]); });
    }
    each([&](int v, int j) HWY_ATTR {
      T* to = c + j * c_col_stride + v * kWidth<T>;
      v + 1 < kVectors ? store(sums[j][v], to) : store_first(sums[j][v], to, last_rows_);
    });
  }

 private:
  template <class Step>
  static HWY_INLINE void each(const Step& step) {
#pragma GCC unroll 8
    for (int j = 0; j < kCols; ++j) {
#pragma GCC unroll 4
      for (int v = 0; v < kVectors; ++v) step(v, j);
    }
  }

  template <bool kRagged>
  HWY_INLINE Vector<T> load_vector(const T* column, int v) const {
    const T* from = column + v * kWidth<T>;
    return kRagged && v + 1 == kVectors ? load_padded(from, last_rows_) : load(from);
  }

  const Index last_rows_;
  Vector<T> sums_[kParts<T>][kCols][kVectors];
};

template <class T, int kVectors, int kCols>
HWY_FLATTEN void multiply_tile(const TileSetup<T>& setup, const T* a, const T* b, T* c, Index rows, Index depth) {
  Tile<T, kVectors, kCols> tile(rows);
  if (tile.ragged()) {
    tile.template add_terms<true>(setup, a, b, depth);
  } else {
    tile.template add_terms<false>(setup, a, b, depth);
  }
  tile.join_parts(setup.conjugate_a, setup.conjugate_b);
  tile.update(setup.alpha, setup.beta, c, setup.c_col_stride);
}

// Division by one number, not multiplication by its reciprocal, which rounds twice and may overflow. A complex
// divisor is first made real, by Smith's method.
template <class T>
class Divisor {
 public:
  HWY_INLINE explicit Divisor(T y) {
    if constexpr (kIsComplex<T>) {
      const bool real_larger = std::fabs(y.re) >= std::fabs(y.im);
      const Real<T> ratio = real_larger ? y.im / y.re : y.re / y.im;
      turn_ = real_larger ? T(1, -ratio) : T(ratio, -1);
      divisor_ = real_larger ? y.re + y.im * ratio : y.im + y.re * ratio;
    } else {
      divisor_ = y;
    }
  }

  HWY_INLINE Vector<T> divide(Vector<T> x) const {
    return hn::Div(kIsComplex<T> ? times(turn_, x) : x, broadcast(divisor_));
  }

 private:
  T turn_{};
  Real<T> divisor_;
};

template <class T, int kVectors>
void substitute(const MatrixView<const T>& triangle, bool unit, T* x, Index x_col_stride) {
  constexpr int kCols = most_tile_cols<T>(kTileVectors);
  const MatrixView<const T> u = triangle;
  Vector<T> solved[kCols][kVectors];
#pragma GCC unroll 8
  for (int j = 0; j < kCols; ++j, x += x_col_stride) {
    if (j == u.cols) return;
    auto& column = solved[j];
#pragma GCC unroll 4
    for (int v = 0; v < kVectors; ++v) column[v] = load(x + v * kWidth<T>);
#pragma GCC unroll 8
    for (int k = 0; k < j; ++k) {
      const T factor = u(k, j);
#pragma GCC unroll 4
      for (int v = 0; v < kVectors; ++v) {
        column[v] = hn::NegMulAdd(broadcast(real_part(factor)), solved[k][v], column[v]);
        if constexpr (kIsComplex<T>)
          column[v] = hn::NegMulAdd(broadcast(factor.im), times_i<T>(solved[k][v]), column[v]);
      }
    }
    if (!unit) {
      const Divisor<T> diagonal(u(j, j));
#pragma GCC unroll 4
      for (int v = 0; v < kVectors; ++v) column[v] = diagonal.divide(column[v]);
    }
#pragma GCC unroll 4
    for (int v = 0; v < kVectors; ++v) store(column[v], x + v * kWidth<T>);
  }
}

}  // namespace myblas::cpu::level3::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
