// Written by scripts/generate_exports.py from include/myblas/cblas.h. Do not edit.
#include "level3/level3.hpp"
#include "api/cblas/serve.hpp"

using namespace myblas;

void cblas_sgemm(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, CBLAS_INT m, CBLAS_INT n,
                 CBLAS_INT k, float alpha, const float* A, CBLAS_INT lda, const float* B, CBLAS_INT ldb, float beta,
                 float* C, CBLAS_INT ldc) {
  cblas::serve(__func__, gemm<float>, layout, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cblas_dgemm(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, CBLAS_INT m, CBLAS_INT n,
                 CBLAS_INT k, double alpha, const double* A, CBLAS_INT lda, const double* B, CBLAS_INT ldb, double beta,
                 double* C, CBLAS_INT ldc) {
  cblas::serve(__func__, gemm<double>, layout, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cblas_cgemm(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, CBLAS_INT m, CBLAS_INT n,
                 CBLAS_INT k, const void* alpha, const void* A, CBLAS_INT lda, const void* B, CBLAS_INT ldb,
                 const void* beta, void* C, CBLAS_INT ldc) {
  cblas::serve(__func__, gemm<ComplexFloat>, layout, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cblas_zgemm(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, CBLAS_INT m, CBLAS_INT n,
                 CBLAS_INT k, const void* alpha, const void* A, CBLAS_INT lda, const void* B, CBLAS_INT ldb,
                 const void* beta, void* C, CBLAS_INT ldc) {
  cblas::serve(__func__, gemm<ComplexDouble>, layout, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cblas_sgemmtr(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, CBLAS_INT n,
                   CBLAS_INT k, float alpha, const float* A, CBLAS_INT lda, const float* B, CBLAS_INT ldb, float beta,
                   float* C, CBLAS_INT ldc) {
  cblas::serve(__func__, gemmtr<float>, layout, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cblas_dgemmtr(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, CBLAS_INT n,
                   CBLAS_INT k, double alpha, const double* A, CBLAS_INT lda, const double* B, CBLAS_INT ldb,
                   double beta, double* C, CBLAS_INT ldc) {
  cblas::serve(__func__, gemmtr<double>, layout, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cblas_cgemmtr(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, CBLAS_INT n,
                   CBLAS_INT k, const void* alpha, const void* A, CBLAS_INT lda, const void* B, CBLAS_INT ldb,
                   const void* beta, void* C, CBLAS_INT ldc) {
  cblas::serve(__func__, gemmtr<ComplexFloat>, layout, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cblas_zgemmtr(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, CBLAS_INT n,
                   CBLAS_INT k, const void* alpha, const void* A, CBLAS_INT lda, const void* B, CBLAS_INT ldb,
                   const void* beta, void* C, CBLAS_INT ldc) {
  cblas::serve(__func__, gemmtr<ComplexDouble>, layout, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C,
               ldc);
}

void cblas_sgemmt(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, CBLAS_INT n,
                  CBLAS_INT k, float alpha, const float* A, CBLAS_INT lda, const float* B, CBLAS_INT ldb, float beta,
                  float* C, CBLAS_INT ldc) {
  cblas::serve(__func__, gemmtr<float>, layout, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cblas_dgemmt(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, CBLAS_INT n,
                  CBLAS_INT k, double alpha, const double* A, CBLAS_INT lda, const double* B, CBLAS_INT ldb,
                  double beta, double* C, CBLAS_INT ldc) {
  cblas::serve(__func__, gemmtr<double>, layout, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cblas_cgemmt(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, CBLAS_INT n,
                  CBLAS_INT k, const void* alpha, const void* A, CBLAS_INT lda, const void* B, CBLAS_INT ldb,
                  const void* beta, void* C, CBLAS_INT ldc) {
  cblas::serve(__func__, gemmtr<ComplexFloat>, layout, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cblas_zgemmt(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, CBLAS_INT n,
                  CBLAS_INT k, const void* alpha, const void* A, CBLAS_INT lda, const void* B, CBLAS_INT ldb,
                  const void* beta, void* C, CBLAS_INT ldc) {
  cblas::serve(__func__, gemmtr<ComplexDouble>, layout, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C,
               ldc);
}

void cblas_ssymm(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, CBLAS_INT m, CBLAS_INT n, float alpha,
                 const float* A, CBLAS_INT lda, const float* B, CBLAS_INT ldb, float beta, float* C, CBLAS_INT ldc) {
  cblas::serve(__func__, symm<float>, layout, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cblas_dsymm(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, CBLAS_INT m, CBLAS_INT n, double alpha,
                 const double* A, CBLAS_INT lda, const double* B, CBLAS_INT ldb, double beta, double* C,
                 CBLAS_INT ldc) {
  cblas::serve(__func__, symm<double>, layout, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cblas_csymm(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, CBLAS_INT m, CBLAS_INT n, const void* alpha,
                 const void* A, CBLAS_INT lda, const void* B, CBLAS_INT ldb, const void* beta, void* C, CBLAS_INT ldc) {
  cblas::serve(__func__, symm<ComplexFloat>, layout, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cblas_zsymm(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, CBLAS_INT m, CBLAS_INT n, const void* alpha,
                 const void* A, CBLAS_INT lda, const void* B, CBLAS_INT ldb, const void* beta, void* C, CBLAS_INT ldc) {
  cblas::serve(__func__, symm<ComplexDouble>, layout, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cblas_chemm(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, CBLAS_INT m, CBLAS_INT n, const void* alpha,
                 const void* A, CBLAS_INT lda, const void* B, CBLAS_INT ldb, const void* beta, void* C, CBLAS_INT ldc) {
  cblas::serve(__func__, hemm<ComplexFloat>, layout, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cblas_zhemm(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, CBLAS_INT m, CBLAS_INT n, const void* alpha,
                 const void* A, CBLAS_INT lda, const void* B, CBLAS_INT ldb, const void* beta, void* C, CBLAS_INT ldc) {
  cblas::serve(__func__, hemm<ComplexDouble>, layout, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cblas_ssyrk(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_INT n, CBLAS_INT k, float alpha,
                 const float* A, CBLAS_INT lda, float beta, float* C, CBLAS_INT ldc) {
  cblas::serve(__func__, syrk<float>, layout, uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
}

void cblas_dsyrk(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_INT n, CBLAS_INT k, double alpha,
                 const double* A, CBLAS_INT lda, double beta, double* C, CBLAS_INT ldc) {
  cblas::serve(__func__, syrk<double>, layout, uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
}

void cblas_csyrk(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_INT n, CBLAS_INT k,
                 const void* alpha, const void* A, CBLAS_INT lda, const void* beta, void* C, CBLAS_INT ldc) {
  cblas::serve(__func__, syrk<ComplexFloat>, layout, uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
}

void cblas_zsyrk(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_INT n, CBLAS_INT k,
                 const void* alpha, const void* A, CBLAS_INT lda, const void* beta, void* C, CBLAS_INT ldc) {
  cblas::serve(__func__, syrk<ComplexDouble>, layout, uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
}

void cblas_cherk(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_INT n, CBLAS_INT k, float alpha,
                 const void* A, CBLAS_INT lda, float beta, void* C, CBLAS_INT ldc) {
  cblas::serve(__func__, herk<ComplexFloat>, layout, uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
}

void cblas_zherk(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_INT n, CBLAS_INT k, double alpha,
                 const void* A, CBLAS_INT lda, double beta, void* C, CBLAS_INT ldc) {
  cblas::serve(__func__, herk<ComplexDouble>, layout, uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
}

void cblas_ssyr2k(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_INT n, CBLAS_INT k, float alpha,
                  const float* A, CBLAS_INT lda, const float* B, CBLAS_INT ldb, float beta, float* C, CBLAS_INT ldc) {
  cblas::serve(__func__, syr2k<float>, layout, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cblas_dsyr2k(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_INT n, CBLAS_INT k, double alpha,
                  const double* A, CBLAS_INT lda, const double* B, CBLAS_INT ldb, double beta, double* C,
                  CBLAS_INT ldc) {
  cblas::serve(__func__, syr2k<double>, layout, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cblas_csyr2k(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_INT n, CBLAS_INT k,
                  const void* alpha, const void* A, CBLAS_INT lda, const void* B, CBLAS_INT ldb, const void* beta,
                  void* C, CBLAS_INT ldc) {
  cblas::serve(__func__, syr2k<ComplexFloat>, layout, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cblas_zsyr2k(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_INT n, CBLAS_INT k,
                  const void* alpha, const void* A, CBLAS_INT lda, const void* B, CBLAS_INT ldb, const void* beta,
                  void* C, CBLAS_INT ldc) {
  cblas::serve(__func__, syr2k<ComplexDouble>, layout, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cblas_cher2k(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_INT n, CBLAS_INT k,
                  const void* alpha, const void* A, CBLAS_INT lda, const void* B, CBLAS_INT ldb, float beta, void* C,
                  CBLAS_INT ldc) {
  cblas::serve(__func__, her2k<ComplexFloat>, layout, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cblas_zher2k(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_INT n, CBLAS_INT k,
                  const void* alpha, const void* A, CBLAS_INT lda, const void* B, CBLAS_INT ldb, double beta, void* C,
                  CBLAS_INT ldc) {
  cblas::serve(__func__, her2k<ComplexDouble>, layout, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cblas_strmm(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag,
                 CBLAS_INT m, CBLAS_INT n, float alpha, const float* A, CBLAS_INT lda, float* B, CBLAS_INT ldb) {
  cblas::serve(__func__, trmm_in_place<float>, layout, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

void cblas_dtrmm(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag,
                 CBLAS_INT m, CBLAS_INT n, double alpha, const double* A, CBLAS_INT lda, double* B, CBLAS_INT ldb) {
  cblas::serve(__func__, trmm_in_place<double>, layout, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

void cblas_ctrmm(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag,
                 CBLAS_INT m, CBLAS_INT n, const void* alpha, const void* A, CBLAS_INT lda, void* B, CBLAS_INT ldb) {
  cblas::serve(__func__, trmm_in_place<ComplexFloat>, layout, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

void cblas_ztrmm(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag,
                 CBLAS_INT m, CBLAS_INT n, const void* alpha, const void* A, CBLAS_INT lda, void* B, CBLAS_INT ldb) {
  cblas::serve(__func__, trmm_in_place<ComplexDouble>, layout, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

void cblas_strsm(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag,
                 CBLAS_INT m, CBLAS_INT n, float alpha, const float* A, CBLAS_INT lda, float* B, CBLAS_INT ldb) {
  cblas::serve(__func__, trsm<float>, layout, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

void cblas_dtrsm(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag,
                 CBLAS_INT m, CBLAS_INT n, double alpha, const double* A, CBLAS_INT lda, double* B, CBLAS_INT ldb) {
  cblas::serve(__func__, trsm<double>, layout, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

void cblas_ctrsm(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag,
                 CBLAS_INT m, CBLAS_INT n, const void* alpha, const void* A, CBLAS_INT lda, void* B, CBLAS_INT ldb) {
  cblas::serve(__func__, trsm<ComplexFloat>, layout, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

void cblas_ztrsm(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag,
                 CBLAS_INT m, CBLAS_INT n, const void* alpha, const void* A, CBLAS_INT lda, void* B, CBLAS_INT ldb) {
  cblas::serve(__func__, trsm<ComplexDouble>, layout, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

void cblas_sskewsymm(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, CBLAS_INT m, CBLAS_INT n, float alpha,
                     const float* A, CBLAS_INT lda, const float* B, CBLAS_INT ldb, float beta, float* C,
                     CBLAS_INT ldc) {
  cblas::serve(__func__, skewsymm<float>, layout, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cblas_dskewsymm(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, CBLAS_INT m, CBLAS_INT n, double alpha,
                     const double* A, CBLAS_INT lda, const double* B, CBLAS_INT ldb, double beta, double* C,
                     CBLAS_INT ldc) {
  cblas::serve(__func__, skewsymm<double>, layout, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cblas_sskewsyr2k(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_INT n, CBLAS_INT k,
                      float alpha, const float* A, CBLAS_INT lda, const float* B, CBLAS_INT ldb, float beta, float* C,
                      CBLAS_INT ldc) {
  cblas::serve(__func__, skewsyr2k<float>, layout, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cblas_dskewsyr2k(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_INT n, CBLAS_INT k,
                      double alpha, const double* A, CBLAS_INT lda, const double* B, CBLAS_INT ldb, double beta,
                      double* C, CBLAS_INT ldc) {
  cblas::serve(__func__, skewsyr2k<double>, layout, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cblas_sgemm_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, int64_t m, int64_t n,
                    int64_t k, float alpha, const float* A, int64_t lda, const float* B, int64_t ldb, float beta,
                    float* C, int64_t ldc) {
  cblas::serve(__func__, gemm<float>, layout, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cblas_dgemm_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, int64_t m, int64_t n,
                    int64_t k, double alpha, const double* A, int64_t lda, const double* B, int64_t ldb, double beta,
                    double* C, int64_t ldc) {
  cblas::serve(__func__, gemm<double>, layout, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cblas_cgemm_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, int64_t m, int64_t n,
                    int64_t k, const void* alpha, const void* A, int64_t lda, const void* B, int64_t ldb,
                    const void* beta, void* C, int64_t ldc) {
  cblas::serve(__func__, gemm<ComplexFloat>, layout, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cblas_zgemm_64(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, int64_t m, int64_t n,
                    int64_t k, const void* alpha, const void* A, int64_t lda, const void* B, int64_t ldb,
                    const void* beta, void* C, int64_t ldc) {
  cblas::serve(__func__, gemm<ComplexDouble>, layout, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cblas_sgemmtr_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, int64_t n,
                      int64_t k, float alpha, const float* A, int64_t lda, const float* B, int64_t ldb, float beta,
                      float* C, int64_t ldc) {
  cblas::serve(__func__, gemmtr<float>, layout, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cblas_dgemmtr_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, int64_t n,
                      int64_t k, double alpha, const double* A, int64_t lda, const double* B, int64_t ldb, double beta,
                      double* C, int64_t ldc) {
  cblas::serve(__func__, gemmtr<double>, layout, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cblas_cgemmtr_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, int64_t n,
                      int64_t k, const void* alpha, const void* A, int64_t lda, const void* B, int64_t ldb,
                      const void* beta, void* C, int64_t ldc) {
  cblas::serve(__func__, gemmtr<ComplexFloat>, layout, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cblas_zgemmtr_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, int64_t n,
                      int64_t k, const void* alpha, const void* A, int64_t lda, const void* B, int64_t ldb,
                      const void* beta, void* C, int64_t ldc) {
  cblas::serve(__func__, gemmtr<ComplexDouble>, layout, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C,
               ldc);
}

void cblas_sgemmt_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, int64_t n,
                     int64_t k, float alpha, const float* A, int64_t lda, const float* B, int64_t ldb, float beta,
                     float* C, int64_t ldc) {
  cblas::serve(__func__, gemmtr<float>, layout, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cblas_dgemmt_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, int64_t n,
                     int64_t k, double alpha, const double* A, int64_t lda, const double* B, int64_t ldb, double beta,
                     double* C, int64_t ldc) {
  cblas::serve(__func__, gemmtr<double>, layout, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cblas_cgemmt_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, int64_t n,
                     int64_t k, const void* alpha, const void* A, int64_t lda, const void* B, int64_t ldb,
                     const void* beta, void* C, int64_t ldc) {
  cblas::serve(__func__, gemmtr<ComplexFloat>, layout, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cblas_zgemmt_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, int64_t n,
                     int64_t k, const void* alpha, const void* A, int64_t lda, const void* B, int64_t ldb,
                     const void* beta, void* C, int64_t ldc) {
  cblas::serve(__func__, gemmtr<ComplexDouble>, layout, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C,
               ldc);
}

void cblas_ssymm_64(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, int64_t m, int64_t n, float alpha,
                    const float* A, int64_t lda, const float* B, int64_t ldb, float beta, float* C, int64_t ldc) {
  cblas::serve(__func__, symm<float>, layout, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cblas_dsymm_64(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, int64_t m, int64_t n, double alpha,
                    const double* A, int64_t lda, const double* B, int64_t ldb, double beta, double* C, int64_t ldc) {
  cblas::serve(__func__, symm<double>, layout, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cblas_csymm_64(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, int64_t m, int64_t n, const void* alpha,
                    const void* A, int64_t lda, const void* B, int64_t ldb, const void* beta, void* C, int64_t ldc) {
  cblas::serve(__func__, symm<ComplexFloat>, layout, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cblas_zsymm_64(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, int64_t m, int64_t n, const void* alpha,
                    const void* A, int64_t lda, const void* B, int64_t ldb, const void* beta, void* C, int64_t ldc) {
  cblas::serve(__func__, symm<ComplexDouble>, layout, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cblas_chemm_64(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, int64_t m, int64_t n, const void* alpha,
                    const void* A, int64_t lda, const void* B, int64_t ldb, const void* beta, void* C, int64_t ldc) {
  cblas::serve(__func__, hemm<ComplexFloat>, layout, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cblas_zhemm_64(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, int64_t m, int64_t n, const void* alpha,
                    const void* A, int64_t lda, const void* B, int64_t ldb, const void* beta, void* C, int64_t ldc) {
  cblas::serve(__func__, hemm<ComplexDouble>, layout, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cblas_ssyrk_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, int64_t n, int64_t k, float alpha,
                    const float* A, int64_t lda, float beta, float* C, int64_t ldc) {
  cblas::serve(__func__, syrk<float>, layout, uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
}

void cblas_dsyrk_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, int64_t n, int64_t k, double alpha,
                    const double* A, int64_t lda, double beta, double* C, int64_t ldc) {
  cblas::serve(__func__, syrk<double>, layout, uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
}

void cblas_csyrk_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, int64_t n, int64_t k,
                    const void* alpha, const void* A, int64_t lda, const void* beta, void* C, int64_t ldc) {
  cblas::serve(__func__, syrk<ComplexFloat>, layout, uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
}

void cblas_zsyrk_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, int64_t n, int64_t k,
                    const void* alpha, const void* A, int64_t lda, const void* beta, void* C, int64_t ldc) {
  cblas::serve(__func__, syrk<ComplexDouble>, layout, uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
}

void cblas_cherk_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, int64_t n, int64_t k, float alpha,
                    const void* A, int64_t lda, float beta, void* C, int64_t ldc) {
  cblas::serve(__func__, herk<ComplexFloat>, layout, uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
}

void cblas_zherk_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, int64_t n, int64_t k, double alpha,
                    const void* A, int64_t lda, double beta, void* C, int64_t ldc) {
  cblas::serve(__func__, herk<ComplexDouble>, layout, uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
}

void cblas_ssyr2k_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, int64_t n, int64_t k, float alpha,
                     const float* A, int64_t lda, const float* B, int64_t ldb, float beta, float* C, int64_t ldc) {
  cblas::serve(__func__, syr2k<float>, layout, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cblas_dsyr2k_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, int64_t n, int64_t k, double alpha,
                     const double* A, int64_t lda, const double* B, int64_t ldb, double beta, double* C, int64_t ldc) {
  cblas::serve(__func__, syr2k<double>, layout, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cblas_csyr2k_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, int64_t n, int64_t k,
                     const void* alpha, const void* A, int64_t lda, const void* B, int64_t ldb, const void* beta,
                     void* C, int64_t ldc) {
  cblas::serve(__func__, syr2k<ComplexFloat>, layout, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cblas_zsyr2k_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, int64_t n, int64_t k,
                     const void* alpha, const void* A, int64_t lda, const void* B, int64_t ldb, const void* beta,
                     void* C, int64_t ldc) {
  cblas::serve(__func__, syr2k<ComplexDouble>, layout, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cblas_cher2k_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, int64_t n, int64_t k,
                     const void* alpha, const void* A, int64_t lda, const void* B, int64_t ldb, float beta, void* C,
                     int64_t ldc) {
  cblas::serve(__func__, her2k<ComplexFloat>, layout, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cblas_zher2k_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, int64_t n, int64_t k,
                     const void* alpha, const void* A, int64_t lda, const void* B, int64_t ldb, double beta, void* C,
                     int64_t ldc) {
  cblas::serve(__func__, her2k<ComplexDouble>, layout, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cblas_strmm_64(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag,
                    int64_t m, int64_t n, float alpha, const float* A, int64_t lda, float* B, int64_t ldb) {
  cblas::serve(__func__, trmm_in_place<float>, layout, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

void cblas_dtrmm_64(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag,
                    int64_t m, int64_t n, double alpha, const double* A, int64_t lda, double* B, int64_t ldb) {
  cblas::serve(__func__, trmm_in_place<double>, layout, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

void cblas_ctrmm_64(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag,
                    int64_t m, int64_t n, const void* alpha, const void* A, int64_t lda, void* B, int64_t ldb) {
  cblas::serve(__func__, trmm_in_place<ComplexFloat>, layout, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

void cblas_ztrmm_64(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag,
                    int64_t m, int64_t n, const void* alpha, const void* A, int64_t lda, void* B, int64_t ldb) {
  cblas::serve(__func__, trmm_in_place<ComplexDouble>, layout, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

void cblas_strsm_64(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag,
                    int64_t m, int64_t n, float alpha, const float* A, int64_t lda, float* B, int64_t ldb) {
  cblas::serve(__func__, trsm<float>, layout, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

void cblas_dtrsm_64(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag,
                    int64_t m, int64_t n, double alpha, const double* A, int64_t lda, double* B, int64_t ldb) {
  cblas::serve(__func__, trsm<double>, layout, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

void cblas_ctrsm_64(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag,
                    int64_t m, int64_t n, const void* alpha, const void* A, int64_t lda, void* B, int64_t ldb) {
  cblas::serve(__func__, trsm<ComplexFloat>, layout, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

void cblas_ztrsm_64(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag,
                    int64_t m, int64_t n, const void* alpha, const void* A, int64_t lda, void* B, int64_t ldb) {
  cblas::serve(__func__, trsm<ComplexDouble>, layout, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

void cblas_sskewsymm_64(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, int64_t m, int64_t n, float alpha,
                        const float* A, int64_t lda, const float* B, int64_t ldb, float beta, float* C, int64_t ldc) {
  cblas::serve(__func__, skewsymm<float>, layout, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cblas_dskewsymm_64(CBLAS_LAYOUT layout, CBLAS_SIDE side, CBLAS_UPLO uplo, int64_t m, int64_t n, double alpha,
                        const double* A, int64_t lda, const double* B, int64_t ldb, double beta, double* C,
                        int64_t ldc) {
  cblas::serve(__func__, skewsymm<double>, layout, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cblas_sskewsyr2k_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, int64_t n, int64_t k, float alpha,
                         const float* A, int64_t lda, const float* B, int64_t ldb, float beta, float* C, int64_t ldc) {
  cblas::serve(__func__, skewsyr2k<float>, layout, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cblas_dskewsyr2k_64(CBLAS_LAYOUT layout, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, int64_t n, int64_t k,
                         double alpha, const double* A, int64_t lda, const double* B, int64_t ldb, double beta,
                         double* C, int64_t ldc) {
  cblas::serve(__func__, skewsyr2k<double>, layout, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}
