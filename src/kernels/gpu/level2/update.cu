#include "kernels/gpu/level2/update.cuh"
#include "kernels/level2.hpp"

namespace myblas::gpu {

template <class T>
void run(const Queue& queue, const RankUpdate<T>& problem) {
  // The largest patches that fit the registers of three or four blocks.
  constexpr int kRows = sizeof(T) == 4 ? 4 : 2;
  constexpr int kColumns = sizeof(T) == 16 ? 2 : 4;
  if (problem.rank_two) return update_in_patches<T, true, kRows, kColumns>(queue, problem);
  update_in_patches<T, false, kRows, kColumns>(queue, problem);
}

template void run(const Queue&, const RankUpdate<float>&);
template void run(const Queue&, const RankUpdate<double>&);
template void run(const Queue&, const RankUpdate<ComplexFloat>&);
template void run(const Queue&, const RankUpdate<ComplexDouble>&);

}  // namespace myblas::gpu
