# A program of its own, which sees only what users see, and replaces the drop-in library's error handlers.
find_package(GTest REQUIRED)
add_executable(myblas-interface-tests cpp_test.cpp drop_in_test.cpp)
target_include_directories(myblas-interface-tests PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(myblas-interface-tests PRIVATE myblas::myblas myblas::blas GTest::gmock GTest::gtest_main)
target_compile_options(myblas-interface-tests PRIVATE -O0)
set_target_properties(myblas-interface-tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
add_test(NAME interfaces COMMAND myblas-interface-tests --gtest_brief=1)
set_tests_properties(interfaces PROPERTIES LABELS cpu)
