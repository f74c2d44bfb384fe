// On the GPU a team is a part of a warp, a warp or a block, by the size of its matrix. Its scratch is shared memory.
#include <algorithm>
#include <bit>
#include <cstring>

#include "kernels/gpu/launch.cuh"
#include "kernels/lapack.hpp"
#include "kernels/lapack/lu.hpp"
#include "kernels/lapack/packed.hpp"
#include "kernels/lapack/qr.hpp"

namespace myblas::gpu {
namespace {

constexpr int kMaxTeam = 256;
constexpr int kThreadsOfSmallTeams = 128;
// What a launch may vary in (runtime/gpu/launch.hpp).
constexpr Index kMaxSharedBytes = 40 << 10;
static_assert(lapack::scratch_bytes<ComplexDouble>(lapack::kMaxSmallOrder, 2 * lapack::kMaxSmallOrder) <=
              kMaxSharedBytes);

struct Team {
  int rank;
  int size;        // A power of two.
  unsigned lanes;  // The team's in this thread's warp.

  __device__ explicit Team(int threads)
      : rank(threadIdx.x % threads),
        size(threads),
        lanes(threads >= kWarpSize ? kWholeWarp : ((1U << threads) - 1) << (threadIdx.x % kWarpSize - rank)) {}

  __device__ int warp() const { return rank / kWarpSize; }
  __device__ int warps() const { return ceil_div(size, kWarpSize); }
  __device__ Team own_warp() const { return Team(min(size, kWarpSize)); }
  __device__ void sync() const { size > kWarpSize ? __syncthreads() : __syncwarp(lanes); }

  // A butterfly inside each warp. Then every thread merges the warps' values in the same order.
  template <class T, class Merge>
  __device__ T reduce(T value, const Merge& merge) const {
    __shared__ T of_warps[kMaxTeam / kWarpSize];
    for (int distance = min(size, kWarpSize) / 2; distance > 0; distance /= 2)
      value = merge(value, partners(value, distance));
    if (size > kWarpSize) {
      if (rank % kWarpSize == 0) of_warps[warp()] = value;
      __syncthreads();
      value = of_warps[0];
      for (int other = 1; other < warps(); ++other) value = merge(value, of_warps[other]);
    }
    sync();
    return value;
  }

 private:
  template <class T>
  __device__ T partners(T value, int distance) const {
    unsigned words[sizeof(T) / sizeof(unsigned)];
    memcpy(words, &value, sizeof(T));
    for (unsigned& word : words) word = __shfl_xor_sync(lanes, word, distance);
    memcpy(&value, words, sizeof(T));
    return value;
  }
};

template <class Task>
__global__ void __launch_bounds__(kMaxTeam) team_kernel(Task task, Index count, int team_size, int scratch_bytes) {
  extern __shared__ __align__(16) std::byte team_scratch[];
  const unsigned team = threadIdx.x / team_size;
  const Index index = Index{blockIdx.x} * (blockDim.x / team_size) + team;
  pdl_wait();
  if (index < count) task(Team(team_size), index, scratch_bytes > 0 ? team_scratch + team * scratch_bytes : nullptr);
}

}  // namespace

template <lapack::Task Task>
void run(const Queue& queue, const Task& task) {
  const lapack::Demand demand = task.demand();
  const int team_size = std::bit_ceil<unsigned>(std::clamp<Index>(demand.threads, 1, kMaxTeam));
  const int scratch_bytes = demand.scratch_bytes <= kMaxSharedBytes ? demand.scratch_bytes : 0;
  const int max_teams = team_size > kWarpSize ? 1 : kThreadsOfSmallTeams / team_size;
  const int teams = std::min<Index>(max_teams, kMaxSharedBytes / std::max(scratch_bytes, 1));
  const LaunchShape shape{dim3(ceil_div<Index>(demand.count, teams)), dim3(teams * team_size),
                          std::size_t(teams * scratch_bytes)};
  launch(queue, team_kernel<Task>, shape, task, demand.count, team_size, scratch_bytes);
}

template void run(const Queue&, const lapack::FactorPanel<float>&);
template void run(const Queue&, const lapack::FactorPanel<double>&);
template void run(const Queue&, const lapack::FactorPanel<ComplexFloat>&);
template void run(const Queue&, const lapack::FactorPanel<ComplexDouble>&);
template void run(const Queue&, const lapack::Permute<float>&);
template void run(const Queue&, const lapack::Permute<double>&);
template void run(const Queue&, const lapack::Permute<ComplexFloat>&);
template void run(const Queue&, const lapack::Permute<ComplexDouble>&);
template void run(const Queue&, const lapack::StartInverse<float>&);
template void run(const Queue&, const lapack::StartInverse<double>&);
template void run(const Queue&, const lapack::StartInverse<ComplexFloat>&);
template void run(const Queue&, const lapack::StartInverse<ComplexDouble>&);
template void run(const Queue&, const lapack::InvertSmall<float>&);
template void run(const Queue&, const lapack::InvertSmall<double>&);
template void run(const Queue&, const lapack::InvertSmall<ComplexFloat>&);
template void run(const Queue&, const lapack::InvertSmall<ComplexDouble>&);
template void run(const Queue&, const lapack::FactorQr<float>&);
template void run(const Queue&, const lapack::FactorQr<double>&);
template void run(const Queue&, const lapack::FactorQr<ComplexFloat>&);
template void run(const Queue&, const lapack::FactorQr<ComplexDouble>&);
template void run(const Queue&, const lapack::CopyTriangle<float>&);
template void run(const Queue&, const lapack::CopyTriangle<double>&);
template void run(const Queue&, const lapack::CopyTriangle<ComplexFloat>&);
template void run(const Queue&, const lapack::CopyTriangle<ComplexDouble>&);

}  // namespace myblas::gpu
