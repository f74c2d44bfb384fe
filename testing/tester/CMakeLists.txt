find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)

# The cases and checks, which the unit tests use too.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp *.cu)
set(program_sources main.cpp report.cpp)
list(REMOVE_ITEM sources ${program_sources})
add_library(myblas_tester_lib STATIC ${sources})
target_include_directories(myblas_tester_lib PUBLIC ${PROJECT_SOURCE_DIR}/testing ${PROJECT_SOURCE_DIR}/src)
target_compile_options(myblas_tester_lib PRIVATE $<$<COMPILE_LANGUAGE:CXX>:-O1>)
target_link_libraries(myblas_tester_lib PUBLIC ${CMAKE_DL_LIBS} myblas)
target_link_options(myblas_tester_lib INTERFACE LINKER:--export-dynamic-symbol=xerbla_)
add_dependencies(myblas_tester_lib blas)
if(MYBLAS_CUDA)
  target_compile_definitions(myblas_tester_lib PUBLIC MYBLAS_WITH_CUDA)
  target_link_libraries(myblas_tester_lib PUBLIC CUDA::cudart_static)
  # For opening cuBLAS.
  target_link_options(myblas_tester_lib INTERFACE LINKER:-rpath,${CUDAToolkit_LIBRARY_DIR})
else()
  set_source_files_properties(passes.cu PROPERTIES LANGUAGE CXX COMPILE_OPTIONS -O2)
endif()

add_executable(myblas-tester ${program_sources})
target_compile_options(myblas-tester PRIVATE -O0)
target_link_libraries(myblas-tester PRIVATE myblas_tester_lib CLI11::CLI11 fmt::fmt-header-only)
include(GNUInstallDirs)
set_target_properties(myblas-tester PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin
                                               INSTALL_RPATH $ORIGIN/../${CMAKE_INSTALL_LIBDIR})
install(TARGETS myblas-tester)
