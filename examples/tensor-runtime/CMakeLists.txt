cmake_minimum_required(VERSION 3.22)
project(tensor_runtime VERSION 0.1.0 LANGUAGES C)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_VISIBILITY_PRESET hidden)
if(MSVC)
  add_compile_options(/W3)
else()
  add_compile_options("$<$<COMPILE_LANGUAGE:C>:-Wall;-Wextra>")
endif()

add_library(tensor_runtime SHARED
  src/context.c src/matmul.c src/status.c src/tensor.c
  src/kernels/registry.c src/kernels/scalar.c)
target_include_directories(tensor_runtime PUBLIC include PRIVATE src)
set(kernels scalar)

# Only a kernel's own file is compiled for its instructions, so the library still loads on a CPU without them.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|arm64)$")
  list(APPEND kernels neon dotprod)
  target_sources(tensor_runtime PRIVATE src/kernels/neon.c src/kernels/dotprod.c)
  set_source_files_properties(src/kernels/dotprod.c PROPERTIES COMPILE_OPTIONS -march=armv8.2-a+dotprod)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "^arm")
  list(APPEND kernels neon)
  target_sources(tensor_runtime PRIVATE src/kernels/neon.c)
  set_source_files_properties(src/kernels/neon.c PROPERTIES COMPILE_OPTIONS -mfpu=neon)
endif()

# A GPU leg says what to compile CUDA for.
if(CMAKE_CUDA_ARCHITECTURES)
  enable_language(CUDA)
  list(APPEND kernels cuda)
  target_sources(tensor_runtime PRIVATE src/kernels/cuda.cu)
  target_compile_definitions(tensor_runtime PRIVATE TR_WITH_CUDA)
  set_target_properties(tensor_runtime PROPERTIES CUDA_VISIBILITY_PRESET hidden)
endif()

install(TARGETS tensor_runtime LIBRARY DESTINATION lib)
install(FILES include/tensor_runtime.h DESTINATION include)

enable_testing()
foreach(program api_test matmul_test)
  add_executable(${program} tests/${program}.c)
  target_link_libraries(${program} PRIVATE tensor_runtime)
endforeach()
add_test(NAME api COMMAND api_test)
add_test(NAME matmul_default COMMAND matmul_test)
foreach(kernel ${kernels})
  add_test(NAME matmul_${kernel} COMMAND matmul_test ${kernel})
  set_tests_properties(matmul_${kernel} PROPERTIES SKIP_RETURN_CODE 77)
endforeach()
