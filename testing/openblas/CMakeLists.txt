# The preload library over stand-ins for a BLAS. python/tests/test_numpy.py runs it under real ones.
foreach(name first second)
  add_library(mock_blas_${name} SHARED mock_blas.c)
  target_compile_definitions(mock_blas_${name} PRIVATE NAME="${name}")
  add_library(blas_caller_${name} MODULE caller.c)
  target_compile_options(blas_caller_${name} PRIVATE -O2)
  target_link_libraries(blas_caller_${name} PRIVATE mock_blas_${name})
endforeach()

add_test(NAME openblas.routes COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/test_routes.py
                                      $<TARGET_FILE:myblas_openblas> ${CMAKE_CURRENT_BINARY_DIR})
set_tests_properties(openblas.routes PROPERTIES LABELS cpu)
