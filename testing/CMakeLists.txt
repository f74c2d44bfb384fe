add_subdirectory(tester)
add_subdirectory(unit)
