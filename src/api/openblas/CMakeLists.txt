# The LD_PRELOAD library for NumPy's and SciPy's BLAS. It needs only the C library, and opens libmyblas, from its own
# folder, for the first large product. serve.cpp is part of libmyblas.
add_library(myblas_openblas SHARED ../preload/binding.cpp ../preload/report.cpp
            intercept.cpp routes.cpp generated/level3.cpp)
add_dependencies(myblas_openblas myblas)
target_compile_definitions(myblas_openblas PRIVATE MYBLAS_SONAME="$<TARGET_SONAME_FILE_NAME:myblas>"
                           MYBLAS_PRELOAD_SONAME="$<TARGET_SONAME_FILE_NAME:myblas_openblas>")
# Its tail calls need -O2 in every kind of build.
target_compile_options(myblas_openblas PRIVATE -O2 -fno-exceptions)
target_link_libraries(myblas_openblas PRIVATE myblas_headers ${CMAKE_DL_LIBS})
set(exports ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
target_link_options(myblas_openblas PRIVATE LINKER:--version-script=${exports} LINKER:--no-undefined LINKER:--as-needed)
set_target_properties(myblas_openblas PROPERTIES LINK_DEPENDS ${exports} INSTALL_RPATH $ORIGIN
                      BUILD_WITH_INSTALL_RPATH ON LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
