// Written by scripts/generate_exports.py from src/api/fortran/fortran.hpp. Do not edit.
#include "level3/level3.hpp"
#include "api/fortran/serve.hpp"

using namespace myblas;

void sgemm_(const char* transa, const char* transb, const int* m, const int* n, const int* k, const float* alpha,
            const float* A, const int* lda, const float* B, const int* ldb, const float* beta, float* C,
            const int* ldc) {
  fortran::serve(__func__, gemm<float>, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void dgemm_(const char* transa, const char* transb, const int* m, const int* n, const int* k, const double* alpha,
            const double* A, const int* lda, const double* B, const int* ldb, const double* beta, double* C,
            const int* ldc) {
  fortran::serve(__func__, gemm<double>, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cgemm_(const char* transa, const char* transb, const int* m, const int* n, const int* k, const ComplexFloat* alpha,
            const ComplexFloat* A, const int* lda, const ComplexFloat* B, const int* ldb, const ComplexFloat* beta,
            ComplexFloat* C, const int* ldc) {
  fortran::serve(__func__, gemm<ComplexFloat>, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void zgemm_(const char* transa, const char* transb, const int* m, const int* n, const int* k,
            const ComplexDouble* alpha, const ComplexDouble* A, const int* lda, const ComplexDouble* B, const int* ldb,
            const ComplexDouble* beta, ComplexDouble* C, const int* ldc) {
  fortran::serve(__func__, gemm<ComplexDouble>, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void sgemmtr_(const char* uplo, const char* transa, const char* transb, const int* n, const int* k, const float* alpha,
              const float* A, const int* lda, const float* B, const int* ldb, const float* beta, float* C,
              const int* ldc) {
  fortran::serve(__func__, gemmtr<float>, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void dgemmtr_(const char* uplo, const char* transa, const char* transb, const int* n, const int* k, const double* alpha,
              const double* A, const int* lda, const double* B, const int* ldb, const double* beta, double* C,
              const int* ldc) {
  fortran::serve(__func__, gemmtr<double>, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cgemmtr_(const char* uplo, const char* transa, const char* transb, const int* n, const int* k,
              const ComplexFloat* alpha, const ComplexFloat* A, const int* lda, const ComplexFloat* B, const int* ldb,
              const ComplexFloat* beta, ComplexFloat* C, const int* ldc) {
  fortran::serve(__func__, gemmtr<ComplexFloat>, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void zgemmtr_(const char* uplo, const char* transa, const char* transb, const int* n, const int* k,
              const ComplexDouble* alpha, const ComplexDouble* A, const int* lda, const ComplexDouble* B,
              const int* ldb, const ComplexDouble* beta, ComplexDouble* C, const int* ldc) {
  fortran::serve(__func__, gemmtr<ComplexDouble>, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void sgemmt_(const char* uplo, const char* transa, const char* transb, const int* n, const int* k, const float* alpha,
             const float* A, const int* lda, const float* B, const int* ldb, const float* beta, float* C,
             const int* ldc) {
  fortran::serve(__func__, gemmtr<float>, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void dgemmt_(const char* uplo, const char* transa, const char* transb, const int* n, const int* k, const double* alpha,
             const double* A, const int* lda, const double* B, const int* ldb, const double* beta, double* C,
             const int* ldc) {
  fortran::serve(__func__, gemmtr<double>, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cgemmt_(const char* uplo, const char* transa, const char* transb, const int* n, const int* k,
             const ComplexFloat* alpha, const ComplexFloat* A, const int* lda, const ComplexFloat* B, const int* ldb,
             const ComplexFloat* beta, ComplexFloat* C, const int* ldc) {
  fortran::serve(__func__, gemmtr<ComplexFloat>, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void zgemmt_(const char* uplo, const char* transa, const char* transb, const int* n, const int* k,
             const ComplexDouble* alpha, const ComplexDouble* A, const int* lda, const ComplexDouble* B, const int* ldb,
             const ComplexDouble* beta, ComplexDouble* C, const int* ldc) {
  fortran::serve(__func__, gemmtr<ComplexDouble>, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void ssymm_(const char* side, const char* uplo, const int* m, const int* n, const float* alpha, const float* A,
            const int* lda, const float* B, const int* ldb, const float* beta, float* C, const int* ldc) {
  fortran::serve(__func__, symm<float>, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
}

void dsymm_(const char* side, const char* uplo, const int* m, const int* n, const double* alpha, const double* A,
            const int* lda, const double* B, const int* ldb, const double* beta, double* C, const int* ldc) {
  fortran::serve(__func__, symm<double>, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
}

void csymm_(const char* side, const char* uplo, const int* m, const int* n, const ComplexFloat* alpha,
            const ComplexFloat* A, const int* lda, const ComplexFloat* B, const int* ldb, const ComplexFloat* beta,
            ComplexFloat* C, const int* ldc) {
  fortran::serve(__func__, symm<ComplexFloat>, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
}

void zsymm_(const char* side, const char* uplo, const int* m, const int* n, const ComplexDouble* alpha,
            const ComplexDouble* A, const int* lda, const ComplexDouble* B, const int* ldb, const ComplexDouble* beta,
            ComplexDouble* C, const int* ldc) {
  fortran::serve(__func__, symm<ComplexDouble>, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
}

void chemm_(const char* side, const char* uplo, const int* m, const int* n, const ComplexFloat* alpha,
            const ComplexFloat* A, const int* lda, const ComplexFloat* B, const int* ldb, const ComplexFloat* beta,
            ComplexFloat* C, const int* ldc) {
  fortran::serve(__func__, hemm<ComplexFloat>, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
}

void zhemm_(const char* side, const char* uplo, const int* m, const int* n, const ComplexDouble* alpha,
            const ComplexDouble* A, const int* lda, const ComplexDouble* B, const int* ldb, const ComplexDouble* beta,
            ComplexDouble* C, const int* ldc) {
  fortran::serve(__func__, hemm<ComplexDouble>, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
}

void ssyrk_(const char* uplo, const char* trans, const int* n, const int* k, const float* alpha, const float* A,
            const int* lda, const float* beta, float* C, const int* ldc) {
  fortran::serve(__func__, syrk<float>, uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
}

void dsyrk_(const char* uplo, const char* trans, const int* n, const int* k, const double* alpha, const double* A,
            const int* lda, const double* beta, double* C, const int* ldc) {
  fortran::serve(__func__, syrk<double>, uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
}

void csyrk_(const char* uplo, const char* trans, const int* n, const int* k, const ComplexFloat* alpha,
            const ComplexFloat* A, const int* lda, const ComplexFloat* beta, ComplexFloat* C, const int* ldc) {
  fortran::serve(__func__, syrk<ComplexFloat>, uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
}

void zsyrk_(const char* uplo, const char* trans, const int* n, const int* k, const ComplexDouble* alpha,
            const ComplexDouble* A, const int* lda, const ComplexDouble* beta, ComplexDouble* C, const int* ldc) {
  fortran::serve(__func__, syrk<ComplexDouble>, uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
}

void cherk_(const char* uplo, const char* trans, const int* n, const int* k, const float* alpha, const ComplexFloat* A,
            const int* lda, const float* beta, ComplexFloat* C, const int* ldc) {
  fortran::serve(__func__, herk<ComplexFloat>, uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
}

void zherk_(const char* uplo, const char* trans, const int* n, const int* k, const double* alpha,
            const ComplexDouble* A, const int* lda, const double* beta, ComplexDouble* C, const int* ldc) {
  fortran::serve(__func__, herk<ComplexDouble>, uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
}

void ssyr2k_(const char* uplo, const char* trans, const int* n, const int* k, const float* alpha, const float* A,
             const int* lda, const float* B, const int* ldb, const float* beta, float* C, const int* ldc) {
  fortran::serve(__func__, syr2k<float>, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void dsyr2k_(const char* uplo, const char* trans, const int* n, const int* k, const double* alpha, const double* A,
             const int* lda, const double* B, const int* ldb, const double* beta, double* C, const int* ldc) {
  fortran::serve(__func__, syr2k<double>, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void csyr2k_(const char* uplo, const char* trans, const int* n, const int* k, const ComplexFloat* alpha,
             const ComplexFloat* A, const int* lda, const ComplexFloat* B, const int* ldb, const ComplexFloat* beta,
             ComplexFloat* C, const int* ldc) {
  fortran::serve(__func__, syr2k<ComplexFloat>, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void zsyr2k_(const char* uplo, const char* trans, const int* n, const int* k, const ComplexDouble* alpha,
             const ComplexDouble* A, const int* lda, const ComplexDouble* B, const int* ldb, const ComplexDouble* beta,
             ComplexDouble* C, const int* ldc) {
  fortran::serve(__func__, syr2k<ComplexDouble>, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cher2k_(const char* uplo, const char* trans, const int* n, const int* k, const ComplexFloat* alpha,
             const ComplexFloat* A, const int* lda, const ComplexFloat* B, const int* ldb, const float* beta,
             ComplexFloat* C, const int* ldc) {
  fortran::serve(__func__, her2k<ComplexFloat>, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void zher2k_(const char* uplo, const char* trans, const int* n, const int* k, const ComplexDouble* alpha,
             const ComplexDouble* A, const int* lda, const ComplexDouble* B, const int* ldb, const double* beta,
             ComplexDouble* C, const int* ldc) {
  fortran::serve(__func__, her2k<ComplexDouble>, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void strmm_(const char* side, const char* uplo, const char* trans, const char* diag, const int* m, const int* n,
            const float* alpha, const float* A, const int* lda, float* B, const int* ldb) {
  fortran::serve(__func__, trmm_in_place<float>, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

void dtrmm_(const char* side, const char* uplo, const char* trans, const char* diag, const int* m, const int* n,
            const double* alpha, const double* A, const int* lda, double* B, const int* ldb) {
  fortran::serve(__func__, trmm_in_place<double>, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

void ctrmm_(const char* side, const char* uplo, const char* trans, const char* diag, const int* m, const int* n,
            const ComplexFloat* alpha, const ComplexFloat* A, const int* lda, ComplexFloat* B, const int* ldb) {
  fortran::serve(__func__, trmm_in_place<ComplexFloat>, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

void ztrmm_(const char* side, const char* uplo, const char* trans, const char* diag, const int* m, const int* n,
            const ComplexDouble* alpha, const ComplexDouble* A, const int* lda, ComplexDouble* B, const int* ldb) {
  fortran::serve(__func__, trmm_in_place<ComplexDouble>, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

void strsm_(const char* side, const char* uplo, const char* trans, const char* diag, const int* m, const int* n,
            const float* alpha, const float* A, const int* lda, float* B, const int* ldb) {
  fortran::serve(__func__, trsm<float>, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

void dtrsm_(const char* side, const char* uplo, const char* trans, const char* diag, const int* m, const int* n,
            const double* alpha, const double* A, const int* lda, double* B, const int* ldb) {
  fortran::serve(__func__, trsm<double>, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

void ctrsm_(const char* side, const char* uplo, const char* trans, const char* diag, const int* m, const int* n,
            const ComplexFloat* alpha, const ComplexFloat* A, const int* lda, ComplexFloat* B, const int* ldb) {
  fortran::serve(__func__, trsm<ComplexFloat>, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

void ztrsm_(const char* side, const char* uplo, const char* trans, const char* diag, const int* m, const int* n,
            const ComplexDouble* alpha, const ComplexDouble* A, const int* lda, ComplexDouble* B, const int* ldb) {
  fortran::serve(__func__, trsm<ComplexDouble>, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

void sskewsymm_(const char* side, const char* uplo, const int* m, const int* n, const float* alpha, const float* A,
                const int* lda, const float* B, const int* ldb, const float* beta, float* C, const int* ldc) {
  fortran::serve(__func__, skewsymm<float>, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
}

void dskewsymm_(const char* side, const char* uplo, const int* m, const int* n, const double* alpha, const double* A,
                const int* lda, const double* B, const int* ldb, const double* beta, double* C, const int* ldc) {
  fortran::serve(__func__, skewsymm<double>, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
}

void sskewsyr2k_(const char* uplo, const char* trans, const int* n, const int* k, const float* alpha, const float* A,
                 const int* lda, const float* B, const int* ldb, const float* beta, float* C, const int* ldc) {
  fortran::serve(__func__, skewsyr2k<float>, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void dskewsyr2k_(const char* uplo, const char* trans, const int* n, const int* k, const double* alpha, const double* A,
                 const int* lda, const double* B, const int* ldb, const double* beta, double* C, const int* ldc) {
  fortran::serve(__func__, skewsyr2k<double>, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void sgemm_64_(const char* transa, const char* transb, const int64_t* m, const int64_t* n, const int64_t* k,
               const float* alpha, const float* A, const int64_t* lda, const float* B, const int64_t* ldb,
               const float* beta, float* C, const int64_t* ldc) {
  fortran::serve(__func__, gemm<float>, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void dgemm_64_(const char* transa, const char* transb, const int64_t* m, const int64_t* n, const int64_t* k,
               const double* alpha, const double* A, const int64_t* lda, const double* B, const int64_t* ldb,
               const double* beta, double* C, const int64_t* ldc) {
  fortran::serve(__func__, gemm<double>, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cgemm_64_(const char* transa, const char* transb, const int64_t* m, const int64_t* n, const int64_t* k,
               const ComplexFloat* alpha, const ComplexFloat* A, const int64_t* lda, const ComplexFloat* B,
               const int64_t* ldb, const ComplexFloat* beta, ComplexFloat* C, const int64_t* ldc) {
  fortran::serve(__func__, gemm<ComplexFloat>, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void zgemm_64_(const char* transa, const char* transb, const int64_t* m, const int64_t* n, const int64_t* k,
               const ComplexDouble* alpha, const ComplexDouble* A, const int64_t* lda, const ComplexDouble* B,
               const int64_t* ldb, const ComplexDouble* beta, ComplexDouble* C, const int64_t* ldc) {
  fortran::serve(__func__, gemm<ComplexDouble>, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void sgemmtr_64_(const char* uplo, const char* transa, const char* transb, const int64_t* n, const int64_t* k,
                 const float* alpha, const float* A, const int64_t* lda, const float* B, const int64_t* ldb,
                 const float* beta, float* C, const int64_t* ldc) {
  fortran::serve(__func__, gemmtr<float>, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void dgemmtr_64_(const char* uplo, const char* transa, const char* transb, const int64_t* n, const int64_t* k,
                 const double* alpha, const double* A, const int64_t* lda, const double* B, const int64_t* ldb,
                 const double* beta, double* C, const int64_t* ldc) {
  fortran::serve(__func__, gemmtr<double>, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cgemmtr_64_(const char* uplo, const char* transa, const char* transb, const int64_t* n, const int64_t* k,
                 const ComplexFloat* alpha, const ComplexFloat* A, const int64_t* lda, const ComplexFloat* B,
                 const int64_t* ldb, const ComplexFloat* beta, ComplexFloat* C, const int64_t* ldc) {
  fortran::serve(__func__, gemmtr<ComplexFloat>, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void zgemmtr_64_(const char* uplo, const char* transa, const char* transb, const int64_t* n, const int64_t* k,
                 const ComplexDouble* alpha, const ComplexDouble* A, const int64_t* lda, const ComplexDouble* B,
                 const int64_t* ldb, const ComplexDouble* beta, ComplexDouble* C, const int64_t* ldc) {
  fortran::serve(__func__, gemmtr<ComplexDouble>, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void sgemmt_64_(const char* uplo, const char* transa, const char* transb, const int64_t* n, const int64_t* k,
                const float* alpha, const float* A, const int64_t* lda, const float* B, const int64_t* ldb,
                const float* beta, float* C, const int64_t* ldc) {
  fortran::serve(__func__, gemmtr<float>, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void dgemmt_64_(const char* uplo, const char* transa, const char* transb, const int64_t* n, const int64_t* k,
                const double* alpha, const double* A, const int64_t* lda, const double* B, const int64_t* ldb,
                const double* beta, double* C, const int64_t* ldc) {
  fortran::serve(__func__, gemmtr<double>, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cgemmt_64_(const char* uplo, const char* transa, const char* transb, const int64_t* n, const int64_t* k,
                const ComplexFloat* alpha, const ComplexFloat* A, const int64_t* lda, const ComplexFloat* B,
                const int64_t* ldb, const ComplexFloat* beta, ComplexFloat* C, const int64_t* ldc) {
  fortran::serve(__func__, gemmtr<ComplexFloat>, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void zgemmt_64_(const char* uplo, const char* transa, const char* transb, const int64_t* n, const int64_t* k,
                const ComplexDouble* alpha, const ComplexDouble* A, const int64_t* lda, const ComplexDouble* B,
                const int64_t* ldb, const ComplexDouble* beta, ComplexDouble* C, const int64_t* ldc) {
  fortran::serve(__func__, gemmtr<ComplexDouble>, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void ssymm_64_(const char* side, const char* uplo, const int64_t* m, const int64_t* n, const float* alpha,
               const float* A, const int64_t* lda, const float* B, const int64_t* ldb, const float* beta, float* C,
               const int64_t* ldc) {
  fortran::serve(__func__, symm<float>, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
}

void dsymm_64_(const char* side, const char* uplo, const int64_t* m, const int64_t* n, const double* alpha,
               const double* A, const int64_t* lda, const double* B, const int64_t* ldb, const double* beta, double* C,
               const int64_t* ldc) {
  fortran::serve(__func__, symm<double>, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
}

void csymm_64_(const char* side, const char* uplo, const int64_t* m, const int64_t* n, const ComplexFloat* alpha,
               const ComplexFloat* A, const int64_t* lda, const ComplexFloat* B, const int64_t* ldb,
               const ComplexFloat* beta, ComplexFloat* C, const int64_t* ldc) {
  fortran::serve(__func__, symm<ComplexFloat>, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
}

void zsymm_64_(const char* side, const char* uplo, const int64_t* m, const int64_t* n, const ComplexDouble* alpha,
               const ComplexDouble* A, const int64_t* lda, const ComplexDouble* B, const int64_t* ldb,
               const ComplexDouble* beta, ComplexDouble* C, const int64_t* ldc) {
  fortran::serve(__func__, symm<ComplexDouble>, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
}

void chemm_64_(const char* side, const char* uplo, const int64_t* m, const int64_t* n, const ComplexFloat* alpha,
               const ComplexFloat* A, const int64_t* lda, const ComplexFloat* B, const int64_t* ldb,
               const ComplexFloat* beta, ComplexFloat* C, const int64_t* ldc) {
  fortran::serve(__func__, hemm<ComplexFloat>, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
}

void zhemm_64_(const char* side, const char* uplo, const int64_t* m, const int64_t* n, const ComplexDouble* alpha,
               const ComplexDouble* A, const int64_t* lda, const ComplexDouble* B, const int64_t* ldb,
               const ComplexDouble* beta, ComplexDouble* C, const int64_t* ldc) {
  fortran::serve(__func__, hemm<ComplexDouble>, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
}

void ssyrk_64_(const char* uplo, const char* trans, const int64_t* n, const int64_t* k, const float* alpha,
               const float* A, const int64_t* lda, const float* beta, float* C, const int64_t* ldc) {
  fortran::serve(__func__, syrk<float>, uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
}

void dsyrk_64_(const char* uplo, const char* trans, const int64_t* n, const int64_t* k, const double* alpha,
               const double* A, const int64_t* lda, const double* beta, double* C, const int64_t* ldc) {
  fortran::serve(__func__, syrk<double>, uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
}

void csyrk_64_(const char* uplo, const char* trans, const int64_t* n, const int64_t* k, const ComplexFloat* alpha,
               const ComplexFloat* A, const int64_t* lda, const ComplexFloat* beta, ComplexFloat* C,
               const int64_t* ldc) {
  fortran::serve(__func__, syrk<ComplexFloat>, uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
}

void zsyrk_64_(const char* uplo, const char* trans, const int64_t* n, const int64_t* k, const ComplexDouble* alpha,
               const ComplexDouble* A, const int64_t* lda, const ComplexDouble* beta, ComplexDouble* C,
               const int64_t* ldc) {
  fortran::serve(__func__, syrk<ComplexDouble>, uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
}

void cherk_64_(const char* uplo, const char* trans, const int64_t* n, const int64_t* k, const float* alpha,
               const ComplexFloat* A, const int64_t* lda, const float* beta, ComplexFloat* C, const int64_t* ldc) {
  fortran::serve(__func__, herk<ComplexFloat>, uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
}

void zherk_64_(const char* uplo, const char* trans, const int64_t* n, const int64_t* k, const double* alpha,
               const ComplexDouble* A, const int64_t* lda, const double* beta, ComplexDouble* C, const int64_t* ldc) {
  fortran::serve(__func__, herk<ComplexDouble>, uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
}

void ssyr2k_64_(const char* uplo, const char* trans, const int64_t* n, const int64_t* k, const float* alpha,
                const float* A, const int64_t* lda, const float* B, const int64_t* ldb, const float* beta, float* C,
                const int64_t* ldc) {
  fortran::serve(__func__, syr2k<float>, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void dsyr2k_64_(const char* uplo, const char* trans, const int64_t* n, const int64_t* k, const double* alpha,
                const double* A, const int64_t* lda, const double* B, const int64_t* ldb, const double* beta, double* C,
                const int64_t* ldc) {
  fortran::serve(__func__, syr2k<double>, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void csyr2k_64_(const char* uplo, const char* trans, const int64_t* n, const int64_t* k, const ComplexFloat* alpha,
                const ComplexFloat* A, const int64_t* lda, const ComplexFloat* B, const int64_t* ldb,
                const ComplexFloat* beta, ComplexFloat* C, const int64_t* ldc) {
  fortran::serve(__func__, syr2k<ComplexFloat>, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void zsyr2k_64_(const char* uplo, const char* trans, const int64_t* n, const int64_t* k, const ComplexDouble* alpha,
                const ComplexDouble* A, const int64_t* lda, const ComplexDouble* B, const int64_t* ldb,
                const ComplexDouble* beta, ComplexDouble* C, const int64_t* ldc) {
  fortran::serve(__func__, syr2k<ComplexDouble>, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cher2k_64_(const char* uplo, const char* trans, const int64_t* n, const int64_t* k, const ComplexFloat* alpha,
                const ComplexFloat* A, const int64_t* lda, const ComplexFloat* B, const int64_t* ldb, const float* beta,
                ComplexFloat* C, const int64_t* ldc) {
  fortran::serve(__func__, her2k<ComplexFloat>, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void zher2k_64_(const char* uplo, const char* trans, const int64_t* n, const int64_t* k, const ComplexDouble* alpha,
                const ComplexDouble* A, const int64_t* lda, const ComplexDouble* B, const int64_t* ldb,
                const double* beta, ComplexDouble* C, const int64_t* ldc) {
  fortran::serve(__func__, her2k<ComplexDouble>, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void strmm_64_(const char* side, const char* uplo, const char* trans, const char* diag, const int64_t* m,
               const int64_t* n, const float* alpha, const float* A, const int64_t* lda, float* B, const int64_t* ldb) {
  fortran::serve(__func__, trmm_in_place<float>, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

void dtrmm_64_(const char* side, const char* uplo, const char* trans, const char* diag, const int64_t* m,
               const int64_t* n, const double* alpha, const double* A, const int64_t* lda, double* B,
               const int64_t* ldb) {
  fortran::serve(__func__, trmm_in_place<double>, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

void ctrmm_64_(const char* side, const char* uplo, const char* trans, const char* diag, const int64_t* m,
               const int64_t* n, const ComplexFloat* alpha, const ComplexFloat* A, const int64_t* lda, ComplexFloat* B,
               const int64_t* ldb) {
  fortran::serve(__func__, trmm_in_place<ComplexFloat>, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

void ztrmm_64_(const char* side, const char* uplo, const char* trans, const char* diag, const int64_t* m,
               const int64_t* n, const ComplexDouble* alpha, const ComplexDouble* A, const int64_t* lda,
               ComplexDouble* B, const int64_t* ldb) {
  fortran::serve(__func__, trmm_in_place<ComplexDouble>, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

void strsm_64_(const char* side, const char* uplo, const char* trans, const char* diag, const int64_t* m,
               const int64_t* n, const float* alpha, const float* A, const int64_t* lda, float* B, const int64_t* ldb) {
  fortran::serve(__func__, trsm<float>, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

void dtrsm_64_(const char* side, const char* uplo, const char* trans, const char* diag, const int64_t* m,
               const int64_t* n, const double* alpha, const double* A, const int64_t* lda, double* B,
               const int64_t* ldb) {
  fortran::serve(__func__, trsm<double>, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

void ctrsm_64_(const char* side, const char* uplo, const char* trans, const char* diag, const int64_t* m,
               const int64_t* n, const ComplexFloat* alpha, const ComplexFloat* A, const int64_t* lda, ComplexFloat* B,
               const int64_t* ldb) {
  fortran::serve(__func__, trsm<ComplexFloat>, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

void ztrsm_64_(const char* side, const char* uplo, const char* trans, const char* diag, const int64_t* m,
               const int64_t* n, const ComplexDouble* alpha, const ComplexDouble* A, const int64_t* lda,
               ComplexDouble* B, const int64_t* ldb) {
  fortran::serve(__func__, trsm<ComplexDouble>, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

void sskewsymm_64_(const char* side, const char* uplo, const int64_t* m, const int64_t* n, const float* alpha,
                   const float* A, const int64_t* lda, const float* B, const int64_t* ldb, const float* beta, float* C,
                   const int64_t* ldc) {
  fortran::serve(__func__, skewsymm<float>, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
}

void dskewsymm_64_(const char* side, const char* uplo, const int64_t* m, const int64_t* n, const double* alpha,
                   const double* A, const int64_t* lda, const double* B, const int64_t* ldb, const double* beta,
                   double* C, const int64_t* ldc) {
  fortran::serve(__func__, skewsymm<double>, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
}

void sskewsyr2k_64_(const char* uplo, const char* trans, const int64_t* n, const int64_t* k, const float* alpha,
                    const float* A, const int64_t* lda, const float* B, const int64_t* ldb, const float* beta, float* C,
                    const int64_t* ldc) {
  fortran::serve(__func__, skewsyr2k<float>, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void dskewsyr2k_64_(const char* uplo, const char* trans, const int64_t* n, const int64_t* k, const double* alpha,
                    const double* A, const int64_t* lda, const double* B, const int64_t* ldb, const double* beta,
                    double* C, const int64_t* ldc) {
  fortran::serve(__func__, skewsyr2k<double>, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}
