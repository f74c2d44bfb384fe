// How level-2 problems are spread over a GPU. A plan depends on shapes alone, never on addresses.
#pragma once

#include <string>

#include "core/storage.hpp"

namespace myblas::gpu {

// A block computes a strip of 2^log_outputs outputs, each with a team of its threads. Where strips are too few to fill
// the GPU, `splits` blocks share the terms of one.
struct StripPlan {
  int log_threads = 0;
  int log_outputs = 0;
  int splits = 1;

  std::string describe() const;
};

inline constexpr int kMostStripThreads = 512;

// What plans need to know of a matrix-vector product.
struct ProductShape {
  Band band;
  bool along_rows;
  bool along_columns;
  int element_bytes;

  template <class T>
  static ProductShape of(const StoredMatrix<const T>& a) {
    return {a.band, a.along_rows().used, a.along_columns().used, sizeof(T)};
  }
};

StripPlan plan_strips(const ProductShape& shape, int multiprocessors);

// Whether a symmetric matrix is so large that reading it once, in tiles, is worth a second launch.
bool prefers_tiles(const ProductShape& shape);

}  // namespace myblas::gpu
