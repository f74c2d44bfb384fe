// Written by scripts/generate_exports.py from include/myblas/cblas.h. Do not edit.
#include "level3/extensions.hpp"
#include "api/cblas/batches.hpp"
#include "api/cblas/serve.hpp"

using namespace myblas;

void cblas_somatcopy(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, CBLAS_INT rows, CBLAS_INT cols, float alpha,
                     const float* A, CBLAS_INT lda, float* B, CBLAS_INT ldb) {
  cblas::serve(__func__, omatcopy<float>, layout, trans, rows, cols, alpha, A, lda, B, ldb);
}

void cblas_domatcopy(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, CBLAS_INT rows, CBLAS_INT cols, double alpha,
                     const double* A, CBLAS_INT lda, double* B, CBLAS_INT ldb) {
  cblas::serve(__func__, omatcopy<double>, layout, trans, rows, cols, alpha, A, lda, B, ldb);
}

void cblas_comatcopy(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, CBLAS_INT rows, CBLAS_INT cols, const void* alpha,
                     const void* A, CBLAS_INT lda, void* B, CBLAS_INT ldb) {
  cblas::serve(__func__, omatcopy<ComplexFloat>, layout, trans, rows, cols, alpha, A, lda, B, ldb);
}

void cblas_zomatcopy(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, CBLAS_INT rows, CBLAS_INT cols, const void* alpha,
                     const void* A, CBLAS_INT lda, void* B, CBLAS_INT ldb) {
  cblas::serve(__func__, omatcopy<ComplexDouble>, layout, trans, rows, cols, alpha, A, lda, B, ldb);
}

void cblas_simatcopy(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, CBLAS_INT rows, CBLAS_INT cols, float alpha, float* A,
                     CBLAS_INT lda, CBLAS_INT ldb) {
  cblas::serve(__func__, imatcopy<float>, layout, trans, rows, cols, alpha, A, lda, ldb);
}

void cblas_dimatcopy(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, CBLAS_INT rows, CBLAS_INT cols, double alpha,
                     double* A, CBLAS_INT lda, CBLAS_INT ldb) {
  cblas::serve(__func__, imatcopy<double>, layout, trans, rows, cols, alpha, A, lda, ldb);
}

void cblas_cimatcopy(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, CBLAS_INT rows, CBLAS_INT cols, const void* alpha,
                     void* A, CBLAS_INT lda, CBLAS_INT ldb) {
  cblas::serve(__func__, imatcopy<ComplexFloat>, layout, trans, rows, cols, alpha, A, lda, ldb);
}

void cblas_zimatcopy(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, CBLAS_INT rows, CBLAS_INT cols, const void* alpha,
                     void* A, CBLAS_INT lda, CBLAS_INT ldb) {
  cblas::serve(__func__, imatcopy<ComplexDouble>, layout, trans, rows, cols, alpha, A, lda, ldb);
}

void cblas_sgeadd(CBLAS_LAYOUT layout, CBLAS_INT m, CBLAS_INT n, float alpha, const float* A, CBLAS_INT lda, float beta,
                  float* C, CBLAS_INT ldc) {
  cblas::serve(__func__, geadd<float>, layout, m, n, alpha, A, lda, beta, C, ldc);
}

void cblas_dgeadd(CBLAS_LAYOUT layout, CBLAS_INT m, CBLAS_INT n, double alpha, const double* A, CBLAS_INT lda,
                  double beta, double* C, CBLAS_INT ldc) {
  cblas::serve(__func__, geadd<double>, layout, m, n, alpha, A, lda, beta, C, ldc);
}

void cblas_cgeadd(CBLAS_LAYOUT layout, CBLAS_INT m, CBLAS_INT n, const void* alpha, const void* A, CBLAS_INT lda,
                  const void* beta, void* C, CBLAS_INT ldc) {
  cblas::serve(__func__, geadd<ComplexFloat>, layout, m, n, alpha, A, lda, beta, C, ldc);
}

