// The options of BLAS calls, numbered as in cuBLAS so that the handle API converts by a cast.
#pragma once

#include "core/config.hpp"

namespace myblas {

enum class Op { kNone = 0, kTranspose = 1, kConjugateTranspose = 2 };
enum class Uplo { kLower = 0, kUpper = 1 };
enum class Diag { kNonUnit = 0, kUnit = 1 };
enum class Side { kLeft = 0, kRight = 1 };
enum class Layout { kColumnMajor, kRowMajor };

MYBLAS_HD constexpr Uplo opposite(Uplo uplo) { return uplo == Uplo::kLower ? Uplo::kUpper : Uplo::kLower; }

// Each option's letters in the order of its values, as Fortran and the tester spell them.
constexpr const char* letters_of(Op) { return "ntc"; }
constexpr const char* letters_of(Uplo) { return "lu"; }
constexpr const char* letters_of(Diag) { return "nu"; }
constexpr const char* letters_of(Side) { return "lr"; }

}  // namespace myblas
