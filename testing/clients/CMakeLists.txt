# The other suites take too long for every change: see docs/drop-in.md.
add_test(NAME clients.netlib COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/run.py netlib --jobs 1
                                     --library $<TARGET_FILE:blas>)
set_tests_properties(clients.netlib PROPERTIES LABELS cpu SKIP_RETURN_CODE 77)
