# The cases and checks, which the unit tests use too.
add_library(myblas_tester_lib STATIC memory.cpp)
target_include_directories(myblas_tester_lib PUBLIC ${PROJECT_SOURCE_DIR}/testing ${PROJECT_SOURCE_DIR}/src)
if(MYBLAS_CUDA)
  target_compile_definitions(myblas_tester_lib PUBLIC MYBLAS_WITH_CUDA)
  target_link_libraries(myblas_tester_lib PUBLIC CUDA::cudart_static)
endif()
