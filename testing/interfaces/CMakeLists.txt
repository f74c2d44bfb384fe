# A program of its own, which sees only what users see, and replaces the drop-in library's error handlers.
find_package(GTest REQUIRED)
add_executable(myblas-interface-tests cpp_test.cpp drop_in_test.cpp extensions_test.cpp)
target_include_directories(myblas-interface-tests PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(myblas-interface-tests PRIVATE myblas::myblas myblas::blas GTest::gmock GTest::gtest_main
                                                     ${CMAKE_DL_LIBS})
target_compile_options(myblas-interface-tests PRIVATE -O0)
set_target_properties(myblas-interface-tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
add_test(NAME interfaces COMMAND myblas-interface-tests --gtest_brief=1)
set_tests_properties(interfaces PROPERTIES LABELS cpu)

# The system's Python sees Debian's threadpoolctl.
find_program(SYSTEM_PYTHON python3 HINTS /usr/bin REQUIRED)
add_test(NAME guest COMMAND ${SYSTEM_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/test_guest.py $<TARGET_FILE:blas>)
set_tests_properties(guest PROPERTIES LABELS cpu TIMEOUT 300)

add_executable(no_memory no_memory.c)
target_link_libraries(no_memory PRIVATE ${CMAKE_DL_LIBS} pthread)
set(reference_blas /usr/lib/${CMAKE_LIBRARY_ARCHITECTURE}/blas/libblas.so.3)
add_test(NAME no_memory COMMAND no_memory $<TARGET_FILE:blas> ${reference_blas})
add_test(NAME no_memory.logged COMMAND no_memory $<TARGET_FILE:blas> ${reference_blas})
set_tests_properties(no_memory no_memory.logged PROPERTIES LABELS cpu SKIP_RETURN_CODE 77 ENVIRONMENT MYBLAS_NUM_THREADS=3)
set_property(TEST no_memory.logged APPEND PROPERTY ENVIRONMENT MYBLAS_LOG=1)
