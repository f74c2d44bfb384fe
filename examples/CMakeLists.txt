# A project of its own, built against an installed myBLAS: cmake -S examples -B build-examples -DCMAKE_PREFIX_PATH=...
cmake_minimum_required(VERSION 3.25)
project(myblas_examples C CXX)

find_package(myblas 0.1 REQUIRED)

add_executable(quickstart quickstart.c)
target_link_libraries(quickstart myblas::myblas)

add_executable(least_squares least_squares.cpp)
target_compile_features(least_squares PRIVATE cxx_std_17)
target_link_libraries(least_squares myblas::myblas)

add_executable(drop_in drop_in.c)
target_link_libraries(drop_in myblas::blas)

find_package(CUDAToolkit)
if(CUDAToolkit_FOUND)
  add_executable(device_memory device_memory.c)
  target_link_libraries(device_memory myblas::myblas CUDA::cudart)
endif()

find_package(PkgConfig REQUIRED)
pkg_search_module(SCALAPACK IMPORTED_TARGET scalapack-openmpi scalapack)
if(SCALAPACK_FOUND)
  add_executable(distributed distributed.c)
  # The program calls no BLAS routine itself, yet must load ours before ScaLAPACK finds the system's.
  target_link_options(distributed PRIVATE LINKER:--no-as-needed)
  target_link_libraries(distributed myblas::blas PkgConfig::SCALAPACK m)
endif()
