find_package(OpenMP REQUIRED COMPONENTS CXX)
find_package(hwy 1.0 CONFIG REQUIRED)
find_package(Threads REQUIRED)

set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_CUDA_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)

# Everything below the exported symbols. Each shared library, and the unit tests, link what they need of it.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS runtime/*.cpp runtime/*.cu kernels/*.cpp kernels/*.cu level?/*.cpp
     tensor/*.cpp)
if(NOT MYBLAS_CUDA)
  list(FILTER sources EXCLUDE REGEX "/src/(runtime|kernels)/gpu/")
endif()
add_library(myblas_internal STATIC ${sources})
target_include_directories(myblas_internal PUBLIC ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/include)
# A product and a sum fuse only where the source says so: a vector loop and its tail must round alike.
# Joining the loads of fields that were just stored one by one stalls a small call.
target_compile_options(myblas_internal PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:-ffp-contract=off;-fno-tree-slp-vectorize>")
# The string instructions with which GCC clears and copies a struct take as long to start as a small call computes.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  target_compile_options(myblas_internal PRIVATE $<$<COMPILE_LANG_AND_ID:CXX,GNU>:-mstringop-strategy=libcall>)
endif()
target_link_libraries(myblas_internal PRIVATE hwy::hwy OpenMP::OpenMP_CXX Threads::Threads ${CMAKE_DL_LIBS})
if(MYBLAS_CUDA)
  target_compile_definitions(myblas_internal PUBLIC MYBLAS_WITH_CUDA)
  target_link_libraries(myblas_internal PUBLIC CUDA::cudart_static)
endif()

add_subdirectory(api)
