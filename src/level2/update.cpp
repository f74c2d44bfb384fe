// A += alpha x y', and its forms that keep a symmetry of A.
#include <optional>

#include "kernels/dispatch.hpp"
#include "kernels/level2.hpp"
#include "level2/arguments.hpp"
#include "level2/level2.hpp"

namespace myblas {
namespace {

template <class T>
void general_update(const Call& call, const char* name, bool conjugate_y, Index m, Index n, const T* alpha,
                    VectorArgument<const T> x, VectorArgument<const T> y, const MatrixArgument<T>& a) {
  ArgumentList list(call);
  list.size("m", m);
  list.size("n", n);
  const check::Argument alpha_place = list.next("alpha");
  const check::Argument x_place = list.vector("x", "incx", x, m);
  const check::Argument y_place = list.vector("y", "incy", y, n);
  const check::Argument a_place = list.matrix(a, {}, {"m", m}, {"n", n});
  if (m == 0 || n == 0) return;

  const Scalar<T> factor = list.scalar(alpha_place, alpha);
  if (factor.known_to_be(T(0))) return;
  check::pointer(x_place, x.data);
  check::pointer(y_place, y.data);
  check::pointer(a_place, a.data);

  if (log::enabled()) list.log<T>(name);
  const RankUpdate<T> update{
      .alpha = factor, .x = x.view(m), .y = y.view(n, conjugate_y), .a = a.view(call.layout, {}, m, n)};
  dispatch(call, update.as_stored());
}

// Of rank one without y. Alpha is T or its real type.
template <class T, class Alpha>
void mirrored_update(const Call& call, const char* name, Structure structure, Index n, const Alpha* alpha,
                     VectorArgument<const T> x, std::optional<VectorArgument<const T>> y, const MatrixArgument<T>& a) {
  ArgumentList list(call);
  list.option("uplo", structure.stored);
  list.size("n", n);
  const check::Argument alpha_place = list.next("alpha");
  const check::Argument x_place = list.vector("x", "incx", x, n);
  const check::Argument y_place = y ? list.vector("y", "incy", *y, n) : x_place;
  const check::Argument a_place = list.matrix(a, structure, {"n", n}, {"n", n});
  if (n == 0) return;

  const Scalar<Alpha> factor = list.scalar(alpha_place, alpha);
  if (factor.known_to_be(Alpha(0))) return;
  check::pointer(x_place, x.data);
  check::pointer(y_place, y.value_or(x).data);
  check::pointer(a_place, a.data);

  if (log::enabled()) list.log<T>(name);
  RankUpdate<T> update{.x = x.view(n),
                       .y = y.value_or(x).view(n, structure.shape == Shape::kHermitian),
                       .a = a.view(call.layout, structure, n, n),
                       .rank_two = y.has_value()};
  if constexpr (std::is_same_v<Alpha, T>) {
    update.alpha = factor;
  } else {
    update.real_alpha = factor;
  }
  if (structure.shape == kSkewSymmetric) std::swap(update.x, update.y);
  dispatch(call, update.as_stored());
}

}  // namespace

template <class T>
void geru(const Call& call, Index m, Index n, const T* alpha, const T* x, Index incx, const T* y, Index incy, T* a,
          Index lda) {
  general_update<T>(call, kIsComplex<T> ? "geru" : "ger", false, m, n, alpha, {x, incx}, {y, incy}, full(a, lda));
}

template <class T>
void gerc(const Call& call, Index m, Index n, const T* alpha, const T* x, Index incx, const T* y, Index incy, T* a,
          Index lda) {
  general_update<T>(call, kIsComplex<T> ? "gerc" : "ger", true, m, n, alpha, {x, incx}, {y, incy}, full(a, lda));
}

template <class T>
void syr(const Call& call, Uplo uplo, Index n, const T* alpha, const T* x, Index incx, T* a, Index lda) {
  mirrored_update<T>(call, "syr", {Shape::kSymmetric, uplo}, n, alpha, {x, incx}, std::nullopt, full(a, lda));
}

template <class T>
void her(const Call& call, Uplo uplo, Index n, const Real<T>* alpha, const T* x, Index incx, T* a, Index lda) {
  mirrored_update<T>(call, "her", {Shape::kHermitian, uplo}, n, alpha, {x, incx}, std::nullopt, full(a, lda));
}

template <class T>
void spr(const Call& call, Uplo uplo, Index n, const T* alpha, const T* x, Index incx, T* ap) {
  mirrored_update<T>(call, "spr", {Shape::kSymmetric, uplo}, n, alpha, {x, incx}, std::nullopt, packed(ap));
}

template <class T>
void hpr(const Call& call, Uplo uplo, Index n, const Real<T>* alpha, const T* x, Index incx, T* ap) {
  mirrored_update<T>(call, "hpr", {Shape::kHermitian, uplo}, n, alpha, {x, incx}, std::nullopt, packed(ap));
}

template <class T>
void syr2(const Call& call, Uplo uplo, Index n, const T* alpha, const T* x, Index incx, const T* y, Index incy, T* a,
          Index lda) {
  mirrored_update<T>(call, "syr2", {Shape::kSymmetric, uplo}, n, alpha, {x, incx}, {{y, incy}}, full(a, lda));
}

template <class T>
void her2(const Call& call, Uplo uplo, Index n, const T* alpha, const T* x, Index incx, const T* y, Index incy, T* a,
          Index lda) {
  mirrored_update<T>(call, "her2", {Shape::kHermitian, uplo}, n, alpha, {x, incx}, {{y, incy}}, full(a, lda));
}

template <class T>
void spr2(const Call& call, Uplo uplo, Index n, const T* alpha, const T* x, Index incx, const T* y, Index incy, T* ap) {
  mirrored_update<T>(call, "spr2", {Shape::kSymmetric, uplo}, n, alpha, {x, incx}, {{y, incy}}, packed(ap));
}

template <class T>
void hpr2(const Call& call, Uplo uplo, Index n, const T* alpha, const T* x, Index incx, const T* y, Index incy, T* ap) {
  mirrored_update<T>(call, "hpr2", {Shape::kHermitian, uplo}, n, alpha, {x, incx}, {{y, incy}}, packed(ap));
}

template <class T>
void skewsyr2(const Call& call, Uplo uplo, Index n, const T* alpha, const T* x, Index incx, const T* y, Index incy,
              T* a, Index lda) {
  mirrored_update<T>(call, "skewsyr2", {kSkewSymmetric, uplo}, n, alpha, {x, incx}, {{y, incy}}, full(a, lda));
}

template decltype(geru<float>) geru<float>;
template decltype(geru<double>) geru<double>;
template decltype(geru<ComplexFloat>) geru<ComplexFloat>;
template decltype(geru<ComplexDouble>) geru<ComplexDouble>;

template decltype(gerc<float>) gerc<float>;
template decltype(gerc<double>) gerc<double>;
template decltype(gerc<ComplexFloat>) gerc<ComplexFloat>;
template decltype(gerc<ComplexDouble>) gerc<ComplexDouble>;

template decltype(syr<float>) syr<float>;
template decltype(syr<double>) syr<double>;
template decltype(syr<ComplexFloat>) syr<ComplexFloat>;
template decltype(syr<ComplexDouble>) syr<ComplexDouble>;

template decltype(her<float>) her<float>;
template decltype(her<double>) her<double>;
template decltype(her<ComplexFloat>) her<ComplexFloat>;
template decltype(her<ComplexDouble>) her<ComplexDouble>;

template decltype(spr<float>) spr<float>;
template decltype(spr<double>) spr<double>;
template decltype(spr<ComplexFloat>) spr<ComplexFloat>;
template decltype(spr<ComplexDouble>) spr<ComplexDouble>;

template decltype(hpr<float>) hpr<float>;
template decltype(hpr<double>) hpr<double>;
template decltype(hpr<ComplexFloat>) hpr<ComplexFloat>;
template decltype(hpr<ComplexDouble>) hpr<ComplexDouble>;

template decltype(syr2<float>) syr2<float>;
template decltype(syr2<double>) syr2<double>;
template decltype(syr2<ComplexFloat>) syr2<ComplexFloat>;
template decltype(syr2<ComplexDouble>) syr2<ComplexDouble>;

template decltype(her2<float>) her2<float>;
template decltype(her2<double>) her2<double>;
template decltype(her2<ComplexFloat>) her2<ComplexFloat>;
template decltype(her2<ComplexDouble>) her2<ComplexDouble>;

template decltype(spr2<float>) spr2<float>;
template decltype(spr2<double>) spr2<double>;
template decltype(spr2<ComplexFloat>) spr2<ComplexFloat>;
template decltype(spr2<ComplexDouble>) spr2<ComplexDouble>;

template decltype(hpr2<float>) hpr2<float>;
template decltype(hpr2<double>) hpr2<double>;
template decltype(hpr2<ComplexFloat>) hpr2<ComplexFloat>;
template decltype(hpr2<ComplexDouble>) hpr2<ComplexDouble>;

template decltype(skewsyr2<float>) skewsyr2<float>;
template decltype(skewsyr2<double>) skewsyr2<double>;
template decltype(skewsyr2<ComplexFloat>) skewsyr2<ComplexFloat>;
template decltype(skewsyr2<ComplexDouble>) skewsyr2<ComplexDouble>;

}  // namespace myblas
