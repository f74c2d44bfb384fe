#include "kernels/gpu/level2/update.cuh"
#include "kernels/level2.hpp"

namespace myblas::gpu {

template <class T>
void run(const Queue& queue, const RankUpdate<T>& problem) {
  constexpr int kColumns = sizeof(T) == 16 ? 2 : 4;
  if (problem.rank_two) return update_in_patches<T, true, 2, kColumns>(queue, problem);
  update_in_patches<T, false, 2, kColumns>(queue, problem);
}

template void run(const Queue&, const RankUpdate<float>&);
template void run(const Queue&, const RankUpdate<double>&);
template void run(const Queue&, const RankUpdate<ComplexFloat>&);
template void run(const Queue&, const RankUpdate<ComplexDouble>&);

}  // namespace myblas::gpu
