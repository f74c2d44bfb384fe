/* An sgemm without transpositions in which k chooses a fault. From k = 8 it has none, until kShrinks. */
enum { kSlightlyWrong = 1, kReadsC, kWritesPadding, kReadsPadding, kWritesInput, kSkipsAnEntry, kReadsUnscaledInput };
enum { kShrinks = 10 };

void sgemm_(const char* transa, const char* transb, const int* m, const int* n, const int* k, const float* alpha,
            float* a, const int* lda, const float* b, const int* ldb, const float* beta, float* c, const int* ldc) {
  (void)transa, (void)transb;
  const int fault = *k;
  for (int j = 0; j < *n; ++j) {
    for (int i = 0; i < *m; ++i) {
      float* entry = &c[i + j * *ldc];
      float sum = fault == kReadsPadding ? 0 * a[*m] : 0;
      if (*alpha != 0 || fault == kReadsUnscaledInput) {
        for (int t = 0; t < *k; ++t) sum += a[i + t * *lda] * b[t + j * *ldb];
      }
      if (fault == kSlightlyWrong && i == 1 && j == 2) sum *= 1.00001F;
      if (fault == kShrinks) sum *= 1 - 0x1p-22F;
      if (fault == kSkipsAnEntry && i == 101 && j == 203) continue;
      *entry = *alpha * sum + (*beta != 0 || fault == kReadsC ? *beta * *entry : 0);
    }
  }
  if (fault == kWritesPadding) c[*m] += 1000;
  if (fault == kWritesInput) a[0] = -a[0];
}
