find_package(GTest REQUIRED)
find_package(OpenMP REQUIRED COMPONENTS CXX)

# Every source here joins one program. Those in a folder named gpu, and .cu files, are built only with CUDA.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp *.cu)
if(NOT MYBLAS_CUDA)
  list(FILTER sources EXCLUDE REGEX "(^|/)gpu/|\\.cu$")
endif()
add_executable(myblas-tests ${sources})
target_link_libraries(myblas-tests PRIVATE myblas_tester_lib myblas_internal myblas
                                           GTest::gmock OpenMP::OpenMP_CXX)
# Optimising the tests would take longer than running them.
target_compile_options(myblas-tests PRIVATE $<$<COMPILE_LANGUAGE:CXX>:-O0>)
set_target_properties(myblas-tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Starting CUDA takes a second, so a CTest test is a shard of the cases and not a single one.
function(add_shards name filter count)
  foreach(shard RANGE 1 ${count})
    math(EXPR index "${shard} - 1")
    add_test(NAME unit.${name}.${shard} COMMAND myblas-tests --gtest_brief=1 --gtest_filter=${filter})
    set_tests_properties(unit.${name}.${shard} PROPERTIES LABELS ${name} SKIP_RETURN_CODE 77 TIMEOUT 900
                         ENVIRONMENT "GTEST_TOTAL_SHARDS=${count};GTEST_SHARD_INDEX=${index}")
  endforeach()
endfunction()
set(gpu_cases "*/gpu:Gpu*")
add_shards(cpu -${gpu_cases} 4)
add_shards(gpu ${gpu_cases} 4)
