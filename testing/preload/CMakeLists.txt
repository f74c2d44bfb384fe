# Linked ahead of a stand-in for cuBLAS, the preload library takes the calls as it would from LD_PRELOAD.
find_package(GTest REQUIRED)
add_library(mock_cublas SHARED mock_cublas.cpp)
target_link_libraries(mock_cublas PUBLIC CUDA::toolkit)
add_executable(myblas-preload-tests preload_test.cpp)
target_link_libraries(myblas-preload-tests PRIVATE myblas_cublas mock_cublas CUDA::cublasLt GTest::gmock GTest::gtest_main)
# Every function that the test takes from the stand-in is one that the preload library also has.
target_link_options(myblas-preload-tests PRIVATE LINKER:--no-as-needed)
target_compile_options(myblas-preload-tests PRIVATE -O0)
set_target_properties(myblas-preload-tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

add_test(NAME preload.all COMMAND myblas-preload-tests --gtest_brief=1 --gtest_filter=-ByDefault.*)
add_test(NAME preload.default COMMAND myblas-preload-tests --gtest_brief=1 --gtest_filter=ByDefault.*)
add_test(NAME preload.without_cublas COMMAND sh -c "cat /proc/self/maps")
set_tests_properties(preload.all PROPERTIES LABELS cpu ENVIRONMENT MYBLAS_PRELOAD=all)
set_tests_properties(preload.default PROPERTIES LABELS cpu ENVIRONMENT MYBLAS_PRELOAD=)
set_tests_properties(preload.without_cublas PROPERTIES LABELS cpu ENVIRONMENT LD_PRELOAD=$<TARGET_FILE:myblas_cublas>
                     PASS_REGULAR_EXPRESSION libmyblas_cublas FAIL_REGULAR_EXPRESSION "libmyblas\\.so|libstdc|libgomp|libcu")
