// Whether a product is small enough for a team of lanes an entry, and the shape of its blocks.
#include <algorithm>
#include <bit>

#include "kernels/gpu/level3/plan.hpp"

namespace myblas::gpu {
namespace {

// Found by timing both kinds of kernel on random small products on an H100.
template <class T>
constexpr double kTermsAMultiprocessor = sizeof(T) == 4   ? 7000
                                         : sizeof(T) == 8 ? 4000
                                                          : 2700;
constexpr Index kMostRounds = 256;
constexpr Index kLargestTinyStructure = 8;
constexpr int kLargestTeam = 32;
constexpr int kUsualThreads = 128;
constexpr int kMostAcross = 64;          // CUDA's limit on a block's third dimension.
constexpr Index kResidentThreads = 512;  // On one multiprocessor.

int power_of_two_from(Index value, int most) {
  return static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::min<Index>(value, most))));
}

}  // namespace

template <class T>
std::optional<EntryPlan> plan_entries(const Product<T>& problem, const Resources& resources, bool in_place) {
  const double entries = 1.0 * problem.c.rows() * problem.c.cols();
  const Index members = problem.batch.count;
  const Index rounds = ceil_div<Index>(std::max<Index>(problem.depth(), 1), kTermsInFlight);
  // Each member takes a block at least.
  const double terms = std::max<double>(entries * rounds, kUsualThreads) * kTermsInFlight * members;
  // Tiny tiles take no structure, and the others would be nearly empty.
  const bool tiny_structure = !streams(problem, {}) && problem.depth() <= kLargestTinyStructure;
  const double most_terms = (tiny_structure ? 2 : 1) * kTermsAMultiprocessor<T> * resources.multiprocessors;
  if (resources.pedantic || rounds > kMostRounds || terms > most_terms) return {};

  int team = power_of_two_from(rounds, kLargestTeam);
  while (team > 1 && entries * members * team > kResidentThreads * resources.multiprocessors) team /= 2;
  const bool down = problem.c.view.by_columns();
  if (!in_place) {
    const int along =
        power_of_two_from(down ? problem.c.rows() : problem.c.cols(), std::max(kUsualThreads / team / 4, 1));
    return EntryPlan{team, along, std::min(kUsualThreads / team / along, kMostAcross)};
  }
  // A block takes whole columns.
  if (problem.c.rows() > kMostAcross) return {};
  const int rows = power_of_two_from(problem.c.rows(), kMostAcross);
  team = std::min(team, kMostEntryThreads / rows);
  const int cols = std::clamp(kUsualThreads / team / rows, 1, kMostAcross);
  return down ? EntryPlan{team, rows, cols} : EntryPlan{team, cols, rows};
}

template decltype(plan_entries<float>) plan_entries<float>;
template decltype(plan_entries<double>) plan_entries<double>;
template decltype(plan_entries<ComplexFloat>) plan_entries<ComplexFloat>;
template decltype(plan_entries<ComplexDouble>) plan_entries<ComplexDouble>;

}  // namespace myblas::gpu
