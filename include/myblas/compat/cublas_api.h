/* cuBLAS's names for myBLAS. It has the include guard of cuBLAS's own header, which programs test, and which keeps that
 * header out. */
#ifndef CUBLAS_API_H_
#define CUBLAS_API_H_

/* Programs count on cuBLAS's header to bring these. */
#include <cuComplex.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <driver_types.h>
#include <library_types.h>

/* Programs declare the handle's struct themselves, perhaps before this line. */
#ifdef MYBLAS_MYBLAS_H
#define cublasContext myblasContext
#else
#define myblasContext cublasContext
#endif

#include "../myblas.h"
#include "myblas_aliases.h"

#ifndef CUBLASAPI
#define CUBLASAPI
#endif
#ifndef CUBLASWINAPI
#define CUBLASWINAPI
#endif

/* The release of cuBLAS whose interface this is. Programs choose their calls by it. */
#define CUBLAS_VER_MAJOR 13
#define CUBLAS_VER_MINOR 1
#define CUBLAS_VER_PATCH 0
#define CUBLAS_VER_BUILD 0
#define CUBLAS_VERSION (CUBLAS_VER_MAJOR * 10000 + CUBLAS_VER_MINOR * 100 + CUBLAS_VER_PATCH)

#define CUBLAS_OP_HERMITAN MYBLAS_OP_C

typedef myblasHandle_t cublasHandle_t;
typedef myblasLogCallback cublasLogCallback;
typedef cudaDataType cublasDataType_t;

#define cublasGetVersion cublasGetVersion_v2
static inline cublasStatus_t cublasGetVersion_v2(cublasHandle_t handle, int* version) {
  const cublasStatus_t status = myblasGetVersion(handle, version);
  if (status == CUBLAS_STATUS_SUCCESS) *version = CUBLAS_VERSION;
  return status;
}

static inline cublasStatus_t cublasGetProperty(libraryPropertyType part, int* value) {
  const int parts[] = {CUBLAS_VER_MAJOR, CUBLAS_VER_MINOR, CUBLAS_VER_PATCH};
  const cublasStatus_t status = myblasGetProperty(part, value);
  if (status == CUBLAS_STATUS_SUCCESS) *value = parts[part];
  return status;
}

/* These write to enums of CUDA's that came with its release 13.0. Naming the types would shut out earlier toolkits. */
#define cublasGetEmulationSpecialValuesSupport(handle, mask) \
  myblasGetEmulationSpecialValuesSupport(handle, (int*)(mask))
#define cublasGetFixedPointEmulationMantissaControl(handle, control) \
  myblasGetFixedPointEmulationMantissaControl(handle, (int*)(control))

#ifdef __cplusplus
/* For CUDA's own cudaEmulationStrategy. Programs may include this header as C. */
extern "C++" {
template <class Strategy>
cublasStatus_t myblasSetEmulationStrategy(cublasHandle_t handle, Strategy strategy) {
  return myblasSetEmulationStrategy(handle, static_cast<cublasEmulationStrategy_t>(strategy));
}
template <class Strategy>
cublasStatus_t myblasGetEmulationStrategy(cublasHandle_t handle, Strategy* strategy) {
  return myblasGetEmulationStrategy(handle, reinterpret_cast<cublasEmulationStrategy_t*>(strategy));
}
}
#endif

#endif /* CUBLAS_API_H_ */
