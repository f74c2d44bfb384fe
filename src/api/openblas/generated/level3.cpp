// Written by scripts/generate_exports.py. Do not edit.
#include "api/openblas/intercept.hpp"

using namespace myblas;
using namespace myblas::openblas;

#pragma GCC visibility push(default)
extern "C" {

void sgemm_(const char* transa, const char* transb, const int* m, const int* n, const int* k, const void* alpha,
            const void* A, const int* lda, const void* B, const int* ldb, const void* beta, void* C, const int* ldc) {
  Export<"sgemm_", Routine::kGemm, 's'>::intercept(transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void scipy_sgemm_(const char* transa, const char* transb, const int* m, const int* n, const int* k, const void* alpha,
                  const void* A, const int* lda, const void* B, const int* ldb, const void* beta, void* C,
                  const int* ldc) {
  Export<"scipy_sgemm_", Routine::kGemm, 's'>::intercept(transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void scipy_sgemm_64_(const char* transa, const char* transb, const Index* m, const Index* n, const Index* k,
                     const void* alpha, const void* A, const Index* lda, const void* B, const Index* ldb,
                     const void* beta, void* C, const Index* ldc) {
  Export<"scipy_sgemm_64_", Routine::kGemm, 's'>::intercept(transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C,
                                                            ldc);
}

void dgemm_(const char* transa, const char* transb, const int* m, const int* n, const int* k, const void* alpha,
            const void* A, const int* lda, const void* B, const int* ldb, const void* beta, void* C, const int* ldc) {
  Export<"dgemm_", Routine::kGemm, 'd'>::intercept(transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void scipy_dgemm_(const char* transa, const char* transb, const int* m, const int* n, const int* k, const void* alpha,
                  const void* A, const int* lda, const void* B, const int* ldb, const void* beta, void* C,
                  const int* ldc) {
  Export<"scipy_dgemm_", Routine::kGemm, 'd'>::intercept(transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void scipy_dgemm_64_(const char* transa, const char* transb, const Index* m, const Index* n, const Index* k,
                     const void* alpha, const void* A, const Index* lda, const void* B, const Index* ldb,
                     const void* beta, void* C, const Index* ldc) {
  Export<"scipy_dgemm_64_", Routine::kGemm, 'd'>::intercept(transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C,
                                                            ldc);
}

void cgemm_(const char* transa, const char* transb, const int* m, const int* n, const int* k, const void* alpha,
            const void* A, const int* lda, const void* B, const int* ldb, const void* beta, void* C, const int* ldc) {
  Export<"cgemm_", Routine::kGemm, 'c'>::intercept(transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void scipy_cgemm_(const char* transa, const char* transb, const int* m, const int* n, const int* k, const void* alpha,
                  const void* A, const int* lda, const void* B, const int* ldb, const void* beta, void* C,
                  const int* ldc) {
  Export<"scipy_cgemm_", Routine::kGemm, 'c'>::intercept(transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void scipy_cgemm_64_(const char* transa, const char* transb, const Index* m, const Index* n, const Index* k,
                     const void* alpha, const void* A, const Index* lda, const void* B, const Index* ldb,
                     const void* beta, void* C, const Index* ldc) {
  Export<"scipy_cgemm_64_", Routine::kGemm, 'c'>::intercept(transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C,
                                                            ldc);
}

void zgemm_(const char* transa, const char* transb, const int* m, const int* n, const int* k, const void* alpha,
            const void* A, const int* lda, const void* B, const int* ldb, const void* beta, void* C, const int* ldc) {
  Export<"zgemm_", Routine::kGemm, 'z'>::intercept(transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void scipy_zgemm_(const char* transa, const char* transb, const int* m, const int* n, const int* k, const void* alpha,
                  const void* A, const int* lda, const void* B, const int* ldb, const void* beta, void* C,
                  const int* ldc) {
  Export<"scipy_zgemm_", Routine::kGemm, 'z'>::intercept(transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void scipy_zgemm_64_(const char* transa, const char* transb, const Index* m, const Index* n, const Index* k,
                     const void* alpha, const void* A, const Index* lda, const void* B, const Index* ldb,
                     const void* beta, void* C, const Index* ldc) {
  Export<"scipy_zgemm_64_", Routine::kGemm, 'z'>::intercept(transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C,
                                                            ldc);
}

void ssymm_(const char* side, const char* uplo, const int* m, const int* n, const void* alpha, const void* A,
            const int* lda, const void* B, const int* ldb, const void* beta, void* C, const int* ldc) {
  Export<"ssymm_", Routine::kSymm, 's'>::intercept(side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
}

void scipy_ssymm_(const char* side, const char* uplo, const int* m, const int* n, const void* alpha, const void* A,
                  const int* lda, const void* B, const int* ldb, const void* beta, void* C, const int* ldc) {
  Export<"scipy_ssymm_", Routine::kSymm, 's'>::intercept(side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
}

void scipy_ssymm_64_(const char* side, const char* uplo, const Index* m, const Index* n, const void* alpha,
                     const void* A, const Index* lda, const void* B, const Index* ldb, const void* beta, void* C,
                     const Index* ldc) {
  Export<"scipy_ssymm_64_", Routine::kSymm, 's'>::intercept(side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
}

void dsymm_(const char* side, const char* uplo, const int* m, const int* n, const void* alpha, const void* A,
            const int* lda, const void* B, const int* ldb, const void* beta, void* C, const int* ldc) {
  Export<"dsymm_", Routine::kSymm, 'd'>::intercept(side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
}

void scipy_dsymm_(const char* side, const char* uplo, const int* m, const int* n, const void* alpha, const void* A,
                  const int* lda, const void* B, const int* ldb, const void* beta, void* C, const int* ldc) {
  Export<"scipy_dsymm_", Routine::kSymm, 'd'>::intercept(side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
}

void scipy_dsymm_64_(const char* side, const char* uplo, const Index* m, const Index* n, const void* alpha,
                     const void* A, const Index* lda, const void* B, const Index* ldb, const void* beta, void* C,
                     const Index* ldc) {
  Export<"scipy_dsymm_64_", Routine::kSymm, 'd'>::intercept(side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
}

void csymm_(const char* side, const char* uplo, const int* m, const int* n, const void* alpha, const void* A,
            const int* lda, const void* B, const int* ldb, const void* beta, void* C, const int* ldc) {
  Export<"csymm_", Routine::kSymm, 'c'>::intercept(side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
}

void scipy_csymm_(const char* side, const char* uplo, const int* m, const int* n, const void* alpha, const void* A,
                  const int* lda, const void* B, const int* ldb, const void* beta, void* C, const int* ldc) {
  Export<"scipy_csymm_", Routine::kSymm, 'c'>::intercept(side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
}

void scipy_csymm_64_(const char* side, const char* uplo, const Index* m, const Index* n, const void* alpha,
                     const void* A, const Index* lda, const void* B, const Index* ldb, const void* beta, void* C,
                     const Index* ldc) {
  Export<"scipy_csymm_64_", Routine::kSymm, 'c'>::intercept(side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
}

void zsymm_(const char* side, const char* uplo, const int* m, const int* n, const void* alpha, const void* A,
            const int* lda, const void* B, const int* ldb, const void* beta, void* C, const int* ldc) {
  Export<"zsymm_", Routine::kSymm, 'z'>::intercept(side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
}

void scipy_zsymm_(const char* side, const char* uplo, const int* m, const int* n, const void* alpha, const void* A,
                  const int* lda, const void* B, const int* ldb, const void* beta, void* C, const int* ldc) {
  Export<"scipy_zsymm_", Routine::kSymm, 'z'>::intercept(side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
}

void scipy_zsymm_64_(const char* side, const char* uplo, const Index* m, const Index* n, const void* alpha,
                     const void* A, const Index* lda, const void* B, const Index* ldb, const void* beta, void* C,
                     const Index* ldc) {
  Export<"scipy_zsymm_64_", Routine::kSymm, 'z'>::intercept(side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
}

void chemm_(const char* side, const char* uplo, const int* m, const int* n, const void* alpha, const void* A,
            const int* lda, const void* B, const int* ldb, const void* beta, void* C, const int* ldc) {
  Export<"chemm_", Routine::kHemm, 'c'>::intercept(side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
}

void scipy_chemm_(const char* side, const char* uplo, const int* m, const int* n, const void* alpha, const void* A,
                  const int* lda, const void* B, const int* ldb, const void* beta, void* C, const int* ldc) {
  Export<"scipy_chemm_", Routine::kHemm, 'c'>::intercept(side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
}

void scipy_chemm_64_(const char* side, const char* uplo, const Index* m, const Index* n, const void* alpha,
                     const void* A, const Index* lda, const void* B, const Index* ldb, const void* beta, void* C,
                     const Index* ldc) {
  Export<"scipy_chemm_64_", Routine::kHemm, 'c'>::intercept(side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
}

void zhemm_(const char* side, const char* uplo, const int* m, const int* n, const void* alpha, const void* A,
            const int* lda, const void* B, const int* ldb, const void* beta, void* C, const int* ldc) {
  Export<"zhemm_", Routine::kHemm, 'z'>::intercept(side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
}

void scipy_zhemm_(const char* side, const char* uplo, const int* m, const int* n, const void* alpha, const void* A,
                  const int* lda, const void* B, const int* ldb, const void* beta, void* C, const int* ldc) {
  Export<"scipy_zhemm_", Routine::kHemm, 'z'>::intercept(side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
}

void scipy_zhemm_64_(const char* side, const char* uplo, const Index* m, const Index* n, const void* alpha,
                     const void* A, const Index* lda, const void* B, const Index* ldb, const void* beta, void* C,
                     const Index* ldc) {
  Export<"scipy_zhemm_64_", Routine::kHemm, 'z'>::intercept(side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
}

void ssyrk_(const char* uplo, const char* trans, const int* n, const int* k, const void* alpha, const void* A,
            const int* lda, const void* beta, void* C, const int* ldc) {
  Export<"ssyrk_", Routine::kSyrk, 's'>::intercept(uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
}

void scipy_ssyrk_(const char* uplo, const char* trans, const int* n, const int* k, const void* alpha, const void* A,
                  const int* lda, const void* beta, void* C, const int* ldc) {
  Export<"scipy_ssyrk_", Routine::kSyrk, 's'>::intercept(uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
}

void scipy_ssyrk_64_(const char* uplo, const char* trans, const Index* n, const Index* k, const void* alpha,
                     const void* A, const Index* lda, const void* beta, void* C, const Index* ldc) {
  Export<"scipy_ssyrk_64_", Routine::kSyrk, 's'>::intercept(uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
}

void dsyrk_(const char* uplo, const char* trans, const int* n, const int* k, const void* alpha, const void* A,
            const int* lda, const void* beta, void* C, const int* ldc) {
  Export<"dsyrk_", Routine::kSyrk, 'd'>::intercept(uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
}

void scipy_dsyrk_(const char* uplo, const char* trans, const int* n, const int* k, const void* alpha, const void* A,
                  const int* lda, const void* beta, void* C, const int* ldc) {
  Export<"scipy_dsyrk_", Routine::kSyrk, 'd'>::intercept(uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
}

void scipy_dsyrk_64_(const char* uplo, const char* trans, const Index* n, const Index* k, const void* alpha,
                     const void* A, const Index* lda, const void* beta, void* C, const Index* ldc) {
  Export<"scipy_dsyrk_64_", Routine::kSyrk, 'd'>::intercept(uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
}

void csyrk_(const char* uplo, const char* trans, const int* n, const int* k, const void* alpha, const void* A,
            const int* lda, const void* beta, void* C, const int* ldc) {
  Export<"csyrk_", Routine::kSyrk, 'c'>::intercept(uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
}

void scipy_csyrk_(const char* uplo, const char* trans, const int* n, const int* k, const void* alpha, const void* A,
                  const int* lda, const void* beta, void* C, const int* ldc) {
  Export<"scipy_csyrk_", Routine::kSyrk, 'c'>::intercept(uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
}

void scipy_csyrk_64_(const char* uplo, const char* trans, const Index* n, const Index* k, const void* alpha,
                     const void* A, const Index* lda, const void* beta, void* C, const Index* ldc) {
  Export<"scipy_csyrk_64_", Routine::kSyrk, 'c'>::intercept(uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
}

void zsyrk_(const char* uplo, const char* trans, const int* n, const int* k, const void* alpha, const void* A,
            const int* lda, const void* beta, void* C, const int* ldc) {
  Export<"zsyrk_", Routine::kSyrk, 'z'>::intercept(uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
}

void scipy_zsyrk_(const char* uplo, const char* trans, const int* n, const int* k, const void* alpha, const void* A,
                  const int* lda, const void* beta, void* C, const int* ldc) {
  Export<"scipy_zsyrk_", Routine::kSyrk, 'z'>::intercept(uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
}

void scipy_zsyrk_64_(const char* uplo, const char* trans, const Index* n, const Index* k, const void* alpha,
                     const void* A, const Index* lda, const void* beta, void* C, const Index* ldc) {
  Export<"scipy_zsyrk_64_", Routine::kSyrk, 'z'>::intercept(uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
}

void cherk_(const char* uplo, const char* trans, const int* n, const int* k, const void* alpha, const void* A,
            const int* lda, const void* beta, void* C, const int* ldc) {
  Export<"cherk_", Routine::kHerk, 'c'>::intercept(uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
}

void scipy_cherk_(const char* uplo, const char* trans, const int* n, const int* k, const void* alpha, const void* A,
                  const int* lda, const void* beta, void* C, const int* ldc) {
  Export<"scipy_cherk_", Routine::kHerk, 'c'>::intercept(uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
}

void scipy_cherk_64_(const char* uplo, const char* trans, const Index* n, const Index* k, const void* alpha,
                     const void* A, const Index* lda, const void* beta, void* C, const Index* ldc) {
  Export<"scipy_cherk_64_", Routine::kHerk, 'c'>::intercept(uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
}

void zherk_(const char* uplo, const char* trans, const int* n, const int* k, const void* alpha, const void* A,
            const int* lda, const void* beta, void* C, const int* ldc) {
  Export<"zherk_", Routine::kHerk, 'z'>::intercept(uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
}

void scipy_zherk_(const char* uplo, const char* trans, const int* n, const int* k, const void* alpha, const void* A,
                  const int* lda, const void* beta, void* C, const int* ldc) {
  Export<"scipy_zherk_", Routine::kHerk, 'z'>::intercept(uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
}

void scipy_zherk_64_(const char* uplo, const char* trans, const Index* n, const Index* k, const void* alpha,
                     const void* A, const Index* lda, const void* beta, void* C, const Index* ldc) {
  Export<"scipy_zherk_64_", Routine::kHerk, 'z'>::intercept(uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
}

void ssyr2k_(const char* uplo, const char* trans, const int* n, const int* k, const void* alpha, const void* A,
             const int* lda, const void* B, const int* ldb, const void* beta, void* C, const int* ldc) {
  Export<"ssyr2k_", Routine::kSyr2k, 's'>::intercept(uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void scipy_ssyr2k_(const char* uplo, const char* trans, const int* n, const int* k, const void* alpha, const void* A,
                   const int* lda, const void* B, const int* ldb, const void* beta, void* C, const int* ldc) {
  Export<"scipy_ssyr2k_", Routine::kSyr2k, 's'>::intercept(uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void scipy_ssyr2k_64_(const char* uplo, const char* trans, const Index* n, const Index* k, const void* alpha,
                      const void* A, const Index* lda, const void* B, const Index* ldb, const void* beta, void* C,
                      const Index* ldc) {
  Export<"scipy_ssyr2k_64_", Routine::kSyr2k, 's'>::intercept(uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void dsyr2k_(const char* uplo, const char* trans, const int* n, const int* k, const void* alpha, const void* A,
             const int* lda, const void* B, const int* ldb, const void* beta, void* C, const int* ldc) {
  Export<"dsyr2k_", Routine::kSyr2k, 'd'>::intercept(uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void scipy_dsyr2k_(const char* uplo, const char* trans, const int* n, const int* k, const void* alpha, const void* A,
                   const int* lda, const void* B, const int* ldb, const void* beta, void* C, const int* ldc) {
  Export<"scipy_dsyr2k_", Routine::kSyr2k, 'd'>::intercept(uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void scipy_dsyr2k_64_(const char* uplo, const char* trans, const Index* n, const Index* k, const void* alpha,
                      const void* A, const Index* lda, const void* B, const Index* ldb, const void* beta, void* C,
                      const Index* ldc) {
  Export<"scipy_dsyr2k_64_", Routine::kSyr2k, 'd'>::intercept(uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void csyr2k_(const char* uplo, const char* trans, const int* n, const int* k, const void* alpha, const void* A,
             const int* lda, const void* B, const int* ldb, const void* beta, void* C, const int* ldc) {
  Export<"csyr2k_", Routine::kSyr2k, 'c'>::intercept(uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void scipy_csyr2k_(const char* uplo, const char* trans, const int* n, const int* k, const void* alpha, const void* A,
                   const int* lda, const void* B, const int* ldb, const void* beta, void* C, const int* ldc) {
  Export<"scipy_csyr2k_", Routine::kSyr2k, 'c'>::intercept(uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void scipy_csyr2k_64_(const char* uplo, const char* trans, const Index* n, const Index* k, const void* alpha,
                      const void* A, const Index* lda, const void* B, const Index* ldb, const void* beta, void* C,
                      const Index* ldc) {
  Export<"scipy_csyr2k_64_", Routine::kSyr2k, 'c'>::intercept(uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void zsyr2k_(const char* uplo, const char* trans, const int* n, const int* k, const void* alpha, const void* A,
             const int* lda, const void* B, const int* ldb, const void* beta, void* C, const int* ldc) {
  Export<"zsyr2k_", Routine::kSyr2k, 'z'>::intercept(uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void scipy_zsyr2k_(const char* uplo, const char* trans, const int* n, const int* k, const void* alpha, const void* A,
                   const int* lda, const void* B, const int* ldb, const void* beta, void* C, const int* ldc) {
  Export<"scipy_zsyr2k_", Routine::kSyr2k, 'z'>::intercept(uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void scipy_zsyr2k_64_(const char* uplo, const char* trans, const Index* n, const Index* k, const void* alpha,
                      const void* A, const Index* lda, const void* B, const Index* ldb, const void* beta, void* C,
                      const Index* ldc) {
  Export<"scipy_zsyr2k_64_", Routine::kSyr2k, 'z'>::intercept(uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void cher2k_(const char* uplo, const char* trans, const int* n, const int* k, const void* alpha, const void* A,
             const int* lda, const void* B, const int* ldb, const void* beta, void* C, const int* ldc) {
  Export<"cher2k_", Routine::kHer2k, 'c'>::intercept(uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void scipy_cher2k_(const char* uplo, const char* trans, const int* n, const int* k, const void* alpha, const void* A,
                   const int* lda, const void* B, const int* ldb, const void* beta, void* C, const int* ldc) {
  Export<"scipy_cher2k_", Routine::kHer2k, 'c'>::intercept(uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void scipy_cher2k_64_(const char* uplo, const char* trans, const Index* n, const Index* k, const void* alpha,
                      const void* A, const Index* lda, const void* B, const Index* ldb, const void* beta, void* C,
                      const Index* ldc) {
  Export<"scipy_cher2k_64_", Routine::kHer2k, 'c'>::intercept(uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void zher2k_(const char* uplo, const char* trans, const int* n, const int* k, const void* alpha, const void* A,
             const int* lda, const void* B, const int* ldb, const void* beta, void* C, const int* ldc) {
  Export<"zher2k_", Routine::kHer2k, 'z'>::intercept(uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void scipy_zher2k_(const char* uplo, const char* trans, const int* n, const int* k, const void* alpha, const void* A,
                   const int* lda, const void* B, const int* ldb, const void* beta, void* C, const int* ldc) {
  Export<"scipy_zher2k_", Routine::kHer2k, 'z'>::intercept(uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void scipy_zher2k_64_(const char* uplo, const char* trans, const Index* n, const Index* k, const void* alpha,
                      const void* A, const Index* lda, const void* B, const Index* ldb, const void* beta, void* C,
                      const Index* ldc) {
  Export<"scipy_zher2k_64_", Routine::kHer2k, 'z'>::intercept(uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

void strmm_(const char* side, const char* uplo, const char* trans, const char* diag, const int* m, const int* n,
            const void* alpha, const void* A, const int* lda, void* B, const int* ldb) {
  Export<"strmm_", Routine::kTrmm, 's'>::intercept(side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

void scipy_strmm_(const char* side, const char* uplo, const char* trans, const char* diag, const int* m, const int* n,
                  const void* alpha, const void* A, const int* lda, void* B, const int* ldb) {
  Export<"scipy_strmm_", Routine::kTrmm, 's'>::intercept(side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

void scipy_strmm_64_(const char* side, const char* uplo, const char* trans, const char* diag, const Index* m,
                     const Index* n, const void* alpha, const void* A, const Index* lda, void* B, const Index* ldb) {
  Export<"scipy_strmm_64_", Routine::kTrmm, 's'>::intercept(side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

void dtrmm_(const char* side, const char* uplo, const char* trans, const char* diag, const int* m, const int* n,
            const void* alpha, const void* A, const int* lda, void* B, const int* ldb) {
  Export<"dtrmm_", Routine::kTrmm, 'd'>::intercept(side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

void scipy_dtrmm_(const char* side, const char* uplo, const char* trans, const char* diag, const int* m, const int* n,
                  const void* alpha, const void* A, const int* lda, void* B, const int* ldb) {
  Export<"scipy_dtrmm_", Routine::kTrmm, 'd'>::intercept(side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

void scipy_dtrmm_64_(const char* side, const char* uplo, const char* trans, const char* diag, const Index* m,
                     const Index* n, const void* alpha, const void* A, const Index* lda, void* B, const Index* ldb) {
  Export<"scipy_dtrmm_64_", Routine::kTrmm, 'd'>::intercept(side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

void ctrmm_(const char* side, const char* uplo, const char* trans, const char* diag, const int* m, const int* n,
            const void* alpha, const void* A, const int* lda, void* B, const int* ldb) {
  Export<"ctrmm_", Routine::kTrmm, 'c'>::intercept(side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

void scipy_ctrmm_(const char* side, const char* uplo, const char* trans, const char* diag, const int* m, const int* n,
                  const void* alpha, const void* A, const int* lda, void* B, const int* ldb) {
  Export<"scipy_ctrmm_", Routine::kTrmm, 'c'>::intercept(side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

void scipy_ctrmm_64_(const char* side, const char* uplo, const char* trans, const char* diag, const Index* m,
                     const Index* n, const void* alpha, const void* A, const Index* lda, void* B, const Index* ldb) {
  Export<"scipy_ctrmm_64_", Routine::kTrmm, 'c'>::intercept(side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

void ztrmm_(const char* side, const char* uplo, const char* trans, const char* diag, const int* m, const int* n,
            const void* alpha, const void* A, const int* lda, void* B, const int* ldb) {
  Export<"ztrmm_", Routine::kTrmm, 'z'>::intercept(side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

void scipy_ztrmm_(const char* side, const char* uplo, const char* trans, const char* diag, const int* m, const int* n,
                  const void* alpha, const void* A, const int* lda, void* B, const int* ldb) {
  Export<"scipy_ztrmm_", Routine::kTrmm, 'z'>::intercept(side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

void scipy_ztrmm_64_(const char* side, const char* uplo, const char* trans, const char* diag, const Index* m,
                     const Index* n, const void* alpha, const void* A, const Index* lda, void* B, const Index* ldb) {
  Export<"scipy_ztrmm_64_", Routine::kTrmm, 'z'>::intercept(side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

void strsm_(const char* side, const char* uplo, const char* trans, const char* diag, const int* m, const int* n,
            const void* alpha, const void* A, const int* lda, void* B, const int* ldb) {
  Export<"strsm_", Routine::kTrsm, 's'>::intercept(side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

void scipy_strsm_(const char* side, const char* uplo, const char* trans, const char* diag, const int* m, const int* n,
                  const void* alpha, const void* A, const int* lda, void* B, const int* ldb) {
  Export<"scipy_strsm_", Routine::kTrsm, 's'>::intercept(side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

void scipy_strsm_64_(const char* side, const char* uplo, const char* trans, const char* diag, const Index* m,
                     const Index* n, const void* alpha, const void* A, const Index* lda, void* B, const Index* ldb) {
  Export<"scipy_strsm_64_", Routine::kTrsm, 's'>::intercept(side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

void dtrsm_(const char* side, const char* uplo, const char* trans, const char* diag, const int* m, const int* n,
            const void* alpha, const void* A, const int* lda, void* B, const int* ldb) {
  Export<"dtrsm_", Routine::kTrsm, 'd'>::intercept(side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

void scipy_dtrsm_(const char* side, const char* uplo, const char* trans, const char* diag, const int* m, const int* n,
                  const void* alpha, const void* A, const int* lda, void* B, const int* ldb) {
  Export<"scipy_dtrsm_", Routine::kTrsm, 'd'>::intercept(side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

void scipy_dtrsm_64_(const char* side, const char* uplo, const char* trans, const char* diag, const Index* m,
                     const Index* n, const void* alpha, const void* A, const Index* lda, void* B, const Index* ldb) {
  Export<"scipy_dtrsm_64_", Routine::kTrsm, 'd'>::intercept(side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

void ctrsm_(const char* side, const char* uplo, const char* trans, const char* diag, const int* m, const int* n,
            const void* alpha, const void* A, const int* lda, void* B, const int* ldb) {
  Export<"ctrsm_", Routine::kTrsm, 'c'>::intercept(side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

void scipy_ctrsm_(const char* side, const char* uplo, const char* trans, const char* diag, const int* m, const int* n,
                  const void* alpha, const void* A, const int* lda, void* B, const int* ldb) {
  Export<"scipy_ctrsm_", Routine::kTrsm, 'c'>::intercept(side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

void scipy_ctrsm_64_(const char* side, const char* uplo, const char* trans, const char* diag, const Index* m,
                     const Index* n, const void* alpha, const void* A, const Index* lda, void* B, const Index* ldb) {
  Export<"scipy_ctrsm_64_", Routine::kTrsm, 'c'>::intercept(side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

void ztrsm_(const char* side, const char* uplo, const char* trans, const char* diag, const int* m, const int* n,
            const void* alpha, const void* A, const int* lda, void* B, const int* ldb) {
  Export<"ztrsm_", Routine::kTrsm, 'z'>::intercept(side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

void scipy_ztrsm_(const char* side, const char* uplo, const char* trans, const char* diag, const int* m, const int* n,
                  const void* alpha, const void* A, const int* lda, void* B, const int* ldb) {
  Export<"scipy_ztrsm_", Routine::kTrsm, 'z'>::intercept(side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

void scipy_ztrsm_64_(const char* side, const char* uplo, const char* trans, const char* diag, const Index* m,
                     const Index* n, const void* alpha, const void* A, const Index* lda, void* B, const Index* ldb) {
  Export<"scipy_ztrsm_64_", Routine::kTrsm, 'z'>::intercept(side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

void cblas_sgemm(CblasLayout layout, CblasOption transa, CblasOption transb, CblasInt m, CblasInt n, CblasInt k,
                 float alpha, const void* A, CblasInt lda, const void* B, CblasInt ldb, float beta, void* C,
                 CblasInt ldc) {
  Export<"cblas_sgemm", Routine::kGemm, 's'>::intercept(layout, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C,
                                                        ldc);
}

void cblas_sgemm64_(CblasLayout layout, CblasOption transa, CblasOption transb, Index m, Index n, Index k, float alpha,
                    const void* A, Index lda, const void* B, Index ldb, float beta, void* C, Index ldc) {
  Export<"cblas_sgemm64_", Routine::kGemm, 's'>::intercept(layout, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta,
                                                           C, ldc);
}

void scipy_cblas_sgemm64_(CblasLayout layout, CblasOption transa, CblasOption transb, Index m, Index n, Index k,
                          float alpha, const void* A, Index lda, const void* B, Index ldb, float beta, void* C,
                          Index ldc) {
  Export<"scipy_cblas_sgemm64_", Routine::kGemm, 's'>::intercept(layout, transa, transb, m, n, k, alpha, A, lda, B, ldb,
                                                                 beta, C, ldc);
}

void cblas_dgemm(CblasLayout layout, CblasOption transa, CblasOption transb, CblasInt m, CblasInt n, CblasInt k,
                 double alpha, const void* A, CblasInt lda, const void* B, CblasInt ldb, double beta, void* C,
                 CblasInt ldc) {
  Export<"cblas_dgemm", Routine::kGemm, 'd'>::intercept(layout, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C,
                                                        ldc);
}

void cblas_dgemm64_(CblasLayout layout, CblasOption transa, CblasOption transb, Index m, Index n, Index k, double alpha,
                    const void* A, Index lda, const void* B, Index ldb, double beta, void* C, Index ldc) {
  Export<"cblas_dgemm64_", Routine::kGemm, 'd'>::intercept(layout, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta,
                                                           C, ldc);
}

void scipy_cblas_dgemm64_(CblasLayout layout, CblasOption transa, CblasOption transb, Index m, Index n, Index k,
                          double alpha, const void* A, Index lda, const void* B, Index ldb, double beta, void* C,
                          Index ldc) {
  Export<"scipy_cblas_dgemm64_", Routine::kGemm, 'd'>::intercept(layout, transa, transb, m, n, k, alpha, A, lda, B, ldb,
                                                                 beta, C, ldc);
}

void cblas_cgemm(CblasLayout layout, CblasOption transa, CblasOption transb, CblasInt m, CblasInt n, CblasInt k,
                 const void* alpha, const void* A, CblasInt lda, const void* B, CblasInt ldb, const void* beta, void* C,
                 CblasInt ldc) {
  Export<"cblas_cgemm", Routine::kGemm, 'c'>::intercept(layout, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C,
                                                        ldc);
}

void cblas_cgemm64_(CblasLayout layout, CblasOption transa, CblasOption transb, Index m, Index n, Index k,
                    const void* alpha, const void* A, Index lda, const void* B, Index ldb, const void* beta, void* C,
                    Index ldc) {
  Export<"cblas_cgemm64_", Routine::kGemm, 'c'>::intercept(layout, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta,
                                                           C, ldc);
}

void scipy_cblas_cgemm64_(CblasLayout layout, CblasOption transa, CblasOption transb, Index m, Index n, Index k,
                          const void* alpha, const void* A, Index lda, const void* B, Index ldb, const void* beta,
                          void* C, Index ldc) {
  Export<"scipy_cblas_cgemm64_", Routine::kGemm, 'c'>::intercept(layout, transa, transb, m, n, k, alpha, A, lda, B, ldb,
                                                                 beta, C, ldc);
}

void cblas_zgemm(CblasLayout layout, CblasOption transa, CblasOption transb, CblasInt m, CblasInt n, CblasInt k,
                 const void* alpha, const void* A, CblasInt lda, const void* B, CblasInt ldb, const void* beta, void* C,
                 CblasInt ldc) {
  Export<"cblas_zgemm", Routine::kGemm, 'z'>::intercept(layout, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C,
                                                        ldc);
}

void cblas_zgemm64_(CblasLayout layout, CblasOption transa, CblasOption transb, Index m, Index n, Index k,
                    const void* alpha, const void* A, Index lda, const void* B, Index ldb, const void* beta, void* C,
                    Index ldc) {
  Export<"cblas_zgemm64_", Routine::kGemm, 'z'>::intercept(layout, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta,
                                                           C, ldc);
}

void scipy_cblas_zgemm64_(CblasLayout layout, CblasOption transa, CblasOption transb, Index m, Index n, Index k,
                          const void* alpha, const void* A, Index lda, const void* B, Index ldb, const void* beta,
                          void* C, Index ldc) {
  Export<"scipy_cblas_zgemm64_", Routine::kGemm, 'z'>::intercept(layout, transa, transb, m, n, k, alpha, A, lda, B, ldb,
                                                                 beta, C, ldc);
}

void cblas_ssyrk(CblasLayout layout, CblasOption uplo, CblasOption trans, CblasInt n, CblasInt k, float alpha,
                 const void* A, CblasInt lda, float beta, void* C, CblasInt ldc) {
  Export<"cblas_ssyrk", Routine::kSyrk, 's'>::intercept(layout, uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
}

void cblas_ssyrk64_(CblasLayout layout, CblasOption uplo, CblasOption trans, Index n, Index k, float alpha,
                    const void* A, Index lda, float beta, void* C, Index ldc) {
  Export<"cblas_ssyrk64_", Routine::kSyrk, 's'>::intercept(layout, uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
}

void scipy_cblas_ssyrk64_(CblasLayout layout, CblasOption uplo, CblasOption trans, Index n, Index k, float alpha,
                          const void* A, Index lda, float beta, void* C, Index ldc) {
  Export<"scipy_cblas_ssyrk64_", Routine::kSyrk, 's'>::intercept(layout, uplo, trans, n, k, alpha, A, lda, beta, C,
                                                                 ldc);
}

void cblas_dsyrk(CblasLayout layout, CblasOption uplo, CblasOption trans, CblasInt n, CblasInt k, double alpha,
                 const void* A, CblasInt lda, double beta, void* C, CblasInt ldc) {
  Export<"cblas_dsyrk", Routine::kSyrk, 'd'>::intercept(layout, uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
}

void cblas_dsyrk64_(CblasLayout layout, CblasOption uplo, CblasOption trans, Index n, Index k, double alpha,
                    const void* A, Index lda, double beta, void* C, Index ldc) {
  Export<"cblas_dsyrk64_", Routine::kSyrk, 'd'>::intercept(layout, uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
}

void scipy_cblas_dsyrk64_(CblasLayout layout, CblasOption uplo, CblasOption trans, Index n, Index k, double alpha,
                          const void* A, Index lda, double beta, void* C, Index ldc) {
  Export<"scipy_cblas_dsyrk64_", Routine::kSyrk, 'd'>::intercept(layout, uplo, trans, n, k, alpha, A, lda, beta, C,
                                                                 ldc);
}

void cblas_csyrk(CblasLayout layout, CblasOption uplo, CblasOption trans, CblasInt n, CblasInt k, const void* alpha,
                 const void* A, CblasInt lda, const void* beta, void* C, CblasInt ldc) {
  Export<"cblas_csyrk", Routine::kSyrk, 'c'>::intercept(layout, uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
}

void cblas_csyrk64_(CblasLayout layout, CblasOption uplo, CblasOption trans, Index n, Index k, const void* alpha,
                    const void* A, Index lda, const void* beta, void* C, Index ldc) {
  Export<"cblas_csyrk64_", Routine::kSyrk, 'c'>::intercept(layout, uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
}

void scipy_cblas_csyrk64_(CblasLayout layout, CblasOption uplo, CblasOption trans, Index n, Index k, const void* alpha,
                          const void* A, Index lda, const void* beta, void* C, Index ldc) {
  Export<"scipy_cblas_csyrk64_", Routine::kSyrk, 'c'>::intercept(layout, uplo, trans, n, k, alpha, A, lda, beta, C,
                                                                 ldc);
}

void cblas_zsyrk(CblasLayout layout, CblasOption uplo, CblasOption trans, CblasInt n, CblasInt k, const void* alpha,
                 const void* A, CblasInt lda, const void* beta, void* C, CblasInt ldc) {
  Export<"cblas_zsyrk", Routine::kSyrk, 'z'>::intercept(layout, uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
}

void cblas_zsyrk64_(CblasLayout layout, CblasOption uplo, CblasOption trans, Index n, Index k, const void* alpha,
                    const void* A, Index lda, const void* beta, void* C, Index ldc) {
  Export<"cblas_zsyrk64_", Routine::kSyrk, 'z'>::intercept(layout, uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
}

void scipy_cblas_zsyrk64_(CblasLayout layout, CblasOption uplo, CblasOption trans, Index n, Index k, const void* alpha,
                          const void* A, Index lda, const void* beta, void* C, Index ldc) {
  Export<"scipy_cblas_zsyrk64_", Routine::kSyrk, 'z'>::intercept(layout, uplo, trans, n, k, alpha, A, lda, beta, C,
                                                                 ldc);
}
}
#pragma GCC visibility pop