void cblas_zgeadd(CBLAS_LAYOUT layout, CBLAS_INT m, CBLAS_INT n, const void* alpha, const void* A, CBLAS_INT lda,
                  const void* beta, void* C, CBLAS_INT ldc) {
  cblas::serve(__func__, geadd<ComplexDouble>, layout, m, n, alpha, A, lda, beta, C, ldc);
}

void cblas_cgemm3m(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, CBLAS_INT m, CBLAS_INT n,
                   CBLAS_INT k, const void* alpha, const void* A, CBLAS_INT lda, const void* B, CBLAS_INT ldb,
                   const void* beta, void* C, CBLAS_INT ldc) {
  cblas::serve(__func__, gemm<ComplexFloat>, layout, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cblas_zgemm3m(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, CBLAS_INT m, CBLAS_INT n,
                   CBLAS_INT k, const void* alpha, const void* A, CBLAS_INT lda, const void* B, CBLAS_INT ldb,
                   const void* beta, void* C, CBLAS_INT ldc) {
  cblas::serve(__func__, gemm<ComplexDouble>, layout, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cblas_sgemm_batch(CBLAS_LAYOUT layout, const CBLAS_TRANSPOSE* transa, const CBLAS_TRANSPOSE* transb,
                       const CBLAS_INT* m, const CBLAS_INT* n, const CBLAS_INT* k, const float* alpha, const float** A,
                       const CBLAS_INT* lda, const float** B, const CBLAS_INT* ldb, const float* beta, float** C,
                       const CBLAS_INT* ldc, CBLAS_INT group_count, const CBLAS_INT* group_size) {
  cblas::serve(__func__, cblas::gemm_batch<float, int>, layout, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C,
               ldc, group_count, group_size);
}

void cblas_dgemm_batch(CBLAS_LAYOUT layout, const CBLAS_TRANSPOSE* transa, const CBLAS_TRANSPOSE* transb,
                       const CBLAS_INT* m, const CBLAS_INT* n, const CBLAS_INT* k, const double* alpha,
                       const double** A, const CBLAS_INT* lda, const double** B, const CBLAS_INT* ldb,
                       const double* beta, double** C, const CBLAS_INT* ldc, CBLAS_INT group_count,
                       const CBLAS_INT* group_size) {
  cblas::serve(__func__, cblas::gemm_batch<double, int>, layout, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta,
               C, ldc, group_count, group_size);
}

void cblas_cgemm_batch(CBLAS_LAYOUT layout, const CBLAS_TRANSPOSE* transa, const CBLAS_TRANSPOSE* transb,
                       const CBLAS_INT* m, const CBLAS_INT* n, const CBLAS_INT* k, const void* alpha, const void** A,
                       const CBLAS_INT* lda, const void** B, const CBLAS_INT* ldb, const void* beta, void** C,
                       const CBLAS_INT* ldc, CBLAS_INT group_count, const CBLAS_INT* group_size) {
  cblas::serve(__func__, cblas::gemm_batch<ComplexFloat, int>, layout, transa, transb, m, n, k, alpha, A, lda, B, ldb,
               beta, C, ldc, group_count, group_size);
}

void cblas_zgemm_batch(CBLAS_LAYOUT layout, const CBLAS_TRANSPOSE* transa, const CBLAS_TRANSPOSE* transb,
                       const CBLAS_INT* m, const CBLAS_INT* n, const CBLAS_INT* k, const void* alpha, const void** A,
                       const CBLAS_INT* lda, const void** B, const CBLAS_INT* ldb, const void* beta, void** C,
                       const CBLAS_INT* ldc, CBLAS_INT group_count, const CBLAS_INT* group_size) {
  cblas::serve(__func__, cblas::gemm_batch<ComplexDouble, int>, layout, transa, transb, m, n, k, alpha, A, lda, B, ldb,
               beta, C, ldc, group_count, group_size);
}

void cblas_sgemm_batch_strided(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, CBLAS_INT m,
                               CBLAS_INT n, CBLAS_INT k, float alpha, const float* A, CBLAS_INT lda, CBLAS_INT stridea,
                               const float* B, CBLAS_INT ldb, CBLAS_INT strideb, float beta, float* C, CBLAS_INT ldc,
                               CBLAS_INT stridec, CBLAS_INT batch_size) {
  cblas::serve(__func__, cblas::gemm_batch_strided<float>, layout, transa, transb, m, n, k, alpha, A, lda, stridea, B,
               ldb, strideb, beta, C, ldc, stridec, batch_size);
}

void cblas_dgemm_batch_strided(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, CBLAS_INT m,
                               CBLAS_INT n, CBLAS_INT k, double alpha, const double* A, CBLAS_INT lda,
                               CBLAS_INT stridea, const double* B, CBLAS_INT ldb, CBLAS_INT strideb, double beta,
                               double* C, CBLAS_INT ldc, CBLAS_INT stridec, CBLAS_INT batch_size) {
  cblas::serve(__func__, cblas::gemm_batch_strided<double>, layout, transa, transb, m, n, k, alpha, A, lda, stridea, B,
               ldb, strideb, beta, C, ldc, stridec, batch_size);
}

void cblas_cgemm_batch_strided(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, CBLAS_INT m,
                               CBLAS_INT n, CBLAS_INT k, const void* alpha, const void* A, CBLAS_INT lda,
                               CBLAS_INT stridea, const void* B, CBLAS_INT ldb, CBLAS_INT strideb, const void* beta,
                               void* C, CBLAS_INT ldc, CBLAS_INT stridec, CBLAS_INT batch_size) {
  cblas::serve(__func__, cblas::gemm_batch_strided<ComplexFloat>, layout, transa, transb, m, n, k, alpha, A, lda,
               stridea, B, ldb, strideb, beta, C, ldc, stridec, batch_size);
}

void cblas_zgemm_batch_strided(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, CBLAS_INT m,
                               CBLAS_INT n, CBLAS_INT k, const void* alpha, const void* A, CBLAS_INT lda,
                               CBLAS_INT stridea, const void* B, CBLAS_INT ldb, CBLAS_INT strideb, const void* beta,
                               void* C, CBLAS_INT ldc, CBLAS_INT stridec, CBLAS_INT batch_size) {
  cblas::serve(__func__, cblas::gemm_batch_strided<ComplexDouble>, layout, transa, transb, m, n, k, alpha, A, lda,
               stridea, B, ldb, strideb, beta, C, ldc, stridec, batch_size);
}

void cblas_somatcopy_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, int64_t rows, int64_t cols, float alpha,
                        const float* A, int64_t lda, float* B, int64_t ldb) {
  cblas::serve(__func__, omatcopy<float>, layout, trans, rows, cols, alpha, A, lda, B, ldb);
}

void cblas_domatcopy_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, int64_t rows, int64_t cols, double alpha,
                        const double* A, int64_t lda, double* B, int64_t ldb) {
  cblas::serve(__func__, omatcopy<double>, layout, trans, rows, cols, alpha, A, lda, B, ldb);
}

void cblas_comatcopy_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, int64_t rows, int64_t cols, const void* alpha,
                        const void* A, int64_t lda, void* B, int64_t ldb) {
  cblas::serve(__func__, omatcopy<ComplexFloat>, layout, trans, rows, cols, alpha, A, lda, B, ldb);
}

void cblas_zomatcopy_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, int64_t rows, int64_t cols, const void* alpha,
                        const void* A, int64_t lda, void* B, int64_t ldb) {
  cblas::serve(__func__, omatcopy<ComplexDouble>, layout, trans, rows, cols, alpha, A, lda, B, ldb);
}

