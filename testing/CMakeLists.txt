find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)

add_subdirectory(tester)
add_subdirectory(unit)
add_subdirectory(clients)
if(TARGET myblas_cublas)
  add_subdirectory(preload)
endif()
