# A shared library of the sources in the FOLDERS, exporting only what the first one's exports.map names.
function(myblas_add_library target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" FOLDERS)
  list(TRANSFORM arg_FOLDERS APPEND /*.cpp OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  list(GET arg_FOLDERS 0 first_folder)
  set(exports ${CMAKE_CURRENT_SOURCE_DIR}/${first_folder}/exports.map)

  add_library(${target} SHARED ${sources})
  add_library(myblas::${target} ALIAS ${target})
  target_link_libraries(${target} PRIVATE myblas_internal)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  # Never unloaded: OpenMP's idle workers and CUDA's threads outlive a dlclose.
  target_link_options(${target} PRIVATE LINKER:--version-script=${exports} LINKER:--no-undefined LINKER:-z,nodelete)
  set_target_properties(${target} PROPERTIES LINK_DEPENDS ${exports} LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
endfunction()

myblas_add_library(myblas FOLDERS handle)
set_target_properties(myblas PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})

# It has a folder of its own, which a user puts on the library path to replace the system's BLAS.
myblas_add_library(blas FOLDERS fortran cblas)
set_target_properties(blas PROPERTIES SOVERSION 3 LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/myblas)
target_include_directories(blas INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include/myblas>)
if(TARGET CUDA::cublas)
  add_subdirectory(cublas)
endif()
