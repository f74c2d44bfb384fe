// threadpoolctl knows a BLAS only by its file's name, and only a few names. This module has a name and the functions
// that it takes for BLIS's, so that threadpool_limits() reaches the drop-in in a script that never imports myblas.
#include "myblas/myblas.h"

#pragma GCC visibility push(default)
extern "C" {

void bli_thread_set_num_threads(int count) { myblas_set_num_threads(count); }
int bli_thread_get_num_threads() { return myblas_get_num_threads(); }
const char* bli_info_get_version_str() { return "myBLAS " MYBLAS_VERSION_TEXT; }
int bli_info_get_enable_openmp() { return 0; }
int bli_info_get_enable_pthreads() { return 1; }
}
#pragma GCC visibility pop
