# The peers are optional, and nothing but the benchmark links them.
include(CheckLibraryExists)

set(peers ${PROJECT_SOURCE_DIR}/.deps/peers)

add_library(baselines SHARED byte_tables.c one_stream.c)
if(HOTLOOP_ARCH STREQUAL x86)
  set(instruction -msse4.2)
elseif(HOTLOOP_ARCH STREQUAL arm64)
  set(instruction -march=armv8-a+crc)
endif()
set_source_files_properties(one_stream.c inline.c PROPERTIES COMPILE_OPTIONS "${instruction}")

find_package(ZLIB)
if(NOT ZLIB_FOUND)
  message(FATAL_ERROR "The benchmark needs zlib: install zlib1g-dev.")
endif()

add_executable(race main.c race.c calls.c batches.c crcs.c inline.c models.c scans.c)
target_compile_definitions(race PRIVATE
  _GNU_SOURCE TRACE_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/traces")
target_link_libraries(race PRIVATE hotloop baselines ZLIB::ZLIB m)

function(add_peer name library header)
  find_library(${name}_LIBRARY ${library} HINTS ${peers}/lib)
  find_path(${name}_INCLUDE_DIR ${header} HINTS ${peers}/include)
  if(${name}_LIBRARY AND ${name}_INCLUDE_DIR)
    target_compile_definitions(race PRIVATE HAVE_${name})
    target_include_directories(race SYSTEM PRIVATE ${${name}_INCLUDE_DIR})
    target_link_libraries(race PRIVATE ${${name}_LIBRARY})
    set(HAVE_${name} ON PARENT_SCOPE)
  else()
    message(STATUS "Racing without ${library}")
  endif()
endfunction()

add_peer(ISAL isal isa-l/crc.h)
add_peer(LIBDEFLATE deflate libdeflate.h)
add_peer(ZLIB_NG z-ng zlib-ng.h)
add_peer(GOOGLE crc32c crc32c/crc32c.h)
add_peer(AWS aws-checksums aws/checksums/crc.h)
add_peer(ABSEIL absl_crc32c absl/crc/crc32c.h)

if(HAVE_ISAL)
  check_library_exists(${ISAL_LIBRARY} crc64_rocksoft_refl "" HAVE_ISAL_NVME)
  target_compile_definitions(race PRIVATE $<$<BOOL:${HAVE_ISAL_NVME}>:HAVE_ISAL_NVME>)
endif()
if(HAVE_ABSEIL)
  enable_language(CXX)
  target_sources(race PRIVATE abseil.cc)
  set_target_properties(race PROPERTIES CXX_STANDARD 17 CXX_EXTENSIONS OFF)
  # conda-forge's builds need its newer C++ library.
  target_link_directories(race PRIVATE ${peers}/lib)
endif()
