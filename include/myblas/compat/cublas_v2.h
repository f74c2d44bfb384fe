/* Stands in for cuBLAS's header, under its include guard. */
#ifndef CUBLAS_V2_H_
#define CUBLAS_V2_H_

#include "cublas_api.h"

#endif /* CUBLAS_V2_H_ */
