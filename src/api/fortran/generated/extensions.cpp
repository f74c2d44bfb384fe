// Written by scripts/generate_exports.py from src/api/fortran/fortran.hpp. Do not edit.
#include "level3/extensions.hpp"
#include "api/fortran/serve.hpp"

using namespace myblas;

void somatcopy_(const char* layout, const char* trans, const int* rows, const int* cols, const float* alpha,
                const float* A, const int* lda, float* B, const int* ldb) {
  fortran::serve_in_layout(__func__, omatcopy<float>, layout, trans, rows, cols, alpha, A, lda, B, ldb);
}

void domatcopy_(const char* layout, const char* trans, const int* rows, const int* cols, const double* alpha,
                const double* A, const int* lda, double* B, const int* ldb) {
  fortran::serve_in_layout(__func__, omatcopy<double>, layout, trans, rows, cols, alpha, A, lda, B, ldb);
}

void comatcopy_(const char* layout, const char* trans, const int* rows, const int* cols, const ComplexFloat* alpha,
                const ComplexFloat* A, const int* lda, ComplexFloat* B, const int* ldb) {
  fortran::serve_in_layout(__func__, omatcopy<ComplexFloat>, layout, trans, rows, cols, alpha, A, lda, B, ldb);
}

void zomatcopy_(const char* layout, const char* trans, const int* rows, const int* cols, const ComplexDouble* alpha,
                const ComplexDouble* A, const int* lda, ComplexDouble* B, const int* ldb) {
  fortran::serve_in_layout(__func__, omatcopy<ComplexDouble>, layout, trans, rows, cols, alpha, A, lda, B, ldb);
}

void simatcopy_(const char* layout, const char* trans, const int* rows, const int* cols, const float* alpha, float* A,
                const int* lda, const int* ldb) {
  fortran::serve_in_layout(__func__, imatcopy<float>, layout, trans, rows, cols, alpha, A, lda, ldb);
}

void dimatcopy_(const char* layout, const char* trans, const int* rows, const int* cols, const double* alpha, double* A,
                const int* lda, const int* ldb) {
  fortran::serve_in_layout(__func__, imatcopy<double>, layout, trans, rows, cols, alpha, A, lda, ldb);
}

void cimatcopy_(const char* layout, const char* trans, const int* rows, const int* cols, const ComplexFloat* alpha,
                ComplexFloat* A, const int* lda, const int* ldb) {
  fortran::serve_in_layout(__func__, imatcopy<ComplexFloat>, layout, trans, rows, cols, alpha, A, lda, ldb);
}

void zimatcopy_(const char* layout, const char* trans, const int* rows, const int* cols, const ComplexDouble* alpha,
                ComplexDouble* A, const int* lda, const int* ldb) {
  fortran::serve_in_layout(__func__, imatcopy<ComplexDouble>, layout, trans, rows, cols, alpha, A, lda, ldb);
}

void sgeadd_(const int* m, const int* n, const float* alpha, const float* A, const int* lda, const float* beta,
             float* C, const int* ldc) {
  fortran::serve(__func__, geadd<float>, m, n, alpha, A, lda, beta, C, ldc);
}

void dgeadd_(const int* m, const int* n, const double* alpha, const double* A, const int* lda, const double* beta,
             double* C, const int* ldc) {
  fortran::serve(__func__, geadd<double>, m, n, alpha, A, lda, beta, C, ldc);
}

void cgeadd_(const int* m, const int* n, const ComplexFloat* alpha, const ComplexFloat* A, const int* lda,
             const ComplexFloat* beta, ComplexFloat* C, const int* ldc) {
  fortran::serve(__func__, geadd<ComplexFloat>, m, n, alpha, A, lda, beta, C, ldc);
}

void zgeadd_(const int* m, const int* n, const ComplexDouble* alpha, const ComplexDouble* A, const int* lda,
             const ComplexDouble* beta, ComplexDouble* C, const int* ldc) {
  fortran::serve(__func__, geadd<ComplexDouble>, m, n, alpha, A, lda, beta, C, ldc);
}

