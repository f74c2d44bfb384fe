// x = inverse(A) x on the GPU, by substitution in one launch. Unknowns are numbered in the order in which they are
// solved, which makes A lower triangular, and go in groups of 32. A block owns a few groups, and has a square of warps:
// warp (r, c) takes every tile of group r's rows whose column is c modulo the square's side. It loads a tile while it
// waits for the unknowns to multiply it by. Then one warp solves the block's own triangle.
#include <bit>

#include "kernels/gpu/level2/entries.cuh"
#include "kernels/gpu/level2/needed_workspace.hpp"
#include "kernels/gpu/level2/relay.cuh"
#include "kernels/gpu/level2/substitution.cuh"
#include "kernels/level2.hpp"

namespace myblas::gpu {
namespace {

// The side of the square. A tile of double complex numbers takes too many registers for more warps.
template <class T>
constexpr int kGroups = sizeof(T) == 16 ? 2 : 4;
template <class T>
constexpr int kThreads = kGroups<T>* kGroups<T>* kWarpSize;

// The problem in the order of solution. It solves for conj(x) where A is conjugated.
template <class T>
struct System {
  StoredMatrix<const T> a;
  VectorView<T> x;
  Index reach;  // Diagonals beside the main one.
  bool aligned;

  __device__ bool unit() const { return a.shape == Shape::kUnitTriangular; }
  __device__ Index index_of(Index position) const { return a.lower() ? position : x.size - 1 - position; }
  MYBLAS_HD Index reach_in_groups() const { return ceil_div<Index>(reach, kWarpSize); }
};

// The entries below the diagonal that join two groups. Lanes lie along stored columns: so a lane holds a row of the
// tile, or a column of it if A is transposed.
template <class T>
class Tile {
 public:
  __device__ __forceinline__ Tile(const System<T>& system, Index row_group, Index column_group)
      : transposed_(system.a.transposed) {
    const Index own = (transposed_ ? column_group : row_group) * kWarpSize + threadIdx.x % kWarpSize;
    const Index first = (transposed_ ? row_group : column_group) * kWarpSize;
    const Range others =
        transposed_ ? Range{own + 1, min(own + 1 + system.reach, system.x.size)} : Range{own - system.reach, own};
    present_ = own < system.x.size ? bits_below(others.end - first) & ~bits_below(others.begin - first) : 0;
    !kIsComplex<T> || system.aligned ? load<true>(system, own, first) : load<false>(system, own, first);
  }

  // Lane l brings unknown l of the column group, and gets the sum of row l. It spoils the tile.
  __device__ __forceinline__ T times(T x, AlignedEntry<T>* warp_shared) {
    return all_finite(x) ? product<true>(x, warp_shared) : product<false>(x, warp_shared);
  }

  __device__ __forceinline__ void copy_to(SharedTile<T>& tile) const {
    const int lane = threadIdx.x % kWarpSize;
#pragma unroll
    for (int k = 0; k < kWarpSize; ++k) (transposed_ ? tile(k, lane) : tile(lane, k)) = entries_[k];
  }

 private:
  static __device__ unsigned bits_below(Index count) {
    return count <= 0 ? 0 : count >= kWarpSize ? ~0U : (1U << count) - 1;
  }
  __device__ bool present(int k) const { return present_ >> k & 1; }

  template <bool kAligned>
  __device__ __forceinline__ void load(const System<T>& system, Index own, Index first) {
    auto walk = Walk<const T>::along_row(system.a.columns, system.index_of(own), system.index_of(first),
                                         system.a.lower() ? 1 : -1);
#pragma unroll
    for (int k = 0; k < kWarpSize; ++k) {
      const T* const entry = walk.next();
      entries_[k] = present(k) ? load_entry<kAligned>(entry) : T(0);
    }
  }

  // The zeros that stand for absent entries are harmless beside finite unknowns.
  template <bool kFinite>
  __device__ __forceinline__ T product(T x, AlignedEntry<T>* warp_shared) {
    if (transposed_) {
#pragma unroll
      for (int k = 0; k < kWarpSize; ++k) {
        if (kFinite || present(k)) entries_[k] = entries_[k] * x;
      }
      return sum_each_over_lanes<kWarpSize>(entries_);
    }
    __syncwarp();
    warp_shared[threadIdx.x % kWarpSize].value = x;
    __syncwarp();
    constexpr int kChains = kIsComplex<T> ? 2 : 4;
    T sums[kChains] = {};
#pragma unroll
    for (int k = 0; k < kWarpSize; ++k) {
      const AlignedEntry<T> factor = warp_shared[k];
      const T sum = multiply_add(entries_[k], factor.value, sums[k % kChains]);
      if (kFinite || present(k)) sums[k % kChains] = sum;
    }
#pragma unroll
    for (int chain = 1; chain < kChains; ++chain) sums[0] += sums[chain];
    return sums[0];
  }

