# The library's sources and flags for the target architecture.
include(CheckCSourceCompiles)

# The compiler knows the target; CMAKE_SYSTEM_PROCESSOR is often the host's.
set(HOTLOOP_ARCH generic)
set(is_x86 "defined(__x86_64__)")
set(is_arm64 "defined(__AARCH64EL__)")
set(is_sparc "defined(__sparc__) && defined(__linux__)")
foreach(arch x86 arm64 sparc)
  check_c_source_compiles("#if ${is_${arch}} && defined(__LP64__)
    int main(void) { return 0; }
    #else
    #error another architecture
    #endif" HOTLOOP_TARGET_IS_${arch})
  if(HOTLOOP_TARGET_IS_${arch})
    set(HOTLOOP_ARCH ${arch})
  endif()
endforeach()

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

# ISA flags go on single files, so that one binary runs on every CPU of its architecture.
function(hotloop_add_kernel target file)
  target_sources(${target} PRIVATE ${hotloop_SOURCE_DIR}/src/${file})
  set_source_files_properties(${hotloop_SOURCE_DIR}/src/${file}
                              PROPERTIES COMPILE_OPTIONS "${ARGN}")
endfunction()

set(HOTLOOP_AVX2_FLAGS -mpclmul -mavx2 -mbmi -mbmi2)
if(CMAKE_C_COMPILER_ID STREQUAL GNU)
  # At -O0, -O1 and -Os, GCC leaves out the vzeroupper that keeps the caller's SSE code fast.
  list(APPEND HOTLOOP_AVX2_FLAGS -O2)
endif()

function(hotloop_add_x86 target)
  set(avx2 ${HOTLOOP_AVX2_FLAGS})
  set(avx512 -mavx512f -mavx512vl -mavx512bw)
  hotloop_add_kernel(${target} x86/scan_sse2.c)
  hotloop_add_kernel(${target} x86/scan_avx2.c ${avx2})
  hotloop_add_kernel(${target} x86/sse42.c -msse4.2)
  hotloop_add_kernel(${target} x86/pclmul.c -msse4.2 -mpclmul)
  hotloop_add_kernel(${target} x86/pclmul_avx2.c ${avx2})
  hotloop_add_kernel(${target} x86/avx512.c ${avx2} ${avx512})
  hotloop_add_kernel(${target} x86/vpclmul256.c ${avx2} -mvpclmulqdq)
  hotloop_add_kernel(${target} x86/vpclmul512.c ${avx2} -mvpclmulqdq)
  hotloop_add_kernel(${target} x86/vpclmul512_long.c ${avx2} ${avx512} -mvpclmulqdq)
  hotloop_add_kernel(${target} generic/slice4.c)
endfunction()

function(hotloop_add_arm64 target)
  hotloop_add_kernel(${target} arm64/scan_neon.c)
  hotloop_add_kernel(${target} arm64/crc.c -march=armv8-a+crc)
  hotloop_add_kernel(${target} arm64/pmull.c -march=armv8-a+crc+crypto)
  # GCC's first scheduling pass would hoist multiplies until the twelve accumulators spill.
  hotloop_add_kernel(${target} arm64/eor3.c -march=armv8.2-a+crc+crypto+sha3
                     $<$<C_COMPILER_ID:GNU>:-fno-schedule-insns>)
  hotloop_add_kernel(${target} generic/slice4.c)
endfunction()

function(hotloop_add_sparc target)
  # GCC has no per-function ISA on SPARC, so LTO would spread these flags to every file.
  hotloop_add_kernel(${target} sparc/vis3.c -mvis3 -Wa,-Av9d -fno-lto)
  hotloop_add_kernel(${target} sparc/slice4.c)
endfunction()

function(hotloop_add_generic target)
  hotloop_add_kernel(${target} generic/slice4.c)
endfunction()

# The arguments after the name go to add_library. The tests build variants with this.
function(hotloop_add_library target)
  set(sources base.c catalogue.c choose.c crc.c derive.c model.c operations.c resolver.c scan.c
      generated/tables.c generic/scan_word.c generic/shift.c
      ${HOTLOOP_ARCH}/backends.c ${HOTLOOP_ARCH}/probe.c)
  list(TRANSFORM sources PREPEND ${hotloop_SOURCE_DIR}/src/)
  add_library(${target} ${ARGN} ${sources})
  cmake_language(CALL hotloop_add_${HOTLOOP_ARCH} ${target})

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