void cgemm3m_(const char* transa, const char* transb, const int* m, const int* n, const int* k,
              const ComplexFloat* alpha, const ComplexFloat* A, const int* lda, const ComplexFloat* B, const int* ldb,
              const ComplexFloat* beta, ComplexFloat* C, const int* ldc) {
  fortran::serve(__func__, gemm<ComplexFloat>, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void zgemm3m_(const char* transa, const char* transb, const int* m, const int* n, const int* k,
              const ComplexDouble* alpha, const ComplexDouble* A, const int* lda, const ComplexDouble* B,
              const int* ldb, const ComplexDouble* beta, ComplexDouble* C, const int* ldc) {
  fortran::serve(__func__, gemm<ComplexDouble>, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void somatcopy_64_(const char* layout, const char* trans, const int64_t* rows, const int64_t* cols, const float* alpha,
                   const float* A, const int64_t* lda, float* B, const int64_t* ldb) {
  fortran::serve_in_layout(__func__, omatcopy<float>, layout, trans, rows, cols, alpha, A, lda, B, ldb);
}

void domatcopy_64_(const char* layout, const char* trans, const int64_t* rows, const int64_t* cols, const double* alpha,
                   const double* A, const int64_t* lda, double* B, const int64_t* ldb) {
  fortran::serve_in_layout(__func__, omatcopy<double>, layout, trans, rows, cols, alpha, A, lda, B, ldb);
}

void comatcopy_64_(const char* layout, const char* trans, const int64_t* rows, const int64_t* cols,
                   const ComplexFloat* alpha, const ComplexFloat* A, const int64_t* lda, ComplexFloat* B,
                   const int64_t* ldb) {
  fortran::serve_in_layout(__func__, omatcopy<ComplexFloat>, layout, trans, rows, cols, alpha, A, lda, B, ldb);
}

void zomatcopy_64_(const char* layout, const char* trans, const int64_t* rows, const int64_t* cols,
                   const ComplexDouble* alpha, const ComplexDouble* A, const int64_t* lda, ComplexDouble* B,
                   const int64_t* ldb) {
  fortran::serve_in_layout(__func__, omatcopy<ComplexDouble>, layout, trans, rows, cols, alpha, A, lda, B, ldb);
}

void simatcopy_64_(const char* layout, const char* trans, const int64_t* rows, const int64_t* cols, const float* alpha,
                   float* A, const int64_t* lda, const int64_t* ldb) {
  fortran::serve_in_layout(__func__, imatcopy<float>, layout, trans, rows, cols, alpha, A, lda, ldb);
}

void dimatcopy_64_(const char* layout, const char* trans, const int64_t* rows, const int64_t* cols, const double* alpha,
                   double* A, const int64_t* lda, const int64_t* ldb) {
  fortran::serve_in_layout(__func__, imatcopy<double>, layout, trans, rows, cols, alpha, A, lda, ldb);
}

void cimatcopy_64_(const char* layout, const char* trans, const int64_t* rows, const int64_t* cols,
                   const ComplexFloat* alpha, ComplexFloat* A, const int64_t* lda, const int64_t* ldb) {
  fortran::serve_in_layout(__func__, imatcopy<ComplexFloat>, layout, trans, rows, cols, alpha, A, lda, ldb);
}

void zimatcopy_64_(const char* layout, const char* trans, const int64_t* rows, const int64_t* cols,
                   const ComplexDouble* alpha, ComplexDouble* A, const int64_t* lda, const int64_t* ldb) {
  fortran::serve_in_layout(__func__, imatcopy<ComplexDouble>, layout, trans, rows, cols, alpha, A, lda, ldb);
}

void sgeadd_64_(const int64_t* m, const int64_t* n, const float* alpha, const float* A, const int64_t* lda,
                const float* beta, float* C, const int64_t* ldc) {
  fortran::serve(__func__, geadd<float>, m, n, alpha, A, lda, beta, C, ldc);
}

void dgeadd_64_(const int64_t* m, const int64_t* n, const double* alpha, const double* A, const int64_t* lda,
                const double* beta, double* C, const int64_t* ldc) {
  fortran::serve(__func__, geadd<double>, m, n, alpha, A, lda, beta, C, ldc);
}

void cgeadd_64_(const int64_t* m, const int64_t* n, const ComplexFloat* alpha, const ComplexFloat* A,
                const int64_t* lda, const ComplexFloat* beta, ComplexFloat* C, const int64_t* ldc) {
  fortran::serve(__func__, geadd<ComplexFloat>, m, n, alpha, A, lda, beta, C, ldc);
}

void zgeadd_64_(const int64_t* m, const int64_t* n, const ComplexDouble* alpha, const ComplexDouble* A,
                const int64_t* lda, const ComplexDouble* beta, ComplexDouble* C, const int64_t* ldc) {
  fortran::serve(__func__, geadd<ComplexDouble>, m, n, alpha, A, lda, beta, C, ldc);
}

void cgemm3m_64_(const char* transa, const char* transb, const int64_t* m, const int64_t* n, const int64_t* k,
                 const ComplexFloat* alpha, const ComplexFloat* A, const int64_t* lda, const ComplexFloat* B,
                 const int64_t* ldb, const ComplexFloat* beta, ComplexFloat* C, const int64_t* ldc) {
  fortran::serve(__func__, gemm<ComplexFloat>, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void zgemm3m_64_(const char* transa, const char* transb, const int64_t* m, const int64_t* n, const int64_t* k,
                 const ComplexDouble* alpha, const ComplexDouble* A, const int64_t* lda, const ComplexDouble* B,
                 const int64_t* ldb, const ComplexDouble* beta, ComplexDouble* C, const int64_t* ldc) {
  fortran::serve(__func__, gemm<ComplexDouble>, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}