void cblas_simatcopy_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, int64_t rows, int64_t cols, float alpha, float* A,
                        int64_t lda, int64_t ldb) {
  cblas::serve(__func__, imatcopy<float>, layout, trans, rows, cols, alpha, A, lda, ldb);
}

void cblas_dimatcopy_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, int64_t rows, int64_t cols, double alpha, double* A,
                        int64_t lda, int64_t ldb) {
  cblas::serve(__func__, imatcopy<double>, layout, trans, rows, cols, alpha, A, lda, ldb);
}

void cblas_cimatcopy_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, int64_t rows, int64_t cols, const void* alpha,
                        void* A, int64_t lda, int64_t ldb) {
  cblas::serve(__func__, imatcopy<ComplexFloat>, layout, trans, rows, cols, alpha, A, lda, ldb);
}

void cblas_zimatcopy_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE trans, int64_t rows, int64_t cols, const void* alpha,
                        void* A, int64_t lda, int64_t ldb) {
  cblas::serve(__func__, imatcopy<ComplexDouble>, layout, trans, rows, cols, alpha, A, lda, ldb);
}

void cblas_sgeadd_64(CBLAS_LAYOUT layout, int64_t m, int64_t n, float alpha, const float* A, int64_t lda, float beta,
                     float* C, int64_t ldc) {
  cblas::serve(__func__, geadd<float>, layout, m, n, alpha, A, lda, beta, C, ldc);
}