  bool transposed_;
  unsigned present_;
  T entries_[kWarpSize];
};

template <class T>
struct SharedState {
  SharedTriangle<T, kGroups<T>> triangle;
  alignas(16) AlignedEntry<T> of_warp[kGroups<T>][kGroups<T>][kWarpSize];  // Unknowns, and at the end the warp's sums.
  Index ticket;
};

// Warp (r, c)'s share of what remains of its right sides, once the unknowns of earlier blocks are taken out.
template <class T>
__device__ __forceinline__ T take_out_earlier(const System<T>& system, const Relay<T>& relay, SharedState<T>& shared,
                                              int r, int c) {
  constexpr int kSide = kGroups<T>;
  const Index first_group = shared.ticket * kSide;
  const Index group = first_group + r;
  const Index position = group * kWarpSize + threadIdx.x % kWarpSize;
  const Index i = system.index_of(position);
  const bool on_diagonal = r == c && position < system.x.size;
  T rest = on_diagonal ? system.x(i) : T(0);
  const T diagonal = on_diagonal && !system.unit() ? system.a.columns.start(i)[i] : T(1);
  if (group * kWarpSize >= system.x.size) return rest;
  if (c <= r) Tile<T>(system, group, first_group + c).copy_to(shared.triangle.tile(r, c));
  if (c == r) shared.triangle.set_diagonal(r, diagonal);

  const Index earliest = max(group - system.reach_in_groups(), Index{0});
  for (Index column = earliest + (c + kSide - earliest % kSide) % kSide; column < first_group; column += kSide) {
    Tile<T> tile(system, group, column);
    const T x = relay.receive(column, column + kSide >= first_group);
    rest -= tile.times(x, shared.of_warp[r][c]);
  }
  return rest;
}

template <class T>
__device__ __forceinline__ void solve_own_triangle(const System<T>& system, const Relay<T>& relay,
                                                   SharedState<T>& shared) {
  constexpr int kSide = kGroups<T>;
  typename SharedTriangle<T, kSide>::Rests rests{};
#pragma unroll
  for (int tile = 0; tile < kSide * kSide; ++tile)
    rests.of[tile / kSide] += shared.of_warp[tile / kSide][tile % kSide][threadIdx.x].value;
  const Index first_group = shared.ticket * kSide;
  const Index first_sent = shared.ticket + 1 < gridDim.x ? kSide - system.reach_in_groups() : kSide;
  const int groups = min(Index{kSide}, ceil_div<Index>(system.x.size, kWarpSize) - first_group);
#pragma unroll 1
  for (int r = 0; r < groups; ++r) {
    const T solved =
        shared.triangle.solve(r, rests, system.reach, system.unit(), system.x.size - (first_group + r) * kWarpSize);
    if (r >= first_sent) relay.send(first_group + r, solved);
    shared.of_warp[r][0][threadIdx.x].value = solved;
  }
  for (int r = 0; r < groups; ++r) {
    const Index position = (first_group + r) * kWarpSize + threadIdx.x;
    const T solved = conjugate_if(system.x.conjugated, shared.of_warp[r][0][threadIdx.x].value);
    if (position < system.x.size) system.x.at(system.index_of(position)) = solved;
  }
}

template <class T>
__global__ void __launch_bounds__(kThreads<T>, 1) solve_kernel(const System<T> system, const Relay<T> relay) {
  extern __shared__ __align__(16) std::byte shared_bytes[];
  SharedState<T>& shared = *reinterpret_cast<SharedState<T>*>(shared_bytes);
  // The warps of a column work at the same time, and so numbered they get different schedulers.
  const int r = threadIdx.x / kWarpSize % kGroups<T>;
  const int c = threadIdx.x / kWarpSize / kGroups<T>;
  pdl_wait();
  if (threadIdx.x == 0) shared.ticket = gridDim.x > 1 ? relay.take_ticket() : 0;
  __syncthreads();
  const T rest = take_out_earlier(system, relay, shared, r, c);
  __syncwarp();
  shared.of_warp[r][c][threadIdx.x % kWarpSize].value = rest;
  __syncthreads();
  if (threadIdx.x < kWarpSize) solve_own_triangle(system, relay, shared);
}

}  // namespace

template <class T>
void run(const Queue& queue, const VectorSolve<T>& problem) {
  const System<T> system{problem.a, problem.a.conjugated ? problem.x.conjugate() : problem.x,
                         problem.a.band.height() - 1, is_aligned(problem.a.columns.origin)};
  const Index blocks = ceil_div<Index>(problem.x.size, kGroups<T> * kWarpSize);
  const Index slots = std::bit_ceil<std::uint64_t>(system.reach_in_groups() + 1);
  const std::size_t bytes = blocks > 1 ? Relay<T>::bytes(slots) : 0;
  const NeededWorkspace workspace(queue, bytes);
  if (bytes > 0) check_cuda(cudaMemsetAsync(workspace.data(), 0, bytes, queue.stream));
  const Relay<T> relay{static_cast<typename Relay<T>::Word*>(workspace.data()), slots};
  launch(queue, solve_kernel<T>, {dim3(blocks), dim3(kThreads<T>), sizeof(SharedState<T>)}, system, relay);
}

template void run(const Queue&, const VectorSolve<float>&);
template void run(const Queue&, const VectorSolve<double>&);
template void run(const Queue&, const VectorSolve<ComplexFloat>&);
template void run(const Queue&, const VectorSolve<ComplexDouble>&);

}  // namespace myblas::gpu
