#include "tester/reference.hpp"

#include <algorithm>
#include <cmath>

#include "tester/library.hpp"

namespace myblas::tester {
namespace {

constexpr Index kMaxTerms = Index{1} << 22;
constexpr Index kMaxGathered = Index{1} << 17;  // From one factor.
constexpr Index kMaxEntries = Index{1} << 16;

// Sums of more terms are added up where the factors live, for a few entries.
constexpr Index kLongestGatheredSum = Index{1} << 15;
constexpr Index kPicksOfLongSums = 4;
constexpr Index kMinPicks = 24;

// The product of column-major matrices that are m by k and k by n.
template <class T>
std::vector<T> openblas_product(const char* routine, int m, int n, int k, const std::vector<T>& a,
                                const std::vector<T>& b) {
  using Gemm = void(const char*, const char*, const int*, const int*, const int*, const T*, const T*, const int*,
                    const T*, const int*, const T*, T*, const int*, std::size_t, std::size_t);
  static const Library openblas("openblas");
  static auto* const gemm = reinterpret_cast<Gemm*>(openblas.find(routine));
  const T one = 1;
  const T zero = 0;
  std::vector<T> c(static_cast<std::size_t>(m) * n);
  gemm("N", "N", &m, &n, &k, &one, a.data(), &m, b.data(), &k, &zero, c.data(), &m, 1, 1);
  return c;
}

// Tensor cores add an FP16 subnormal number's products as coarsely as those of the least normal number.
std::vector<double> moduli(const Dense& dense, Type type) {
  const double least = type == Type::kHalf ? std::ldexp(1.0, format_of(type).min_exponent) : 0;
  std::vector<double> result(dense.values.size());
  std::transform(dense.values.begin(), dense.values.end(), result.begin(),
                 [least](Number x) { return x == 0.0 ? 0 : std::max(modulus(x), least); });
  return result;
}

}  // namespace

Sample choose_sample(Index m, Index n, Index k_size, bool all_entries, std::uint64_t seed) {
  if (all_entries) return {all_of(m), all_of(n)};
  k_size = std::max<Index>(k_size, 1);
  const Index entries = std::min(kMaxEntries, kMaxTerms / k_size);
  const auto fit = [&](Index size, Index wanted) {
    if (k_size > kLongestGatheredSum) return std::min(size, kPicksOfLongSums);
    return std::min(size, std::max(kMinPicks, std::min(wanted, kMaxGathered / k_size)));
  };
  // A square result gets the same rows as columns, so that its diagonal is sampled.
  const Index shorter = fit(std::min(m, n), static_cast<Index>(std::sqrt(entries)));
  const Index longer = m == n ? shorter : fit(std::max(m, n), entries / std::max<Index>(shorter, 1));
  return {{m, m < n ? shorter : longer, seed}, {n, m < n ? longer : shorter, seed}};
}

void add_product(std::vector<Expected>& sums, const Sample& sample, Number alpha, const Source& left,
                 const Source& right, Index k_size) {
  const auto add = [&, scale = modulus(alpha)](Index entry, Expected sum) {
    sums[entry].value += alpha * sum.value;
    sums[entry].gauge += scale * sum.gauge;
  };
  const Index m = sample.rows.count;
  const Index n = sample.cols.count;
  if (sample.size() == 0 || k_size <= 0) return;
  const bool few = sample.size() <= kPicksOfLongSums * kPicksOfLongSums;
  if (k_size > kLongestGatheredSum && few && left.memory == right.memory) {
    for (Index entry = 0; entry < m * n; ++entry) {
      add(entry, long_sum(left, right, sample.rows[entry % m], sample.cols[entry / m], k_size));
    }
    return;
  }
  const Dense a = gather(left, sample.rows, all_of(k_size));
  const Dense b = gather(right, all_of(k_size), sample.cols);
  const std::vector<Number> values = openblas_product("zgemm", m, n, k_size, a.values, b.values);
  const std::vector<double> gauges =
      openblas_product("dgemm", m, n, k_size, moduli(a, left.region.type), moduli(b, right.region.type));
  for (Index entry = 0; entry < m * n; ++entry) add(entry, {values[entry], gauges[entry]});
}

}  // namespace myblas::tester
