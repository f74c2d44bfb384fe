# The GPU backend is built wherever nvcc is found.
include(CheckLanguage)
if(NOT DEFINED MYBLAS_CUDA)
  check_language(CUDA)
endif()
include(CMakeDependentOption)
cmake_dependent_option(MYBLAS_CUDA "Build the GPU backend" ON "CMAKE_CUDA_COMPILER OR MYBLAS_CUDA" OFF)
option(MYBLAS_PORTABLE_KERNELS "Besides Hopper's, build kernels for every GPU from sm_80 up" ON)
if(NOT MYBLAS_CUDA)
  return()
endif()

enable_language(CUDA)
set(CMAKE_CUDA_STANDARD 20)
set(CMAKE_CUDA_EXTENSIONS OFF)
# CMake knows this flag from 3.25.2, and Debian 12 has 3.25.1.
set(CMAKE_CUDA20_STANDARD_COMPILE_OPTION -std=c++20)
list(APPEND CMAKE_CUDA_COMPILE_FEATURES cuda_std_20)
find_package(CUDAToolkit 13.0 REQUIRED)
# By hand, because CMake 3.25 cannot spell sm_90a.
set(CMAKE_CUDA_ARCHITECTURES OFF)
set(myblas_cuda_flags -gencode=arch=compute_90a,code=sm_90a --expt-relaxed-constexpr -Xfatbin=-compress-all
                      -Xcompiler=-Wall,-Wextra)
if(MYBLAS_PORTABLE_KERNELS)
  list(APPEND myblas_cuda_flags -gencode=arch=compute_80,code=sm_80 -gencode=arch=compute_80,code=compute_80)
endif()
add_compile_options("$<$<COMPILE_LANGUAGE:CUDA>:${myblas_cuda_flags}>")
