find_package(GTest REQUIRED)
find_package(OpenMP REQUIRED COMPONENTS CXX)

# Every source here joins one program. Those in a folder named gpu, and .cu files, are built only with CUDA.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp *.cu)
if(NOT MYBLAS_CUDA)
  list(FILTER sources EXCLUDE REGEX "(^|/)gpu/|\\.cu$")
elseif(CUDAToolkit_VERSION VERSION_LESS 12.5)
  # Its green contexts have streams of their own.
  list(REMOVE_ITEM sources contract/gpu/contexts_test.cpp)
endif()
add_executable(myblas-tests ${sources})
target_link_libraries(myblas-tests PRIVATE myblas_tester_lib myblas_internal myblas
                                           GTest::gmock OpenMP::OpenMP_CXX)
# Exported, the tests' copy of the operations would take the drop-in's calls. heap.cpp stands between it and malloc.
target_link_options(myblas-tests PRIVATE LINKER:--exclude-libs,$<TARGET_FILE_NAME:myblas_internal> LINKER:--wrap=malloc)
# Optimising the tests would take longer than running them.
target_compile_options(myblas-tests PRIVATE $<$<COMPILE_LANGUAGE:CXX>:-O0>)
set_target_properties(myblas-tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# A BLAS with planted faults, which the tester must find.
add_library(faulty_blas MODULE tester/faulty_blas.c)
add_dependencies(myblas-tests faulty_blas)
set_property(SOURCE tester/tester_test.cpp PROPERTY COMPILE_DEFINITIONS FAULTY_BLAS="$<TARGET_FILE:faulty_blas>")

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
# Processes that share a GPU slow each other tenfold, and some cases take all of its memory.
add_shards(gpu ${gpu_cases} 1)
set_tests_properties(unit.gpu.1 PROPERTIES RUN_SERIAL ON)

# What needs a process of its own.
function(add_tester_run name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "ARGUMENTS;PROPERTIES")
  add_test(NAME tester.${name} COMMAND myblas-tester ${arg_ARGUMENTS})
  set_tests_properties(tester.${name} PROPERTIES LABELS cpu ${arg_PROPERTIES})
endfunction()
add_tester_run(exits-non-zero-on-a-fault ARGUMENTS sgemm --dim=8x8x1 --library=$<TARGET_FILE:faulty_blas>
               PROPERTIES WILL_FAIL ON)
add_tester_run(survey ARGUMENTS survey --cases=12 --work=1e4 --memory=host --peer=openblas)
add_tester_run(no-visible-gpu ARGUMENTS sdot sgemv sgemm --dim=300 --backend=auto,gpu
               PROPERTIES ENVIRONMENT CUDA_VISIBLE_DEVICES=)
add_tester_run(mistyped-setting ARGUMENTS sgemm --memory=host PROPERTIES ENVIRONMENT MYBLAS_MATH=pedantik
               PASS_REGULAR_EXPRESSION "MYBLAS_MATH=pedantik is ignored.* pass" FAIL_REGULAR_EXPRESSION FAIL)

add_executable(unload contract/unload.c)
target_link_libraries(unload PRIVATE ${CMAKE_DL_LIBS})
add_test(NAME unload COMMAND unload $<TARGET_FILE:blas>)
set_tests_properties(unload PROPERTIES LABELS cpu ENVIRONMENT MYBLAS_BACKEND=gpu TIMEOUT 120)
