#pragma GCC system_header
#include "cublas_v2.h"

/* On its own, it would take the cublas_v2.h beside it, whatever the include path says. */
#include_next <cusolverDn.h>
