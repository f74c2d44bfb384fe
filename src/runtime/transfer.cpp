#include "runtime/transfer.hpp"

#include <algorithm>
#include <cstring>
#include <limits>

#include "runtime/check.hpp"
#ifdef MYBLAS_WITH_CUDA
#include "runtime/gpu/capture.hpp"
#endif

namespace myblas {
namespace {

// `count` runs of `bytes` each, which start a pitch apart.
struct Runs {
  const char* from;
  Index from_pitch;
  char* to;
  Index to_pitch;
  Index bytes;
  Index count;
};

#ifdef MYBLAS_WITH_CUDA
void copy_with_cuda(const Runs& runs, TransferStream stream) {
  constexpr Index kLargestPitch = std::numeric_limits<int>::max();
  const gpu::RelaxedCapture relaxed;
  cudaStream_t queue = stream.value_or(nullptr);
  if (runs.count > 1 && std::max(runs.from_pitch, runs.to_pitch) <= kLargestPitch) {
    gpu::check_cuda(cudaMemcpy2DAsync(runs.to, runs.to_pitch, runs.from, runs.from_pitch, runs.bytes, runs.count,
                                      cudaMemcpyDefault, queue));
  } else {
    for (Index i = 0; i < runs.count; ++i) {
      gpu::check_cuda(cudaMemcpyAsync(runs.to + i * runs.to_pitch, runs.from + i * runs.from_pitch, runs.bytes,
                                      cudaMemcpyDefault, queue));
    }
  }
  if (!stream) gpu::check_cuda(cudaStreamSynchronize(queue));
}
#endif

void copy(Runs runs, [[maybe_unused]] TransferStream stream) {
  if (runs.from_pitch == runs.bytes && runs.to_pitch == runs.bytes) {
    runs.bytes *= runs.count;
    runs.count = 1;
  }
#ifdef MYBLAS_WITH_CUDA
  const auto on_gpu = [&](const void* pointer) {
    return locate_after(stream.value_or(nullptr), pointer).gpu_addressable;
  };
  if (on_gpu(runs.from) || on_gpu(runs.to)) return copy_with_cuda(runs, stream);
#endif
  for (Index i = 0; i < runs.count; ++i) {
    std::memmove(runs.to + i * runs.to_pitch, runs.from + i * runs.from_pitch, runs.bytes);
  }
}

void check_positive(const char* name, Index value) {
  if (value < 1) check::reject({0, name}, value, "be positive");
}

// In bytes, for an operand that takes `count` such steps.
Index pitch_of(const char* name, Index step, Index element_size, Index count) {
  if (static_cast<double>(step) * element_size * count >= 0x1p63) {
    check::reject({0, name}, step, "leave the operand smaller than 2^63 bytes");
  }
  return step * element_size;
}

}  // namespace

void transfer_vector(Index n, Index element_size, const void* x, Index incx, void* y, Index incy,
                     TransferStream stream) {
  check::size({0, "n"}, n);
  check_positive("elemSize", element_size);
  check_positive("incx", incx);
  check_positive("incy", incy);
  if (n == 0) return;
  check::pointer({0, "x"}, x);
  check::pointer({0, "y"}, y);
  copy({static_cast<const char*>(x), pitch_of("incx", incx, element_size, n), static_cast<char*>(y),
        pitch_of("incy", incy, element_size, n), element_size, n},
       stream);
}

void transfer_matrix(Index rows, Index cols, Index element_size, const void* a, Index lda, void* b, Index ldb,
                     TransferStream stream) {
  check::size({0, "rows"}, rows);
  check::size({0, "cols"}, cols);
  check_positive("elemSize", element_size);
  check::leading_dimension<char>({}, {0, "lda"}, lda, {"rows", rows}, {"cols", cols});
  check::leading_dimension<char>({}, {0, "ldb"}, ldb, {"rows", rows}, {"cols", cols});
  if (rows == 0 || cols == 0) return;
  check::pointer({0, "A"}, a);
  check::pointer({0, "B"}, b);
  copy({static_cast<const char*>(a), pitch_of("lda", lda, element_size, cols), static_cast<char*>(b),
        pitch_of("ldb", ldb, element_size, cols), rows * element_size, cols},
       stream);
}

}  // namespace myblas
