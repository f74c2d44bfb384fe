// libmyblas and the drop-in both export these, so that a program that links either one can call them.
#include "myblas/myblas.h"
#include "runtime/thread_limit.hpp"

void myblas_set_num_threads(int count) { myblas::set_thread_limit(count); }

int myblas_get_num_threads() { return myblas::thread_limit(); }
