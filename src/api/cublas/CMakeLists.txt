# The LD_PRELOAD library. It needs only the C library, and opens libmyblas, from its own folder, when first needed.
add_library(myblas_cublas SHARED libraries.cpp matmul.cpp policy.cpp generated/level3.cpp)
add_dependencies(myblas_cublas myblas)
target_include_directories(myblas_cublas PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/include)
target_compile_definitions(myblas_cublas PRIVATE MYBLAS_SONAME="$<TARGET_SONAME_FILE_NAME:myblas>")
target_compile_options(myblas_cublas PRIVATE -fno-exceptions)
target_link_libraries(myblas_cublas PRIVATE CUDA::toolkit ${CMAKE_DL_LIBS})
set(exports ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
target_link_options(myblas_cublas PRIVATE LINKER:--version-script=${exports} LINKER:--no-undefined LINKER:--as-needed)
set_target_properties(myblas_cublas PROPERTIES CXX_VISIBILITY_PRESET default LINK_DEPENDS ${exports} INSTALL_RPATH $ORIGIN
                      BUILD_WITH_INSTALL_RPATH ON LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
