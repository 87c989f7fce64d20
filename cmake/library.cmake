# The library. Every source file is compiled for every target: each sets its own ISA, and is empty
# on other architectures.
include(${CMAKE_CURRENT_LIST_DIR}/backends.cmake)

set(HOTLOOP_USES_CPU_FEATURES OFF)
if(HOTLOOP_ARCH MATCHES "x86|arm64")
  set(HOTLOOP_USES_CPU_FEATURES ON)
  if(NOT TARGET CpuFeatures::cpu_features)
    find_package(CpuFeatures CONFIG QUIET)
  endif()
  if(NOT TARGET CpuFeatures::cpu_features)
    message(FATAL_ERROR "hotloop needs Google's cpu_features: install libcpu-features-dev. "
                        "For a cross build, run scripts/setup arm64.")
  endif()
endif()

file(GLOB_RECURSE HOTLOOP_SOURCES CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/*.c)

# The arguments after the name go to add_library. The tests build variants with this.
function(hotloop_add_library target)
  add_library(${target} ${ARGN} ${HOTLOOP_SOURCES})
  target_compile_definitions(${target} PRIVATE ${HOTLOOP_DEFINITIONS})
  if(HOTLOOP_ARCH STREQUAL x86 AND CMAKE_C_COMPILER_ID STREQUAL GNU)
    # For vzeroupper at -O1: see compiler.h.
    target_compile_options(${target} PRIVATE -fexpensive-optimizations)
  endif()
  if(HOTLOOP_ASSEMBLER_HAS_VIS3)
    # LTO would drop the flag, or spread it to every file.
    set_source_files_properties(${hotloop_SOURCE_DIR}/src/sparc/vis3.c
                                PROPERTIES COMPILE_OPTIONS "${HOTLOOP_VIS3_FLAGS};-fno-lto")
  endif()
  target_include_directories(${target}
    PUBLIC $<BUILD_INTERFACE:${hotloop_SOURCE_DIR}/include>
           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
    PRIVATE ${hotloop_SOURCE_DIR}/src)
  set_target_properties(${target} PROPERTIES
    C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON)
  if(HOTLOOP_USES_CPU_FEATURES)
    # An installed package gets this link from hotloopConfig.cmake, as it may not export a
    # parent's own cpu_features target.
    target_link_libraries(${target} PRIVATE $<BUILD_INTERFACE:CpuFeatures::cpu_features>)
  endif()
  if(NOT APPLE)
    target_compile_options(${target} PRIVATE -ffunction-sections -fdata-sections)
    target_link_options(${target} PRIVATE
      LINKER:--exclude-libs,ALL LINKER:--gc-sections LINKER:-z,noexecstack)
  endif()
endfunction()
