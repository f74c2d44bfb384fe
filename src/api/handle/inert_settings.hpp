#pragma once

#include "myblas/myblas.h"

namespace myblas::api {

// The settings of a cuBLAS handle that no myBLAS kernel depends on.
struct InertSettings {
  static constexpr int kAllSpecialValues = 0xFFFF;

  myblasAtomicsMode_t atomics = MYBLAS_ATOMICS_NOT_ALLOWED;
  int sm_count = 0;
  myblasEmulationStrategy_t strategy = MYBLAS_EMULATION_STRATEGY_DEFAULT;
  int special_values = kAllSpecialValues;
  int mantissa_control = 0;
  int max_mantissa_bits = 0;
  int mantissa_offset = 0;
  int* mantissa_bits = nullptr;
};

}  // namespace myblas::api