void cblas_dgeadd_64(CBLAS_LAYOUT layout, int64_t m, int64_t n, double alpha, const double* A, int64_t lda, double beta,
                     double* C, int64_t ldc) {
  cblas::serve(__func__, geadd<double>, layout, m, n, alpha, A, lda, beta, C, ldc);
}

void cblas_cgeadd_64(CBLAS_LAYOUT layout, int64_t m, int64_t n, const void* alpha, const void* A, int64_t lda,
                     const void* beta, void* C, int64_t ldc) {
  cblas::serve(__func__, geadd<ComplexFloat>, layout, m, n, alpha, A, lda, beta, C, ldc);
}

void cblas_zgeadd_64(CBLAS_LAYOUT layout, int64_t m, int64_t n, const void* alpha, const void* A, int64_t lda,
                     const void* beta, void* C, int64_t ldc) {
  cblas::serve(__func__, geadd<ComplexDouble>, layout, m, n, alpha, A, lda, beta, C, ldc);
}

void cblas_cgemm3m_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, int64_t m, int64_t n,
                      int64_t k, const void* alpha, const void* A, int64_t lda, const void* B, int64_t ldb,
                      const void* beta, void* C, int64_t ldc) {
  cblas::serve(__func__, gemm<ComplexFloat>, layout, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cblas_zgemm3m_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, int64_t m, int64_t n,
                      int64_t k, const void* alpha, const void* A, int64_t lda, const void* B, int64_t ldb,
                      const void* beta, void* C, int64_t ldc) {
  cblas::serve(__func__, gemm<ComplexDouble>, layout, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cblas_sgemm_batch_64(CBLAS_LAYOUT layout, const CBLAS_TRANSPOSE* transa, const CBLAS_TRANSPOSE* transb,
                          const int64_t* m, const int64_t* n, const int64_t* k, const float* alpha, const float** A,
                          const int64_t* lda, const float** B, const int64_t* ldb, const float* beta, float** C,
                          const int64_t* ldc, int64_t group_count, const int64_t* group_size) {
  cblas::serve(__func__, cblas::gemm_batch<float, Index>, layout, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta,
               C, ldc, group_count, group_size);
}

void cblas_dgemm_batch_64(CBLAS_LAYOUT layout, const CBLAS_TRANSPOSE* transa, const CBLAS_TRANSPOSE* transb,
                          const int64_t* m, const int64_t* n, const int64_t* k, const double* alpha, const double** A,
                          const int64_t* lda, const double** B, const int64_t* ldb, const double* beta, double** C,
                          const int64_t* ldc, int64_t group_count, const int64_t* group_size) {
  cblas::serve(__func__, cblas::gemm_batch<double, Index>, layout, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta,
               C, ldc, group_count, group_size);
}

void cblas_cgemm_batch_64(CBLAS_LAYOUT layout, const CBLAS_TRANSPOSE* transa, const CBLAS_TRANSPOSE* transb,
                          const int64_t* m, const int64_t* n, const int64_t* k, const void* alpha, const void** A,
                          const int64_t* lda, const void** B, const int64_t* ldb, const void* beta, void** C,
                          const int64_t* ldc, int64_t group_count, const int64_t* group_size) {
  cblas::serve(__func__, cblas::gemm_batch<ComplexFloat, Index>, layout, transa, transb, m, n, k, alpha, A, lda, B, ldb,
               beta, C, ldc, group_count, group_size);
}

void cblas_zgemm_batch_64(CBLAS_LAYOUT layout, const CBLAS_TRANSPOSE* transa, const CBLAS_TRANSPOSE* transb,
                          const int64_t* m, const int64_t* n, const int64_t* k, const void* alpha, const void** A,
                          const int64_t* lda, const void** B, const int64_t* ldb, const void* beta, void** C,
                          const int64_t* ldc, int64_t group_count, const int64_t* group_size) {
  cblas::serve(__func__, cblas::gemm_batch<ComplexDouble, Index>, layout, transa, transb, m, n, k, alpha, A, lda, B,
               ldb, beta, C, ldc, group_count, group_size);
}

void cblas_sgemm_batch_strided_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, int64_t m,
                                  int64_t n, int64_t k, float alpha, const float* A, int64_t lda, int64_t stridea,
                                  const float* B, int64_t ldb, int64_t strideb, float beta, float* C, int64_t ldc,
                                  int64_t stridec, int64_t batch_size) {
  cblas::serve(__func__, cblas::gemm_batch_strided<float>, layout, transa, transb, m, n, k, alpha, A, lda, stridea, B,
               ldb, strideb, beta, C, ldc, stridec, batch_size);
}

void cblas_dgemm_batch_strided_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, int64_t m,
                                  int64_t n, int64_t k, double alpha, const double* A, int64_t lda, int64_t stridea,
                                  const double* B, int64_t ldb, int64_t strideb, double beta, double* C, int64_t ldc,
                                  int64_t stridec, int64_t batch_size) {
  cblas::serve(__func__, cblas::gemm_batch_strided<double>, layout, transa, transb, m, n, k, alpha, A, lda, stridea, B,
               ldb, strideb, beta, C, ldc, stridec, batch_size);
}

void cblas_cgemm_batch_strided_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, int64_t m,
                                  int64_t n, int64_t k, const void* alpha, const void* A, int64_t lda, int64_t stridea,
                                  const void* B, int64_t ldb, int64_t strideb, const void* beta, void* C, int64_t ldc,
                                  int64_t stridec, int64_t batch_size) {
  cblas::serve(__func__, cblas::gemm_batch_strided<ComplexFloat>, layout, transa, transb, m, n, k, alpha, A, lda,
               stridea, B, ldb, strideb, beta, C, ldc, stridec, batch_size);
}

void cblas_zgemm_batch_strided_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, int64_t m,
                                  int64_t n, int64_t k, const void* alpha, const void* A, int64_t lda, int64_t stridea,
                                  const void* B, int64_t ldb, int64_t strideb, const void* beta, void* C, int64_t ldc,
                                  int64_t stridec, int64_t batch_size) {
  cblas::serve(__func__, cblas::gemm_batch_strided<ComplexDouble>, layout, transa, transb, m, n, k, alpha, A, lda,
               stridea, B, ldb, strideb, beta, C, ldc, stridec, batch_size);
}
