// x = inverse(A) x on the GPU, by substitution in one launch. Unknowns are numbered in the order in which they are
// solved, which makes A lower triangular, and go in groups of 32. A block owns a few groups, and has a square of warps:
// warp (r, c) takes every tile of group r's rows whose column is c modulo the square's side. It loads a tile while it
// waits for the unknowns to multiply it by.
#include <bit>

#include "kernels/gpu/level2/entries.cuh"
#include "kernels/gpu/level2/mailbox.cuh"
#include "kernels/gpu/level2/needed_workspace.hpp"
#include "kernels/gpu/level2/substitution.cuh"
#include "kernels/level2.hpp"

namespace myblas::gpu {
namespace {

// The side of the square. A tile of double complex numbers takes too many registers for 16 warps.
template <class T>
constexpr int kGroups = sizeof(T) == 16 ? 3 : 4;
template <class T>
constexpr int kThreads = kGroups<T>* kGroups<T>* kWarpSize;

// The problem in the order of solution. It solves for conj(x) where A is conjugated.
template <class T>
struct System {
  StoredMatrix<const T> a;
  VectorView<T> x;
  Index reach;  // Diagonals beside the main one.
  bool aligned;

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
  __device__ __forceinline__ T times(T x) {
    if (transposed_) {
#pragma unroll
      for (int k = 0; k < kWarpSize; ++k) {
        if (present(k)) entries_[k] = entries_[k] * x;
      }
      return sum_each_over_lanes<kWarpSize>(entries_);
    }
    T sums[2] = {0, 0};
#pragma unroll
    for (int k = 0; k < kWarpSize; ++k) {
      const T factor = from_lane(x, k);
      if (present(k)) sums[k % 2] = multiply_add(entries_[k], factor, sums[k % 2]);
    }
    return sums[0] + sums[1];
  }

  __device__ __forceinline__ void copy_to(SmallTriangle<T>& triangle) const {
    const int lane = threadIdx.x % kWarpSize;
#pragma unroll
    for (int k = 0; k < kWarpSize; ++k)
      (transposed_ ? triangle.columns[lane][k] : triangle.columns[k][lane]) = entries_[k];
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

  bool transposed_;
  unsigned present_;
  T entries_[kWarpSize];
};

template <class T>
struct SharedState {
  SmallTriangle<T> triangles[kGroups<T>];
  T sums[kGroups<T>][kGroups<T>][kWarpSize];
  T unknowns[kGroups<T>][kWarpSize];
  Index ticket;

  // The warps of row r meet when its sums are complete; those of column c, from the diagonal down, when it is solved.
  static __device__ void meet_row(int r) { __barrier_sync_count(1 + r, kGroups<T> * kWarpSize); }
  static __device__ void meet_column(int c) { __barrier_sync_count(1 + kGroups<T> + c, (kGroups<T> - c) * kWarpSize); }
};

template <class T>
__device__ __forceinline__ void load_triangle(const System<T>& system, Index group, SmallTriangle<T>& triangle) {
  const int lane = threadIdx.x % kWarpSize;
  const Index position = group * kWarpSize + lane;
  const Index i = system.index_of(position);
  const bool stored = position < system.x.size && system.a.shape != Shape::kUnitTriangular;
  const T diagonal = stored ? system.a.columns.start(i)[i] : T(1);
  Tile<T>(system, group, group).copy_to(triangle);
  triangle.diagonal[lane] = diagonal;
  triangle.reciprocal[lane] = T(1) / diagonal;
}

template <class T>
__global__ void __launch_bounds__(kThreads<T>, 1) solve_kernel(const System<T> system, const Mailbox<T> mailbox) {
  constexpr int kSide = kGroups<T>;
  extern __shared__ __align__(16) std::byte shared_bytes[];
  SharedState<T>& shared = *reinterpret_cast<SharedState<T>*>(shared_bytes);
  const int lane = threadIdx.x % kWarpSize;
  // The warps of a column work at the same time, and so numbered they get different schedulers.
  const int r = threadIdx.x / kWarpSize % kSide;
  const int c = threadIdx.x / kWarpSize / kSide;
  await_earlier_kernels();
  if (threadIdx.x == 0) shared.ticket = gridDim.x > 1 ? mailbox.take_ticket() : 0;
  __syncthreads();

  const Index first_group = shared.ticket * kSide;
  const Index group = first_group + r;
  const Index position = group * kWarpSize + lane;
  const bool solves = r == c && position < system.x.size;
  const T right_side = solves ? system.x(system.index_of(position)) : T(0);
  if (r == c) load_triangle(system, group, shared.triangles[r]);

  const Index earliest = max(group - system.reach_in_groups(), Index{0});
  T sum = 0;
  for (Index column = earliest + (c + kSide - earliest % kSide) % kSide; column < first_group; column += kSide) {
    Tile<T> tile(system, group, column);
    sum += tile.times(mailbox.receive(column, column + kSide >= first_group));
  }
  if (c < r) {
    Tile<T> tile(system, group, first_group + c);
    shared.meet_column(c);
    sum += tile.times(shared.unknowns[c][lane]);
  }
  shared.sums[r][c][lane] = sum;
  shared.meet_row(r);
  if (r != c) return;

  T rest = right_side;
  for (int column = 0; column < kSide; ++column) rest -= shared.sums[r][column][lane];
  const T solved = shared.triangles[r].solve(rest, system.reach, system.a.shape == Shape::kUnitTriangular);
  shared.unknowns[r][lane] = solved;
  if (r + 1 < kSide) shared.meet_column(r);
  if (shared.ticket + 1 < gridDim.x && r + system.reach_in_groups() >= kSide) mailbox.send(group, solved);
  if (solves) system.x.at(system.index_of(position)) = conjugate_if(system.x.conjugated, solved);
}

}  // namespace

template <class T>
void run(const Queue& queue, const VectorSolve<T>& problem) {
  const System<T> system{problem.a, problem.a.conjugated ? problem.x.conjugate() : problem.x,
                         problem.a.band.height() - 1, is_aligned(problem.a.columns.origin)};
  const Index blocks = ceil_div<Index>(problem.x.size, kGroups<T> * kWarpSize);
  const Index slots = std::bit_ceil<std::uint64_t>(system.reach_in_groups() + 1);
  const std::size_t bytes = blocks > 1 ? Mailbox<T>::bytes(slots) : 0;
  const NeededWorkspace workspace(queue, bytes);
  if (bytes > 0) check_cuda(cudaMemsetAsync(workspace.data(), 0, bytes, queue.stream));
  const Mailbox<T> mailbox{static_cast<typename Mailbox<T>::Word*>(workspace.data()), slots};
  launch(queue, solve_kernel<T>, {dim3(blocks), dim3(kThreads<T>), sizeof(SharedState<T>)}, system, mailbox);
}

template void run(const Queue&, const VectorSolve<float>&);
template void run(const Queue&, const VectorSolve<double>&);
template void run(const Queue&, const VectorSolve<ComplexFloat>&);
template void run(const Queue&, const VectorSolve<ComplexDouble>&);

}  // namespace myblas::gpu
