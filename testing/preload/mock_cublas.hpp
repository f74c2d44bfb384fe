// A stand-in for cuBLAS that needs no GPU and computes nothing.
#pragma once

#include <cublas_v2.h>

struct cublasContext {
  cublasMath_t math = CUBLAS_DEFAULT_MATH;
};

// What its routines return, and myBLAS never does.
inline constexpr cublasStatus_t kReachedCublas = CUBLAS_STATUS_LICENSE_ERROR;
