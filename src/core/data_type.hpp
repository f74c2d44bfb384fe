// Element types that a call names at run time.
#pragma once

namespace myblas {

// Numbered as cudaDataType, so that the handle API converts by a cast.
enum class DataType {
  kFloat = 0,
  kDouble = 1,
  kHalf = 2,
  kComplexFloat = 4,
  kComplexDouble = 5,
  kInt32 = 10,
  kBFloat16 = 14,
};

}  // namespace myblas
