# The preload library over stand-ins for the driver and for cuBLAS.
find_package(GTest REQUIRED)
link_libraries(CUDA::toolkit)
# So that the stand-ins come before the real libraries on LD_LIBRARY_PATH.
add_link_options(LINKER:--disable-new-dtags)

add_library(mock_driver SHARED mock_driver.cpp)
set_target_properties(mock_driver PROPERTIES OUTPUT_NAME cuda SOVERSION 1)
add_library(mock_cublas OBJECT mock_cublas.cpp)
add_library(plugin OBJECT plugin.cpp)
target_compile_options(plugin PRIVATE -O2)
add_library(plugin_static MODULE)
target_link_libraries(plugin_static PRIVATE plugin mock_cublas)

# libplugin_NAME.so, and the cuBLAS that it needs. With a major version, its symbols are versioned as cuBLAS's are.
function(add_plugin name library major)
  add_library(cublas_${name} SHARED)
  target_link_libraries(cublas_${name} PRIVATE mock_cublas)
  set_target_properties(cublas_${name} PROPERTIES OUTPUT_NAME ${library})
  if(major)
    configure_file(mock_cublas.map.in ${name}.map @ONLY)
    target_link_options(cublas_${name} PRIVATE LINKER:--version-script=${CMAKE_CURRENT_BINARY_DIR}/${name}.map)
    set_target_properties(cublas_${name} PROPERTIES SUFFIX .so.${major})
  endif()
  add_library(plugin_${name} MODULE)
  target_link_libraries(plugin_${name} PRIVATE plugin cublas_${name})
endfunction()
foreach(major 11 12 13)
  add_plugin(${major} cublas ${major})
endforeach()
add_plugin(renamed cublas-1a2b3c 13)
add_plugin(unversioned cublas-unversioned "")

# The real libraries supply cuBLASLt's descriptors, and the names that the stand-in lacks.
add_executable(myblas-preload-tests preload_test.cpp session_test.cpp)
add_dependencies(myblas-preload-tests myblas_cublas)
target_link_libraries(myblas-preload-tests PRIVATE mock_driver cublas_unversioned CUDA::cublas CUDA::cublasLt GTest::gmock
                      GTest::gtest_main)
target_include_directories(myblas-preload-tests PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/include)
target_compile_definitions(myblas-preload-tests PRIVATE MYBLAS_PATH="$<TARGET_FILE:myblas>")
target_compile_options(myblas-preload-tests PRIVATE -O0)
set_target_properties(myblas-preload-tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

add_executable(myblas-stream-order-tests stream_order_test.cpp)
target_link_libraries(myblas-stream-order-tests PRIVATE mock_driver myblas GTest::gtest_main)
add_test(NAME preload.stream_order COMMAND myblas-stream-order-tests --gtest_brief=1)
set_tests_properties(preload.stream_order PROPERTIES LABELS cpu)

set(preload $<TARGET_FILE:myblas_cublas>)
add_test(NAME preload.all COMMAND myblas-preload-tests --gtest_brief=1 --gtest_filter=-ByDefault.*)
add_test(NAME preload.default COMMAND myblas-preload-tests --gtest_brief=1 --gtest_filter=ByDefault.*)
add_test(NAME preload.without_cublas COMMAND sh -c "cat /proc/self/maps")
add_test(NAME preload.processes COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/test_processes.py ${preload}
                                        ${CMAKE_CURRENT_BINARY_DIR})
set_tests_properties(preload.all PROPERTIES LABELS cpu ENVIRONMENT "LD_PRELOAD=${preload};MYBLAS_PRELOAD=all")
set_tests_properties(preload.default PROPERTIES LABELS cpu ENVIRONMENT "LD_PRELOAD=${preload};MYBLAS_PRELOAD=")
set_tests_properties(preload.without_cublas PROPERTIES LABELS cpu ENVIRONMENT LD_PRELOAD=${preload}
                     PASS_REGULAR_EXPRESSION libmyblas_cublas FAIL_REGULAR_EXPRESSION "libmyblas\\.so|libstdc|libgomp|libcu")
set_tests_properties(preload.processes PROPERTIES LABELS cpu)
