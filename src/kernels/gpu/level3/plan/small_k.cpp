// How long the kernel of outer products takes.
#include <climits>

#include "kernels/gpu/level3/common/folded_grid.hpp"
#include "kernels/gpu/level3/plan/plan.hpp"

namespace myblas::gpu {
namespace {

// The share of a multiprocessor's time that a tile takes, in microseconds: fitted to 800 random products on an H100.
struct OuterCost {
  double storing;
  double k;
};

template <class T>
constexpr OuterCost kCost{0.513, 0.0633};
template <>
constexpr OuterCost kCost<double>{0.422, 0.0576};
template <>
constexpr OuterCost kCost<ComplexFloat>{0.558, 0.134};
template <>
constexpr OuterCost kCost<ComplexDouble>{0.369, 0.132};

constexpr double kLaunchCost = 2.84;
constexpr double kTileCost = 0.257;
constexpr double kSlowingOfReadingC = 2.25;
constexpr double kSlowingOfRaggedColumns = 1.24;  // They are not whole sectors apart.
constexpr double kMemoryTime = 0.82;              // Against the other kernels' for as many bytes.
// Plans may not depend on addresses, and a misaligned C of real numbers slows the tensor cores' tiles far more.
template <class T>
constexpr double kFavour = kIsComplex<T> ? 1 : 0.88;

}  // namespace

template <class T>
double microseconds_in_outer_products(const Product<T>& given, const Resources& resources, ProductUse use) {
  constexpr Index kMaxK = 64;
  constexpr Index kSectorBytes = 32;
  const Index k_range = given.depth() * (use == ProductUse::kMirrored ? 2 : 1);
  if (resources.pedantic || k_range > kMaxK || !is_persistent(given, {})) return kNever;
  const Product<T> problem = given.with_columns_contiguous();
  const MatrixView<T>& c = problem.c.view;
  const double padded = 1.0 * round_up<Index>(c.rows, kSmallKRows<T>) * round_up<Index>(c.cols, kSmallKCols<T>);
  if (c.row_stride != 1 || padded * problem.batch.count > 1.0 * INT_MAX * kSmallKRows<T> * kSmallKCols<T>)
    return kNever;
  const double storing = kCost<T>.storing * c.rows * c.cols / padded *
                         (problem.beta.known_to_be(T(0)) ? 1 : kSlowingOfReadingC) *
                         (c.col_stride % (kSectorBytes / Index{sizeof(T)}) == 0 ? 1 : kSlowingOfRaggedColumns);
  const Index rounds = ceil_div<Index>(small_k_grid(problem).count() * problem.batch.count, resources.sms);
  const double busy = rounds * (kTileCost + storing + k_range * kCost<T>.k);
  return kLaunchCost + beside_memory(kMemoryTime * bytes_moved(problem), kFavour<T> * busy);
}

template decltype(microseconds_in_outer_products<float>) microseconds_in_outer_products<float>;
template decltype(microseconds_in_outer_products<double>) microseconds_in_outer_products<double>;
template decltype(microseconds_in_outer_products<ComplexFloat>) microseconds_in_outer_products<ComplexFloat>;
template decltype(microseconds_in_outer_products<ComplexDouble>) microseconds_in_outer_products<ComplexDouble>;

}  // namespace myblas::gpu
