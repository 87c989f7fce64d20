# The library with its VPCLMULQDQ and AVX-512 instructions replaced, since no QEMU runs them.
# It has a folder of its own because a source file's flags belong to the folder.
find_path(SIMDE_INCLUDE_DIR simde/x86/clmul.h)
if(NOT SIMDE_INCLUDE_DIR)
  message(FATAL_ERROR "The tests need SIMDe: install libsimde-dev, or set BUILD_TESTING=OFF.")
endif()

hotloop_add_library(hotloop_replaced STATIC)
target_include_directories(hotloop_replaced SYSTEM PRIVATE ${SIMDE_INCLUDE_DIR})
set(x86 ${PROJECT_SOURCE_DIR}/src/x86)
set_source_files_properties(
  ${x86}/avx512.c ${x86}/vpclmul256.c ${x86}/vpclmul512.c ${x86}/vpclmul512_long.c
  PROPERTIES COMPILE_OPTIONS
  "${HOTLOOP_AVX2_FLAGS};-Wno-psabi;-include;${CMAKE_CURRENT_SOURCE_DIR}/instructions.h")
set_source_files_properties(${x86}/probe.c PROPERTIES HEADER_FILE_ONLY ON)
target_sources(hotloop_replaced PRIVATE probe.c)
