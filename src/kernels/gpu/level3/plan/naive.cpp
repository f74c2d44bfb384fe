// Whether a product is small enough for a team of lanes an entry, and the shape of its blocks.
#include <algorithm>
#include <bit>

#include "kernels/gpu/level3/plan/plan.hpp"

namespace myblas::gpu {
namespace {

// Found by timing both kinds of kernel on random small products on an H100.
template <class T>
constexpr double kTermsAMultiprocessor = sizeof(T) == 4   ? 7000
                                         : sizeof(T) == 8 ? 4000
                                                          : 2700;
constexpr Index kMaxRounds = 256;
constexpr Index kLargestTinyStructure = 8;
constexpr int kLargestTeam = 32;
constexpr int kUsualThreads = 128;
constexpr int kMaxAcross = 64;           // CUDA's limit on a block's third dimension.
constexpr Index kResidentThreads = 512;  // On one multiprocessor.

int power_of_two_from(Index value, int most) {
  return static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::min<Index>(value, most))));
}

}  // namespace

template <class T>
std::optional<NaivePlan> plan_entries(const Product<T>& problem, const Resources& resources, bool in_place) {
  const double entries = 1.0 * problem.c.rows() * problem.c.cols();
  const Index batch_count = problem.batch.count;
  const Index rounds = ceil_div<Index>(std::max<Index>(problem.depth(), 1), kLoadsInFlight);
  // Each member takes a block at least.
  const double k_range = std::max<double>(entries * rounds, kUsualThreads) * kLoadsInFlight * batch_count;
  // Tiny tiles take no structure, and the others would be nearly empty.
  const bool tiny_structure = !is_persistent(problem, {}) && problem.depth() <= kLargestTinyStructure;
  const double most_terms = (tiny_structure ? 2 : 1) * kTermsAMultiprocessor<T> * resources.sms;
  if (resources.pedantic || rounds > kMaxRounds || k_range > most_terms) return {};

  int team = power_of_two_from(rounds, kLargestTeam);
  while (team > 1 && entries * batch_count * team > kResidentThreads * resources.sms) team /= 2;
  const bool down = problem.c.view.by_columns();
  if (!in_place) {
    const int along =
        power_of_two_from(down ? problem.c.rows() : problem.c.cols(), std::max(kUsualThreads / team / 4, 1));
    return NaivePlan{team, along, std::min(kUsualThreads / team / along, kMaxAcross)};
  }
  // A block takes whole columns.
  if (problem.c.rows() > kMaxAcross) return {};
  const int rows = power_of_two_from(problem.c.rows(), kMaxAcross);
  team = std::min(team, kMaxNaiveThreads / rows);
  const int cols = std::clamp(kUsualThreads / team / rows, 1, kMaxAcross);
  return down ? NaivePlan{team, rows, cols} : NaivePlan{team, cols, rows};
}

template decltype(plan_entries<float>) plan_entries<float>;
template decltype(plan_entries<double>) plan_entries<double>;
template decltype(plan_entries<ComplexFloat>) plan_entries<ComplexFloat>;
template decltype(plan_entries<ComplexDouble>) plan_entries<ComplexDouble>;

}  // namespace myblas::gpu
