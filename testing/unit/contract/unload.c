/* Loads a BLAS, makes a call that is large enough for threads, and unloads it, with forks between: whatever the library
 * left behind (threads, fork handlers, exit handlers) must not crash the program. */
#include <dlfcn.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

enum { kOrder = 400, kRounds = 3 };

typedef void Gemm(const char*, const char*, const int*, const int*, const int*, const float*, const float*, const int*,
                  const float*, const int*, const float*, float*, const int*);

static float ones[kOrder * kOrder];
static float product[kOrder * kOrder];

int main(int argc, char** argv) {
  const int n = kOrder;
  const float one = 1;
  for (int i = 0; i < n * n; ++i) ones[i] = 1;
  for (int round = 1; round <= kRounds; ++round) {
    void* library = dlopen(argv[argc - 1], RTLD_NOW);
    if (!library) return puts(dlerror()), 1;
    ((Gemm*)dlsym(library, "sgemm_"))("N", "N", &n, &n, &n, &one, ones, &n, ones, &n, &one, product, &n);
    if (product[n * n - 1] != (float)(round * n) || dlclose(library) != 0) return 1;

    int status = 0;
    usleep(20000);
    if (fork() == 0) _exit(0);
    if (wait(&status) < 0 || status != 0) return 1;
  }
  return 0;
}
