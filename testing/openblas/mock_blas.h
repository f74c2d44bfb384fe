/* A BLAS with 64-bit CBLAS integers under the plain names. It prints its name and its arguments, and computes nothing.
 */
#pragma once

#include <stddef.h>
#include <stdint.h>

void dtrsm_(const char* side, const char* uplo, const char* trans, const char* diag, const int* m, const int* n,
            const double* alpha, const double* a, const int* lda, double* b, const int* ldb, size_t side_length);
void cblas_dsyrk(int layout, int uplo, int trans, int64_t n, int64_t k, double alpha, const double* a, int64_t lda,
                 double beta, double* c, int64_t ldc);
