// Copies between any two kinds of memory, for myblasSetVector and its relatives.
#pragma once

#include <optional>

#include "core/config.hpp"

struct CUstream_st;

namespace myblas {

// With a stream, a copy that involves GPU memory is queued there. Any other is complete on return.
using TransferStream = std::optional<CUstream_st*>;

void transfer_vector(Index n, Index element_size, const void* x, Index incx, void* y, Index incy,
                     TransferStream stream = {});
void transfer_matrix(Index rows, Index cols, Index element_size, const void* a, Index lda, void* b, Index ldb,
                     TransferStream stream = {});

}  // namespace myblas
