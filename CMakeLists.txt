cmake_minimum_required(VERSION 3.25)
project(myblas VERSION 0.1.0 DESCRIPTION "A BLAS for NVIDIA GPUs and CPUs" LANGUAGES C CXX)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(MYBLAS_WERROR "Treat warnings as errors" OFF)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${MYBLAS_WERROR})
add_compile_options("$<$<COMPILE_LANGUAGE:C,CXX>:-Wall;-Wextra>")

include(cmake/Cuda.cmake)
add_subdirectory(src)

option(MYBLAS_PYTHON "Build the Python package, which needs nanobind" OFF)
if(MYBLAS_PYTHON)
  add_subdirectory(python)
endif()

option(MYBLAS_TESTS "Build the tests and myblas-tester" ${PROJECT_IS_TOP_LEVEL})
if(MYBLAS_TESTS)
  enable_testing()
  add_subdirectory(testing)
endif()
