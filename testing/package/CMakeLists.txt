add_test(NAME package.installed COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/test_package.py)
set(environment MYBLAS_BUILD=${PROJECT_BINARY_DIR} MYBLAS_LIBDIR=${CMAKE_INSTALL_LIBDIR} CC=${CMAKE_C_COMPILER}
                CXX=${CMAKE_CXX_COMPILER} CMAKE=${CMAKE_COMMAND})
if(MYBLAS_CUDA)
  list(GET CUDAToolkit_INCLUDE_DIRS 0 cuda_headers)
  list(APPEND environment CUDA_HEADERS=${cuda_headers})
endif()
set_tests_properties(package.installed PROPERTIES LABELS cpu ENVIRONMENT "${environment}")

add_test(NAME package.generated_exports COMMAND Python3::Interpreter ${PROJECT_SOURCE_DIR}/scripts/generate_exports.py --check)
set_tests_properties(package.generated_exports PROPERTIES LABELS cpu)
