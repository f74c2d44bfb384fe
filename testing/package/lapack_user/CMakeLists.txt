# A project that knows nothing of myBLAS.
cmake_minimum_required(VERSION 3.25)
project(lapack_user C)
find_package(LAPACK REQUIRED)
add_executable(cholesky cholesky.c)
target_link_libraries(cholesky PRIVATE LAPACK::LAPACK)
