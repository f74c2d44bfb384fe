add_test(NAME package.installed COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/test_package.py)
set(environment MYBLAS_BUILD=${PROJECT_BINARY_DIR} MYBLAS_LIBDIR=${CMAKE_INSTALL_LIBDIR} CC=${CMAKE_C_COMPILER}
                CXX=${CMAKE_CXX_COMPILER} CMAKE=${CMAKE_COMMAND})
if(CUDAToolkit_FOUND)
  list(GET CUDAToolkit_INCLUDE_DIRS 0 cuda_headers)
  list(APPEND environment CUDA_HEADERS=${cuda_headers})
endif()
# The compatibility headers have cuBLAS 13's interface.
if(TARGET CUDA::cublas AND TARGET CUDA::cusolver AND CUDAToolkit_VERSION VERSION_GREATER_EQUAL 13)
  add_test(NAME package.compat COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/test_compat.py)
  set_tests_properties(package.compat PROPERTIES LABELS cpu ENVIRONMENT "${environment};CUDACXX=${CUDAToolkit_NVCC_EXECUTABLE}")
endif()
add_test(NAME package.configure COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/test_configure.py)
set_tests_properties(package.installed package.configure PROPERTIES LABELS cpu ENVIRONMENT "${environment}")

add_test(NAME package.generated_exports COMMAND Python3::Interpreter ${PROJECT_SOURCE_DIR}/scripts/generate_exports.py --check)
set_tests_properties(package.generated_exports PROPERTIES LABELS cpu)
