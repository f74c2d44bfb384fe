/* Usage: no_memory LIBRARY CONTROL. Makes the first calls of a BLAS with no address space left, on a thread that has
 * never called it, and compares the results with those of the control. The data is such that every sum is exact. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

enum { kOrder = 1300, kSize = kOrder * kOrder, kLong = kSize / 2, kCalls = 32, kSkipped = 77 };

static double a[kSize], x[kSize], y[kSize];

struct Run {
  void* library;
  int starved;
  int count;
  const char* names[kCalls];
  double digests[kCalls];
};

static void record(struct Run* run, const char* name) {
  double digest = 0;
  for (int i = 0; i < kSize; ++i) digest += y[i] * (i % 251 + 1);
  run->names[run->count] = name;
  run->digests[run->count++] = digest;
}

/* Calls a routine that writes y. */
#define CALL(name, ...)                                      \
  for (int i = 0; i < kSize; ++i) y[i] = i % 5 - 2;          \
  ((void (*)())dlsym(run->library, #name "_"))(__VA_ARGS__); \
  record(run, #name)

static void* make_calls(void* argument) {
  struct Run* run = argument;
  const int n = kOrder, length = kLong, one = 1, two = 2, back = -2, small = 40, medium = 200, large = 800, few = 4;
  const double alpha[] = {2, 0}, beta[] = {-1, 0};
  struct rlimit limit;
  getrlimit(RLIMIT_AS, &limit);
  if (run->starved) {
    setrlimit(RLIMIT_AS, &(struct rlimit){0, limit.rlim_max});
    for (size_t bytes = 1 << 20; bytes > 0; bytes /= 2) {
      for (void* volatile taken = malloc(bytes); taken;) taken = malloc(bytes);
    }
  }
  CALL(dgemv, "T", &length, &two, alpha, a, &length, x, &two, beta, y, &one);
  CALL(dgemv, "N", &n, &n, alpha, a, &n, x, &back, beta, y, &two);
  CALL(dgemv, "N", &n, &two, alpha, a, &n, x, &one, beta, y, &one);
  CALL(dgbmv, "T", &n, &n, &small, &few, alpha, a, &n, x, &two, beta, y, &one);
  CALL(dsymv, "L", &n, alpha, a, &n, x, &one, beta, y, &one);
  CALL(dspmv, "U", &n, alpha, a, x, &two, beta, y, &one);
  CALL(dtrmv, "L", "N", "N", &n, a, &n, y, &one);
  CALL(dtrmv, "L", "T", "U", &n, a, &n, y, &two);
  CALL(dtbsv, "U", "N", "U", &n, &one, a, &two, y, &back);
  CALL(dtbsv, "U", "T", "U", &n, &one, a, &two, y, &one);
  CALL(dger, &n, &n, alpha, x, &two, a, &one, y, &n);
  CALL(dsyr2, "U", &n, alpha, x, &two, a, &back, y, &n);
  CALL(dgemm, "T", "N", &medium, &medium, &n, alpha, a, &n, x, &n, beta, y, &n);
  CALL(dgemm, "T", "T", &n, &one, &n, alpha, a, &n, x, &two, beta, y, &n);
  CALL(dgemm, "N", "N", &large, &large, &large, alpha, a, &n, x, &n, beta, y, &n); /* A GPU would take this one. */
  CALL(dsymm, "R", "L", &medium, &medium, alpha, a, &n, x, &n, beta, y, &n);
  CALL(dtrmm, "L", "U", "T", "N", &medium, &medium, alpha, a, &n, y, &n);
  CALL(dsyr2k, "L", "N", &small, &n, alpha, a, &n, x, &n, beta, y, &n);
  CALL(dsyr2k, "L", "N", &n, &few, alpha, a, &n, x, &n, beta, y, &n);
  CALL(zherk, "U", "C", &medium, &medium, alpha, a, &n, beta, y, &n);
  CALL(daxpy, &length, alpha, x, &two, y, &one);
  setrlimit(RLIMIT_AS, &limit);
  return NULL;
}

int main(int argc, char** argv) {
  struct Run runs[] = {{.library = dlopen(argv[argc - 1], RTLD_NOW | RTLD_LOCAL)},
                       {.library = dlopen(argv[1], RTLD_NOW | RTLD_LOCAL), .starved = 1}};
  if (!runs[1].library) return puts(dlerror()), 1;
  if (!runs[0].library) return puts("The control is not installed."), kSkipped;
  for (int i = 0; i < kSize; ++i) {
    a[i] = i * 7 % 11 % 3 - 1;
    x[i] = i % 7 - 3;
  }
  for (int run = 0; run < 2; ++run) {
    pthread_t thread;
    if (pthread_create(&thread, NULL, make_calls, &runs[run]) != 0 || pthread_join(thread, NULL) != 0) return 1;
  }
  int failures = 0;
  for (int call = 0; call < runs[0].count; ++call) {
    if (runs[0].digests[call] == runs[1].digests[call]) continue;
    printf("Call %d, of %s, differs from the control's.\n", call + 1, runs[0].names[call]);
    ++failures;
  }
  return failures != 0;
}
