// Each function is exported under cuBLAS's own symbol versions, so that the dynamic linker tells which major version a
// caller was linked to, and takes the callers of any other straight to their own library. The exports are compiled once
// for each MYBLAS_CUBLAS_MAJOR, and once without it:
//
//   cublasSgemm_v2@libcublas.so.13   callers linked to cuBLAS 13, or to a renamed copy of it; likewise 12
//   cublasSgemm_v2@@UNVERSIONED      callers linked to a library without versions, and dlsym(RTLD_DEFAULT), as in CuPy
#pragma once

#ifdef MYBLAS_CUBLAS_MAJOR
#define MYBLAS_VERSION_OF(library) "lib" #library ".so." MYBLAS_CUBLAS_MAJOR
#define MYBLAS_EXPORT(library, name) asm(".symver " #name ", " #name "@" MYBLAS_VERSION_OF(library) ", remove")
#else
#define MYBLAS_VERSION_OF(library) nullptr
#define MYBLAS_EXPORT(library, name) asm(".symver " #name ", " #name "@@UNVERSIONED, remove")
#endif

#define MYBLAS_CALLER(library) (Caller{__builtin_return_address(0), MYBLAS_VERSION_OF(library)})
