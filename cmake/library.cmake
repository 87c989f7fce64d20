# The library. Each source file sets its own ISA, and is empty on other architectures.
if(CMAKE_C_COMPILER_ID STREQUAL MSVC)
  message(FATAL_ERROR "hotloop's source needs GCC or Clang. In Visual Studio, configure with "
                      "-T ClangCL; programs built with MSVC can link the result.")
endif()

function(hotloop_compile_as_library target)
  target_compile_definitions(${target} PRIVATE ${HOTLOOP_DEFINITIONS})
  target_include_directories(${target}
    PUBLIC $<BUILD_INTERFACE:${hotloop_SOURCE_DIR}/include>
           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
    PRIVATE ${hotloop_SOURCE_DIR}/src)
  # Without CMake's own macro for a shared library, both kinds have the same objects in a compiler's cache.
  set_target_properties(${target} PROPERTIES
    C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ${HOTLOOP_IS_PIC} DEFINE_SYMBOL "")
  # These let a program's linker drop the kernels and tables that it doesn't use.
  target_compile_options(${target} PRIVATE
    "$<IF:$<BOOL:${MSVC}>,/Gy;/Gw,-ffunction-sections;-fdata-sections>")
  if(HOTLOOP_ARCH STREQUAL x86 AND CMAKE_C_COMPILER_ID STREQUAL GNU)
    # For vzeroupper at -O1: see src/x86/cpu.h.
    target_compile_options(${target} PRIVATE -fexpensive-optimizations)
    # In 32-bit code GCC would load a 64-bit argument into a vector, and wait for its two stores.
    target_compile_options(${target} PRIVATE $<$<EQUAL:${CMAKE_SIZEOF_VOID_P},4>:-mno-stv>)
  endif()
endfunction()

include(${CMAKE_CURRENT_LIST_DIR}/flags.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/backends.cmake)

# A static library may end up in a shared one, unless the user says otherwise or there is no system.
if(BUILD_SHARED_LIBS OR HOTLOOP_BUILD_COMPAT OR HOTLOOP_BUILD_POSTGRES)
  set(HOTLOOP_IS_PIC ON)
elseif(NOT "${CMAKE_POSITION_INDEPENDENT_CODE}" STREQUAL "")
  set(HOTLOOP_IS_PIC ${CMAKE_POSITION_INDEPENDENT_CODE})
elseif(CMAKE_SYSTEM_NAME MATCHES "^(Generic|WASI)")
  set(HOTLOOP_IS_PIC OFF)
else()
  set(HOTLOOP_IS_PIC ON)
endif()

include(${CMAKE_CURRENT_LIST_DIR}/cpu_features.cmake)

file(GLOB_RECURSE HOTLOOP_SOURCES CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/*.c)
list(FILTER HOTLOOP_SOURCES EXCLUDE REGEX "/probe_cpu_features.c$")
set(architectures ${HOTLOOP_ARCH})
if(APPLE) # where one build may be for several
  set(architectures "x86|arm64|arm")
endif()
list(FILTER HOTLOOP_SOURCES INCLUDE REGEX "/src/((api|constants|generic|${architectures})/)?[^/]*$")

set(HOTLOOP_ELF_LINK_OPTIONS LINKER:--gc-sections LINKER:-z,noexecstack)

# hotloop_add_library(TARGET STATIC|SHARED SOURCE...): the tests build variants with this.
function(hotloop_add_library target type)
  add_library(${target} ${type} ${ARGN} ${HOTLOOP_SEALED_PROBE})
  # Each backend needs a file of its own, whatever a parent sets: see src/kernels/alone.h.
  set_source_files_properties(${ARGN} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  hotloop_compile_as_library(${target})
  if(HOTLOOP_SEALED_PROBE)
    target_compile_definitions(${target} PRIVATE HOTLOOP_USES_CPU_FEATURES)
    add_dependencies(${target} hotloop_sealed_probe)
  endif()
  if(HOTLOOP_ASSEMBLER_HAS_VIS3)
    # LTO would drop the flag, or spread it to every file.
    list(FILTER ARGN INCLUDE REGEX "/sparc/vis3[^/]*$")
    set_source_files_properties(${ARGN} PROPERTIES COMPILE_OPTIONS "${HOTLOOP_VIS3_FLAGS};-fno-lto")
  endif()
  if(type STREQUAL SHARED AND WIN32)
    target_compile_definitions(${target} PRIVATE HOTLOOP_BUILDING_DLL INTERFACE HOTLOOP_DLL)
  elseif(type STREQUAL SHARED AND CMAKE_EXECUTABLE_FORMAT STREQUAL ELF)
    target_link_options(${target} PRIVATE ${HOTLOOP_ELF_LINK_OPTIONS})
  endif()
endfunction()
