// A stand-in for cuBLAS that needs no GPU and computes nothing. It aborts if it is given another copy's handle.
#pragma once

#include <cublas_v2.h>

struct cublasContext {
  const void* maker;  // Tells the stand-in's copies apart.
  cublasMath_t math = CUBLAS_DEFAULT_MATH;
  cublasPointerMode_t pointer_mode = CUBLAS_POINTER_MODE_HOST;
};

// What its routines return, and myBLAS never does.
inline constexpr cublasStatus_t kReachedCublas = CUBLAS_STATUS_LICENSE_ERROR;
